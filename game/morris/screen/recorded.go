package screen

import (
	"context"
	"errors"
	"slices"

	"minemill/game/geom"
	"minemill/game/internal/records"
	"minemill/game/internal/store"
	"minemill/game/job"
	"minemill/game/morris/analysis"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

// loading stands in for the analysis while its game is read from the records.
type loading struct {
	base
	read job.Job[recorded]
	then func(recorded, error)
}

type recorded struct {
	game  records.MorrisGame
	brief records.MorrisRecord
	tree  *pgn.Tree // nil unless the game is kept with its PGN
}

// load returns a screen that reads a game from the records, and then gives way.
func (b base) load(id records.ID, then func(recorded, error)) scene.Scene {
	l, stored := &loading{base: b, then: then}, b.Store
	l.read.Start(func(ctx context.Context) (r recorded, err error) {
		r.game, r.brief, err = stored.FinishedMorris(ctx, id)
		if err == nil && r.game.PGN != "" {
			r.tree, err = pgn.ReadTree([]byte(r.game.PGN))
		}
		return r, err
	})
	return l
}

// loadRecorded returns a screen that becomes the analysis of a recorded game.
func loadRecorded(env *scene.Env, to route.MorrisRecorded) scene.Scene {
	b := base{env}
	return b.load(to.ID, func(r recorded, err error) {
		switch {
		case to.Else != nil && (err != nil || !slices.Equal(r.game.Moves, to.Else.Game.Moves)):
			b.Go(*to.Else)
		case err != nil:
			b.Alert(b.T("morris.review.analysis"), b.T("morris.review.gone"))
		default:
			b.Go(route.MorrisAnalysis{Tree: b.treeOf(r), Game: &r.game, Brief: &r.brief})
		}
	})
}

// treeOf returns a recorded game with its lines. Those that were made before the
// game ended lack its last moves and its result.
func (b base) treeOf(r recorded) *pgn.Tree {
	if r.tree != nil && (r.game.Opponent == records.Imported || r.tree.Stated != morris.Unfinished) {
		return r.tree
	}
	tree := pgn.TreeOf(b.recordOf(r.game, r.brief.Outcome().Result, r.brief.Ended.Local()))
	if r.tree != nil {
		analysis.AddLines(tree, r.tree)
	}
	return tree
}

// loadOpened returns a screen that becomes the analysis of a game from a file. A
// bare position has nothing to be known by, and begins a new analysis each time.
func loadOpened(env *scene.Env, tree *pgn.Tree) scene.Scene {
	to := route.MorrisAnalysis{Tree: tree}
	if tree.Root().Next() == nil {
		return newAnalysis(env, to)
	}
	id := records.MorrisID(tree)
	return base{env}.load(id, func(r recorded, err error) {
		switch {
		case errors.Is(err, store.ErrNoSuchGame):
			to.NewID = id
		case err == nil && r.tree != nil && analysis.AddLines(tree, r.tree):
			to.Game, to.Brief = &r.game, &r.brief
		}
		env.Go(to)
	})
}

func (l *loading) Title() string { return l.T("morris.review.analysis") }

func (l *loading) Commands() []ui.Command { return nil }

func (l *loading) View(geom.Size) *ui.Widget { return ui.Column(0, l.Header(l.Title(), nil)) }

func (l *loading) Close() { l.read.Cancel() }

func (l *loading) Update() bool {
	return l.read.Poll(func(r recorded, err error) {
		l.Back()
		l.then(r, err)
	})
}
