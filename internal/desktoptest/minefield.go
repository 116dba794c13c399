//go:build linux

package desktoptest

import (
	"image"
	"math"
	"time"

	"minemill/minesweeper"
)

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
