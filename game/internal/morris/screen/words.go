package screen

import (
	"minemill/ai"
	"minemill/game/internal/morris/board"
	"minemill/game/internal/morris/session"
	"minemill/game/internal/records"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/morris"
)

// words is the environment, with what the three screens say and show alike.
type words struct{ *scene.Env }

// player is what a side is called. A sentence about one has a form for each, or
// for all but the computer.
type player int

const (
	you player = iota
	white
	black
	computer
)

func colour(side morris.Side) player { return white + player(side) }

func (w words) name(p player) string {
	return w.T([...]string{"morris.name.you", "morris.name.white", "morris.name.black", "morris.name.computer"}[p])
}

// OpponentName returns a level's name, or "Two players".
func OpponentName(env *scene.Env, opponent records.Opponent) string {
	return env.T(map[records.Opponent]string{
		records.Easy: "morris.level.easy", records.Medium: "morris.level.medium", records.Hard: "morris.level.hard",
		records.Master: "morris.level.master", records.Human: "morris.level.human",
	}[opponent])
}

// move returns a move in words that a voice can read: "d6 to d5, taking a1".
func (w words) move(m morris.Move) string {
	text := m.To.String()
	if m.From != morris.NoPoint {
		text = w.T("morris.move.slide", i18n.Args{"from": m.From.String(), "to": text})
	}
	if m.Take != morris.NoPoint {
		text = w.T("morris.move.taking", i18n.Args{"move": text, "take": m.Take.String()})
	}
	return text
}

// played returns a sentence on a move that has been made.
func (w words) played(by player, m morris.Move) string {
	args := i18n.Args{"player": w.name(by), "from": m.From.String(), "to": m.To.String(), "take": m.Take.String()}
	switch slides, takes := m.From != morris.NoPoint, m.Take != morris.NoPoint; {
	case slides && takes:
		return w.T("morris.said.movedAndTook", args)
	case takes:
		return w.T("morris.said.placedAndTook", args)
	case slides:
		return w.T("morris.said.moved", args)
	}
	return w.T("morris.said.placed", args)
}

// turningPoint returns what the last move has changed in how the game is
// played, or "".
func (w words) turningPoint(g *morris.Game) string {
	before, _, ok := lastMove(g)
	if !ok {
		return ""
	}
	now, inHand := g.Position(), func(p morris.Position) int { return p.Hand(morris.White) + p.Hand(morris.Black) }
	for _, side := range []morris.Side{now.Turn(), now.Turn().Other()} {
		if now.Phase(side) == morris.Flying && before.Phase(side) != morris.Flying {
			return w.T("morris.said.flies", i18n.Args{"side": w.name(colour(side))})
		}
	}
	switch {
	case inHand(before) > 0 && inHand(now) == 0:
		return w.T("morris.said.allPlaced")
	case g.Occurrences(now) == 2:
		return w.T("morris.said.repeated")
	}
	return ""
}

// selected says where a piece may go. Its point's new name says that it is selected.
func (w words) selected(turn session.Turn) string {
	if p := turn.Position(); p.Phase(p.Turn()) == morris.Flying {
		return w.T("morris.said.selectedFlying")
	}
	return w.T("morris.said.selected", i18n.Args{"points": board.Names(w.Text, turn.Targets())})
}

func (w words) takeable(turn session.Turn) string {
	return w.T("morris.said.takeable", i18n.Args{"points": board.Names(w.Text, turn.Takeable())})
}

// outcome returns who has won and why, where name says what each side is called.
func (w words) outcome(o morris.Outcome, name func(morris.Side) player) (result, reason string) {
	winner, decided := o.Result.Winner()
	result = w.T("morris.end.draw")
	if decided {
		result = w.T([...]string{"morris.end.you", "morris.end.white", "morris.end.black", "morris.end.computer"}[name(winner)])
	}
	if o.Reason == 0 {
		return result, ""
	}
	return result, w.T([...]string{
		morris.Reduced: "morris.end.reduced", morris.Blocked: "morris.end.blocked", morris.Resigned: "morris.end.resigned",
		morris.Repeated: "morris.end.repeated", morris.Agreed: "morris.end.agreed",
	}[o.Reason], i18n.Args{"side": w.name(colour(winner.Other()))})
}

// hint returns a suggested move for a side, and why.
func (w words) hint(h session.Hint, side morris.Side) string {
	return ui.Join(w.T("morris.hint.move", i18n.Args{"move": w.move(h.Move)}), w.reason(h, side))
}

func (w words) reason(h session.Hint, side morris.Side) string {
	why := w.motive(h.Explanation)
	winner, decided := h.Result.Winner()
	switch {
	case !h.Exact || !decided || winner != side || h.Motive >= ai.ShutsAllIn:
		return why
	case h.Motive == ai.Waits:
		why = ""
	}
	if h.WinIn > 0 {
		return ui.Join(why, w.N("morris.hint.winsIn", h.WinIn))
	}
	return ui.Join(why, w.T("morris.hint.wins"))
}

func (w words) motive(e ai.Explanation) string {
	return w.T([...]string{
		ai.Waits: "morris.why.waits", ai.GainsRoom: "morris.why.gainsRoom", ai.TakesCrossing: "morris.why.takesCrossing",
		ai.Cramps: "morris.why.cramps", ai.StopsTwo: "morris.why.stopsTwo", ai.ShutsIn: "morris.why.shutsIn",
		ai.SetsUpMill: "morris.why.setsUpMill", ai.OpensMill: "morris.why.opensMill", ai.SetsUpTwo: "morris.why.setsUpTwo",
		ai.BlocksMill: "morris.why.blocksMill", ai.ClosesMill: "morris.why.closesMill",
		ai.ShutsAllIn: "morris.why.shutsAllIn", ai.TakesLast: "morris.why.takesLast",
	}[e.Motive], i18n.Args{"points": board.Names(w.Text, e.Points)})
}

// score returns the scoreboard against an opponent.
func (w words) score(opponent records.Opponent) string {
	score := w.Store.Score(opponent)
	args := i18n.Args{"won": score.Won, "drawn": score.Drawn, "lost": score.Lost}
	if opponent == records.Human {
		return w.T("morris.moves.scoreOfTwo", args)
	}
	return w.T("morris.moves.score", args)
}
