package store

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"
	"time"

	"minemill/game/internal/records"
	"minemill/minesweeper"
)

// The files under testdata/v1 are as release 1.0.0 wrote them, and never change.
const sample = "testdata/v1"

func openSample(t *testing.T) *Store {
	t.Helper()
	root := t.TempDir()
	ok(t, os.CopyFS(root, os.DirFS(sample)))
	return open(t, DirsIn(root))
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

func TestVersion1OpensWhole(t *testing.T) {
	want := parsed(t, string(contentOf(t, sample+"/export.json")))
	delete(want, "minemill")
	bothWays(t, openSample(t), func(s *Store) {
		if got := export(t, s); !includes(parsed(t, got), want) {
			t.Errorf("got %s", got)
		}
		// An export leaves out most of the unfinished Minesweeper game.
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
}

func TestVersion1IsRestoredAndImported(t *testing.T) {
	text := string(contentOf(t, sample+"/export.json"))
	restored, imported := openSample(t), open(t, DirsIn(t.TempDir()))
	ok(t, restored.Close())
	ok(t, os.Remove(restored.dirs.database()))
	importText(t, imported, text)
	for name, s := range map[string]*Store{"restored": open(t, restored.dirs), "imported": imported} {
		if got := export(t, s); !includes(parsed(t, got)["earned"], parsed(t, text)["earned"]) {
			t.Errorf("%s: %s", name, got)
		}
	}
}
