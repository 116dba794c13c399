package fair

import (
	"context"

	"minemill/minesweeper"
	"minemill/minesweeper/solver/count"
	"minemill/minesweeper/solver/grid"
)

const (
	// redraws is how often the rest of a board is drawn after a hard step, before the board is given up.
	redraws = 40
	// pressedRedraws is the same once the search is pressed.
	pressedRedraws = 400
	// maxUnfollowed is how many of those draws may end where no proof can be followed. Finding
	// that out is slow, and the same tangle tends to come back.
	maxUnfollowed = 2
	// easyWork is the work after which a search is pressed. Few boards of the standard sizes take so much.
	easyWork = 8_000_000
	// repairRounds is how many passes a repaired board gets.
	repairRounds = 200
	// hardWork bounds a search, in cells solved. It comes to some seconds on a large board.
	hardWork = 200_000_000
	// passWork is added for each pass, so that a small board, with few layouts to try, is given up soon.
	passWork = 2000
)

// hardGenerator is a generator whose passes go on through hard steps.
type hardGenerator struct {
	*generator
	Demand
	counter    count.Counter
	safe       []grid.Spot // all that can be proved safe at the latest hard step
	steps      int         // the hard steps of this pass
	unfollowed int         // the times since the latest kept step that cells were safe, but none could be followed
	work       int
}

func newHardGenerator(size minesweeper.Size, first minesweeper.Cell, seed uint64, demand Demand) *hardGenerator {
	return &hardGenerator{generator: newGenerator(size, first, seed), Demand: demand, counter: count.Counter{Limit: count.QuickLimit}}
}

// makeHard is [MakeOnDemand] for a demand with hard steps.
//
// Few random boards have several hard steps, but many have one more. So it keeps what
// the player has seen up to the latest hard step, and draws the rest again, evenly among
// the layouts that fit. Boards too large or dense to be finished that way press the search:
// it then keeps only steps that leave room for the others, and repairs what follows the last.
func makeHard(ctx context.Context, size minesweeper.Size, first minesweeper.Cell, seed uint64, demand Demand) *minesweeper.Layout {
	if size.Mines == 0 || min(size.Width, size.Height) == 1 {
		return nil
	}
	g := newHardGenerator(size, first, seed, demand)
	for g.goesOn(ctx) {
		found := g.steer(ctx) || g.pressed() && g.steps >= g.Steps && g.mend(ctx)
		if found && g.accepts(g.generator) {
			return g.layout()
		}
	}
	return nil
}

// IsHard reports whether a layout meets a demand from the first cell.
func IsHard(ctx context.Context, layout *minesweeper.Layout, first minesweeper.Cell, demand Demand) bool {
	g := newHardGenerator(layout.Size(), first, 0, demand)
	g.take(layout)
	return !layout.IsMine(first) && g.hardPass(ctx) && g.steps >= g.Steps && g.followedPass(ctx)
}

func (g *hardGenerator) goesOn(ctx context.Context) bool {
	return g.work < hardWork && ctx.Err() == nil
}

func (g *hardGenerator) pressed() bool { return g.work > easyWork }

// leavesRoom reports whether a hard step here would leave enough of the board for those still to come.
func (g *hardGenerator) leavesRoom() bool {
	return !g.pressed() || g.board.Unknowns*g.Steps >= g.blank.Size.Area()*(g.Steps-g.steps-1)
}

// patience returns how often the rest of the board may be drawn after the latest hard step.
func (g *hardGenerator) patience() int {
	if g.pressed() && g.steps < g.Steps {
		return pressedRedraws
	}
	return redraws
}

