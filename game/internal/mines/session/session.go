// Package session is a game of Minesweeper in progress: its clock, its help and its
// way into the records. It knows nothing of widgets or languages.
package session

import (
	"context"
	"time"

	"minemill/game/internal/chance"
	"minemill/game/internal/job"
	"minemill/game/internal/records"
	"minemill/game/internal/store"
	"minemill/minesweeper"
)

// solverTimeout is how long the player waits for a fair board or for an
// answer about a position, before being told that there is none.
const solverTimeout = 2 * time.Second

// Session is the Minesweeper game on the screen. It saves itself on every change.
type Session struct {
	store *store.Store
	seeds chance.Seeds
	now   func() time.Time

	meta  records.MinesGame // all but the replay and the clock
	game  *minesweeper.Game
	clock clock

	paused, outOfSight bool
	laying             job.Job[*minesweeper.Layout]
	first              minesweeper.Cell // the opening that waits for a layout

	savedAt        time.Duration // on the clock
	revision       uint64        // of the store, when it was last compared with the game
	endedElsewhere bool
	ending         records.Ending
	oldBest        records.ID

	help   help
	events []Event
}

// Event is something that the player should see or hear of.
type Event struct {
	Kind    EventKind
	Move    minesweeper.Move // for Moved
	Outcome minesweeper.Outcome
}

// EventKind says what happened.
type EventKind int

// The things that happen in Minesweeper.
const (
	Started         EventKind = iota // a new game has taken the board
	Resumed                          // an unfinished game has taken the board
	Moved                            // a move was made or refused
	Ended                            // the game is won or lost: see Ending
	OffStart                         // the daily board was opened beside its marked cell, and refused
	NoFair                           // no board that needs no guess was found: see PlayUnfair
	Hinted                           // Hint has something new
	Helped                           // the game has just come to count as helped
	TooHard                          // the solver gave up on a hint, the odds or the verdict
	Judged                           // Verdict has its answer
	PlayedElsewhere                  // another window's moves have been taken up, and the game paused
	EndedElsewhere                   // another window ended the game, so it cannot count here
)

// Open takes up the player's own unfinished game, or else begins one with the
// player's last choices. A fixed seed goes for every board not yet laid.
//
// now must give the time of the input event being handled, so that a slow frame
// does not change the time of a move.
func Open(stored *store.Store, seeds chance.Seeds, now func() time.Time) *Session {
	m := &Session{store: stored, seeds: seeds, now: now}
	saved, ok := stored.Mines()
	if !ok {
		saved = m.fresh(m.chosen())
	}
	if seeds.Fixed != nil && saved.Replay.Layout() == nil {
		saved.Seed, saved.Seeded = *seeds.Fixed, true
	}
	m.load(saved)
	return m
}

func (m *Session) load(game records.MinesGame) {
	m.stopWork()
	m.meta, m.game = game, game.Replay.Game()
	m.clock, m.savedAt = clock{elapsed: game.Elapsed}, game.Elapsed
	m.paused, m.endedElsewhere, m.ending, m.help = false, false, records.Ending{}, help{}
	m.runClock()
}

// Game returns the board. Moves go through Play.
func (m *Session) Game() *minesweeper.Game { return m.game }

// Saved returns the game as it is stored. It copies no moves.
func (m *Session) Saved() records.MinesGame {
	saved := m.meta
	saved.Replay, saved.Elapsed = m.game.Replay(), m.Elapsed()
	return saved
}

// Board returns the kind of game, which its records go by.
func (m *Session) Board() records.Board {
	return records.Board{Size: m.game.Size(), NoGuess: m.meta.NoGuess}
}

// Elapsed returns the time on the game's clock.
func (m *Session) Elapsed() time.Duration {
	if m.game.Status().Over() {
		return m.game.Elapsed()
	}
	return m.clock.read(m.now())
}

// Hidden reports whether the clock of a game in play has stopped, so that the
// board must not be seen.
func (m *Session) Hidden() bool {
	return m.game.Status() == minesweeper.Playing && (m.paused || m.outOfSight)
}

// Paused reports whether the game is paused.
func (m *Session) Paused() bool { return m.paused }

// SetPaused pauses a game in play, or goes on with it.
func (m *Session) SetPaused(paused bool) {
	m.changeClock(func() { m.paused = paused && m.game.Status() == minesweeper.Playing })
}

// SetInSight stops the clock while the player cannot see the screen.
func (m *Session) SetInSight(inSight bool) { m.changeClock(func() { m.outOfSight = !inSight }) }

// changeClock makes a change that may stop the clock, and saves the time that it stops at.
func (m *Session) changeClock(change func()) {
	wasHidden := m.Hidden()
	change()
	m.runClock()
	if m.Hidden() && !wasHidden {
		m.save()
	}
}

func (m *Session) runClock() { m.clock.run(m.Running(), m.now()) }

// Running reports whether the clock runs.
func (m *Session) Running() bool { return m.game.Status() == minesweeper.Playing && !m.Hidden() }

// SetFocus remembers the cell that the player is on.
func (m *Session) SetFocus(c minesweeper.Cell) { m.meta.Focus = c }

// Update takes in the answers of background work and the doings of other
// windows, and keeps the stored clock within a second of the real one. It
// reports whether anything is to be seen of it.
func (m *Session) Update() (changed bool) {
	changed = m.laying.Poll(m.laid)
	changed = m.pollHelp() || changed
	changed = m.followStore() || changed
	if m.Elapsed().Truncate(time.Second) > m.savedAt {
		m.save()
		changed = true
	}
	return changed
}

// Events returns what has happened since it was last called.
func (m *Session) Events() []Event {
	events := m.events
	m.events = nil
	return events
}

func (m *Session) report(kind EventKind) { m.events = append(m.events, Event{Kind: kind}) }

// Close stops all work, and saves a game that has been touched.
func (m *Session) Close() {
	m.stopWork()
	m.saveIfTouched()
}

func (m *Session) stopWork() {
	m.laying.Cancel()
	m.help.stop()
}

// withTimeout gives a solver's work its deadline.
func withTimeout[T any](work func(context.Context) (T, error)) func(context.Context) (T, error) {
	return func(ctx context.Context) (T, error) {
		ctx, cancel := context.WithTimeout(ctx, solverTimeout)
		defer cancel()
		return work(ctx)
	}
}
