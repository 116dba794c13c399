package solver_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestOddsMatchAnIndependentCounter(t *testing.T) {
	names, _ := filepath.Glob("testdata/odds/*.mine")
	if len(names) == 0 {
		t.Fatal("no positions")
	}
	for _, name := range names {
		p := position(t, readFile(t, name))
		odds, err := solver.Odds(t.Context(), p)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for i, text := range strings.Fields(readFile(t, strings.TrimSuffix(name, ".mine")+".odds")) {
			want, _ := strconv.ParseFloat(text, 64)
			if c := p.Size().Cell(i); math.Abs(odds.At(c)-want) > 1e-9 {
				t.Errorf("%s at %v: got %v, want %v", name, c, odds.At(c), want)
			}
		}
	}
}

func TestOddsAndRefusalsMatchBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	refused := 0
	for i := range 3000 {
		p := smallPosition(t, random)
		if size := p.Size(); i%3 == 0 {
			// Spoil it, by one number and the total.
			size.Mines = min(size.Mines+random.IntN(2), size.Area())
			spoilt, valid := size.Cell(random.IntN(size.Area())), p
			p = facesOf(t, size, func(c minesweeper.Cell) minesweeper.Face {
				if c == spoilt {
					return minesweeper.Face(random.IntN(4))
				}
				return valid.Face(c)
			})
		}
		layouts := bruteForce(p)
		odds, err := solver.Odds(t.Context(), p)
		if impossible, ok := errors.AsType[*solver.ImpossibleError](err); ok && len(layouts) == 0 {
			refused++
			if !impossible.Total && !p.Face(impossible.Cell).IsOpen() {
				t.Fatalf("%v\nthe fault is put at %v, which is no number", p, impossible.Cell)
			}
			continue
		}
		if err != nil || len(layouts) == 0 {
			t.Fatalf("%v\nhas %d layouts, but got error %v", p, len(layouts), err)
		}
		for c := range p.Size().Cells() {
			got, want := odds.At(c), shareMined(p.Size(), layouts, c)
			if math.Abs(got-want) > 1e-12 || (got == 0) != (want == 0) || (got == 1) != (want == 1) {
				t.Fatalf("%v\nat %v: got %v, want %v", p, c, got, want)
			}
		}
	}
	if refused < 100 {
		t.Errorf("only %d impossible positions were tried", refused)
	}
}

func TestImpossiblePositionsShowWhere(t *testing.T) {
	for text, want := range map[string]solver.ImpossibleError{
		"3x2x1 HHH 4HH":     {Cell: at(2, 1)},
		"3x1x0 010":         {Cell: at(1, 2)},
		"5x1x1 1HHH1":       {Total: true},
		"3x3x3 HHH H1H HHH": {Total: true},
	} {
		_, err := solver.Odds(t.Context(), position(t, text))
		if got, ok := errors.AsType[*solver.ImpossibleError](err); !ok || *got != want {
			t.Errorf("%s: got %v, want %+v", text, err, want)
		}
	}
}

// lattice returns a large random board with only some cells open.
func lattice(t testing.TB, size minesweeper.Size, shown func(minesweeper.Cell) bool) minesweeper.Position {
	t.Helper()
	layout, err := minesweeper.Generate(size, at(1, 1), 1)
	if err != nil {
		t.Fatal(err)
	}
	return facesOf(t, size, func(c minesweeper.Cell) minesweeper.Face {
		if shown(c) && !layout.IsMine(c) {
			return layout.Face(c)
		}
		return minesweeper.Covered
	})
}

