package screen_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/history"
	"minemill/game/mines/screen"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/i18n"
	"minemill/internal/replaytest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// slowWin has two wasted clicks, four seconds on a 1-2-1, and a needless guess.
func slowWin(t *testing.T) minesweeper.Replay {
	return replaytest.Script(t, "*.... .*.*. ..... .....", "o4,1 o4,1 f2,2 f2,2 f2,2 f2,2 o4,2 o2,3@4 o1,5 o1,3 o1,2 o1,4 o2,1 o2,5")
}

func startWith(t *testing.T, at apptest.Screen, games ...minesweeper.Replay) table {
	return table{apptest.Start(t, apptest.Setup{Start: at, Prepare: func(s *storetest.Window) {
		for _, game := range games {
			s.Mines.End(history.Game{Facts: history.Facts{ID: store.NewID()}, Replay: game, Elapsed: game.Duration()})
		}
	}}), t}
}

// watch opens a replay, and waits at its start for the coach.
func watch(t *testing.T, game minesweeper.Replay, stored ...minesweeper.Replay) table {
	d := startWith(t, watching(screen.ViewingOfFile(game)), stored...)
	d.Key(input.Ctrl(input.Home))
	d.Until("the report", func() bool { return d.Has("habits") })
	return d
}

func (d table) replayTime() time.Duration {
	return time.Duration(d.Widget("scrub").Range.Value) * time.Millisecond
}

func TestAReplayRunsAtAQuarterToEightTimesItsSpeed(t *testing.T) {
	d := watch(t, replaytest.Script(t, "*.*.* ..... .....", "o3,1 o1,2@90"))
	for _, test := range []struct {
		keys []input.Key
		want time.Duration
	}{{nil, time.Second}, {slices.Repeat([]input.Key{"["}, 3), time.Second / 4}, {slices.Repeat([]input.Key{"]"}, 6), 8 * time.Second}} {
		d.Key(append(test.keys, "p")...)
		before := d.replayTime()
		d.Pass(time.Second)
		if got := d.replayTime() - before; got != test.want {
			t.Errorf("after %v a second shows %v, want %v", test.keys, got, test.want)
		}
		d.Key("p")
	}
}

func TestAReplayShowsThePointerAndItsButtons(t *testing.T) {
	file, err := format.Read([]byte("Width: 5\nHeight: 3\nMines: 3\nBoard:\n*0*0*\n00000\n00000\n" +
		"0 lc (8 40)\n0 lr (8 40)\n1 mv (40 24)\n3 lc (24 8)\n5 lr (24 8)\n"))
	if err != nil {
		t.Fatal(err)
	}
	d := watch(t, *file.Replay)
	// The arrow is the only white on these cells, and a held button the only orange.
	finds := func(c minesweeper.Cell, red, green, blue uint8) bool {
		picture, from := d.Shapes(), d.at(c)
		for i := range 45 * 30 {
			at := from.Add(geom.Pt(float64(i%45), float64(i/45)))
			if got := picture.RGBAAt(int(at.X), int(at.Y)); got.R == red && got.G == green && got.B == blue {
				return true
			}
		}
		return false
	}
	arrow := func(c minesweeper.Cell) bool { return finds(c, 0x14, 0x18, 0x1f) }
	held := func(c minesweeper.Cell) bool { return finds(c, 0xd9, 0x48, 0x0f) }
	d.Key("p")
	d.Pass(2 * time.Second)
	if !arrow(cell(1, 2)) || arrow(cell(0, 1)) || held(cell(1, 2)) {
		t.Error("at 2 s the pointer does not rest on row 2, column 3")
	}
	d.Pass(2 * time.Second)
	if !arrow(cell(0, 1)) || arrow(cell(1, 2)) || !held(cell(0, 1)) {
		t.Error("at 4 s the pointer does not press row 1, column 2")
	}
	d.Golden("replay-pointer")
}

func TestTheCoachShowsEachMomentThatItNames(t *testing.T) {
	d := watch(t, slowWin(t))
	d.expectText("Wasted clicks: 0.8\u00a0s.")
	d.Click("tab/1")
	for _, text := range []string{
		"4.0\u00a0s on a 1-2-1", "One needless guess", "Gain 0.8\u00a0s: leave out the wasted clicks", "your one guess had a 50.0% chance",
	} {
		d.expectText(text)
	}
	d.Click("hesitation/0")
	d.expectText("the 1-2-1 pattern")
	if !strings.Contains(d.face(cell(1, 2)), "safe") {
		t.Errorf("the cell facing the 2 is %q", d.face(cell(1, 2)))
	}
	d.Golden("replay-hesitation")
	d.Audit("replay-hesitation")
	for _, want := range []string{"2 of 14", "4 of 14", "6 of 14", "7 of 14", "2 of 14"} {
		d.Click("wasted")
		d.expectText(want)
	}
	d.Click("needless")
	d.UntilShown("though another cell was safe")
	d.Key(".")
	d.expectText("9 of 14: open. Row 1, column 5. A needless guess")
	d.InView("board", "play", "scrub", "nextSpeed", "coach")
}

func TestALostReplayEndsWithItsVerdict(t *testing.T) {
	d := watch(t, replaytest.Script(t, ".*.*. ..... .....", "o3,1 o1,2"))
	d.Key(input.Ctrl(input.End))
	d.UntilShown("1-2-1")
	d.Key(",")
	d.Click("tab/1")
	if d.Shows("1-2-1") || d.Has("luck") {
		t.Errorf("a click before the end:\n%s", d.Text())
	}
}

