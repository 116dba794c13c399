package analysis_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/game/morris/analysis"
	"minemill/game/morris/history"
	"minemill/game/storetest"
	"minemill/internal/proptest"
	"minemill/morris/pgn"
)

const players = "[White \"Ida\"]\n[Black \"Karl\"]\n\n"

func noWords(*pgn.Node) string { return "" }

func TestUndoAndRedoPassThroughEveryEdit(t *testing.T) {
	w := storetest.New(t)
	games := []*pgn.Tree{treeOf(t, "1. d6 {a} f4 (1... b4 2. a1) *"), treeOf(t, players+"1. d6 {a} f4 (1... b4 2. a1) 1-0")}
	proptest.Check(t, func(t *rapid.T) {
		game := history.FromFile(rapid.SampledFrom(games).Draw(t, "game"), time.Now())
		b := analysis.Open(w.Store, analysis.Subject{Game: game, Stored: true}, history.Game.Tree, nil)
		defer b.Close()
		states, at := []string{b.Tree().PGN()}, 0
		edit := func(do func(*rapid.T)) func(*rapid.T) {
			return func(t *rapid.T) {
				do(t)
				if text := b.Tree().PGN(); text != states[at] {
					at++
					states = append(states[:at], text)
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"play":    edit(func(t *rapid.T) { b.Play(rapid.SampledFrom(b.At().Position().AppendMoves(nil)[:3]).Draw(t, "move")) }),
			"comment": edit(func(t *rapid.T) { b.Comment(rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "text")) }),
			"delete":  edit(func(*rapid.T) { b.Delete() }),
			"promote": edit(func(*rapid.T) { _ = b.Promote() }),
			"back": func(*rapid.T) {
				if before := b.At().Parent(); before != nil {
					b.GoTo(before)
				}
			},
			"undo": func(*rapid.T) {
				b.Undo()
				at = max(0, at-1)
			},
			"redo": func(*rapid.T) {
				b.Redo()
				at = min(len(states)-1, at+1)
			},
			"": func(t *rapid.T) {
				b.Update()
				if shown, kept := b.Tree().PGN(), b.Subject().Tree().PGN(); shown != states[at] || kept != shown {
					t.Fatalf("shown:\n%s\nkept:\n%s\nwant:\n%s", shown, kept, states[at])
				}
			},
		})
	})
}

func TestNotesFromElsewhereShowAndOutlastUndo(t *testing.T) {
	w := storetest.New(t)
	b := open(t, w, players+"1. d6 f4 1-0")
	b.Comment("mine")
	w.ImportText(t, players+"1. d6 {theirs} f4 1-0")
	for limit := time.Now().Add(time.Minute); !strings.Contains(b.Tree().PGN(), "theirs"); time.Sleep(time.Millisecond) {
		b.Follow()
		if time.Now().After(limit) {
			t.Fatal("the imported note never shows")
		}
	}
	b.Undo()
	stored, err := w.Morris.Finished(t.Context(), b.Subject().ID)
	storetest.OK(t, err)
	if text := stored.Tree().PGN(); !strings.Contains(text, "1. d6 {theirs} 1... f4 1-0") || text != b.Tree().PGN() {
		t.Errorf("stored:\n%s\nshown:\n%s", text, b.Tree().PGN())
	}
}

func TestAnEditedStudyKeepsItsPlaceInItsFile(t *testing.T) {
	const first, study, last = "[Event \"A\"]\n\n1. d6   f4 *\n\n", "[Event \"B\"]\n\n1. d6 f4 *\n\n", "[Event \"B\"]\n\n1. d6 *\n"
	b := studyOf(t, study)
	file := []byte(first + study + last)
	for _, move := range []string{"b4", "d2"} {
		b.Delete()
		b.Play(storetest.Moves(move)...)
		updated, found, err := b.File(noWords).Into(file)
		text := string(updated)
		if !found || !strings.HasPrefix(text, first) || !strings.HasSuffix(text, "1. d6 "+move+" *\n\n"+last) {
			t.Fatalf("found %v (%v):\n%s", found, err, text)
		}
		file = updated
	}
}

func TestSavingKeepsTheNotesThatOnlyTheFileHas(t *testing.T) {
	b := studyOf(t, players+"1. d6 f4 {wrong} 1-0")
	b.Comment("right")
	updated, _, err := b.File(noWords).Into([]byte(players + "1. d6 {since} f4 {wrong} 1-0"))
	if !strings.Contains(string(updated), "1. d6 {since} 1... f4 {right} 1-0") {
		t.Errorf("%v:\n%s", err, updated)
	}
}
