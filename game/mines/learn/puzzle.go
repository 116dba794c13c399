package learn

import (
	"context"
	"math/rand/v2"
	"slices"

	"minemill/game/shell/lesson"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

const (
	// A puzzle has few safe cells among many open to doubt, so luck seldom solves it.
	mostSafe      = 3
	leastDoubtful = 6
	leastOpen     = 24
	// Its explanation is short enough to follow.
	mostSteps   = 3
	mostNumbers = 6
)

// SafeCellPuzzles returns the puzzles that ask for a cell that is proved safe.
func SafeCellPuzzles() lesson.PuzzleKind[Task] {
	return lesson.PuzzleKind[Task]{
		ID: "safe-cell", Name: "learn.puzzle.safeCell", About: "learn.puzzle.aboutSafeCell", Seek: seekSafeCell, Ask: askSafeCell,
	}
}

func askSafeCell(text *i18n.Catalog, _ Task, grade lesson.Grade) string {
	tip := "learn.puzzle.askHard"
	switch grade {
	case lesson.Easy:
		tip = "learn.puzzle.askEasy"
	case lesson.Medium:
		tip = "learn.puzzle.askMedium"
	}
	return ui.Join(text.Get("learn.puzzle.askSafe"), text.Get(tip))
}

// seekSafeCell clears one random board until few cells are safe, and the easiest
// of them takes a proof of the wanted grade.
func seekSafeCell(ctx context.Context, grade lesson.Grade, random *rand.Rand) (Task, bool) {
	size := minesweeper.Size{Width: 9, Height: 8, Mines: 10 + 2*int(grade)}
	first := size.Cell(random.IntN(size.Area()))
	layout, err := minesweeper.Generate(size, first, random.Uint64())
	if err != nil {
		return Task{}, false
	}
	game := minesweeper.NewGameOn(layout)
	for next := []minesweeper.Cell{first}; len(next) > 0; {
		for _, c := range next {
			game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
		}
		if grade > lesson.Easy {
			flagTheObvious(game)
		}
		odds, err := solver.Odds(ctx, game.Position())
		if err != nil {
			break
		}
		safe := odds.Safe()
		next = plainlySafe(game, safe)
		if len(next) > 0 {
			continue
		}
		covered := game.SafeLeft() + size.Mines
		if covered-len(safe)-len(odds.Mines()) < leastDoubtful {
			break
		}
		if len(safe) > mostSafe {
			random.Shuffle(len(safe), func(i, j int) { safe[i], safe[j] = safe[j], safe[i] })
			next = safe[mostSafe:]
			continue
		}
		cell, steps := Easiest(ctx, game.Position(), safe)
		if len(steps) == 0 {
			break
		}
		short := len(steps) <= mostSteps && len(steps.Hardest().Numbers) <= mostNumbers
		if short && gradeOf(steps) == grade && size.Area()-covered >= leastOpen {
			return Task{Diagram: Diagram{Board: FieldOf(game)}, Do: FindSafe}, true
		}
		next = []minesweeper.Cell{cell}
	}
	return Task{}, false
}

// Easiest returns the one of some proved cells that has the simplest proof, and
// that proof. There are no steps if none of the cells is proved.
func Easiest(ctx context.Context, p minesweeper.Position, cells []minesweeper.Cell) (cell minesweeper.Cell, best solver.Steps) {
	for _, c := range cells {
		steps, err := solver.Prove(ctx, p, c)
		if err != nil || len(steps) == 0 {
			continue
		}
		if best == nil || steps.Grade() < best.Grade() || steps.Grade() == best.Grade() && len(steps) < len(best) {
			cell, best = c, steps
		}
	}
	return cell, best
}

func gradeOf(steps solver.Steps) lesson.Grade {
	switch steps.Grade() {
	case solver.OneNumber:
		return lesson.Easy
	case solver.TwoNumbers:
		return lesson.Medium
	}
	return lesson.Hard
}

// flagTheObvious flags the cells of each number that has no more than it needs.
func flagTheObvious(game *minesweeper.Game) {
	for c := range game.Size().Cells() {
		if face := game.Face(c); !face.IsOpen() || face == 0 {
			continue
		}
		covered := 0
		for n := range game.Size().Neighbours(c) {
			if !game.Face(n).IsOpen() {
				covered++
			}
		}
		if covered == int(game.Face(c)) {
			unflagged, _ := game.ChordCells(c)
			for _, mine := range unflagged {
				game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: mine})
			}
		}
	}
}

// plainlySafe returns the safe cells that a chord would open.
func plainlySafe(game *minesweeper.Game, safe []minesweeper.Cell) []minesweeper.Cell {
	return slices.DeleteFunc(slices.Clone(safe), func(c minesweeper.Cell) bool {
		for n := range game.Size().Neighbours(c) {
			if game.Check(minesweeper.Chord, n) == minesweeper.Accepted {
				return false
			}
		}
		return true
	})
}
