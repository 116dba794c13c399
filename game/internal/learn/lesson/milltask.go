package lesson

import (
	"context"
	"slices"

	"minemill/ai"
	"minemill/morris"
)

// MillGoal is what a Morris task asks of White.
type MillGoal string

// The goals.
const (
	Play     MillGoal = "play"     // make one of the task's Moves, or any move if it has none
	Close    MillGoal = "mill"     // close a mill
	Block    MillGoal = "block"    // leave Black no mill to close
	Disarm   MillGoal = "disarm"   // do both at once
	Crossing MillGoal = "crossing" // go to a point with four neighbours
	Threaten MillGoal = "threaten" // set up a mill that Black cannot stop
	Win      MillGoal = "win"      // win Within some moves, against the best defence
	Hold     MillGoal = "hold"     // not lose Within some moves, or with none given, at all
)

// MillTask is one thing to do on the Morris board. With no pieces and no hands it
// goes on where the last task ended.
type MillTask struct {
	MillDiagram
	Do     MillGoal
	Within int
	// Moves are the right moves. For any goal but Play the engine finds those,
	// and this is only a claim for the tests.
	Moves Moves
	// Reply lists Black's answers, of which the first that is legal is played.
	Reply Moves
	// Ends and Value are claims for the tests, on the game once the task is done:
	// why it is over, and what best play would make of it.
	Ends, Value string
}

// SetsUp reports whether the task has a position of its own.
func (t MillTask) SetsUp() bool { return t.White.Points|t.Black.Points != 0 || t.Hands != [2]int{} }

// Lost reports whether the task shows how White loses, so that doing it earns no praise.
func (t MillTask) Lost() bool { return t.Value == morris.BlackWins.String() }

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
)

// Ruling is the judgement of a move.
type Ruling struct {
	Flaw Flaw
	// Reply is Black's next move, if Replies. After a flaw it is the one that shows it up.
	Reply   morris.Move
	Replies bool
	LostIn  int // for Loses: the most moves that Black needs, or 0 if that is not known
}

// Judge rules on a legal move in p, with so many moves left for a Win.
func (t MillTask) Judge(ctx context.Context, p morris.Position, m morris.Move, left int) Ruling {
	after := p.After(m)
	var r Ruling
	switch t.Do {
	case Win:
		return judgeWin(ctx, after, left-1)
	case Hold:
		if r = judgeExactly(after); t.Within > 0 {
			r = judgeWithin(ctx, after, t.Within)
		}
	case Threaten:
		r = judgeThreat(after)
	case Block:
		r = judgeBlock(after)
	case Disarm:
		if r = judgeBlock(after); p.Closes(m) == 0 {
			r = Ruling{Flaw: NoMill}
		}
	case Close:
		r = flawed(NoMill, p.Closes(m) == 0)
	case Crossing:
		r = flawed(NoCrossing, m.To.Set().Neighbours().Count() < 4)
	default:
		r = flawed(OtherMove, len(t.Moves) > 0 && !t.Moves.Allow(m))
	}
	if i := slices.IndexFunc(t.Reply, func(reply morris.Move) bool { return after.Check(reply) == nil }); i >= 0 && r.Flaw == NoFlaw {
		r.Reply, r.Replies = t.Reply[i], true
	}
	return r
}

// Answers returns every right move in p, the most telling first.
func (t MillTask) Answers(ctx context.Context, p morris.Position, left int) ([]morris.Move, error) {
	moves := slices.DeleteFunc(telling(p), func(m morris.Move) bool { return t.Do != Win && t.Judge(ctx, p, m, left).Flaw != NoFlaw })
	if t.Do != Win {
		return moves, nil
	}
	winning, err := ai.WinningMoves(ctx, p, left)
	return slices.DeleteFunc(moves, func(m morris.Move) bool { return !slices.Contains(winning, m) }), err
}

// telling returns the legal moves, those that do the most at a glance first.
func telling(p morris.Position) []morris.Move {
	moves := p.AppendMoves(nil)
	slices.SortStableFunc(moves, func(a, b morris.Move) int { return int(ai.Explain(p, b).Motive) - int(ai.Explain(p, a).Motive) })
	return moves
}

func flawed(flaw Flaw, has bool) Ruling {
	if has {
		return Ruling{Flaw: flaw}
	}
	return Ruling{}
}

// refuted gives a flaw if Black has a reply that shows it up.
func refuted(flaw Flaw, after morris.Position, refutes func(morris.Move) bool) Ruling {
	replies := telling(after)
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

// judgeWithin shows up a move that loses within so many moves.
func judgeWithin(ctx context.Context, after morris.Position, most int) Ruling {
	for moves := 1; moves <= most; moves++ {
		if wins, err := ai.WinningMoves(ctx, after, moves); err == nil && len(wins) > 0 {
			return Ruling{Flaw: Loses, Reply: wins[0], Replies: true, LostIn: moves}
		}
	}
	return Ruling{}
}

// judgeExactly shows up a losing move by Black's quickest win.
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
