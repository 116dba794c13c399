package solver

import (
	"context"
	"slices"

	"minemill/minesweeper"
	"minemill/minesweeper/solver/count"
	"minemill/minesweeper/solver/grid"
)

// Flawless reports whether every click after the first opened only cells that were proved
// safe, or was a guess where no cell was. It is quick, and gives the same answer on every
// computer: a click that only a long count could vouch for is taken as a flaw.
func Flawless(replay minesweeper.Replay) bool {
	game := replay.After(0)
	known := knowledge{board: grid.From(game.Position()), counter: count.Counter{Limit: count.QuickLimit}}
	for i := range replay.Len() {
		move := replay.Move(i)
		if game.Status() == minesweeper.Playing && !known.allows(cellsToOpen(game, move)) {
			return false
		}
		for _, c := range game.Play(move).Opened {
			known.see(c, game.Face(c))
		}
	}
	return true
}

// cellsToOpen returns the cells that a move would open, before any spread.
func cellsToOpen(game *minesweeper.Game, move minesweeper.Move) (cells []minesweeper.Cell) {
	switch {
	case game.Check(move.Action, move.Cell) != minesweeper.Accepted:
	case move.Action == minesweeper.Open:
		cells = append(cells, move.Cell)
	case move.Action == minesweeper.Chord:
		cells, _ = game.ChordCells(move.Cell)
	}
	return cells
}

// knowledge is what the open cells of a game prove, worked out no further than its clicks need.
type knowledge struct {
	board   *grid.Board
	counter count.Counter
}

func (k *knowledge) see(c minesweeper.Cell, face minesweeper.Face) {
	s := k.board.Spot(c)
	if k.board.State(s) == grid.Unknown {
		k.board.Settle(s, grid.Safe)
	}
	k.board.Reveal(s, int(face))
}

// allows reports whether opening some cells takes no needless risk.
func (k *knowledge) allows(cells []minesweeper.Cell) bool {
	if !k.allAre(grid.Safe, cells) {
		k.board.Deduce()
	}
	if k.allAre(grid.Safe, cells) {
		return true
	}
	if _, err := k.counter.Weigh(context.Background(), k.board); err != nil {
		return false
	}
	k.counter.SettleProved()
	if k.allAre(grid.Safe, cells) {
		return true
	}
	forced := len(slices.Collect(k.board.All(grid.Safe))) == 0
	return forced && k.allAre(grid.Unknown, cells)
}

func (k *knowledge) allAre(state grid.State, cells []minesweeper.Cell) bool {
	return !slices.ContainsFunc(cells, func(c minesweeper.Cell) bool { return k.board.State(k.board.Spot(c)) != state })
}
