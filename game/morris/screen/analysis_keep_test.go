package screen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/game/storetest"
)

func (d table) untilAnalysis() {
	d.t.Helper()
	d.Until("the analysis", func() bool { return d.Has("standing") })
}

// wantRecords returns the games in the records, which must be so many.
func (d table) wantRecords(count int) (page []*history.Record) {
	d.t.Helper()
	page = d.Store.Morris.Records()
	if len(page) != count {
		d.t.Fatalf("the records hold %d games, want %d", len(page), count)
	}
	return page
}

func TestLinesFollowAnUnfinishedGameIntoTheRecords(t *testing.T) {
	d := sit(t, history.Human, "d6 f4")
	d.Key("v")
	d.click("a1 g7")
	d.Heard()
	d.Key(input.Escape)
	if d.moves() != "d6 f4" || strings.Contains(d.Heard(), "window") {
		t.Errorf("the game is disturbed, and has become %q", d.moves())
	}
	d.Key("v")
	if got := d.Widget("graph").Range; got.Value != 2 || got.Max != 2 || !d.Shows("Side line, 2. White: a1") {
		t.Errorf("the analysis opens at move %v of %v, want 2 of 2 and a side line", got.Value, got.Max)
	}
	d.Key(input.Escape)
	d.click("b6")
	d.Key("v")
	d.wantCopied("2. b6 (2. a1 g7) *")
	d.leave()
	d.click("b4")
	d.wantRecords(0)
	d.choose("Resign")
	d.Click("yes")
	d.Morris.OpenRecorded(d.wantRecords(1)[0].ID, nil)
	d.untilAnalysis()
	d.wantCopied("2. b6 (2. a1 g7) 2... b4 0-1")
}

func TestAShortGameWithLinesIsNotThrownAwayUnasked(t *testing.T) {
	d := sit(t, history.Human, "d6 f4")
	d.Key("v")
	d.click("a1")
	d.Key(input.Escape, input.F2)
	if d.moves() != "d6 f4" || !d.Has("yes") {
		t.Errorf("the game is %q, and the screen shows:\n%s", d.moves(), d.Text())
	}
}

func TestAFileOpensAgainWithItsLinesAndStaysOneRecord(t *testing.T) {
	d := analysing(t, `[White "Ida"] 1. d6 f4 {old} 2. b6`)
	d.Key(",")
	d.click("a1")
	d.wantHeard("This analysis is kept in Records.")
	d.leave()
	d.DropFile("game.pgn", `[White "Ida"] 1. d6! f4 {new} (1... d2) 2. b6`)
	d.untilAnalysis()
	d.Key(",")
	d.click("g7")
	d.Key(input.Escape)
	d.Morris.OpenRecorded(d.wantRecords(1)[0].ID, nil)
	d.untilAnalysis()
	d.wantCopied("1. d6! f4 {new ¦ old} (1... d2) 2. b6 (2. a1) (2. g7)")
}

func TestEachStudyOfABarePositionIsARecordOfItsOwn(t *testing.T) {
	d := sit(t, history.Human, "")
	for i, point := range []string{"a1", "d2"} {
		d.DropFile("position.txt", "........................ w 9 9")
		d.untilAnalysis()
		d.click(point)
		d.wantCopied("1. " + point + " *")
		d.choose("Files and clipboard", "Keep in Records")
		d.leave()
		d.wantRecords(i + 1)
	}
}

func TestAMoveAfterAResignationIsASideLine(t *testing.T) {
	d := analysing(t, testFile(t, "resigned.pgn"))
	d.Key(input.End)
	d.click("c3")
	d.wantShown("Side line, 6. Black: c3")
	d.wantCopied("(6. c4 c3) 1-0")
	if got := d.wantRecords(1)[0]; got.Moves != 11 || got.Result != play.Won {
		t.Errorf("the record is %+v", got)
	}
}

func TestAFileOpensAgainAsThePlayerEditedIt(t *testing.T) {
	d := analysing(t, testFile(t, "to-edit.pgn"))
	d.Key(input.Home, ".", ".", ".", ".")
	d.Key("q")
	d.Fill("text", "White is better here.")
	d.Key(input.Enter)
	d.Choose("Side line, 3. White: a1")
	d.Key(input.Delete)
	d.Click("yes")
	d.Restart(apptest.Morris)
	d.DropFile("to-edit.pgn", testFile(t, "to-edit.pgn"))
	d.untilAnalysis()
	d.wantCopied("b4 {White is better here.} 3. g4 (3. a4 g4) 3... d7 *")
}

