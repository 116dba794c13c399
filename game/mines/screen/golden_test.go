package screen_test

import (
	"strings"
	"testing"
	"time"

	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/settings"
	"minemill/minesweeper"
)

// everyNumber has each number from 1 to 8 on it.
const everyNumber = "9x6x25\n....***..\n.....*.**\n***.*****\n*.*..*...\n***.**.*.\n.....*.*.\n"

// golden lets all motion end, and compares the frame. It waits for a round time,
// so that the clock does not show how long the solver took.
func (d table) golden(name string) {
	d.t.Helper()
	const round = 5 * time.Minute
	d.Pass(d.Now().Truncate(round).Add(round).Sub(d.Now()))
	d.Golden(name)
}

func TestTheBoardMatchesItsGoldenFrames(t *testing.T) {
	d := sitAt(t, everyNumber)
	d.flag(cell(0, 4))
	d.flag(cell(5, 8))
	for c := range d.saved().Replay.Size().Cells() {
		if c.Row < 5 && !d.saved().Replay.Layout().IsMine(c) {
			d.click(c)
		}
	}
	shown := ""
	for c := range d.saved().Replay.Size().Cells() {
		shown += d.face(c)
	}
	for _, digit := range "12345678" {
		if !strings.ContainsRune(shown, digit) {
			t.Errorf("the board shows no %c", digit)
		}
	}
	d.golden("board")
	d.Change(settings.InSection(func(s *prefs.Settings) { s.Skin = prefs.ClassicSkin }))
	d.golden("board-classic")
	d.Change(settings.InSection(func(s *prefs.Settings) { s.Skin = prefs.BlueSkin }))
	d.golden("board-blue")
}

func TestHelpMatchesItsGoldenFrames(t *testing.T) {
	d := sitAt(t, "5x3x2\n.....\n.....\n*..*.\n")
	d.Key("h", "h")
	d.UntilShown("shaded")
	d.golden("hint")

	d = sit(t, minesweeper.Beginner(), new(uint64(7)))
	d.Key(input.Enter, "o")
	d.UntilShown("All other covered cells")
	d.golden("odds")
	d.Key("m")
	d.golden("menu")
}

func TestEveryEndingMatchesItsGoldenFrame(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	d.Key(input.Enter)
	d.clear()
	d.untilAdvice()
	d.golden("details")
	d.setDetails(false)
	d.golden("best-time")
	d.Resize(400, 700)
	d.golden("best-time-narrow")

	d = sit(t, minesweeper.Expert(), new(uint64(3)))
	d.Key(input.Enter)
	d.lose()
	d.untilVerdict()
	d.golden("loss-expert")

	d = sit(t, minesweeper.Beginner(), new(uint64(7)))
	d.Key(input.Enter)
	d.clearFirst(4, d.saved().Replay.Layout())
	d.Pass(10 * time.Second)
	d.lose()
	d.untilVerdict()
	d.golden("loss")
	d.Key("u")
	d.clear()
	d.golden("win")
}

func TestTheDailyHabitMatchesItsGoldenFrames(t *testing.T) {
	skipIfShort(t)
	d := atHome(t)
	d.Click("daily")
	d.golden("daily")
	d.winDaily(d.today())
	d.untilAdvice()
	d.setDetails(false)
	d.golden("daily-won")
	past := d.today().AddDays(-3)
	d.Mines.OpenDaily(past)
	d.Tick()
	d.winDaily(past)
	d.GoHome()
	d.golden("home-daily-done")
	d.Audit("home-daily-done")
	d.Click("daily")
	d.golden("calendar")
	d.Audit("mines-calendar")
	d.InView("days", "play/daily", "play/dailyPuzzle")
}
