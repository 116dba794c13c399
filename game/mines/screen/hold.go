package screen

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/board"
	"minemill/game/ui"
	"minemill/minesweeper"
)

// pointerHold is how a game stands with holding the pointer inside the board. Only a
// click on the board takes hold, so the pointer is never fetched from elsewhere.
type pointerHold struct {
	wanted bool
	broken bool // the pointer has been free at some time since the first opening
}

func (s *Scene) holdsPointer() bool { return s.env.CanHoldPointer && s.env.Prefs().HoldPointer }

func (s *Scene) holding() bool { return s.hold.wanted && s.holdsPointer() && s.play.Running() }

// takeHold follows a move.
func (s *Scene) takeHold() {
	if s.env.Device == input.Mouse && s.play.Running() {
		s.hold.wanted = true
	}
}

// followHold keeps the game's record true to what the system has done.
func (s *Scene) followHold() {
	if !s.holding() || s.env.Device == input.Touch {
		s.ReleasePointer()
	}
	s.play.SetPointerHeld(s.env.PointerHeld && !s.hold.broken)
}

// PointerArea is part of shell.PointerHolder.
func (s *Scene) PointerArea(widgets *ui.Tree) geom.Rect {
	if !s.holding() {
		return geom.Rect{}
	}
	return s.board.Reach(widgets.Find(board.ID).Rect)
}

// ReleasePointer is part of shell.PointerHolder.
func (s *Scene) ReleasePointer() {
	s.hold = pointerHold{broken: s.play.Game().Status() != minesweeper.Ready}
	s.play.SetPointerHeld(false)
}

// holdCommands makes Escape let go of the pointer before it leaves the screen.
func (s *Scene) holdCommands() []ui.Command {
	if !s.holdsPointer() {
		return nil
	}
	return []ui.Command{{Name: s.env.T("mines.releasePointer"), Keys: ui.Keys(input.Escape), Disabled: !s.holding(), Do: func() {
		s.ReleasePointer()
		s.env.Announce(s.env.T("mines.pointerFree"))
	}}}
}
