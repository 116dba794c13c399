// Package count counts the layouts that fit a board, exactly, without listing
// them.
//
// Unknown cells that touch the same numbers form a group, and groups linked by
// numbers form a region. A region is swept one group at a time. All that the
// rest of the sweep needs to know of the groups behind it is how many mines
// each half-swept number still lacks, so the partial layouts that agree on that
// merge into one node, which keeps a count for each total of mines. A pass
// forwards over the nodes gives the region's counts. The regions and the cells
// that touch no number are then joined under the board's total of mines, and a
// pass backwards gives each group's share.
package count

import (
	"context"
	"errors"
	"fmt"

	"minemill/minesweeper/solver/grid"
	"minemill/minesweeper/solver/wide"
)

// ErrTooHard reports that a count ran out of time or memory.
var ErrTooHard = errors.New("the position is too hard to count exactly")

// Conflict reports that no layout fits.
type Conflict struct {
	// At is a number that cannot be met. It is zero if the numbers agree with
	// each other, but not with the total of mines.
	At grid.Spot
}

func (Conflict) Error() string { return "no layout fits the position" }

// Limits on the counts that a Counter may hold at once, at 32 bytes each.
const (
	QuickLimit = 100_000 // a few milliseconds
	FullLimit  = 6_000_000
)

// Counter counts one board after another in the same memory. What it tells of
// a board holds until the next count, and while that board stays as it is.
type Counter struct {
	// Limit bounds the size of a count. Zero means FullLimit.
	Limit int
	// Work adds up the sizes of the counts made, for callers with a budget.
	Work int

	board *grid.Board
	frontier
	order   sweepOrder
	regions []region
	layers  []layer
	nodes   []node
	edges   []edge
	size    int // the counts that all nodes hold
	merger  merger

	counts     []wide.Number // by node: the ways to get there, for each total
	weights    []wide.Number // by node: the ways to go on, for each total
	joint      []series      // the ways of the regions before each, together
	interior   series        // the ways to fill the interior, by the frontier's total
	scratch    []wide.Number
	factorials []wide.Number
	total      wide.Number

	interiorChance float64
}

// Fits returns nil if some layout meets every number, whatever its total of
// mines. Otherwise it returns a [Conflict] or [ErrTooHard].
func (c *Counter) Fits(ctx context.Context, b *grid.Board) error {
	if b.Broken != 0 {
		return Conflict{b.Broken}
	}
	c.board = b
	c.build(b)
	c.regions = c.regions[:0]
	c.layers = c.layers[:0]
	c.nodes = c.nodes[:0]
	c.edges = c.edges[:0]
	c.size = 0
	defer func() { c.Work += c.size + len(c.edges) + b.Len()/16 }()
	c.order.reset(&c.frontier)
	for first := range c.clues {
		groups := c.order.region(b, first)
		if groups != nil {
			if err := c.sweep(ctx, groups); err != nil {
				return err
			}
		}
	}
	return nil
}

// Count returns the number of layouts that fit b, which is never zero: it
// fails as [Counter.Fits] does.
func (c *Counter) Count(ctx context.Context, b *grid.Board) (wide.Number, error) {
	if err := c.Fits(ctx, b); err != nil {
		return wide.Number{}, err
	}
	if err := c.forwards(ctx); err != nil {
		return wide.Number{}, err
	}
	c.join()
	if c.total.IsZero() {
		return wide.Number{}, Conflict{}
	}
	return c.total, nil
}

// Weigh is [Counter.Count] and then [Counter.FindChances].
func (c *Counter) Weigh(ctx context.Context, b *grid.Board) (wide.Number, error) {
	total, err := c.Count(ctx, b)
	if err != nil {
		return total, err
	}
	return total, c.FindChances(ctx)
}

// Chance returns the chance of a mine at s. Exactly 0 or 1 is a proof.
func (c *Counter) Chance(s grid.Spot) float64 {
	switch state := c.board.State(s); {
	case state == grid.Mine:
		return 1
	case state != grid.Unknown:
		return 0
	case c.IsInterior(s):
		return c.interiorChance
	}
	return c.groups[c.groupAt[s]-1].chance
}

// IsInterior reports whether the unknown cell s touches no number.
func (c *Counter) IsInterior(s grid.Spot) bool { return c.groupAt[s] == 0 }

// Groups yields each group on the frontier, and its cells' chance of a mine.
func (c *Counter) Groups(yield func([]grid.Spot, float64) bool) {
	for i := range c.groups {
		if g := &c.groups[i]; !yield(g.cells[:g.size], g.chance) {
			return
		}
	}
}

// Interior returns how many unknown cells touch no number, and their chance of a
// mine.
func (c *Counter) Interior() (cells int, chance float64) { return c.interiorCells, c.interiorChance }

// SettleProved settles, on the board last weighed, every cell that all layouts
// agree on. Chances stay as they were.
func (c *Counter) SettleProved() {
	settle := func(s grid.Spot, chance float64) {
		switch chance {
		case 0:
			c.board.Settle(s, grid.Safe)
		case 1:
			c.board.Settle(s, grid.Mine)
		}
	}
	for cells, chance := range c.Groups {
		for _, s := range cells {
			settle(s, chance)
		}
	}
	if c.interiorCells > 0 && (c.interiorChance == 0 || c.interiorChance == 1) {
		for s := range c.board.All(grid.Unknown) {
			if c.IsInterior(s) {
				settle(s, c.interiorChance)
			}
		}
	}
}

// checkLimits returns an error if the count must stop. It asks the context only after
// a layer that was large, or now and then.
func checkLimits(ctx context.Context, layer, edges int) error {
	if (edges > 256 || layer%64 == 63) && ctx.Err() != nil {
		return fmt.Errorf("%w in the time allowed: %w", ErrTooHard, ctx.Err())
	}
	return nil
}

// zeroed returns n zero values, in the memory of s if they fit.
func zeroed[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+min(n/2, 1024))
	}
	clear(s[:n])
	return s[:n]
}
