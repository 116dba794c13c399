package screen_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/mines/board"
	"minemill/game/mines/history"
	"minemill/game/mines/prefs"
	"minemill/game/play"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/game/ui"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// sitAtKind opens the screen on an untouched game of a kind, with given mines.
func sitAtKind(t *testing.T, kind minesweeper.BoardKind, layout string) table {
	game := history.Game{Facts: history.Facts{ID: store.NewID(), BoardKind: kind}, Replay: begun(t, layout).Replay.After(0).Replay()}
	return table{apptest.Start(t, apptest.Setup{Start: apptest.Mines, Prepare: func(s *storetest.Window) { s.Save(game) }}), t}
}

// race opens the first cell of a tournament game.
func race(t *testing.T, layout string) table {
	d := sitAtKind(t, minesweeper.Tournament, layout)
	d.click(cell(0, 0))
	return d
}

func (d table) prefer(edit func(*prefs.Settings)) { d.Change(settings.InSection(edit)) }

func (d table) lastRecord() *history.Record {
	d.t.Helper()
	records := d.Store.Mines.Records()
	if len(records) == 0 {
		d.t.Fatal("no game is recorded")
	}
	return records[len(records)-1]
}

func TestATournamentGameHasNoPauseAndNoHelp(t *testing.T) {
	d := race(t, corridor)
	d.prefer(func(s *prefs.Settings) { s.AutoFlag = true })
	d.Key("p", input.PadStart, "h", "h", input.RT(input.PadA), "o", input.RT(input.PadX))
	d.click(cell(0, 1))
	d.expect(cell(0, 2), "covered")
	d.Key("m")
	if d.Shows("chance of a mine") || !d.Shows("Flag mode") {
		t.Errorf("the menu has:\n%s", d.Text())
	}
	d.Key(input.Escape)
	d.clear()
	if record := d.lastRecord(); !record.Ranked {
		t.Errorf("the win set no time: %+v", record)
	}
}

func TestTheClockOfATournamentGameNeverStops(t *testing.T) {
	for name, away := range map[string]struct{ leave, back func(table) }{
		"menu":      {func(d table) { d.Key("m") }, func(d table) { d.Key(input.Escape) }},
		"settings":  {func(d table) { d.ShowSettings() }, func(d table) { d.Back() }},
		"home":      {func(d table) { d.Key(input.Escape) }, func(d table) { d.Mines.OpenBoard() }},
		"daily":     {func(d table) { d.Mines.OpenDaily("2026-03-14") }, func(d table) { d.Mines.OpenBoard() }},
		"minimised": {func(d table) { d.Window.Minimised = true }, func(d table) { d.Window.Minimised = false }},
	} {
		t.Run(name, func(t *testing.T) {
			d := race(t, field)
			away.leave(d)
			d.Tick()
			d.Pass(time.Minute)
			away.back(d)
			d.Tick()
			d.clear()
			if record := d.lastRecord(); record.Time() < time.Minute || !record.Ranked {
				t.Errorf("the win took %v, and is ranked: %v", record.Time(), record.Ranked)
			}
		})
	}
}

func TestATournamentWinSaysWhyItSetsNoTime(t *testing.T) {
	resumed := race(t, field)
	resumed.Restart(apptest.Mines)
	resumed.expectText("not played in one go")

	// One click clears this Beginner board.
	easy := race(t, "9x9x10\n"+strings.Repeat(".........\n", 7)+"........*\n*********\n")

	resumed.clear()
	for why, d := range map[string]table{"not played in one go": resumed, "its 3BV is 1, and must be at least 2": easy} {
		d.expectText(why)
		if record := d.lastRecord(); record.Result != play.Won || record.Ranked {
			t.Errorf("%s: got %+v", why, record)
		}
	}
}

func TestATournamentGameShowsOnlyTheBoardAndMovesNoCell(t *testing.T) {
	for _, size := range []image.Point{{360, 560}, {700, 600}, {1120, 740}} {
		for _, allFigures := range []bool{false, true} {
			d := sitAtKind(t, minesweeper.Tournament, field)
			d.prefer(func(s *prefs.Settings) { s.AllFigures = allFigures })
			d.Resize(size.X, size.Y)
			before := d.Cells("board")(0).Rect
			d.click(cell(0, 0))
			d.click(cell(2, 2))
			if after := d.Cells("board")(0).Rect; after != before {
				t.Errorf("%v: the first cell moved from %v to %v", size, before, after)
			}
			var controls []string
			d.Widgets().Root().Walk(func(w *ui.Widget) {
				if w.Focusable {
					controls = append(controls, w.ID)
				}
			})
			slices.Sort(controls)
			if want := []string{"back", "board", "more", "restart"}; !slices.Equal(controls, want) {
				t.Errorf("%v: the controls are %v", size, controls)
			}
		}
	}
}

