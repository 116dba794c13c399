package minesweeper

import (
	"time"

	"minemill/minesweeper/internal/replayfile"
)

// event is something that the mouse did, with its place in the pixels of a path.
type event struct {
	at   time.Duration
	kind replayfile.Kind
	x, y int
}

// eventAt returns an event at a place in a file whose cells have some side.
func eventAt(at time.Duration, kind replayfile.Kind, x, y, side int) event {
	scale := func(pixel int) int {
		pixel = min(max(pixel, -maxPixel), maxPixel)
		if side == cellPixels {
			return pixel // as in most files, where dividing would take a third of the reading
		}
		pixel *= cellPixels
		if pixel < 0 {
			pixel -= side - 1 // to round down
		}
		return min(max(pixel/side, -maxPixel), maxPixel)
	}
	return event{at, kind, scale(x), scale(y)}
}

// eventIn returns an event in the middle of a cell.
func eventIn(at time.Duration, kind replayfile.Kind, c Cell) event {
	return event{at, kind, c.Col*cellPixels + cellPixels/2, c.Row*cellPixels + cellPixels/2}
}

// offBoard is a cell of no board.
var offBoard = Cell{-1, -1}

func (e event) cell() Cell {
	if e.x < 0 || e.y < 0 {
		return offBoard
	}
	return Cell{e.y / cellPixels, e.x / cellPixels}
}

// mouse turns a replay's presses and releases into moves, and counts clicks, as
// the speed players' programs do.
type mouse struct {
	game       *Game
	marks      bool          // a right click on a flag makes a question mark
	superClick bool          // a left click on a number chords
	lead       time.Duration // how long the file's clock ran before the first opening
	start      time.Duration

	held    Buttons
	shifted bool // the left button went down with Shift
	chorded bool // the button still down has been part of a chord
	flagged bool // the right button set or lifted a mark as it went down
	// number is the open cell that a wasted right click is put down to: the one
	// under the press, or else the one last opened.
	number Cell
}

// handle tracks an event, and plays the move that it makes.
func (m *mouse) handle(e event) {
	// Some programs begin to record only as the first click is released.
	if e.kind == replayfile.LeftUp && !m.holds(LeftButton) && m.game.status == Ready {
		m.handle(event{e.at, replayfile.LeftDown, e.x, e.y})
	}
	if m.game.status == Ready {
		m.start = e.at - m.lead
	}
	move, moved := m.interpret(e)
	if e.kind != replayfile.ToggleMarks {
		m.game.track(sample{move.At.Milliseconds(), e.x, e.y, m.held})
	}
	if moved {
		if opened := m.game.Play(move).Opened; len(opened) > 0 {
			m.number = opened[0]
		}
	}
}

func (m *mouse) holds(buttons Buttons) bool { return m.held&buttons != 0 }

// interpret takes in an event, and returns the move that it makes, if any. It
// leaves the game as it is.
func (m *mouse) interpret(e event) (move Move, moved bool) {
	move = Move{Cell: e.cell(), At: e.at - m.start}
	switch e.kind {
	case replayfile.LeftDown, replayfile.ShiftLeftDown:
		m.held |= LeftButton
		m.shifted, m.chorded = e.kind == replayfile.ShiftLeftDown, m.chorded && m.holds(RightButton)
	case replayfile.LeftUp:
		moved = m.releaseLeft(&move)
	case replayfile.RightDown:
		moved = m.pressRight(&move)
	case replayfile.RightUp:
		moved = m.releaseRight(&move)
	case replayfile.MiddleDown:
		m.held |= MiddleButton
	case replayfile.MiddleUp:
		m.held &^= MiddleButton
		move.Action, moved = Chord, true
	case replayfile.ToggleMarks:
		m.marks = !m.marks
	}
	return move, moved && m.game.size.Contains(e.cell())
}

func (m *mouse) isNumber(c Cell) bool { return m.game.size.Contains(c) && m.game.at(c).IsOpen() }

func (m *mouse) releaseLeft(move *Move) bool {
	if !m.holds(LeftButton) {
		return false
	}
	moved := m.holds(RightButton) || !m.chorded && !m.holds(MiddleButton)
	if m.holds(RightButton) || m.shifted || m.superClick && m.isNumber(move.Cell) {
		move.Action = Chord
	}
	m.held &^= LeftButton
	m.shifted, m.chorded = false, m.holds(RightButton)
	return moved
}

func (m *mouse) pressRight(move *Move) bool {
	m.held |= RightButton
	m.chorded = m.chorded && m.holds(LeftButton)
	m.flagged = !m.holds(LeftButton|MiddleButton) && m.game.Check(Flag, move.Cell) == Accepted
	if m.isNumber(move.Cell) {
		m.number = move.Cell
	}
	move.Action = m.marking()
	return m.flagged
}

func (m *mouse) releaseRight(move *Move) bool {
	if !m.holds(RightButton) {
		return false
	}
	wasted := !m.chorded && !m.flagged
	m.held &^= RightButton
	if m.chorded = m.holds(LeftButton); m.chorded {
		move.Action = Chord
		return true
	}
	// It counts as a click whatever lies under the release, but must change nothing.
	if move.Action = m.marking(); !m.isNumber(move.Cell) {
		move.Cell = m.number
	}
	return wasted && m.isNumber(move.Cell)
}

func (m *mouse) marking() Action {
	if m.marks {
		return Mark
	}
	return Flag
}
