// Package guess chooses a cell when none is proved safe. The aim is to win the
// game, which the lowest chance of a mine does not always serve.
package guess

import (
	"context"

	"minemill/minesweeper/solver/count"
	"minemill/minesweeper/solver/grid"
	"minemill/minesweeper/solver/wide"
)

// Choice is the cell to open.
type Choice struct {
	Spot   grid.Spot
	Chance float64 // of a mine
	// Unavoidable is set if no play elsewhere can ever help with this guess.
	Unavoidable bool
}

// guesser holds a board with its odds, and a spare for trying things out.
type guesser struct {
	board *grid.Board
	odds  count.Counter
	total wide.Number

	trial   grid.Board
	counter count.Counter
}

// Best chooses among the unknown cells of b, where all that can be proved has
// been settled. If ctx ends once the odds are known, it gives the best so far.
func Best(ctx context.Context, b *grid.Board) (Choice, error) {
	g := &guesser{board: b}
	var err error
	g.total, err = g.odds.Weigh(ctx, b)
	if err != nil {
		return Choice{}, err
	}
	// A trial may be a few times the size of this count, but no more.
	g.counter.Limit = min(count.QuickLimit+8*g.odds.Work, count.FullLimit)

	if s := g.fiftyFiftyChain(); s != 0 {
		return Choice{s, g.odds.Chance(s), true}, nil
	}
	s := g.endgame(ctx)
	if s == 0 {
		var doomed []float64
		doomed, s = g.fiftyFifties(ctx)
		if s == 0 {
			s = g.lookAhead(ctx, doomed)
		}
	}
	return Choice{s, g.odds.Chance(s), false}, nil
}

// rounding is the relative difference within which two chances are the same.
const rounding = 1e-9

// trialWork bounds the counting for one guess, to a second or so. Only huge
// boards reach it.
const trialWork = 30_000_000

func (g *guesser) outOfWork(ctx context.Context) bool {
	return g.counter.Work > trialWork || ctx.Err() != nil
}

// chanceOfTrial returns the share of all layouts that fit the trial board.
func (g *guesser) chanceOfTrial(ctx context.Context) float64 {
	g.trial.Deduce()
	layouts, err := g.counter.Count(ctx, &g.trial)
	if err != nil {
		return 0
	}
	return layouts.Over(g.total).Float()
}

// The weights of the look ahead. They were chosen by playing the same Expert
// boards with each changed in turn; the win rate is flat around these values.
const (
	// secondWeight is the share of the second safest cell in the next move's
	// risk. A position with one good move is often stuck again after it.
	secondWeight = 0.35
	// nextRiskWeight is what the next move's risk counts for beside this one's.
	// Some of it would have to be run in any case.
	nextRiskWeight = 0.8
	// progressWeight is what it is worth to prove fullProgress cells safe.
	progressWeight = 0.04
	fullProgress   = 6
	// fiftyFiftyCredit is how much is forgiven of a risk that a 50/50 would bring anyway.
	fiftyFiftyCredit = 0.55
)

// The bounds of the exact search. Larger ones win next to nothing more.
const (
	endgameLayouts = 5000
	endgameCells   = 100
	endgameWork    = 10_000_000 // looks at one cell in one layout: some 30 ms
)
