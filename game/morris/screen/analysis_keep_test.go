package screen_test

import (
	"strings"
	"testing"

	"minemill/game/morris/history"

	"minemill/game/input"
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
	if d.Key(input.Escape); d.moves() != "d6 f4" || strings.Contains(d.Heard(), "window") {
		t.Errorf("the game is disturbed, and has become %q", d.moves())
	}
	d.Key("v")
	if got := d.Widget("graph").Range; got.Value != 2 || got.Max != 4 {
		t.Errorf("the analysis opens at move %v of %v, want 2 of 4", got.Value, got.Max)
	}
	d.Key(input.Escape)
	d.click("b6")
	d.Key("v")
	d.wantCopied("2. b6 (2. a1 g7) *")
	d.Key(input.Escape)
	d.click("b4")
	d.wantRecords(0)
	d.Click("resign")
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
	d := analysing(t, "1. d6 f4 {old} 2. b6")
	d.Key(",")
	d.click("a1")
	d.wantHeard("This analysis is kept in Records.")
	d.Key(input.Escape)
	d.DropFile("game.pgn", "1. d6! f4 {new} (1... d2) 2. b6")
	d.untilAnalysis()
	d.Key(",")
	d.click("g7")
	d.Key(input.Escape)
	d.Morris.OpenRecorded(d.wantRecords(1)[0].ID, nil)
	d.untilAnalysis()
	d.wantCopied("1. d6! f4 {new old} (1... d2) 2. b6 (2. a1) (2. g7)")
}

func TestEachStudyOfABarePositionIsARecordOfItsOwn(t *testing.T) {
	d := sit(t, history.Human, "")
	for i, point := range []string{"a1", "d2"} {
		d.DropFile("position.txt", "........................ w 9 9")
		d.untilAnalysis()
		d.click(point)
		d.wantCopied("1. " + point + " *")
		d.Key(input.Escape)
		d.wantRecords(i + 1)
	}
}
