package screen

import (
	"strings"

	"minemill/game/mines/board"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/minesweeper"
)

// Card returns what Home shows of the game.
func (e *Env) Card() shell.Card {
	card := shell.Card{Picture: preview(e), Play: e.OpenBoard, Buttons: []*ui.Widget{dailyButton(e)}, Course: e.Course}
	card.Summary, card.Unfinished = summary(e)
	return card
}

// summary returns a line about the unfinished game, or else about the game itself.
func summary(e *Env) (text string, unfinished bool) {
	game, saved := e.History.Unfinished()
	if !saved || !game.Begun() {
		return e.T("mines.pitch"), false
	}
	parts := []string{gameName(e, game)}
	if seconds := int(game.Elapsed.Seconds()); seconds > 0 {
		parts = append(parts, e.N("format.seconds", seconds))
	}
	parts = append(parts, strings.TrimSuffix(e.N("board.minesLeft", game.Replay.Game().MinesLeft()), "."))
	return strings.Join(parts, " · "), true
}

// preview returns a picture of a game. It is never the player's own, whose
// board must not be studied while its clock stands still.
func preview(e *Env) *ui.Widget {
	flagged := []minesweeper.Cell{
		{Row: 0, Col: 3}, {Row: 2, Col: 2}, {Row: 2, Col: 5}, {Row: 3, Col: 6}, {Row: 3, Col: 7},
		{Row: 3, Col: 8}, {Row: 6, Col: 0}, {Row: 7, Col: 1}, {Row: 7, Col: 5},
	}
	layout, err := minesweeper.NewLayout(9, 9, append(flagged, minesweeper.Cell{Row: 0, Col: 6}, minesweeper.Cell{Row: 1, Col: 8}))
	if err != nil {
		return ui.Spacer()
	}
	game := minesweeper.NewGameOn(layout)
	for _, c := range flagged {
		game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c})
	}
	for _, c := range []minesweeper.Cell{{Row: 4, Col: 3}, {Row: 1, Col: 2}, {Row: 1, Col: 3}, {Row: 2, Col: 3}, {Row: 2, Col: 4}} {
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
	}
	return board.Picture(e.Env, game, nil)
}
