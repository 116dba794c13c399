package session

import (
	"context"

	"minemill/game/mines/prefs"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Track adds the pointer's place, in cells, to the game's path. A press or a
// release is tracked before the move that it makes.
func (s *Session) Track(x, y float64, held minesweeper.Buttons) {
	if !s.Hidden() {
		s.game.Track(minesweeper.Pointer{At: s.Elapsed(), X: x, Y: y, Held: held})
	}
}

// Play makes a move. What came of it is among the Events.
func (s *Session) Play(action minesweeper.Action, c minesweeper.Cell) {
	s.followStore()
	if s.Hidden() || s.Laying() || s.game.Status().Over() {
		return
	}
	chosen := prefs.Of(s.settings.Settings())
	if action == minesweeper.Flag && chosen.QuestionMarks {
		action = minesweeper.Mark
	}
	switch refusal := s.game.Check(action, c); {
	case action == minesweeper.Open && s.besideStart(c) && (refusal == minesweeper.Accepted || refusal == minesweeper.NeedsLayout):
		s.report(OffStart)
	case refusal == minesweeper.NeedsLayout:
		s.lay(c)
	case refusal == minesweeper.TooFewFlags && chosen.AutoFlag && s.AllowsHelp() && s.obviousMines(c) != nil:
		s.flagAll(s.obviousMines(c))
	default:
		s.move(action, c)
	}
}

// obviousMines returns the unflagged neighbours of a number that needs every one
// of them, or else nil.
func (s *Session) obviousMines(number minesweeper.Cell) []minesweeper.Cell {
	shut := 0
	for c := range s.game.Size().Neighbours(number) {
		if !s.game.Face(c).IsOpen() {
			shut++
		}
	}
	if shut != int(s.game.Face(number)) {
		return nil
	}
	mines, _ := s.game.ChordCells(number)
	return mines
}

// flagAll flags cells for the player, which counts as help. It reports one move.
func (s *Session) flagAll(mines []minesweeper.Cell) {
	last := len(mines) - 1
	for _, c := range mines[:last] {
		s.game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c, At: s.Elapsed()})
	}
	s.move(minesweeper.Flag, mines[last])
	s.markHelped()
}

func (s *Session) move(action minesweeper.Action, c minesweeper.Cell) {
	move := minesweeper.Move{Action: action, Cell: c, At: s.Elapsed()}
	outcome := s.game.Play(move)
	s.onlooker = false
	s.events = append(s.events, Event{Moved, move, outcome})
	s.runClock()
	if outcome.Refusal == minesweeper.Accepted {
		s.afterChange(len(outcome.Opened) > 0)
	}
	if s.game.Status().Over() {
		s.finish()
	} else {
		s.save()
	}
}

// Laying reports whether the first opening is waiting for a board that needs no guess.
func (s *Session) Laying() bool { return s.laying.Running() }

func (s *Session) lay(first minesweeper.Cell) {
	kind, size, seed := s.meta.BoardKind, s.game.Size(), s.meta.Seed
	s.first = first
	if stage := s.meta.Stage; stage != 0 {
		s.laying.Start(func(ctx context.Context) (*minesweeper.Layout, error) { return stage.Deal(ctx, first, seed) })
		return
	}
	if !kind.NeedsNoGuess() {
		s.laid(solver.Lay(context.Background(), kind, size, first, seed))
		return
	}
	timeout := solverTimeout
	if kind == minesweeper.HardLogic {
		timeout = hardBoardTimeout
	}
	s.laying.Start(func(ctx context.Context) (*minesweeper.Layout, error) {
		ctx, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		return solver.Lay(ctx, kind, size, first, seed)
	})
}

func (s *Session) laid(layout *minesweeper.Layout, err error) {
	if err == nil {
		err = s.game.Lay(layout)
	}
	if err != nil {
		s.report(NoGuessFailed)
		return
	}
	s.move(minesweeper.Open, s.first)
}

// RetryNoGuess looks once more for the board that was not found.
func (s *Session) RetryNoGuess() {
	if !s.meta.Seeded {
		s.meta.Seed++
	}
	s.Play(minesweeper.Open, s.first)
}

// PlayEasierKind goes on with a game whose board was not found: a hard-logic game
// becomes a no-guess one, and a no-guess game an ordinary one.
func (s *Session) PlayEasierKind() {
	if s.meta.BoardKind == minesweeper.HardLogic {
		s.meta.BoardKind = minesweeper.NoGuess
	} else {
		s.meta.BoardKind = minesweeper.Ordinary
	}
	s.Play(minesweeper.Open, s.first)
}
