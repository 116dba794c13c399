package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/i18n"
	"minemill/internal/desktoptest"
	"minemill/minesweeper"
)

// inOneFrame does something while the program stands still, as in the slowest of frames.
func (w window) inOneFrame(do func()) {
	w.process.Freeze()
	defer w.process.Thaw()
	do()
}

func (w window) playMouse(script desktoptest.Script) { w.must(w.desktop.PlayMouse(script)) }

// awaitFlags waits for the unfinished game to have so many flags.
func (w window) awaitFlags(count int) {
	w.t.Helper()
	awaitStored(w.program, func(s stored) []int { return []int{strings.Count(s.Mines.Current, "F")} }, count)
}

func TestNoClickIsMovedOrLostInASlowFrame(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.English)
	c.addScreen()
	w := c.startWindow("--game", "mines")
	s := w.sweep(w.mouse())
	field := desktoptest.MinefieldOf(w.widget("board"))

	t.Log("Flags are set in passing, while the window manager holds the pointer too.")
	w.inOneFrame(func() {
		c.desktop.WindowManager.Freeze()
		defer c.desktop.WindowManager.Thaw()
		w.playMouse(desktoptest.FleetingFlags(field.Middles(s.mines...), field.Middles(s.size.Middle())[0]))
	})
	w.awaitFlags(len(s.mines))

	t.Log("The window manager lets go while the second of two clicks is down.")
	pair := desktoptest.ClickPairs(field.Middles(s.mines[:2]...), desktoptest.RightButton)
	c.desktop.WindowManager.Freeze()
	w.playMouse(pair[:len(pair)-1])
	c.desktop.WindowManager.Thaw()
	w.await("the first click", func() bool { return strings.Count(w.export().Mines.Current, "F") < len(s.mines) })
	w.playMouse(pair[len(pair)-1:])
	w.awaitFlags(len(s.mines) - 2)
	w.playMouse(pair)
	w.awaitFlags(len(s.mines))

	t.Log("The mouse leaves the window, and comes back.")
	w.playMouse(desktoptest.Script{{Place: image.Pt(1, 1)}, {Place: field.Corner}})

	t.Log("Two clicks on one place are two: each flag but the last goes off and on again.")
	var twice []image.Point
	for _, place := range field.Middles(s.mines...) {
		twice = append(twice, place, place)
	}
	w.inOneFrame(func() { w.playMouse(desktoptest.ClickPairs(twice[:len(twice)-1], desktoptest.RightButton)) })
	w.awaitFlags(len(s.mines) - 1)

	t.Log("A game is won at 12 ms a click, and takes as long as the hand took.")
	win := desktoptest.FastWin(s.model.Layout(), 12*time.Millisecond)
	script := field.Follow(win)
	firstRelease := slices.IndexFunc(script, func(s desktoptest.Step) bool { return s.Button != 0 && !s.Down })
	var took time.Duration
	w.inOneFrame(func() {
		began := time.Now()
		w.playMouse(script[:firstRelease+1])
		w.playMouse(script[firstRelease+1:])
		took = time.Since(began)
	})
	awaitStored(w.program, minesRecords, minesRecord{"9x9x10", 1, 1})
	if got := w.wonIn(); got < win.Duration() || got > took {
		t.Errorf("the clock says %v, and the hand took from %v to %v", got, win.Duration(), took)
	}
}

// wonIn returns the time of the win that has been announced.
func (w window) wonIn() (took time.Duration) {
	before, _, _ := strings.Cut(w.text.Get("mines.wonAloud", i18n.Args{"seconds": "|"}), "|")
	w.await("the time of the win", func() bool {
		_, after, found := strings.Cut(strings.Join(w.news(), " "), before)
		if found {
			var err error
			took, err = time.ParseDuration(strings.Fields(after)[0] + "s")
			w.must(err)
		}
		return found
	})
	return took
}

func TestKeysKeepTheirOrderOnAnyLayout(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.English)
	c.addScreen()
	w := c.startWindow("--game", "mines")
	flagged := func(cells ...int) {
		t.Helper()
		awaitStored(w.program, func(s stored) (found []int) {
			_, rows, _ := strings.Cut(s.Mines.Current, "\n")
			for i, letter := range strings.ReplaceAll(rows, "\n", "") {
				if letter == 'F' {
					found = append(found, i)
				}
			}
			return found
		}, cells...)
	}
	middle := minesweeper.Beginner().Index(minesweeper.Beginner().Middle())
	w.inOneFrame(func() { w.xdotool("key", "--delay", "10", "f", "Right", "Right", "f", "Up", "f") })
	flagged(middle-7, middle, middle+2)

	t.Log("On a Russian keyboard, the key in F's place flags and Ctrl+Q quits.")
	const keyF, keyQ = "41", "24"
	_, err := w.desktop.Output("setxkbmap", "ru")
	w.must(err)
	w.key(keyF)
	flagged(middle, middle+2)
	w.key("ctrl+" + keyQ)
	w.awaitExit()
}

func TestFingerThatArrivesAsTheMouseFlags(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.English)
	c.addScreen()
	c.configure(`reduced_motion = true`, `window_width = 560`, `window_height = 640`)
	w := c.startWindow("--game", "mines")
	places := desktoptest.MinefieldOf(w.widget("board")).Middles(minesweeper.Cell{}, minesweeper.Cell{Row: 8, Col: 8})
	hold := func(at image.Point) {
		w.playMouse(desktoptest.Script{{At: 100 * time.Millisecond, Place: at, Button: desktoptest.LeftButton, Down: true}})
		w.playMouse(desktoptest.Script{{At: 600 * time.Millisecond, Place: at, Button: desktoptest.LeftButton}})
	}
	w.inOneFrame(func() { hold(places[0]) })
	w.awaitFlags(1)

	t.Log("A mouse that is held as long opens, however slow the frame.")
	w.inOneFrame(func() {
		w.playMouse(desktoptest.Script{{Place: places[1].Sub(image.Pt(2, 0))}})
		hold(places[1])
	})
	w.await("the cell to open", func() bool {
		name := w.widget("board").Child(80).Name()
		return !strings.HasSuffix(name, w.text.Get("board.covered")) && !strings.HasSuffix(name, w.text.Get("board.flagged"))
	})
}
