package screen_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/ui"
)

// threatened has White to move, and Black about to close a mill on a1.
const threatened = "b6 a7 c4 d5 d6 a4 d2 f4"

func TestANewPlayerPlacesAPieceWithTwoClicks(t *testing.T) {
	d := table{apptest.Start(t, apptest.Setup{}), t}
	d.Click("morris")
	d.click("d6")
	if got := d.label("d6"); got != "d6, white" {
		t.Errorf("d6 is %q", got)
	}
}

func (d table) dragFromHand(seat, to string) {
	d.MoveTo(d.Widget(seat).Rect.Center())
	d.Press(input.Left)
	d.MoveTo(d.at(to))
	d.Release(input.Left)
}

func TestAPieceIsDraggedFromTheHandByMouseAndFinger(t *testing.T) {
	d := sit(t, history.Human, "")
	d.dragFromHand("black", "a1")
	d.dragFromHand("white", "d6")
	d.dragFromHand("black", "d6")
	d.wantShown("There is a piece on d6 already.")
	d.Click("black")

	d.Resize(360, 560)
	hand := d.Widget("black").Rect.Center()
	d.Touch(hand)
	d.Touch(hand.Toward(d.at("f4"), 0.5))
	d.Touch(d.at("f4"))
	d.Touch()
	if d.moves() != "d6 f4" {
		t.Errorf("dragged %q", d.moves())
	}
}

func TestNoPieceLeavesTheHandWhileOneIsToBeTaken(t *testing.T) {
	d := sit(t, history.Human, millAhead)
	d.dragFromHand("white", "f6")
	d.dragFromHand("white", "g1")
	d.wantShown("Mill! Take a black piece. Pieces in a mill are protected.")
	d.click("f4")
	if got := strings.TrimPrefix(d.moves(), millAhead); got != " f6xf4" {
		t.Errorf("played %q", got)
	}
}

func TestTheMoveListAndTheCoordinatesAreOffUntilChosen(t *testing.T) {
	d := sit(t, history.Human, "d6 f4")
	shown := func() [2]bool {
		d.Pass(time.Second)
		return [2]bool{d.Has("move/1"), slices.ContainsFunc(d.Texts(), func(text apptest.DrawnText) bool { return text.Text == "g" })}
	}
	if got := shown(); got != [2]bool{} {
		t.Errorf("a newcomer has the list and the coordinates: %v", got)
	}
	d.choose("Show", "Move list", "Coordinates")
	d.Restart(apptest.Morris)
	if got := shown(); got != [2]bool{true, true} {
		t.Errorf("after a restart, the list and the coordinates: %v", got)
	}
}

func TestAWarningIsMarkedAndSpokenAndCountsAsAHint(t *testing.T) {
	for game, warned := range map[string]bool{threatened: true, "d6 f4": false} {
		d := sit(t, history.Easy, game)
		if d.Shows("Careful") {
			t.Fatal("it warns unasked")
		}
		d.choose("Show", "Warn me of mills")
		d.Key(input.Escape)
		saved, _ := d.Store.Morris.Unfinished()
		spoken := strings.Contains(d.Heard(), "Careful: Black can close a mill on a1.")
		marked := d.label("a1") == "a1, free, the opponent can close a mill here"
		if got := []bool{saved.Hinted, spoken, marked, d.Shows("Careful")}; slices.Contains(got, !warned) {
			t.Errorf("%s: counted, spoken, marked and shown: %v", game, got)
		}
	}
}

func TestHelpSaysBeforehandThatItCostsTheRating(t *testing.T) {
	noted := func(d table) (names []string) {
		var look func([]ui.Command)
		look = func(commands []ui.Command) {
			for _, c := range commands {
				if c.Note == "No rating" {
					names = append(names, c.Name)
				}
				look(c.Items)
			}
		}
		look(d.Top().Commands())
		return names
	}
	d := sit(t, history.Easy, threatened)
	if got := noted(d); !slices.Equal(got, []string{"Undo", "Hint", "Review"}) {
		t.Errorf("in a rated game: %v", got)
	}
	d.choose("Study", "Set up a position")
	if got := noted(d); !slices.Equal(got, []string{"Analyse"}) {
		t.Errorf("with its position set up: %v", got)
	}
	d.Key(input.Escape, "u")
	if got := slices.Concat(noted(d), noted(sit(t, history.Human, threatened))); len(got) > 0 {
		t.Errorf("with no rating to lose: %v", got)
	}
}

func TestNoMenuHasMoreThanNineEntries(t *testing.T) {
	d := sit(t, history.Easy, threatened)
	record := recordOf(t, threatened)
	for _, open := range []func(){func() {}, func() { d.Morris.OpenStudy(record) }, func() { d.Morris.OpenSetUp(record.Start) }} {
		open()
		d.Tick()
		d.Key("m")
		if !d.Has("item/0") || d.Has("item/9") {
			t.Errorf("the menu of %s is:\n%s", d.Title(), d.Text())
		}
		d.Key(input.Escape)
		for _, c := range d.Top().Commands() {
			if len(c.Items) > 9 {
				t.Errorf("%s has %d entries", c.Name, len(c.Items))
			}
		}
	}
}

func TestTheBoardIsChosenInSettings(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Settings})
	d.Click(morrisTab)
	table{d, t}.Audit("morris-settings")
	d.Click("morrisBoard/1")
	d.Click("coordinates")
	d.Restart(apptest.Morris)
	d.Pass(time.Second)
	at := d.Widget("board").Rect.Center()
	colour := d.Shapes().RGBAAt(int(at.X), int(at.Y))
	if d.Morris.Prefs().Board != prefs.Stone || !d.Morris.Prefs().Coordinates || colour.R > colour.B {
		t.Errorf("the settings are %+v, and the board's colour %v", d.Morris.Prefs(), colour)
	}
}
