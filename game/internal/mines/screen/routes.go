package screen

import (
	"cmp"

	"minemill/game/internal/route"
	"minemill/game/internal/scene"
)

// Open returns the screen of a route.
func Open(env *scene.Env, to route.OfMines) scene.Scene {
	if to, ok := to.(route.MinesReplay); ok {
		return NewReplay(env, to.Game)
	}
	if to, ok := to.(route.MinesCalendar); ok {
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
