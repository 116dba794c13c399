package screen_test

import (
	"testing"

	"minemill/game/internal/input"
	"minemill/game/internal/records"
)

func TestTheGameLooksRightInEveryState(t *testing.T) {
	d := sit(t, records.Hard, millAhead)
	d.click("f6")
	d.Audit("mill-taking")
	for name, key := range map[string]input.Key{"mill-opponent": "o", "mill-menu": "m", "mill-controls": "?"} {
		d.AuditDialog(name, func() { d.Key(key) })
	}

	d = sit(t, records.Human, placed)
	d.Key("h")
	d.UntilShown("Hint:")
	d.Type("b4")
	d.Audit("mill-moving")

	d = sit(t, records.Easy, lastPiece)
	d.click("b4 g7 d6")
	d.Audit("mill-won")
}

func TestReviewAndSetUpLookRight(t *testing.T) {
	d := sit(t, records.Human, "")
	d.DropFile("game.pgn", lost)
	d.UntilShown("lost the game at move")
	d.Audit("mill-review")
	d.Key("m")
	d.choose("Set up a position")
	d.Audit("mill-setup")
	d.DropFile("position.txt", lastPiece)
	d.UntilShown("Best is")
	d.Audit("mill-analysis")
}
