package screen

import (
	"math"
	"strings"
	"sync"

	"minemill/game/geom"
	"minemill/game/mines/board"
	"minemill/game/mines/history"
	"minemill/game/mines/prefs"
	"minemill/game/shell"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// Card returns what Home shows of the game.
func (e *Env) Card() shell.Card {
	card := shell.Card{Picture: preview(e), Play: e.OpenBoard, Course: e.Course}
	card.Path = ui.Command{Name: e.T("journey.title"), Do: e.OpenJourney}
	card.Offer = ui.Command{Name: stageNumber(e, 1), Do: func() { e.OpenStage(1) }}
	card.Summary, card.Unfinished = summary(e)
	return card
}

// playedOut is a saved game with its moves made, which takes a while on a large board.
type playedOut struct {
	id   store.ID
	game *minesweeper.Game
}

// of returns the board of a saved game, and makes its moves only if they are new. The caller must not change it.
func (p *playedOut) of(saved history.Game) *minesweeper.Game {
	if p.game == nil || p.id != saved.ID || p.game.Replay().Len() != saved.Replay.Len() {
		*p = playedOut{saved.ID, saved.Replay.Game()}
	}
	return p.game
}

// unfinished returns the player's own game and its board, if it has begun.
func (e *Env) unfinished() (saved history.Game, game *minesweeper.Game, begun bool) {
	saved, ok := e.History.Unfinished()
	if !ok {
		return saved, nil, false
	}
	game = e.glimpsed.of(saved)
	return saved, game, game.Status() != minesweeper.Ready
}

// summary returns a line about the unfinished game, if there is one.
func summary(e *Env) (text string, unfinished bool) {
	saved, game, begun := e.unfinished()
	if !begun {
		return bestOrPitch(e), false
	}
	parts := []string{gameName(e, saved)}
	if seconds := int(saved.Elapsed.Seconds()); seconds > 0 {
		parts = append(parts, e.N("format.seconds", seconds))
	}
	parts = append(parts, strings.TrimSuffix(e.N("board.minesLeft", game.MinesLeft()), "."))
	return strings.Join(parts, " · "), true
}

// bestOrPitch returns the best time on the board last played, or else what the game is.
func bestOrPitch(e *Env) string {
	last, _ := e.History.LastPlayed()
	best, ok := e.History.Tally(last).Best()
	if !ok {
		return e.T("mines.pitch")
	}
	return e.T("home.best", i18n.Args{"board": boardName(e, last), "time": e.WithUnit(e.Seconds(best))})
}

// The pictures of a game: F is a flagged mine, * a covered one, and o a cell that is clicked.
var (
	widePreview = showpiece(
		"...FooF....*..",
		"F.....F.......",
		"......FF..*...",
		".o....oo......",
		"......oo....*.",
		"......F..*....",
		"....Fo........")
	squarePreview = showpiece(
		"...F.*",
		"o..o..",
		"...F..",
		"...o..",
		"oFo.*.",
		"......")
)

func showpiece(rows ...string) func() *minesweeper.Game {
	where := func(letters string) (cells []minesweeper.Cell) {
		for row, line := range rows {
			for col, letter := range line {
				if strings.ContainsRune(letters, letter) {
					cells = append(cells, minesweeper.Cell{Row: row, Col: col})
				}
			}
		}
		return cells
	}
	return sync.OnceValue(func() *minesweeper.Game {
		layout, err := minesweeper.NewLayout(len(rows[0]), len(rows), where("F*"))
		if err != nil {
			panic(err)
		}
		game := minesweeper.NewGameOn(layout)
		for _, c := range where("o") {
			game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
		}
		for _, c := range where("F") {
			game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c})
		}
		return game
	})
}

// preview returns a picture of the unfinished game, or else of one that suits its room.
func preview(e *Env) *ui.Widget {
	if _, game, begun := e.unfinished(); begun {
		return onHedge(e, func(geom.Rect) (minesweeper.Size, *ui.Widget) { return game.Size(), board.Glimpse(e.Env, game) })
	}
	return onHedge(e, func(room geom.Rect) (minesweeper.Size, *ui.Widget) {
		game := squarePreview
		if room.W > 1.3*room.H {
			game = widePreview
		}
		return game().Size(), board.Picture(e.Env, game(), nil)
	})
}

// onHedge centres the picture of a board in its room, with a hedge round a meadow.
// Of a board with more cells than the room has pixels, it shows the middle.
func onHedge(e *Env, picture func(room geom.Rect) (minesweeper.Size, *ui.Widget)) *ui.Widget {
	return ui.Custom(geom.Size{}, func(p *ui.Painter, w *ui.Widget) {
		const hedge = 5
		size, field := picture(w.Rect)
		columns, rows := float64(size.Width), float64(size.Height)
		cell := max(1, math.Floor(min((w.Rect.W-2*hedge)/columns, (w.Rect.H-2*hedge)/rows)*p.Scale())) / p.Scale()
		field.Rect = geom.Around(w.Rect.Center(), cell*columns+0.5, cell*rows+0.5)
		shown := geom.Around(w.Rect.Center(), min(field.Rect.W, w.Rect.W-2*hedge+1), min(field.Rect.H, w.Rect.H-2*hedge+1))
		if e.Prefs().Skin == prefs.ModernSkin {
			p.Round(shown.Inset(-hedge), 2*hedge, p.Theme.Field.Hedge)
		}
		p.Clip(shown, func() { field.Paint(p, field) })
	})
}
