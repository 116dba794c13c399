package screen

import (
	"strconv"

	morrisscreen "minemill/game/internal/morris/screen"
	"minemill/game/internal/records"
	"minemill/game/internal/ui"
	"minemill/morris"
)

func (s *Scene) morrisSums() (cards []*ui.Widget) {
	e := s.env
	for _, opponent := range records.Opponents() {
		score, won, lost := e.Store.Score(morris.Standard, opponent), "records.won", "records.lost"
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
