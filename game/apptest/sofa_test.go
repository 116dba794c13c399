package apptest_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	minesprefs "minemill/game/mines/prefs"
	minesscreen "minemill/game/mines/screen"
	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/game/storetest"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/morris"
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
	for _, screen := range []struct {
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
		{"replay", func(d *apptest.Driver) { d.Mines.OpenReplay(minesscreen.Viewing{Game: storetest.Win(9000).Replay}) }},
		{"morris", using("morris")},
		{"rules", pressing(using("morris"), input.PadSelect)},
		{"opponents", using("path/morris")},
		{"two-players", using("path/morris", "twoPlayers")},
		{"keyboard", using("path/morris", "twoPlayers", "whiteName")},
		{"analysis", func(d *apptest.Driver) { d.Morris.OpenStudy(morris.Record{Start: morris.Standard.Start()}) }},
		{"puzzle", func(d *apptest.Driver) { d.Morris.OpenDaily(play.DateOf(d.Now())) }},
		{"course", using("learn/morris")},
		{"lesson", using("learn/mines", "lesson/0")},
		{"calendar", using("calendar")},
		{"overview", using("records")},
		{"records", using("records", "game/1")},
		{"settings", using("settings")},
	} {
		for _, language := range i18n.Languages() {
			d.SetLanguage(string(language))
			for _, far := range farScreens {
				d.GoHome()
				d.Resize(far.width, far.height)
				screen.open(d)
				d.Pass(10 * time.Second)
				where := fmt.Sprintf("sofa-%s-%d-%s", screen.name, far.height, language)
				for _, fault := range farFaults(d, far.leastFont, slices.Contains(withPictures, screen.name)) {
					t.Errorf("%s: %s", where, fault)
				}
				d.Shoot(where)
			}
		}
	}
}

func farFaults(d *apptest.Driver, leastFont float64, hasPictures bool) []string {
	faults, frame := d.Faults(), d.Shown()
	for _, quad := range frame.Quads[frame.Veiled:] {
		text := quad.Text
		if text == nil || hasPictures && len(text.Line) == 1 {
			continue
		}
		if text.Size < leastFont {
			faults = append(faults, fmt.Sprintf("%q is only %v pixels", text.Line, text.Size))
		}
	}
	return faults
}

func TestTheDPadReachesEveryControlThatHasNoButtonOfItsOwn(t *testing.T) {
	withOwnButtons := []string{"back", "controls", "previous", "next"}
	d := apptest.Start(t, apptest.Setup{Prepare: func(s *storetest.Window) {
		s.End(storetest.Win(9000))
		s.End(storetest.Resigned(storetest.Morris(history.Easy, "d6 f4 d2 a7"), morris.WhiteWins))
	}})
	d.Resize(1920, 1080)
	pad := d.With(input.Gamepad)
	for way, first := range map[string]string{"path/mines": "stages", "path/morris": "start", "calendar": "days", "records": "game/0"} {
		d.GoHome()
		d.Tick()
		pad.Use(way)
		if d.Focused() != first {
			t.Errorf("%s opens with the focus on %s", way, d.Focused())
		}
		d.Widgets().Root().Walk(func(w *ui.Widget) {
			if w.Focusable && !w.Disabled && !slices.Contains(withOwnButtons, w.ID) {
				pad.Reach(w.ID)
			}
		})
	}
}
