package pgn_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/morris"
	"minemill/morris/pgn"
)

func nodesOf(n *pgn.Node) []*pgn.Node {
	nodes := []*pgn.Node{n}
	if next := n.Next(); next != nil {
		nodes = append(nodes, nodesOf(next)...)
	}
	for _, side := range n.SideLines() {
		nodes = append(nodes, nodesOf(side)...)
	}
	return nodes
}

// edit returns a copy of a tree with a few changes, from so few choices that
// two copies often make the same ones.
func edit(t *rapid.T, before *pgn.Tree) *pgn.Tree {
	after := before.Clone()
	for range rapid.IntRange(1, 8).Draw(t, "changes") {
		n := rapid.SampledFrom(nodesOf(after.Root())).Draw(t, "node")
		switch change := rapid.IntRange(0, 11).Draw(t, "change"); {
		case change == 0:
			n.Comment = rapid.SampledFrom([]string{"", "good", "bad", "so so }", "good ¦ bad", "bad ¦ good"}).Draw(t, "comment")
		case change == 1 && n.StartsSideLine() && !strings.Contains(n.Comment, "Or"):
			n.Preface = rapid.SampledFrom([]string{"", "Or", "Or else"}).Draw(t, "preface")
		case change == 2 && n.Parent() != nil:
			n.Marks = rapid.SliceOfNDistinct(rapid.SampledFrom([]pgn.Mark{1, 2, 14}), 0, 2, rapid.ID).Draw(t, "marks")
		case change == 3:
			n.Delete()
		case change == 4:
			after.Tags = []morris.Tag{{Name: "Annotator", Value: rapid.SampledFrom([]string{"Anna", "Bo"}).Draw(t, "annotator")}}
		case change <= 6:
			if err := n.Promote(); err != nil {
				t.Fatal(err)
			}
		default:
			if moves := n.Position().AppendMoves(nil); len(moves) >= 3 {
				if _, err := n.Play(rapid.SampledFrom(moves[:3]).Draw(t, "move")); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	return after
}

// view shows notes beside a played game, or as a study.
type view func(pgn.Notes) *pgn.Tree

func anyView(t *rapid.T) view {
	if rapid.Bool().Draw(t, "study") {
		return func(n pgn.Notes) *pgn.Tree { return n.Study(morris.Standard.Start()) }
	}
	game := morris.NewGame(morris.Standard.Start())
	for range rapid.IntRange(0, 3).Draw(t, "played") {
		if err := game.Play(game.Position().AppendMoves(nil)[1]); err != nil {
			t.Fatal(err)
		}
	}
	return func(n pgn.Notes) *pgn.Tree { return n.Tree(game.Record()) }
}

// anyNotes draws the notes that files and edits leave.
func anyNotes(t *rapid.T, show view) pgn.Notes {
	var notes pgn.Notes
	for range rapid.IntRange(0, 4).Draw(t, "steps") {
		if rapid.Bool().Draw(t, "file") {
			notes = notes.Merge(pgn.NotesOf(edit(t, show(pgn.Notes{}))))
		} else {
			notes = notes.Edited(show(notes), edit(t, show(notes)))
		}
	}
	return notes
}

// saved returns the notes of a tree that has been through a file.
func saved(t *rapid.T, tree *pgn.Tree) pgn.Notes {
	read, err := pgn.ReadTree([]byte(tree.PGN()))
	if err != nil || len(read.Warnings) > 0 || !slices.Equal(read.Record().Moves, tree.Record().Moves) {
		t.Fatalf("%v in\n%s", err, tree.PGN())
	}
	if describe(read.Root()) != describe(tree.Root()) || read.Title() != tree.Title() {
		t.Fatalf("%s\nis read back as\n%s", tree.PGN(), read.PGN())
	}
	return pgn.NotesOf(read)
}

func TestMergingIsCommutativeAssociativeAndIdempotent(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		show := anyView(t)
		a, b, c := anyNotes(t, show), anyNotes(t, show), anyNotes(t, show)
		if !a.Merge(b).Equal(b.Merge(a)) || !a.Merge(b).Merge(c).Equal(a.Merge(b.Merge(c))) || !a.Merge(a).Equal(a) {
			t.Fatal("the order of merges matters")
		}
		if !a.Merge(pgn.Notes{}).Equal(a) {
			t.Fatal("merging nothing changes the notes")
		}
	})
}

func TestAnEditOutlastsEveryEarlierFile(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		show := anyView(t)
		file := pgn.NotesOf(edit(t, show(pgn.Notes{})))
		notes := anyNotes(t, show).Merge(file)
		files := []pgn.Notes{file}
		for range 4 {
			before := show(notes)
			files = append(files, saved(t, before))
			after := edit(t, before)
			edited := notes.Edited(before, after)
			if undone := edited.Edited(after, before); show(undone).PGN() != before.PGN() {
				t.Fatalf("undo gives\n%s\nnot\n%s", show(undone).PGN(), before.PGN())
			}
			if !edited.Merge(notes).Equal(edited) {
				t.Fatal("the earlier notes change the edited ones")
			}
			notes = edited
			again := notes
			for _, earlier := range files {
				again = again.Merge(earlier)
			}
			if show(notes).PGN() != after.PGN() || show(again).PGN() != after.PGN() {
				t.Fatalf("%s\nis kept as\n%s\nand merged again is\n%s", after.PGN(), show(notes).PGN(), show(again).PGN())
			}
		}
	})
}

