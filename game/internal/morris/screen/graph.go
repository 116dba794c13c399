package screen

import (
	"math"

	"minemill/ai"
	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/ui"
	"minemill/game/internal/ui/paint"
)

const graphID = "graph"

// findings returns the present standing and what the review has found, with the
// graph between them unless it is nil.
func (r *Review) findings(graph *ui.Widget) *ui.Widget {
	small := ui.Style{Size: 13, Ink: ui.SoftInk}
	return ui.Column(6,
		ui.Text(r.standing(), ui.Style{Size: ui.SmallSize, Bold: true}).Decoration(),
		graph,
		ui.Column(0, ui.Text(r.summary(), small), ui.Text(r.T("morris.review.legend"), small).Decoration()).Readable("summary"),
	).Card().Pad(14, 10)
}

// graph is a slider over the positions, painted as who stood better in each.
func (r *Review) graph(l layout) *ui.Widget {
	last := r.review.Len()
	scale := access.Range{Max: float64(last), Step: 1, Value: float64(r.review.At()), Text: ui.Join(r.status().spoken(), r.standing())}
	w := ui.Slider(graphID, r.T("morris.review.graph"), scale, func(n float64) { r.show(int(n)) })
	if w.MinHeight(44); l.roomy {
		w.MinHeight(92)
	}
	keys := w.Handle
	w.Paint = r.paintGraph
	w.Handle = func(w *ui.Widget, a input.Action) bool {
		switch {
		case a.Kind == input.KeyPress:
			return keys(w, a)
		case a.Kind == input.Press, a.Kind == input.Move && a.Held == input.Left:
			r.show(int((a.At.X - w.Rect.X) / w.Rect.W * float64(last+1)))
			return true
		}
		return false
	}
	return w
}

// paintGraph draws a bar for each position, up in white for White and down in
// black for Black. A line along the foot marks those that are exact.
func (r *Review) paintGraph(p *ui.Painter, w *ui.Widget) {
	const foot = 7
	ground, bars := paint.Hex(0x8d97a5), [2]paint.Color{paint.White(), paint.Hex(0x14181f)}
	plot, count := geom.R(w.Rect.X, w.Rect.Y, w.Rect.W, w.Rect.H-foot), r.review.Len()+1
	width, middle := plot.W/float64(count), plot.Center().Y
	level := func(s ai.Standing) float64 { return middle - s.Score*(plot.H/2-5) }
	p.Round(plot, 4, paint.Mix(p.Theme.Card, ground, 0.3))

	// A long game has more positions than the graph has pixels.
	stride := int(math.Ceil(1 / width))
	for n := 0; n < count; n += stride {
		s, ok := r.review.Standing(n)
		if !ok {
			continue
		}
		x, span := plot.X+float64(n)*width, width*float64(min(stride, count-n))
		p.Fill(geom.R(x, plot.Y, span, plot.H), ground)
		if s.Score > 0 {
			p.Fill(geom.R(x, level(s), span, middle-level(s)), bars[0])
		} else {
			p.Fill(geom.R(x, middle, span, level(s)-middle), bars[1])
		}
		if s.Exact {
			p.Fill(geom.R(x, w.Rect.Bottom()-foot/2, span, foot/2), p.Theme.Accent)
		}
	}
	p.Fill(geom.R(plot.X, middle-0.5, plot.W, 1), paint.Shadow(0.45))

	centre := func(n int) float64 { return plot.X + (float64(n)+0.5)*width }
	cursor := geom.Around(geom.Pt(centre(r.review.At()), middle), 4, plot.H)
	p.Fill(cursor, p.Theme.Card)
	p.Fill(geom.Around(cursor.Center(), 2, plot.H), p.Theme.Accent)
	for n := 1; n < count; n++ {
		if v, ok := r.review.Verdict(n); ok && v.Grade != ai.OK {
			s, _ := r.review.Standing(n)
			at, radius := geom.Pt(centre(n), level(s)), 2+float64(v.Grade)
			if v.Decisive {
				radius += 2
			}
			p.Circle(at, radius+1, paint.White())
			p.Circle(at, radius, paint.Hex(0xc4281c))
		}
	}
}
