package screen

import (
	"strconv"

	morrisscreen "minemill/game/internal/morris/screen"
	"minemill/game/internal/records"
	"minemill/game/internal/route"
	"minemill/game/internal/ui"
)

func (s *Scene) morrisSums() (cards []*ui.Widget) {
	e := s.env
	for _, opponent := range records.Opponents() {
		score, won, lost := e.Store.Score(opponent), "records.won", "records.lost"
		if opponent == records.Human {
			won, lost = "records.whiteWon", "records.blackWon"
		}
		card := ui.Column(6, ui.Heading(morrisscreen.OpponentName(e, opponent)),
			ui.Tiles(ui.Gap,
				ui.Stat(e.T(won), strconv.Itoa(score.Won), figureSize),
				ui.Stat(e.T("records.drawn"), strconv.Itoa(score.Drawn), figureSize),
				ui.Stat(e.T(lost), strconv.Itoa(score.Lost), figureSize)),
			ui.If(score.WonHelped > 0, ui.Note(e.N("records.wonHelped", score.WonHelped))))
		cards = append(cards, card.Card().Readable("score/"+string(opponent)))
	}
	return cards
}

func (s *Scene) morrisGames() (lines []*ui.Widget) {
	e := s.env
	for _, game := range e.Store.RecentMorris() {
		detail := e.N("records.moves", game.Moves)
		if game.Opponent == records.Human && game.Result != records.Drawn {
			detail += " · " + e.T("records.forWhite")
		}
		if game.Hinted {
			detail += " · " + e.T("records.hinted")
		}
		if game.Undone {
			detail += " · " + e.T("records.undone")
		}
		review := func() { e.Go(route.MorrisRecorded{ID: game.ID}) }
		lines = append(lines, s.line(game.ID, morrisscreen.OpponentName(e, game.Opponent), game.Ended, game.Result, detail, review))
	}
	return lines
}
