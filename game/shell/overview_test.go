package shell_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	mineshistory "minemill/game/mines/history"
	morrishistory "minemill/game/morris/history"
	"minemill/game/platform/access"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/morris"
)

// earned returns the ids of the trophies that are earned, sorted.
func earned(d *apptest.Driver) (names []string) {
	for _, t := range d.Trophies() {
		if t.IsEarned() {
			names = append(names, strings.Split(t.Name, ".")[1])
		}
	}
	slices.Sort(names)
	return names
}

func beat(opponent morrishistory.Opponent) morrishistory.Game {
	return storetest.Resigned(storetest.Morris(opponent, "a7 a1 d7 d1 b4 g1xb4"), morris.WhiteWins)
}

// startOverview opens the overview of a player who is some way along.
func startOverview(t *testing.T) *apptest.Driver {
	return apptest.Start(t, apptest.Setup{Start: apptest.Records, Prepare: func(s *storetest.Window) {
		noGuess := storetest.Played(minesweeper.Intermediate(), play.Won, 96_200)
		noGuess.BoardKind = minesweeper.NoGuess
		games := []mineshistory.Game{storetest.Win(21_400), noGuess, storetest.Played(minesweeper.Expert(), play.Lost, 9000)}
		for i, game := range games {
			s.Add(minesEntry(game, day(i+1), 1))
		}
		for i, opponent := range morrishistory.Ladder()[:3] {
			e, _ := beat(opponent).Entry(day(10 + i))
			s.Add(e)
		}
	}})
}

func TestTheOverviewLooksRight(t *testing.T) {
	t.Parallel()
	d := startOverview(t)
	for id, want := range map[string]string{
		"best/9x9x10":               "Beginner, 21.40\u00a0s, 1 win",
		"best/16x16x40":             "Intermediate, 96.20\u00a0s, 1 win, No guessing",
		"best/30x16x99":             "Expert, Not yet won",
		"opponent/hedgehog":         "Hedgehog, Beaten",
		"opponent/hare":             "Hare, Not yet beaten",
		"trophy.firstClearing.name": "First clearing, Earned on 1 Jan 2025, Clear a minefield",
		"trophy.halfway.name":       "Halfway up, Not yet earned, Beat five of the ten opponents, 3 of 5",
		"trophy.lightning.name":     "Lightning, Not yet earned, Clear Beginner in under 20 seconds, Best so far: 21.40\u00a0s",
	} {
		if got := d.Widget(id).Label; got != want {
			t.Errorf("%s says %q, want %q", id, got, want)
		}
	}
	d.Golden("overview")
	if !testing.Short() {
		d.Audit("overview")
	}
}

// byKeys returns a way to press a control: with one key until it has the focus, and then with another.
func byKeys(onward, confirm input.Key) func(*apptest.Driver, string) {
	return func(d *apptest.Driver, id string) {
		for i := 0; i < 20 && d.Focused() != id; i++ {
			d.Key(onward)
		}
		d.Key(confirm)
	}
}

func TestTheOverviewLeadsToABoardsGamesAndToAnOpponent(t *testing.T) {
	t.Parallel()
	for device, press := range map[string]func(d *apptest.Driver, id string){
		"mouse":    (*apptest.Driver).Click,
		"touch":    func(d *apptest.Driver, id string) { d.TapAt(d.Widget(id).Rect.Center()) },
		"keyboard": byKeys(input.Tab, input.Enter),
		"gamepad": func(d *apptest.Driver, id string) {
			d.Key(input.PadDown, input.PadLeft, input.PadLeft, input.PadLeft)
			byKeys(input.PadRight, input.PadA)(d, id)
		},
		"screen reader": func(d *apptest.Driver, id string) {
			d.Ask(access.Request{Kind: access.RequestActivate, ID: id, Cell: -1})
		},
	} {
		t.Run(device, func(t *testing.T) {
			d := startOverview(t)
			press(d, "best/16x16x40")
			wantRow(t, d, 0, "96.20")
			d.Restart(apptest.Records)
			press(d, "opponent/hare")
			if !d.Shows("The Hare") || d.Has("opponent/hare") {
				t.Error(d.Text())
			}
		})
	}
}

func TestTheGamesOfEarlierFormatsEarnTrophiesThatAreNoNews(t *testing.T) {
	t.Parallel()
	for sample, want := range map[string]string{
		"v1": "expert firstClearing firstWin intermediate noFlags",
		"v2": "expert firstClearing firstWin intermediate lightning logic noFlags unscathed",
	} {
		folder := filepath.Join("..", "store", "testdata", sample)
		migrated := apptest.Start(t, apptest.Setup{Root: storetest.CopyOf(t, folder), Language: i18n.English, Impatient: true})
		migrated.Until("the records", func() bool { return migrated.Store.ListError() == nil })
		imported := apptest.Start(t, apptest.Setup{})
		imported.Store.ImportText(t, read(t, filepath.Join(folder, "export.json")))
		for _, d := range []*apptest.Driver{migrated, imported} {
			d.Tick()
			wantNoTrophyNews(t, d)
			if got := strings.Join(earned(d), " "); got != want {
				t.Errorf("%s earns %s", sample, got)
			}
		}
	}
}

