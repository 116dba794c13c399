package screen_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/settings"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// focusOn takes the focus to a cell of the small field with the arrows.
func (d table) focusOn(c minesweeper.Cell) {
	d.Key(input.Home, input.PageUp, input.PageUp)
	for range c.Row {
		d.Key(input.ArrowDown)
	}
	for range c.Col {
		d.Key(input.ArrowRight)
	}
}

func (d table) expectFocus(want minesweeper.Cell) {
	d.t.Helper()
	grid := d.Widget("board").Grid
	if got := cell(grid.Focus/grid.Columns, grid.Focus%grid.Columns); got != want {
		d.t.Errorf("the focus is on %v, want %v", got, want)
	}
}

func (d table) useKeys(keys prefs.Keys) {
	d.Change(settings.InSection(func(s *prefs.Settings) { s.MinesKeys = keys }))
}

func TestKeysThatGoALongWay(t *testing.T) {
	d := sitAt(t, field)
	d.useKeys(prefs.HJKL())
	for _, step := range []struct {
		key  input.Key
		want minesweeper.Cell
	}{
		{input.Ctrl(input.ArrowRight), cell(0, 3)}, {input.Ctrl(input.ArrowRight), cell(0, 4)}, {input.Ctrl(input.ArrowLeft), cell(0, 2)},
		{input.Shift("j"), cell(3, 2)}, {"k", cell(2, 2)}, {"h", cell(2, 1)},
		{"n", cell(2, 2)}, {input.Shift("n"), cell(2, 1)}, {input.LT(input.PadLB), cell(2, 0)}, {input.Shift("n"), cell(1, 2)},
	} {
		d.Key(step.key)
		d.expectFocus(step.want)
	}
}

func TestFlagModeHoldsForEveryKeyThatOpens(t *testing.T) {
	d, target := sitAt(t, field), cell(1, 3)
	d.focusOn(target)
	d.Key("g")
	d.expectText("Enter\u00a0flags")
	for _, key := range []input.Key{input.Enter, input.Space, input.PadA, input.Shift("f")} {
		d.Key(key)
		d.expect(target, "flagged")
		d.Key(key)
		d.expect(target, "covered")
	}
	d.Key(input.Shift(input.Enter))
	d.expect(target, "2")
	d.Key(input.ArrowRight, input.LT(input.PadRB))
	d.expect(cell(1, 4), "2")
}

func (d table) openOptions() {
	d.Key("m")
	item := ""
	d.Widgets().Root().Walk(func(w *ui.Widget) {
		for _, language := range i18n.Languages() {
			if w.Focusable && w.Label == i18n.Load(language).Get("minesOptions.open") {
				item = w.ID
			}
		}
	})
	d.Click(item)
}

func TestKeysAreReboundInTheirDialog(t *testing.T) {
	d := sitAt(t, field)
	d.openOptions()
	d.Click("keys")
	d.Click("keySet/1")
	d.Click("key/flag")
	d.Key("m")
	d.expectText("M cannot be used here")
	d.Heard()
	d.Key(input.Space)
	if heard := d.Heard(); !strings.Contains(heard, "Open a cell: none. Set or remove a flag: Space.") {
		t.Errorf("heard %q", heard)
	}
	d.Click("key/open")
	d.Key("ø")
	d.Golden("keys")

	d.Restart(apptest.Mines)
	d.Key("d", "d", "d", input.Space, "s", "f")
	d.expectText("Space\u00a0flags")
	d.expect(cell(0, 3), "flagged")
	d.expect(cell(1, 3), "covered")
	d.Key("ø")
	d.expect(cell(1, 3), "2")
}

func TestTheOptionsAndTheKeysFit(t *testing.T) {
	d := sitAt(t, field)
	d.Change(settings.InSection(func(s *prefs.Settings) { s.CellSize = 32 }))
	d.AuditDialog("mines-options", d.openOptions)
	d.AuditDialog("mines-keys", func() {
		if !d.Has("keys") {
			d.openOptions()
		}
		d.Click("keys")
		d.Click("keySet/1")
	})
}

func TestALeftClickNeedNotChord(t *testing.T) {
	number, beside := cell(0, 2), cell(1, 3)
	for name, c := range map[string]struct {
		act  func(table)
		want string
	}{
		"left":   {func(d table) { d.click(number) }, "covered"},
		"middle": {func(d table) { d.ClickAt(d.at(number), input.Middle) }, "2"},
		"finger": {func(d table) { d.TapAt(d.at(number)) }, "2"},
	} {
		t.Run(name, func(t *testing.T) {
			d := sitAt(t, field)
			d.Change(settings.InSection(func(s *prefs.Settings) { s.LeftChord = false }))
			d.flag(cell(0, 3))
			c.act(d)
			d.expect(beside, c.want)
		})
	}
}

// cellPixels returns the size of a cell in screen pixels.
func (d table) cellPixels() int { return int(d.Cells("board")(0).Rect.W*d.Scale() + 0.5) }

func TestAFixedCellSizeHoldsOnEveryBoardAndScreen(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	d.openOptions()
	d.Click("fixedCells")
	d.Key(input.Tab, input.ArrowLeft, input.ArrowLeft)
	d.Golden("options")
	d.Key(input.Escape)
	for _, scale := range []float64{1, 1.5, 2} {
		for _, size := range []input.Key{"1", "2", "3"} {
			d.Window.DeviceScale, d.Window.Size = scale, image.Pt(int(900*scale), int(700*scale))
			d.Key(size)
			if got := d.cellPixels(); got != 20 {
				t.Errorf("size %s at scale %v has cells of %d pixels", size, scale, got)
			}
		}
	}
}

func TestZoomGoesBelowTheFitAndIsRemembered(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	fit := d.cellPixels()
	d.Key("-", "-")
	d.Restart(apptest.Mines)
	if got, want := d.cellPixels(), int(float64(fit)*0.64); got != want {
		t.Errorf("cells of %d pixels became %d, want %d", fit, got, want)
	}
	d.Key(slices.Repeat([]input.Key{"-"}, 20)...)
	if got := d.cellPixels(); got != prefs.MinCellSize {
		t.Errorf("the least cell has %d pixels", got)
	}
	for d.cellPixels() < fit {
		d.Key("+")
	}
	if d.cellPixels() != fit {
		t.Errorf("zooming in went past %d pixels to %d", fit, d.cellPixels())
	}
	d.Key("+", "0")
	if d.cellPixels() != fit {
		t.Errorf("0 gave cells of %d pixels", d.cellPixels())
	}
}
