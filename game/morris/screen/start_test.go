package screen_test

import (
	"testing"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/store"
	"minemill/morris"
)

func TestOnlyTheFirstGameFromHomeAsksWhomToPlay(t *testing.T) {
	for _, answer := range []func(table){func(d table) { d.Click("start") }, func(d table) { d.Key(input.Escape) }} {
		d := table{apptest.Start(t, apptest.Setup{}), t}
		d.Click("morris")
		if !d.Has("start") || !d.Widget("level/0").Checked {
			t.Fatalf("Easy is not offered in:\n%s", d.Text())
		}
		answer(d)
		d.wantShown("Computer, Black · Easy")
		d.Key(input.Escape)
		d.Click("morris")
		if d.Has("start") {
			t.Error("it asks again")
		}
	}
	if d := apptest.Start(t, apptest.Setup{Start: apptest.Morris}); d.Has("start") {
		t.Error("a start from the command line asks")
	}
}

func TestAGameAfterALessonIsAgainstEasy(t *testing.T) {
	for _, game := range []string{"", "d6 f4", placed} {
		d := sit(t, history.Master, game)
		d.Morris.OpenAfterLesson(morris.Standard)
		d.Tick()
		if game == placed {
			d.Click("yes")
		}
		d.wantShown("Computer, Black · Easy")
	}
}

func TestPlayingOnAsksBeforeItReplacesAShortGameOfAnotherWindow(t *testing.T) {
	for _, elsewhere := range []bool{false, true} {
		d := sit(t, history.Human, "d6 f4")
		d.Morris.OpenStudy(recordOf(t, "a1"))
		d.Tick()
		if elsewhere {
			r := recordOf(t, "g7")
			d.Store.Save(history.Game{Facts: history.Facts{ID: store.NewID(), Opponent: history.Human}, Start: r.Start, Moves: r.Moves})
		}
		d.Key("o")
		d.Click("start")
		if asked := d.Has("yes"); asked != elsewhere || elsewhere && d.moves() != "g7" {
			t.Errorf("elsewhere %t: asked %t, and the game is %q", elsewhere, asked, d.moves())
		}
	}
}
