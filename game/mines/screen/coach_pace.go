package screen

import (
	"time"

	"minemill/game/geom"
	"minemill/game/mines/coach"
	"minemill/game/platform/access"
	"minemill/game/ui"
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
		caption = e.T("coach.paceAgainstBest")
		lead = e.T("coach.behind", i18n.Args{"time": tenths(e, ahead.Abs())})
		if ahead > 0 {
			lead, tone = e.T("coach.ahead", i18n.Args{"time": tenths(e, ahead)}), ui.Good
		} else if ahead == 0 {
			lead = e.T("coach.level")
		}
	}
	words := ui.Flow(ui.Gap,
		ui.Text(caption, ui.Style{Size: 13, Ink: ui.SoftInk}).Grow(),
		ui.If(lead != "", ui.Text(lead, ui.Style{Size: 13, Bold: true, Ink: tone.Ink()})))
	graph := r.paceLines(now)
	graph.XLabels = []ui.AxisLabel{{At: 0, Text: e.WithUnit("0")}, {At: 1, Text: tenths(e, r.paceLength())}}
	return ui.Column(2, words.Decoration(), graph.Picture().MinHeight(94)).As(access.RoleImage, ui.Join(caption, lead)).Readable("pace")
}

// paceLength returns the time that the graph spans: until the best game too has
// solved as much as this one.
func (r *report) paceLength() time.Duration {
	if r.best == nil {
		return r.pace.End().At
	}
	return r.pace.End().At + max(0, r.pace.Lead(r.best))
}

func (r *report) paceLines(now *time.Duration) ui.Graph {
	const steps, markedHesitations = 80, 2
	length, top := r.paceLength(), r.pace.End().Solved
	if r.best != nil {
		top = max(top, r.best.SolvedAt(length))
	}
	place := func(pace coach.Pace, t time.Duration) geom.Point {
		return geom.Pt(float64(t)/float64(length), pace.SolvedAt(t)/top)
	}
	points := func(pace coach.Pace) (points []geom.Point) {
		for step := range time.Duration(steps + 1) {
			points = append(points, place(pace, min(pace.End().At, length)*step/steps))
		}
		return points
	}
	graph := ui.Graph{Rules: []float64{0}}
	if now != nil {
		graph.Cursor = new(float64(*now) / float64(length))
	}
	if r.best != nil {
		graph.Series = append(graph.Series, ui.Series{Points: points(r.best), Ink: ui.SoftInk, Dashed: true})
	}
	graph.Series = append(graph.Series, ui.Series{Points: points(r.pace), Ink: ui.GoodInk})
	for _, h := range r.longest(markedHesitations) {
		graph.Marks = append(graph.Marks, ui.GraphMark{At: place(r.pace, h.From+h.Wait/2), Radius: 5, Ink: ui.AccentInk})
	}
	return graph
}
