package screen

import (
	"cmp"

	"minemill/game/morris/history"

	"minemill/game/morris/board"
	"minemill/game/morris/session"
	"minemill/i18n"
	"minemill/morris"
)

// opponentName returns a level's name, or "Two players".
func opponentName(env *Env, opponent history.Opponent) string {
	return env.T(map[history.Opponent]string{
		history.Easy: "morris.level.easy", history.Medium: "morris.level.medium", history.Hard: "morris.level.hard",
		history.Master: "morris.level.master", history.Human: "morris.level.human",
		history.MyLevel: "morris.level.myLevel", history.Rated: "morris.level.rated",
	}[opponent])
}

// opponentIn returns whom a game is against: a level's name or the computer's
// strength, or "Two players".
func opponentIn(env *Env, g history.Game) string {
	if g.Opponent == history.MyLevel || g.Opponent == history.Rated {
		return env.T("morris.level.strength", i18n.Args{"rating": session.Strength(g).String()})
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
	return cmp.Or(s.game.Names()[side], s.T([...]string{"morris.name.whiteInside", "morris.name.blackInside"}[side]))
}

// bothPlayers fills a sentence that starts with the player to move.
func (s *Play) bothPlayers() i18n.Args {
	return i18n.Args{"player": s.name(s.game.Player()), "other": s.nameInside(s.game.Player().Other())}
}
