package device

import (
	"testing"
	"time"

	"minemill/game/internal/geom"
)

func TestEventsThatWaitedForTheWindowManagerKeepTheirPlace(t *testing.T) {
	start, latest := time.Unix(1000, 0), geom.Pt(900, 900)
	for name, c := range map[string]struct {
		unit  float64 // of the axes, to a pixel
		after time.Duration
		want  geom.Point
	}{
		"a mouse":                        {1, time.Millisecond, geom.Pt(30, 20)},
		"a tablet, with axes of its own": {50, time.Millisecond, latest},
		"a mouse, long after the press":  {1, 2 * longestGrab, latest},
	} {
		var g grabCorrector
		g.move(geom.Pt(10, 20), new(10*c.unit), new(20*c.unit), start)
		g.button(geom.Pt(10, 20), true, start)
		when := start.Add(c.after)
		if moved, released := g.move(latest, new(30*c.unit), nil, when), g.button(latest, false, when); moved != c.want || released != c.want {
			t.Errorf("%s moved to %v and let go at %v, want %v", name, moved, released, c.want)
		}
	}
}
