package ai

import (
	"context"

	"minemill/ai/book"
	"minemill/morris"
)

// WinningMoves returns the moves with which the side to move wins within n moves
// of its own, this one included, against any defence and repetition aside. The
// answer is the same on every machine, in the order of [morris.Position.AppendMoves].
// The work grows some tenfold with each step of n; the only error is that of ctx.
func WinningMoves(ctx context.Context, p morris.Position, n int) ([]morris.Move, error) {
	pr := prover{ctx, book.Embedded(), map[morris.Position]span{}}
	var moves []morris.Move
	for _, m := range p.AppendMoves(nil) {
		if n > 0 && pr.loses(p.After(m), n-1) {
			moves = append(moves, m)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return moves, nil
}

// prover settles short questions for certain, by trying every defence. Once its
// context is done, its answers mean nothing.
type prover struct {
	ctx  context.Context
	book *book.Book
	seen map[morris.Position]span
}

// span is what is known of the number of moves in which the side to move wins.
type span struct{ tooFew, enough int }

// maxSeen bounds the prover's memory, at some 50 MB.
const maxSeen = 1 << 20

// wins reports whether the side to move can force a win within n moves of its own.
func (pr *prover) wins(p morris.Position, n int) bool {
	if n <= 0 || p.Outcome().Over() {
		return false
	}
	if value, moves, ok := pr.book.Ending(p); ok {
		return value > 0 && moves < 2*n
	}
	if n == 1 {
		return winsAtOnce(p)
	}
	known := pr.seen[p]
	if n <= known.tooFew || known.enough > 0 && n >= known.enough {
		return n > known.tooFew
	}
	if pr.ctx.Err() != nil {
		return false
	}
	wins := some(p, func(after morris.Position) bool { return pr.loses(after, n-1) })
	if wins {
		known.enough = n
	} else {
		known.tooFew = n
	}
	if len(pr.seen) < maxSeen {
		pr.seen[p] = known
	}
	return wins
}

// loses reports whether the side to move has lost, or must within n moves of the other's.
func (pr *prover) loses(p morris.Position, n int) bool {
	if outcome := p.Outcome(); outcome.Over() {
		winner, decided := outcome.Result.Winner()
		return decided && winner != p.Turn()
	}
	return n > 0 && !some(p, func(after morris.Position) bool { return !pr.wins(after, n) })
}

// winsAtOnce reports whether a move wins the game. Most positions show
// with no search that none does.
func winsAtOnce(p morris.Position) bool {
	them := p.Turn().Other()
	if p.Count(them) > 3 {
		// The move fills one of the points that they can go to. The taking removes
		// one piece, and so at most four more.
		ways := (p.Rules().Neighbours(p.Pieces(them)) & p.Free()).Count()
		canTake := p.Rules().Closers(p.Pieces(p.Turn()))&p.Free() != 0
		if p.Hand(them) > 0 || ways > 5 || ways > 1 && !canTake {
			return false
		}
	}
	return some(p, func(after morris.Position) bool {
		_, decided := after.Outcome().Result.Winner()
		return decided
	})
}

// some reports whether any move leads to a position that passes a test. It
// tries takings first, as they settle most questions.
func some(p morris.Position, test func(after morris.Position) bool) bool {
	var room [morris.MaxMoves]morris.Move
	moves := p.AppendMoves(room[:0])
	for _, takings := range [...]bool{true, false} {
		for _, m := range moves {
			if (m.Take != morris.NoPoint) == takings && test(p.After(m)) {
				return true
			}
		}
	}
	return false
}
