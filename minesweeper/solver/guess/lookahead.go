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
	best := candidates[0].spot
	toBeat := 0.0
	for _, c := range candidates {
		if c.worth <= toBeat || g.outOfWork(ctx) {
			break
		}
		score := g.score(ctx, c, toBeat)
		if score > toBeat*(1+rounding) {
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
	untried := c.safety
	numbers := 0
	credit := c.worth / c.safety
	for mines := 0; mines <= b.UnknownAround(c.spot).Len() && untried > c.safety*rounding; mines++ {
		if (earned+untried)*credit <= toBeat {
			return 0
		}
		g.trial.Set(b)
		g.trial.Settle(c.spot, grid.Safe)
		g.trial.Reveal(c.spot, mines-b.Need(c.spot))
		g.trial.Found = g.trial.Found[:0]
		chance := g.chanceOfTrial(ctx)
		if chance > 0 {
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

// outlook is what a position offers among the cells that can tell something.
type outlook struct {
	first, second float64 // the safety of the two safest
	proved        int     // how many are proved safe
}

// value rates the outlook, up to 1 for a position that opens right up.
func (o outlook) value() float64 {
	risk := 1 - o.first*(1-secondWeight) - o.second*secondWeight
	return 1 - nextRiskWeight*risk - progressWeight*float64(fullProgress-o.proved)/fullProgress
}

func (o *outlook) add(safety float64) {
	o.first, o.second = max(o.first, safety), max(o.second, min(o.first, safety))
}

// provedOutlook returns the outlook of just the cells settled as safe.
func provedOutlook(b *grid.Board) outlook {
	var o outlook
	for _, s := range b.Found {
		if o.proved < fullProgress && !b.IsDead(s) {
			o.add(1)
			o.proved++
		}
	}
	return o
}

// outlook looks at the trial board, which has just been counted. With two safe
// cells in hand it spares the odds.
func (g *guesser) outlook(ctx context.Context) outlook {
	t := &g.trial
	o := provedOutlook(t)
	if o.proved < 2 && g.counter.FindChances(ctx) == nil {
		g.counter.SettleProved()
		o = provedOutlook(t)
		g.addGuesses(&o)
	}
	if t.Unknowns == 0 {
		return outlook{1, 1, fullProgress}
	}
	return o
}

// addGuesses adds the trial board's unknown cells. A dead one counts only if
// there is no other.
func (g *guesser) addGuesses(o *outlook) {
	if cells, chance := g.counter.Interior(); chance > 0 {
		for range min(cells, 2) {
			o.add(1 - chance)
		}
	}
	var safestDead float64
	for cells, chance := range g.counter.Groups {
		for _, s := range cells {
			if 1-chance <= o.second || g.trial.State(s) != grid.Unknown {
				break
			}
			if g.trial.IsDead(s) {
				safestDead = max(safestDead, 1-chance)
			} else {
				o.add(1 - chance)
			}
		}
	}
	o.first = cmp.Or(o.first, safestDead)
	o.second = cmp.Or(o.second, o.first)
}
