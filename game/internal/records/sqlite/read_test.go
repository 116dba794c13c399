package sqlite

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"minemill/game/internal/records"
	"minemill/game/internal/records/recordstest"
	"minemill/minesweeper"
)

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// history returns a database of many games, some of them imported or with flags.
func history(t testing.TB, size minesweeper.Size, games int) (*DB, []records.Entry) {
	entries := recordstest.History(size, games)
	for i, e := range entries {
		if e.Mines != nil {
			e.Mines.Imported, e.Mines.Right = i%7 == 0, i%3
			e.Mines.Ranked = e.Mines.Ranked && !e.Mines.Imported && i%11 > 0
		}
	}
	ignore := func(string) {}
	db := New(t.TempDir(), Events{ignore, ignore, ignore, func(bool) {}})
	t.Cleanup(db.Close)
	_, err := db.Add(t.Context(), entries)
	ok(t, err)
	return db, entries
}

func minesFilters(size minesweeper.Size) (filters []records.MinesFilter) {
	for results := range records.AnyResult + 1 {
		for source := range records.Elsewhere + 1 {
			for _, noFlags := range []bool{false, true} {
				filters = append(filters, records.MinesFilter{Board: records.Board{Size: size}, NoFlags: noFlags, Source: source, Results: results})
			}
		}
	}
	return filters
}

// picked says in Go what the queries say in SQL.
func picked(entries []records.Entry, f records.MinesFilter, by records.Column) (games []records.MinesRecord) {
	results := [][]records.Result{
		records.WonOrLost: {records.Won, records.Lost}, records.OnlyWon: {records.Won}, records.OnlyLost: {records.Lost},
		records.OnlyGivenUp: {records.GivenUp}, records.AnyResult: {records.Won, records.Lost, records.GivenUp},
	}[f.Results]
	for _, e := range entries {
		if r := e.Mines; r != nil && slices.Contains(results, r.Result) && (!f.NoFlags || r.Right == 0) &&
			(f.Source == records.Anywhere || r.Imported == (f.Source == records.Elsewhere)) {
			games = append(games, *r)
		}
	}
	standing := func(r records.MinesRecord) int {
		if r.Comparable() {
			return -1
		}
		return slices.Index([]records.Result{records.Won, records.Lost, records.GivenUp}, r.Result)
	}
	slices.SortStableFunc(games, func(a, b records.MinesRecord) int {
		if by == records.ByDate {
			return b.Ended.Compare(a.Ended)
		}
		return cmp.Or(standing(a)-standing(b), []int{
			records.ByTime: cmp.Compare(a.Ms, b.Ms), records.ByThreeBV: b.ThreeBV - a.ThreeBV,
			records.BySpeed: cmp.Compare(b.Stats().Speed(), a.Stats().Speed()), records.ByEfficiency: cmp.Compare(b.Stats().Efficiency(), a.Stats().Efficiency()),
		}[by])
	})
	return games
}

func TestEveryFilterAndOrderGivesTheRightPage(t *testing.T) {
	size := minesweeper.Beginner()
	db, entries := history(t, size, 300)
	ok(t, db.Read(t.Context(), func(r Reader) error {
		for _, f := range minesFilters(size) {
			sums, err := r.MinesSums(t.Context(), f)
			ok(t, err)
			for by := range records.ByEfficiency + 1 {
				want := picked(entries, f, by)
				for _, reversed := range []bool{false, true} {
					if reversed {
						slices.Reverse(want)
					}
					from := len(want) * int(by) / 4
					got, err := r.MinesPage(t.Context(), f, records.Page{By: by, Reversed: reversed, From: from, Len: 5, Of: len(want)})
					if err != nil || sums.Count(f.Results) != len(want) || !slices.Equal(got, want[from:min(from+5, len(want))]) {
						t.Fatalf("%+v by %d, reversed %v: %d games, %v\n%+v", f, by, reversed, sums.Count(f.Results), err, got)
					}
				}
			}
		}
		return nil
	}))
}

// BenchmarkWorstPage reads the first, middle and last page of every filter in every order among
// 100,000 games, and reports the slowest of those. Each is timed at its best, to
// leave out what other programs cost it.
func BenchmarkWorstPage(b *testing.B) {
	size := minesweeper.Expert()
	db, _ := history(b, size, 100_000)
	db.Close()
	pages := map[string]func(Reader) error{}
	ok(b, db.Read(b.Context(), func(r Reader) error {
		for _, f := range minesFilters(size) {
			sums, err := r.MinesSums(b.Context(), f)
			ok(b, err)
			for by := range records.ByEfficiency + 1 {
				for _, p := range []records.Page{{}, {From: sums.Count(f.Results) / 2}, {From: sums.Count(f.Results) - 60}} {
					p.By, p.Len, p.Of = by, 60, sums.Count(f.Results)
					pages[fmt.Sprintf("%+v %+v", f, p)] = func(r Reader) error { _, err := r.MinesPage(b.Context(), f, p); return err }
				}
			}
		}
		return nil
	}))
	for _, f := range []records.MorrisFilter{{}, {Opponent: records.Hard, Result: records.Won}, {Name: "nobody"}} {
		pages[fmt.Sprintf("%+v", f)] = func(r Reader) error {
			_, err := r.MorrisPage(b.Context(), f, records.Page{From: 9900, Len: 60})
			return err
		}
	}
	best := map[string]time.Duration{}
	for b.Loop() {
		for name, page := range pages {
			start := time.Now()
			ok(b, db.Read(b.Context(), page))
			best[name] = min(cmp.Or(best[name], time.Hour), time.Since(start))
		}
	}
	var worst string
	for name := range best {
		if best[name] > best[worst] {
			worst = name
		}
	}
	b.ReportMetric(float64(best[worst].Microseconds())/1000, "worst-ms")
	b.Log(len(pages), "pages, of which the slowest is", worst)
}

// BenchmarkSums times what is read beside the pages, among 100,000 games.
func BenchmarkSums(b *testing.B) {
	f := records.MinesFilter{Board: records.Board{Size: minesweeper.Expert()}}
	db, _ := history(b, f.Board.Size, 100_000)
	db.Close()
	for name, work := range map[string]func(Reader) error{
		"counts":  func(r Reader) error { _, err := r.MinesSums(b.Context(), f); return err },
		"plot":    func(r Reader) error { _, err := r.MinesWins(b.Context(), f); return err },
		"summary": func(r Reader) error { _, err := r.Summary(b.Context()); return err },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ok(b, db.Read(b.Context(), work))
			}
		})
	}
}
