package screen

import (
	"cmp"

	"minemill/ai"
	"minemill/game/morris/board"
	"minemill/game/morris/reason"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// move returns a move in words that a voice can read.
func (e *Env) move(m morris.Move) string { return board.MoveName(e.Text, m) }

// hint returns a suggested move for a side, and why.
func (e *Env) hint(h session.Hint, side morris.Side) string {
	return ui.Join(e.T("morris.hint.move", i18n.Args{"move": e.move(h.Move)}), e.whyBest(h, side))
}

// whyBest adds to a hint's reason that it wins, if that is proved.
func (e *Env) whyBest(h session.Hint, side morris.Side) string {
	why := e.why(h.Why)
	switch winner, decided := h.Result.Winner(); {
	case !h.Exact || !decided || winner != side || h.Why.Motive >= ai.ShutsAllIn:
		return cmp.Or(why, e.T("morris.why.waits"))
	case h.WinIn > 0:
		return ui.Join(why, e.N("morris.hint.winsIn", h.WinIn))
	}
	return ui.Join(why, e.T("morris.hint.wins"))
}

// why says what a right move does and how a tempting other move fails, or "" if
// there is nothing to say of either.
func (e *Env) why(r reason.Reason) string {
	text := e.motive(r.Explanation)
	if r.Lost {
		return ui.Join(text, e.T("morris.why.lost"))
	}
	if refutation := e.refutation(r.Line); refutation != "" {
		return ui.Join(text, e.T("morris.refute.not", i18n.Args{"move": e.move(r.Line.Moves[0]), "refutation": refutation}))
	}
	return text
}

var refutationMessages = map[reason.End]string{
	reason.Holds:     "morris.refute.holds",
	reason.WinsLater: "morris.refute.winsLater",
	reason.WinsPiece: "morris.refute.winsPiece",
	reason.TakesLast: "morris.refute.wins",
	reason.ShutsIn:   "morris.refute.shutsIn",
}

// refutation says how the first move of a line is answered and what comes of it,
// or "" if the line does not speak against the move.
func (e *Env) refutation(line reason.Line) string {
	if !line.Refutes() || len(line.Moves) < 2 {
		return ""
	}
	return e.T(refutationMessages[line.End], i18n.Args{"side": e.colour(line.Side), "reply": e.move(line.Reply())})
}

// refutationIn is refutation for a line from the end of a game, which it may draw
// by repetition.
func (e *Env) refutationIn(game *morris.Game, line reason.Line) string {
	switch {
	case line.Empty():
	case repeats(game, line.Moves[0]):
		return e.T("morris.refute.moveRepeats")
	case repeats(game, line.Moves[0], line.Reply()):
		return e.T("morris.refute.replyRepeats", i18n.Args{"side": e.colour(line.Side), "reply": e.move(line.Reply())})
	}
	return e.refutation(line)
}

// repeats reports whether some moves end a game by its third repetition.
func repeats(game *morris.Game, moves ...morris.Move) bool {
	game = game.Clone()
	for _, m := range moves {
		if game.Play(m) != nil {
			return false
		}
	}
	return game.Outcome().Reason == morris.Repeated
}

var motiveMessages = map[ai.Motive]string{
	ai.GainsRoom:     "morris.why.gainsRoom",
	ai.TakesCrossing: "morris.why.takesCrossing",
	ai.Cramps:        "morris.why.cramps",
	ai.StopsTwo:      "morris.why.stopsTwo",
	ai.ShutsIn:       "morris.why.shutsIn",
	ai.SetsUpMill:    "morris.why.setsUpMill",
	ai.OpensMill:     "morris.why.opensMill",
	ai.SetsUpTwo:     "morris.why.setsUpTwo",
	ai.BlocksMill:    "morris.why.blocksMill",
	ai.ClosesMill:    "morris.why.closesMill",
	ai.ShutsAllIn:    "morris.why.shutsAllIn",
	ai.TakesLast:     "morris.why.takesLast",
}

// motive says what a move does, or "" if it does nothing that shows.
func (e *Env) motive(why ai.Explanation) string {
	if why.Motive == ai.Waits {
		return ""
	}
	return e.T(motiveMessages[why.Motive], i18n.Args{"points": board.Names(e.Text, why.Points)})
}

var endMessages = map[morris.Reason]string{
	morris.Reduced:    "morris.end.reduced",
	morris.Blocked:    "morris.end.blocked",
	morris.Resigned:   "morris.end.resigned",
	morris.Repeated:   "morris.end.repeated",
	morris.Agreed:     "morris.end.agreed",
	morris.BoardFull:  "morris.end.boardFull",
	morris.NoProgress: "morris.end.noProgress",
	morris.OutOfTime:  "morris.end.outOfTime",
}

// outcome returns who has won and why, where name says what each side is called.
func (e *Env) outcome(o morris.Outcome, name func(morris.Side) string) (result, why string) {
	winner, decided := o.Result.Winner()
	result = e.T("morris.end.draw")
	if decided {
		result = e.T("morris.end.wins", i18n.Args{"player": name(winner)})
	}
	if o.Reason == 0 {
		return result, ""
	}
	return result, e.T(endMessages[o.Reason], i18n.Args{"side": e.colour(winner.Other())})
}