func TestAGamepadReachesEveryTrophy(t *testing.T) {
	t.Parallel()
	d := startOverview(t)
	d.Resize(360, 560)
	reached := map[string]bool{}
	for range 40 {
		d.Key(input.PadDown)
		reached[d.Focused()] = true
	}
	for _, trophy := range d.Trophies() {
		if !reached[trophy.Name] {
			t.Errorf("%s was not reached", trophy.Name)
		}
	}
}

func TestANewTrophyIsAnnouncedOnce(t *testing.T) {
	t.Parallel()
	d := apptest.Start(t, apptest.Setup{Start: apptest.Morris})
	d.Store.Morris.End(beat(morrishistory.Easy))
	d.Tick()
	if heard := d.Heard(); !strings.Contains(heard, "New trophy: First victory, Beat the computer at Morris") {
		t.Errorf("heard %q", heard)
	}
	d.Store.Morris.End(beat(morrishistory.Medium))
	d.Tick()
	if text, _, _ := d.ShownToast(); text != "New trophies: First victory and Outfoxed" {
		t.Errorf("the toast says %q", text)
	}
	if heard := d.Heard(); !strings.Contains(heard, "New trophy: Outfoxed") || strings.Contains(heard, "First victory") {
		t.Errorf("heard %q", heard)
	}
	for _, width := range []int{1120, 360} {
		d.Resize(width, 560)
		if faults := d.Faults(); faults != nil {
			t.Errorf("%d wide: %v", width, faults)
		}
	}
	d.Pass(time.Minute)
	d.Store.Morris.End(beat(morrishistory.Medium))
	d.Tick()
	wantNoTrophyNews(t, d)
	d.Restart(apptest.Home)
	d.Tick()
	wantNoTrophyNews(t, d)
}

func TestNewsOfATrophyLeavesPlayAgainInViewInTheSmallestWindow(t *testing.T) {
	t.Parallel()
	for _, language := range i18n.Languages() {
		game := storetest.Begun(1000)
		d := apptest.Start(t, apptest.Setup{Start: apptest.Mines, Language: language, Prepare: func(s *storetest.Window) { s.Save(game) }})
		d.Resize(360, 560)
		played := game.Replay.Game()
		for c := range played.Size().Cells() {
			if !played.Layout().IsMine(c) && !played.Face(c).IsOpen() {
				played.Play(minesweeper.Move{Cell: c})
				d.TapAt(d.Cells("board")(played.Size().Index(c)).Rect.Center())
			}
		}
		d.Pass(time.Second)
		if text, _, _ := d.ShownToast(); text == "" || d.Widget("playAgain").NeedsScrolling() || d.Faults() != nil {
			t.Errorf("in %s the toast %q hides something: %v", language, text, d.Faults())
		}
	}
}

func wantNoTrophyNews(t *testing.T, d *apptest.Driver) {
	t.Helper()
	if text, _, _ := d.ShownToast(); strings.Contains(text+d.Heard(), "New troph") {
		t.Errorf("a trophy is announced; the toast says %q", text)
	}
}

func TestTrophiesFromAnImportOrAnotherWindowAreNoNews(t *testing.T) {
	t.Parallel()
	d := apptest.Start(t, apptest.Setup{})
	practice := storetest.Loss()
	practice.Practice = true
	d.Store.Mines.End(practice)
	d.Tick()
	other := storetest.New(t)
	for day := range 3 {
		game := storetest.Win(30_000)
		game.Daily = play.Date("2026-03-01").AddDays(day)
		other.Mines.End(game)
	}
	d.Store.ImportText(t, other.Export(t))
	storetest.Open(t, d.Store.Dirs).Morris.End(beat(morrishistory.Easy))
	d.Until("the trophies", func() bool {
		names := earned(d)
		return slices.Contains(names, "firstWin") && slices.Contains(names, "threeDays")
	})
	d.Tick()
	wantNoTrophyNews(t, d)
}

// BenchmarkOverviewOf100000Games times the trophies, which follow every game's end, and
// the opening of the overview.
func BenchmarkOverviewOf100000Games(b *testing.B) {
	entries := storetest.History(minesweeper.Expert(), 100_000)
	for i, e := range entries {
		entries[i].Key = string(e.ID) // the games have the same moves, and each would be compared with all the others
	}
	d := apptest.Start(b, apptest.Setup{Prepare: func(s *storetest.Window) {
		_, err := s.Import(b.Context(), store.NewImport("many"), entries)
		storetest.OK(b, err)
	}})
	b.Run("trophies", func(b *testing.B) {
		for b.Loop() {
			d.Trophies()
		}
	})
	b.Run("opening", func(b *testing.B) {
		for b.Loop() {
			d.GoHome()
			d.ShowRecords()
			d.Tick()
		}
	})
}
