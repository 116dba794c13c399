package home

import (
	"minemill/game/learn/lesson"
	"minemill/game/route"
	"minemill/game/settings"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

func (s *Scene) learn(game lesson.Game) *ui.Widget {
	w := ui.Button("learn/"+string(game), s.env.T("learn.button"), s.going(route.Course{Game: game}))
	w.Label = s.env.CourseName(game)
	return w
}

// OfferLesson offers the first lesson of each game, unless that has ever been
// done before. The offer stands until the player goes anywhere or declines.
func (s *Scene) OfferLesson() {
	if s.offering = !s.env.Settings().LessonOffered; s.offering {
		s.env.Change(func(chosen *settings.Settings) { chosen.LessonOffered = true })
		s.env.Announce(s.env.T("learn.offer.question"))
	}
}

// offer returns the offer as a bar, or nil.
func (s *Scene) offer(minesweeper, morris card) *ui.Widget {
	if !s.offering {
		return nil
	}
	e := s.env
	take := func(game lesson.Game, c card) *ui.Widget {
		w := ui.Button("offer/"+c.id, c.name, func() {
			// Back from the lesson leads to the rest of the course.
			s.going(route.Course{Game: game})()
			s.going(route.Lesson{Lesson: lesson.Course(game)[0]})()
		})
		w.Label = e.T("learn.offer.take", i18n.Args{"game": c.name})
		return w
	}
	decline := ui.Button("decline", e.T("learn.offer.decline"), func() {
		s.offering = false
		e.Focus(minesweeper.id)
	})
	question := ui.Body(e.T("learn.offer.question"))
	answers := ui.Tiles(ui.Gap, take(lesson.Mines, minesweeper), take(lesson.Morris, morris), decline)
	bar := ui.Fit(ui.Row(16, question.Grow(), answers), ui.Column(ui.Gap, question, answers))
	return ui.Column(0, bar).Pad(14, 10).MaxWidth(904).Panel(func(t *ui.Theme) (fill, line paint.Color) { return t.Card, t.Line })
}
