package screen

import (
	"time"

	"minemill/game/geom"
	"minemill/game/mines/coach"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// hasPace reports whether the game went on for long enough to draw its pace.
func (r *report) hasPace() bool {
	const leastPoints = 4
	return len(r.pace) >= leastPoints && r.pace.End().At > 0
}

// paceGraph returns a graph of the 3BV solved over time, with the best game as a
// dashed line and the longest hesitations as dots. now, if not nil, is a time to mark.
func paceGraph(e *Env, r *report, now *time.Duration) *ui.Widget {
	caption, lead, tone := e.T("coach.pace"), "", ui.Neutral
	if r.best != nil {
		ahead := r.pace.Lead(r.best).Round(time.Second / 10)
		caption, lead = e.T("coach.paceAgainstBest"), e.T("coach.behind", i18n.Args{"time": tenths(e, ahead.Abs())})
		if ahead > 0 {
			lead, tone = e.T("coach.ahead", i18n.Args{"time": tenths(e, ahead)}), ui.Good
		} else if ahead == 0 {
			lead = e.T("coach.level")
		}
	}
	words := ui.Flow(ui.Gap,
		ui.Text(caption, ui.Style{Size: 13, Ink: ui.SoftInk}).Grow(),
		ui.If(lead != "", ui.Text(lead, ui.Style{Size: 13, Bold: true, Ink: tone.Ink()})))
	graph := ui.Custom(geom.Size{H: 76}, func(p *ui.Painter, w *ui.Widget) {
		r.paintPace(p, geom.R(w.Rect.X+4, w.Rect.Y+7, w.Rect.W-8, w.Rect.H-9), now)
	})
	small := ui.Style{Size: 12, Ink: ui.SoftInk}
	axis := ui.Row(0, ui.Text(e.WithUnit("0"), small), ui.Spacer(), ui.Text(tenths(e, r.paceLength()), small))
	return ui.Column(2, words.Decoration(), graph, axis.Decoration()).As(access.RoleImage, ui.Join(caption, lead)).Readable("pace")
}

// paceLength returns the time that the graph spans: until the best game too has
// solved as much as this one.
func (r *report) paceLength() time.Duration {
	if r.best == nil {
		return r.pace.End().At
	}
	return r.pace.End().At + max(0, r.pace.Lead(r.best))
}

func (r *report) paintPace(p *ui.Painter, area geom.Rect, now *time.Duration) {
	const stepWidth, markedHesitations = 5, 2
	length, top := r.paceLength(), r.pace.End().Solved
	if r.best != nil {
		top = max(top, r.best.SolvedAt(length))
	}
	place := func(t time.Duration, solved float64) geom.Point {
		return geom.Pt(area.X+area.W*float64(t)/float64(length), area.Bottom()-area.H*solved/top)
	}
	line := func(pace coach.Pace, stride int, width float64, color paint.Color) {
		until := min(pace.End().At, length)
		steps := max(1, int(area.W*float64(until)/float64(length)/stepWidth))
		at := func(step int) geom.Point {
			t := until * time.Duration(step) / time.Duration(steps)
			return place(t, pace.SolvedAt(t))
		}
		for step := 0; step < steps; step += stride {
			p.Line(at(step), at(step+1), width, color)
		}
	}
	p.Fill(geom.R(area.X, area.Bottom(), area.W, 1), p.Theme.Line)
	if now != nil {
		p.Fill(geom.R(place(*now, 0).X, area.Y, 1, area.H), p.Theme.Soft)
	}
	if r.best != nil {
		line(r.best, 2, 1.5, p.Theme.Soft)
	}
	line(r.pace, 1, 3, p.Theme.Good)
	for _, h := range r.longest(markedHesitations) {
		middle := h.From + h.Wait/2
		at := place(middle, r.pace.SolvedAt(middle))
		p.Circle(at, 7, p.Theme.Card)
		p.Circle(at, 5, p.Theme.Accent)
	}
}
