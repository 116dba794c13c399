package screen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/records"
	"minemill/game/internal/route"
	"minemill/morris"
)

const (
	// lost is a whole game, in which Black goes wrong early.
	lost = `[White "Minemill (Hard)"] [Black "Minemill (Easy)"]
b4 c5 d6 a4 b6 f2 d7 d1 g7 e5 d5xf2 e3 f6xe3 d3 b2xd3 a7 a1 d2 f6-f4 e5-e4 d6-f6 e4-e3 b6-d6xd2 e3-e4
d6-b6xd1 c5-c4 d7-d6xc4 e4-d7 b2-d2 a4-e4 d2-f2xe4`
	// overlooked is an ending in which Black misses a win on b4, and loses at once.
	overlooked = "WW.......B.B....W......B b 0 0 g1-d1 d3-g7xa4"
)

func reviewing(t *testing.T, record string) table {
	t.Helper()
	d := sit(t, records.Human, "")
	d.DropFile("game.pgn", record)
	d.UntilShown("lost the game at move")
	return d
}

func TestAReviewOpensOnTheMoveThatLostAndShowsTheBetterOne(t *testing.T) {
	d := reviewing(t, overlooked)
	d.wantShown("1. Black: g1 to d1, This move lost the game (proved). White answers")
	d.wantShown("White wins in 1 move (proved).")
	if got := d.label("b4"); got != "b4, free, in the hint" {
		t.Errorf("the better move's point is %q", got)
	}
}

func TestEveryDeviceStepsThroughAReview(t *testing.T) {
	d := reviewing(t, overlooked)
	graph := d.Widget("graph").Rect
	for _, c := range []struct {
		way  string
		do   func()
		want float64
	}{
		{"arrow", func() { d.Key(input.ArrowRight) }, 2},
		{"gamepad", func() { d.Key(input.PadX) }, 1},
		{"button", func() { d.Click("first") }, 0},
		{"list", func() { d.Click("move/2") }, 2},
		{"finger", func() { d.TapAt(geom.Pt(graph.X+2, graph.Center().Y)) }, 0},
		{"reader", func() { d.Ask(access.Request{Kind: access.RequestSetValue, ID: "graph", Cell: -1, Value: 2}) }, 2},
		{"next mistake", func() { d.Key("n") }, 1},
	} {
		if c.do(); d.Widget("graph").Range.Value != c.want {
			t.Errorf("%s: at %v, want %v", c.way, d.Widget("graph").Range.Value, c.want)
		}
	}
}

func TestPlayingOnFromAReviewIsPracticeForTheSideToMove(t *testing.T) {
	d := reviewing(t, overlooked)
	d.Key(input.Home)
	d.Click("playOn")
	d.Click("against/0")
	d.Click("start")
	d.wantShown("Your turn: fly a piece.")
	d.wantShown("Practice")
	d.Type("g1d1")
	d.UntilShown("The computer wins.")
	if got := d.Store.Score(morris.Standard, records.Medium); got != (records.Score{}) {
		t.Errorf("practice was scored: %+v", got)
	}
}

func TestAPositionIsSetUpAndAnalysed(t *testing.T) {
	d := sit(t, records.Human, "")
	d.Key("m")
	d.Choose("Set up a position")
	d.click("a7 d7 b4 b6 b6 d6 d6 g1 g1 g1")
	d.Click("placed")
	d.wantShown("Each side needs at least three pieces")
	if !d.Widget("analyse").Disabled {
		t.Error("two black pieces can be analysed")
	}
	d.Type("f6f6")
	d.Key(input.Ctrl("c"))
	d.Until("the copy", func() bool { text, _ := d.Clipboard.Read(); return text == lastPiece })
	d.Click("analyse")
	d.UntilShown("Best is b4 to g7")
	d.wantShown("White wins in 1 move (proved).")
}

func TestAGameIsCopiedSavedAndPasted(t *testing.T) {
	const movetext = "1. d6 f4 2. b6 d2 3. f6xf4 *"
	d := sit(t, records.Human, movetext)
	d.Key(input.Ctrl("c"))
	d.saveAs()
	d.Until("the file and the copy", func() bool {
		files, _ := filepath.Glob(filepath.Join(d.Documents(), "morris-*.pgn"))
		copied, _ := d.Clipboard.Read()
		if len(files) == 0 {
			return false
		}
		saved, _ := os.ReadFile(files[0])
		return string(saved) == copied && strings.Contains(copied, movetext)
	})
	d.Key(input.Ctrl("v"))
	d.Until("the review", func() bool { return d.Has("graph") })
	d.wantShown("3. White: f6, taking f4")
	d.Key(input.Escape)
	if d.moves() != "d6 f4 b6 d2 f6xf4" || !d.Has("undo") {
		t.Errorf("after the review, the game is %q", d.moves())
	}
}

func TestAFaultyFileIsExplainedInThePlayersLanguage(t *testing.T) {
	d := sit(t, records.Human, "")
	d.SetLanguage("da")
	for text, want := range map[string]string{
		"1. d6 f4\n2. f4":                 "Linje 2: Træk 3 (2. f4) er ulovligt. Punktet er optaget.",
		"B....................... w 9 9":  "Sort har mere end ni brikker.",
		"[Variant \"Morabaraba\"]\n1. d6": "»Morabaraba«",
	} {
		d.DropFile("spil.txt", text)
		d.Until(want, func() bool { return d.Has("close") })
		if got := d.Widget("dialog").Children[0].Description; !strings.Contains(got, want) {
			t.Errorf("%q: %q", text, got)
		}
		d.Key(input.Escape)
	}
}

func TestARecordedGameIsReviewedWithItsResult(t *testing.T) {
	d := sit(t, records.Human, "d6 f4")
	game, _ := d.Store.Morris()
	d.Click("resign")
	d.Click("yes")
	d.Go(route.MorrisRecorded{ID: game.ID})
	d.UntilShown("No move lost the game.")
	d.wantShown("Black wins.")
}

func TestTheLongestRecordCanBeSteppedThrough(t *testing.T) {
	d := sit(t, records.Human, "")
	d.DropFile("long.txt", repeating+strings.Repeat(" e3-e4 a7-a4 e4-e3 a4-a7", 2493))
	d.Until("the review", func() bool { return d.Has("move/9998") })
	d.Key(input.Home)
	if !d.Has("move/1") || d.Has("move/9998") {
		t.Error("the list does not follow the position")
	}
}

func TestAnUnfinishedGameIsNotCalledLost(t *testing.T) {
	d := sit(t, records.Human, "")
	d.DropFile("game.pgn", strings.TrimSuffix(overlooked, " d3-g7xa4"))
	d.UntilShown("Black stands to lose from move 1 on.")
	d.wantShown("Blunder: this loses (proved).")
}
