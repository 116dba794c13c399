package screen

import (
	"cmp"
	"strings"

	"minemill/game/morris/board"
	"minemill/game/morris/history"
	"minemill/game/morris/session"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// levelName returns "Easy", "Medium", "Hard" or "Master", or "" for any other opponent.
func (e *Env) levelName(opponent history.Opponent) string {
	switch opponent {
	case history.Easy:
		return e.T("morris.level.easy")
	case history.Medium:
		return e.T("morris.level.medium")
	case history.Hard:
		return e.T("morris.level.hard")
	case history.Master:
		return e.T("morris.level.master")
	}
	return ""
}

// opponentName returns a scoreboard's name: an animal with any level, or a kind of game.
func opponentName(env *Env, opponent history.Opponent) string {
	switch opponent {
	case history.Human:
		return env.T("morris.level.human")
	case history.MyLevel:
		return env.T("morris.level.myLevel")
	case history.Rated:
		return env.T("morris.level.rated")
	}
	return listing.Dotted(env.AnimalName(opponent), env.levelName(opponent))
}

// strengthName returns how well the computer plays in a game: its level, or else its animal, or else its rating.
func (e *Env) strengthName(g history.Game) string {
	switch {
	case g.Opponent.OnLadder():
		return cmp.Or(e.levelName(g.Opponent), e.AnimalName(g.Opponent))
	case session.AwaitsLevel(e.History, g):
		return e.T("morris.level.myLevel")
	}
	return e.T("morris.level.strength", i18n.Args{"rating": g.Strength().String()})
}

// manner returns one line on how the computer plays in a game.
func (e *Env) manner(g history.Game) string {
	strength := i18n.Args{"rating": g.Strength().String()}
	switch {
	case session.AwaitsLevel(e.History, g):
		return e.T("morris.about.myLevelUnread")
	case g.Opponent == history.MyLevel:
		return e.T("morris.about.myLevel", strength)
	case g.Opponent == history.Rated:
		return e.T("morris.about.strength", strength)
	}
	return e.T(animalWords[g.Opponent].manner)
}

// colour returns "White" or "Black", to begin a sentence with.
func (e *Env) colour(side morris.Side) string { return board.SideName(e.Text, side) }

// isYou reports whether a side is that of the one person against the computer.
func (s *Play) isYou(side morris.Side) bool { return s.game.IsComputer(side.Other()) }

// name returns what a side is called at the start of a sentence.
func (s *Play) name(side morris.Side) string {
	switch {
	case s.game.IsComputer(side) && s.game.Opponent().OnLadder():
		return s.T(animalWords[s.game.Opponent()].subject)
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
