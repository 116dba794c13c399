package morris

import "slices"

// drawingRepetition is the occurrence of a position that draws the game.
const drawingRepetition = 3

// QuietMoveLimit is the number of moves, of both sides together, that draws a
// game under [FiftyMoves] when none of them places or takes a piece.
const QuietMoveLimit = 100

// Game is a first position and the moves played from it. Make one with
// [NewGame].
type Game struct {
	positions []Position // one more than moves
	moves     []Move
	outcome   Outcome
}

// NewGame returns a game that begins at start, usually [Start].
func NewGame(start Position) *Game {
	return &Game{positions: []Position{start}, outcome: start.Outcome()}
}

// Clone returns a game that shares nothing with g, for another goroutine.
func (g *Game) Clone() *Game {
	return &Game{slices.Clone(g.positions), slices.Clone(g.moves), g.outcome}
}

// Len returns the number of moves played.
func (g *Game) Len() int { return len(g.moves) }

// Moves returns a copy of the moves played.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// Position returns the present position.
func (g *Game) Position() Position { return g.positions[len(g.moves)] }

// PositionAt returns the position after n moves, for n from 0 to Len.
func (g *Game) PositionAt(n int) Position { return g.positions[n] }

// Outcome returns how the game stands.
func (g *Game) Outcome() Outcome { return g.outcome }

// Play makes a move, or returns an [IllegalMove] and changes nothing.
func (g *Game) Play(m Move) error {
	if g.outcome.Over() {
		return GameOver
	}
	if err := g.Position().Check(m); err != nil {
		return err
	}
	next := g.Position().After(m)
	g.positions = append(g.positions, next)
	g.moves = append(g.moves, m)
	g.outcome = next.Outcome()
	if g.Occurrences(next) >= drawingRepetition {
		g.settle(Outcome{Draw, Repeated})
	}
	if next.Rules().Has(FiftyMoves) && g.QuietMoves() >= QuietMoveLimit {
		g.settle(Outcome{Draw, NoProgress})
	}
	return nil
}

// Undo takes back the last move, and with it any end of the game. It reports
// whether there was a move.
func (g *Game) Undo() bool {
	n := len(g.moves)
	if n == 0 {
		return false
	}
	g.positions = g.positions[:n]
	g.moves = g.moves[:n-1]
	g.outcome = Outcome{}
	return true
}

// Resign ends an unfinished game as a loss for side.
func (g *Game) Resign(side Side) { g.settle(lossOf(side, Resigned)) }

// LoseOnTime ends an unfinished game as a loss for the side whose time ran out.
func (g *Game) LoseOnTime(side Side) { g.settle(lossOf(side, OutOfTime)) }

// AgreeDraw ends an unfinished game as a draw.
func (g *Game) AgreeDraw() { g.settle(Outcome{Draw, Agreed}) }

func (g *Game) settle(outcome Outcome) {
	if !g.outcome.Over() {
		g.outcome = outcome
	}
}

// Reopen takes back a resignation, an agreed draw or a loss on time but no
// move, and reports whether there was one.
func (g *Game) Reopen() bool {
	if !slices.Contains([]Reason{Resigned, Agreed, OutOfTime}, g.outcome.Reason) {
		return false
	}
	g.outcome = Outcome{}
	return true
}

// Occurrences returns how often p has stood on the board in this game.
func (g *Game) Occurrences(p Position) int {
	n := 0
	for _, earlier := range g.positions {
		if earlier == p {
			n++
		}
	}
	return n
}

// MovesSinceTaking returns the number of moves, of both sides together, since
// a piece was last taken or the game began.
func (g *Game) MovesSinceTaking() int {
	return g.movesSince(func(m Move) bool { return m.Take != NoPoint })
}

// QuietMoves returns the number of moves, of both sides together, since a piece
// was last placed or taken or the game began.
func (g *Game) QuietMoves() int {
	return g.movesSince(func(m Move) bool { return m.Take != NoPoint || m.From == NoPoint })
}

func (g *Game) movesSince(match func(Move) bool) int {
	for i, m := range slices.Backward(g.moves) {
		if match(m) {
			return len(g.moves) - 1 - i
		}
	}
	return len(g.moves)
}
