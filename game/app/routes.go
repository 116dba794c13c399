package app

import (
	"minemill/game/home"
	recordsscreen "minemill/game/internal/records/screen"
	"minemill/game/learn"
	"minemill/game/learn/lesson"
	minesscreen "minemill/game/mines/screen"
	morrisscreen "minemill/game/morris/screen"
	"minemill/game/route"
	"minemill/game/scene"
	settingsscreen "minemill/game/settings/screen"
)

// Go opens the screen of a route.
func (a *App) Go(to route.Route) {
	a.dialogs, a.stale = nil, true
	for to.Placement() == route.OverHome && len(a.stack) > 1 {
		a.pop()
	}
	if to != (route.Home{}) {
		a.push(a.screen(to))
	}
}

// openHome opens the screen that stays under all others.
func (a *App) openHome(offerLesson bool) {
	s := home.New(&a.env)
	a.push(s)
	if offerLesson {
		s.OfferLesson()
	}
}

func (a *App) screen(to route.Route) scene.Scene {
	env := &a.env
	switch to := to.(type) {
	case route.OfMines:
		return minesscreen.Open(env, to)
	case route.OfMorris:
		return morrisscreen.Open(env, to)
	case route.Records:
		return recordsscreen.New(env)
	case route.Settings:
		return settingsscreen.New(env)
	case route.Course:
		return learn.NewHub(env, teacher(to.Game), to.Game)
	case route.Pages:
		return learn.NewPages(env, teacher(to.Game), to)
	case route.Lesson:
		return learn.NewLesson(env, teacher(to.Lesson.Game), to.Lesson)
	case route.Puzzles:
		return learn.NewPuzzles(env, teacher(learn.GameOf(to.Kind)), to.Kind, to.Grade)
	}
	panic("a route has no screen")
}

func teacher(game lesson.Game) learn.Teacher {
	if game == lesson.Mines {
		return minesscreen.Teacher{}
	}
	return morrisscreen.Teacher{}
}
