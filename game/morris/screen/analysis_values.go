package screen

import (
	"strconv"
	"strings"

	"minemill/ai"
	"minemill/game/geom"
	"minemill/game/morris/board"
	"minemill/game/morris/reason"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/morris"
)

// valueCard says how the position stands, and lists every move with what it leads to.
// Its height is the same in every position, so that what is under it keeps still.
func (s *Analysis) valueCard(l layout) *ui.Widget {
	claim, exact, known := s.standing()
	proof := s.T("morris.value.estimate")
	if exact {
		proof = s.T("morris.value.proved")
	}
	values, turn := s.study.Values(), s.study.At().Position().Turn()
	head := ui.Row(ui.Gap, ui.Text(claim, ui.Style{Bold: true}).Grow(), ui.If(known, ui.Text(proof, ui.Style{Size: 13, Ink: ui.SoftInk})))
	head.Label = s.qualifiedStanding()
	rows := 4.0
	if l.roomy && l.board < 640 {
		rows = 2 // the board shows them all, and the move list needs the room
	}
	row := func(i int) *ui.Widget { return s.valueRow(i, values, turn) }
	list := ui.List("values", s.T("morris.value.title"), len(values), moveRowHeight, row)
	card := ui.Column(2, head.Pad(6, 2).Readable("standing"))
	if len(values) > 0 {
		card = ui.Column(2, card, list.MinHeight(rows*moveRowHeight), s.bestLine(values[0].Line))
	}
	return card.Card().Pad(8, 7).MinHeight((rows+2)*moveRowHeight + 16)
}

func (s *Analysis) valueRow(i int, values []ai.MoveValue, mover morris.Side) *ui.Widget {
	v, width := values[i], 0.0
	font, result := paint.Font{Size: 15, Bold: true}, v.For(mover)
	for _, other := range values {
		width = max(width, font.Width(other.Move.String()))
	}
	name, detail := board.ValueName(s.Text, result), s.valueDetail(v, result)
	move := ui.Text(v.Move.String(), ui.Style{Size: font.Size, Bold: true}).MinWidth(width)
	pill := s.pill(result, v.Exact)
	// A detail is left out where its first words are all that would fit.
	const usefulWidth = 200
	detailWidth := min(usefulWidth, paint.Font{Size: 13}.Width(detail))
	whole := ui.Row(ui.Gap, move, pill, ui.Line(detail, ui.Style{Size: 13, Ink: ui.SoftInk}).MinWidth(detailWidth).Rest())
	row := ui.Row(0, ui.Fit(whole, ui.Row(ui.Gap, move, pill), ui.Flow(2, move, pill)).Grow()).Pad(6, 0).MinHeight(moveRowHeight)
	row.Label = ui.Join(s.move(v.Move)+": "+board.Qualified(s.Text, name, v.Exact), detail)
	return row.Pressable("value/"+strconv.Itoa(i), func() { s.play(v.Move) })
}

// valueDetail says how soon a move wins or loses, or else how many replies lose.
func (s *Analysis) valueDetail(v ai.MoveValue, result int) string {
	switch {
	case result > 0 && v.WinIn > 0:
		return s.N("morris.value.winsIn", v.WinIn)
	case result < 0 && len(v.Line) > 1:
		return s.T("morris.value.refutedBy", i18n.Args{"move": v.Line[1].String()})
	case result > 0:
		return s.motive(reason.Tactic(s.study.At().Position(), v.Move))
	case v.Replies == 0 && repeats(s.study.Game(), v.Move):
		return s.T("morris.value.repeats")
	case result < 0 || v.Replies == 0:
		return ""
	case v.LosingReplies == 0 && v.RepliesExact:
		return s.T("morris.value.noReplyLoses")
	case v.LosingReplies == 0:
		return s.T("morris.value.noReplySeemsToLose")
	case v.RepliesExact:
		return s.N("morris.value.repliesLose", v.Replies, i18n.Args{"losing": v.LosingReplies})
	}
	return s.N("morris.value.repliesSeemToLose", v.Replies, i18n.Args{"losing": v.LosingReplies})
}

// pill names a result: on a solid ground if it is proved, and in an outline with a
// question mark if it is an estimate. All pills are equally wide.
func (s *Analysis) pill(result int, exact bool) *ui.Widget {
	font, width := paint.Font{Size: 13, Bold: true}, 0.0
	for other := -1; other <= 1; other++ {
		width = max(width, font.Width(board.ValueName(s.Text, other)+"?"))
	}
	name := board.ValueName(s.Text, result)
	return ui.Custom(geom.Size{W: width + 14, H: 21}, func(p *ui.Painter, w *ui.Widget) {
		if exact {
			p.Round(w.Rect, w.Rect.H/2, board.ValueColour(result))
			p.Text(name, w.Rect.Center(), font, paint.Center, paint.White())
			return
		}
		ink := p.Theme.Soft
		switch {
		case result > 0:
			ink = p.Theme.Good
		case result < 0:
			ink = p.Theme.Bad
		}
		p.Outline(w.Rect, w.Rect.H/2, 1.2, ink)
		p.Text(name+"?", w.Rect.Center(), font, paint.Center, ink)
	})
}

// bestLine shows the best play from here. Pressing it makes it a line of the tree.
func (s *Analysis) bestLine(line []morris.Move) *ui.Widget {
	var written, spoken []string
	for _, m := range line {
		written, spoken = append(written, m.String()), append(spoken, s.move(m))
	}
	text := ui.Line(s.T("morris.value.bestLine", i18n.Args{"moves": strings.Join(written, "  ")}), ui.Style{Size: 13, Ink: ui.AccentInk})
	row := ui.Row(0, text.Rest()).Pad(6, 0).MinHeight(moveRowHeight - 4)
	row.Label = s.T("morris.value.bestLine", i18n.Args{"moves": strings.Join(spoken, "; ")})
	return row.Pressable("bestLine", func() { s.play(line...) }).Describe(s.T("morris.value.addLine"))
}

// scoreBar stands beside the board, and is white as far as White stands better.
func (s *Analysis) scoreBar() *ui.Widget {
	if s.study.Homework() {
		return new(ui.Widget).Width(barWidth)
	}
	standing, _ := s.study.Standing(s.study.At())
	return ui.Custom(geom.Size{W: barWidth}, func(p *ui.Painter, w *ui.Widget) {
		r, white := w.Rect, w.Rect
		white.H *= (1 + standing.Score) / 2
		if !s.board.Turned() {
			white.Y = r.Bottom() - white.H
		}
		p.Round(r, r.W/2, paint.Hex(0x1b1f26))
		p.Clip(white, func() { p.Round(r, r.W/2, paint.White()) })
		p.Outline(r, r.W/2, 1, p.Theme.Soft)
	}).Decoration()
}
