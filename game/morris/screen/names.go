package screen

import (
	"cmp"
	"strings"

	"minemill/game/morris/board"
	"minemill/game/morris/history"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// opponentWords has the messages that name an opponent, and that describe a level.
var opponentWords = map[history.Opponent]struct{ name, about string }{
	history.Easy:    {"morris.level.easy", "morris.about.easy"},
	history.Medium:  {"morris.level.medium", "morris.about.medium"},
	history.Hard:    {"morris.level.hard", "morris.about.hard"},
	history.Master:  {"morris.level.master", "morris.about.master"},
	history.Human:   {"morris.level.human", "morris.about.human"},
	history.MyLevel: {"morris.level.myLevel", "morris.about.myLevel"},
	history.Rated:   {"morris.level.rated", "morris.about.strength"},
}

// opponentName returns a level's name, or "Two players".
func opponentName(env *Env, opponent history.Opponent) string {
	if opponent.OnLadder() && opponentWords[opponent].name == "" {
		return env.AnimalName(opponent)
	}
	return env.T(opponentWords[opponent].name)
}

// opponentIn returns whom a game is against: a level's name or the computer's
// strength, or "Two players".
func opponentIn(env *Env, g history.Game) string {
	if g.Opponent == history.MyLevel || g.Opponent == history.Rated {
		return env.T("morris.level.strength", i18n.Args{"rating": g.Strength().String()})
	}
	return opponentName(env, g.Opponent)
}

// colour returns "White" or "Black", to begin a sentence with.
func (e *Env) colour(side morris.Side) string { return board.SideName(e.Text, side) }

// isYou reports whether a side is that of the one person against the computer.
func (s *Play) isYou(side morris.Side) bool { return s.game.IsComputer(side.Other()) }

// name returns what a side is called at the start of a sentence.
func (s *Play) name(side morris.Side) string {
	switch {
	case s.game.IsComputer(side):
		return s.T("morris.name.computer")
	case s.isYou(side):
		return s.T("morris.name.you")
	}
	return cmp.Or(s.game.Names()[side], s.colour(side))
}

// nameInside returns what one of two players is called inside a sentence, where
// some languages write a colour in lower case.
func (s *Play) nameInside(side morris.Side) string {
	return cmp.Or(s.game.Names()[side], s.T(board.BySide(side, "morris.name.whiteInside", "morris.name.blackInside")))
}

// bothPlayers fills a sentence that starts with the player to move.
func (s *Play) bothPlayers() i18n.Args {
	return i18n.Args{"player": s.name(s.game.Player()), "other": s.nameInside(s.game.Player().Other())}
}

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
