package screen_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/platform/sound"
	"minemill/game/settings"
	"minemill/minesweeper"
)

// corridor is cleared by one more click, on the cell behind its mine.
const corridor = "4x1x1\n..*.\n"

// winIn plays the corridor anew, and wins it in some time.
func (d table) winIn(took time.Duration) {
	d.GoHome()
	d.Store.Save(begun(d.t, corridor))
	d.Mines.OpenBoard()
	d.Key(input.End)
	d.Pass(took)
	d.Sounds = nil
	d.Key(input.Enter)
}

func TestAWinIsSetAgainstTheOldBest(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	d.setDetails(true)
	for _, c := range []struct {
		took  time.Duration
		sound sound.Effect
		texts []string
	}{
		{10 * time.Second, sound.Best, []string{"New best time!", "Now you have a time to beat", "Wins in a row: 1"}},
		{12 * time.Second, sound.Win, []string{
			"Cleared!", "2.00\u00a0s behind your best", "Of your 2 times, this is number\u00a02", "Wins in a row: 2",
		}},
		{7 * time.Second, sound.Best, []string{
			"New best time!", "3.00\u00a0s faster than your old best",
		}},
		{7 * time.Second, sound.Win, []string{"Cleared!", "The same as your best"}},
	} {
		d.winIn(c.took)
		for _, text := range c.texts {
			d.expectText(text)
		}
		ofTheGame := slices.DeleteFunc(slices.Clone(d.Sounds), func(e sound.Effect) bool { return e == sound.Star }) // not of a trophy
		if !slices.Equal(ofTheGame, []sound.Effect{c.sound}) {
			t.Errorf("a win in %v sounds %v", c.took, d.Sounds)
		}
	}
}

func TestTheResultStripShowsARemarkWholeOrNotAtAll(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	d.winIn(10 * time.Second)
	for width := 360; width <= 800; width += 20 {
		d.Resize(width, 880)
		for _, drawn := range d.Texts() {
			if strings.HasSuffix(drawn.Text, "…") {
				t.Errorf("a window %d wide shows %q", width, drawn.Text)
			}
		}
	}
}

func TestAWinOnAWideBoardLeadsToItsPaceAgainstTheOldBest(t *testing.T) {
	d := sit(t, minesweeper.Size{Width: 30, Height: 8, Mines: 25}, nil)
	for range 2 {
		d.Key(input.F2, input.Enter)
		d.clear()
		d.flush()
	}
	d.Click("details")
	d.untilAdvice()
	if !strings.Contains(d.Widget("pace").Label, "best") {
		t.Errorf("the graph says %q", d.Widget("pace").Label)
	}
}

func TestEnterPlaysAgainOnlyAfterAPause(t *testing.T) {
	d := sitAt(t, field)
	d.Key(input.End, input.ArrowLeft, input.Enter, input.ArrowDown, input.Enter, input.Enter)
	d.expectText("You hit a mine")
	d.Pass(time.Second)
	d.Key(input.Enter)
	d.expect(cell(0, 0), "covered")
}

func TestTheEndLeavesTheBoardItsSize(t *testing.T) {
	skipIfShort(t)
	for _, size := range []minesweeper.Size{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()} {
		d := sit(t, size, nil)
		for _, window := range [][2]int{{1120, 740}, {1920, 1080}} {
			for _, all := range []bool{false, true} {
				d.Change(settings.InSection(func(s *prefs.Settings) { s.AllFigures = all }))
				d.Resize(window[0], window[1])
				d.Key(input.F2)
				corners := func() [2]geom.Rect { return [2]geom.Rect{d.Widget("board").Rect, d.Cells("board")(0).Rect} }
				before := corners()
				d.Key(input.Enter)
				d.lose()
				d.untilVerdict()
				if corners()[0].Y != before[0].Y || corners()[1].W != before[1].W {
					t.Errorf("%v in %v: the board went from %v to %v", size, window, before, corners())
				}
			}
		}
	}
}

func TestAZoomedBoardGrowsIntoTheFreeRoomBeforeItScrolls(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	before := d.Cells("board")(0).Rect.W
	d.Key("+")
	if cell, room := d.Cells("board")(0).Rect.W, d.Widget("board").Rect; cell != math.Floor(1.25*before) || room.W < 9*cell {
		t.Errorf("cells went from %v to %v in %v", before, cell, room)
	}
}

