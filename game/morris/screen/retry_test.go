package screen_test

import (
	"testing"
	"time"

	"minemill/game/input"
	"minemill/game/morris/history"
)

func TestAMistakeIsTriedAgainOnItsOwnSideAndComesBackAsAPuzzle(t *testing.T) {
	d := reviewing(t, overlooked)
	d.Click("retry")
	d.wantShown("Find a better move for Black. The move in the game was g1 to d1.")
	d.Type("g1a1")
	d.UntilShown("Not quite, White answers d3 to g7, taking")
	if got := d.label("g7"); got != "g7, free, in the answer" {
		t.Errorf("the refutation's point is %q", got)
	}
	d.Audit("morris-retry")
	d.Click("retry")
	d.Type("g1b4a7")
	d.UntilShown("Right! g1-b4xa7 wins (proved).")
	d.Key(input.Enter)
	d.wantShown("This move lost the game")

	d.Morris.OpenMissed()
	d.Tick()
	d.wantShown("Position 1 of 1")
	d.Key("h")
	d.UntilShown("Hint: g1 to b4")
	d.Type("g1b4d7")
	d.UntilShown("Right!")
	if missed := d.Store.Morris.Missed(); len(missed) != 1 || missed[0].Streak != 0 || missed[0].Due.Sub(d.Now()) < time.Hour {
		t.Errorf("after a hint: %+v", missed)
	}
}

func TestPlayingOnFromARetryKeepsThePlayersSide(t *testing.T) {
	d := reviewing(t, overlooked)
	d.Key("y", "o")
	d.Click("start")
	d.wantShown("You, Black")
}

func TestWithNoMistakesThePuzzlesSayWhereTheyComeFrom(t *testing.T) {
	d := sit(t, history.Human, "")
	d.Morris.OpenMissed()
	d.Tick()
	d.wantShown("Review a game against the computer")
}

func TestAReviewKeepsThePlayersMistakesAndNotTheComputers(t *testing.T) {
	if testing.Short() {
		t.Skip("takes some seconds")
	}
	const blackBlunders = "d6 f4 d2 d7 b4 b6 g7 e4 g4 a1"
	for game, want := range map[string]int{blackBlunders: 0, "d6 f4 d2 d7 b4 b6 g7 e4 c3": 1} {
		d := sit(t, history.Easy, game)
		d.Key("v")
		d.UntilShown("stands to lose")
		if got := len(d.Store.Morris.Missed()); got != want || d.Widget("retry").Disabled != (want == 0) {
			t.Errorf("%s leaves %d puzzles, want %d", game, got, want)
		}
	}
}
