package screen

import (
	"math"

	"minemill/ai"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/morris"
	"minemill/morris/pgn"
)

const graphID = "graph"

// graphCard is who stood better along the main line, and what the review has found.
func (s *Analysis) graphCard(l layout) *ui.Widget {
	if !s.hasMoves() {
		return nil
	}
	_, all := s.study.Progress()
	summary := ui.Row(0, ui.Line(s.summary(), ui.Style{Size: 13, Ink: ui.SoftInk}).Rest()).Pad(4, 0).Readable("summary")
	height := 52.0
	if l.board > 700 {
		height = 90
	}
	return ui.Column(7, s.graph().MinHeight(height), ui.If(all == len(s.study.MainLine())-1, summary)).Card().Pad(10, 7)
}

// graph is a slider over the main line. Its arrows keep to the line that is shown.
func (s *Analysis) graph() *ui.Widget {
	line, at := s.study.MainLine(), s.study.At()
	last := float64(len(line) - 1)
	show := func(ply float64) { s.show(line[int(geom.Clamp(math.Round(ply), 0, last))]) }
	scale := access.Range{Max: last, Step: 1, Value: float64(s.study.Branch().Ply()), Text: s.status().spoken()}
	w := ui.Slider(graphID, s.T("morris.review.graph"), scale, show)
	keys := w.Handle
	w.Paint = s.paintGraph
	w.Handle = func(w *ui.Widget, a input.Action) bool {
		var to *pgn.Node
		switch plot := s.plotIn(w.Rect); {
		case a.Is(input.Home, input.End):
			return false
		case a.Is(input.ArrowLeft, input.PadLeft):
			to = at.Parent()
		case a.Is(input.ArrowRight, input.PadRight):
			to = at.Next()
		case a.Kind == input.KeyPress:
			return keys(w, a)
		case a.Kind == input.Press, a.Kind == input.Move && a.Held == input.Left:
			show((a.At.X - plot.X) / plot.W * last)
		default:
			return false
		}
		if to != nil {
			s.show(to)
		}
		return true
	}
	return w
}

func graphFont() paint.Font { return paint.Font{Size: 12} }

// plotIn returns what the names of the sides leave of the graph.
func (s *Analysis) plotIn(r geom.Rect) geom.Rect {
	const margin = 5
	names := max(graphFont().Width(s.colour(morris.White)), graphFont().Width(s.colour(morris.Black))) + 3*margin
	return geom.R(r.X+names, r.Y+margin, r.W-names-margin, r.H-2*margin)
}

// paintGraph draws a line that rises for White and falls for Black, with a dot on each mistake.
func (s *Analysis) paintGraph(p *ui.Painter, w *ui.Widget) {
	plot, line, theme := s.plotIn(w.Rect), s.study.MainLine(), p.Theme
	middle := plot.Center().Y
	p.Text(s.colour(morris.White), geom.Pt(w.Rect.X+4, plot.Y+5), graphFont(), paint.Left, theme.Soft)
	p.Text(s.colour(morris.Black), geom.Pt(w.Rect.X+4, plot.Bottom()-5), graphFont(), paint.Left, theme.Soft)
	place := func(n *pgn.Node) (geom.Point, bool) {
		standing, known := s.study.Standing(n)
		return geom.Pt(plot.X+plot.W*float64(n.Ply())/float64(len(line)-1), middle-standing.Score*plot.H/2), known
	}

	// A long game has more positions than the graph has room for.
	var points []geom.Point
	for ply := 0; ply < len(line); ply += 1 + 3*len(line)/int(max(plot.W, 1)) {
		if at, known := place(line[ply]); known {
			points = append(points, at)
		}
	}
	for i := 1; i < len(points); i++ {
		shadeUnder(p, points[i-1], points[i], middle)
	}
	p.Fill(geom.R(plot.X, middle-0.5, plot.W, 1), theme.Line)
	cursor, _ := place(s.study.Branch())
	p.Fill(geom.R(cursor.X-1, w.Rect.Y, 2, w.Rect.H), theme.Soft)
	for i := 1; i < len(points); i++ {
		p.Line(points[i-1], points[i], 2, theme.Accent)
	}
	for _, n := range s.study.Mistakes() {
		at, _ := place(n)
		radius := 3.0
		if v, _ := s.study.Verdict(n); v.Grade == ai.Blunder {
			radius = 4.5
		}
		p.Circle(at, radius+1, theme.Card)
		p.Circle(at, radius, theme.Bad)
	}
}

// shadeUnder fills the room between a piece of the line and the middle, in strips.
func shadeUnder(p *ui.Painter, from, to geom.Point, middle float64) {
	shade, strips := paint.Mix(p.Theme.Card, p.Theme.Accent, 0.18), math.Ceil(min(to.X-from.X, math.Abs(to.Y-from.Y)+1)/2)
	width := (to.X - from.X) / strips
	for i := range int(strips) {
		y := from.Toward(to, (float64(i)+0.5)/strips).Y
		p.Fill(geom.R(from.X+float64(i)*width, min(y, middle), width, math.Abs(y-middle)), shade)
	}
}
