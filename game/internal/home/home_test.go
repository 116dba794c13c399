package home_test

import (
	"testing"

	"minemill/game/internal/apptest"
	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/route"
)

func TestHomeLooksRight(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	d.Audit("home")
	d.Click("mines")
	d.Key("f", input.Escape)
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
		if d.Key(input.PadA); c.title != "" && d.Title() != c.title+" – Minemill" {
			t.Errorf("%s leads to %q", c.button, d.Title())
		}
		d.Key(input.PadB)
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
		if d.Restart(route.Home{}); !d.Shows(want) {
			t.Errorf("no %q in:\n%s", want, d.Text())
		}
	}
}
