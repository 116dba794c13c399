package screen

import (
	"strconv"

	"minemill/ai"
	"minemill/game/geom"
	"minemill/game/morris/analysis"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/morris/pgn"
)

// longestListed is the most letters of a comment that stand in the move list.
const longestListed = 400

// treeCard lists the moves, with their comments and side lines.
func (s *Analysis) treeCard(l layout) *ui.Widget {
	rows, least := s.study.Rows(), 5.0
	if l.roomy {
		least = 1
	}
	list := ui.Column(0, ui.Note(s.T("morris.ask.noMove"))).Pad(8, 4)
	if len(rows) > 0 {
		list = ui.List("moves", s.T("morris.moves.title"), len(rows), moveRowHeight, s.treeRow).Follow(s.study.CurrentRow())
	}
	return ui.Column(0, list.MinHeight(least*moveRowHeight).Grow()).Card().Pad(6, 6).Grow()
}

func (s *Analysis) treeRow(i int) *ui.Widget {
	r, id := s.study.Rows()[i], "row/"+strconv.Itoa(i)
	if r.Comment != "" {
		text := ui.Text(access.Excerpt(r.Comment, longestListed), ui.Style{Size: 13, Ink: ui.SoftInk}).Rest()
		comment := ui.Row(0, text).Pad(8, 3).MinHeight(moveRowHeight).Pressable(id, func() { s.readComment(r) })
		return indented(r, comment)
	}
	number, cells := 0, [2]*ui.Widget{new(ui.Widget), new(ui.Widget)}
	for side, n := range r.Moves {
		if n != nil {
			number, _ = n.Turn()
			cells[side] = s.nodeCell(id+"/"+strconv.Itoa(side), n)
		}
	}
	return indented(r, moveRow(number, cells))
}

// readComment goes to a comment's move, and opens the comment if it is too long for the list.
func (s *Analysis) readComment(r analysis.Row) {
	s.goTo(r.Of)
	if access.Excerpt(r.Comment, longestListed) != r.Comment {
		s.Alert(s.place(r.Of), r.Comment)
	}
}

// indented sets a row of a side line behind a bar, which begins where the line does.
func indented(r analysis.Row, content *ui.Widget) *ui.Widget {
	if r.Nesting == 0 {
		return content
	}
	const step, deepest = 9, 4
	depth := min(r.Nesting, deepest)
	bars := ui.Custom(geom.Size{W: float64(depth)*step + 4}, func(p *ui.Painter, w *ui.Widget) {
		for i := range depth {
			bar := geom.R(w.Rect.X+float64(i+1)*step, w.Rect.Y, 2, w.Rect.H)
			if r.Opens && i == depth-1 {
				bar.Y, bar.H = bar.Y+8, bar.H-8
			}
			p.Fill(bar, paint.Mix(p.Theme.Line, p.Theme.Soft, 0.5))
		}
	})
	return ui.Split(0, bars, content.Grow())
}

func (s *Analysis) nodeCell(id string, n *pgn.Node) *ui.Widget {
	text, spoken, style := n.Move().String(), s.place(n), ui.Style{Size: 15}
	if !s.study.OnMainLine(n) && !s.study.Homework() {
		spoken, style.Size = ui.Join(s.T("morris.line.side"), spoken), ui.SmallSize
	}
	mark, marked := analysis.OwnMark(n)
	if marked {
		spoken = ui.Join(spoken, s.markName(mark))
	}
	if v := s.shownVerdict(n); v.Grade != ai.OK {
		spoken = ui.Join(spoken, s.verdict(n))
		if !marked {
			mark, marked = analysis.Mark(v.Grade), true
		}
	}
	if marked {
		text += "\u00a0" + mark.String()
	}
	if mark == pgn.Mistake || mark == pgn.Blunder {
		style.Ink = ui.BadInk
	}
	return moveCell(id, ui.Text(text, style), spoken, n == s.study.At(), func() { s.goTo(n) })
}
