package screen

import (
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
)

// Open returns the screen of a route.
func Open(env *scene.Env, to route.OfMines) scene.Scene {
	if to, ok := to.(route.MinesReplay); ok {
		return NewReplay(env, to.Game)
	}
	s := New(env)
	switch to := to.(type) {
	case route.MinesDaily:
		s.Daily()
	case route.MinesPractice:
		s.Practise(to.From)
	}
	return s
}