// quickAndSlow returns two wins on one ordinary board.
func quickAndSlow(t *testing.T) (quick, slow minesweeper.Replay) {
	script := func(moves string) minesweeper.Replay {
		return replaytest.Script(t, "*.*.*.* ....... .......", moves).WithOrigin(minesweeper.Origin{Mode: minesweeper.OrdinaryMode})
	}
	return script("o3,1 o1,2@1 o1,4@1 o1,6@1"), script("o3,1 o1,2@1 o1,4@3.5 o1,6@1")
}

func TestThePaceIsSetAgainstTheBestGame(t *testing.T) {
	best, slow := quickAndSlow(t)
	watch(t, slow, slow, best).expectText("2.5\u00a0s behind")
	if d := watch(t, best, best); !d.Has("pace") || d.Shows("against") {
		t.Errorf("the best game is compared with itself:\n%s", d.Text())
	}
}

func TestAGameIsSetOnlyAgainstGamesOfItsKind(t *testing.T) {
	ordinary, slow := quickAndSlow(t)
	watch(t, slow, slow, ordinary).expectText("Thinking: 5.5\u00a0s, against 3.0\u00a0s in your best games.")
	d := watch(t, slow.WithOrigin(minesweeper.Origin{Mode: minesweeper.HelpedHardLogicMode}), ordinary)
	d.expectText("Played with help")
	if d.Shows("against") {
		t.Errorf("a hard-logic game is compared with an ordinary one:\n%s", d.Text())
	}
}

func TestTheReportFitsBesideTheBoard(t *testing.T) {
	game := replaytest.Play(t, minesweeper.Expert(), 1).WithOrigin(minesweeper.Origin{Player: "A", Mode: minesweeper.OrdinaryMode})
	d := watch(t, game, replaytest.Play(t, minesweeper.Expert(), 2))
	for _, language := range i18n.Languages() {
		d.SetLanguage(string(language))
		for _, tab := range []string{"tab/0", "tab/1"} {
			d.Tick()
			d.Click(tab)
			if d.Widget("report").NeedsScrolling() {
				t.Errorf("%s scrolls in %s", tab, language)
			}
		}
	}
	d.Click("tab/0")
	d.Audit("replay-time")
	d.AuditDialog("replay-coach", func() {
		d.Resize(360, 560)
		d.use("coach")
	})
}

func TestTheCoachsPageAdvisesOnlyOnEnoughCounts(t *testing.T) {
	startWith(t, openCoach).UntilShown("No games to review yet")
	d := startWith(t, openCoach, slowWin(t))
	d.UntilShown("Play 2 more games")
	d.expectText("From your latest game")

	var games []minesweeper.Replay
	for seed := range uint64(8) {
		games = append(games, replaytest.Play(t, minesweeper.Intermediate(), seed))
	}
	d = startWith(t, openCoach, append([]minesweeper.Replay{slowWin(t)}, games...)...)
	d.Click("coachBoard")
	d.Choose("Intermediate")
	d.UntilShown("more than in your best games")
	for _, text := range []string{"latest 8 games", "your 2 fastest wins", "1-1: long pauses cost", "never chorded on cost"} {
		d.expectText(text)
	}
	d.Golden("coach")
	d.Audit("coach")
	d.use("practise/1")
	d.UntilShown("positions from your own games")
}

func TestARoundOfDrillsIsTimedAndShowsWhatWasMissed(t *testing.T) {
	d := watch(t, replaytest.Script(t, "*.... .*.*. ..... .....", "o4,1 f2,2 f2,2 f2,2 f2,2 o2,3@4"))
	d.Click("tab/1")
	d.Click("hesitation/0")
	d.Click("practise")
	d.UntilShown("5 positions from your own games")
	d.Audit("drill-start")
	d.Key(input.Enter)
	d.Golden("drill")
	d.InView("board", "answer")
	d.click(cell(1, 1))
	d.expectText("The numbers do not prove that.")
	d.Audit("drill-missed")
	d.Click("nextDrill")
	// The cell facing the 2, as the board is turned and mirrored.
	for _, safe := range []minesweeper.Cell{cell(2, 1), cell(2, 2), cell(2, 2), cell(2, 2)} {
		d.Pass(time.Second)
		d.Key(input.F1)
		d.Pass(time.Minute)
		d.Key(input.Escape)
		d.click(safe)
		d.expectText("Right, in 1.")
		d.Pass(700 * time.Millisecond)
	}
	d.expectText("4 of 5 right")
	d.expectText("4.0\u00a0s in your games")
	d.Audit("drill-result")
}

func TestAReplayCanOpenAtAHesitationOrAMistake(t *testing.T) {
	for click, want := range map[int]string{2: "It changed nothing.", 8: "the 1-2-1 pattern", 9: "though another cell was safe"} {
		startWith(t, watching(screen.Viewing{Game: slowWin(t), Click: click})).UntilShown(want)
	}
}

func watching(viewing screen.Viewing) apptest.Screen {
	return func(d *apptest.Driver) { d.Mines.OpenReplay(viewing) }
}

func openCoach(d *apptest.Driver) { d.Mines.OpenCoach() }
