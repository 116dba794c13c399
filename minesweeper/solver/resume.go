package solver

import (
	"context"

	"minemill/minesweeper"
	"minemill/minesweeper/seeded"
	"minemill/minesweeper/solver/count"
	"minemill/minesweeper/solver/grid"
)

// Resume returns a game that shows p, to play on from. Its layout is drawn by
// seed, uniformly from those that fit p and have mines at the given covered
// cells, which may be none. The game's first moves, all at time 0, are the
// clicks that bring it to p.
func Resume(ctx context.Context, p minesweeper.Position, mines []minesweeper.Cell, seed uint64) (*minesweeper.Game, error) {
	size := p.Size()
	b := grid.From(p)
	for _, c := range mines {
		if size.Contains(c) && b.State(b.Spot(c)) == grid.Unknown {
			b.Settle(b.Spot(c), grid.Mine)
		}
	}
	b.Deduce()
	var counter count.Counter
	if _, err := counter.Count(ctx, b); err != nil {
		return nil, publicError(b, err)
	}
	source := seeded.Source(seed)
	spots := counter.Sample(&source)
	for s := range b.All(grid.Mine) {
		spots = append(spots, s)
	}
	layout, err := minesweeper.NewLayout(size.Width, size.Height, b.Cells(spots))
	if err != nil {
		return nil, err
	}
	return playUpTo(p, layout), nil
}

// playUpTo clicks a game on layout into showing p. Flags hold back the spread
// from an empty cell that p shows with covered neighbours, and come off after.
func playUpTo(p minesweeper.Position, layout *minesweeper.Layout) *minesweeper.Game {
	game := minesweeper.NewGameOn(layout)
	size := p.Size()
	var dams []minesweeper.Cell
	for c := range size.Cells() {
		dam := false
		for n := range size.Neighbours(c) {
			dam = dam || p.Face(c) == minesweeper.Covered && p.Face(n) == 0
		}
		if dam {
			dams = append(dams, c)
		}
		if dam || p.Face(c) == minesweeper.Flagged {
			game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c})
		}
	}
	for _, empty := range []bool{true, false} {
		for c := range size.Cells() {
			if face := p.Face(c); face.IsOpen() && (face == 0) == empty && !game.Face(c).IsOpen() {
				game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
			}
		}
	}
	for _, c := range dams {
		game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c})
	}
	return game
}
