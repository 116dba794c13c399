package learn

import (
	"context"
	"slices"

	"minemill/ai"
	"minemill/game/morris/reason"
	"minemill/morris"
)

// Flaw is what is wrong with a legal move.
type Flaw int

// The flaws.
const (
	NoFlaw        Flaw = iota
	OtherMove          // it is not the one asked for
	NoMill             // it closes none
	AllowsMill         // Black closes one
	NoCrossing         // the point has fewer than four neighbours
	NoThreat           // it sets up no mill
	ThreatParried      // Black stops the mill
	NoEnd              // it was to end the game
	TooSlow            // Black holds out for longer than there are moves
	Loses              // Black wins with best play
	Worse              // it does less well than the better move of a retry
)

// Ruling is the judgement of a move.
type Ruling struct {
	Flaw Flaw
	// Reply is the opponent's next move, if Replies. After a flaw it is the one that refutes it.
	Reply   morris.Move
	Replies bool
	LostIn  int // for Loses: the most moves that Black needs, or 0 if that is not known
}

// Judge rules on a legal move in p, with so many moves left for a Win.
func Judge(ctx context.Context, t Task, p morris.Position, m morris.Move, left int) Ruling {
	after := p.After(m)
	var r Ruling
	switch t.Do {
	case Win:
		return judgeWin(ctx, after, left-1)
	case Hold:
		if t.Within > 0 {
			r = judgeWithin(ctx, after, t.Within)
		} else {
			r = judgeExactly(after)
		}
	case Threaten:
		r = judgeThreat(after)
	case Block:
		r = judgeBlock(after)
	case Disarm:
		r = judgeBlock(after)
		if p.Closes(m) == 0 {
			r = Ruling{Flaw: NoMill}
		}
	case Close:
		r = flawed(NoMill, p.Closes(m) == 0)
	case Crossing:
		r = flawed(NoCrossing, p.Rules().Neighbours(m.To.Set()).Count() < 4)
	default:
		r = flawed(OtherMove, len(t.Moves) > 0 && !t.Moves.Allow(m))
	}
	if i := slices.IndexFunc(t.Reply, func(reply morris.Move) bool { return after.Check(reply) == nil }); i >= 0 && r.Flaw == NoFlaw {
		r.Reply, r.Replies = t.Reply[i], true
	}
	return r
}

// Answers returns every right move in p, the most tempting first.
func Answers(ctx context.Context, t Task, p morris.Position, left int) ([]morris.Move, error) {
	moves := slices.DeleteFunc(reason.Tempting(p), func(m morris.Move) bool {
		return t.Do != Win && Judge(ctx, t, p, m, left).Flaw != NoFlaw
	})
	if t.Do != Win {
		return moves, nil
	}
	winning, err := ai.WinningMoves(ctx, p, left)
	return slices.DeleteFunc(moves, func(m morris.Move) bool { return !slices.Contains(winning, m) }), err
}

func flawed(flaw Flaw, has bool) Ruling {
	if has {
		return Ruling{Flaw: flaw}
	}
	return Ruling{}
}

// refuted gives a flaw if Black has a reply that refutes it.
func refuted(flaw Flaw, after morris.Position, refutes func(morris.Move) bool) Ruling {
	replies := reason.Tempting(after)
	if i := slices.IndexFunc(replies, refutes); i >= 0 {
		return Ruling{Flaw: flaw, Reply: replies[i], Replies: true}
	}
	return Ruling{}
}

func judgeBlock(after morris.Position) Ruling {
	return refuted(AllowsMill, after, func(reply morris.Move) bool { return after.Closes(reply) != 0 })
}

func judgeThreat(after morris.Position) Ruling {
	parries := func(reply morris.Move) bool {
		p := after.After(reply)
		return !slices.ContainsFunc(p.AppendMoves(nil), func(m morris.Move) bool { return p.Closes(m) != 0 })
	}
	if !slices.ContainsFunc(after.AppendMoves(nil), func(reply morris.Move) bool { return !parries(reply) }) {
		return Ruling{Flaw: NoThreat}
	}
	return refuted(ThreatParried, after, parries)
}

// judgeWin has Black play the reply that holds out longest.
func judgeWin(ctx context.Context, after morris.Position, left int) Ruling {
	if after.Outcome().Over() || left == 0 {
		return flawed(NoEnd, !after.Outcome().Over())
	}
	holdsFor := func(moves int) func(morris.Move) bool {
		return func(reply morris.Move) bool {
			wins, err := ai.WinningMoves(ctx, after.After(reply), moves)
			return err != nil || len(wins) == 0
		}
	}
	r := refuted(TooSlow, after, holdsFor(left))
	for moves := left - 1; !r.Replies; moves-- {
		r = refuted(NoFlaw, after, holdsFor(moves))
	}
	return r
}

// judgeWithin refutes a move that loses within so many moves.
func judgeWithin(ctx context.Context, after morris.Position, most int) Ruling {
	for moves := 1; moves <= most; moves++ {
		if wins, err := ai.WinningMoves(ctx, after, moves); err == nil && len(wins) > 0 {
			return Ruling{Flaw: Loses, Reply: wins[0], Replies: true, LostIn: moves}
		}
	}
	return Ruling{}
}

// judgeExactly refutes a losing move by Black's quickest win.
func judgeExactly(after morris.Position) Ruling {
	standing, _ := ai.Known(after)
	if standing.Result != morris.BlackWins {
		return Ruling{}
	}
	r := refuted(Loses, after, func(reply morris.Move) bool {
		next, _ := ai.Known(after.After(reply))
		return next.Result == morris.BlackWins && (standing.WinIn == 0 || next.WinIn < standing.WinIn)
	})
	r.Flaw, r.LostIn = Loses, standing.WinIn
	return r
}
