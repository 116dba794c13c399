package paint

import (
	"image"
	"slices"
	"strings"
	"testing"

	"minemill/game/geom"
)

func TestFaultsOfAFrameAreFound(t *testing.T) {
	at, font, black := geom.Pt(10, 20), Font{Size: 16}, Hex(0)
	for name, c := range map[string]struct {
		over func(*Canvas)
		want string
	}{
		"a caret":          {func(c *Canvas) { c.Fill(geom.R(20, 9, 2, 22), black) }, ""},
		"the next line":    {func(c *Canvas) { c.Text("Åse", geom.Pt(10, 20+font.LineHeight()), font, Left, black) }, ""},
		"a card":           {func(c *Canvas) { c.Round(geom.R(30, 0, 60, 40), 8, White()) }, "painted over"},
		"another text":     {func(c *Canvas) { c.Text("Esc", geom.Pt(40, 20), font, Left, black) }, "painted over"},
		"a missing letter": {func(c *Canvas) { c.Text("✔", geom.Pt(10, 60), font, Left, black) }, "lack"},
		"pale ink":         {func(c *Canvas) { c.Text("Hint", geom.Pt(10, 60), font, Left, Hex(0x999999)) }, "contrast of 2.85"},
	} {
		var canvas Canvas
		canvas.Begin(image.Pt(100, 100), 1)
		canvas.Fill(geom.R(0, 0, 100, 100), White())
		canvas.Text("Play again", at, font, Left, black)
		c.over(&canvas)
		frame := canvas.End()
		got := strings.Join(slices.Concat(frame.Faults(image.Rectangle{}), frame.Faint(4.5)), "\n")
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
