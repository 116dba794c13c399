package tables

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"minemill/ai/tablebase"
	"minemill/morris"
)

func TestMain(m *testing.M) {
	if !ServeAsSolver() {
		m.Run()
	}
}

// atUsualPriority is InBackground, but does not wait for all other tests to end.
func atUsualPriority(ctx context.Context, place Place, report func(tablebase.Progress)) error {
	return inOwnProcess(ctx, place, report, (*exec.Cmd).Start)
}

func smallPlace(t *testing.T) Place { return Place{filepath.Join(t.TempDir(), "tables æøå"), 6} }

// settle polls until the work has ended, and returns its news.
func settle(tables *Tables) News {
	for {
		if _, news := tables.Poll(); !tables.work.Running() {
			return news
		}
		time.Sleep(time.Millisecond)
	}
}

// winning has White to close a mill, which leaves Black two pieces.
func winning(t *testing.T) morris.Position {
	t.Helper()
	p, err := morris.Standard.ParsePosition("WW.W......B...B.......B. w 0 0")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTablesAreUsedFromSolvingUntilDeleting(t *testing.T) {
	tables := New(smallPlace(t), atUsualPriority)
	defer tables.Close()
	if _, ok := tables.Value(winning(t)); ok {
		t.Fatal("got a value from no tables")
	}
	tables.Solve()
	if news := settle(tables); news != Solved || !tables.State().Complete() {
		t.Fatalf("news %d, state %+v", news, tables.State())
	}
	if value, ok := tables.Value(winning(t)); !ok || value != 1 {
		t.Errorf("got the value %d (%t)", value, ok)
	}
	tables.Delete()
	if news := settle(tables); news != Deleted || tables.State().Used != 0 {
		t.Fatalf("news %d, state %+v", news, tables.State())
	}
	if _, ok := tables.Value(winning(t)); ok {
		t.Error("got a value from deleted tables")
	}
}

func TestDamageIsToldOnceAndMended(t *testing.T) {
	tables := New(smallPlace(t), InThisProcess)
	defer tables.Close()
	tables.Solve()
	settle(tables)
	if err := os.Truncate(filepath.Join(tables.place.Dir, "18-3-3-win.pages"), 5); err != nil {
		t.Fatal(err)
	}
	for _, want := range []News{FoundDamaged, NoNews} {
		_, ok := tables.Value(winning(t))
		if news := settle(tables); ok || news != want || !tables.State().Damaged {
			t.Fatalf("answered %t, news %d, state %+v", ok, news, tables.State())
		}
	}
	tables.Solve()
	settle(tables)
	if _, ok := tables.Value(winning(t)); !ok || tables.State().Damaged {
		t.Errorf("answered %t, state %+v", ok, tables.State())
	}
}

func TestTheBackgroundSolverStopsWhenAsked(t *testing.T) {
	place := Place{t.TempDir(), 10}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := atUsualPriority(ctx, place, func(p tablebase.Progress) {
		if p.Tables == 2 {
			stop()
		}
	})
	if n := place.needs(); !errors.Is(err, context.Canceled) || n.Tables < 2 || n.Tables == n.Of {
		t.Errorf("got %v, and %+v", err, n)
	}
}

func TestTheBackgroundSolversFailuresKeepTheirCause(t *testing.T) {
	place := smallPlace(t)
	var second error
	err := InThisProcess(t.Context(), place, func(p tablebase.Progress) {
		if p.Tables == p.Of {
			second = atUsualPriority(t.Context(), place, func(tablebase.Progress) {})
		}
	})
	if err != nil || !errors.Is(second, tablebase.ErrBusy) {
		t.Errorf("the first solver got %v, and the second %v", err, second)
	}

	place.Dir = filepath.Join(place.Dir, "lock", "below a file")
	want := errors.Unwrap(os.MkdirAll(place.Dir, 0o755))
	if err := atUsualPriority(t.Context(), place, func(tablebase.Progress) {}); !errors.Is(err, want) {
		t.Errorf("got %v, want %v", err, want)
	}
}
