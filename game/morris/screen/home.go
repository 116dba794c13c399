package screen

import (
	"minemill/game/geom"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Card returns what Home shows of the game.
func (e *Env) Card() shell.Card {
	card := shell.Card{Picture: preview(e), Play: e.openFromHome, Course: e.Course}
	card.Path = ui.Command{Name: e.T("morris.ladder.path"), Do: e.OpenOpponents}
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
	view := session.ViewAt(record.Positions()[len(record.Moves)])
	const leastForBoth = 290
	both := ui.Split(12, env.picture(view).Grow(), progress(env)).MinWidth(leastForBoth)
	return ui.Split(0, ui.Fit(both, env.picture(view)).Grow()).Decoration()
}

// progress returns the face of the present opponent, or else of the next, over the count of those beaten.
func progress(env *Env) *ui.Widget {
	opponent := env.Prefs().Opponent
	if saved, ok := env.History.Unfinished(); ok {
		opponent = saved.Opponent
	}
	if !opponent.OnLadder() || session.IsNewPlayer(env.History, env.Prefs()) {
		opponent, _ = env.History.NextOpponent()
	}
	count := env.T("morris.ladder.noneBeaten")
	if beaten := env.History.BeatenCount(); beaten > 0 {
		count = env.N("morris.ladder.beatenCount", beaten)
	}
	face := ui.Custom(geom.Size{W: 56, H: 56}, func(p *ui.Painter, w *ui.Widget) {
		size := min(w.Rect.W, w.Rect.H, 150)
		p.Art(geom.Around(w.Rect.Center(), size, size), Portrait(opponent, art.Calm))
	})
	words := ui.Text(count, ui.Style{Size: ui.SmallSize, Ink: ui.SoftInk, Align: paint.Center})
	return ui.Column(4, ui.Spacer(), face.GrowBy(4), words, ui.Spacer()).Width(160)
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
	switch {
	case saved.Opponent.OnLadder():
		text = env.T("morris.ladder.against", i18n.Args{"animal": env.AnimalInside(saved.Opponent)})
	case saved.Opponent.IsComputer():
		text = env.T("morris.summary.against", i18n.Args{"level": env.strengthName(saved)})
	case prefs.HandicapOf(saved.Start) != prefs.NoHandicap:
		text = env.T("morris.handicap.summary")
	default:
		text = opponentName(env, history.Human)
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
