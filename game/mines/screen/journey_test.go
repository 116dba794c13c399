package screen_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/mines/history"
	"minemill/game/platform/access"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/minesweeper/journey"
	"minemill/minesweeper/solver"
)

func openJourney(d *apptest.Driver) { d.Mines.OpenJourney() }

// wonStage returns a win at a stage, with help or else with every click proved.
func wonStage(t *testing.T, stage journey.Stage, helped bool) history.Game {
	layout, err := stage.Deal(t.Context(), stage.Start(1), 1)
	storetest.OK(t, err)
	game := minesweeper.NewGameOn(layout)
	for safe := []minesweeper.Cell{stage.Start(1)}; len(safe) > 0; {
		for _, c := range safe {
			game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
		}
		advice, err := solver.Solve(t.Context(), game.Position())
		storetest.OK(t, err)
		safe = advice.Safe
	}
	return history.Game{Facts: history.Facts{ID: store.NewID(), Stage: stage, Helped: helped}, Replay: game.Replay()}
}

// atMap opens the map of a player who has won some stages, every third with help.
func atMap(t *testing.T, won ...journey.Stage) table {
	return table{apptest.Start(t, apptest.Setup{Start: openJourney, Seed: new(uint64(1)), Prepare: func(s *storetest.Window) {
		for _, stage := range won {
			s.End(wonStage(t, stage, stage%3 == 0))
		}
	}}), t}
}

func (d table) savedStage(stage journey.Stage) history.Game {
	d.t.Helper()
	game, ok := d.Store.Mines.SavedStage(stage)
	if !ok {
		d.t.Fatalf("stage %d is not saved, at %q", stage, d.Title())
	}
	return game
}

// hands is a way to open a cell and to press the main button.
type hands struct {
	open  func(table, minesweeper.Cell)
	press func(d table, id string)
}

func handsOn(device input.Device) hands {
	return hands{
		func(d table, c minesweeper.Cell) { d.With(device).UseCell("board", d.indexOf(c)) },
		func(d table, id string) { d.With(device).Use(id) },
	}
}

func mouseHands() hands { return handsOn(input.Mouse) }

func readerHands() hands {
	return hands{
		func(d table, c minesweeper.Cell) {
			d.Ask(access.Request{Kind: access.RequestActivate, ID: "board", Cell: d.indexOf(c)})
		},
		func(d table, id string) { d.Ask(access.Request{Kind: access.RequestActivate, ID: id, Cell: -1}) },
	}
}

func (d table) indexOf(c minesweeper.Cell) int { return c.Row*d.Widget("board").Grid.Columns + c.Col }

func (d table) beginStage(stage journey.Stage, h hands) {
	h.open(d, d.savedStage(stage).Start)
	d.Until("the board", func() bool { return d.savedStage(stage).Begun() })
}

// winStage is openProved, with a look at the result.
func (d table) winStage(stage journey.Stage, h hands) {
	d.openProved(stage, h)
	d.Pass(time.Second)
}

// openProved goes on with a stage to its end, and opens only cells that are proved safe.
func (d table) openProved(stage journey.Stage, h hands) {
	for game := d.savedStage(stage).Replay.Game(); game.Status() == minesweeper.Playing; {
		advice, err := solver.Solve(d.t.Context(), game.Position())
		storetest.OK(d.t, err)
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: advice.Safe[0]})
		h.open(d, advice.Safe[0])
	}
}

func (d table) chosenStage() string { return d.Cells("stages")(d.Widget("stages").Grid.Focus).Label }

