package screen

import (
	"cmp"

	"minemill/game/route"
	"minemill/game/scene"
)

// Open returns the screen of a route.
func Open(env *scene.Env, to route.OfMines) scene.Scene {
	switch to := to.(type) {
	case route.MinesReplay:
		return NewReplay(env, to)
	case route.MinesCoach:
		return newHabitsPage(env)
	case route.MinesDrill:
		return newDrillPage(env, to)
	case route.MinesCalendar:
		return newCalendar(env, cmp.Or(to.Date, today(env)))
	}
	s := New(env)
	switch to := to.(type) {
	case route.MinesDaily:
		s.act(func() { s.play.Daily(cmp.Or(to.Date, today(env))) })
	case route.MinesPractice:
		s.practise(to.From)
	}
	return s
}
