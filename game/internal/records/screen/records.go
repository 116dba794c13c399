// Package screen is the screen of best times, scoreboards and recent games.
package screen

import (
	"context"
	"time"

	"minemill/game/internal/geom"
	"minemill/game/internal/job"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/records"
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/game/internal/ui/paint"
)

// Scene is the records screen.
type Scene struct {
	env     *scene.Env
	game    lesson.Game
	loading job.Job[records.MinesGame]
}

// New returns the screen.
func New(env *scene.Env) *Scene {
	env.Focus("game")
	return &Scene{env: env, game: lesson.Mines}
}

// Title names the screen.
func (s *Scene) Title() string { return s.env.T("common.records") }

// Commands returns none: everything here is a control.
func (s *Scene) Commands() []ui.Command { return nil }

// Close stops any reading.
func (s *Scene) Close() { s.loading.Cancel() }

// Update opens a replay once it has been read.
func (s *Scene) Update() bool {
	return s.loading.Poll(func(game records.MinesGame, err error) {
		if err != nil {
			s.env.Toast(s.env.T("records.unreadable"))
			return
		}
		s.env.Go(route.MinesReplay{Game: game.Replay})
	})
}

func (s *Scene) watching(id records.ID) func() {
	stored := s.env.Store
	return func() {
		s.loading.Start(func(ctx context.Context) (records.MinesGame, error) { return stored.FinishedMines(ctx, id) })
	}
}

// View shows one game's records at a time: its sums, and beside or below them
// its recent games.
func (s *Scene) View(room geom.Size) *ui.Widget {
	e := s.env
	tabs := ui.Choice("game", e.T("records.game"), s.game, func(game lesson.Game) { s.game = game },
		ui.Option[lesson.Game]{Value: lesson.Mines, Label: e.T("common.minesweeper")},
		ui.Option[lesson.Game]{Value: lesson.Morris, Label: e.T("common.morris")})
	sums, games := s.minesSums, s.minesGames
	if s.game == lesson.Morris {
		sums, games = s.morrisSums, s.morrisGames
	}
	left, right := ui.Column(12, sums()...), ui.Column(0, s.recent(games()))
	body := ui.Column(12, left, right).MaxWidth(620)
	if room.W >= 860 {
		body = ui.Split(12, left.Width(min(640, room.W-392)), right.Width(380)).Hug(paint.Center)
	}
	return ui.Column(16, e.Header(s.Title(), tabs.MinWidth(min(room.W, 360)).MaxWidth(620)), body)
}

func (s *Scene) recent(lines []*ui.Widget) *ui.Widget {
	title := s.env.T("records.recent")
	list := ui.Column(2, lines...).As(access.RoleList, title)
	if len(lines) == 0 {
		list = ui.Note(s.env.T("records.none")).Readable("none")
	}
	return ui.Column(ui.Gap, ui.Heading(title), list).Card()
}

// line is one recent game, which opens when it is pressed.
func (s *Scene) line(id records.ID, what string, ended time.Time, result records.Result, detail string, open func()) *ui.Widget {
	word := map[records.Result]struct {
		id  string
		ink ui.Ink
	}{
		records.Won:     {"records.won", ui.GoodInk},
		records.Lost:    {"records.lost", ui.BadInk},
		records.Drawn:   {"records.drawn", ui.PlainInk},
		records.GivenUp: {"records.givenUp", ui.SoftInk},
	}[result]
	small := ui.Style{Size: 13, Ink: ui.SoftInk}
	return ui.Column(0,
		ui.Flow(ui.Gap, ui.Text(what, ui.Style{Size: 15}).Grow(), ui.Text(s.env.T(word.id), ui.Style{Size: 15, Bold: true, Ink: word.ink})),
		ui.Flow(ui.Gap, ui.Text(s.env.Date(ended.Local()), small).Grow(), ui.Text(detail, small)),
	).Pad(8, 6).Pressable("recent/"+string(id), open)
}

const figureSize = 20
