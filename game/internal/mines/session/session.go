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
	"minemill/minesweeper/solver"
)

// solverPatience is how long the player waits for a fair board or for an
// answer about a position, before being told that there is none.
const solverPatience = 2 * time.Second

// Session is the Minesweeper game on the screen. It saves itself on every change.
type Session struct {
	store *store.Store
	seeds chance.Seeds
	now   func() time.Time

	meta    records.MinesGame // all but the replay and the clock
	game    *minesweeper.Game
	clock   clock
	savedAt time.Duration
	// kept is the player's own unfinished game, which stays in the store while
	// a board from a file is played.
	kept *records.MinesGame

	paused, outOfSight bool
	newBest            bool
	laying             job.Job[*minesweeper.Layout]
	first              minesweeper.Cell // the opening that waits for a layout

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
	Moved    EventKind = iota // a move was made or refused
	OffStart                  // the daily board was opened beside its marked cell, and refused
	NoFair                    // no board that needs no guess was found: see PlayUnfair
	Hinted                    // Hint has something new
	TooHard                   // the solver gave up on a hint or on the odds
	Judged                    // Verdict has its answer
)

// Open takes up the store's unfinished game, or else begins one with the
// player's last choices. A fixed seed goes for every board not yet laid.
func Open(stored *store.Store, seeds chance.Seeds, now func() time.Time) *Session {
	m := &Session{store: stored, seeds: seeds, now: now}
	saved, ok := stored.Mines()
	if !ok {
		settings := stored.Settings()
		saved = m.fresh(records.Board{Size: settings.MinesSize.Size, NoGuess: settings.NoGuess})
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
	m.paused, m.newBest, m.help, m.events = false, false, help{}, nil
	m.runClock()
}

// Game returns the board. Moves go through Play.
func (m *Session) Game() *minesweeper.Game { return m.game }

// Saved returns the game as it is stored.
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

// NewBest reports whether the game has just set a best time.
func (m *Session) NewBest() bool { return m.newBest }

// Laying reports whether the first opening is waiting for a fair board.
func (m *Session) Laying() bool { return m.laying.Running() }

// Hidden reports whether the clock of a game in play has stopped, so that the
// board must not be seen.
func (m *Session) Hidden() bool {
	return m.game.Status() == minesweeper.Playing && (m.paused || m.outOfSight)
}

// Paused reports whether the player has paused.
func (m *Session) Paused() bool { return m.paused }

// SetPaused pauses a game in play, or goes on with it.
func (m *Session) SetPaused(paused bool) {
	m.paused = paused && m.game.Status() == minesweeper.Playing
	m.runClock()
}

// SetInSight stops the clock while the player cannot see the screen.
func (m *Session) SetInSight(inSight bool) {
	m.outOfSight = !inSight
	m.runClock()
}

func (m *Session) runClock() {
	m.clock.run(m.game.Status() == minesweeper.Playing && !m.Hidden(), m.now())
	if m.Hidden() {
		m.save()
	}
}

// SetFocus remembers the cell that the player is on.
func (m *Session) SetFocus(c minesweeper.Cell) { m.meta.Focus = c }

// Play makes a move. What came of it is among the Events.
func (m *Session) Play(action minesweeper.Action, c minesweeper.Cell) {
	if m.Hidden() || m.Laying() || m.game.Status().Over() {
		return
	}
	if action == minesweeper.Flag && m.store.Settings().QuestionMarks {
		action = minesweeper.Mark
	}
	switch refusal := m.game.Check(action, c); {
	case refusal == minesweeper.NeedsLayout:
		m.lay(c)
	case refusal == minesweeper.Accepted && action == minesweeper.Open && m.game.Status() == minesweeper.Ready && m.meta.Daily != "" && c != m.meta.Start:
		m.events = append(m.events, Event{Kind: OffStart})
	default:
		m.move(action, c)
	}
}

func (m *Session) lay(first minesweeper.Cell) {
	size, seed := m.game.Size(), m.meta.Seed
	m.first = first
	if !m.meta.NoGuess {
		m.laid(minesweeper.Generate(size, first, seed))
		return
	}
	m.laying.Start(patiently(func(ctx context.Context) (*minesweeper.Layout, error) {
		return solver.NoGuess(ctx, size, first, seed)
	}))
}

func (m *Session) laid(layout *minesweeper.Layout, err error) {
	if err == nil {
		err = m.game.Lay(layout)
	}
	if err != nil {
		m.events = append(m.events, Event{Kind: NoFair})
		return
	}
	m.move(minesweeper.Open, m.first)
}

// TryFairAgain looks once more for the board that was not found.
func (m *Session) TryFairAgain() {
	if !m.meta.Seeded {
		m.meta.Seed++
	}
	m.Play(minesweeper.Open, m.first)
}

// PlayUnfair makes an ordinary game of one whose fair board was not found.
func (m *Session) PlayUnfair() {
	m.meta.NoGuess = false
	m.Play(minesweeper.Open, m.first)
}

func (m *Session) move(action minesweeper.Action, c minesweeper.Cell) {
	move := minesweeper.Move{Action: action, Cell: c, At: m.Elapsed()}
	outcome := m.game.Play(move)
	m.events = append(m.events, Event{Moved, move, outcome})
	m.runClock()
	if outcome.Refusal == minesweeper.Accepted {
		m.afterChange(len(outcome.Opened) > 0)
	}
	if m.game.Status().Over() {
		// Everyone can know the daily board beforehand, so it sets no best time.
		m.newBest = m.store.EndMines(m.Saved()).NewBest
	} else {
		m.save()
	}
}

func (m *Session) save() {
	if m.savedAt = m.Elapsed(); m.kept == nil && !m.game.Status().Over() {
		m.store.SaveMines(m.Saved())
	}
}

// Update takes in the answers of background work, keeps the stored clock within
// a second of the real one, and reports whether anything is to be seen of it.
func (m *Session) Update() (changed bool) {
	changed = m.laying.Poll(m.laid)
	changed = m.pollHelp() || changed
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

// Close stops all work, and saves a game that has been touched.
func (m *Session) Close() {
	m.stopWork()
	if m.game.Clicks() > 0 {
		m.save()
	}
}

func (m *Session) stopWork() {
	m.laying.Cancel()
	m.help.stop()
}

// patiently gives a solver's work its deadline.
func patiently[T any](work func(context.Context) (T, error)) func(context.Context) (T, error) {
	return func(ctx context.Context) (T, error) {
		ctx, cancel := context.WithTimeout(ctx, solverPatience)
		defer cancel()
		return work(ctx)
	}
}
