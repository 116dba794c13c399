package guess

import (
	"cmp"
	"context"

	"minemill/minesweeper/solver/grid"
)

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