// Package apptest plays it with each device.
func TestTheFirstChapterCanBePlayedWithAScreenReader(t *testing.T) {
	h := readerHands()
	d := atMap(t)
	h.press(d, "play")
	for stage := journey.Stage(1); stage <= journey.StagesPerChapter; stage++ {
		d.expectText("Stage " + strconv.Itoa(int(stage)))
		d.beginStage(stage, h)
		d.winStage(stage, h)
		if finished := d.Shows("Chapter finished!"); finished != (stage == journey.StagesPerChapter) {
			t.Errorf("after stage %d the chapter is finished: %v", stage, finished)
		}
		h.press(d, "playAgain")
	}
	d.expectText("Stars: 24 of 144")
	if got := d.chosenStage(); got != "Stage 9 · One, one, Not won yet" {
		t.Errorf("the map is at %q", got)
	}
}

func TestANewcomerIsOfferedTheFirstStageAndToldWhatToDo(t *testing.T) {
	d := atHome(t)
	d.Resize(360, 560)
	d.Click("offer/mines")
	for _, want := range []string{"Open every cell that has no mine.", "Start on the marked cell."} {
		d.expectText(want)
	}
	if heard := d.Heard(); !strings.Contains(heard, "Open every cell that has no mine.") {
		t.Errorf("heard %q", heard)
	}
	d.beginStage(1, mouseHands())
	d.expectText("A number counts the mines around it.\nClick to open")
	d.winStage(1, mouseHands())
	d.Click("back")
	if got := d.chosenStage(); !strings.HasPrefix(got, "Stage 2") || d.Focused() != "stages" {
		t.Errorf("Back leads to %q, with the focus on %q", got, d.Focused())
	}
	d.Key(input.Escape)
	if d.Has("offer/mines") || !d.Has("path/mines") {
		t.Errorf("Home has\n%s", d.Text())
	}
}

func TestAStageThatIsNotOpenSaysWhatOpensIt(t *testing.T) {
	d := atMap(t, 1)
	closed := d.Cells("stages")(2).Rect.Center()
	d.ClickAt(closed, input.Left)
	d.ClickAt(closed, input.Left)
	d.Key(input.Enter)
	if d.chosenStage() != "Stage 3 · One at a time, Win stage 2 to open this one." || !d.Widget("play").Disabled {
		t.Errorf("the map is at %q", d.chosenStage())
	}
	d.Key(input.PadRB, input.PageDown, input.ArrowLeft)
	d.expectText("Stage 16 · One, two")
	d.Key(input.ArrowRight, input.Enter)
	d.savedStage(17)
}

func TestEveryStageLeadsToALessonThatLeadsBack(t *testing.T) {
	d := atMap(t)
	var titles []string
	for stage := journey.Stage(1); stage.Exists(); stage++ {
		if title := d.Widget("lesson").Description; len(titles) == 0 || title != titles[len(titles)-1] {
			titles = append(titles, title)
		}
		d.Key(input.ArrowRight)
	}
	d.Click("lesson")
	if len(titles) != 7 || !strings.HasPrefix(d.Title(), "Hard logic") {
		t.Errorf("the lessons are %q, and the last opens %q", titles, d.Title())
	}
	d.Key(input.Escape)
	d.expectText("Stage 48 · What if?")
}

func TestALessonFromTheMapEndsWithTheWayToItsStage(t *testing.T) {
	d := atMap(t)
	d.Key(input.PageDown)
	d.Mines.Course.Teacher.PlayAfter(nil)
	d.Tick()
	d.beginStage(9, mouseHands())
	d.Mines.Course.Teacher.PlayAfter(nil)
	d.Tick()
	if !strings.HasPrefix(d.Title(), "Stage 9") {
		t.Errorf("a lesson from the stage's menu leads to %q", d.Title())
	}
}

func TestAnUnfinishedStageWaitsBesideThePlayersGame(t *testing.T) {
	d := sitAt(t, field)
	d.Mines.OpenStage(9)
	d.Tick()
	d.beginStage(9, mouseHands())
	start := d.savedStage(9).Start
	d.Restart(openJourney)
	d.Choose("Continue")
	d.expect(start, "empty")
	d.Key("m")
	d.Choose("Ordinary game")
	d.expect(cell(0, 2), "1")
}

