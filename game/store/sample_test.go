package store_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	mines "minemill/game/mines/history"
	"minemill/game/store"

	"minemill/minesweeper"
)

// The samples under testdata are as their releases wrote them, and never change.
func eachSample(t *testing.T, check func(t *testing.T, dirs store.Dirs, exported string)) {
	for _, folder := range []string{"testdata/v1", "testdata/v2"} {
		t.Run(folder, func(t *testing.T) {
			check(t, store.DirsIn(copyOf(t, folder)), string(contentOf(t, folder+"/export.json")))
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

func nameOf(entry any) string {
	for kind, brief := range entry.(map[string]any) {
		if fields := brief.(map[string]any); kind != "game" {
			return fmt.Sprint(kind, fields["id"], fields["lesson"])
		}
	}
	return ""
}

func parsed(t *testing.T, text string) (tree map[string]any) {
	t.Helper()
	ok(t, json.Unmarshal([]byte(text), &tree))
	// The order of the entries is no part of the form.
	slices.SortFunc(tree["earned"].([]any), func(a, b any) int { return strings.Compare(nameOf(a), nameOf(b)) })
	return tree
}

func TestEverySampleOpensWhole(t *testing.T) {
	eachSample(t, func(t *testing.T, dirs store.Dirs, exported string) {
		want := parsed(t, exported)
		delete(want, "minemill")
		bothWays(t, open(t, dirs), func(s *window) {
			if got := s.Export(t); !includes(parsed(t, got), want) {
				t.Errorf("got %s", got)
			}
			// An export leaves out most of an unfinished Minesweeper game.
			got, _ := s.Mines.SavedDaily("2026-12-25")
			start := minesweeper.Cell{Row: 7, Col: 7}
			want := mines.Game{
				Facts:  mines.Facts{ID: "UNFINISHED-MINES", BoardKind: minesweeper.NoGuess, Daily: "2026-12-25", Helped: true},
				Replay: got.Replay, Elapsed: 47 * time.Second, Seed: 1<<64 - 1, Seeded: true,
				Marked: true, Start: start, Practice: true, Focus: minesweeper.Cell{Row: 2, Col: 3},
			}
			if game := got.Replay.Game(); !reflect.DeepEqual(got, want) || !game.Face(start).IsOpen() || game.MinesLeft() != 39 {
				t.Errorf("got %+v", got)
			}
			for _, r := range s.Mines.Records() {
				game, err := s.Mines.Finished(t.Context(), r.ID)
				if again, _ := game.Record(r.Ended); err != nil || again.Right != r.Right || again.Double != r.Double {
					t.Errorf("%+v is stored as %+v: %v", again, r, err)
				}
			}
			if notices := s.TakeNotices(); notices != nil {
				t.Errorf("notices: %v", notices)
			}
		})
	})
}

func TestFormat2KeepsWhatNoExportShows(t *testing.T) {
	s := open(t, store.DirsIn(copyOf(t, "testdata/v2")))
	game, _ := s.Mines.Unfinished()
	if game.Replay.Len() != 4 || len(slices.Collect(game.Replay.Path())) != 3 || game.Elapsed != 3*time.Second {
		t.Errorf("got %+v", game)
	}
	notes, err := s.Mines.CoachNotes(t.Context(), []store.ID{"WITH-A-PATH"})
	if string(notes["WITH-A-PATH"]) != "notes" {
		t.Errorf("got %+v, %v", notes, err)
	}
}

func TestEverySampleIsRestoredAndImported(t *testing.T) {
	eachSample(t, func(t *testing.T, dirs store.Dirs, exported string) {
		ok(t, os.Rename(databaseIn(dirs), backupIn(dirs)))
		imported := open(t, store.DirsIn(t.TempDir()))
		imported.ImportText(t, exported)
		for name, s := range map[string]*window{"restored": open(t, dirs), "imported": imported} {
			if got := s.Export(t); !includes(parsed(t, got)["earned"], parsed(t, exported)["earned"]) {
				t.Errorf("%s: %s", name, got)
			}
		}
	})
}
