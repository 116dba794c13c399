package screen_test

import (
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/morris"
)

// annAndBo has the dialog for two players open, with Ann as White.
func annAndBo(t *testing.T) table {
	t.Helper()
	d := sit(t, history.Human, "")
	d.openOpponents()
	d.Fill("whiteName", "Ann")
	d.Fill("blackName", "Bo")
	return d
}

func TestRecordsScoresTwoPlayersByName(t *testing.T) {
	d := annAndBo(t)
	d.Click("start")
	for range 2 { // White wins, and the two swap colours
		d.click("d6")
		d.resign()
		d.Click("playAgain")
	}
	d.click("d6")
	d.Key("=")
	d.Click("yes")
	d.ShowRecords()
	d.Tick()
	d.Choose("Nine Men's Morris")
	d.UntilShown("Ann\u00a01 · Drawn\u00a01 · Bo\u00a01")
	d.UntilShown("Bo won")
	d.Audit("records-pair")
}

func TestAHandicapFollowsItsPlayerAndStaysOutOfTheRecords(t *testing.T) {
	d := annAndBo(t)
	d.Click("handicap/2")
	d.Click("fewer/2")
	d.Click("start")
	d.wantShown("Bo, Black, 6 in hand, Captured: 0")
	d.wantShown("Ann, White, 9 in hand, Captured: 0")
	d.click("d6 f4")
	d.Restart(apptest.Home)
	d.wantShown("Two players, with a handicap")
	d.Click("morris")
	d.wantShown("Bo, Black, 5 in hand, Captured: 0")
	d.Key("h")
	d.UntilShown("Hint:")
	d.resign()
	d.wantShown("Handicap: not counted")
	d.Click("playAgain")
	d.wantShown("Bo, White, 6 in hand")
	if got := d.Store.Morris.Records(); len(got) > 0 {
		t.Errorf("the records have %+v", got[0])
	}
}

func TestTheAnalysisBoardCountsNoHandicapAsCaptured(t *testing.T) {
	d := annAndBo(t)
	d.Click("handicap/2")
	d.Click("fewer/2")
	d.Click("start")
	d.click("d6 f4")
	d.resign()
	d.Key("v")
	d.wantShown("Previous move")
	d.wantShown("White, 8 in hand, Captured: 0")
}

func TestAHandicapGameIsCopiedWithItsStart(t *testing.T) {
	d := annAndBo(t)
	d.Click("handicap/1")
	d.Click("fewer/1")
	d.Key(input.PadStart)
	d.click("d6 f4")
	d.wantCopied("1. d6 f4")
	copied, _ := d.Clipboard.Read()
	record := recordOf(t, copied)
	if prefs.HandicapOf(record.Start) != prefs.NewHandicap(morris.White, 2) || !strings.Contains(copied, `[White "Ann"]`) {
		t.Errorf("the copy is:\n%s", copied)
	}
}

func TestTheDialogForTwoPlayersFitsEveryWindow(t *testing.T) {
	d := annAndBo(t)
	d.Click("handicap/1")
	d.Key(input.Escape)
	d.AuditDialog("morris-two-players", func() { d.Click("twoPlayers") })
}
