package board

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/ui"
	"minemill/minesweeper"
)

// pointer is the mouse or a finger on the board. The zero value holds nothing down.
type pointer struct {
	mouse    minesweeper.Mouse
	cell     minesweeper.Cell // under the pointer, or one that is off the board
	byFinger bool
	drag     drag
}

// drag is what a held pointer moves, when it is not playing.
type drag int

const (
	noDrag drag = iota
	dragBoard
	dragBarAcross
	dragBarDown
)

func (b *Board) handle(w *ui.Widget, a input.Action) bool {
	l := b.layout(w.Rect)
	switch a.Kind {
	case input.KeyPress:
		return b.key(l, a)
	case input.Scroll:
		if !l.scrollsDown() && a.Delta.X == 0 && a.Device == input.Mouse {
			a.Delta = geom.Pt(a.Delta.Y, 0)
		}
		return b.pan(w.Rect, a.Delta)
	case input.Zoom:
		b.zoomAt(w.Rect, a.At, a.Factor)
		return true
	}
	b.pointer.cell = minesweeper.Cell{Row: -1, Col: -1}
	if l.window.Contains(a.At) && l.grid.Contains(a.At) {
		b.pointer.cell = l.cellAt(a.At)
	}
	switch a.Kind {
	case input.Press:
		b.press(l, a)
	case input.Move:
		b.Track(a.At)
		return b.follow(w.Rect, l, a)
	case input.LongPress:
		b.longPress()
	case input.Release:
		b.release(a)
	case input.Cancel:
		b.pointer = pointer{}
	}
	return true
}

// Track passes the pointer's place on to State.Track. The board does so while the
// pointer is over it, and a screen may while it is beside it.
func (b *Board) Track(at geom.Point) {
	l := b.view.last
	if b.state.Track == nil || l.cell == 0 {
		return
	}
	at = at.Sub(l.grid.Min()).Mul(1 / l.cell)
	if l.upright {
		at.X, at.Y = at.Y, at.X
	}
	b.state.Track(at.X, at.Y, b.pointer.mouse.Held())
}

func mouseButton(button input.Buttons) minesweeper.Buttons {
	switch button {
	case input.Left:
		return minesweeper.LeftButton
	case input.Right:
		return minesweeper.RightButton
	}
	return minesweeper.MiddleButton
}

func (b *Board) press(l layout, a input.Action) {
	p, game := &b.pointer, b.state.Game
	first := a.Held == a.Button
	switch {
	case a.Held == input.Middle && b.state.Restart != nil && game.Status().Over():
		b.state.Restart()
	case first && l.scrollsDown() && a.At.X >= l.window.Right():
		p.drag = dragBarDown
	case first && l.scrollsAcross() && a.At.Y >= l.window.Bottom():
		p.drag = dragBarAcross
	case p.drag == noDrag:
		p.byFinger = a.Device == input.Touch
		move, moved := p.mouse.Press(game, mouseButton(a.Button), p.cell)
		b.click(a.At, move, moved)
	}
}

func (b *Board) release(a input.Action) {
	p, button := &b.pointer, mouseButton(a.Button)
	if a.Held == 0 {
		p.drag = noDrag
	}
	if p.mouse.Held()&button != 0 {
		move, moved := p.mouse.Release(b.state.Game, button, p.cell)
		b.click(a.At, move, moved)
	}
}

// click follows a press or a release. A move that will be refused is played all the
// same, as it counts.
func (b *Board) click(at geom.Point, move minesweeper.Move, moved bool) {
	b.Track(at)
	if b.state.Game.Size().Contains(b.pointer.cell) {
		b.cursor = b.pointer.cell
	}
	if moved {
		b.play(b.chosenAction(move), move.Cell)
	}
}

// chosenAction returns what the player's settings make of a move of the mouse. A finger
// has no way to chord but a tap, and a chord is what flags a number's obvious mines.
func (b *Board) chosenAction(move minesweeper.Move) minesweeper.Action {
	game, chosen := b.state.Game, prefs.Of(b.env.Settings())
	onNumber := game.IsOpen(move.Cell)
	autoFlags := chosen.AutoFlag && !b.state.NoHelp && game.Check(minesweeper.Chord, move.Cell) == minesweeper.TooFewFlags
	switch {
	case move.Action != minesweeper.Open:
		return move.Action
	case onNumber && (b.pointer.byFinger || chosen.LeftChord || autoFlags):
		return minesweeper.Chord
	case !onNumber && b.flagging():
		return minesweeper.Flag
	}
	return minesweeper.Open
}

// follow follows a held pointer. A finger that drags pans the board if that can
// move, and is otherwise left to the page.
func (b *Board) follow(room geom.Rect, l layout, a input.Action) bool {
	dragsFinger := a.Device == input.Touch && a.Dragged
	if b.pointer.drag == noDrag && dragsFinger && (l.scrollsAcross() || l.scrollsDown()) {
		b.pointer = pointer{drag: dragBoard}
	}
	switch b.pointer.drag {
	case dragBoard:
		return b.pan(room, a.Delta) || l.scrollsAcross()
	case dragBarAcross:
		b.pan(room, geom.Pt(-a.Delta.X*l.grid.W/l.window.W, 0))
	case dragBarDown:
		b.pan(room, geom.Pt(0, -a.Delta.Y*l.grid.H/l.window.H))
	default:
		return !dragsFinger
	}
	return true
}

// longPress does what a click does not: it flags, or in Flag mode opens. Letting go
// then does nothing.
func (b *Board) longPress() {
	game := b.state.Game
	move, moved := b.pointer.mouse.Pending(game, b.pointer.cell)
	if !moved || game.IsOpen(move.Cell) {
		return
	}
	b.pointer = pointer{}
	if b.state.FlagMode {
		b.play(minesweeper.Open, move.Cell)
	} else {
		b.play(minesweeper.Flag, move.Cell)
	}
}

// pressedCells returns the cells that the press in progress holds down.
func (b *Board) pressedCells() []minesweeper.Cell {
	if b.state.Play == nil {
		return b.state.Pressed
	}
	game := b.state.Game
	move, moved := b.pointer.mouse.Pending(game, b.pointer.cell)
	if !moved || game.Status().Over() {
		return nil
	}
	switch action := b.chosenAction(move); {
	case action == minesweeper.Chord:
		return ChordBlock(game, move.Cell)
	case action == minesweeper.Open && givesWay(game, move.Cell):
		return []minesweeper.Cell{move.Cell}
	}
	return nil
}

// ChordBlock returns the cells that both buttons press in: those of a cell's 3 × 3 block
// that are covered and have no flag.
func ChordBlock(game *minesweeper.Game, middle minesweeper.Cell) []minesweeper.Cell {
	cells, refusal := game.ChordCells(middle)
	if refusal == minesweeper.NotOpen && givesWay(game, middle) {
		cells = append(cells, middle)
	}
	return cells
}

func givesWay(game *minesweeper.Game, c minesweeper.Cell) bool {
	return !game.IsOpen(c) && game.Face(c) != minesweeper.Flagged
}

// Pressing reports whether a button holds a cell down.
func (b *Board) Pressing() bool { return len(b.pressedCells()) > 0 }
