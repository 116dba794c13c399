package screen_test

import (
	"testing"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/store"
	"minemill/morris"
)

func TestANewPlayerWhoPressesPlayIsAtOnceAtTheBoardWithTheDuckling(t *testing.T) {
	d := table{apptest.Start(t, apptest.Setup{}), t}
	d.Click("morris")
	d.wantShown("The Duckling, Black")
	d.Key(input.Escape)
	d.wantShown("Against the Duckling")
	d.set(func(s *prefs.Settings) { s.Choose(history.Medium) })
	d.Click("morris")
	d.wantShown("The Fox, Black")
}

func TestAGameAfterALessonIsAgainstTheDuckling(t *testing.T) {
	for _, game := range []string{"", "d6 f4", placed} {
		d := sit(t, history.Master, game)
		d.Morris.OpenAfterLesson(morris.Standard)
		d.Tick()
		if game == placed {
			d.Click("yes")
		}
		d.wantShown("The Duckling, Black")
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
