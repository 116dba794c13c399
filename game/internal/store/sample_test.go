package store

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"minemill/game/internal/records"
	"minemill/minesweeper"
)

// The samples under testdata are as their releases wrote them, and never change.
func eachSample(t *testing.T, check func(t *testing.T, dirs Dirs, exported string)) {
	for _, folder := range []string{"testdata/v1", "testdata/v2"} {
		t.Run(folder, func(t *testing.T) {
			check(t, DirsIn(copyOf(t, folder)), string(contentOf(t, folder+"/export.json")))
		})
	}
}

// includes reports whether got has all that want has. It may have more keys.
func includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, _ := got.(map[string]any)
		for key := range want {
			if value, there := got[key]; !there || !includes(value, want[key]) {
				return false
			}
		}
		return true
	case []any:
		got, _ := got.([]any)
		for i := range want {
			if len(got) != len(want) || !includes(got[i], want[i]) {
				return false
			}
		}
		return true
	}
	return got == want
}

func parsed(t *testing.T, text string) (tree map[string]any) {
	t.Helper()
	ok(t, json.Unmarshal([]byte(text), &tree))
	return tree
}

func TestEverySampleOpensWhole(t *testing.T) {
	eachSample(t, func(t *testing.T, dirs Dirs, exported string) {
		want := parsed(t, exported)
		delete(want, "minemill")
		bothWays(t, open(t, dirs), func(s *Store) {
			if got := export(t, s); !includes(parsed(t, got), want) {
				t.Errorf("got %s", got)
			}
			// An export leaves out most of an unfinished Minesweeper game.
			got, _ := s.SavedDaily("2026-12-25")
			start := minesweeper.Cell{Row: 7, Col: 7}
			want := records.MinesGame{
				ID: "UNFINISHED-MINES", Replay: got.Replay, Elapsed: 47 * time.Second, Seed: 1<<64 - 1, Seeded: true, NoGuess: true,
				Daily: "2026-12-25", Marked: true, Start: start, Helped: true, Practice: true, Focus: minesweeper.Cell{Row: 2, Col: 3},
			}
			if game := got.Replay.Game(); !reflect.DeepEqual(got, want) || !game.Face(start).IsOpen() || game.MinesLeft() != 39 {
				t.Errorf("got %+v", got)
			}
			for _, e := range entries(t, s) {
				// Reading an entry back plays its game through, and counts its clicks afresh.
				if again, err := records.ParseEntry(e.JSON()); err != nil || !reflect.DeepEqual(again.Mines, e.Mines) {
					t.Errorf("%s: %v", e.JSON(), err)
				}
			}
		})
	})
}

func TestFormat2KeepsWhatNoExportShows(t *testing.T) {
	s := open(t, DirsIn(copyOf(t, "testdata/v2")))
	if game, _ := s.Mines(); game.Replay.Len() != 4 || len(slices.Collect(game.Replay.Path())) != 3 || game.Elapsed != 3*time.Second {
		t.Errorf("got %+v", game)
	}
	notes, err := s.CoachNotes(t.Context(), 0)
	if !slices.ContainsFunc(notes, func(n records.CoachNote) bool { return n.ID == "WITH-A-PATH" && string(n.Notes) == "notes" }) {
		t.Errorf("got %+v, %v", notes, err)
	}
}

func TestEverySampleIsRestoredAndImported(t *testing.T) {
	eachSample(t, func(t *testing.T, dirs Dirs, exported string) {
		ok(t, os.Rename(dirs.database(), dirs.backup()))
		imported := open(t, DirsIn(t.TempDir()))
		importText(t, imported, exported)
		for name, s := range map[string]*Store{"restored": open(t, dirs), "imported": imported} {
			if got := export(t, s); !includes(parsed(t, got)["earned"], parsed(t, exported)["earned"]) {
				t.Errorf("%s: %s", name, got)
			}
		}
	})
}
