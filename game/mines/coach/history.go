package coach

import (
	"cmp"
	"context"
	"slices"
	"time"

	"minemill/game/mines/history"
	"minemill/game/store"
)

// Library is where the player's finished games are kept, each with the coach's
// notes on it.
type Library interface {
	CoachNotes(ctx context.Context, limit int) ([]history.CoachNote, error)
	SaveCoachNotes(ctx context.Context, notes []history.CoachNote) error
	Finished(ctx context.Context, id store.ID) (history.Game, error)
}

// Survey is the habits of the games that have been reviewed so far.
type Survey struct {
	Habits
	waiting []store.ID // newest first
}

// StartSurvey adds up the notes on the latest games, or with a limit of 0 on all.
// Games that have no notes yet are left for [Survey.Continue].
func StartSurvey(ctx context.Context, library Library, limit int) (Survey, error) {
	var s Survey
	games, err := library.CoachNotes(ctx, limit)
	for _, game := range games {
		if n, ok := decodeNotes(game.Notes); ok {
			s.add(n)
		} else {
			s.waiting = append(s.waiting, game.ID)
		}
	}
	return s, err
}

// Waiting returns how many games are still to be reviewed.
func (s Survey) Waiting() int { return len(s.waiting) }

// surveyBatch is how many games are reviewed between two writes of their notes.
const surveyBatch = 20

// Continue returns the survey with some more games reviewed, and stores their
// notes. A game that cannot be read is left out. It fails only if ctx ends.
func (s Survey) Continue(ctx context.Context, library Library) (Survey, error) {
	batch := s.waiting[:min(len(s.waiting), surveyBatch)]
	s.waiting = s.waiting[len(batch):]
	var made []history.CoachNote
	for _, id := range batch {
		if review, err := studyStored(ctx, library, id); err == nil {
			n := notesOf(review)
			s.add(n)
			made = append(made, history.CoachNote{ID: id, Notes: n.encode()})
		}
	}
	// Notes that cannot be stored are made again the next time.
	_ = library.SaveCoachNotes(ctx, made)
	return s, ctx.Err()
}

func studyStored(ctx context.Context, library Library, id store.ID) (Review, error) {
	game, err := library.Finished(ctx, id)
	if err != nil {
		return Review{}, err
	}
	return Study(ctx, game.Replay)
}

// Habits adds up the reviews of many games. The zero value holds none.
type Habits struct {
	Games    int
	Guesses  int // forced and needless
	Needless int
	Clicks   int
	Wasted   int

	costs [NoPattern]Cost
}

// Cost is the time that one pattern has cost.
type Cost struct {
	Pattern Pattern
	Count   int // hesitations
	Games   int // that had one
	Lost    time.Duration
}

// A pattern is named as a weakness only on this many hesitations, from this many games.
const (
	LeastCount = 5
	LeastGames = 3
)

// Enough reports whether the cost rests on enough hesitations to base advice on.
func (c Cost) Enough() bool { return c.Count >= LeastCount && c.Games >= LeastGames }

func (h *Habits) add(n notes) {
	h.Games++
	h.Guesses += int(n.Guesses)
	h.Needless += int(n.Needless)
	h.Clicks += int(n.Clicks)
	h.Wasted += int(n.Wasted)
	var met [NoPattern]bool
	for _, w := range n.waits {
		cost := &h.costs[w.Pattern]
		cost.Pattern = w.Pattern
		cost.Count++
		cost.Lost += time.Duration(w.LostMs) * time.Millisecond
		if !met[w.Pattern] {
			met[w.Pattern] = true
			cost.Games++
		}
	}
}

// Costs returns the patterns that have cost any time: first those with enough
// hesitations to go by, and within each part the costliest first.
func (h Habits) Costs() []Cost {
	costs := slices.DeleteFunc(h.costs[:], func(c Cost) bool { return c.Count == 0 })
	slices.SortStableFunc(costs, func(a, b Cost) int {
		switch {
		case a.Enough() == b.Enough():
			return cmp.Compare(b.Lost, a.Lost)
		case a.Enough():
			return -1
		}
		return 1
	})
	return costs
}
