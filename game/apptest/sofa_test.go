package apptest_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	minesprefs "minemill/game/mines/prefs"
	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/game/storetest"
	"minemill/i18n"
	"minemill/minesweeper"
)

// farScreens have the least size of a font, in screen pixels. Microsoft asks for 12 at 200% on a television.
// Valve asks for letters 9 pixels high on a handheld, and the capitals of a font of 15 have 11.
var farScreens = []struct {
	width, height int
	leastFont     float64
}{{1920, 1080, 24}, {1280, 800, 15}}

// withPictures are the screens with small pictures of boards, whose numbers and letters need not be read.
var withPictures = []string{"home", "rules"}

func TestEveryScreenIsReadableOnATelevisionAndAHandheld(t *testing.T) {
	using := func(ids ...string) apptest.Screen {
		return func(d *apptest.Driver) {
			for _, id := range ids {
				d.With(input.Gamepad).Use(id)
			}
		}
	}
	pressing := func(first apptest.Screen, keys ...input.Key) apptest.Screen {
		return func(d *apptest.Driver) {
			first(d)
			d.Key(keys...)
		}
	}
	d := apptest.Start(t, apptest.Setup{Prepare: func(s *storetest.Window) {
		chosen := minesprefs.Default()
		chosen.MinesSize.Size = minesweeper.Expert()
		s.SetSettings(s.Settings().With(chosen))
		s.End(storetest.Played(minesweeper.Expert(), play.Won, 99000))
		s.Save(storetest.Morris(history.Easy, "d6 f4 d2 a7"))
	}})
	d.PlugIn(0, input.PlayStation).Press(input.PadRight)
	languages := i18n.Languages()
	for i, screen := range []struct {
		name string
		open apptest.Screen
	}{
		{"home", using()},
		{"expert", pressing(using("mines"), input.PadA)},
		{"menu", pressing(using("mines"), input.PadLT)},
		{"map", using("path/mines")},
		{"stage", pressing(using("path/mines"), input.PadA)},
		{"loss", func(d *apptest.Driver) {
			using("mines")(d)
			for cell := 0; !d.Has("result"); cell++ {
				d.With(input.Gamepad).UseCell("board", cell)
			}
		}},
		{"morris", using("morris")},
		{"rules", pressing(using("morris"), input.PadSelect)},
		{"opponents", using("path/morris")},
		{"two-players", using("path/morris", "twoPlayers")},
		{"course", using("learn/morris")},
		{"lesson", using("learn/mines", "lesson/0")},
		{"calendar", using("calendar")},
		{"overview", using("records")},
		{"records", using("records", "game/1")},
		{"settings", using("settings")},
	} {
		for j, far := range farScreens {
			language := languages[(i+j)%len(languages)]
			d.GoHome()
			d.SetLanguage(string(language))
			d.Resize(far.width, far.height)
			screen.open(d)
			d.Pass(10 * time.Second)
			where := fmt.Sprintf("sofa-%s-%d-%s", screen.name, far.height, language)
			for _, fault := range d.Faults() {
				t.Errorf("%s: %s", where, fault)
			}
			for _, text := range d.Shown().Small(far.leastFont) {
				if inPicture := len(text.Line) == 1 && slices.Contains(withPictures, screen.name); !inPicture {
					t.Errorf("%s: %q is only %v pixels", where, text.Line, text.Size)
				}
			}
			d.Shoot(where)
		}
	}
}
