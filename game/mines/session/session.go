// Package session is a game of Minesweeper in progress: its clock, its help and its
// way into the records. It knows nothing of widgets or languages.
package session

import (
	"context"
	"time"

	"minemill/game/chance"
	"minemill/game/mines/history"
	"minemill/game/play"
	"minemill/game/play/job"
	"minemill/game/settings"
	"minemill/minesweeper"
)

// solverTimeout is how long the player waits for a no-guess board or for an
// answer about a position, before being told that there is none.
const solverTimeout = 2 * time.Second

// hardBoardTimeout is the same for a hard-logic board, whose search mostly gives up sooner by itself.
const hardBoardTimeout = 10 * time.Second

// Settings is where the player's choices are kept.
type Settings interface {
	Settings() settings.Settings
	Change(edit func(*settings.Settings))
}

// Session is the Minesweeper game on the screen. It saves itself on every change.
type Session struct {
	history  *history.History
	keeper   *play.Keeper[history.Game]
	settings Settings
	seeds    chance.Seeds
	now      func() time.Time

	meta  history.Game // all but the replay and the clock
	game  *minesweeper.Game
	clock play.Clock

	tournamentClock *TournamentClock
	// onlooker is set from when a tournament game is taken up without its clock until the
	// next move. Nothing is saved meanwhile, as another window may be playing it.
	onlooker bool

	paused, outOfSight bool
	laying             job.Job[*minesweeper.Layout]
	first              minesweeper.Cell // the opening that waits for a layout

	savedAt time.Duration // on the clock
	ending  history.Ending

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
	OffStart                         // a daily board or a stage was opened beside its marked cell, and refused
	NoGuessFailed                    // no board of a kind that needs no guess was found: see PlayEasierKind
	Hinted                           // Hint has something new
	Helped                           // the game has just come to count as helped
	TooHard                          // the solver gave up on a hint, the odds or the verdict
	Judged                           // Verdict has its answer
	PlayedElsewhere                  // another window's moves have been taken up, and the game paused if it can be
	EndedElsewhere                   // another window ended the game, so it cannot count here
)

// Open takes up the player's own unfinished game, or else begins one with the
// player's last choices. A fixed seed goes for every board not yet laid.
//
// now must give the time of the input event being handled, so that a slow frame
// does not change the time of a move.
func Open(h *history.History, chosen Settings, seeds chance.Seeds, now func() time.Time, running *TournamentClock) *Session {
	s := &Session{history: h, settings: chosen, seeds: seeds, now: now, tournamentClock: running}
	saved, ok := h.Unfinished()
	if !ok {
		saved = s.fresh(s.chosen())
	}
	if seeds.Fixed != nil && saved.Replay.Layout() == nil {
		saved.Seed, saved.Seeded = *seeds.Fixed, true
	}
	s.load(saved)
	return s
}

func (s *Session) load(game history.Game) {
	s.stopWork()
	s.meta = game
	s.game = game.Replay.Game()
	s.keeper = s.history.Keeper(game)
	s.setClock(game.Elapsed)
	s.paused = false
	s.ending = history.Ending{}
	s.help = help{}
	s.SetPointerHeld(false)
	s.rejoinRace()
	s.runClock()
}

// Game returns the board. Moves go through Play.
func (s *Session) Game() *minesweeper.Game { return s.game }

// Saved returns the game as it is stored. It copies no moves.
func (s *Session) Saved() history.Game {
	saved := s.meta
	saved.Replay = s.game.Replay()
	saved.Elapsed = s.Elapsed()
	return saved
}

// Board returns the kind of game, which its records go by.
func (s *Session) Board() history.Board { return s.meta.Board() }

// CanSetTime reports whether the game may yet end in a best time, or in a daily
// board or a stage that had no help.
func (s *Session) CanSetTime() bool {
	return !s.game.Status().Over() && !s.meta.Practice && !s.meta.Helped && !s.meta.Seeded && !s.meta.Resumed
}

// Elapsed returns the time on the game's clock.
func (s *Session) Elapsed() time.Duration {
	if s.game.Status().Over() {
		return s.game.Elapsed()
	}
	return s.clock.Read(s.now())
}

// Hidden reports whether the clock of a game in play has stopped, so that the
// board must not be seen.
func (s *Session) Hidden() bool {
	return s.CanPause() && (s.paused || s.outOfSight)
}

// CanPause reports whether a game is in play whose clock may stop.
func (s *Session) CanPause() bool { return s.game.Status() == minesweeper.Playing && !s.Tournament() }

// Paused reports whether the game is paused.
func (s *Session) Paused() bool { return s.paused }

// SetPaused pauses a game in play, or goes on with it.
func (s *Session) SetPaused(paused bool) {
	s.changeClock(func() { s.paused = paused && s.CanPause() })
}

// SetInSight stops the clock, if it may stop, while the player cannot see the screen.
func (s *Session) SetInSight(inSight bool) { s.changeClock(func() { s.outOfSight = !inSight }) }

// changeClock makes a change that may stop the clock, and saves the time that it stops at.
func (s *Session) changeClock(change func()) {
	wasHidden := s.Hidden()
	change()
	s.runClock()
	if s.Hidden() && !wasHidden {
		s.save()
	}
}

func (s *Session) setClock(elapsed time.Duration) {
	s.clock = play.ClockAt(elapsed)
	s.savedAt = elapsed
}

func (s *Session) runClock() {
	s.clock.Run(s.Running(), s.now())
	s.keepTournamentClock()
}

// Running reports whether the clock runs.
func (s *Session) Running() bool { return s.game.Status() == minesweeper.Playing && !s.Hidden() }

// SetFocus remembers the cell that the player is on.
func (s *Session) SetFocus(c minesweeper.Cell) { s.meta.Focus = c }

// Update takes in the answers of background work and the doings of other
// windows, and keeps the stored clock within a second of the real one. It
// reports whether anything is to be seen of it.
func (s *Session) Update() (changed bool) {
	changed = s.laying.Poll(s.laid)
	changed = s.pollHelp() || changed
	changed = s.followStore() || changed
	changed = s.placeWin() || changed
	if s.Elapsed().Truncate(time.Second) > s.savedAt {
		s.save()
		changed = true
	}
	return changed
}

// Events returns what has happened since it was last called.
func (s *Session) Events() []Event {
	events := s.events
	s.events = nil
	return events
}

func (s *Session) report(kind EventKind) { s.events = append(s.events, Event{Kind: kind}) }

// Close stops all work, and saves a game that has been touched.
func (s *Session) Close() {
	s.stopWork()
	s.saveIfTouched()
}

func (s *Session) stopWork() {
	s.laying.Cancel()
	s.help.stop()
}

// withTimeout gives a solver's work its deadline.
func withTimeout[T any](work func(context.Context) (T, error)) func(context.Context) (T, error) {
	return func(ctx context.Context) (T, error) {
		ctx, cancel := context.WithTimeout(ctx, solverTimeout)
		defer cancel()
		return work(ctx)
	}
}
