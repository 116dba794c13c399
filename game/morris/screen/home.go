package screen

import (
	"minemill/game/morris/history"
	"minemill/game/morris/session"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Card returns what Home shows of the game.
func (e *Env) Card() shell.Card {
	card := shell.Card{Picture: preview(e), Play: e.openFromHome, Course: e.Course}
	card.Summary, card.Unfinished = summary(e)
	return card
}

// showpiece is on Home's card when there is no game to go on with.
const showpiece = "d2 f4 d6 b4 a7 d3 b6 g1 f6xg1 e3"

// preview returns a picture of the unfinished game, or of another if there is none.
func preview(env *Env) *ui.Widget {
	saved, ok := env.History.Unfinished()
	record := morris.Record{Start: saved.Start, Moves: saved.Moves}
	if !ok {
		record, _ = pgn.ReadRecord([]byte(showpiece))
	}
	return env.picture(session.ViewAt(record.Positions()[len(record.Moves)])).Decoration()
}

// summary returns one line on the unfinished game, or else on the next one.
func summary(env *Env) (text string, unfinished bool) {
	if session.IsNewPlayer(env.History, env.Prefs()) {
		return env.T("morris.summary.first"), false
	}
	saved, unfinished := env.History.Unfinished()
	if !unfinished {
		saved = session.Fresh(env.History, env.Prefs(), 0)
	}
	text = opponentIn(env, saved)
	if saved.Opponent != history.Human {
		text = env.T("morris.summary.against", i18n.Args{"level": text})
	}
	if game := saved.Start.Rules().Game(); game != morris.Standard {
		text = rulesName(env, game) + " · " + text
	}
	if !unfinished {
		return text, false
	}
	number, _ := morris.Record{Start: saved.Start}.Turn(len(saved.Moves))
	return env.T("morris.summary.atMove", i18n.Args{"opponent": text, "number": number}), true
}
