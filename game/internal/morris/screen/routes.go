package screen

import (
	"minemill/game/internal/morris/session"
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
)

// Open returns the screen of a route.
func Open(env *scene.Env, to route.OfMorris) scene.Scene {
	switch to := to.(type) {
	case route.MorrisReview:
		return NewReview(env, to.Record)
	case route.MorrisRecorded:
		return ReviewRecorded(env, to.ID)
	case route.MorrisSetUp:
		return NewSetUp(env, to.Position)
	case route.MorrisPractice:
		env.Store.SaveMorris(session.Practice(to.From, env.Settings(), env.Seeds.Seed()))
	}
	return New(env)
}
