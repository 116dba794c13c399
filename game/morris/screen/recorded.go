package screen

import (
	"context"
	"errors"
	"slices"

	"minemill/game/geom"
	"minemill/game/internal/records"
	"minemill/game/internal/store"
	"minemill/game/morris/analysis"
	"minemill/game/play/job"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

// loading stands in for the analysis while its game is read from the records.
type loading struct {
	*Env
	read job.Job[recorded]
	then func(recorded, error)
}

type recorded struct {
	game  records.MorrisGame
	brief records.MorrisRecord
	tree  *pgn.Tree // nil unless the game is kept with its PGN
}

// load opens a screen that reads a game from the records, and then gives way.
func (e *Env) load(id records.ID, then func(recorded, error)) {
	l, stored := &loading{Env: e, then: then}, e.Store
	l.read.Start(func(ctx context.Context) (r recorded, err error) {
		r.game, r.brief, err = stored.FinishedMorris(ctx, id)
		if err == nil && r.game.PGN != "" {
			r.tree, err = pgn.ReadTree([]byte(r.game.PGN))
		}
		return r, err
	})
	e.Go(l)
}

// OpenRecorded opens the analysis of a game in the records. The fallback, unless it
// is nil, opens instead if the records lack the game or have it with other moves.
func (e *Env) OpenRecorded(id records.ID, fallback *Subject) {
	e.load(id, func(r recorded, err error) {
		switch {
		case fallback != nil && (err != nil || !slices.Equal(r.game.Moves, fallback.Game.Moves)):
			e.OpenAnalysis(*fallback)
		case err != nil:
			e.Alert(e.T("morris.review.analysis"), e.T("morris.review.gone"))
		default:
			e.OpenAnalysis(Subject{Tree: e.treeOf(r), Game: &r.game, Brief: &r.brief})
		}
	})
}

// treeOf returns a recorded game with its lines. Those that were made before the
// game ended lack its last moves and its result.
func (e *Env) treeOf(r recorded) *pgn.Tree {
	if r.tree != nil && (r.game.Opponent == records.Imported || r.tree.Stated != morris.Unfinished) {
		return r.tree
	}
	tree := pgn.TreeOf(e.recordOf(r.game, r.brief.Outcome().Result, r.brief.Ended.Local()))
	if r.tree != nil {
		analysis.AddLines(tree, r.tree)
	}
	return tree
}

// openFileGame opens the analysis of a game from a file. A
// bare position has nothing to be known by, and begins a new analysis each time.
func (e *Env) openFileGame(tree *pgn.Tree) {
	to := Subject{Tree: tree}
	if tree.Root().Next() == nil {
		e.OpenAnalysis(to)
		return
	}
	id := records.MorrisID(tree)
	e.load(id, func(r recorded, err error) {
		switch {
		case errors.Is(err, store.ErrNoSuchGame):
			to.NewID = id
		case err == nil && r.tree != nil && analysis.AddLines(tree, r.tree):
			to.Game, to.Brief = &r.game, &r.brief
		}
		e.OpenAnalysis(to)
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
