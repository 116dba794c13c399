package screen_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/platform/sound"
)

// endings are a game just before each kind of end, and the way there.
var endings = map[string]struct {
	opponent history.Opponent
	game     string
	finish   func(table)
	sound    sound.Effect
	says     string
}{
	"won": {history.Easy, lastPiece, func(d table) { d.click("b4 g7 d6") }, sound.Win,
		"You win! Black has fewer than three pieces. You have beaten the Mouse!"},
	"lost": {history.Medium, placed, func(d table) { d.choose("Resign"); d.Click("yes") }, sound.Loss,
		"The Fox wins. White resigned."},
	"drawn": {
		history.Human, strings.TrimSuffix(repeating, " a4-a7"), func(d table) { d.click("a4 a7") }, sound.Draw,
		"A draw. The same position occurred for the third time. The game took 13 moves.",
	},
}

func TestEachEndingLooksAndSoundsItsOwnAndLeavesTheBoardInPlace(t *testing.T) {
	if testing.Short() {
		t.Skip("audits every ending")
	}
	for name, c := range endings {
		for _, size := range [][2]int{{1120, 740}, {800, 560}, {400, 700}} {
			d := sit(t, c.opponent, c.game)
			d.Resize(size[0], size[1])
			before := d.Widget("board").Rect
			c.finish(d)
			d.Pass(time.Minute) // past the news of any trophy
			if got := d.Widget("board").Rect; got != before {
				t.Errorf("%s at %v: the board moved from %v to %v", name, size, before, got)
			}
			if heard := d.Heard(); !strings.Contains(heard, c.says) || !slices.Contains(d.Sounds, c.sound) {
				t.Errorf("%s: heard %q and the sounds %v", name, heard, d.Sounds)
			}
			if size[0] == 1120 {
				d.Golden(name)
				d.InView("board", "result", "playAgain")
			}
		}
	}
}

func TestEnterPlaysAgainButNotWhenMeantForTheBoard(t *testing.T) {
	d := sit(t, history.Human, lastPiece)
	d.Type("b4g7d6")
	d.Key(input.Enter)
	if !d.Has("playAgain") {
		t.Fatal("an Enter straight after the end started a game")
	}
	d.Pass(time.Second)
	d.Key(input.Enter)
	d.wantShown("White: place a piece.")
}

func TestNoResultScrollsAndItsButtonsStayPut(t *testing.T) {
	for _, size := range [][2]int{{1120, 740}, {800, 560}, {360, 560}} {
		places := map[[3]geom.Rect]bool{}
		for name, c := range endings {
			d := sit(t, c.opponent, c.game)
			d.Resize(size[0], size[1])
			c.finish(d)
			d.Pass(time.Minute) // the news of a trophy borrows the foot of a small window
			places[[3]geom.Rect{d.Widget("playAgain").Rect, d.Widget("undo").Rect, d.Widget("review").Rect}] = true
			if d.Widget("result").NeedsScrolling() || d.Widget("playAgain").NeedsScrolling() || d.Widget("review").NeedsScrolling() {
				t.Errorf("%s at %v scrolls", name, size)
			}
		}
		if len(places) != 1 {
			t.Errorf("at %v the buttons are at %v", size, places)
		}
	}
}
