package e2e

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/i18n"
	"minemill/internal/desktoptest"
	"minemill/minesweeper"
)

func TestGamepadComesAndGoes(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.English)
	c.flags = []string{"--lang", "en"} // The note on a fixed seed takes the place of the prompt.
	g := c.startGuest("--game", "mines")
	prompts := func(id string) {
		t.Helper()
		opens, _, _ := strings.Cut(g.text.Get(id, i18n.Args{"padA": "A"}), " · ")
		g.await("the prompt "+id, func() bool {
			_, found := g.app.Find(func(e desktoptest.Element) bool { return strings.Contains(e.Name(), opens) })
			return found
		})
	}
	s := g.sweep(keyboard(g))
	s.play(minesweeper.Flag, s.size.Middle())
	prompts("board.promptKeys")

	t.Log("A pad is plugged in, in mid-game.")
	s.hands = gamepad(g)
	s.play(minesweeper.Flag, s.size.Cell(3))
	prompts("board.promptPad")

	t.Log("It is pulled out with a button down, and the keyboard takes over.")
	g.moveFocus(func() { g.during(func() { g.plug(pad(padDown)) }, func() { g.plug() }) })
	s.hands = keyboard(g)
	s.play(minesweeper.Flag, s.size.Cell(3))
	prompts("board.promptKeys")

	t.Log("Another is plugged in, whose stick rests off centre and then is held.")
	s.hands.(stepping).goTo(0)
	other := pad()
	other.ID = 2
	other.StandardAxes[ebiten.StandardGamepadAxisLeftStickVertical] = 0.2
	g.plug(other)
	g.tick()
	other.StandardAxes[ebiten.StandardGamepadAxisLeftStickHorizontal] = 1
	g.plug(other)
	g.await("the end of the first row", func() bool { return g.focus().Index() == s.size.Width-1 })
}

func TestUnpluggingTheGamepadPausesTheGame(t *testing.T) {
	t.Parallel()
	g := newComputer(t, i18n.English).startGuest("--game", "mines")
	s := g.sweep(gamepad(g))
	s.begin()
	g.plug()
	g.widget("resume")
	gamepad(g).press("resume")
	s.finish()
	awaitStored(g.program, minesRecords, minesRecord{"9x9x10", 1, 1})
}

func TestTheScreenStaysAwakeOnlyForAGamepadInUse(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.English)
	saver, err := c.desktop.StartScreenSaver()
	c.must(err)
	g := c.startGuest("--game", "mines")
	gamepad(g).flag(3)
	g.await("the screen to be kept awake", func() bool { return saver.Inhibitor() == "Minemill: "+g.text.Get("system.awake") })
	keyboard(g).flag(4)
	g.await("the screen to be let sleep", func() bool { return saver.Inhibitor() == "" })
}

func TestReaderAloneCanPlay(t *testing.T) {
	t.Parallel()
	g := newComputer(t, i18n.English).startGuest()
	activate := func(e desktoptest.Element) { e.Activate() }
	h := pointing{program: g.program, primary: activate}
	h.press("mines")
	s := g.sweep(h)
	s.begin()
	s.finish()
	awaitStored(g.program, minesRecords, minesRecord{"9x9x10", 1, 1})
}

func TestExpertStandsUprightInATallWindow(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.English)
	c.configure(`mines_size = "30x16x99"`)
	g := c.startGuest("--game", "mines")
	s := g.sweepOn(mouse(g), minesweeper.Expert())
	s.begin()
	g.resize(600, 1000)
	g.await("30 rows", func() bool { return desktoptest.Property[int32](g.widget("board"), "Table.NRows") == 30 })
	g.resize(1120, 740)
	g.await("16 rows", func() bool { return desktoptest.Property[int32](g.widget("board"), "Table.NRows") == 16 })
	s.checkBoard()
}

func TestCellIsDrawnWhereTheReaderSaysItIs(t *testing.T) {
	c := newComputer(t, i18n.English) // Not in parallel: the host draws one frame at a time.
	c.configure(`reduced_motion = true`)
	g := c.startGuest("--game", "mines")
	s, board := g.sweep(mouse(g)), g.widget("board")
	pixels := func(picture *image.RGBA, cell int) []byte {
		r := board.Child(cell).Bounds()
		from := picture.PixOffset(r.Min.X, centre(r).Y)
		return picture.Pix[from : from+4*r.Dx()]
	}
	before := g.picture()
	s.play(minesweeper.Flag, s.size.Cell(10))
	after := g.picture()
	if bytes.Equal(pixels(before, 10), pixels(after, 10)) || !bytes.Equal(pixels(before, 12), pixels(after, 12)) {
		t.Error("the flag is not on cell 10 alone")
	}
}