func TestOddsAddUpOnTheLargestBoard(t *testing.T) {
	for name, shown := range map[string]func(minesweeper.Cell) bool{
		"nothing open": func(minesweeper.Cell) bool { return false },
		"lone numbers": func(c minesweeper.Cell) bool { return c.Row%3 == 1 && c.Col%3 == 1 },
		"long chains":  func(c minesweeper.Cell) bool { return c.Row%3 == 1 && c.Col%2 == 1 },
	} {
		p := lattice(t, minesweeper.Size{Width: 100, Height: 100, Mines: 4000}, shown)
		odds, err := solver.Odds(t.Context(), p)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		var total float64
		for c := range p.Size().Cells() {
			total += odds.At(c)
			var around float64
			for n := range p.Size().Neighbours(c) {
				around += odds.At(n)
			}
			if face := p.Face(c); face.IsOpen() && !(math.Abs(around-float64(face)) < 1e-9) {
				t.Fatalf("%s: the odds around the %d at %v add up to %v", name, face, c, around)
			}
		}
		if !(math.Abs(total-4000) < 1e-7) {
			t.Errorf("%s: the odds add up to %v mines", name, total)
		}
	}
}

func TestATotalThatAllowsOnlyTheRarestLayoutsIsStillExact(t *testing.T) {
	// 400 pairs of ones, each with one mine between them or two apart.
	size := minesweeper.Size{Width: 100, Height: 60, Mines: 400}
	p := facesOf(t, size, func(c minesweeper.Cell) minesweeper.Face {
		if c.Row%3 == 1 && c.Col%5%2 == 1 {
			return 1
		}
		return minesweeper.Covered
	})
	odds, err := solver.Odds(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	if between, apart := odds.At(at(1, 3)), odds.At(at(1, 1)); math.Abs(between-1.0/3) > 1e-12 || apart != 0 {
		t.Errorf("got %v between the ones and %v beside them", between, apart)
	}
}

func TestAPositionTooHardSaysSo(t *testing.T) {
	p := lattice(t, minesweeper.Size{Width: 60, Height: 60, Mines: 1200},
		func(c minesweeper.Cell) bool { return c.Row%2 == 1 && c.Col%2 == 1 })
	if _, err := solver.Odds(t.Context(), p); !errors.Is(err, solver.ErrTooHard) {
		t.Errorf("with no deadline: got %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solver.Odds(ended, p); !errors.Is(err, solver.ErrTooHard) || !errors.Is(err, context.Canceled) {
		t.Errorf("with its context ended: got %v", err)
	}
	// A simple proof is still there to be given.
	if hint, err := solver.NextHint(t.Context(), p, at(1, 1)); err != nil || hint.Proof.Reason.Grade() != solver.OneNumber {
		t.Errorf("got the hint %+v, %v", hint, err)
	}
}

// evenLattice is a position with the same number in every fourth cell. The count
// grows so fast that it meets its limits within a row or two.
func evenLattice(t testing.TB, width int) minesweeper.Position {
	t.Helper()
	return facesOf(t, minesweeper.Size{Width: width, Height: 61, Mines: width * 30}, func(c minesweeper.Cell) minesweeper.Face {
		if c.Row%2 == 1 && c.Col%2 == 1 {
			return 4
		}
		return minesweeper.Covered
	})
}

func TestEveryWayToCountGivesUpByItself(t *testing.T) {
	if testing.Short() {
		t.Skip("each count runs up to its limit")
	}
	p := evenLattice(t, 99)
	_, odds := solver.Odds(t.Context(), p)
	_, solve := solver.Solve(t.Context(), p)
	_, hint := solver.NextHint(t.Context(), p, at(1, 1))
	_, resume := solver.Resume(t.Context(), p, nil, 1)
	for name, err := range map[string]error{"Odds": odds, "Solve": solve, "NextHint": hint, "Resume": resume} {
		if !errors.Is(err, solver.ErrTooHard) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func BenchmarkGivingUp(b *testing.B) {
	for _, width := range []int{21, 47, 99} {
		p := evenLattice(b, width)
		b.Run(p.Size().String(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := solver.Odds(b.Context(), p); !errors.Is(err, solver.ErrTooHard) {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, size := range []string{"30x16x99", "50x50x600"} {
		names, _ := filepath.Glob("testdata/odds/" + size + "-*.mine")
		var positions []minesweeper.Position
		for _, name := range names {
			positions = append(positions, position(b, readFile(b, name)))
		}
		b.Run(size, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if _, err := solver.Odds(b.Context(), positions[i%len(positions)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
