package app

import (
	"minemill/game/internal/home"
	"minemill/game/internal/learn"
	"minemill/game/internal/learn/lesson"
	minesscreen "minemill/game/internal/mines/screen"
	morrisscreen "minemill/game/internal/morris/screen"
	recordsscreen "minemill/game/internal/records/screen"
	"minemill/game/internal/scene"
	settingsscreen "minemill/game/internal/settings/screen"
)

// Go opens the screen of a route over the present one.
func (a *App) Go(route scene.Route) {
	env := &a.env
	switch route.Screen {
	case scene.Home:
		if a.home(); len(a.stack) == 0 {
			s := home.New(env)
			if a.Push(s); a.options.Start == scene.Home && a.options.Document == nil {
				s.OfferLesson()
			}
		}
	case scene.Morris:
		a.Push(morrisscreen.New(env))
	case scene.Mines:
		s := minesscreen.New(env)
		if a.Push(s); route.Item == scene.DailyBoard {
			s.Daily()
		}
	case scene.Records:
		a.Push(recordsscreen.New(env))
	case scene.Settings:
		a.Push(settingsscreen.New(env))
	case scene.Learn:
		a.Push(learn.NewHub(env, lesson.Game(route.Item)))
	case scene.Rules:
		a.Push(learn.NewPages(env, lesson.Game(route.Item), 0))
	case scene.Lesson:
		a.Push(learn.NewLesson(env, lesson.Find(route.Item)))
	}
}
