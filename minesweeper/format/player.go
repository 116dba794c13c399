package format

import (
	"math"
	"time"

	"minemill/minesweeper"
)

// event is something that the mouse did.
type event struct {
	at   time.Duration
	x, y int16 // pixels from the board's top left corner, with [minesweeper.CellPixels] to a cell
	kind eventKind
}

type eventKind uint8

// The kinds of event. RMV and EVF number those from movement to middleUp in this order.
const (
	noEvent eventKind = iota
	movement
	leftDown
	leftUp
	rightDown
	rightUp
	middleDown
	middleUp
	shiftLeftDown // chords at its release
	toggleMarks   // switches question marks on or off
)

// button returns the button that is pressed or released, or 0.
func (k eventKind) button() minesweeper.Buttons {
	switch k {
	case leftDown, leftUp, shiftLeftDown:
		return minesweeper.LeftButton
	case rightDown, rightUp:
		return minesweeper.RightButton
	case middleDown, middleUp:
		return minesweeper.MiddleButton
	}
	return 0
}

func (k eventKind) isRelease() bool { return k == leftUp || k == rightUp || k == middleUp }

const maxPixel = math.MaxInt16

// eventAt returns an event at a place in a file whose cells have some side.
func eventAt(at time.Duration, kind eventKind, x, y, cellSide int) event {
	return event{at, scale(x, cellSide), scale(y, cellSide), kind}
}

func scale(pixel, cellSide int) int16 {
	pixel = min(max(pixel, -maxPixel), maxPixel)
	if cellSide == minesweeper.CellPixels {
		return int16(pixel) // as in most files, where dividing would take a third of the reading
	}
	pixel *= minesweeper.CellPixels
	if pixel < 0 {
		pixel -= cellSide - 1 // to round down
	}
	return int16(min(max(pixel/cellSide, -maxPixel), maxPixel))
}

// eventIn returns an event in the middle of a cell.
func eventIn(at time.Duration, kind eventKind, c minesweeper.Cell) event {
	const side = minesweeper.CellPixels
	return eventAt(at, kind, c.Col*side+side/2, c.Row*side+side/2, side)
}

// as returns an event of another kind, at the same time and place.
func (e event) as(kind eventKind) event {
	e.kind = kind
	return e
}

func (e event) cell() minesweeper.Cell {
	if e.x < 0 || e.y < 0 {
		return minesweeper.Cell{Row: -1, Col: -1}
	}
	return minesweeper.Cell{Row: int(e.y / minesweeper.CellPixels), Col: int(e.x / minesweeper.CellPixels)}
}

// appendSample appends the events that lead from one state of the buttons to the next,
// at the time and place of e: the presses and then the releases, or else a movement.
func appendSample(events []event, was, now minesweeper.Buttons, e event) []event {
	if was == now {
		return append(events, e.as(movement))
	}
	pressed, released := now&^was, was&^now
	for _, kind := range []eventKind{leftDown, rightDown, middleDown} {
		if pressed&kind.button() != 0 {
			events = append(events, e.as(kind))
		}
	}
	for _, kind := range []eventKind{leftUp, rightUp, middleUp} {
		if released&kind.button() != 0 {
			events = append(events, e.as(kind))
		}
	}
	return events
}

// player plays the events of a file into a game.
type player struct {
	game       *minesweeper.Game
	mouse      minesweeper.Mouse
	marks      bool          // a right click on a flag makes a question mark
	superClick bool          // a left click on a number chords
	shifted    bool          // the left button went down with Shift
	lead       time.Duration // how long the game's clock ran before the first opening
	start      time.Duration // the file's time when the game's clock showed 0
}

// handle tracks an event, and plays the move that it makes.
func (p *player) handle(e event) {
	if p.game.Status() == minesweeper.Ready {
		p.start = e.at - p.lead
		// Some programs begin to record only as the first click is released.
		if e.kind == leftUp && p.mouse.Held()&minesweeper.LeftButton == 0 {
			p.handle(e.as(leftDown))
		}
	}
	switch e.kind {
	case toggleMarks:
		p.marks = !p.marks
	case movement:
		p.track(e)
	default:
		move, moved := p.click(e)
		p.track(e)
		if moved {
			p.game.Play(move)
		}
	}
}

func (p *player) track(e event) {
	x, y := float64(e.x)/minesweeper.CellPixels, float64(e.y)/minesweeper.CellPixels
	p.game.Track(minesweeper.Pointer{At: e.at - p.start, X: x, Y: y, Held: p.mouse.Held()})
}

// click hands a press or a release to the mouse, and returns the move that it makes,
// if any. It leaves the game as it is.
func (p *player) click(e event) (move minesweeper.Move, moved bool) {
	if e.kind == leftDown || e.kind == shiftLeftDown {
		p.shifted = e.kind == shiftLeftDown
	}
	if e.kind.isRelease() {
		move, moved = p.mouse.Release(p.game, e.kind.button(), e.cell())
	} else {
		move, moved = p.mouse.Press(p.game, e.kind.button(), e.cell())
	}
	switch {
	case move.Action == minesweeper.Flag && p.marks:
		move.Action = minesweeper.Mark
	case move.Action == minesweeper.Open && (p.shifted || p.superClick && p.game.IsOpen(move.Cell)):
		move.Action = minesweeper.Chord
	}
	move.At = e.at - p.start
	return move, moved
}
