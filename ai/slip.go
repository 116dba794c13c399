package ai

import (
	"slices"

	"minemill/ai/search"
	"minemill/morris"
)

// In a lost position every move has the same value, yet some are plainly worse
// than others. This file tells which, by counting pieces.

// SlipKind is a way to go wrong that a learner can see.
type SlipKind uint8

// The kinds of slip, the worst last.
const (
	NoSlip SlipKind = iota
	// GivesPiece is a move whose best reply leaves the mover's lead in pieces smaller
	// than before, while other moves keep the lead, and which a count of pieces four
	// moves ahead shows to be no better than the best of those.
	GivesPiece
	// AllowsWin is a move that lets the opponent win at once, when another does not.
	AllowsWin
)

// Slip is what is plainly wrong with a move. The zero value says that nothing is.
type Slip struct {
	Kind  SlipKind
	Reply morris.Move // the reply that wins, or takes the piece
}

const (
	// countDepth is how many moves ahead pieces are counted, the move itself being the first.
	countDepth = 4
	// wonLead is what a game that is won counts as: more than any lead in pieces.
	wonLead = 100
)

// SlipOf returns what is plainly wrong with a legal move. A slip is a mistake in
// a lost position; elsewhere it may be a sound sacrifice. SlipOf needs no [Analyst]
// and no clock, and always gives the same answer.
func SlipOf(p morris.Position, m morris.Move) Slip { return Slips(p)[m] }

// Slips returns [SlipOf] for every move of p that is a slip. Some move is always none.
func Slips(p morris.Position) map[morris.Move]Slip {
	var keeping, giving, losing []morris.Move
	for _, m := range p.AppendMoves(nil) {
		switch lead := leadAfter(p, m, 2, -wonLead, wonLead); {
		case lead == -wonLead:
			losing = append(losing, m)
		case lead < pieceLead(p):
			giving = append(giving, m)
		default:
			keeping = append(keeping, m)
		}
	}
	slips := map[morris.Move]Slip{}
	if len(keeping)+len(giving) > 0 {
		for _, m := range losing {
			slips[m] = Slip{AllowsWin, refutation(p.After(m))}
		}
	}
	if len(keeping) == 0 || len(giving) == 0 {
		return slips
	}
	best := -wonLead
	for _, m := range keeping {
		best = max(best, leadAfter(p, m, countDepth, best, wonLead))
	}
	for _, m := range giving {
		if leadAfter(p, m, countDepth, best, best+1) <= best {
			slips[m] = Slip{GivesPiece, refutation(p.After(m))}
		}
	}
	return slips
}

// refutation returns the move that wins at once, or else the taking that gains most.
func refutation(p morris.Position) (best morris.Move) {
	most := -wonLead - 1
	for _, m := range p.AppendMoves(nil) {
		if leadAfter(p, m, 1, -wonLead, wonLead) == wonLead {
			return m
		}
		if m.Take == morris.NoPoint {
			continue
		}
		if lead := leadAfter(p, m, countDepth-1, most, wonLead); lead > most {
			best, most = m, lead
		}
	}
	return best
}

func pieceLead(p morris.Position) int { return p.Count(p.Turn()) - p.Count(p.Turn().Other()) }

// leadAfter returns the mover's lead in pieces so many moves ahead, m being the
// first, or a bound on the lead that lies outside alpha and beta.
func leadAfter(p morris.Position, m morris.Move, depth, alpha, beta int) int {
	after := p.After(m)
	outcome := after.Outcome()
	if _, won := outcome.Result.Winner(); won {
		return wonLead
	}
	if depth == 1 || outcome.Over() {
		return -pieceLead(after)
	}
	var room [morris.MaxMoves]morris.Move
	least := wonLead
	for _, reply := range after.AppendMoves(room[:0]) {
		least = min(least, -leadAfter(after, reply, depth-1, -min(beta, least), -alpha))
		if least <= alpha {
			break
		}
	}
	return least
}

// overtime is the share of the thinking time that is added to replace a slip.
const overtime = 0.08

// avoidSlip returns the move to play in a lost position: the one that a search
// preferred, unless that is a slip.
func (a *Analyst) avoidSlip(q search.Request, preferred morris.Move) morris.Move {
	slips := Slips(q.Position)
	if slips[preferred].Kind == NoSlip {
		return preferred
	}
	q = search.NewRequest(q.Position, q.History, q.Timer)
	q.Moves = slices.DeleteFunc(q.Moves, func(m morris.Move) bool { return slips[m].Kind != NoSlip })
	if len(q.Moves) == 1 {
		return q.Moves[0]
	}
	q.Until = q.Timer.Spent() + overtime
	return a.searcher.Search(q).Lines[0].Move
}
