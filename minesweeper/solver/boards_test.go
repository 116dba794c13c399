package solver_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"testing"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// winByHints fails unless doing just what each hint says clears the board. Any checks see each proof first.
func winByHints(t *testing.T, layout *minesweeper.Layout, first minesweeper.Cell, checks ...func(*minesweeper.Game, solver.Proof)) {
	t.Helper()
	game := minesweeper.NewGameOn(layout)
	open(game, first)
	for near := first; !game.Status().Over(); {
		hint, err := solver.NextHint(t.Context(), game.Position(), near)
		for _, check := range checks {
			check(game, hint.Proof)
		}
		move := minesweeper.Move{Action: minesweeper.Open, Cell: hint.Cell}
		if hint.Kind == solver.FlagMine {
			move.Action = minesweeper.Flag
		}
		if err != nil || hint.Kind == solver.TakeGuess || game.Play(move).Refusal != minesweeper.Accepted {
			t.Fatalf("%v\ngot %+v, %v", game.Position(), hint, err)
		}
		near = hint.Cell
	}
	if game.Status() != minesweeper.Won || layout.Face(first) != 0 {
		t.Fatalf("%v\nwas lost, or has no opening at %v", layout, first)
	}
}

func TestHintsAloneWinNoGuessBoards(t *testing.T) {
	for text, boards := range map[string]int{
		"beginner": 81, "expert": 10, "30x16x170": 10, "9x9x40": 81, "9x9x72": 81, "16x16x200": 10, "3x3x0": 9, "40x2x10": 10, "1x30x1": 10,
	} {
		size, _ := minesweeper.ParseSize(text)
		if testing.Short() {
			boards = 3
		}
		for i := range boards {
			first := size.Cell(i * size.Area() / boards)
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			layout, err := solver.NoGuess(ctx, size, first, uint64(i))
			again, _ := solver.NoGuess(ctx, size, first, uint64(i))
			cancel()
			if err != nil || layout.Size() != size || layout.String() != again.String() {
				t.Fatalf("%s from %v: got %v and %v, %v", text, first, layout, again, err)
			}
			winByHints(t, layout, first)
		}
	}
}

func TestNoUnfairBoardIsHandedOver(t *testing.T) {
	// Two columns wide, an odd mine always ends in a 50/50.
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if layout, err := solver.NoGuess(ctx, minesweeper.Size{Width: 2, Height: 20, Mines: 5}, at(1, 1), 1); layout != nil ||
		!errors.Is(err, solver.ErrNoFairBoard) {
		t.Errorf("got %v, %v", layout, err)
	}
}

// If this fails, players on different releases get different daily boards.
func TestAYearOfDailyBoardsNeverChanges(t *testing.T) {
	hash, seen := sha256.New(), map[string]bool{}
	for day := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() == 2027; day = day.AddDate(0, 0, 1) {
		layout, start := solver.Daily(day.Date())
		fmt.Fprintln(hash, layout, start)
		seen[layout.String()] = true
		if day.Day() == 1 {
			winByHints(t, layout, start)
		}
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != "fa70c5368f017fe0" || len(seen) != 365 {
		t.Errorf("got %s, of %d different boards", got, len(seen))
	}
}

func BenchmarkNoGuess(b *testing.B) {
	for _, text := range []string{"30x16x99", "30x16x170", "100x100x2500"} {
		size, _ := minesweeper.ParseSize(text)
		b.Run(text, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := solver.NoGuess(b.Context(), size, size.Middle(), seed); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
