package coach

import (
	"context"
	"slices"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Drill is a piece of a player's own game, where one pattern is the way on.
type Drill struct {
	// Start is the board. Its flags are all right, and can be proved so.
	Start minesweeper.Replay
	// Proof is the pattern.
	Proof solver.Proof
	// Wait is how long the player took over it in the game.
	Wait time.Duration
}

// Cut returns the drill for a hesitation: the smallest piece of its board in which the
// same pattern is still needed, with the easier steps before it taken.
func Cut(ctx context.Context, replay minesweeper.Replay, h Hesitation) (Drill, bool) {
	if !h.Pattern.HasDrills() {
		return Drill{}, false
	}
	whole := replay.After(h.Click)
	proof := h.Steps.Hardest()
	target := slices.Concat(proof.Safe, proof.Mines)[0]
	for _, margin := range []int{2, 3, 5, 8, 15} {
		game, corner := crop(whole, append(slices.Clone(proof.Numbers), target), margin)
		if game == nil || game.Status() != minesweeper.Playing {
			continue
		}
		moved := minesweeper.Cell{Row: target.Row - corner.Row, Col: target.Col - corner.Col}
		if d, ok := prepare(ctx, game, moved, h.Pattern); ok {
			d.Wait = min(h.Wait, mostLost)
			return d, true
		}
	}
	return Drill{}, false
}

// crop returns the part of a game around some cells as a board of its own, with
// no flags, and its top left corner. The numbers on its edge count only the mines
// inside it.
func crop(whole *minesweeper.Game, cells []minesweeper.Cell, margin int) (*minesweeper.Game, minesweeper.Cell) {
	from, to := cells[0], cells[0]
	for _, c := range cells {
		from.Row = min(from.Row, max(c.Row-margin, 0))
		from.Col = min(from.Col, max(c.Col-margin, 0))
		to.Row = max(to.Row, min(c.Row+margin, whole.Size().Height-1))
		to.Col = max(to.Col, min(c.Col+margin, whole.Size().Width-1))
	}
	size := minesweeper.Size{Width: to.Col - from.Col + 1, Height: to.Row - from.Row + 1}
	var mines, open []minesweeper.Cell
	for c := range size.Cells() {
		source := minesweeper.Cell{Row: from.Row + c.Row, Col: from.Col + c.Col}
		if whole.Layout().IsMine(source) {
			mines = append(mines, c)
		} else if whole.Face(source).IsOpen() {
			open = append(open, c)
		}
	}
	layout, err := minesweeper.NewLayout(size.Width, size.Height, mines)
	if err != nil {
		return nil, from
	}
	game := minesweeper.NewGameOn(layout)
	for _, c := range open {
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
	}
	return game, from
}

// prepare makes a drill of a game, if the pattern is what settles the target.
func prepare(ctx context.Context, game *minesweeper.Game, target minesweeper.Cell, pattern Pattern) (Drill, bool) {
	needed := func(g *minesweeper.Game) solver.Steps {
		if g.Status().Over() || counterTells(g) {
			return nil
		}
		steps, _ := solver.Prove(ctx, g.Position(), target)
		if len(steps) == 0 || patternOf(solver.Steps{steps.Hardest()}) != pattern {
			return nil
		}
		return steps
	}
	if needed(game) == nil {
		return Drill{}, false
	}
	// Whatever else can be settled is settled, unless that gives the answer away.
	for more := true; more && ctx.Err() == nil; {
		more = false
		for _, move := range otherMoves(ctx, game, needed(game)) {
			trial := game.Clone()
			outcome := trial.Play(move)
			if outcome.Refusal == minesweeper.Accepted && needed(trial) != nil {
				game = trial
				more = true
			}
		}
	}
	steps := needed(game)
	if len(steps) != 1 {
		return Drill{}, false
	}
	game.StartHere()
	return Drill{Start: game.Replay(), Proof: steps[0]}, true
}

// A need is some covered cells with no flag, and how many mines they hold.
type need struct {
	cells []minesweeper.Cell
	mines int
}

func needAround(game *minesweeper.Game, number minesweeper.Cell) need {
	n := need{mines: int(game.Face(number))}
	for c := range game.Size().Neighbours(number) {
		switch game.Face(c) {
		case minesweeper.Flagged:
			n.mines--
		case minesweeper.Covered:
			n.cells = append(n.cells, c)
		}
	}
	return n
}

func (n need) overlaps(other need) bool {
	return slices.ContainsFunc(n.cells, func(c minesweeper.Cell) bool { return slices.Contains(other.cells, c) })
}

// counterTells reports whether the count of mines left settles any cell: alone, or
// with one number or two taken from it. All the game's flags must be right.
func counterTells(game *minesweeper.Game) bool {
	settlesRest := func(cells, mines int) bool {
		minesBeyond := game.MinesLeft() - mines
		safeBeyond := game.SafeLeft() - (cells - mines)
		return (minesBeyond == 0) != (safeBeyond == 0)
	}
	if settlesRest(0, 0) {
		return true
	}
	var needs []need
	for c := range game.Size().Cells() {
		if !game.IsOpen(c) {
			continue
		}
		n := needAround(game, c)
		if len(n.cells) == 0 {
			continue
		}
		settlesWith := func(other need) bool {
			return settlesRest(len(n.cells)+len(other.cells), n.mines+other.mines) && !n.overlaps(other)
		}
		if settlesWith(need{}) || slices.ContainsFunc(needs, settlesWith) {
			return true
		}
		needs = append(needs, n)
	}
	return false
}

// otherMoves returns the flags and openings that can be proved, but for those of
// the last of some steps.
func otherMoves(ctx context.Context, game *minesweeper.Game, steps solver.Steps) []minesweeper.Move {
	odds, err := solver.Odds(ctx, game.Position())
	if err != nil || len(steps) == 0 {
		return nil
	}
	var moves []minesweeper.Move
	for _, c := range slices.Concat(odds.Mines(), odds.Safe()) {
		if game.Face(c) != minesweeper.Covered || steps[len(steps)-1].Settles(c) {
			continue
		}
		move := minesweeper.Move{Action: minesweeper.Open, Cell: c}
		if odds.At(c) == 1 {
			move.Action = minesweeper.Flag
		}
		moves = append(moves, move)
	}
	return moves
}
