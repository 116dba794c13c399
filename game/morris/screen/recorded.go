package screen

import (
	"context"
	"slices"

	"minemill/game/store"

	"minemill/game/geom"
	"minemill/game/play/job"
	"minemill/game/ui"
	"minemill/morris/pgn"
)

// loading stands in for the analysis while its game is read from the records.
type loading struct {
	*Env
	read job.Job[Subject]
	then func(Subject, error)
}

// load opens a screen that reads a game from the records, and then gives way.
func (e *Env) load(read func(context.Context) (Subject, error), then func(Subject, error)) {
	l := &loading{Env: e, then: then}
	l.read.Start(read)
	e.Go(l)
}

// OpenRecorded opens the analysis of a game in the records. The fallback, unless it
// is nil, opens instead if the records lack the game or have it with other moves.
func (e *Env) OpenRecorded(id store.ID, fallback *Subject) {
	stored := e.History
	read := func(ctx context.Context) (Subject, error) {
		game, err := stored.Finished(ctx, id)
		return Subject{game, true}, err
	}
	e.load(read, func(recorded Subject, err error) {
		switch {
		case fallback != nil && (err != nil || !slices.Equal(recorded.Game.Moves, fallback.Game.Moves)):
			e.OpenAnalysis(*fallback)
		case err != nil:
			e.Alert(e.T("morris.review.analysis"), e.T("morris.review.gone"))
		default:
			e.OpenAnalysis(recorded)
		}
	})
}

// openFileGame opens the analysis of a game from a file, with the notes that the records
// hold for it. It tells of anything that the file left out.
func (e *Env) openFileGame(tree *pgn.Tree) {
	stored, now := e.History, e.Now
	read := func(ctx context.Context) (Subject, error) {
		game, known, err := stored.Open(ctx, tree, now)
		return Subject{game, known}, err
	}
	// Records that cannot be read have had their notice, and the file opens without them.
	e.load(read, func(opened Subject, _ error) {
		e.OpenAnalysis(opened)
		if len(tree.Warnings) > 0 {
			text, _ := e.Explain(tree.Warnings[0])
			e.Notify(ui.Bad, text)
		}
	})
}

func (l *loading) Title() string { return l.T("morris.review.analysis") }

func (l *loading) Commands() []ui.Command { return nil }

func (l *loading) View(geom.Size) *ui.Widget { return ui.Column(0, l.Header(l.Title(), nil)) }

func (l *loading) Close() { l.read.Cancel() }

func (l *loading) Update() bool {
	return l.read.Poll(func(subject Subject, err error) {
		l.Back()
		l.then(subject, err)
	})
}
