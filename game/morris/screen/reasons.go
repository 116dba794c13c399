package screen

import (
	"cmp"

	"minemill/ai"
	"minemill/game/morris/board"
	"minemill/game/morris/reason"
	"minemill/game/morris/session"
	"minemill/game/shell/lesson"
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
	var wins string
	switch {
	case !h.Exact || h.For(side) <= 0 || h.Why.Motive >= ai.ShutsAllIn:
	case h.WinIn > 0:
		wins = e.N("morris.hint.winsIn", h.WinIn)
	default:
		wins = e.T("morris.hint.wins")
	}
	return cmp.Or(lesson.Sentences(e.merits(h.Why), wins, e.whyNot(h.Why)), e.lastResort(h.Why))
}

// lastResort is what there is to say of a best move that nothing sets apart.
func (e *Env) lastResort(r reason.Reason) string {
	switch {
	case r.Choice == reason.Forced:
		return e.T("morris.why.forced")
	case r.Lost:
		return e.T("morris.why.lost")
	case r.Choice == reason.Free:
		return e.T("morris.why.free")
	}
	return e.T("morris.why.waits")
}

// why says what a right move does and how a tempting other move fails, or "" if
// there is nothing to say of either.
func (e *Env) why(r reason.Reason) string { return ui.Join(e.merits(r), e.whyNot(r)) }

// merits says what a right move does.
func (e *Env) merits(r reason.Reason) string {
	if r.Safe {
		return ui.Join(e.motive(r.Explanation), e.T("morris.why.safe"))
	}
	return e.motive(r.Explanation)
}

// whyNot says what is the matter with the moves that a player would think of first.
func (e *Env) whyNot(r reason.Reason) (text string) {
	for _, passed := range r.Passed {
		text = ui.Join(text, e.passed(passed))
	}
	if refutation := e.refutation(r.Line); refutation != "" && len(r.Passed) == 0 {
		return e.T("morris.refute.not", i18n.Args{"move": e.move(r.Line.Moves[0]), "refutation": refutation})
	}
	return text
}

var excuseMessages = map[reason.Excuse]string{
	reason.CanWait:     "morris.passed.canWait",
	reason.Unstoppable: "morris.passed.unstoppable",
	reason.Trades:      "morris.passed.trades",
	reason.AsGood:      "morris.passed.asGood",
	reason.StillLost:   "morris.passed.stillLost",
	reason.NoBetter:    "morris.passed.noBetter",
}

// passed asks the question that a beginner has about a mill, and answers it.
func (e *Env) passed(p reason.Passed) string {
	args := i18n.Args{"point": p.Point.String(), "from": p.From.String(), "side": e.colour(p.Opponent)}
	var question string
	switch {
	case p.Why == reason.Unreachable:
		return e.T("morris.passed.unreachable", args)
	case p.Block:
		question = e.T("morris.passed.block", args)
	case p.From != morris.NoPoint:
		question = e.T("morris.passed.closeFrom", args)
	default:
		question = e.T("morris.passed.close", args)
	}
	if p.Why == reason.Fails {
		return ui.Join(question, e.refutation(p.Line))
	}
	return ui.Join(question, e.T(excuseMessages[p.Why], args))
}

var refutationMessages = map[reason.End]string{
	reason.Holds:      "morris.refute.holds",
	reason.WinsLater:  "morris.refute.winsLater",
	reason.RunsMill:   "morris.refute.runsMill",
	reason.TakesPiece: "morris.refute.takesPiece",
	reason.WinsPiece:  "morris.refute.winsPiece",
	reason.TakesLast:  "morris.refute.wins",
	reason.ShutsIn:    "morris.refute.shutsIn",
}

// refutation says how the first move of a line is answered and what comes of it,
// or "" if the line does not speak against the move.
func (e *Env) refutation(line reason.Line) string {
	if !line.Refutes() || len(line.Moves) < 2 {
		return ""
	}
	reply, id := line.Reply(), refutationMessages[line.End]
	if line.End == reason.WinsPiece && len(line.Moves) == 2 {
		id = refutationMessages[reason.TakesPiece]
	}
	return e.T(id, i18n.Args{"side": e.colour(line.Side), "reply": e.move(reply), "point": reply.To.String(), "take": reply.Take.String()})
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
