package screen

import (
	"minemill/game/geom"
	"minemill/game/mines/history"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// Overview returns the best times at the three usual sizes. Pressing one opens its games.
func (e *Env) Overview(open func(like store.Entry)) *ui.Widget {
	var times []*ui.Widget
	for _, size := range standardSizes() {
		board, wins := e.bestBoard(size.Value)
		like := store.NewEntry(history.Kind, &history.Record{
			Facts: history.Facts{ID: "best", BoardKind: board.Kind}, Size: history.Size{Size: board.Size},
		})
		times = append(times, e.bestTime(board, wins).Pressable("best/"+size.Value.String(), func() { open(like) }))
	}
	return ui.Column(ui.Gap, e.OverviewHeading(e.T("overview.bestTimes"), ""), ui.Spacer(), ui.Tiles(4, times...), ui.Spacer())
}

// bestBoard returns the kind of board that has the best time at a size, or else any wins,
// and the wins of all kinds.
func (e *Env) bestBoard(size minesweeper.Size) (best history.Board, wins int) {
	best.Size = size
	for _, kind := range minesweeper.BoardKinds() {
		board := history.Board{Size: size, Kind: kind}
		tally := e.History.Tally(board)
		time, timed := tally.Best()
		bestTime, bestTimed := e.History.Tally(best).Best()
		if timed && (!bestTimed || time < bestTime) || !bestTimed && wins == 0 && tally.Won > 0 {
			best = board
		}
		wins += tally.Won
	}
	return best, wins
}

func (e *Env) bestTime(board history.Board, wins int) *ui.Widget {
	soft := ui.Style{Size: ui.SmallSize, Ink: ui.SoftInk, Align: paint.Center}
	figure, note := "–", e.T("overview.notWon")
	best, timed := e.History.Tally(board).Best()
	if timed {
		figure = e.WithUnit(e.Seconds(best))
	}
	if timed || wins > 0 {
		note = e.N("overview.wins", wins)
	}
	time := ui.Text(figure, ui.Style{Size: geom.Clamp(e.Window.W/37, 18, 30), Bold: true, Align: paint.Center})
	time.Decorative = !timed
	kind := ui.If(timed && board.Kind != minesweeper.Ordinary, ui.Text(kindName(e, board.Kind), soft))
	return ui.Column(2, ui.Text(sizeName(e, board.Size), soft), time, ui.If(!timed || wins > 0, ui.Text(note, soft)), kind).Pad(2, ui.Gap)
}
