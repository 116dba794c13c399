package guess

import (
	"cmp"
	"context"
	"slices"

	"minemill/minesweeper/solver/grid"
)

// candidate is a cell worth trying out.
type candidate struct {
	spot   grid.Spot
	safety float64
	// worth is safety, plus credit for the mines there that cost nothing.
	worth float64
}

// lookAhead tries each number that a cell may show, and returns the cell with
// the best chance of surviving both this guess and the next, and of getting on.
func (g *guesser) lookAhead(ctx context.Context, doomed []float64) grid.Spot {
	candidates := g.candidates(doomed)
	best, toBeat := candidates[0].spot, 0.0
	for _, c := range candidates {
		if c.worth <= toBeat || g.outOfWork(ctx) {
			break
		}
		if score := g.score(ctx, c, toBeat); score > toBeat*(1+rounding) {
			best, toBeat = c.spot, score
		}
	}
	return best
}

// candidates lists the unknown cells, most promising first. Of the interior
// cells with only interior around them, one stands for all with as many neighbours.
func (g *guesser) candidates(doomed []float64) []candidate {
	b := g.board
	var list []candidate
	type kind struct {
		neighbours int
		doomed     float64
	}
	var listed []kind
	for s := range b.All(grid.Unknown) {
		if g.isDeepInterior(s) {
			k := kind{b.UnknownAround(s).Len(), doomed[s]}
			if slices.Contains(listed, k) {
				continue
			}
			listed = append(listed, k)
		}
		safety := 1 - g.odds.Chance(s)
		list = append(list, candidate{s, safety, safety + fiftyFiftyCredit*doomed[s]})
	}
	slices.SortFunc(list, func(c, d candidate) int {
		if c.worth != d.worth {
			return cmp.Compare(d.worth, c.worth)
		}
		return cmp.Or(b.UnknownAround(c.spot).Len()-b.UnknownAround(d.spot).Len(), int(c.spot-d.spot))
	})
	return list
}

func (g *guesser) isDeepInterior(s grid.Spot) bool {
	for n := range g.board.Spots(s, g.board.UnknownAround(s)) {
		if !g.odds.IsInterior(n) {
			return false
		}
	}
	return g.odds.IsInterior(s)
}

// score rates a candidate. It returns 0 as soon as it cannot pass toBeat, and
// for a cell that can show only one number, which tells nothing.
func (g *guesser) score(ctx context.Context, c candidate, toBeat float64) float64 {
	b := g.board
	if b.IsDead(c.spot) {
		return 0
	}
	var earned float64
	untried, numbers := c.safety, 0
	credit := c.worth / c.safety
	for mines := 0; mines <= b.UnknownAround(c.spot).Len() && untried > c.safety*rounding; mines++ {
		if (earned+untried)*credit <= toBeat {
			return 0
		}
		g.trial.Set(b)
		g.trial.Settle(c.spot, grid.Safe)
		g.trial.Reveal(c.spot, mines-b.Need(c.spot))
		g.trial.Found = g.trial.Found[:0]
		if chance := g.chanceOfTrial(ctx); chance > 0 {
			earned += chance * g.outlook(ctx).value()
			untried -= chance
			numbers++
		}
	}
	if numbers < 2 {
		return 0
	}
	return earned * credit
}