func TestATournamentGameLooksRight(t *testing.T) {
	d := race(t, field)
	d.Audit("tournament")
	d.Restart(apptest.Mines)
	d.clear()
	d.Audit("tournament-resumed")
}

func TestOnlyAnEarlyLossRestartsAndItCounts(t *testing.T) {
	for wait, restarts := range map[time.Duration]bool{4 * time.Second: true, 5 * time.Second: false} {
		d := race(t, field)
		d.prefer(func(s *prefs.Settings) { s.AutoRestart = true })
		d.Pass(wait)
		d.click(cell(0, 3))
		if got := d.face(cell(0, 0)) == "covered"; got != restarts || d.lastRecord().Result != play.Lost {
			t.Errorf("after %v: restarted: %v, and recorded %+v", wait, got, d.lastRecord())
		}
	}
}

func TestBothButtonsPressInTheBlockOfACoveredCell(t *testing.T) {
	game := begun(t, field).Replay.Game()
	game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: cell(0, 3)})
	for middle, want := range map[minesweeper.Cell]int{cell(1, 4): 5, cell(0, 3): 3, cell(1, 2): 2} {
		if got := board.ChordBlock(game, middle); len(got) != want {
			t.Errorf("at %v: got %v, want %d cells", middle, got, want)
		}
	}
}

// heldRace is race on a system that holds the pointer.
func heldRace(t *testing.T) table {
	d := sitAtKind(t, minesweeper.Tournament, field)
	d.Window.CanHoldPointer, d.Window.PointerHeld = true, true
	d.prefer(func(s *prefs.Settings) { s.HoldPointer = true })
	if !d.PointerArea().Empty() {
		t.Error("the pointer is held before the game")
	}
	d.click(cell(0, 0))
	cells := d.Cells("board")
	if got, want := d.PointerArea(), cells(0).Rect.Pixels(1).Union(cells(19).Rect.Pixels(1)); got != want {
		t.Fatalf("the pointer is held in %v, want %v", got, want)
	}
	return d
}

func TestTheHeldPointerIsAlwaysLetGo(t *testing.T) {
	for name, do := range map[string]func(table){
		"win":      table.clear,
		"loss":     table.lose,
		"new game": func(d table) { d.Key(input.F2) },
		"menu":     func(d table) { d.Key("m") },
		"screen":   func(d table) { d.Key(input.F1) },
		"focus":    func(d table) { d.SetFocused(false) },
		"escape":   func(d table) { d.Key(input.Escape) },
		"quit":     func(d table) { d.Quit() },
	} {
		d := heldRace(t)
		do(d)
		if area := d.PointerArea(); !area.Empty() {
			t.Errorf("%s: the pointer is held in %v", name, area)
		}
	}
}

// savedEVF saves the finished game as an EVF file.
func (d table) savedEVF() []byte {
	d.Key(input.Ctrl("s"))
	d.Choose("The replay (.evf)")
	_, content := d.save()
	return []byte(content)
}

func TestEVFSaysWhetherThePointerWasHeldThroughout(t *testing.T) {
	for _, escapes := range []bool{false, true} {
		d := heldRace(t)
		if escapes {
			d.Key(input.Escape)
			d.click(cell(1, 3))
			if d.PointerArea().Empty() {
				t.Error("a click did not take hold again")
			}
		}
		d.clear()
		data := d.savedEVF()
		const settingsByte, heldBit = 2, 64
		if held := data[settingsByte]&heldBit != 0; held == escapes {
			t.Errorf("Escape pressed: %v, and the file says held: %v", escapes, held)
		}
	}
}

func TestOnlyThePlayersOwnReplayGetsTheirName(t *testing.T) {
	d := race(t, field)
	d.clear()
	d.Key(input.Ctrl("s"))
	d.Choose("Your name in replays…")
	d.Fill("playerName", "Åse ")
	d.Key(input.Enter)
	d.expectText("The replay (.evf)")
	d.Key(input.Escape)
	file, err := format.Read(d.savedEVF())
	storetest.OK(t, err)
	origin := file.Replay.Origin()
	if origin.Player != "Åse" || origin.Mode != minesweeper.TournamentMode || origin.Started.IsZero() {
		t.Errorf("got %+v", origin)
	}

	origin.Player = ""
	other := watch(t, file.Replay.WithOrigin(origin))
	other.prefer(func(s *prefs.Settings) { s.PlayerName = "Åse" })
	if name := other.savedReplay().Origin().Player; name != "" {
		t.Errorf("a game from a file was saved as %q's", name)
	}
}

func TestErasingTheRecordsForgetsThePlayersName(t *testing.T) {
	d := table{apptest.Start(t, apptest.Setup{Start: apptest.Settings}), t}
	d.prefer(func(s *prefs.Settings) { s.PlayerName = "Åse" })
	d.Choose("Advanced")
	d.Click("erase")
	d.Click("yes")
	if name := d.Mines.Prefs().PlayerName; name != "" {
		t.Errorf("the name is still %q", name)
	}
}
