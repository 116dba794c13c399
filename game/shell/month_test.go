package shell_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"minemill/ai"
	"minemill/game/apptest"
	"minemill/game/input"
	mineshistory "minemill/game/mines/history"
	morrishistory "minemill/game/morris/history"
	morrislearn "minemill/game/morris/learn"
	"minemill/game/play"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/minesweeper/journey"
	"minemill/minesweeper/solver"
	"minemill/morris"
)

// A newcomer starts the program once a day, and plays by touch. The clock is synctest's, so
// the store keeps the same time as the window.
type newcomer struct {
	*apptest.Driver
	t    *testing.T
	zone *time.Location
	told []string // the announcements of trophies
}

const firstDay play.Date = "2027-01-05" // a Tuesday

// dateOfDay returns the date of a day of the month of play, counted from 1.
func dateOfDay(day int) play.Date { return firstDay.AddDays(day - 1) }

func zoneAt(hours int) *time.Location { return time.FixedZone("", hours*60*60) }

func TestANewcomersThirtyDays(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		n := &newcomer{Driver: apptest.Start(t, apptest.Setup{}), t: t, zone: zoneAt(1)}
		for day := 1; day <= 30; day++ {
			n.live(day)
		}
		n.wantStreak(30)
		n.Click("path/mines")
		wantShown(t, n.Driver, "Stars: 25 of 144")
		n.wantTrophies()

		n.startAt(dateOfDay(31), 23)
		n.wantStreak(30)
		n.startAt(dateOfDay(32), 0)
		n.wantStreak(0)
		n.wantTrophies()
	})
}

// live plays one day. In the west the evening is the next day in UTC, and in the east the
// morning is the day before.
func (n *newcomer) live(day int) {
	hour := 20
	switch {
	case day >= 25:
		n.zone, hour = zoneAt(13), 7
	case day >= 12:
		n.zone = zoneAt(-8)
	}
	n.startAt(dateOfDay(day), hour)
	if day == 18 {
		n.moveToAnotherComputer()
	}
	n.wantStreak(day - 1)

	switch {
	case day <= journey.StagesPerChapter:
		n.winStage(journey.Stage(day), day == 3)
	case day == 10:
		n.beatTheDuckling()
	case day == 20:
		n.winStage(3, false)
	case day == 21:
		n.winStage(9, true)
	}
	if day == 14 {
		n.winDailyBoard()
	} else {
		n.solveDailyPuzzle(day == 6)
	}
	n.wantStreak(day)
}

// startAt quits, and starts again at an hour of the player's own clock.
func (n *newcomer) startAt(date play.Date, hour int) {
	n.noteTrophyNews()
	n.Stop()
	year, month, day := date.Time().Date()
	time.Sleep(time.Until(time.Date(year, month, day, hour, 0, 0, 0, n.zone)))
	n.Window.Input.Now = time.Now().In(n.zone)
	n.Restart(apptest.Home)
}

func (n *newcomer) moveToAnotherComputer() {
	before := n.Trophies()
	n.ShowRecords()
	n.Key(input.Ctrl("e"))
	n.Fill("name", "all.json")
	n.Key(input.Enter)
	n.Until("the export", func() bool { return strings.Contains(n.Heard(), "Saved as") })
	export, now := read(n.t, filepath.Join(n.Documents(), "all.json")), n.Now()
	n.Stop()

	n.Driver = apptest.Start(n.t, apptest.Setup{})
	n.Window.Input.Now = now
	n.wantStreak(0)
	n.DropFile("all.json", export)
	n.Until("the import", func() bool { text, _, _ := n.ShownToast(); return strings.Contains(text, "imported") })
	if after := n.Trophies(); !slices.Equal(after, before) || n.Store.Mines.Journey().TotalStars() != 22 {
		n.t.Errorf("%d stars came along, and the trophies %+v have become %+v", n.Store.Mines.Journey().TotalStars(), before, after)
	}
}

func (n *newcomer) goHome() {
	n.noteTrophyNews()
	n.GoHome()
	n.Tick()
}

func (n *newcomer) noteTrophyNews() {
	for line := range strings.Lines(n.Heard()) {
		if _, news, ok := strings.Cut(line, "New troph"); ok {
			n.told = append(n.told, news)
		}
	}
}

func (n *newcomer) tap(cell int) { n.TapAt(n.Cells("board")(cell).Rect.Center()) }

func (n *newcomer) winStage(stage journey.Stage, hinted bool) {
	n.Mines.OpenStage(stage)
	n.Tick()
	n.clear(func() (mineshistory.Game, bool) { return n.Store.Mines.SavedStage(stage) }, hinted)
}

func (n *newcomer) winDailyBoard() {
	n.Click("daily")
	n.clear(func() (mineshistory.Game, bool) { return n.Store.Mines.SavedDaily(play.DateOf(n.Now())) }, false)
}

