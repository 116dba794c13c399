package screen_test

import (
	"strings"
	"testing"
	"time"

	"minemill/ai"
	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/morris"
)

// openOpponents opens the choices for a new game like the present one.
func (d table) openOpponents() {
	d.Key("o")
	if d.Morris.Prefs().Opponent == history.Human {
		d.Click("twoPlayers")
	}
}

// startWith begins a game with some controls of "Rules and clock" pressed.
func (d table) startWith(controls ...string) {
	d.openOpponents()
	d.Click("rulesAndClock")
	for _, id := range controls {
		d.Click(id)
	}
	d.Click("done")
	d.Click("start")
}

func TestLaskerLetsAPlayerPlaceOrSlideAndSurvivesARestart(t *testing.T) {
	d := sit(t, history.Human, "")
	d.startWith("game/1", "house/0")
	d.wantShown("10 in hand")
	d.wantShown("No flying")
	d.click("d6 f4")
	d.wantShown("White: place or move.")
	d.click("d6 d5 a1")
	d.Restart(apptest.Morris)
	d.Type("d5-c5")
	if got := d.moves(); got != "d6 f4 d6-d5 a1 d5-c5" || d.Title() != "Lasker Morris – Minemill" {
		t.Errorf("%s has the moves %s", d.Title(), got)
	}
	d.choose("Resign")
	d.Click("yes")
	got := d.Store.Morris.Score(morris.Lasker|morris.NoFlying, history.Human)
	if got.Won != 1 || d.Store.Morris.Score(morris.Standard, history.Human) != (history.Score{}) {
		t.Errorf("the score under these rules is %+v", got)
	}
}

func TestTwelveHasMillsOnTheDiagonals(t *testing.T) {
	d := sit(t, history.Human, "")
	d.startWith("game/2")
	d.click("a7 d2 b6 f4 c5")
	d.wantShown("Mill! Take a black piece.")
	d.Golden("twelve")
}

func TestTakeAnyProtectsNoPiece(t *testing.T) {
	d := sit(t, history.Human, `[Variant "+take-any"] `+millAhead)
	d.click("f6")
	d.wantShown("Any of them may be taken.")
	d.click("a7")
	if d.moves() != millAhead+" f6xa7" {
		t.Errorf("the moves are %s", d.moves())
	}
}

func TestTheRulesPageShowsTheRulesInForce(t *testing.T) {
	d := sit(t, history.Human, `[Variant "twelve+no-flying"] d6`)
	d.Key("?")
	d.Click("rules")
	d.wantShown("each player has twelve pieces")
	d.wantShown("there is no flying")
	d.wantShown("A full board is a draw")
	if d.Shows("nine pieces") || d.Shows("50 moves") {
		t.Errorf("it has rules that are not in force:\n%s", d.Text())
	}
}

func TestTheClockRunsOnlyInSightAndLosesTheGame(t *testing.T) {
	d := sit(t, history.Human, "")
	d.startWith("clock/1")
	d.Pass(3 * time.Second)
	d.click("d6")
	d.Pass(10 * time.Second)
	d.click("f4")
	d.wantShown("52 seconds left")
	d.wantShown("1 minute and 0 seconds left")
	d.Golden("clock")
	d.Audit("clock")
	d.Key("?")
	d.Pass(2 * time.Minute)
	d.Restart(apptest.Morris)
	d.wantShown("52 seconds left")
	d.Pass(50 * time.Second)
	d.wantHeard(" seconds left.")
	d.Pass(10 * time.Second)
	d.wantShown("White ran out of time.")
	if got := d.Store.Morris.Score(morris.Standard, history.Human); got != (history.Score{Lost: 1}) {
		t.Errorf("score %+v", got)
	}
	d.Key("u")
	d.wantShown("30 seconds left")
}

