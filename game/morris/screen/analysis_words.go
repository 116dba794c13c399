package screen

import (
	"math"
	"strings"

	"minemill/ai"
	"minemill/game/morris/analysis"
	"minemill/game/morris/board"
	"minemill/game/morris/reason"
	"minemill/game/platform/access"
	"minemill/game/shell/lesson"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
	"minemill/morris/pgn"
)

// clearEdge is the least score at which a side is said to stand better.
const clearEdge = 0.25

// status says which move is shown, what it was worth, and what is said of it.
func (s *Analysis) status() status {
	if st, ok := demoStatus(s.board); ok {
		return st
	}
	at, v := s.study.At(), s.study.View()
	st := status{headline: s.place(at), detail: access.Excerpt(ui.Join(at.Preface, at.Comment), longestShown)}
	switch {
	case s.refused.Refusal != 0:
		st.detail = board.Refusal(s.Text, s.refused)
	case v.Takeable != 0:
		st.detail = board.TakePrompt(s.Text, v.Player)
	case at.Parent() == nil && st.detail == "":
		st.detail = s.T("morris.review.explore")
	case at.Comment != "" && strings.HasSuffix(at.Comment, s.verdict(at)): // as in a saved review
	case at.Parent() != nil:
		st.detail = ui.Join(s.verdict(at), st.detail)
	}
	return st
}

// longestShown is the most letters of a comment that stand on the status card.
const longestShown = 120

// spoken says all that the screen tells of the position.
func (s *Analysis) spoken() string { return ui.Join(s.status().spoken(), s.qualifiedStanding()) }

// place names the move that led to a position, as "3. White: d6 to d5".
func (s *Analysis) place(n *pgn.Node) string {
	if n.Parent() == nil {
		return s.T("morris.review.toMove", i18n.Args{"side": s.colour(n.Position().Turn())})
	}
	number, side := n.Turn()
	return s.T("morris.moves.item", i18n.Args{"number": number, "side": s.colour(side), "move": s.move(n.Move())})
}

// verdict returns the judgement of a move, which says whether it is proved.
func (s *Analysis) verdict(n *pgn.Node) string {
	v, ok := s.study.Verdict(n)
	if !ok {
		return s.T("morris.review.unjudged")
	}
	if v.Grade == ai.OK {
		return s.unmarked(v.Verdict, n.Parent().Position().Turn())
	}
	return s.mistake(analysis.GameAt(n.Parent()), v, n == s.study.Decisive() && s.study.Decided())
}

// unmarked returns the judgement of a move that is no mistake, which is never praise.
func (e *Env) unmarked(v ai.Verdict, mover morris.Side) string {
	if v.Lost {
		return board.Qualified(e.Text, e.T("morris.review.alreadyLost", i18n.Args{"side": e.colour(mover)}), v.Before.Exact)
	}
	return board.Qualified(e.Text, e.T("morris.review.ok"), v.Exact)
}

// mistake says what is wrong with a move at the end of a game, and what was better.
func (e *Env) mistake(before *morris.Game, v analysis.Verdict, lostTheGame bool) string {
	var grade string
	switch {
	case lostTheGame:
		grade = board.Qualified(e.Text, e.T("morris.review.decisive"), v.Exact)
	case v.Grade == ai.Blunder:
		grade = board.Qualified(e.Text, e.T("morris.review.blunder"), v.Exact)
	case !v.Lost:
		grade = board.Qualified(e.Text, e.T("morris.review.mistake"), v.Exact)
	case v.Slip.Kind == ai.AllowsWin:
		grade = e.T("morris.review.allowsWin")
	default:
		grade = e.T("morris.review.givesPiece")
	}
	better := e.T("morris.review.better", i18n.Args{"move": e.move(v.Better)})
	return lesson.Sentences(grade, e.refutationIn(before, v.Why.Refutation), better, e.motive(v.Why.Better))
}

// standing says who stands better in the position shown. known is false where
// there is nothing to prove: before the first values, and in a finished game.
func (s *Analysis) standing() (claim string, exact, known bool) {
	if outcome := s.study.Game().Outcome(); outcome.Over() {
		return ui.Join(s.outcome(outcome, s.colour)), false, false
	}
	standing, ok := s.study.Standing(s.study.At())
	if !ok {
		return s.T("morris.review.thinking"), false, false
	}
	leader, decided := standing.Result.Winner()
	if !decided && standing.Score < 0 {
		leader = morris.Black
	}
	args := i18n.Args{"side": s.colour(leader)}
	switch {
	case decided && standing.WinIn > 0:
		claim = s.N("morris.review.winsIn", standing.WinIn, args)
	case decided && !standing.Exact:
		claim = s.T("morris.review.seemsWinning", args)
	case decided:
		claim = s.T("morris.review.winning", args)
	case standing.Exact:
		claim = s.T("morris.review.drawn")
	case math.Abs(standing.Score) >= clearEdge:
		claim = s.T("morris.review.ahead", args)
	default:
		claim = s.T("morris.review.level")
	}
	return claim, standing.Exact, true
}

func (s *Analysis) qualifiedStanding() string {
	claim, exact, known := s.standing()
	if !known {
		return claim
	}
	return board.Qualified(s.Text, claim, exact)
}

// best names the best move in the position shown.
func (s *Analysis) best() string {
	values := s.study.Values()
	if len(values) == 0 {
		return s.qualifiedStanding()
	}
	m := values[0].Move
	does := s.motive(reason.Tactic(s.study.At().Position(), m))
	return lesson.Sentences(s.T("morris.review.bestIs", i18n.Args{"move": s.move(m)}), does, s.qualifiedStanding())
}

// summary says how far the review has come, and in the end what it found.
func (s *Analysis) summary() string {
	if judged, all := s.study.Progress(); judged < all {
		return s.T("morris.review.progress", i18n.Args{"judged": judged, "all": all})
	}
	decisive := s.study.Decisive()
	switch {
	case decisive == nil && s.study.Decided():
		return s.T("morris.review.noLoser")
	case decisive == nil:
		return s.T("morris.review.undecided")
	}
	number, side := decisive.Turn()
	args := i18n.Args{"side": s.colour(side), "number": number}
	if !s.study.Decided() {
		return s.T("morris.review.losing", args)
	}
	return s.T("morris.review.loser", args)
}
