package screen

import (
	"math"

	"minemill/ai"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/morris"
)

// clearEdge is the least score at which a side is said to stand better.
const clearEdge = 0.25

// status says which move is shown and what it was worth, or else the best move
// if the player has asked.
func (r *Review) status() status {
	if st, ok := demoStatus(r.board); ok {
		return st
	}
	at, hint := r.review.At(), r.review.Hint()
	p := r.review.Position(at)
	st := status{headline: r.T("morris.review.toMove", i18n.Args{"side": r.colour(p.Turn())})}
	switch {
	case hint.Seeking:
		st.detail = r.T("morris.review.seeking")
	case hint.Found:
		st.detail = ui.Join(r.T("morris.review.bestIs", i18n.Args{"move": r.move(hint.Move)}), r.whyBest(hint, p.Turn()))
	case at > 0:
		record := r.review.Record()
		number, side := record.Turn(at - 1)
		st.headline = r.T("morris.moves.item", i18n.Args{"number": number, "side": r.colour(side), "move": r.move(record.Moves[at-1])})
		st.detail = r.verdict(at)
	case r.review.Outcome().Over():
		st.headline, st.detail = r.outcome(r.review.Outcome(), r.colour)
	default:
		st.detail = r.T("morris.review.start")
	}
	decisive, ok := r.review.Decisive()
	st.calls = hint.Found || ok && at == decisive
	return st
}

// verdict returns the judgement of move n, which says whether it is exact.
func (r *Review) verdict(n int) string {
	v, ok := r.review.Verdict(n)
	if !ok {
		return r.T("morris.review.unjudged")
	}
	id := [...]string{ai.OK: "morris.review.ok", ai.Mistake: "morris.review.mistake", ai.Blunder: "morris.review.blunder"}[v.Grade]
	if v.Decisive && r.review.Decided() {
		id = "morris.review.decisive"
	}
	text := r.qualified(r.T(id), v.Exact)
	if v.Grade == ai.OK {
		return text
	}
	return ui.Join(ui.Join(text, r.refutation(v.Why.Refutation)), r.T("morris.review.better", i18n.Args{"move": r.move(v.Better)}))
}

func (r *Review) qualified(claim string, exact bool) string {
	if exact {
		return r.T("morris.review.exact", i18n.Args{"claim": claim})
	}
	return r.T("morris.review.estimate", i18n.Args{"claim": claim})
}

// remark returns the sign that move n has in the list.
func (r *Review) remark(n int) (sign, spoken string) {
	v, ok := r.review.Verdict(n)
	if !ok || v.Grade == ai.OK {
		return "", ""
	}
	return [...]string{ai.Mistake: "?", ai.Blunder: "??"}[v.Grade], r.verdict(n)
}

// standing says who stands better in the position shown.
func (r *Review) standing() string {
	outcome := r.review.Outcome()
	if !outcome.Over() && r.review.Len() > 0 && r.review.At() == r.review.Len() {
		outcome.Result = r.review.Record().Stated
	}
	if outcome.Over() {
		return ui.Join(r.outcome(outcome, r.colour))
	}
	s, ok := r.review.Standing(r.review.At())
	if !ok {
		return r.T("morris.review.unjudged")
	}
	leader, decided := s.Result.Winner()
	if !decided && s.Score < 0 {
		leader = morris.Black
	}
	args := i18n.Args{"side": r.colour(leader)}
	claim := r.T("morris.review.level")
	switch {
	case decided && s.WinIn > 0:
		claim = r.N("morris.review.winsIn", s.WinIn, args)
	case decided:
		claim = r.T("morris.review.winning", args)
	case s.Exact:
		claim = r.T("morris.review.drawn")
	case math.Abs(s.Score) >= clearEdge:
		claim = r.T("morris.review.ahead", args)
	}
	return r.qualified(claim, s.Exact)
}

// summary says how far the review has come, and in the end what it found.
func (r *Review) summary() string {
	if judged, all := r.review.Judged(), r.review.Len(); judged < all {
		return r.T("morris.review.progress", i18n.Args{"judged": judged, "all": all})
	}
	n, ok := r.review.Decisive()
	if !ok {
		return r.T("morris.review.noLoser")
	}
	number, side := r.review.Record().Turn(n - 1)
	args := i18n.Args{"side": r.colour(side), "number": number}
	if !r.review.Decided() {
		return r.T("morris.review.losing", args)
	}
	return r.T("morris.review.loser", args)
}