func TestMyLevelFollowsUnaidedResults(t *testing.T) {
	d := sit(t, history.MyLevel, "")
	resign := func() {
		d.choose("Resign")
		d.Click("yes")
	}
	d.wantShown("Strength " + ai.FirstRating.String())
	d.click("d6")
	resign()
	lower := ai.FirstRating.After(0, ai.FirstRating, 0)
	d.wantShown("Your rating fell from " + ai.FirstRating.String() + " to " + lower.String())
	d.Key(input.F2)
	d.wantShown("Strength " + lower.String())
	d.click("d6")
	d.Key("u")
	resign()
	d.wantShown("leaves your rating as it is")
	if got := d.Store.Morris.Ratings(morris.Standard); len(got) != 1 || got[0].Value != int(lower) {
		t.Errorf("the ratings are %v", got)
	}
}

func TestTheSliderChoosesAnExactStrength(t *testing.T) {
	d := sit(t, history.Easy, "")
	d.Key("o")
	d.Click("rulesAndClock")
	for d.Focused() != "strength" {
		d.Key(input.Tab)
	}
	d.Key(input.End, input.ArrowLeft)
	d.Click("done")
	d.Click("start")
	d.click("d6")
	d.untilMoves(2)
	if game, _ := d.Store.Morris.Unfinished(); game.Opponent != history.Rated || game.Rating != 1950 {
		t.Errorf("the opponent is %s at %d", game.Opponent, game.Rating)
	}
}

func TestRulesAndClockFitEveryWindow(t *testing.T) {
	d := sit(t, history.Medium, "")
	d.Key("o")
	d.AuditDialog("rules-and-clock", func() { d.Click("rulesAndClock") })
	d.leave()
	d.startWith("game/2", "house/1", "clock/3")
	d.Key("o")
	d.InView("start")
}

func TestEscapeLeavesRulesAndClockForTheFirstDialog(t *testing.T) {
	d := sit(t, history.Human, "")
	d.openOpponents()
	d.Click("rulesAndClock")
	d.Click("game/1")
	d.Key(input.Escape)
	d.Click("start")
	d.wantShown("10 in hand")
}

func TestTheDiagonalsAreReadOutAndSlidAlongByKeys(t *testing.T) {
	d := sit(t, history.Human, `[Variant "twelve"] [FEN "W.WB......W.B....B.W...B w 0 0"]`)
	d.Key(input.ArrowRight, "l")
	d.wantHeard("Diagonal: g7 white, f6 free, e5 free.")
	d.Key(input.PadA)
	d.wantHeard("It can reach d7, f6 and g4.")
	d.Key(input.PadLeft, input.PadDown, input.PadRight, input.PadA)
	if d.moves() != "g7-f6" {
		t.Errorf("played %q", d.moves())
	}
}

func TestOtherRulesAreSetUpAndAnalysedWithEstimates(t *testing.T) {
	d := sit(t, history.Human, `[Variant "lasker"] d6 f4`)
	d.choose("Study", "Set up a position")
	if most := d.Widget("hand/0").Range.Max; most != 10 {
		t.Errorf("a hand takes %v pieces", most)
	}
	d.Click("analyse")
	d.wantShown("Lasker Morris: most values are estimates.")
	d.Until("a placement's and a slide's value", func() bool {
		return strings.HasSuffix(d.label("a1"), "(estimate).") && strings.HasSuffix(d.label("d6"), "(estimate).")
	})
	d.Audit("morris-analysis-lasker")
	d.click("d6 d5")
	d.wantCopied(`[Variant "Lasker Morris"]`)
}

func TestStudyingTheUnfinishedGamesPositionCountsAsAHint(t *testing.T) {
	for studied, want := range map[string]bool{"d6 f4 d2": false, "....W........B.......... w 8 8": true} {
		d := sit(t, history.Human, "d6 f4")
		d.Morris.OpenStudy(morris.Record{Start: recordOf(t, studied).Game().Position()})
		d.Tick()
		if game, _ := d.Store.Morris.Unfinished(); game.Hinted != want {
			t.Errorf("after studying %s, hinted is %v", studied, game.Hinted)
		}
	}
}
