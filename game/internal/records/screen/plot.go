package screen

import (
	"slices"
	"time"

	"minemill/game/internal/geom"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/ui"
	"minemill/game/internal/ui/paint"
	"minemill/i18n"
)

// plot returns a line through the latest winning times, oldest at the left, with
// the fastest ringed. It is nil with no times.
func (s *Scene) plot(id string, times []int64) *ui.Widget {
	if len(times) == 0 {
		return nil
	}
	e := s.env
	seconds := func(ms int64) string { return e.WithUnit(e.Seconds(time.Duration(ms) * time.Millisecond)) }
	fastest, slowest := slices.Min(times), slices.Max(times)
	label := e.N("records.plot", len(times), i18n.Args{"fastest": seconds(fastest), "slowest": seconds(slowest), "latest": seconds(times[len(times)-1])})
	return ui.Custom(geom.Size{H: 84}, func(p *ui.Painter, w *ui.Widget) {
		font := paint.Font{Size: 12}
		margin := font.Width(seconds(slowest)) + 12
		area := geom.R(w.Rect.X+margin, w.Rect.Y+9, w.Rect.W-margin-8, w.Rect.H-18)
		at := func(i int) geom.Point {
			x, y := 0.5, 0.5
			if len(times) > 1 {
				x = float64(i) / float64(len(times)-1)
			}
			if slowest > fastest {
				y = float64(slowest-times[i]) / float64(slowest-fastest)
			}
			return geom.Pt(area.X+x*area.W, area.Y+y*area.H)
		}
		for _, ms := range slices.Compact([]int64{slowest, fastest}) {
			y := at(slices.Index(times, ms)).Y
			p.Fill(geom.R(area.X, y, area.W, 1), p.Theme.Line)
			p.Text(seconds(ms), geom.Pt(area.X-12, y), font, paint.Right, p.Theme.Soft)
		}
		for i := range times {
			p.Line(at(max(0, i-1)), at(i), 2, p.Theme.Accent)
			if area.W/float64(len(times)) > 8 {
				p.Circle(at(i), 3, p.Theme.Accent)
			}
		}
		p.Ring(at(slices.Index(times, fastest)), 7, 2, p.Theme.Good)
	}).As(access.RoleImage, label).Readable(id)
}
