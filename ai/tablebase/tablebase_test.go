package tablebase

import (
	"archive/tar"
	"context"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"minemill/morris"
)

func solved(t *testing.T, pieces int) *Solver {
	t.Helper()
	s := NewSolver(t.TempDir(), pieces)
	if err := s.Solve(t.Context(), func(Progress) {}); err != nil {
		t.Fatal(err)
	}
	return s
}

func opened(t *testing.T, dir string, pieces int) *Tables {
	t.Helper()
	tables, err := OpenUpTo(dir, pieces)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tables.Close() })
	return tables
}

func randomPosition(rng *rand.Rand, sp space) morris.Position {
	var pieces [2]morris.Points
	order := rng.Perm(24)
	for r, n := range sp.material {
		for _, point := range order[12*r:][:n] {
			pieces[r] |= morris.Point(point).Set()
		}
	}
	p, _ := morris.Standard.NewPosition(pieces[attacker], pieces[defender], sp.hand(attacker), sp.hand(defender), morris.Side(sp.mover))
	return p
}

func TestSmallTables(t *testing.T) {
	pieces, materials := 8, 6
	if testing.Short() {
		pieces, materials = 7, 3
	}
	s := solved(t, pieces)

	t.Run("have the counts of an independent solver", func(t *testing.T) {
		want, err := os.ReadFile("testdata/counts.txt")
		if err != nil {
			t.Fatal(err)
		}
		counts, err := s.Counts(t.Context())
		if err != nil || len(counts) != materials {
			t.Fatalf("got %d counts and error %v", len(counts), err)
		}
		for _, c := range counts {
			if !strings.Contains(string(want), c.String()) {
				t.Errorf("no such count: %v", c)
			}
		}
	})

	t.Run("give each position the value of its best move", func(t *testing.T) {
		tables, rng := opened(t, s.dir, pieces), rand.New(rand.NewPCG(1, 2))
		for _, sp := range s.spaces {
			for range 100 {
				p, best := randomPosition(rng, sp), -1
				for _, m := range p.AppendMoves(nil) {
					after, _ := tables.Value(p.After(m))
					best = max(best, -after)
				}
				if got, ok := tables.Value(p); !ok || got != best {
					t.Fatalf("%v: value %d (%t), but its best move gives %d", p, got, ok, best)
				}
			}
		}
	})

	t.Run("answer only under the standard rules", func(t *testing.T) {
		tables := opened(t, s.dir, pieces)
		for _, rules := range append(morris.Games(), morris.HouseRules()...) {
			p, err := rules.ParsePosition("WW.W......B...B.......B. w 0 0")
			if _, ok := tables.Value(p); err != nil || ok != (rules == morris.Standard) {
				t.Errorf("under %v they answer %t (%v)", rules, ok, err)
			}
		}
	})

	t.Run("say nothing of hands that no game reaches", func(t *testing.T) {
		p, _ := morris.Standard.ParsePosition("WW....BBB............... b 2 0")
		if _, ok := opened(t, s.dir, pieces).Value(p); ok {
			t.Error("got a value")
		}
	})
}

func TestDistancesAgreeWithTheValues(t *testing.T) {
	if testing.Short() {
		t.Skip("solving takes seconds")
	}
	tables := opened(t, solved(t, 6).dir, 6)
	longest, seen := 0, 0
	err := Distances(t.Context(), 6, func(p morris.Position, moves int) {
		longest = max(longest, moves)
		seen++
		if seen%50 != 0 {
			return
		}
		if value, _ := tables.Value(p); value != moves%2*2-1 {
			t.Fatalf("%v has value %d and distance %d", p, value, moves)
		}
	})
	if err != nil || longest != 26 {
		t.Errorf("the longest game of three against three has %d moves (error %v), want 26", longest, err)
	}
}

func TestSolvingResumes(t *testing.T) {
	s := NewSolver(filepath.Join(t.TempDir(), "new", "tables"), 6)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := s.Solve(ctx, func(p Progress) {
		if p.Tables == 5 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v from an interrupted run", err)
	}
	if _, err := OpenUpTo(s.dir, 6); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("opening half the tables gave %v", err)
	}
	if n := s.Needs(); n.Missing == 0 || n.Missing >= n.Disk || n.Tables != 5 || n.Used == 0 {
		t.Errorf("half-way the needs are %+v", n)
	}
	first, _ := os.Stat(compressedPath(s.dir, s.spaces[0]))
	if err := s.Solve(t.Context(), func(Progress) {}); err != nil {
		t.Fatal(err)
	}
	if again, _ := os.Stat(compressedPath(s.dir, s.spaces[0])); !again.ModTime().Equal(first.ModTime()) {
		t.Error("a finished table was solved again")
	}
	opened(t, s.dir, 6)
}