func TestNotesSurviveJSON(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		notes := anyNotes(t, anyView(t))
		data, _ := json.Marshal(notes)
		var read pgn.Notes
		err := json.Unmarshal(data, &read)
		again, _ := json.Marshal(read)
		looksSame := read.Study(morris.Standard.Start()).PGN() == notes.Study(morris.Standard.Start()).PGN()
		if err != nil || !read.Equal(notes) || !bytes.Equal(again, data) || !looksSame {
			t.Fatalf("%s is read as %s, %v", data, again, err)
		}
	})
}

func TestTheStoredFormOfNotesStaysTheSame(t *testing.T) {
	const want = `[{"kind":"tag","text":"White Anna","count":1},{"kind":"line","text":"d6 f4","count":1},` +
		`{"ply":2,"kind":"mark","text":"$1","count":1},{"ply":2,"kind":"comment","text":"so","count":1},` +
		`{"kind":"line","text":"g7","count":1,"place":1},{"ply":1,"kind":"comment","text":"or","count":1,"preface":true}]`
	if data, err := json.Marshal(pgn.NotesOf(tree(t, `[White "Anna"] [Black "?"] 1. d6 ({or} g7) f4! {so}`))); string(data) != want {
		t.Errorf("%s, %v", data, err)
	}
}

func TestDamagedNotesAreRefused(t *testing.T) {
	for _, data := range []string{
		`{}`, `[{"kind":"poem","text":"d6"}]`, `[{"ply":1,"kind":"line","text":"d6"}]`, `[{"kind":"line","text":"d4"}]`,
		`[{"kind":"line","text":"d6"},{"kind":"line","text":"d6"}]`, `[{"kind":"mark","text":""}]`, `[{"kind":"comment","text":" "}]`,
		`[{"kind":"tag","text":"a] b"}]`, `[{"kind":"line","text":"d6","count":-1}]`,
	} {
		if err := json.Unmarshal([]byte(data), new(pgn.Notes)); err == nil {
			t.Errorf("%s is taken", data)
		}
	}
}

func TestTheLongestGameHasShortNotes(t *testing.T) {
	long := tree(t, repeating+strings.Repeat(" e3-e4 a7-a4 e4-e3 a4-a7", (pgn.MaxRecordMoves-26)/4)+" {at last}")
	data, _ := json.Marshal(pgn.NotesOf(long))
	var notes pgn.Notes
	err := json.Unmarshal(data, &notes)
	if err != nil || len(data) > 7*pgn.MaxRecordMoves || notes.Study(morris.Standard.Start()).PGN() != long.PGN() {
		t.Errorf("%d bytes, %v", len(data), err)
	}
}

