package screen_test

import (
	"testing"
	"time"

	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
)

func TestTheGameLooksRightInEveryState(t *testing.T) {
	if testing.Short() {
		t.Skip("audits every size and language")
	}
	d := sit(t, history.Hard, millAhead)
	d.click("f6")
	d.Audit("morris-taking")
	for name, key := range map[string]input.Key{"morris-menu": "m", "morris-controls": "?"} {
		d.AuditDialog(name, func() { d.Key(key) })
	}

	d = sit(t, history.Human, placed)
	d.set(func(s *prefs.Settings) { s.Board, s.MoveList = prefs.Stone, true })
	d.Key("h")
	d.UntilShown("Hint:")
	d.Type("b4")
	d.Audit("morris-moving")

	d = sit(t, history.Easy, threatened)
	d.Audit("morris-placing")
	d.set(func(s *prefs.Settings) { s.MillWarning = true })
	d.Audit("morris-warning")
	d.AuditDialog("morris-show", func() { d.choose(d.Morris.T("morris.menu.show")) })

	d = sit(t, history.Easy, lastPiece)
	d.click("b4 g7 d6")
	d.Audit("morris-won")
}

func TestAnalysisAndSetUpLookRight(t *testing.T) {
	if testing.Short() {
		t.Skip("audits every size and language")
	}
	d := reviewing(t, "1. d6 f4 2. d2 d7 3. b4 b6 4. g7 e4 {This looks natural.} (4... a4 5. f2 b2) 5. g4 a1 1-0")
	d.Until("the values", func() bool { return d.Has("value/1") })
	d.Audit("morris-analysis")
	d.InView("board", "previous", "next", "retry")
	d.AuditDialog("morris-analysis-menu", func() { d.Key("m") })
	d.Morris.OpenSetUp(recordOf(t, placed).Game().Position())
	d.Tick()
	d.Audit("morris-setup")
}

func TestTheBoardAndItsMenuAreDrawnAsBefore(t *testing.T) {
	d := sit(t, history.Hard, millAhead)
	d.click("f6")
	d.Pass(time.Second)
	d.Golden("taking")
	d.InView("board", "status", "undo", "hint")
	d.Key("m")
	d.Pass(time.Second)
	d.Golden("menu")
}

func TestTheAnalysisBoardIsDrawnAsBefore(t *testing.T) {
	d := reviewing(t, overlooked)
	d.Until("the values", func() bool { return d.Has("value/1") && d.Shows("White wins in 1 move (proved).") })
	d.Pass(time.Second)
	d.Golden("analysis")
}