// clear starts on the marked cell, and opens only cells that are proved safe.
func (n *newcomer) clear(stored func() (mineshistory.Game, bool), hinted bool) {
	saved := func() mineshistory.Game { game, _ := stored(); return game }
	n.Until("the game", func() bool { return saved().ID != "" })
	size := saved().Replay.Size()
	n.tap(size.Index(saved().Start))
	n.Until("the opening", func() bool { return saved().Begun() })
	if hinted {
		n.Key("h")
		n.Until("the hint", func() bool { return saved().Helped })
	}
	for game := saved().Replay.Game(); game.Status() == minesweeper.Playing; {
		advice, err := solver.Solve(n.t.Context(), game.Position())
		storetest.OK(n.t, err)
		for _, c := range advice.Safe {
			if !game.Face(c).IsOpen() {
				game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
				n.tap(size.Index(c))
			}
		}
	}
	n.goHome()
}

func (n *newcomer) move(m morris.Move) {
	order := morris.ReadingOrder()
	for _, point := range []morris.Point{m.From, m.To, m.Take} {
		if point != morris.NoPoint {
			n.tap(slices.Index(order[:], point))
		}
	}
}

func (n *newcomer) solveDailyPuzzle(hinted bool) {
	n.Click("dailyPuzzle")
	if hinted {
		n.Key("h")
		n.UntilShown("Hint: ")
	}
	ctx, task := n.t.Context(), morrislearn.Daily(play.DateOf(n.Now()))
	game, _ := task.Game()
	for left := task.Within; !n.Diaries().On(play.DateOf(n.Now())).Solved; left-- {
		before := game.Position()
		answers, err := morrislearn.Answers(ctx, task, before, left)
		storetest.OK(n.t, err)
		storetest.OK(n.t, game.Play(answers[0]))
		n.move(answers[0])
		n.Until("the answer", func() bool {
			n.Pass(morrislearn.ReplyDelay)
			return !n.Has("hint") || !n.Widget("hint").Disabled
		})
		if ruling := morrislearn.Judge(ctx, task, before, answers[0], left); ruling.Replies {
			storetest.OK(n.t, game.Play(ruling.Reply))
		}
	}
	n.goHome()
}

func (n *newcomer) beatTheDuckling() {
	n.Click("morris")
	adviser, moves := ai.NewPlayer(ai.Medium, 1), 0
	for {
		var saved morrishistory.Game
		n.Until("the Duckling's move", func() bool {
			n.Pass(time.Second)
			saved, _ = n.Store.Morris.Unfinished()
			return len(saved.Moves) == moves || n.Store.Morris.HasPlayed()
		})
		if n.Store.Morris.HasPlayed() {
			break
		}
		game := morris.NewGame(morris.Standard.Start())
		for _, m := range saved.Moves {
			storetest.OK(n.t, game.Play(m))
		}
		best, err := adviser.Move(n.t.Context(), game)
		storetest.OK(n.t, err)
		n.move(best)
		moves += 2
	}
	n.goHome()
}

func (n *newcomer) wantStreak(days int) {
	n.t.Helper()
	n.goHome()
	want := n.Morris.N("daily.streak", days)
	if days == 0 {
		want = "Start a streak today"
	}
	if got := n.Widget("calendar").Description; !strings.HasPrefix(got, want) {
		n.t.Fatalf("at %v Home says %q, not %q", n.Now(), got, want)
	}
}

// wantTrophies checks the shelf, and that each trophy on it has been announced once.
func (n *newcomer) wantTrophies() {
	n.t.Helper()
	// The day on which each was earned, in UTC for a game. The first Sunday had a hint.
	want := map[string]int{
		"firstClearing": 1, "logic": 1, "threeDays": 3, "week": 7, "chapter": 8, "firstWin": 10,
		"sunday": 13, "intermediate": 15, "noFlags": 15, "month": 30,
	}
	n.goHome()
	n.Click("records")
	wantShown(n.t, n.Driver, "Duckling, Beaten")
	got := map[string]int{}
	for _, trophy := range n.Trophies() {
		name := n.Morris.T(trophy.Name)
		if times := strings.Count(strings.Join(n.told, ""), name); (times == 1) != trophy.IsEarned() || times > 1 {
			n.t.Errorf("%s was announced %d times: %q", name, times, n.told)
		}
		if trophy.IsEarned() {
			wantShown(n.t, n.Driver, name+", Earned on")
			got[strings.Split(trophy.Name, ".")[1]] = play.DateOf(trophy.Earned).DaysSince(firstDay) + 1
		}
	}
	// These depend on how the Duckling played.
	for _, feat := range []string{"runningMill", "shutIn", "unscathed", "comeback"} {
		delete(got, feat)
	}
	if !maps.Equal(got, want) {
		n.t.Errorf("the trophies and their days are %v, want %v", got, want)
	}
}