func TestTheFaceAndTheMiddleButtonRestart(t *testing.T) {
	d := sitAt(t, field)
	d.ClickAt(d.at(cell(0, 2)), input.Middle)
	d.expect(cell(0, 2), "1")
	d.click(cell(0, 3))
	d.ClickAt(d.at(cell(0, 2)), input.Middle)
	d.expect(cell(0, 2), "covered")

	d = sitAt(t, field)
	d.Pass(time.Minute)
	d.Click("restart")
	d.expect(cell(0, 2), "covered")
	if d.tally(fieldSize).Played != 1 {
		t.Errorf("got %+v", d.tally(fieldSize))
	}
}

func TestDigitsChooseASize(t *testing.T) {
	d := sit(t, fieldSize, nil)
	for key, want := range map[input.Key]minesweeper.Size{
		"1": minesweeper.Beginner(), "2": minesweeper.Intermediate(), "3": minesweeper.Expert(), "4": {Width: 8, Height: 8, Mines: 10},
	} {
		d.Key(key)
		if d.saved().Replay.Size() != want {
			t.Errorf("%s gives %v", key, d.saved().Replay.Size())
		}
	}
}

func TestAllFiguresShowLiveAndExplainThemselves(t *testing.T) {
	d := sitAt(t, field)
	if d.Has("figures") {
		t.Error("a casual player sees the figures")
	}
	d.Key("i")
	d.flag(cell(0, 3))
	d.click(cell(0, 2))
	d.click(cell(0, 2))
	d.Click("figures")
	for _, want := range []string{
		"Left clicks: 1", "Right clicks: 1", "Chords: 2", "Correctness: 75%", "The share of your clicks that changed the board.",
	} {
		d.expectText(want)
	}
}

func TestALossGivesTheShareClearedAndInItsDetailsAnEstimate(t *testing.T) {
	d := sitAt(t, "5x1x2\n..*.*\n")
	d.Pass(4 * time.Second)
	d.click(cell(0, 2))
	d.expectText("66% cleared")
	if d.Shows("Est. time") {
		t.Error("a loss leads with a figure for experts")
	}
	d.Click("details")
	d.expectText("Est. time: 8.")
	d.expectText("Just 1 cell to go")
}

func TestAPastedPositionCreditsNoClicks(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	d.dropSample("band-100.mine")
	d.UntilShown("Practice")
	if stats := d.saved().Replay.Game().Figures(); stats.Clicks != 0 || stats.Solved != 0 || d.saved().Replay.Len() != 0 {
		t.Errorf("got %+v", stats)
	}
}

func (d table) dropSample(name string) {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		d.t.Fatal(err)
	}
	d.DropFile(name, string(data))
}

func TestThePathOfThePointerIsKeptOnAndOffTheBoard(t *testing.T) {
	d := sitAt(t, field)
	d.MoveTo(d.at(cell(3, 4)))
	d.MoveTo(d.Widget("restart").Rect.Center())
	d.flag(cell(0, 3))
	d.Restart(apptest.Mines)
	var path []string
	for p := range d.saved().Replay.Path() {
		switch {
		case p.Y < 0:
			path = append(path, "above")
		case p.Held == minesweeper.RightButton && p.X == 3.5 && p.Y == 0.5:
			path = append(path, "press")
		case p.X == 4.5 && p.Y == 3.5:
			path = append(path, "corner")
		}
	}
	if got := strings.Join(slices.Compact(path), " "); got != "corner above press" {
		t.Errorf("got %q", got)
	}
}

func TestFlaggingObviousMinesCountsAsHelp(t *testing.T) {
	d := sitAt(t, corridor)
	d.click(cell(0, 1))
	d.expect(cell(0, 2), "covered")
	d.Change(settings.InSection(func(s *prefs.Settings) { s.AutoFlag = true }))
	d.click(cell(0, 1))
	d.expect(cell(0, 2), "flagged")
	if !d.saved().Helped {
		t.Error("the game is not marked as helped")
	}
}

func TestTheMenuReachesRecordsSettingsAndMute(t *testing.T) {
	d := sitAt(t, field)
	for _, title := range []string{"Records", "Settings"} {
		d.Key("m")
		d.Choose("Records and settings")
		d.Choose(title)
		if d.Title() != title+" – Minemill" {
			t.Errorf("%s leads to %q", title, d.Title())
		}
		d.Key(input.Escape)
	}
	d.Key("m")
	d.Choose("Records and settings")
	d.Choose("Sound")
	if d.Store.Settings().Sound {
		t.Error("the sound is still on")
	}
}

func TestAPositionThatIsAlreadyClearedCanBeWatched(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	d.DropFile("cleared.mine", "4x1x1\n01H1\n")
	d.Until("the result", func() bool { return d.Has("watch") })
	d.Click("watch")
	d.Key(input.End, input.Home, input.Space)
	if !strings.Contains(d.Title(), "Replay") {
		t.Errorf("the screen is %q", d.Title())
	}
}
