package screen

import (
	"strconv"

	"minemill/game/geom"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

const moveRowHeight = 28

// moveList is a record's moves in two columns.
type moveList struct {
	record  morris.Record
	current int  // the move that stands out, from 1
	pending bool // the last move has yet to take
	// choose is what pressing move n does.
	choose func(n int)
}

// moveCard returns the list on a card, under a caption and a note.
func (e *Env) moveCard(l layout, note string, list moveList) *ui.Widget {
	small := ui.Style{Size: 13, Ink: ui.SoftInk}
	caption := ui.Text(e.T("morris.moves.title"), small).Decoration().Grow()
	top := ui.Flow(ui.Gap, caption, ui.If(note != "", ui.Text(note, small).Readable("score"))).Pad(8, 0)
	rows := 3.0
	if l.roomy {
		rows = 1
	}
	return ui.Column(4, top, e.moveRows(list).MinHeight(rows*moveRowHeight).Grow()).Card().Pad(10, 10).Grow()
}

func (e *Env) moveRows(list moveList) *ui.Widget {
	count := len(list.record.Moves)
	if count == 0 {
		return ui.Column(0, ui.Note(e.T("morris.ask.noMove"))).Pad(8, 4)
	}
	rows, _ := list.record.Turn(count - 1)
	current, _ := list.record.Turn(max(list.current-1, 0))
	return ui.List("moves", e.T("morris.moves.title"), rows, moveRowHeight, func(row int) *ui.Widget {
		cells := [2]*ui.Widget{new(ui.Widget), new(ui.Widget)}
		for side := range cells {
			if i := 2*row + side - int(list.record.Start.Turn()); i >= 0 && i < count {
				cells[side] = e.listedMove(list, i)
			}
		}
		return moveRow(row+1, cells)
	}).Follow(current - 1)
}

// moveRow sets White's and Black's move after their number.
func moveRow(number int, cells [2]*ui.Widget) *ui.Widget {
	label := ui.Text(strconv.Itoa(number)+".", ui.Style{Size: ui.SmallSize, Ink: ui.SoftInk}).Decoration()
	return ui.Flow(2, label.MinWidth(28), ui.Tiles(2, cells[0].MinWidth(88), cells[1].MinWidth(88)).Grow()).Pad(8, 0)
}

func (e *Env) listedMove(list moveList, i int) *ui.Widget {
	n, text := i+1, list.record.Moves[i].String()
	if list.pending && n == len(list.record.Moves) {
		text += "…"
	}
	label := ui.Text(text, ui.Style{Size: 15})
	return moveCell("move/"+strconv.Itoa(n), label, e.numbered(list.record, i), n == list.current, func() { list.choose(n) })
}

func moveCell(id string, text *ui.Widget, spoken string, current bool, choose func()) *ui.Widget {
	cell := ui.Row(0, text).Pad(8, 0).MinHeight(moveRowHeight)
	cell.Label, cell.Selected = spoken, current
	return cell.Pressable(id, choose)
}

// numbered returns the move at an index as "3. White: d6 to d5".
func (e *Env) numbered(record morris.Record, i int) string {
	number, side := record.Turn(i)
	return e.T("morris.moves.item", i18n.Args{"number": number, "side": e.colour(side), "move": e.move(record.Moves[i])})
}

// openMoves shows the move list where the window has no room for it.
func (s *Play) openMoves() {
	choose := func(n int) {
		s.CloseDialog()
		s.lookAt(n)
	}
	s.OpenDialog(shell.Dialog{Title: s.T("morris.moves.title"), Cross: true, View: func() *ui.Widget {
		list := s.moveList(choose)
		rows := s.moveRows(list).MinHeight(moveRowHeight * geom.Clamp(s.Window.H/80, 3, 10))
		return ui.Column(ui.Gap, ui.If(s.movesNote() != "", ui.Note(s.movesNote()).Readable("score")), rows)
	}})
}

func (s *Play) moveList(choose func(n int)) moveList {
	list := moveList{record: s.game.Game().Record(), current: s.game.Shown(), choose: choose}
	if m, taking := s.game.Turn().Pending(); taking {
		list.record.Moves = append(list.record.Moves, m)
		list.pending = true
		if !s.game.LooksBack() {
			list.current++
		}
	}
	return list
}

func (s *Play) movesNote() string {
	if s.game.Practice() {
		return s.uncounted()
	}
	return s.score(s.game.Saved())
}

// lookAt shows the position after n moves, and leaves the game as it is.
func (s *Play) lookAt(n int) {
	s.remark = nil
	s.game.LookAt(n)
	s.Announce(s.status(true).spoken())
}
