package board

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/ui"
	"minemill/minesweeper"
)

// press is a button or a finger held on the board. The zero value is none.
type press struct {
	kind     pressKind
	cell     minesweeper.Cell
	onBoard  bool
	byFinger bool
	spent    bool // it has done its work, and letting go does nothing
}

type pressKind int

const (
	noPress  pressKind = iota
	clicking           // the left button alone
	chording           // the middle one, or left and right
	panning            // a finger drags the board
	barAcross
	barDown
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
	b.Track(a)
	if a.Kind == input.Press && a.Held == input.Middle && b.state.Restart != nil && b.state.Game.Status().Over() {
		b.state.Restart()
		return true
	}
	b.press.cell, b.press.onBoard = l.cellAt(a.At), l.window.Contains(a.At) && l.grid.Contains(a.At)
	switch a.Kind {
	case input.Press:
		b.pressed(l, a)
	case input.Move:
		return b.moved(w.Rect, l, a)
	case input.LongPress:
		b.heldLong()
	case input.Release:
		b.released()
	case input.Cancel:
		b.press = press{}
	}
	return true
}

// Track passes a pointer's action on to State.Track. The board does so for those
// over it, and a screen may for those beside it.
func (b *Board) Track(a input.Action) {
	l := b.view.last
	if b.state.Track == nil || l.cell == 0 || a.Kind != input.Move && a.Kind != input.Press && a.Kind != input.Release {
		return
	}
	at := a.At.Sub(l.grid.Min()).Mul(1 / l.cell)
	if l.upright {
		at.X, at.Y = at.Y, at.X
	}
	var held minesweeper.Buttons
	if a.Held&input.Left != 0 {
		held |= minesweeper.LeftButton
	}
	if a.Held&input.Right != 0 {
		held |= minesweeper.RightButton
	}
	if a.Held&input.Middle != 0 {
		held |= minesweeper.MiddleButton
	}
	b.state.Track(at.X, at.Y, held)
}

func (b *Board) pressed(l layout, a input.Action) {
	p := &b.press
	p.spent, p.byFinger = false, a.Device == input.Touch
	switch {
	case !p.onBoard && l.scrollsDown() && a.At.X >= l.window.Right():
		p.kind = barDown
	case !p.onBoard && l.scrollsAcross() && a.At.Y >= l.window.Bottom():
		p.kind = barAcross
	case a.Held == input.Left:
		p.kind = clicking
	case a.Held == input.Right:
		p.kind = noPress
	default:
		p.kind = chording
	}
	if !p.onBoard {
		return
	}
	b.cursor = p.cell
	if a.Held == input.Right && !b.state.Game.Face(p.cell).IsOpen() {
		b.play(minesweeper.Flag, p.cell)
	}
}

// moved follows a held pointer. A finger that drags pans the board if that can
// move, and is otherwise left to the page.
func (b *Board) moved(room geom.Rect, l layout, a input.Action) bool {
	p := &b.press
	dragsFinger := a.Device == input.Touch && a.Dragged
	if p.kind == clicking && dragsFinger && (l.scrollsAcross() || l.scrollsDown()) {
		p.kind = panning
	}
	switch p.kind {
	case panning:
		return b.pan(room, a.Delta) || l.scrollsAcross()
	case barAcross:
		b.pan(room, geom.Pt(-a.Delta.X*l.grid.W/l.window.W, 0))
	case barDown:
		b.pan(room, geom.Pt(0, -a.Delta.Y*l.grid.H/l.window.H))
	default:
		return !dragsFinger
	}
	return true
}

// heldLong does what a click does not: it flags, or in Flag mode opens.
func (b *Board) heldLong() {
	p := &b.press
	if p.kind != clicking || p.spent || !p.onBoard || b.state.Game.Face(p.cell).IsOpen() {
		return
	}
	p.spent = true
	if b.state.FlagMode {
		b.play(minesweeper.Open, p.cell)
	} else {
		b.play(minesweeper.Flag, p.cell)
	}
}

// released acts on the first button to come up, so that a second does nothing.
func (b *Board) released() {
	p := b.press
	b.press = press{}
	if p.spent || !p.onBoard || p.kind != clicking && p.kind != chording {
		return
	}
	b.cursor = p.cell
	switch {
	case b.chords(p):
		b.play(minesweeper.Chord, p.cell)
	case p.kind == chording:
	case b.state.Game.Face(p.cell).IsOpen():
		b.play(minesweeper.Open, p.cell) // It opens nothing, but counts as a click.
	default:
		b.activate(p.cell)
	}
}

// chords reports whether a press would chord. A finger has no other way than a
// tap, and the left button still flags a number's obvious mines if that is on.
func (b *Board) chords(p press) bool {
	game, chosen := b.state.Game, prefs.Of(b.env.Settings())
	return game.Face(p.cell).IsOpen() && (p.kind == chording || p.byFinger || chosen.LeftChord ||
		chosen.AutoFlag && game.Check(minesweeper.Chord, p.cell) == minesweeper.TooFewFlags)
}

// pressedCells returns the cells that the press in progress would open.
func (b *Board) pressedCells() []minesweeper.Cell {
	p, game := b.press, b.state.Game
	switch {
	case b.state.Play == nil:
		return b.state.Pressed
	case p.spent || !p.onBoard || p.kind != clicking && p.kind != chording || game.Status().Over():
	case b.chords(p):
		cells, _ := game.ChordCells(p.cell)
		return cells
	case game.Face(p.cell).IsOpen():
	case p.kind == clicking && !b.state.FlagMode && game.Face(p.cell) != minesweeper.Flagged:
		return []minesweeper.Cell{p.cell}
	}
	return nil
}
