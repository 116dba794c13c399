package screen

import (
	"strings"

	"minemill/game/internal/mines/board"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/minesweeper"
)

// Summary returns a line about the unfinished game, or else about the game itself.
func Summary(e *scene.Env) (text string, unfinished bool) {
	game, ok := e.Store.Mines()
	if !ok {
		return e.T("mines.pitch"), false
	}
	return strings.Join([]string{
		gameName(e, game),
		e.N("format.seconds", int(game.Elapsed.Seconds())),
		strings.TrimSuffix(e.N("board.minesLeft", game.Replay.Game().MinesLeft()), "."),
	}, " · "), true
}

// Preview returns a picture of a game. It is never the player's own, whose
// board must not be studied while its clock stands still.
func Preview(e *scene.Env) *ui.Widget {
	flagged := []minesweeper.Cell{{Row: 0, Col: 3}, {Row: 2, Col: 2}, {Row: 2, Col: 5}, {Row: 3, Col: 6}, {Row: 3, Col: 7}, {Row: 3, Col: 8}, {Row: 6, Col: 0}, {Row: 7, Col: 1}, {Row: 7, Col: 5}}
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
	return board.Picture(e, game, nil)
}
