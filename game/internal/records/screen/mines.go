package screen

import (
	"slices"
	"strconv"

	minesscreen "minemill/game/internal/mines/screen"
	"minemill/game/internal/records"
	"minemill/game/internal/ui"
	"minemill/minesweeper"
)

// mostCustom is how many custom sizes are shown: those played most.
const mostCustom = 12

// boards returns the three sizes, each followed by its no-guess kind if that
// has been played, and then the custom sizes.
func (s *Scene) boards() (boards []records.Board) {
	stored := s.env.Store
	played := stored.Boards()
	for _, size := range []minesweeper.Size{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()} {
		boards = append(boards, records.Board{Size: size})
		if fair := (records.Board{Size: size, NoGuess: true}); slices.Contains(played, fair) {
			boards = append(boards, fair)
		}
	}
	custom := slices.DeleteFunc(slices.Clone(played), func(b records.Board) bool { return slices.Contains(boards, b) })
	slices.SortStableFunc(custom, func(a, b records.Board) int { return stored.Tally(b).Played - stored.Tally(a).Played })
	return append(boards, custom[:min(len(custom), mostCustom)]...)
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
	return ui.Column(10, ui.Flow(ui.Gap, ui.Heading(name).Grow(), watch), figures, s.plot(id+"/plot", tally.RecentMs)).Card()
}

func (s *Scene) minesGames() (lines []*ui.Widget) {
	e := s.env
	for _, game := range e.Store.RecentMines() {
		name, detail := minesscreen.BoardName(e, game.Board()), e.WithUnit(e.Seconds(game.Time()))
		if game.Daily != "" {
			name = e.T("mines.daily")
		}
		if game.Helped {
			detail += " · " + e.T("records.helped")
		}
		lines = append(lines, s.line(game.ID, name, game.Ended, game.Result, detail, s.watching(game.ID)))
	}
	return lines
}
