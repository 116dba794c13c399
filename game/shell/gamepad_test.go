package shell_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	minesprefs "minemill/game/mines/prefs"
	"minemill/game/morris/history"
	"minemill/game/settings"
	"minemill/game/storetest"
	"minemill/minesweeper"
)

// badges returns every line of text that the window draws. A sign is no text.
func badges(d *apptest.Driver) (lines []string) {
	for _, quad := range d.Shown().Quads {
		if quad.Text != nil {
			lines = append(lines, quad.Text.Line)
		}
	}
	return lines
}

func TestPromptsShowTheSignsOfThePadLastUsed(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Mines})
	for i, c := range []struct {
		family             input.Family
		prompt, more, hint string
	}{
		{input.PlayStation, "✕\u00a0opens · ◻\u00a0flags · △\u00a0chords", "L2", "R2"},
		{input.Nintendo, "A\u00a0opens · X\u00a0flags · Y\u00a0chords", "ZL", "ZR"},
		{input.Xbox, "A\u00a0opens · X\u00a0flags · Y\u00a0chords", "LT", "RT"},
	} {
		d.Pass(time.Second)
		d.PlugIn(input.PadID(i), c.family).Press(input.PadRight)
		if shown := badges(d); !d.Shows(c.prompt) || !slices.Contains(shown, c.more) || !slices.Contains(shown, c.hint) {
			t.Errorf("want %q, %s and %s in %q", c.prompt, c.more, c.hint, shown)
		}
	}
}

func TestKeysAreSpokenByName(t *testing.T) {
	for _, c := range []struct {
		family input.Family
		mac    bool
		want   string
	}{
		{input.PlayStation, false, "Gamepad: L2+Cross"},
		{input.Nintendo, false, "Gamepad: Plus"},
		{input.Xbox, false, "Gamepad: View"},
		{input.Xbox, true, "Keyboard: Command+Q"},
		{input.Xbox, true, "Command and wheel"},
	} {
		d := apptest.Start(t, apptest.Setup{Start: apptest.Mines, Mac: c.mac})
		d.PlugIn(0, c.family)
		d.ShowControls()
		d.Tick()
		if told := d.Reader.Names(); !strings.Contains(told, c.want) || d.Shows("Cmd+Q") != c.mac {
			t.Errorf("want %q in\n%s", c.want, told)
		}
	}
}

func atExpert(t *testing.T) *apptest.Driver {
	return apptest.Start(t, apptest.Setup{Start: apptest.Mines, Prepare: func(s *storetest.Window) {
		chosen := minesprefs.Default()
		chosen.MinesSize.Size = minesweeper.Expert()
		s.SetSettings(s.Settings().With(chosen))
	}})
}

func TestAHeldStickCrossesAnExpertBoardAndStaysOnIt(t *testing.T) {
	d := atExpert(t)
	for _, corner := range []struct {
		tilt geom.Point
		cell int
	}{{geom.Pt(-0.7, -0.7), 0}, {geom.Pt(0.7, 0.7), 479}, {geom.Pt(-1, 0), 450}} {
		d.Pad(0).Tilt(corner.tilt)
		for range 100 {
			d.Pass(16 * time.Millisecond)
		}
		d.Pad(0).Tilt(geom.Point{})
		d.Pass(time.Second)
		if got := d.Widget("board").Grid.Focus; d.Focused() != "board" || got != corner.cell {
			t.Errorf("1.6 s of %v lead to cell %d, with the focus on %s", corner.tilt, got, d.Focused())
		}
	}
}

// stepOnAMine opens cell after cell by gamepad, until the game is lost.
func stepOnAMine(d *apptest.Driver) {
	for !d.Has("result") {
		d.Key(input.PadA, input.PadRight)
		if grid := d.Widget("board").Grid; grid.Focus%grid.Columns == grid.Columns-1 {
			d.Key(input.LT(input.PadLeft), input.PadDown)
		}
	}
}

func TestTheDPadLeavesABoardOnlyOnceTheGameIsOver(t *testing.T) {
	d := atExpert(t)
	d.Key(input.PadA)
	d.Key(slices.Repeat([]input.Key{input.PadUp}, 20)...)
	if d.Focused() != "board" {
		t.Fatalf("the focus has left a game in play for %s", d.Focused())
	}
	stepOnAMine(d)
	d.Key(slices.Repeat([]input.Key{input.PadUp}, 20)...)
	if d.Focused() == "board" {
		t.Error("the focus cannot leave a finished game")
	}
}

func TestAMineAndAMillRumbleUnlessThatIsSwitchedOff(t *testing.T) {
	for _, on := range []bool{true, false} {
		d := atExpert(t)
		d.Change(func(s *settings.Settings) { s.Rumble, s.Sound = on, false })
		stepOnAMine(d)
		afterMine := len(d.Rumbles)
		d.Store.Save(storetest.Morris(history.Human, "a7 a1 g7 g1"))
		d.Morris.OpenBoard()
		d.Pass(time.Second)
		d.Pad(1).Press(input.PadA)
		if on && (afterMine != 1 || len(d.Rumbles) != 2 || d.Rumbles[1].Pad != 1) || !on && len(d.Rumbles) > 0 {
			t.Errorf("with the switch at %v: %+v", on, d.Rumbles)
		}
	}
}

func TestAPadThatLiesIdleDoesNothing(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Morris, Prepare: func(s *storetest.Window) {
		s.Save(storetest.Morris(history.Human, "a7 a1 g7 g1"))
	}})
	d.Resize(1920, 1080)
	scale := d.Scale()
	pad := d.PlugIn(0, input.Xbox)
	d.Key(input.Enter)
	if d.PlayingByPad() || len(d.Rumbles) > 0 || d.Scale() != scale {
		t.Errorf("in use: %v, rumbles: %v, scale: %v", d.PlayingByPad(), d.Rumbles, d.Scale())
	}
	pad.Unplug()
	if d.Shows("paused") {
		t.Error("unplugging it paused the game")
	}
}

func TestUnpluggingThePadStopsTheClock(t *testing.T) {
	d := atExpert(t)
	d.Key(input.PadA)
	d.Pass(3 * time.Second)
	d.Pad(0).Unplug()
	d.Pass(time.Hour)
	if !d.Shows("The game is paused") {
		t.Fatalf("the window has\n%s", d.Text())
	}
	d.PlugIn(4, input.PlayStation).Press(input.PadA, input.LT(input.PadB))
	if heard := d.Heard(); d.Focused() != "board" || !strings.Contains(heard, " 3 seconds") {
		t.Errorf("the focus is on %s, after %q", d.Focused(), heard)
	}
}

func TestAPadEnlargesOnlyAWindowThatMayBeFarAway(t *testing.T) {
	for _, c := range []struct {
		width, height int
		deviceScale   float64
		fullScreen    bool
		want          float64
	}{
		{1120, 740, 1, false, 1}, {2240, 1480, 2, false, 2},
		{1280, 800, 1, true, 1.25}, {1920, 1080, 1, false, 2}, {1920, 1080, 1.75, true, 2}, {3840, 2160, 3, true, 4},
	} {
		d := apptest.Start(t, apptest.Setup{})
		d.Window.DeviceScale = c.deviceScale
		d.Change(func(s *settings.Settings) { s.FullScreen = c.fullScreen })
		d.Key(input.PadRight)
		d.Window.Size.X, d.Window.Size.Y = c.width, c.height
		d.Update(d.Window) // and no frame, which is slow at such sizes
		if d.Scale() != c.want {
			t.Errorf("%+v: the scale is %v", c, d.Scale())
		}
	}
}
