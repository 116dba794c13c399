package shell_test

import (
	"path/filepath"
	"testing"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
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
		{"mines", "Minesweeper"}, {"morris", "Nine Men's Morris"}, {"records", "Records"}, {"settings", "Settings"}, {"quit", ""},
	} {
		for i := 0; d.Focused() != c.button && i < 20; i++ {
			d.Key(input.PadRB)
		}
		d.Key(input.PadA)
		if c.title != "" && d.Title() != c.title+" – Minemill" {
			t.Errorf("%s leads to %q", c.button, d.Title())
		}
		for !d.Done() && !d.Has("quit") {
			d.Key(input.PadB)
		}
	}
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

func TestTheLanguageButtonGoesRound(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	for _, want := range []string{"Minestryger", "Minesveiper", "Minesweeper"} {
		d.Click("language")
		d.Restart(apptest.Home)
		if !d.Shows(want) {
			t.Errorf("no %q in:\n%s", want, d.Text())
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
