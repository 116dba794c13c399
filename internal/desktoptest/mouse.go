//go:build linux

package desktoptest

import (
	"image"
	"io"
	"math"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"minemill/minesweeper"
)

// Button is a mouse button, by its number in X11.
type Button byte

// The buttons.
const (
	LeftButton Button = 1 + iota
	MiddleButton
	RightButton
)

// Step is the mouse going to a place on the screen, where a button may go down or up.
type Step struct {
	At     time.Duration // since the script began
	Place  image.Point
	Button Button // or 0
	Down   bool
}

// Script is what a hand does with the mouse, in order.
type Script []Step

// The library complains of a display that asks for no password.
func init() { xgb.Logger.SetOutput(io.Discard) }

// PlayMouse plays a script through XTest at its own pace, and returns when the
// X server has taken the last step.
func (d *Desktop) PlayMouse(script Script) error {
	x, err := xgb.NewConnDisplay(d.inputDisplay)
	if err != nil {
		return err
	}
	defer x.Close()
	if err := xtest.Init(x); err != nil {
		return err
	}
	root, at, began := xproto.Setup(x).DefaultScreen(x).Root, image.Pt(-1, -1), time.Now()
	for _, step := range script {
		time.Sleep(step.At - time.Since(began))
		if step.Place != at {
			at = step.Place
			xtest.FakeInput(x, xproto.MotionNotify, 0, 0, root, int16(at.X), int16(at.Y), 0)
		}
		switch {
		case step.Button != 0 && step.Down:
			xtest.FakeInput(x, xproto.ButtonPress, byte(step.Button), 0, root, 0, 0, 0)
		case step.Button != 0:
			xtest.FakeInput(x, xproto.ButtonRelease, byte(step.Button), 0, root, 0, 0, 0)
		}
	}
	_, err = xproto.GetInputFocus(x).Reply()
	return err
}

// Click adds a click of a millisecond, some time after the last step. The mouse
// comes from the next pixel, as a hand's does and a finger does not.
func (s Script) Click(after time.Duration, place image.Point, button Button) Script {
	if len(s) > 0 {
		after += s[len(s)-1].At
	}
	return append(s, Step{At: after, Place: place.Add(image.Pt(1, 0))},
		Step{after, place, button, true}, Step{after + time.Millisecond, place, button, false})
}

// FleetingFlags presses the right button on each place, and leaves for away 3 ms later.
func FleetingFlags(places []image.Point, away image.Point) (s Script) {
	const gap, stay = 23 * time.Millisecond, 3 * time.Millisecond
	for i, place := range places {
		at := time.Duration(i) * gap
		s = append(s, Step{at, place, RightButton, true}, Step{at + stay, away, RightButton, false})
	}
	return s
}

// ClickPairs clicks the places two by two, the presses of a pair 5 ms apart.
func ClickPairs(places []image.Point, button Button) (s Script) {
	for i, place := range places {
		after := 22 * time.Millisecond
		if i%2 == 1 {
			after = 4 * time.Millisecond
		}
		s = s.Click(after, place, button)
	}
	return s
}

// Minefield is where the cells of a Minesweeper board are on the screen.
type Minefield struct {
	Corner image.Point // the top left one
	Cell   int         // pixels
}

// MinefieldOf measures a board that a screen reader sees.
func MinefieldOf(board Element) Minefield {
	first := board.Child(0).ScreenBounds()
	return Minefield{first.Min, first.Dx()}
}

// place returns the pixel at a place that is counted in cells.
func (m Minefield) place(x, y float64) image.Point {
	return m.Corner.Add(image.Pt(int(math.Ceil(x*float64(m.Cell))), int(math.Ceil(y*float64(m.Cell)))))
}

// Middles returns the middle of each cell.
func (m Minefield) Middles(cells ...minesweeper.Cell) (places []image.Point) {
	for _, c := range cells {
		places = append(places, m.place(float64(c.Col)+0.5, float64(c.Row)+0.5))
	}
	return places
}

// Follow returns the path and the buttons of a replay, at its own pace.
func (m Minefield) Follow(replay minesweeper.Replay) (s Script) {
	const lead = 100 * time.Millisecond // for the mouse to arrive
	buttons := map[minesweeper.Buttons]Button{
		minesweeper.LeftButton: LeftButton, minesweeper.MiddleButton: MiddleButton, minesweeper.RightButton: RightButton,
	}
	var held minesweeper.Buttons
	for p := range replay.Path() {
		step := Step{At: lead + p.At, Place: m.place(p.X, p.Y)}
		if len(s) == 0 {
			s = append(s, Step{Place: step.Place})
		}
		s = append(s, step)
		for changed := held ^ p.Held; changed != 0; changed &= changed - 1 {
			button := changed & -changed
			step.Button, step.Down = buttons[button], p.Held&button != 0
			s = append(s, step)
		}
		held = p.Held
	}
	for button, number := range buttons {
		if held&button != 0 {
			s = append(s, Step{At: s[len(s)-1].At, Place: s[len(s)-1].Place, Button: number})
		}
	}
	return s
}

// FastWin returns a win on a layout by a hand that never rests: it goes straight
// from one safe cell to the next, a step each millisecond, and clicks as it passes.
func FastWin(layout *minesweeper.Layout, perClick time.Duration) minesweeper.Replay {
	game, from := minesweeper.NewGameOn(layout), layout.Size().Middle()
	var now time.Duration
	track := func(to minesweeper.Cell, part float64, held minesweeper.Buttons) {
		game.Track(minesweeper.Pointer{
			At: now, Held: held,
			X: 0.5 + float64(from.Col) + part*float64(to.Col-from.Col), Y: 0.5 + float64(from.Row) + part*float64(to.Row-from.Row),
		})
	}
	open := func(c minesweeper.Cell) {
		track(c, 1, minesweeper.LeftButton)
		track(c, 1, 0)
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c, At: now})
		from = c
	}
	open(from)
	for c := range layout.Size().Cells() {
		if layout.IsMine(c) || game.Face(c).IsOpen() {
			continue
		}
		for left := now; now < left+perClick; {
			now += time.Millisecond
			track(c, float64(now-left)/float64(perClick), 0)
		}
		open(c)
	}
	return game.Replay()
}
