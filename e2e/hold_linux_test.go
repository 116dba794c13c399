package e2e

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"minemill/i18n"
	"minemill/internal/desktoptest"
	"minemill/minesweeper"
)

// isHeld throws the pointer at the screen's corner, and reports whether it stayed on the board.
func (w window) isHeld(board image.Rectangle) bool {
	w.t.Helper()
	var at image.Point
	_, err := fmt.Sscanf(w.xdotool("mousemove_relative", "--", "-2000", "-2000", "getmouselocation"), "x:%d y:%d", &at.X, &at.Y)
	w.must(err)
	return at.In(board)
}

func (w window) awaitPointer(board image.Rectangle, held bool) {
	w.t.Helper()
	w.await(fmt.Sprint("the pointer to be held: ", held), func() bool { return w.isHeld(board) == held })
}

func TestThePointerIsHeldInsideTheBoardAndLetGo(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.English)
	c.addScreen()
	c.configure(`hold_pointer = true`, `reduced_motion = true`, `hold_to_flag = "off"`, `window_width = 560`, `window_height = 640`)
	w := c.startWindow("--game", "mines")
	// A pointer that jumps and clicks at once is taken for a finger, which is never held.
	with := func(button desktoptest.Button) func(desktoptest.Element) {
		return func(e desktoptest.Element) {
			w.playMouse(desktoptest.Script{}.Click(0, centre(e.ScreenBounds()), button))
		}
	}
	s := w.sweep(pointing{w.program, with(desktoptest.LeftButton), with(desktoptest.RightButton), with(desktoptest.MiddleButton)})
	const slack = 2 // a screen reader is told of rounded places
	cells := w.widget("board")
	board := cells.Child(0).ScreenBounds().Union(cells.Child(s.size.Area() - 1).ScreenBounds()).Inset(-slack)
	click := func() {
		t.Helper()
		s.play(minesweeper.Flag, s.mines[0])
		w.awaitPointer(board, true)
	}

	t.Log("The first opening takes hold, and the held pointer still clicks.")
	s.play(minesweeper.Open, s.size.Middle())
	w.awaitPointer(board, true)
	click()

	t.Log("Escape lets go, and stays on the screen.")
	w.key("Escape")
	w.awaitPointer(board, false)
	click()

	t.Log("So does the menu.")
	w.moveFocus(func() { w.key("m") })
	w.awaitPointer(board, false)
	w.moveFocus(func() { w.key("Escape") })
	click()

	t.Log("So does a loss of the focus.")
	own := strings.TrimSpace(w.xdotool("getactivewindow"))
	w.xdotool("windowminimize", "--sync", own)
	w.awaitPointer(board, false)
	w.xdotool("windowactivate", "--sync", own)
	w.await("the board", func() bool { return w.widget("board").Name() == w.text.Get("board.name") })
	// A click can miss a window that is still coming back.
	w.await("a click to take hold again", func() bool {
		if w.isHeld(board) {
			return true
		}
		s.hands.flag(s.size.Index(s.mines[0]))
		return false
	})

	t.Log("So does the end of the game.")
	s.play(minesweeper.Open, s.mines[1])
	w.awaitPointer(board, false)

	t.Log("So does a program that dies.")
	w.hear(w.text.Get("common.newGame"), func() { w.key("F2") })
	w.sweep(s.hands).play(minesweeper.Open, s.size.Middle())
	w.awaitPointer(board, true)
	w.process.Kill()
	w.awaitPointer(board, false)
}
