package screen

import (
	"context"

	"minemill/game/internal/geom"
	"minemill/game/internal/job"
	"minemill/game/internal/records"
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
)

// loading stands in for a review while its game is read from the records.
type loading struct {
	base
	read job.Job[recorded]
}

type recorded struct {
	game  records.MorrisGame
	brief records.MorrisRecord
}

// ReviewRecorded returns a screen that becomes the review of a recorded game.
func ReviewRecorded(env *scene.Env, id records.ID) scene.Scene {
	l, stored := &loading{base: base{env}}, env.Store
	l.read.Start(func(ctx context.Context) (r recorded, err error) {
		r.game, r.brief, err = stored.FinishedMorris(ctx, id)
		return r, err
	})
	return l
}

func (l *loading) Title() string { return l.T("morris.review.title") }

func (l *loading) Commands() []ui.Command { return nil }

func (l *loading) View(geom.Size) *ui.Widget { return ui.Column(0, l.Header(l.Title(), nil)) }

func (l *loading) Close() { l.read.Cancel() }

func (l *loading) Update() bool {
	return l.read.Poll(func(r recorded, err error) {
		if err != nil {
			l.Back()
			l.Alert(l.Title(), l.T("morris.review.gone"))
			return
		}
		l.Back()
		l.Go(route.MorrisReview{Record: l.recordOf(r.game, r.brief.Outcome().Result, r.brief.Ended.Local())})
	})
}
