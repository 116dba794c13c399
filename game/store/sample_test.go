package store_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	mines "minemill/game/mines/history"
	morris "minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
)

// newestSample has all that this release stores.
const newestSample = "testdata/v3"

// The samples under testdata are as their releases wrote them, and never change. Each is the
// one before it, with what its release added.
func eachSample(t *testing.T, check func(t *testing.T, dirs store.Dirs, exported string)) {
	for _, folder := range []string{"testdata/v1", "testdata/v2", newestSample} {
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

func TestFormat3KeepsWhatNoExportShows(t *testing.T) {
	s := open(t, store.DirsIn(copyOf(t, "testdata/v3")))
	stage, _ := s.Mines.SavedStage(3)
	if own, _ := s.Mines.Unfinished(); own.Replay.Len() != 4 || !stage.Marked || !stage.Replay.Game().Face(stage.Start).IsOpen() {
		t.Errorf("the unfinished games are %+v and %+v", own, stage)
	}
	if game, _ := s.Morris.Unfinished(); prefs.HandicapOf(game.Start) != 2 || game.MayCount() {
		t.Errorf("the game with a handicap is %+v", game)
	}
	streak := play.Diaries{s.Mines.Diary(), s.DailyPuzzles("morris").Diary()}.Streak("2026-12-30")
	if stars, beaten := s.Mines.Journey().TotalStars(), s.Morris.BeatenCount(); stars != 4 || streak != 2 || beaten != 2 {
		t.Errorf("%d stars, a streak of %d and %d opponents beaten", stars, streak, beaten)
	}
	const note = "undoing the last import takes this away"
	last, _ := s.LastImport()
	before := s.Export(t)
	ok(t, s.UndoImport(t.Context(), last.ID))
	if after := s.Export(t); !strings.Contains(before, note) || strings.Contains(after, note) || !strings.Contains(after, "a1 g7") {
		t.Errorf("undoing %+v leaves %s", last, after)
	}
}

func TestTheNewestSampleHasAllThatIsStored(t *testing.T) {
	db := openSQL(t, databaseIn(store.DirsIn(copyOf(t, newestSample))))
	wantRow := func(query string, args ...any) {
		t.Helper()
		var found bool
		ok(t, db.QueryRow("SELECT EXISTS (SELECT 1 FROM "+query+")", args...).Scan(&found))
		if !found {
			t.Errorf("%s has no row in %s %v: add a sample that has", newestSample, query, args)
		}
	}
	wantRow("pragma_user_version WHERE user_version = ?", store.Format)
	s := storetest.New(t)
	for _, table := range s.Tables() {
		wantRow("entries WHERE kind = ?", string(table.Kind))
		if table.ReadUnfinished != nil {
			wantRow("slots WHERE kind = ?", string(table.Kind))
		}
	}
	for _, opponent := range morris.Ladder() {
		wantRow("entries WHERE brief ->> 'opponent' = ?", string(opponent))
	}

	s.FinishLesson("numbers") // only a change makes the database
	ok(t, s.Close())
	var tables string
	const names = "SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table'"
	ok(t, openSQL(t, databaseIn(s.Dirs)).QueryRow(names).Scan(&tables))
	for table := range strings.FieldsSeq(tables) {
		wantRow(table)
	}
}

// statedDefault matches what a game that was migrated from format 2 states, and an import leaves out.
var statedDefault = regexp.MustCompile(`,"(rating|ratingAfter|right|double)":0\b|,"rules":"standard"`)

func TestEverySampleIsRestoredAndImported(t *testing.T) {
	eachSample(t, func(t *testing.T, dirs store.Dirs, exported string) {
		ok(t, os.Rename(databaseIn(dirs), backupIn(dirs)))
		imported := open(t, store.DirsIn(t.TempDir()))
		imported.ImportText(t, exported)
		want := parsed(t, statedDefault.ReplaceAllString(exported, ""))
		for name, s := range map[string]*window{"restored": open(t, dirs), "imported": imported} {
			if got := s.Export(t); !includes(parsed(t, got)["earned"], want["earned"]) {
				t.Errorf("%s: %s", name, got)
			}
		}
	})
}
