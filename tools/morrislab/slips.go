package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"slices"

	"minemill/ai"
	"minemill/morris"
)

// slipTrial is how often each part of the computer agreed with the plain checker.
type slipTrial struct {
	moves    tally // played anywhere, whose slip is named rightly
	marked   tally // slips in lost positions, marked with a better move and a reply that refutes
	unmarked tally // other moves in lost positions, left unmarked
	hints    tally // that are no slip, where a learner slipped and the hint too says that the game is lost
	master   tally // that are no slip, where the hint is all but sure of the loss
	doubtful tally // hints and moves of Master that are no slip, in the other positions where a learner slipped
}

func (t slipTrial) String() string {
	return fmt.Sprintf("moves told rightly %v; in lost positions: slips marked %v, other moves unmarked %v, "+
		"hints that are no slip %v, Master's moves that are no slip %v, either where the loss is in doubt %v",
		t.moves, t.marked, t.unmarked, t.hints, t.master, t.doubtful)
}

// sureScore is the score of a standing from which no other search should differ on the winner.
const sureScore = 0.8

// slips reviews games between learners, and asks for a hint and for Master's move
// wherever a learner slipped in a lost position.
func (l *lab) slips() (trial slipTrial) {
	learner := func() player { return computer(ai.NewRatedPlayer(ai.Rating(600+l.rng.IntN(601)), l.rng.Uint64())) }
	analyst, master := l.analyst(), l.level(ai.Master)
	for range l.count {
		g := morris.NewGame(l.rules.Start())
		l.play(g, morris.White, learner(), learner())
		for v := range analyst.Review(context.Background(), g.Record()) {
			g.Undo()
			p := g.Position()
			kind := plainSlip(p, v.Move)
			note := func(t *tally, good bool, what string) {
				t.add(good)
				if !good {
					log.Printf("%v: %s is wrong: %+v", p, what, v)
				}
			}
			note(&trial.moves, ai.SlipOf(p, v.Move).Kind == kind, "the kind of slip")
			if !v.Lost {
				continue
			}
			if kind == ai.NoSlip {
				note(&trial.unmarked, v.Grade == ai.OK, "the mark")
				continue
			}
			explained := v.Slip.Kind == kind && refutes(p.After(v.Move), v.Slip) && plainSlip(p, v.Better) == ai.NoSlip
			note(&trial.marked, v.Grade == ai.Mistake && explained, "the verdict")
			// Each search makes its own estimate, and only the review has hindsight.
			hint := must(analyst.Analyse(context.Background(), g))
			hints, choices := &trial.doubtful, &trial.doubtful
			if hint.For(p.Turn()) < 0 {
				hints = &trial.hints
				if math.Abs(hint.Score) > sureScore {
					choices = &trial.master
				}
			}
			note(hints, plainSlip(p, hint.Move) == ai.NoSlip, "the hint")
			note(choices, plainSlip(p, master(g)) == ai.NoSlip, "Master's move")
		}
	}
	return trial
}

func refutes(p morris.Position, slip ai.Slip) bool {
	if p.Check(slip.Reply) != nil {
		return false
	}
	if slip.Kind == ai.AllowsWin {
		return plainCount(p.After(slip.Reply), p.Turn(), 0) == plainWin
	}
	return slip.Reply.Take != morris.NoPoint
}

// plainSlip follows the definition of a slip word for word, and shares no code with package ai.
func plainSlip(p morris.Position, played morris.Move) ai.SlipKind {
	mover, moves := p.Turn(), p.AppendMoves(nil)
	afterReply := func(m morris.Move) int { return plainCount(p.After(m), mover, 1) }
	fourAhead := func(m morris.Move) int { return plainCount(p.After(m), mover, 3) }
	survives := func(m morris.Move) bool { return afterReply(m) > -plainWin }
	keeps := func(m morris.Move) bool { return afterReply(m) >= plainCount(p, mover, 0) }
	if !survives(played) && slices.ContainsFunc(moves, survives) {
		return ai.AllowsWin
	}
	if keeps(played) {
		return ai.NoSlip
	}
	own := fourAhead(played)
	if slices.ContainsFunc(moves, func(m morris.Move) bool { return keeps(m) && fourAhead(m) >= own }) {
		return ai.GivesPiece
	}
	return ai.NoSlip
}

// plainWin is the count of a game that is won.
const plainWin = 1000

// plainCount returns the lead of side in pieces so many moves ahead, trying every move.
func plainCount(p morris.Position, side morris.Side, depth int) int {
	if winner, decided := p.Outcome().Result.Winner(); decided {
		if winner == side {
			return plainWin
		}
		return -plainWin
	}
	if depth == 0 || p.Outcome().Over() {
		return p.Count(side) - p.Count(side.Other())
	}
	var counts []int
	for _, m := range p.AppendMoves(nil) {
		counts = append(counts, plainCount(p.After(m), side, depth-1))
	}
	if p.Turn() == side {
		return slices.Max(counts)
	}
	return slices.Min(counts)
}
