package screen_test

import (
	"testing"
	"time"

	"minemill/game/internal/input"
	"minemill/game/internal/records"
)

func TestTheGameLooksRightInEveryState(t *testing.T) {
	d := sit(t, records.Hard, millAhead)
	d.click("f6")
	d.Audit("morris-taking")
	for name, key := range map[string]input.Key{"morris-opponent": "o", "morris-menu": "m", "morris-controls": "?"} {
		d.AuditDialog(name, func() { d.Key(key) })
	}

	d = sit(t, records.Human, placed)
	d.Key("h")
	d.UntilShown("Hint:")
	d.Type("b4")
	d.Audit("morris-moving")

	d = sit(t, records.Easy, lastPiece)
	d.click("b4 g7 d6")
	d.Audit("morris-won")
}

func TestReviewAndSetUpLookRight(t *testing.T) {
	d := sit(t, records.Human, "")
	d.DropFile("game.pgn", lost)
	d.UntilShown("lost the game at move")
	d.Audit("morris-review")
	d.Key("m")
	d.Choose("Set up a position")
	d.Audit("morris-setup")
	d.DropFile("position.txt", lastPiece)
	d.UntilShown("Best is")
	d.Audit("morris-analysis")
}

func TestTheBoardAndItsMenuAreDrawnAsBefore(t *testing.T) {
	d := sit(t, records.Hard, millAhead)
	d.click("f6")
	d.Pass(time.Second)
	d.Golden("taking")
	d.InView("board", "status", "undo", "hint")
	d.Key("m")
	d.Pass(time.Second)
	d.Golden("menu")
}
