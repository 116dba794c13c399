package reason

import (
	"slices"

	"minemill/ai"
	"minemill/morris"
)

// This file has what a player can see by counting pieces.

func takes(m morris.Move) bool { return m.Take != morris.NoPoint }

// canTake reports whether the side to move can close a mill.
func canTake(p morris.Position) bool { return slices.ContainsFunc(p.AppendMoves(nil), takes) }

func lead(p morris.Position, side morris.Side) int { return p.Count(side) - p.Count(side.Other()) }

// losesLead reports whether a reply to m wins, or leaves the mover's lead in pieces smaller than before.
func losesLead(p morris.Position, m morris.Move) bool { return !keepsLead(p, m, 2, lead(p, p.Turn())) }

// wonLead is what a game that is won counts as: more than any lead in pieces.
const wonLead = 100

// keepsLead reports whether the mover is sure of a lead in pieces so many moves ahead, m being the first.
func keepsLead(p morris.Position, m morris.Move, depth, least int) bool {
	after := p.After(m)
	outcome := after.Outcome()
	if _, won := outcome.Result.Winner(); won {
		return true
	}
	if depth == 1 || outcome.Over() {
		return lead(after, p.Turn()) >= least
	}
	var room [morris.MaxMoves]morris.Move
	for _, reply := range after.AppendMoves(room[:0]) {
		if keepsLead(after, reply, depth-1, 1-least) {
			return false
		}
	}
	return true
}

const (
	// puzzleDepth is how many moves ahead a puzzle asks a player to count pieces.
	puzzleDepth = 4
	// mostAnswers is the most right moves that a puzzle has, whatever they take and wherever they fly from.
	mostAnswers = 3
)

// WorthSolving reports whether a mistake makes a puzzle: few moves are as good as the
// better one, and a short line shows what is wrong with the one played. It takes some milliseconds.
func WorthSolving(p morris.Position, played, better morris.Move) bool {
	mover, slips, goal := p.Turn(), ai.Slips(p), sureLead(p, better)
	best, known := ai.Known(p.After(better))
	// fails returns whether a move is wrong, and whether a short line shows that.
	fails := func(m morris.Move) (wrong, shown bool) {
		after, alsoKnown := ai.Known(p.After(m))
		shown = slips[m].Kind != ai.NoSlip || !keepsLead(p, m, puzzleDepth, goal)
		switch {
		case !known || !alsoKnown:
			return shown, shown
		case best.For(mover) < 0:
			return slips[m].Kind != ai.NoSlip, shown
		}
		return after.For(mover) < best.For(mover), shown || winsSoon(after) || winsSoon(best)
	}
	if wrong, shown := fails(played); !wrong || !shown {
		return false
	}
	all, right := map[morris.Move]bool{}, map[morris.Move]bool{}
	for _, m := range p.AppendMoves(nil) {
		step := morris.Move{From: m.From, To: m.To}
		if p.Phase(mover) == morris.Flying {
			step.From = morris.NoPoint
		}
		all[step] = true
		if wrong, _ := fails(m); !wrong {
			right[step] = true
		}
	}
	return len(right) <= mostAnswers && 2*len(right) <= len(all)
}

// sureLead returns the lead in pieces that m makes sure of, as far ahead as a puzzle goes.
func sureLead(p morris.Position, m morris.Move) int {
	if keepsLead(p, m, puzzleDepth, wonLead) {
		return wonLead
	}
	now := lead(p, p.Turn())
	for least := now + puzzleDepth/2; least >= now-puzzleDepth/2; least-- {
		if keepsLead(p, m, puzzleDepth, least) {
			return least
		}
	}
	return 1 - wonLead
}
