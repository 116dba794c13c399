// Package screen is the screen of best times, scoreboards and recent games.
package screen

import (
	"context"

	"minemill/game/internal/geom"
	"minemill/game/internal/job"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/records"
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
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
	sums := s.minesSums
	if s.game == lesson.Morris {
		sums = s.morrisSums
	}
	return ui.Column(16, e.Header(s.Title(), tabs.MinWidth(min(room.W, 360)).MaxWidth(620)), ui.Column(12, sums()...).MaxWidth(620))
}

const figureSize = 20