func TestALostStageCanBeUndoneForOneStar(t *testing.T) {
	d := atMap(t, 1)
	d.Mines.OpenStage(1)
	d.Tick()
	d.beginStage(1, mouseHands())
	d.loseOn(d.savedStage(1).Replay.Layout())
	if got := d.Widget("playAgain").Label; got != "Try again" || d.Has("again") || !d.Has("map") {
		t.Errorf("the result leads to %q, in\n%s", got, d.Text())
	}
	d.Click("takeBack")
	d.expectText("so a win earns one star")
	d.winStage(1, mouseHands())
	d.expectText("The stage keeps your best: 3 of 3 stars.")
	d.Click("tryAgain")
	if game := d.savedStage(1); game.Helped || game.Begun() {
		t.Errorf("the next try is %+v", game)
	}
}

func TestAnExportCarriesTheStars(t *testing.T) {
	from, to := storetest.New(t), storetest.New(t)
	from.End(wonStage(t, 41, false))
	from.End(wonStage(t, 2, true))
	to.ImportText(t, strings.ReplaceAll(from.Export(t), `,"flawless":true`, ""))
	if progress := to.Mines.Journey(); progress.Stars(41) != 3 || progress.Stars(2) != 1 || progress.TotalStars() != 4 {
		t.Errorf("got %+v", progress)
	}
}

func TestTheMapAndAResultFitOnATelevision(t *testing.T) {
	d := atMap(t)
	d.Resize(960, 540)
	inView := func(ids ...string) {
		t.Helper()
		for _, id := range ids {
			if faults := d.Faults(); len(faults) > 0 || d.Widget(id).NeedsScrolling() {
				t.Errorf("%q is out of view, or: %v", id, faults)
			}
		}
	}
	inView("stages", "play")
	d.Key(input.PadA)
	d.beginStage(1, handsOn(input.Gamepad))
	d.winStage(1, handsOn(input.Gamepad))
	inView("playAgain", "tryAgain", "journey")
}

func TestTheJourneyMatchesItsGoldenFrames(t *testing.T) {
	skipIfShort(t)
	d := atMap(t, 1, 2, 3, 17, 18, 19, 20)
	d.golden("journey")
	d.Audit("journey")
	d.InView("stages", "play")
	d.Mines.OpenStage(1)
	d.Tick()
	d.golden("stage")
	d.Audit("stage")
	d.beginStage(1, mouseHands())
	d.winStage(1, mouseHands())
	d.golden("stage-won")
	d.Audit("stage-won")
}

func TestOneWhoOnlyPressesPlayMeetsNoStage(t *testing.T) {
	d := atHome(t)
	d.Click("mines")
	d.Key(input.Enter)
	d.clear()
	if d.Shows("Stage") || d.Shows("Journey") || d.Has("map") || d.Store.Mines.Journey().StagesWon() != 0 {
		t.Errorf("the result has\n%s", d.Text())
	}
	d.Click("back")
	if d.Has("offer/mines") || !d.Has("path/mines") {
		t.Errorf("Home has\n%s", d.Text())
	}
}

func TestTheStarsAreKeptByOneWhoLeavesWithTheWinningClick(t *testing.T) {
	d := atMap(t)
	d.Click("play")
	d.beginStage(1, mouseHands())
	d.openProved(1, mouseHands())
	d.Restart(openJourney)
	d.UntilShown("Stars: 3 of 144")
}

func TestTheLastStageLackingEndsTheJourney(t *testing.T) {
	skipIfShort(t)
	var others []journey.Stage
	for stage := journey.Stage(2); stage.Exists(); stage++ {
		others = append(others, stage)
	}
	d := atMap(t, others...)
	d.Click("play")
	d.beginStage(1, mouseHands())
	d.winStage(1, mouseHands())
	d.expectText("Journey complete!")
	d.Click("tryAgain")
	d.beginStage(1, mouseHands())
	d.winStage(1, mouseHands())
	d.expectText("Stage cleared!")
}
