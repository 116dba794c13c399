package screen

import (
	"context"

	"minemill/game/internal/geom"
	"minemill/game/internal/job"
	"minemill/game/internal/records"
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/morris"
)

// loading stands in for a review while its game is read from the records.
type loading struct {
	base
	id   records.ID
	read job.Job[records.MorrisGame]
}

// ReviewRecorded returns a screen that becomes the review of a recorded game.
func ReviewRecorded(env *scene.Env, id records.ID) scene.Scene {
	l, stored := &loading{base: base{env}, id: id}, env.Store
	l.read.Start(func(ctx context.Context) (records.MorrisGame, error) { return stored.FinishedMorris(ctx, id) })
	return l
}

func (l *loading) Title() string { return l.T("morris.review.title") }

func (l *loading) Commands() []ui.Command { return nil }

func (l *loading) View(geom.Size) *ui.Widget { return ui.Column(0, l.Header(l.Title(), nil)) }

func (l *loading) Close() { l.read.Cancel() }

func (l *loading) Update() bool {
	return l.read.Poll(func(game records.MorrisGame, err error) {
		if err != nil {
			l.Back()
			l.Alert(l.Title(), l.T("morris.review.gone"))
			return
		}
		result, day := morris.Unfinished, l.Now
		for _, record := range l.Store.RecentMorris() {
			if record.ID == l.id {
				result, day = record.Outcome().Result, record.Ended.Local()
			}
		}
		l.Back()
		l.Go(route.MorrisReview{Record: l.recordOf(game, result, day)})
	})
}