func TestCopiesOfAGameMergeBesideItsMoves(t *testing.T) {
	for _, c := range []struct{ first, second, want string }{
		{sample(t, "plain.pgn"), sample(t, "annotated.pgn"), "1. d6 {TRAINER-NOTE} 1... f4 2. b6 d2?? (2... f6 3. b4) 3. f6xf4 *"},
		{"d6 {wide} f4", "d6 {usual} f4", "1. d6 {usual ¦ wide} 1... f4 *"},
		{"d6 f4", "d6 f4 g1 a7", "1. d6 f4 (1... f4 2. g1 a7) *"},
		{"d6 f4", "d6 (g7) (a1) b4", "1. d6 (1. g7) (1. a1) 1... f4 (1... b4) *"},
	} {
		first := tree(t, c.first)
		if got := moveText(pgn.NotesOf(first).Merge(pgn.NotesOf(tree(t, c.second))).Tree(first.Record())); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestAKnownTagBeatsAnUnknownOne(t *testing.T) {
	notes := pgn.NotesOf(tree(t, `[Site "?"] [Date "2025.??.??"] [White "A"] d6`))
	notes = notes.Merge(pgn.NotesOf(tree(t, `[Site "Club"] [Date "2025.12.24"] d6`)))
	got := notes.Tree(tree(t, `[Site "?"] [White "Bo"] d6`).Record())
	if got.Tag("Site") != "Club" || got.Tag("Date") != "2025.12.24" || got.Tag("White") != "Bo" {
		t.Errorf("the tags are %v", got.Tags)
	}
}

func TestANoteUnderADeletedLineSurvivesWithItsPath(t *testing.T) {
	file := tree(t, sample(t, "to-edit.pgn"))
	notes := pgn.NotesOf(file)
	before := notes.Tree(file.Record())
	here, there := before.Clone(), before.Clone()
	play(t, here.Root(), "d6 f4 d2 b4").Comment = "White is better here."
	play(t, here.Root(), "d6 f4 d2 b4 a1").Delete()
	play(t, there.Root(), "d6 f4 d2 b4 a1 a7").Comment = "new"
	mine := notes.Edited(before, here).Merge(notes)
	const start = "1. d6 f4 2. d2 b4 {White is better here.} 3. g4 (3. a4 g4) "
	if got := moveText(mine.Tree(file.Record())); got != start+"3... d7 *" {
		t.Errorf("with the file again: %s", got)
	}
	if got := moveText(mine.Merge(notes.Edited(before, there)).Tree(file.Record())); got != start+"(3. a1 a7 {new}) 3... d7 *" {
		t.Errorf("with the other copy: %s", got)
	}
}

func TestADeletedLineThatAnotherCopyKeepsCanBePromoted(t *testing.T) {
	file := tree(t, "1. g7 (1. d7)")
	notes := pgn.NotesOf(file).Edited(file, tree(t, "1. g7")).Merge(pgn.NotesOf(tree(t, "1. d7 a1")))
	promoted := tree(t, "1. d7 (1. g7) a1")
	if got := notes.Edited(notes.Study(morris.Standard.Start()), promoted).Study(morris.Standard.Start()); got.PGN() != promoted.PGN() {
		t.Errorf("the study is %s", moveText(got))
	}
	notes = notes.Edited(notes.Study(morris.Standard.Start()), promoted)
	if deleted := notes.Edited(promoted, tree(t, "1. g7")); !deleted.Merge(notes).Equal(deleted) {
		t.Error("the earlier notes change those in which it is deleted again")
	}
}

func TestNoEditChangesPlayedMoves(t *testing.T) {
	game := tree(t, sample(t, "resigned.pgn"))
	game.Fix()
	last := game.Root().End()
	first, second := play(t, last, "c3"), play(t, last, "a1 g7")
	if first.CanPromote() || !second.CanPromote() || last.CanPromote() || last.CanDelete() || !first.CanDelete() || game.IsStudy() {
		t.Error("the wrong edits are offered")
	}
	last.Delete()
	if err := second.Promote(); err != nil {
		t.Fatal(err)
	}
	if got := moveText(game); !strings.HasSuffix(got, "6. c4 (6. c4 a1 7. g7) (6. c4 c3) 1-0") || len(game.Record().Moves) != 11 {
		t.Errorf("the game is %s", got)
	}
}
