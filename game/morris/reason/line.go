package reason

import (
	"context"
	"slices"

	"minemill/ai"
	"minemill/morris"
)

// longestLine is the most moves that a player is asked to follow: four by each side.
const longestLine = 8

// Line is a move and the best play that follows it, as far as it takes to show
// what comes of it. The zero value is no line.
type Line struct {
	Start    morris.Position
	Moves    []morris.Move
	Side     morris.Side // the one that the line is good for
	End      End
	Standing ai.Standing // after the first move
}

// End is what a line comes to for its side.
type End int

// The ends. The first two show nothing on the board, so their lines stop at the reply.
const (
	Holds     End = iota // it is out of danger
	WinsLater            // it wins, but not within a line's length
	WinsPiece            // it takes a piece more than it loses, with no mill to fear at once
	TakesLast            // it leaves the opponent two pieces
	ShutsIn              // it leaves the opponent no move
)

// Empty reports whether there is no line.
func (l Line) Empty() bool { return len(l.Moves) == 0 }

// Refutes reports whether the line speaks against its first move.
func (l Line) Refutes() bool { return !l.Empty() && l.Side != l.Start.Turn() }

// Reply returns the answer to the first move, or the zero Move.
func (l Line) Reply() morris.Move {
	if len(l.Moves) < 2 {
		return morris.Move{}
	}
	return l.Moves[1]
}

// ShowsGain reports whether the line wins a piece or the game.
func (l Line) ShowsGain() bool { return l.End >= WinsPiece }

// EndsGame reports whether the game is over at the end of the line.
func (l Line) EndsGame() bool { return l.End >= TakesLast }

// Position returns the position after n of the line's moves.
func (l Line) Position(n int) morris.Position {
	return morris.Record{Start: l.Start, Moves: l.Moves[:n]}.Positions()[n]
}

// Refute returns the line that shows what is wrong with the first of some moves
// from p, after which the game stands as given.
func (f Finder) Refute(ctx context.Context, p morris.Position, standing ai.Standing, moves ...morris.Move) Line {
	l := Line{Start: p, Moves: slices.Clone(moves), Side: p.Turn().Other(), Standing: standing}
	if standing.For(l.Side) > 0 {
		return f.playOn(ctx, l)
	}
	if len(moves) == 1 {
		if best, ok := f.analyse(ctx, l.Position(1)); ok {
			l.Moves = append(l.Moves, best.Move)
		}
	}
	return l
}

// playOn lengthens a line that its side wins, until the gain shows. A short win
// is played to its end, and any other up to the first piece won.
func (f Finder) playOn(ctx context.Context, l Line) Line {
	return l.lengthened(func(l Line) (morris.Move, bool) {
		best, ok := f.analyse(ctx, l.Position(len(l.Moves)))
		return best.Move, ok
	})
}

// Refutation is [Finder.Refute] for a move whose best play is known already.
func Refutation(p morris.Position, v ai.MoveValue) Line {
	l := Line{Start: p, Moves: []morris.Move{v.Move}, Side: p.Turn().Other(), Standing: v.Standing}
	if v.For(l.Side) <= 0 {
		l.Moves = v.Line[:min(2, len(v.Line))]
		return l
	}
	return l.lengthened(func(l Line) (morris.Move, bool) {
		if len(l.Moves) >= len(v.Line) {
			return morris.Move{}, false
		}
		return v.Line[len(l.Moves)], true
	})
}

func (l Line) lengthened(next func(Line) (morris.Move, bool)) Line {
	pieceWonAt := 0
	for {
		p := l.Position(len(l.Moves))
		if winner, over := p.Outcome().Result.Winner(); over && winner == l.Side {
			l.End = TakesLast
			if p.Outcome().Reason == morris.Blocked {
				l.End = ShutsIn
			}
			return l
		}
		if pieceWonAt == 0 && l.hasWonPiece(p) {
			pieceWonAt = len(l.Moves)
		}
		if len(l.Moves) >= longestLine || pieceWonAt > 0 && !winsSoon(l.Standing) {
			break
		}
		m, ok := next(l)
		if !ok {
			break
		}
		l.Moves = append(l.Moves, m)
	}
	if pieceWonAt > 0 {
		l.Moves, l.End = l.Moves[:pieceWonAt], WinsPiece
	} else {
		l.Moves, l.End = l.Moves[:min(len(l.Moves), 2)], WinsLater
	}
	return l
}

// hasWonPiece reports whether the line's side has just moved into p, is a piece
// better off than at the start, and cannot lose one on the next move.
func (l Line) hasWonPiece(p morris.Position) bool {
	lead := func(p morris.Position) int { return p.Count(l.Side) - p.Count(l.Side.Other()) }
	takes := func(m morris.Move) bool { return m.Take != morris.NoPoint }
	return p.Turn() != l.Side && lead(p) > lead(l.Start) && !slices.ContainsFunc(p.AppendMoves(nil), takes)
}
