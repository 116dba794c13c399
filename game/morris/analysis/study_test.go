package analysis_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/game/morris/analysis"
	"minemill/game/morris/history"
	"minemill/game/storetest"
	"minemill/internal/proptest"
	"minemill/morris"
	"minemill/morris/pgn"
)

// overlooked is an ending in which Black misses a win on b4, and loses at once.
const overlooked = "WW.......B.B....W......B b 0 0 g1-d1 d3-g7xa4"

func treeOf(t *testing.T, text string) *pgn.Tree {
	t.Helper()
	tree, err := pgn.ReadTree([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

// open opens a file's game in a window.
func open(t *testing.T, w *storetest.Window, text string) *analysis.Notebook {
	t.Helper()
	game, known, err := w.Morris.Open(t.Context(), treeOf(t, text), time.Now())
	storetest.OK(t, err)
	b := analysis.Open(w.Store, analysis.Subject{Game: game, Stored: known}, history.Game.Tree, nil)
	t.Cleanup(b.Close)
	return b
}

func studyOf(t *testing.T, text string) *analysis.Notebook { return open(t, storetest.New(t), text) }

func reviewed(t *testing.T, text string) *analysis.Notebook {
	s := studyOf(t, text)
	for judged, all := s.Progress(); judged < all; judged, all = s.Progress() {
		time.Sleep(time.Millisecond)
		s.Update()
	}
	return s
}

func TestRowsSetEachSideLineUnderItsMove(t *testing.T) {
	s := studyOf(t, "{Before} 1. d6 {Usual} f4 2. b6 d2 (2... f6 3. b4 (3. d2) b2) ({Or} 2... a1) 3. f6xf4 *")
	var got []string
	for _, row := range s.Rows() {
		text := strings.Repeat(">", row.Nesting) + row.Comment
		if row.Opens {
			text = "(" + text
		}
		for side, n := range row.Moves {
			if n != nil {
				text += fmt.Sprintf("%c:%s;", "wb"[side], n.Move())
			}
		}
		got = append(got, text)
	}
	const want = "Before w:d6; Usual b:f4; w:b6;b:d2; (>b:f6; >w:b4; (>>w:d2; >b:b2; (>Or >b:a1; w:f6xf4;"
	if strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", strings.Join(got, " "), want)
	}
}

func TestTheMovesOfAPlayedGameCannotBeDeleted(t *testing.T) {
	tree := treeOf(t, "d6 f4")
	tree.Fix()
	s := analysis.New(tree, nil)
	defer s.Close()
	s.Play(storetest.Moves("b6")...)
	for range 3 {
		s.Delete()
	}
	if got := fmt.Sprint(s.Tree().Record().Moves); got != "[d6 f4]" {
		t.Errorf("left %s", got)
	}
}

func TestVerdictsAreWrittenOnceAndLeaveTheStudyAlone(t *testing.T) {
	say := func(*pgn.Node) string { return "Loses." }
	s := reviewed(t, overlooked)
	before := s.Tree().PGN()
	tree := s.File(say).Tree
	first := tree.Root().Next()
	if first.Marks[0] != pgn.Blunder || first.Comment != "Loses." || len(tree.Root().SideLines()) != 1 || s.Tree().PGN() != before {
		t.Errorf("wrote %s", tree.PGN())
	}
	if again := reviewed(t, tree.PGN()).File(say).Tree; again.PGN() != tree.PGN() {
		t.Errorf("saved again, it is %s", again.PGN())
	}
}

func TestAGameTooLongForAFileIsCutWhereItCanBeReadAgain(t *testing.T) {
	record := treeOf(t, "WWW.W.....W..B..B.B.B.B. w 0 0").Record()
	for p := record.Start; len(record.Moves) <= pgn.MaxRecordMoves; {
		for _, m := range p.AppendMoves(nil) {
			if m.Take == morris.NoPoint && !p.After(m).Outcome().Over() {
				record.Moves, p = append(record.Moves, m), p.After(m)
				break
			}
		}
	}
	record.Stated = morris.Draw
	file := analysis.FileOf(history.Game{}, pgn.TreeOf(record))
	tree, cut := file.Tree, file.Cut
	if read := treeOf(t, tree.PGN()).Record(); !cut || len(read.Moves) != pgn.MaxRecordMoves || read.Stated != morris.Unfinished {
		t.Errorf("cut %v, to %d moves that end as %v", cut, len(read.Moves), read.Stated)
	}
}

func TestAMissedPositionComesBackLessOftenUntilItIsLearnt(t *testing.T) {
	st := storetest.New(t).Morris
	mistake, now := treeOf(t, overlooked).Root().Next(), time.Now()
	analysis.Remember(st, mistake, treeOf(t, "WW.......B.B....W......B b 0 0 g1-b4xa7").Root().Next().Move(), now)
	var days []int
	for day := range 30 {
		today := now.AddDate(0, 0, day)
		for _, missed := range analysis.Due(st, today) {
			days = append(days, day)
			analysis.Reschedule(st, missed, len(days) != 2, today)
		}
	}
	if fmt.Sprint(days) != "[1 4 5 8 15]" || len(st.Missed()) != 0 {
		t.Errorf("it came on the days %v, and %d are left", days, len(st.Missed()))
	}
}

func TestAStudyStaysValidWhateverIsDone(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		s := analysis.New(pgn.TreeOf(morris.Record{Start: rapid.SampledFrom(morris.Games()).Draw(t, "rules").Start()}), nil)
		defer s.Close()
		t.Repeat(map[string]func(*rapid.T){
			"pick":    func(t *rapid.T) { s.Pick(morris.Point(rapid.IntRange(0, 23).Draw(t, "point"))) },
			"comment": func(*rapid.T) { s.Comment("a } b") },
			"promote": func(*rapid.T) { _ = s.Promote() },
			"delete":  func(*rapid.T) { s.Delete() },
			"back": func(*rapid.T) {
				if before := s.At().Parent(); before != nil {
					s.GoTo(before)
				}
			},
			"": func(t *rapid.T) {
				s.Update()
				if s.View().Position != s.At().Position() || s.MainLine()[len(s.MainLine())-1] != s.Tree().Root().End() {
					t.Fatalf("out of step in %s", s.Tree().PGN())
				}
				if at := s.At(); at.Parent() != nil {
					if _, side := at.Turn(); s.Rows()[s.CurrentRow()].Moves[side] != at {
						t.Fatalf("%s has no row in %s", at.Move(), s.Tree().PGN())
					}
				}
			},
		})
	})
}
