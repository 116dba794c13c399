package screen

import (
	"context"
	"slices"

	"minemill/game/internal/geom"
	"minemill/game/internal/job"
	"minemill/game/internal/records"
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/morris"
)

// loading stands in for the analysis while its game is read from the records.
type loading struct {
	base
	instead *route.MorrisAnalysis
	read    job.Job[recorded]
}

type recorded struct {
	game  records.MorrisGame
	brief records.MorrisRecord
	tree  *morris.Tree // nil unless the game is kept with its PGN
}

// newLoading returns a screen that becomes the analysis of a recorded game.
func newLoading(env *scene.Env, to route.MorrisRecorded) scene.Scene {
	l, stored := &loading{base: base{env}, instead: to.Else}, env.Store
	l.read.Start(func(ctx context.Context) (r recorded, err error) {
		r.game, r.brief, err = stored.FinishedMorris(ctx, to.ID)
		if err == nil && r.game.PGN != "" {
			r.tree, err = morris.ReadTree([]byte(r.game.PGN))
		}
		return r, err
	})
	return l
}

func (l *loading) Title() string { return l.T("morris.review.analysis") }

func (l *loading) Commands() []ui.Command { return nil }

func (l *loading) View(geom.Size) *ui.Widget { return ui.Column(0, l.Header(l.Title(), nil)) }

func (l *loading) Close() { l.read.Cancel() }

func (l *loading) Update() bool {
	return l.read.Poll(func(r recorded, err error) {
		switch l.Back(); {
		case l.instead != nil && (err != nil || !slices.Equal(r.game.Moves, l.instead.Game.Moves)):
			l.Go(*l.instead)
			return
		case err != nil:
			l.Alert(l.Title(), l.T("morris.review.gone"))
			return
		case r.tree == nil:
			r.tree = l.recordOf(r.game, r.brief.Outcome().Result, r.brief.Ended.Local()).Tree()
		}
		l.Go(route.MorrisAnalysis{Tree: r.tree, Game: &r.game, Brief: &r.brief})
	})
}
