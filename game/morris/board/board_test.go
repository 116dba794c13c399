package board

import (
	"testing"

	"minemill/game/input"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/morris"
)

func TestArrowsKeepToTheirRowOrColumn(t *testing.T) {
	left, right, up := input.Direction{X: -1}, input.Direction{X: 1}, input.Direction{Y: -1}
	for _, c := range []struct {
		from string
		way  input.Direction
		want string
	}{
		{"a7", right, "d7"}, {"c4", right, "e4"}, {"d3", up, "d5"}, {"g1", up, "g4"},
		{"b6", left, "a7"}, {"e5", up, "f6"}, {"a4", left, "a4"}, {"d7", up, "d7"},
	} {
		from, _ := morris.ParsePoint(c.from)
		if got := step(from, c.way).String(); got != c.want {
			t.Errorf("%v from %s leads to %s, want %s", c.way, c.from, got, c.want)
		}
	}
}

func TestMarksStandOutFromEveryBoard(t *testing.T) {
	for _, look := range []ui.Look{ui.Light, ui.Dark, ui.HighContrast} {
		for _, material := range []ui.Material{ui.Wood, ui.Stone} {
			theme := ui.NewTheme(look)
			p := paletteOf(theme, material)
			for _, ground := range []paint.Color{p.Top, p.Bottom} {
				if got := paint.Contrast(p.label, ground); got < theme.LeastContrast() {
					t.Errorf("look %d, material %d: the labels have a contrast of %.1f", look, material, got)
				}
				for name, mark := range map[string]paint.Color{"line": p.Groove, "own": p.own, "take": p.take, "hint": p.hint} {
					if got := paint.ContrastForAll(mark, ground); got < 3 {
						t.Errorf("look %d, material %d: %s has a contrast of %.1f", look, material, name, got)
					}
				}
			}
		}
	}
}

func TestEveryValueCanBeReadInHighContrast(t *testing.T) {
	for result := -1; result <= 1; result++ {
		if got := paint.Contrast(ValueColour(result), paint.White()); got < 7 {
			t.Errorf("white on the colour of %d has a contrast of %.2f", result, got)
		}
	}
}
