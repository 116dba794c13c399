package screen_test

import (
	"strings"
	"testing"

	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
)

// simplyReviewing opens the simple review of a game that White has played.
func simplyReviewing(t *testing.T, opponent history.Opponent, game string) table {
	t.Helper()
	d := sit(t, opponent, game)
	d.set(func(chosen *prefs.Settings) { chosen.FullReview = false })
	d.Key("v")
	d.Until("the review", func() bool { return d.Has("full") && !d.Shows("Judging") })
	return d
}

func TestTheSimpleReviewOpensOnAMissedBlockAndNotOnTheLostOpening(t *testing.T) {
	if testing.Short() {
		t.Skip("takes some seconds")
	}
	d := simplyReviewing(t, history.Easy, "d2 b4 d1 d3 d6 e5 d5 d7 a1 g1 a7 a4 b6 c4xd6")
	d.wantShown("At move 7, White let Black close a mill on c4.")
	if got := d.label("c4"); got != "c4, free, in the answer" || d.Focused() != "retry" {
		t.Errorf("the point is %q, and the focus on %q", got, d.Focused())
	}
	d.Audit("morris-review")
	d.Click("why")
	d.UntilShown("Black closed a mill on c4")
	d.Key(input.Escape, "y")
	d.wantShown("This position will come back as a puzzle")
	d.Type("c3")
	d.UntilShown("Black then closes a mill on c4")
	d.Click("retry")
	d.Type("c4")
	d.UntilShown("c4 avoids the mistake.")
}

func TestTheSimpleReviewKeepsPuzzlesByItself(t *testing.T) {
	if testing.Short() {
		t.Skip("takes some seconds")
	}
	d := simplyReviewing(t, history.Easy, "d2 b4 d1 d3 d6 e5 d5 d7 a1 g1 a7 a4 b6 c4xd6")
	d.Morris.OpenMissed()
	d.Tick()
	d.wantShown("The move in the game was b6.")
}

func TestTheSimpleReviewSaysWhenThereIsNothingToSee(t *testing.T) {
	for game, want := range map[string]string{
		"d6 f4":                             "The review found no mistake in your moves.",
		".......W..B.BWW.W..B..B. w 5 5 d6": "No mistake here was easy to see.",
	} {
		d := simplyReviewing(t, history.Easy, game)
		d.wantShown(want)
		if d.Has("retry") {
			t.Errorf("%s has something to try again", game)
		}
	}
}

func TestTheChoiceOfReviewIsRememberedButAFileOpensOnTheAnalysis(t *testing.T) {
	d := simplyReviewing(t, history.Human, "d6 f4")
	d.Click("full")
	d.leave()
	d.Key("v")
	d.untilAnalysis()
	d.Audit("morris-review-full")
	d.Click("simple")
	d.leave()
	d.Key("v")
	d.UntilShown("The review found no mistake in this game.")
	d.leave()
	d.DropFile("game.pgn", "d6 f4")
	d.untilAnalysis()
}

func TestASlipInALostPositionIsAMistake(t *testing.T) {
	for _, c := range []struct{ file, move, want string }{
		{"good-move-g1.pgn", "6. White: g1", "Mistake: this gives a piece away. Black then closes a mill on b4"},
		{"good-move-allows-loss-in-1.pgn", "19. Black: e5 to a7", "Mistake: this loses at once. White answers a1 to a4"},
	} {
		d := analysing(t, testFile(t, "teaching/"+c.file))
		d.Key(input.Home, input.End)
		if !strings.HasPrefix(d.Widget("status").Label, c.move) && !d.Shows(c.move+", Not judged") && !d.Shows(c.move+", Mistake") {
			d.Key(",")
		}
		d.UntilShown(c.move + ", " + c.want)
	}
}

func TestASlipTriedInALostPositionGetsTheReviewsReasonAndNoMoveIsPraised(t *testing.T) {
	d := analysing(t, testFile(t, "teaching/hint-ignores-mill.pgn"))
	d.Key(input.Home, input.End)
	d.Until("the values", func() bool { return strings.Contains(d.label("c4"), "Loss") })
	d.click("c3")
	d.UntilShown("Mistake: this gives a piece away. Black then closes a mill on c4")
	d.Key(",")
	d.click("c4")
	d.UntilShown("White was already losing before this move")
}

func TestAHintAnswersTheBeginnersQuestion(t *testing.T) {
	for game, want := range map[string]string{
		testFile(t, "teaching/hint-ignores-mill.pgn"): "Hint: c4. It blocks a mill. It gives no piece away.",
		"d6 g1 b6 c4": "Why not close the mill on f6?",
	} {
		d := sit(t, history.Human, game)
		d.Key("h")
		d.UntilShown(want)
	}
}

func TestUnderTheFiftyMoveRuleADrawIsProvedAndALossEstimated(t *testing.T) {
	d := analysing(t, testFile(t, "teaching/fifty-opening.pgn"))
	d.Key(input.Home, input.End)
	for point, want := range map[string]string{"a4": "Draw (proved).", "d6": "Loss (estimate).", "g1": "Loss (estimate)."} {
		d.Until("the value of "+point, func() bool { return strings.HasSuffix(d.label(point), want) })
	}
}

func TestAStoredMistakeThatMakesAPoorPuzzleIsKeptButNotShown(t *testing.T) {
	d := sit(t, history.Human, "")
	p := recordOf(t, "d6 f4").Game().Position()
	moves := p.AppendMoves(nil)
	d.Store.Morris.SaveMissed(history.NewMissed(p, moves[0], moves[1], d.Now(), d.Now()))
	d.Morris.OpenMissed()
	d.Tick()
	d.wantShown("Nothing to try yet.")
	if len(d.Store.Morris.Missed()) != 1 {
		t.Error("the position has left the store")
	}
}
