package shell_test

import (
	"path/filepath"
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/settings"
)

func TestHomeLooksRight(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	d.Audit("home")
	d.Click("mines")
	d.Key(input.Enter, input.Escape)
	d.InView("mines", "daily", "morris", "records", "settings")
	d.Audit("home-unfinished")
}

func TestAGamepadReachesEveryScreenAndQuits(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	for _, c := range []struct{ button, title string }{
		{"mines", "Minesweeper"}, {"morris", "Nine Men's Morris"}, {"records", "Records"}, {"settings", "Settings"},
	} {
		for i := 0; d.Focused() != c.button && i < 20; i++ {
			d.Key(input.PadRB)
		}
		d.Key(input.PadA)
		if d.Title() != c.title+" – Minemill" {
			t.Errorf("%s leads to %q", c.button, d.Title())
		}
		d.Key(input.PadB, input.PadB)
	}
	d.Key(input.RT(input.PadStart), input.PadDown, input.PadDown, input.PadA)
	if !d.Done() {
		t.Error("Quit did not quit")
	}
}

func TestAClickOnACardsPicturePlaysItsGame(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	d.ClickAt(d.Widget("morris").Rect.Center().Sub(geom.Pt(0, 250)), input.Left)
	if d.Title() != "Nine Men's Morris – Minemill" {
		t.Errorf("got %q", d.Title())
	}
}

func TestTheLanguageButtonListsTheLanguages(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	d.Click("language")
	d.Choose("Norsk")
	d.Restart(apptest.Home)
	if !d.Shows("Minesveiper") {
		t.Errorf("it is not Norwegian:\n%s", d.Text())
	}
}

func TestANewPlayerOpensACellInTwoClicks(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	d.Click("mines")
	d.ClickAt(d.Cells("board")(40).Rect.Center(), input.Left)
	d.Until("an open cell", func() bool { return !strings.HasSuffix(d.Cells("board")(40).Label, "covered") })
}

func TestANewPlayerPlacesAPieceInTwoClicks(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	d.Click("morris")
	d.ClickAt(d.Cells("board")(0).Rect.Center(), input.Left)
	if point := d.Cells("board")(0).Label; !strings.Contains(strings.ToLower(point), "white") {
		t.Errorf("the point is %q", point)
	}
}

func TestTheInterfaceGrowsWithALargeWindow(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	for _, c := range []struct {
		width, height, percent int
		device, want           float64
	}{
		{360, 560, 100, 1, 1}, {1120, 740, 100, 1, 1}, {3000, 740, 100, 1, 1}, {1920, 1080, 100, 1, 1.375},
		{1920, 1080, 200, 1, 2.75}, {3840, 2160, 100, 1, 2.75}, {3840, 2160, 100, 2, 2.75},
	} {
		d.Window.DeviceScale = c.device
		d.Resize(c.width, c.height)
		d.Change(func(s *settings.Settings) { s.InterfaceSize = c.percent })
		if d.Scale() != c.want {
			t.Errorf("%+v: the scale is %v", c, d.Scale())
		}
	}
}

func TestHomeSavesTheRecords(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	d.Key(input.Ctrl("s"), input.Enter)
	d.Until("the file", func() bool {
		paths, _ := filepath.Glob(filepath.Join(d.Documents(), "minemill-*.json"))
		return len(paths) == 1
	})
}
