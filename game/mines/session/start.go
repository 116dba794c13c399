package session

import (
	"time"

	"minemill/game/mines/history"
	"minemill/game/mines/prefs"
	"minemill/game/play"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/minesweeper"
	"minemill/minesweeper/journey"
	"minemill/minesweeper/solver"
)

// askAfter is how long a game must have run for New game to ask first.
const askAfter = 30 * time.Second

// WorthAsking reports whether giving up the game on the board would throw away
// time that the player has put into it.
func (s *Session) WorthAsking() bool {
	return s.game.Status() == minesweeper.Playing && s.Elapsed() > askAfter && !s.EndedElsewhere()
}

// New gives up the player's own unfinished game, on the board or waiting, and
// begins another, whose kind is remembered as the player's choice. A daily board
// or a stage stays saved.
func (s *Session) New(board history.Board) {
	s.settings.Change(settings.InSection(func(chosen *prefs.Settings) { *chosen = chosen.WithBoard(board) }))
	if s.meta.IsTask() {
		s.saveIfTouched()
	} else {
		s.giveUp()
	}
	if own, ok := s.history.Unfinished(); ok {
		s.history.End(own)
	}
	s.begin(s.fresh(board))
}

// Next is where Restart leads.
type Next int

// The places that Restart can lead to.
const (
	NewBoard  Next = iota // a new game of the NextBoard kind
	SameDaily             // another try at a daily board that is not yet won
	SameStage             // another try at a stage, on a new board
	OwnGame               // the player's own game, which has been waiting
)

// Next returns where Restart leads.
func (s *Session) Next() Next {
	if s.meta.Stage != 0 {
		return SameStage
	}
	if s.meta.Daily != "" && !s.history.Day(s.meta.Daily).Won {
		return SameDaily
	}
	if _, waits := s.Waiting(); waits {
		return OwnGame
	}
	return NewBoard
}

// Restart gives up the game on the board, and no other, and goes on to the next.
func (s *Session) Restart() {
	switch s.Next() {
	case SameDaily:
		s.giveUp()
		s.begin(s.freshDaily(s.meta.Daily))
	case SameStage:
		s.giveUp()
		s.begin(s.freshStage(s.meta.Stage))
	case OwnGame:
		own, _ := s.Waiting()
		s.giveUp()
		s.resume(own)
	default:
		s.New(s.NextBoard())
	}
}

// NextBoard returns the kind of game to begin next: that on the screen, unless it
// is the daily board, a stage or practice.
func (s *Session) NextBoard() history.Board {
	if s.meta.IsTask() || s.meta.Practice {
		return s.chosen()
	}
	return s.Board()
}

// chosen returns the kind of game that the player last asked for.
func (s *Session) chosen() history.Board {
	return prefs.Of(s.settings.Settings()).Board()
}

func (s *Session) fresh(board history.Board) history.Game {
	game, err := minesweeper.NewGame(board.Size)
	if err != nil {
		game, _ = minesweeper.NewGame(minesweeper.Beginner())
	}
	fresh := history.Game{
		Facts:  history.Facts{ID: store.NewID(), BoardKind: board.Kind},
		Replay: game.Replay(), Focus: game.Size().Middle(),
		Seed: s.seeds.Seed(), Seeded: s.seeds.Fixed != nil,
	}
	if s.game != nil && s.game.Size() == game.Size() {
		fresh.Focus = s.meta.Focus
	}
	return fresh
}

// giveUp ends the game on the board, if nothing else has.
func (s *Session) giveUp() {
	s.followStore()
	if !s.game.Status().Over() && !s.EndedElsewhere() {
		s.history.End(s.Saved())
	}
}

func (s *Session) begin(game history.Game) {
	s.load(game)
	s.save()
	s.events = []Event{{Kind: Started}}
}

func (s *Session) resume(game history.Game) {
	s.load(game)
	s.events = []Event{{Kind: Resumed}}
}

// Daily goes to the board of a date: its unfinished game, or else a new try. The
// game on the board stays saved.
func (s *Session) Daily(date play.Date) {
	s.saveIfTouched()
	saved, ok := s.history.SavedDaily(date)
	if !ok {
		s.begin(s.freshDaily(date))
		return
	}
	saved.Late = s.isPast(date)
	s.resume(saved)
}

// freshDaily returns a try at the board of a date. Every try counts until one is won.
func (s *Session) freshDaily(date play.Date) history.Game {
	layout, start := solver.Daily(date.Time().Date())
	return history.Game{
		Facts:  history.Facts{ID: store.NewID(), BoardKind: minesweeper.NoGuess, Daily: date, Late: s.isPast(date)},
		Replay: minesweeper.NewGameOn(layout).Replay(), Practice: s.history.Day(date).Won,
		Marked: true, Start: start, Focus: start,
	}
}

// isPast is asked as a game is begun or taken up, so that one which is played
// through midnight still counts for its day.
func (s *Session) isPast(date play.Date) bool { return date < play.DateOf(s.now()) }

// Stage goes to a stage of the journey: its unfinished game, or else a new try. The
// game on the board stays saved.
func (s *Session) Stage(stage journey.Stage) {
	s.saveIfTouched()
	if saved, ok := s.history.SavedStage(stage); ok && saved.Begun() {
		s.resume(saved)
	} else {
		s.begin(s.freshStage(stage))
	}
}

// freshStage returns a try at a stage. Its mines are dealt as its marked cell is opened.
func (s *Session) freshStage(stage journey.Stage) history.Game {
	game := s.fresh(history.Board{Size: stage.Size(), Kind: stage.Kind()})
	game.Stage = stage
	markStart(&game, stage.Start(game.Seed))
	return game
}

// besideStart reports whether opening c would begin a daily board or a stage on another
// cell than the one from which it needs no guess.
func (s *Session) besideStart(c minesweeper.Cell) bool {
	return s.meta.IsTask() && s.game.Status() == minesweeper.Ready && c != s.meta.Start
}
