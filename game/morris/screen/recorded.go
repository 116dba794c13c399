package screen

import (
	"context"
	"slices"
	"time"

	"minemill/game/geom"
	"minemill/game/morris/analysis"
	"minemill/game/morris/history"
	"minemill/game/play/job"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/morris/pgn"
)

// loading stands in for the analysis while its game is read from the records.
type loading struct {
	*Env
	read job.Job[analysis.Subject]
	then func(analysis.Subject, error)
}

// load opens a screen that reads a game from the records, and then gives way.
func (e *Env) load(read func(context.Context) (analysis.Subject, error), then func(analysis.Subject, error)) {
	l := &loading{Env: e, then: then}
	l.read.Start(read)
	e.Go(l)
}

// OpenRecorded opens the analysis of a game in the records. The fallback, unless it
// is nil, opens instead if the records lack the game or have it with other moves.
func (e *Env) OpenRecorded(id store.ID, fallback *analysis.Subject) {
	stored := e.History
	read := func(ctx context.Context) (analysis.Subject, error) {
		game, err := stored.Finished(ctx, id)
		return analysis.Subject{Game: game, Stored: true}, err
	}
	e.load(read, func(recorded analysis.Subject, err error) {
		switch {
		case fallback != nil && (err != nil || !slices.Equal(recorded.Game.Moves, fallback.Game.Moves)):
			e.openReview(*fallback)
		case err != nil:
			e.Alert(e.T("morris.review.analysis"), e.T("morris.review.gone"))
		default:
			e.openReview(recorded)
		}
	})
}

// mostWarnings is how many of a game's warnings are shown as it opens.
const mostWarnings = 3

// openFileGame opens the analysis of a game from a file, with the notes that the records
// hold for it. It tells of anything that the file left out.
func (e *Env) openFileGame(tree *pgn.Tree, undated time.Time) {
	stored, now := e.History, e.Now
	read := func(ctx context.Context) (analysis.Subject, error) {
		if tree.Bare && tree.Root().Next() == nil { // each study of a bare position is a new one
			return analysis.Subject{Game: history.NewStudy(tree, now)}, nil
		}
		game, known, err := stored.Open(ctx, tree, undated)
		return analysis.Subject{Game: game, Stored: known}, err
	}
	// Records that cannot be read have had their notice, and the file opens without them.
	e.load(read, func(opened analysis.Subject, _ error) {
		e.OpenAnalysis(opened)
		for _, warning := range tree.Warnings[:min(len(tree.Warnings), mostWarnings)] {
			text, _ := e.Explain(warning)
			e.Notify(ui.Bad, text)
		}
	})
}

func (l *loading) Title() string { return l.T("morris.review.analysis") }

func (l *loading) Commands() []ui.Command { return nil }

func (l *loading) View(geom.Size) *ui.Widget { return ui.Column(0, l.Header(l.Title(), nil)) }

func (l *loading) Close() { l.read.Cancel() }

func (l *loading) Update() bool {
	return l.read.Poll(func(subject analysis.Subject, err error) {
		l.Back()
		l.then(subject, err)
	})
}
