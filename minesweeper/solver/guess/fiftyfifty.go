package guess

import (
	"context"
	"slices"

	"minemill/minesweeper/solver/grid"
)

// A true 50/50 is two ways to lay some mines that no number, now or
// later, can tell apart. It must be guessed some time, and guessing it first
// may uncover something useful.

// fiftyFiftyChain returns a cell of a 50/50 that runs along numbers which each
// lack one mine among two cells, or zero.
func (g *guesser) fiftyFiftyChain() grid.Spot {
	b := g.board
	side := make([]int8, b.Len()) // 1 and -1 for the two ways
	for clue := range b.Clues() {
		if b.UnknownAround(clue).Len() != 2 {
			continue
		}
		for s := range b.Spots(clue, b.UnknownAround(clue)) {
			if side[s] == 0 {
				chain := g.followChain(s, side)
				if g.isFiftyFifty(chain, side) {
					return g.mostUnknownAround(chain)
				}
			}
		}
	}
	return 0
}

func (g *guesser) followChain(start grid.Spot, side []int8) []grid.Spot {
	b := g.board
	chain := append(make([]grid.Spot, 0, 8), start)
	side[start] = 1
	for i := 0; i < len(chain); i++ {
		for _, step := range b.Around() {
			clue := chain[i] + step
			if b.State(clue) != grid.Open || b.UnknownAround(clue).Len() != 2 {
				continue
			}
			for s := range b.Spots(clue, b.UnknownAround(clue)) {
				if side[s] == 0 {
					side[s] = -side[chain[i]]
					chain = append(chain, s)
				}
			}
		}
	}
	return chain
}

// isFiftyFifty reports whether both ways of a chain have as many mines, in all and
// as seen from every cell outside it that is open or may be.
func (g *guesser) isFiftyFifty(chain []grid.Spot, side []int8) bool {
	b := g.board
	var lead int
	for _, s := range chain {
		lead += int(side[s])
		for _, step := range b.Around() {
			watcher := s + step
			if state := b.State(watcher); state == grid.Wall || state == grid.Mine || slices.Contains(chain, watcher) {
				continue
			}
			var seen int8
			for n := range b.Spots(watcher, b.UnknownAround(watcher)) {
				if slices.Contains(chain, n) {
					seen += side[n]
				}
			}
			if seen != 0 {
				return false
			}
		}
	}
	return lead == 0
}

// mostUnknownAround returns the cell with the most unknown neighbours.
func (g *guesser) mostUnknownAround(cells []grid.Spot) grid.Spot {
	return slices.MaxFunc(cells, func(s, t grid.Spot) int {
		return g.board.UnknownAround(s).Len() - g.board.UnknownAround(t).Len()
	})
}

// shape is a small 50/50, as steps from its first cell: the mines of one way
// and of the other, and the only cells that could tell the two apart.
type shape struct {
	this, that, watchers []grid.Spot
}

func shapes(b *grid.Board) []shape {
	at := b.Step
	return []shape{
		{[]grid.Spot{0}, []grid.Spot{at(0, 1)}, []grid.Spot{at(-1, -1), at(0, -1), at(1, -1), at(-1, 2), at(0, 2), at(1, 2)}},
		{[]grid.Spot{0}, []grid.Spot{at(1, 0)}, []grid.Spot{at(-1, -1), at(-1, 0), at(-1, 1), at(2, -1), at(2, 0), at(2, 1)}},
		{[]grid.Spot{0, at(1, 1)}, []grid.Spot{at(0, 1), at(1, 0)}, []grid.Spot{at(-1, -1), at(-1, 2), at(2, -1), at(2, 2)}},
	}
}

// A 50/50 whose cells, taken one by one, make it rarer than this is not counted.
const rareFiftyFifty = 0.002

// fiftyFifties weighs the small 50/50s that form if their watchers turn out to be
// mines. Half of the games with one are lost anyway, so for each cell it
// returns the chance of a mine there that costs nothing. If that is the whole
// of some cell's risk, it returns that cell instead: waiting seldom helps.
func (g *guesser) fiftyFifties(ctx context.Context) (doomed []float64, free grid.Spot) {
	b := g.board
	doomed = make([]float64, b.Len())
	all := shapes(b)
	for s := range b.All(grid.Unknown) {
		for _, sh := range all {
			chance := g.chanceOfShape(ctx, s, sh)
			if chance == 0 {
				continue
			}
			var costless []grid.Spot
			for _, step := range slices.Concat(sh.this, sh.that) {
				doomed[s+step] += chance
				if chance > g.odds.Chance(s+step)*(1-rounding) {
					costless = append(costless, s+step)
				}
			}
			if costless != nil {
				return nil, g.mostUnknownAround(costless)
			}
			for _, step := range sh.watchers {
				doomed[s+step] += chance
			}
		}
	}
	return doomed, 0
}

// chanceOfShape returns the chance that a 50/50 stands at s, one given way.
func (g *guesser) chanceOfShape(ctx context.Context, s grid.Spot, sh shape) float64 {
	b := g.board
	for _, way := range [][]grid.Spot{sh.this, sh.that} {
		for _, step := range way {
			if b.State(s+step) != grid.Unknown {
				return 0
			}
		}
	}
	likely := 1.0
	for _, step := range sh.watchers {
		if b.State(s+step) != grid.Wall {
			likely *= g.odds.Chance(s + step)
		}
	}
	if likely*g.odds.Chance(s) < rareFiftyFifty && likely < 1 || g.outOfWork(ctx) {
		return 0
	}
	g.trial.Set(b)
	for _, step := range sh.that {
		g.trial.Settle(s+step, grid.Safe)
	}
	for _, mines := range [][]grid.Spot{sh.this, sh.watchers} {
		for _, step := range mines {
			if b.State(s+step) == grid.Unknown {
				g.trial.Settle(s+step, grid.Mine)
			}
		}
	}
	return g.chanceOfTrial(ctx)
}