func TestStoredNotesPastTheLastMoveShowAsASideLine(t *testing.T) {
	d := sit(t, history.Human, "")
	d.Store.ImportText(t, testFile(t, "merge-after-note.json"))
	d.Morris.OpenRecorded(d.wantRecords(1)[0].ID, nil)
	d.untilAnalysis()
	if moves := d.Widget("graph").Range.Max; moves != 6 || !d.Shows("Side line, 4. White: g1") {
		t.Errorf("%v moves in:\n%s", moves, d.Text())
	}
}

func TestPromoteAndDeleteLeaveALongGameAsItWasPlayed(t *testing.T) {
	d := analysing(t, `[White "Ida"] [Black "Karl"] [Result "1-0"] `+placed+strings.Repeat(" e3-e4 a7-a4 e4-e3 a4-a7", 13))
	d.Key(input.Home, ".")
	d.click("a1")
	d.Key(",")
	d.click("c3")
	d.Key("+", input.Home, ".", input.Delete, input.End, input.Delete)
	d.wantCopied("(1... c3) (1... a1)")
	if got := d.wantRecords(1)[0]; got.FullMoves() != 35 || d.Widget("graph").Range.Max != 70 {
		t.Errorf("the record is %+v", got)
	}
}

func TestAnErasedGameStaysAwayAndItsReviewSaysSo(t *testing.T) {
	d := analysing(t, testFile(t, "resigned.pgn"))
	d.Key(input.End)
	d.click("c3")
	d.Store.Erase()
	d.click("a1")
	d.wantRecords(0)
	d.wantShown("your notes are not kept")
	d.Audit("morris-gone")
}

func TestTextIsAddedToALongComment(t *testing.T) {
	d := analysing(t, "1. d6 {"+strings.Repeat("word ", 120)+"end}")
	d.Key("q")
	d.Click("text")
	d.Key(input.End)
	d.Type("less")
	d.Key(input.Enter)
	d.wantCopied("endless}")
}

func TestSavingOverAFileSaysWhatWillHappen(t *testing.T) {
	const other, earlier = "[White \"Ida\"]\n\n1. a1  a4 *\n\n", "[Site \"Minemill\"]\n\n1. d6 *\n\n"
	for _, c := range []struct {
		before, question string
		games, others    int
	}{
		{other + other, "will be added at the end of club.pgn", 3, 2},
		{other + earlier + other, "is already in club.pgn", 3, 2},
		{other, "holds another game, which will be lost", 1, 0},
		{"Dear Ann,", "Everything in the file will be lost", 1, 0},
	} {
		d := sit(t, history.Human, "d6 f4")
		path := filepath.Join(t.TempDir(), "club.pgn")
		storetest.OK(t, os.WriteFile(path, []byte(c.before), 0o600))
		d.Key(input.Ctrl("s"))
		d.Fill("name", path)
		d.Key(input.Enter)
		d.UntilShown(c.question)
		d.Click("yes")
		d.Until("the save", func() bool { return strings.Contains(d.Heard(), "Saved as club.pgn") })
		data, err := os.ReadFile(path)
		storetest.OK(t, err)
		after := string(data)
		if strings.Count(after, "[White ") != c.games || strings.Count(after, other) != c.others || !strings.Contains(after, "d6 f4") {
			t.Errorf("%q has become %q", c.before, after)
		}
	}
}

func TestAnotherWindowsGameIsNeverDroppedUnasked(t *testing.T) {
	for name, act := range map[string]func(table){
		"a move":   func(d table) { d.click("b4") },
		"New game": func(d table) { d.Key(input.F2) },
		"Rematch": func(d table) {
			d.choose("Resign")
			d.Click("yes")
			d.Key("y")
		},
	} {
		d := sit(t, history.Human, "d6 f4")
		d.Store.Morris.Save(storetest.Morris(history.Human, "a1"))
		act(d)
		if d.moves() != "a1" || !d.Shows("from your other window") {
			t.Fatalf("after %s the game is %q, and the screen shows:\n%s", name, d.moves(), d.Text())
		}
		d.Click("yes")
		if d.moves() == "a1" {
			t.Errorf("%s: the game stays after Replace", name)
		}
	}
}
