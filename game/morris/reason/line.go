package reason

import (
	"context"
	"slices"

	"minemill/ai"
	"minemill/morris"
)

// The lengths of lines, in moves by both sides together.
const (
	shortLine   = 8  // a player can be asked to see so far
	longestLine = 60 // a player can be shown so many
)

// Line is a move and the best play that follows it, as far as it takes to show
// what comes of it. The zero value is no line.
type Line struct {
	Start morris.Position
	Moves []morris.Move
	Side  morris.Side // the one that the line is good for
	End   End
}

// End is what a line comes to for its side.
type End int

// The ends. The first two show nothing on the board, so their lines stop at the reply.
const (
	Holds      End = iota // it is out of danger
	WinsLater             // it wins, but not within the longest line
	RunsMill              // it has a piece that closes one mill by leaving another
	TakesPiece            // its reply closes a mill
	WinsPiece             // it takes a piece more than it loses, with no mill to fear at once
	TakesLast             // it leaves the opponent two pieces
	ShutsIn               // it leaves the opponent no move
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

// ShowsGain reports whether the line wins a piece or the game, and soon enough to be foreseen.
func (l Line) ShowsGain() bool { return l.End >= TakesPiece && len(l.Moves) <= shortLine }

// EndsGame reports whether the game is over at the end of the line.
func (l Line) EndsGame() bool { return l.End >= TakesLast }

// Position returns the position after n of the line's moves.
func (l Line) Position(n int) morris.Position {
	return morris.Record{Start: l.Start, Moves: l.Moves[:n]}.Positions()[n]
}

// Refute returns the line that shows what is wrong with the first of some moves
// from p, after which the game stands as given.
func (f Finder) Refute(ctx context.Context, p morris.Position, standing ai.Standing, moves ...morris.Move) Line {
	return f.inquire().refute(ctx, p, standing, moves...)
}

func (q inquiry) refute(ctx context.Context, p morris.Position, standing ai.Standing, moves ...morris.Move) Line {
	if len(moves) == 1 {
		if line, ok := q.punishment(ctx, p, moves[0]); ok {
			return line
		}
	}
	l := Line{Start: p, Moves: slices.Clone(moves), Side: p.Turn().Other()}
	if standing.For(l.Side) > 0 {
		return q.playOn(ctx, l)
	}
	if len(moves) == 1 {
		if best, err := q.analyst.Analyse(ctx, morris.NewGame(l.Position(1))); err == nil {
			l.Moves = append(l.Moves, best.Move)
		}
	}
	return l
}

// punishment returns the reply that takes a piece or wins at once, if m is a slip.
// A piece that is known to be poisoned is no punishment, unless the mover was lost anyway.
func (q inquiry) punishment(ctx context.Context, p morris.Position, m morris.Move) (Line, bool) {
	slip := ai.SlipOf(p, m)
	if slip.Kind == ai.NoSlip {
		return Line{}, false
	}
	l := slipLine(p, m, slip)
	offered, _ := ai.Known(l.Position(1))
	taken, known := ai.Known(l.Position(2))
	poisoned := known && IsWorse(l.Side, taken, offered)
	return l, !poisoned || q.standing(ctx, p).For(p.Turn()) < 0
}

func slipLine(p morris.Position, m morris.Move, slip ai.Slip) Line {
	l := Line{Start: p, Moves: []morris.Move{m, slip.Reply}, Side: p.Turn().Other(), End: TakesPiece}
	if end, won := l.victory(l.Position(2)); won {
		l.End = end
	}
	return l
}

// playOn lengthens a line that its side wins, until the gain shows. A short win is
// played to its end, and any other up to the first piece won or the first running mill.
func (q inquiry) playOn(ctx context.Context, l Line) Line {
	toTheEnd := winsSoon(q.standing(ctx, l.Position(1)))
	game := morris.Record{Start: l.Start, Moves: l.Moves}.Game()
	shown := l
	shown.End = WinsLater
	for {
		p := game.Position()
		l.Moves = game.Moves()
		if end, won := l.victory(p); won {
			l.End = end
			return l
		}
		if shown.End == WinsLater {
			shown.End = l.gain(p)
			shown.Moves = l.Moves
		}
		if shown.End != WinsLater && (!toTheEnd || game.Len() >= shortLine) || game.Len() >= longestLine {
			break
		}
		best, err := q.analyst.Analyse(ctx, game)
		if err != nil || game.Play(best.Move) != nil {
			break
		}
	}
	if shown.End == WinsLater {
		shown.Moves = shown.Moves[:min(len(shown.Moves), 2)]
	}
	return shown
}

// victory returns how the line's side has won in p, if it has.
func (l Line) victory(p morris.Position) (end End, won bool) {
	winner, over := p.Outcome().Result.Winner()
	if p.Outcome().Reason == morris.Blocked {
		return ShutsIn, over && winner == l.Side
	}
	return TakesLast, over && winner == l.Side
}

// gain returns what the line's side has to show in p, where the line ends, or WinsLater
// for nothing. It counts only after that side's move, and with no mill to fear at once.
func (l Line) gain(p morris.Position) End {
	switch {
	case p.Turn() == l.Side || canTake(p):
		return WinsLater
	case lead(p, l.Side) > lead(l.Start, l.Side):
		return WinsPiece
	case hasRunningMill(p, l.Side) && !hasRunningMill(l.Start, l.Side):
		return RunsMill
	}
	return WinsLater
}

// hasRunningMill reports whether a side can slide a piece out of one mill and into another.
func hasRunningMill(p morris.Position, side morris.Side) bool {
	rules, pieces := p.Rules(), p.Pieces(side)
	for from := range (rules.InMills(pieces) & p.Movable(side)).All() {
		if rules.Neighbours(from.Set())&p.Free()&rules.Closers(pieces&^from.Set()) != 0 {
			return true
		}
	}
	return false
}
