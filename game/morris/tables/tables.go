// Package tables looks after the solved game for the window. It answers the
// computer's questions from the tables, and solves, pauses and deletes them.
package tables

import (
	"context"
	"errors"
	"sync/atomic"

	"minemill/ai/tablebase"
	"minemill/game/play/job"
)

// Activity is what is being done to the tables.
type Activity int

// The activities.
const (
	Idle Activity = iota
	Solving
	Deleting
)

// State is what is known of the tables.
type State struct {
	// Needs is as of the last look at the disk, but its Share follows the solving.
	tablebase.Needs
	Known    bool // false until the first look is over
	Activity Activity
	Damaged  bool  // a question has met a damaged table
	Failure  error // of the last solving or deleting
}

// Complete reports whether every table is on disk.
func (s State) Complete() bool { return s.Known && s.Tables == s.Of }

// News is something that the player should be told.
type News int

// The news.
const (
	NoNews News = iota
	Solved
	Deleted
	Failed // see State.Failure
	FoundDamaged
)

// Tables is the solved game in one directory. Value is for any goroutine, and
// the other methods, none of which waits, for the window's.
type Tables struct {
	*reader
	solve Solver
	state State

	work     job.Job[outcome]
	pause    context.CancelFunc
	progress atomic.Pointer[tablebase.Progress]
}

// outcome is how a piece of work ended, and what it left on disk.
type outcome struct {
	needs tablebase.Needs
	news  News
	err   error
}

// New returns the tables at a place, which solve can fill. It reads nothing yet.
func New(place Place, solve Solver) *Tables {
	return &Tables{reader: &reader{place: place}, solve: solve, pause: func() {}}
}

// State returns what was known at the last Poll.
func (t *Tables) State() State { return t.state }

// Look finds out what is on disk, unless work is under way that will.
func (t *Tables) Look() {
	if !t.work.Running() {
		t.start(Idle, NoNews, func(context.Context) error { return nil })
	}
}

// Solve solves what is missing, mends what is damaged and compresses what is not.
func (t *Tables) Solve() {
	if t.state.Activity != Idle {
		return
	}
	t.state.Failure = nil
	if t.state.Complete() {
		t.state.Share = 0
	}
	t.start(Solving, Solved, func(ctx context.Context) error {
		if err := t.place.needs().Check(); err != nil {
			return err
		}
		return t.whileClosed(func() error {
			return t.solve(ctx, t.place, func(p tablebase.Progress) { t.progress.Store(&p) })
		})
	})
}

// Pause stops the solving. The tables that are finished stay.
func (t *Tables) Pause() { t.pause() }

// Delete removes the tables, finished or not.
func (t *Tables) Delete() {
	if t.state.Activity != Idle {
		return
	}
	t.state.Failure = nil
	t.start(Deleting, Deleted, func(context.Context) error {
		return t.whileClosed(func() error { return tablebase.Delete(t.place.Dir) })
	})
}

func (t *Tables) start(activity Activity, done News, work func(context.Context) error) {
	t.pause()
	ctx, pause := context.WithCancel(context.Background())
	t.state.Activity, t.pause = activity, pause
	t.progress.Store(nil)
	// The job's own context is not used, as a pause still has an outcome.
	t.work.Start(func(context.Context) (outcome, error) {
		o := outcome{news: done}
		if err := work(ctx); errors.Is(err, context.Canceled) {
			o.news = NoNews
		} else if err != nil {
			o.news, o.err = Failed, err
		}
		o.needs = t.place.needs()
		return o, nil
	})
}

// Poll brings State up to date, and reports whether it changed.
func (t *Tables) Poll() (changed bool, news News) {
	// A run that resumes first goes through what is done, and shows no step back.
	if p := t.progress.Swap(nil); p != nil && int(100*p.Share) > int(100*t.state.Share) {
		t.state.Share, changed = p.Share, true
	}
	ended := t.work.Poll(func(o outcome, _ error) {
		t.progress.Store(nil)
		t.state.Needs, t.state.Known, t.state.Activity, news = o.needs, true, Idle, o.news
		switch news {
		case Solved, Deleted:
			t.state.Damaged = false
		case Failed:
			t.state.Failure = o.err
		}
	})
	if !ended && t.damageFound.Swap(false) && !t.state.Damaged {
		t.state.Damaged, changed, news = true, true, FoundDamaged
	}
	return changed || ended, news
}

// Close stops the solving, and releases the files.
func (t *Tables) Close() {
	t.pause()
	t.work.Cancel()
	t.suspend()
}
