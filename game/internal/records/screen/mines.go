package screen

import (
	"strconv"

	minesscreen "minemill/game/internal/mines/screen"
	"minemill/game/internal/records"
	"minemill/game/internal/ui"
	"minemill/minesweeper"
)

// boards returns the three sizes, each followed by its no-guess kind if that
// has been played, and then the custom sizes.
func (s *Scene) boards() (boards []records.Board) {
	for _, size := range []minesweeper.Size{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()} {
		boards = append(boards, records.Board{Size: size}, records.Board{Size: size, NoGuess: true})
	}
	return boards
}

func (s *Scene) minesSums() (cards []*ui.Widget) {
	e := s.env
	for _, board := range s.boards() {
		cards = append(cards, s.boardCard(board))
	}
	streak := e.N("records.days", e.Store.DailyStreak(records.DateOf(e.Now)))
	daily := ui.Flow(ui.Gap, ui.Heading(e.T("mines.daily")).Grow(), ui.Body(streak))
	return append(cards, daily.Card().Readable("daily"))
}

func (s *Scene) boardCard(board records.Board) *ui.Widget {
	e, tally := s.env, s.env.Store.Tally(board)
	id, name := "board/"+board.Size.String()+"/"+strconv.FormatBool(board.NoGuess), minesscreen.BoardName(e, board)
	if tally.Played == 0 {
		return ui.Flow(ui.Gap, ui.Heading(name).Grow(), ui.Note(e.T("records.notPlayed"))).Card().Readable(id)
	}
	best := ui.Stat(e.T("mines.bestTime"), "–", figureSize)
	best.Label = e.T("mines.noBestTime")
	var watch *ui.Widget
	if time, ok := tally.Best(); ok {
		best = ui.Stat(e.T("mines.bestTime"), e.Seconds(time), figureSize)
		watch = ui.Button(id+"/watch", e.T("records.watchBest"), s.watching(tally.BestGame)).Describe(name)
	}
	figures := ui.Tiles(ui.Gap, best,
		ui.Stat(e.T("records.played"), strconv.Itoa(tally.Played), figureSize),
		ui.Stat(e.T("records.winRate"), e.Text.Percent(float64(tally.Won)/float64(tally.Played), 0), figureSize),
		ui.Stat(e.T("records.streak"), strconv.Itoa(tally.Streak), figureSize),
		ui.Stat(e.T("records.longestStreak"), strconv.Itoa(tally.LongestStreak), figureSize),
	).Readable(id)
	figures.Label = ui.Join(name, figures.Label)
	return ui.Column(10, ui.Flow(ui.Gap, ui.Heading(name).Grow(), watch), figures).Card()
}
