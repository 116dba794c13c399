package board

import (
	"testing"

	"minemill/game/internal/ui"
	"minemill/game/internal/ui/paint"
)

func TestNumbersAndOddsCanBeReadInEveryLook(t *testing.T) {
	for _, look := range []ui.Look{ui.Light, ui.Dark, ui.HighContrast} {
		d, least := painter{palette: paletteOf(look)}, ui.NewTheme(look).LeastContrast()
		for i, ink := range d.numbers {
			if got := paint.Contrast(ink, d.open); got < least {
				t.Errorf("look %d: %d has a contrast of %.2f", look, i+1, got)
			}
		}
		for chance := range 21 {
			cover := d.heat(float64(chance) / 20)
			if got := min(paint.Contrast(d.ink, cover), paint.Contrast(d.ink, lit(cover))); got < least {
				t.Errorf("look %d: odds of %d%% have a contrast of %.2f", look, 5*chance, got)
			}
		}
	}
}
