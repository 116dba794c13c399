package lesson_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	morrislearn "minemill/game/morris/learn"
	"minemill/game/play"
	"minemill/game/storetest"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

const day = 24 * time.Hour

func (p player) today() play.Date { return play.DateOf(p.Now()) }

func (p player) solveDaily(date play.Date) {
	p.t.Helper()
	p.doMorris(nil, morrislearn.Daily(date))
}

func (p player) wantStreak(text string) {
	p.t.Helper()
	p.GoHome()
	p.Tick()
	if got := p.Widget("calendar").Description; !strings.HasPrefix(got, text) {
		p.t.Errorf("on %s Home says %q, not %q", p.today(), got, text)
	}
}

func TestAWeekOfDailyPuzzlesIsSolvedWithEveryDevice(t *testing.T) {
	p := start(t, i18n.English, input.Mouse)
	devices := []input.Device{input.Mouse, input.Keyboard, input.Touch, input.Gamepad}
	for i := range play.WeekDays {
		p.device = devices[i%len(devices)]
		p.Click("dailyPuzzle")
		p.solveDaily(p.today())
		p.want("Puzzle solved!")
		p.want("See you tomorrow!")
		p.press("next")
		p.wantTitle("Calendar")
		p.want("Solved.")
		p.Key(input.Escape)
		p.Pass(day)
	}
	p.Restart(apptest.Home)
	p.wantStreak("7 days in a row")
	p.Pass(day)
	p.wantStreak("Start a streak today")
	p.Click("calendar")
	p.want("Longest streak: 7 days")
}

func TestAHelpedPuzzleCarriesOnTheMinefieldsStreak(t *testing.T) {
	p := start(t, i18n.English, input.Keyboard)
	board := storetest.Win(1)
	board.Daily = p.today().AddDays(-1)
	p.Store.Mines.End(board)
	p.Click("dailyPuzzle")
	p.Key("h")
	p.UntilShown("Hint: ")
	p.Key(input.Escape)
	p.Click("dailyPuzzle")
	p.solveDaily(p.today())
	p.want("Solved, with help!")
	p.want("2 days in a row")
	p.press("next")
	p.Key(input.Ctrl("c"))
	p.Until("the copy", func() bool { text, _ := p.Clipboard.Read(); return text != "" })
	if text, _ := p.Clipboard.Read(); text != "Minemill · Morris puzzle, 14 Mar 2026 · Solved. With help." {
		t.Errorf("copied %q", text)
	}
	p.Click("play/dailyPuzzle")
	p.solveDaily(p.today())
	p.want("You have solved this one before.")
}

func TestAPastPuzzleIsSolvedOutsideTheStreak(t *testing.T) {
	p := start(t, i18n.English, input.Gamepad)
	p.Click("calendar")
	p.Key(input.PadLeft, input.PadA, input.PadDown, input.PadA)
	p.solveDaily(p.today().AddDays(-1))
	p.want("A past day does not add to your streak.")
	p.press("next")
	p.want("Solved on a later day.")
	p.wantStreak("Start a streak today")
}

func TestTheStreakLivesThroughMidnightAndAJourneyWest(t *testing.T) {
	p := start(t, i18n.English, input.Keyboard)
	p.Pass(12*time.Hour - time.Minute)
	begun := p.today()
	p.Click("dailyPuzzle")
	p.Pass(2 * time.Minute)
	p.solveDaily(begun)
	p.want("A new day has begun")
	p.Key(input.Escape)
	p.Click("dailyPuzzle")
	p.solveDaily(begun.AddDays(1))
	p.press("next")
	_, offset := p.Now().Zone()
	p.Window.Input.Now = p.Now().In(time.FixedZone("west", offset-8*60*60))
	p.Tick()
	p.want("14 Mar 2026")
	p.wantStreak("2 days in a row")
}

func (p player) seesConfetti() bool {
	p.Pass(200 * time.Millisecond)
	blue := paint.Hex(0x2f7de1)
	return slices.ContainsFunc(p.Shown().Quads, func(q paint.Quad) bool { return q.Tint == blue })
}

func TestConfettiIsForThePuzzlesFirstSolving(t *testing.T) {
	p := start(t, i18n.English, input.Mouse)
	monday := p.today().Monday()
	for _, want := range []bool{true, false} {
		p.open(func(d *apptest.Driver) { d.Morris.OpenDaily(monday) })
		p.solveDaily(monday)
		if p.seesConfetti() != want {
			t.Errorf("confetti should be %v", want)
		}
	}
}

func TestAWrongMoveInTheDailyPuzzleIsNoHelp(t *testing.T) {
	p := start(t, i18n.English, input.Keyboard)
	p.Click("dailyPuzzle")
	task := morrislearn.Daily(p.today())
	game, _ := task.Game()
	wrong := slices.DeleteFunc(game.Position().AppendMoves(nil), task.Moves.Allow)
	p.move(wrong[0])
	p.Until("the refutation", func() bool { return p.Has("retry") })
	p.wantStreak("Start a streak today")
	p.Click("dailyPuzzle")
	p.solveDaily(p.today())
	p.want("Puzzle solved!")
}

func TestTheDailyPuzzleLooksRight(t *testing.T) {
	p := start(t, i18n.English, input.Mouse)
	p.Click("dailyPuzzle")
	p.Audit("daily-puzzle")
	p.solveDaily(p.today())
	p.Pass(time.Minute)
	p.Audit("daily-puzzle-solved")
}

func TestTheFirstMorrisLessonEndsInAMillAndLeadsToTheDuckling(t *testing.T) {
	p := start(t, i18n.English, input.Gamepad)
	p.Click("offer/morris")
	var before, after []string
	colours := func() (points []string) {
		for i := range 24 {
			label := strings.ToLower(p.Cells("board")(i).Label)
			for _, colour := range []string{"white", "black"} {
				if strings.Contains(label, colour) {
					points = append(points, label[:2]+" "+colour)
				}
			}
		}
		return points
	}
	p.afterTask = func() { after = colours() }
	p.doSteps(findLesson("morris/placing").Steps, func(i int, _ step) {
		before = colours()
		if i > 0 && !slices.Equal(before, after) {
			t.Errorf("%v has become %v", after, before)
		}
	})
	if len(after) != len(before) || !slices.Contains(after, "f2 white") {
		t.Errorf("the last step went from %v to %v, and took no piece", before, after)
	}
	p.want("Play the Duckling")
	p.press("play")
	p.wantTitle("Nine Men's Morris")
	p.want("Duckling")
}
