// Package journey is the stages that lead from a first small board to Expert with hard logic.
// A stage is a size and a pattern, not a fixed board: each try deals a new one.
package journey

import (
	"context"

	"minemill/minesweeper"
	"minemill/minesweeper/seeded"
	"minemill/minesweeper/solver"
)

// The length of the journey.
const (
	Chapters         = 6
	StagesPerChapter = 8
	Stages           = Chapters * StagesPerChapter
)

// Stage counts from 1, and is stored with its games. The zero value is none.
type Stage int

// Chapter counts from 1.
type Chapter int

// First returns the chapter's first stage.
func (c Chapter) First() Stage { return c.Last() - StagesPerChapter + 1 }

// Last returns the chapter's last stage.
func (c Chapter) Last() Stage { return Stage(c * StagesPerChapter) }

// Exists reports whether the journey has such a stage. The other methods need that it does.
func (s Stage) Exists() bool { return s >= 1 && s <= Stages }

// Chapter returns the chapter that the stage is in.
func (s Stage) Chapter() Chapter { return Chapter((s-1)/StagesPerChapter + 1) }

// Size returns that of the stage's boards.
func (s Stage) Size() minesweeper.Size {
	plan := plans[s-1]
	return minesweeper.Size{Width: plan.width, Height: plan.height, Mines: plan.mines}
}

// Pattern returns the hardest pattern that the stage's boards need.
func (s Stage) Pattern() solver.Pattern { return plans[s-1].pattern }

// Kind returns the kind of board that is nearest to the stage's.
func (s Stage) Kind() minesweeper.BoardKind {
	if s.Pattern() == solver.PatternManyNumbers {
		return minesweeper.HardLogic
	}
	return minesweeper.NoGuess
}

// Start returns the marked cell of the try that a seed stands for. It is never at the edge.
func (s Stage) Start(seed uint64) minesweeper.Cell {
	source, size := seeded.Source(^seed), s.Size()
	return minesweeper.Cell{Row: 1 + source.Below(size.Height-2), Col: 1 + source.Below(size.Width-2)}
}

// Deal returns a board of the stage, to be opened at start. It fails only if ctx ends.
func (s Stage) Deal(ctx context.Context, start minesweeper.Cell, seed uint64) (*minesweeper.Layout, error) {
	return solver.Needing(ctx, s.Pattern(), s.Size(), start, seed)
}