func TestDamageIsNoticedAndMended(t *testing.T) {
	if testing.Short() {
		t.Skip("solving takes seconds")
	}
	s := solved(t, 6)
	sp, undamaged := s.spaces[0], opened(t, solved(t, 6).dir, 6)
	whole, err := os.ReadFile(compressedPath(s.dir, sp))
	if err != nil {
		t.Fatal(err)
	}
	for name, damaged := range map[string][]byte{
		"zeroed":    make([]byte, len(whole)),
		"reordered": slices.Concat(whole[entryBytes:2*entryBytes], whole[:entryBytes], whole[2*entryBytes:]),
		"cut short": whole[:len(whole)-1],
		"one bit":   slices.Concat(whole[:len(whole)-9], []byte{whole[len(whole)-9] ^ 1}, whole[len(whole)-8:]),
		"empty":     {},
	} {
		t.Run(name, func(t *testing.T) {
			if err := os.WriteFile(compressedPath(s.dir, sp), damaged, 0o644); err != nil {
				t.Fatal(err)
			}
			tables, rng := opened(t, s.dir, 6), rand.New(rand.NewPCG(1, 2))
			for range 2000 {
				p := randomPosition(rng, sp)
				want, _ := undamaged.Value(p)
				if got, ok := tables.Value(p); ok && got != want {
					t.Fatalf("%v has the value %d, want %d", p, got, want)
				}
			}
			if err := errors.Join(tables.Err(), tables.Close()); !errors.Is(err, ErrDamaged) {
				t.Errorf("got %v", err)
			}
			if err := s.Solve(t.Context(), func(Progress) {}); err != nil {
				t.Fatal(err)
			}
			if mended, _ := os.ReadFile(compressedPath(s.dir, sp)); string(mended) != string(whole) {
				t.Error("solving again did not restore the table")
			}
		})
	}
}

func TestNeedsBeyondTheMachineAreRefused(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	if _, ok := freeMemory(); !ok {
		t.Skip("this system does not tell what is free")
	}
	for want, n := range map[string]Needs{"disk": {Missing: 1 << 60, dir: dir}, "memory": {Memory: 1 << 60, dir: dir}} {
		if err := n.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("lacking %s gave %v", want, err)
		}
	}
	if err := (Needs{Missing: 1, Memory: 1, dir: dir}).Check(); err != nil {
		t.Error(err)
	}
}

func TestOnlyOneProgramChangesTheDirectory(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "tables")
	err := NewSolver(dir, 6).Solve(t.Context(), func(p Progress) {
		if p.Tables != 2 {
			return
		}
		if err := NewSolver(dir, 6).Solve(t.Context(), func(Progress) {}); !errors.Is(err, ErrBusy) {
			t.Errorf("a second solver got %v", err)
		}
		if err := Delete(dir); !errors.Is(err, ErrBusy) {
			t.Errorf("deleting got %v", err)
		}
	})
	if err := errors.Join(err, Delete(dir), Delete(dir)); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the directory is still there")
	}
}

// releasedTables unpacks the tables of six pieces as Minemill 1.0 wrote them.
func releasedTables(t *testing.T) string {
	t.Helper()
	packed, err := os.Open("testdata/plain-tables.tar.zst")
	if err != nil {
		t.Fatal(err)
	}
	defer packed.Close()
	unpacked, _ := zstd.NewReader(packed)
	defer unpacked.Close()
	dir, files := t.TempDir(), tar.NewReader(unpacked)
	for header, err := files.Next(); err == nil; header, err = files.Next() {
		data, err := io.ReadAll(files)
		if err := errors.Join(err, os.WriteFile(filepath.Join(dir, header.Name), data, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestPlainTablesAreConvertedAndNotSolvedAgain(t *testing.T) {
	fresh, s := solved(t, 6), NewSolver(releasedTables(t), 6)
	before := s.Needs()
	if !before.Plain || before.Missing != 0 {
		t.Errorf("the needs are %+v", before)
	}

	// One of them is damaged on the way, and must not be sealed as it is.
	damaged, _ := os.ReadFile(plainPath(s.dir, s.spaces[2]))
	damaged[1000]++
	err := os.WriteFile(plainPath(s.dir, s.spaces[2]), damaged, 0o644)
	if err := errors.Join(err, s.convertPlain(t.Context(), s.spaces[0])); err != nil {
		t.Fatal(err)
	}
	if whole, err := s.isWhole(t.Context(), s.spaces[0]); !whole {
		t.Errorf("converting alone gave no table: %v", err)
	}
	if err := s.Solve(t.Context(), func(Progress) {}); err != nil {
		t.Fatal(err)
	}
	opened(t, s.dir, 6)
	if after := s.Needs(); after.Plain || after.Used > before.Used/4 {
		t.Errorf("from %d bytes, the needs became %+v", before.Used, after)
	}
	for _, sp := range s.spaces {
		got, _ := os.ReadFile(compressedPath(s.dir, sp))
		if want, _ := os.ReadFile(compressedPath(fresh.dir, sp)); !slices.Equal(got, want) {
			t.Errorf("%v differs from the table solved anew", sp)
		}
	}
}
