package board

import (
	"testing"

	"minemill/game/mines/prefs"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

func TestNumbersAndOddsCanBeReadInEveryLook(t *testing.T) {
	for name, c := range map[string]struct {
		look ui.Look
		skin prefs.Skin
	}{
		"day": {ui.Light, prefs.ModernSkin}, "night": {ui.Dark, prefs.ModernSkin},
		"light blue": {ui.Light, prefs.BlueSkin}, "dark blue": {ui.Dark, prefs.BlueSkin},
		"high contrast": {ui.HighContrast, prefs.ModernSkin}, "classic": {ui.Dark, prefs.ClassicSkin},
	} {
		d, least := painter{palette: paletteOf(ui.NewTheme(c.look), c.skin)}, ui.NewTheme(c.look).LeastContrast()
		for i, ink := range d.numbers {
			if got := paint.Contrast(ink, d.open); got < least {
				t.Errorf("%s: %d has a contrast of %.2f", name, i+1, got)
			}
		}
		if d.sketchedCover() == d.open {
			t.Errorf("%s: a sketch cannot tell covered from open", name)
		}
		for chance := range 21 {
			cover := d.heat(float64(chance) / 20)
			if got := min(paint.Contrast(d.ink, cover), paint.Contrast(d.ink, d.lit(cover))); got < least {
				t.Errorf("%s: odds of %d%% have a contrast of %.2f", name, 5*chance, got)
			}
		}
	}
}
