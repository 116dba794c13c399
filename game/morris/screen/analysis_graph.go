package screen

import (
	"minemill/ai"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

const graphID = "graph"

// graphCard is who stood better along the main line, and what the review has found.
func (s *Analysis) graphCard(l layout) *ui.Widget {
	if !s.hasMoves() {
		return ui.If(l.roomy, ui.Column(0, ui.Spacer(), ui.Note(s.T("morris.study.noGraph")), ui.Spacer()).Card().Decoration())
	}
	_, all := s.study.Progress()
	summary := ui.Row(0, ui.Line(s.summary(), ui.Style{Size: 13, Ink: ui.SoftInk}).Rest()).Pad(4, 0).Readable("summary")
	return ui.Column(4, s.graph().MinHeight(46).Grow(), ui.If(all == len(s.study.MainLine())-1, summary)).Card().Pad(10, 7)
}

// graph is a slider over the main line. Its arrows keep to the line that is shown.
func (s *Analysis) graph() *ui.Widget {
	line, at := s.study.MainLine(), s.study.At()
	scale := access.Range{Max: float64(len(line) - 1), Step: 1, Value: float64(s.study.Branch().Ply()), Text: s.status().spoken()}
	w := s.standings().Slider(graphID, s.T("morris.review.graph"), scale, func(ply float64) { s.show(line[int(ply)]) })
	slide := w.Handle
	w.Handle = func(w *ui.Widget, a input.Action) bool {
		var to *pgn.Node
		switch {
		case a.Is(input.Home, input.End):
			return false
		case a.Is(input.ArrowLeft, input.PadLeft):
			to = at.Parent()
		case a.Is(input.ArrowRight, input.PadRight):
			to = at.Next()
		default:
			return slide(w, a)
		}
		if to != nil {
			s.show(to)
		}
		return true
	}
	return w
}

// standings is a line that rises for White and falls for Black, with a dot on each mistake.
func (s *Analysis) standings() ui.Graph {
	line := s.study.MainLine()
	place := func(n *pgn.Node) (geom.Point, bool) {
		standing, known := s.study.Standing(n)
		return geom.Pt(float64(n.Ply())/float64(len(line)-1), (1+standing.Score)/2), known
	}
	series := ui.Series{Ink: ui.AccentInk, Shaded: true}
	for _, n := range line {
		if at, known := place(n); known {
			series.Points = append(series.Points, at)
		}
	}
	graph := ui.Graph{
		Series: []ui.Series{series}, Rules: []float64{0.5},
		YLabels: []ui.AxisLabel{{At: 1, Text: s.colour(morris.White)}, {At: 0, Text: s.colour(morris.Black)}},
	}
	for _, n := range s.study.Mistakes() {
		at, _ := place(n)
		mark := ui.GraphMark{At: at, Radius: 3, Ink: ui.BadInk}
		if v, _ := s.study.Verdict(n); v.Grade == ai.Blunder {
			mark.Radius = 4.5
		}
		graph.Marks = append(graph.Marks, mark)
	}
	return graph
}
