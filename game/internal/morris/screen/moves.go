package screen

import (
	"strconv"

	"minemill/game/internal/platform/access"
	"minemill/game/internal/ui"
	"minemill/game/internal/ui/paint"
	"minemill/i18n"
	"minemill/morris"
)

// movesShown is how far the list reaches each way from its current move. A
// record may have 10,000, and the list is built again on every action.
const movesShown = 160

// moveList is a record's moves in two columns.
type moveList struct {
	record  morris.Record
	current int  // the move that stands out, from 1
	pending bool // the last move has yet to take
	// remark returns a sign to stand after move n, and the same in words. It may be nil.
	remark func(n int) (sign, spoken string)
	// choose, which may be nil, is what pressing move n does.
	choose func(n int)
}

// moveCard returns the list on a card, under a caption and a note.
func (w words) moveCard(l layout, note string, list moveList) *ui.Widget {
	small := ui.Style{Size: 13, Ink: ui.SoftInk}
	caption := ui.Text(w.T("morris.moves.title"), small).Decoration().Grow()
	top := ui.Flow(ui.Gap, caption, ui.If(note != "", ui.Text(note, small).Readable("score"))).Pad(8, 0)
	height := 96.0
	if l.roomy {
		height = 56
	}
	moves := ui.Scroll("moves", w.moveRows(list)).FollowSelected().MinHeight(height).Grow()
	return ui.Column(4, top, moves).Card().Pad(10, 10).Grow()
}

func (w words) moveRows(list moveList) *ui.Widget {
	var rows []*ui.Widget
	moves := list.record.Moves
	first, last := max(0, list.current-movesShown), min(len(moves), list.current+movesShown)
	for i := first; i < last; {
		number, _ := list.record.Turn(i)
		cells := [2]*ui.Widget{new(ui.Widget), new(ui.Widget)}
		for ; i < last; i++ {
			at, side := list.record.Turn(i)
			if at != number {
				break
			}
			cells[side] = w.moveCell(list, i)
		}
		label := ui.Text(strconv.Itoa(number)+".", ui.Style{Size: ui.SmallSize, Ink: ui.SoftInk}).Decoration()
		rows = append(rows, ui.Flow(2, label.MinWidth(28), ui.Tiles(2, cells[0].MinWidth(88), cells[1].MinWidth(88)).Grow()))
	}
	if len(rows) == 0 {
		return ui.Column(0, ui.Note(w.T("morris.ask.noMove"))).Pad(8, 4)
	}
	return ui.Column(0, rows...).Pad(8, 4).As(access.RoleList, w.T("morris.moves.title"))
}

func (w words) moveCell(list moveList, i int) *ui.Widget {
	m, n := list.record.Moves[i], i+1
	number, side := list.record.Turn(i)
	text, style := m.String(), ui.Style{Size: 15}
	spoken := w.T("morris.moves.item", i18n.Args{"number": number, "side": w.name(colour(side)), "move": w.move(m)})
	if list.pending && n == len(list.record.Moves) {
		text += "…"
	}
	if list.remark != nil {
		if sign, words := list.remark(n); sign != "" {
			text, spoken, style.Ink = text+"\u00a0"+sign, ui.Join(spoken, words), ui.BadInk
		}
	}
	cell, id := ui.Row(0, ui.Text(text, style)).Pad(8, 0).MinHeight(28), "move/"+strconv.Itoa(n)
	cell.Label, cell.Selected = spoken, n == list.current
	if list.choose != nil {
		return cell.Pressable(id, func() { list.choose(n) })
	}
	cell.Paint = func(p *ui.Painter, w *ui.Widget) {
		if w.Selected {
			p.Round(w.Rect, 7, paint.Fade(p.Theme.Raised, 0.7))
		}
	}
	return cell.Readable(id).As(access.RoleListItem, spoken)
}

func (s *Scene) moveCard(l layout) *ui.Widget {
	list := moveList{record: s.mill.Game().Record()}
	if m, taking := s.mill.Turn().Pending(); taking {
		list.record.Moves, list.pending = append(list.record.Moves, m), true
	}
	list.current = len(list.record.Moves)
	if s.mill.Practice() {
		return s.words.moveCard(l, s.T("morris.moves.practice"), list)
	}
	return s.words.moveCard(l, s.score(s.mill.Opponent()), list)
}
