package lesson

import (
	"context"
	"math/rand/v2"

	"minemill/i18n"
)

// Grade is how hard a puzzle is. The values are stored.
type Grade int

// The grades.
const (
	Easy Grade = iota + 1
	Medium
	Hard
)

// Grades returns every grade, easiest first.
func Grades() []Grade { return []Grade{Easy, Medium, Hard} }

// PuzzleKind is one of a game's kinds of puzzle, of which there is no end.
type PuzzleKind[T any] struct {
	ID          string // is stored with the player's progress
	Name, About string // the ids of messages
	// Seek looks for a puzzle in a game played at random, and may well find none.
	Seek func(context.Context, Grade, *rand.Rand) (task T, found bool)
	// Ask words a puzzle's task.
	Ask func(text *i18n.Catalog, task T, grade Grade) string
}

// Make returns the puzzle of a seed. The only error is that of ctx.
func (k PuzzleKind[T]) Make(ctx context.Context, grade Grade, seed uint64) (T, error) {
	random := rand.New(rand.NewPCG(seed, uint64(grade)))
	for {
		task, found := k.Seek(ctx, grade, random)
		if found || ctx.Err() != nil {
			return task, ctx.Err()
		}
	}
}
