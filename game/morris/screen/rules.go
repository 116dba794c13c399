package screen

import (
	"strings"

	"minemill/game/ui"
	"minemill/morris"
)

// ruleWords has the messages that name a game or a house rule, and that say what it changes.
var ruleWords = map[morris.Rules]struct{ name, about string }{
	morris.Standard:   {"common.morris", "morris.rules.standardAbout"},
	morris.Lasker:     {"morris.rules.lasker", "morris.rules.laskerAbout"},
	morris.Twelve:     {"morris.rules.twelve", "morris.rules.twelveAbout"},
	morris.NoFlying:   {"morris.rules.noFlying", "morris.rules.noFlyingAbout"},
	morris.TakeAny:    {"morris.rules.takeAny", "morris.rules.takeAnyAbout"},
	morris.FiftyMoves: {"morris.rules.fiftyMoves", "morris.rules.fiftyMovesAbout"},
}

// rulesName returns the name of a game, followed by those of its house rules.
func rulesName(env *Env, rules morris.Rules) string {
	return strings.Join(append([]string{env.T(ruleWords[rules.Game()].name)}, houseRuleNames(env, rules)...), " · ")
}

func houseRuleNames(env *Env, rules morris.Rules) (names []string) {
	for _, rule := range morris.HouseRules() {
		if rules.Has(rule) {
			names = append(names, env.T(ruleWords[rule].name))
		}
	}
	return names
}

// Rules returns the way to the rules that the game is played by.
func (s *Play) Rules() ui.Command { return s.rulesCommand(s.game.Rules()) }