// steer draws a board a hard step at a time, and reports whether it meets the demand.
func (g *hardGenerator) steer(ctx context.Context) bool {
	g.draw()
	g.steps = 0
	g.work += g.blank.Size.Area() + passWork
	if g.pass() || !g.leavesRoom() || g.findStep(ctx) == 0 {
		return false
	}
	var kept keptStep
	kept.keep(ctx, g)
	for tries := 0; tries < g.patience() && g.unfollowed < maxUnfollowed && g.goesOn(ctx); tries++ {
		g.open(kept.safe)
		switch cleared := g.solve(); {
		case cleared && g.steps >= g.Steps:
			return g.followedPass(ctx)
		case !cleared && g.leavesRoom() && g.findStep(ctx) != 0:
			kept.keep(ctx, g)
			tries = 0
		case ctx.Err() == nil:
			kept.redraw(g)
		}
	}
	return false
}

// keptStep is a hard step that a pass can go back to.
type keptStep struct {
	board   grid.Board
	safe    []grid.Spot
	counter count.Counter
}

func (k *keptStep) keep(ctx context.Context, g *hardGenerator) {
	g.steps++
	g.unfollowed = 0
	k.board.Set(g.board)
	k.safe = append(k.safe[:0], g.safe...)
	// The board has just been counted, so this fails only once ctx has ended, and with it the search.
	_, _ = k.counter.Count(ctx, &k.board)
}

// redraw goes back to the step, and lays the unsettled mines anew.
func (k *keptStep) redraw(g *hardGenerator) {
	g.work += g.blank.Size.Area()
	g.board.Set(&k.board)
	g.clues = g.clues[:0]
	for s := range k.board.All(grid.Unknown) {
		g.mined[s] = false
	}
	for _, s := range k.counter.Sample(&g.source) {
		g.mined[s] = true
	}
}

// mend repairs the board until a clean pass clears it, and reports whether it then meets the demand.
func (g *hardGenerator) mend(ctx context.Context) bool {
	for round := 0; round < repairRounds && g.goesOn(ctx); round++ {
		if g.hardPass(ctx) {
			if g.steps < g.Steps {
				return false
			}
			if g.followedPass(ctx) {
				return true
			}
		}
		if !g.repair(round, func() bool { return g.solveHard(ctx) }) {
			g.moveSettledMine()
		}
	}
	return false
}

// hardPass solves from the start, counts the hard steps, and reports whether that cleared the board.
func (g *hardGenerator) hardPass(ctx context.Context) bool {
	g.steps = 0
	return g.pass() || g.solveHard(ctx)
}

// solveHard goes on, opening all that can be proved safe at each hard step.
func (g *hardGenerator) solveHard(ctx context.Context) bool {
	for !g.solve() {
		if g.findStep(ctx) == 0 {
			return false
		}
		g.steps++
		g.open(g.safe)
	}
	return true
}

// followedPass reports whether the board can be cleared by one who opens only what a
// person can prove. Such a player comes to hard steps that hardPass skips.
func (g *hardGenerator) followedPass(ctx context.Context) bool {
	for cleared := g.pass(); !cleared; cleared = g.solve() {
		s := g.findStep(ctx)
		if s == 0 {
			return false
		}
		g.board.Settle(s, grid.Safe)
	}
	return true
}

// findStep lists the safe cells of the stuck board, and returns one that a person can prove, or zero.
func (g *hardGenerator) findStep(ctx context.Context) grid.Spot {
	g.counter.Work = 0
	_, err := g.counter.Weigh(ctx, g.board)
	g.work += g.counter.Work + g.blank.Size.Area() + passWork
	if err != nil || ctx.Err() != nil {
		return 0
	}
	g.safe = g.safe[:0]
	for s := range g.board.All(grid.Unknown) {
		if g.counter.Chance(s) == 0 {
			g.safe = append(g.safe, s)
		}
	}
	if len(g.safe) == 0 {
		return 0
	}
	followed := g.Follow(g.board, g.safe)
	if followed == 0 {
		g.unfollowed++
	}
	return followed
}

func (g *hardGenerator) open(safe []grid.Spot) {
	for _, s := range safe {
		g.board.Settle(s, grid.Safe)
	}
}
