package screen

import (
	"minemill/game/internal/records"
	"minemill/game/morris/session"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/settings"
	"minemill/morris"
)

// Open returns the screen of a route.
func Open(env *scene.Env, to route.OfMorris) scene.Scene {
	switch to := to.(type) {
	case route.MorrisAnalysis:
		return newAnalysis(env, to)
	case route.MorrisGames:
		return newGames(env, to.Games)
	case route.MorrisRetry:
		return newRetry(env, to)
	case route.MorrisMissed:
		return newMissed(env)
	case route.MorrisRecorded:
		return loadRecorded(env, to)
	case route.MorrisOpened:
		return loadOpened(env, to.Tree)
	case route.MorrisSetUp:
		return newSetUp(env, to.Position)
	case route.MorrisPractice:
		env.Store.SaveMorris(session.Practice(env.Store, to.From, env.Seeds.Seed()))
	case route.Morris:
		switch {
		case to.From == route.FromLesson:
			return playAfterLesson(env, to.Rules)
		case to.From == route.FromHome && session.IsNewPlayer(env.Store):
			return playFirstGame(env)
		}
	}
	return newPlay(env)
}

// playFirstGame asks whom to play. One who does not answer gets Easy.
func playFirstGame(env *scene.Env) *Play {
	chooseEasy(env, morris.Standard)
	s := newPlay(env)
	s.chooseOpponent(env.T("morris.new.whom"))
	return s
}

// playAfterLesson gives a game against Easy by the lesson's rules, in which the
// player begins.
func playAfterLesson(env *scene.Env, rules morris.Rules) *Play {
	saved, unfinished := env.Store.Morris()
	if !unfinished {
		chooseEasy(env, rules)
	}
	s := newPlay(env)
	if unfinished && (saved.Opponent != records.Easy || saved.Practice || saved.Start.Rules() != rules) {
		s.discard(func() {
			chooseEasy(env, rules)
			s.start()
		})
	}
	return s
}

func chooseEasy(env *scene.Env, rules morris.Rules) {
	env.Change(func(s *settings.Settings) {
		s.Opponent, s.Level, s.ComputerStarts, s.OpponentChosen = records.Easy, records.Easy, false, true
		s.Rules, s.TimeControl = rules, settings.NoClock
	})
}
