package apptest_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/ai"
	"minemill/game/apptest"
	"minemill/game/input"
	mineshistory "minemill/game/mines/history"
	minesprefs "minemill/game/mines/prefs"
	"minemill/game/morris/history"
	"minemill/game/settings"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/minesweeper/journey"
	"minemill/minesweeper/solver"
	"minemill/morris"
)

// newcomer plays from a first start, with one device.
type newcomer struct {
	apptest.Player
	t *testing.T
}

func arrive(t *testing.T, device input.Device) newcomer {
	d := apptest.Start(t, apptest.Setup{Prepare: func(s *storetest.Window) {
		chosen := minesprefs.Default()
		chosen.NoGuess = true
		s.SetSettings(s.Settings().With(chosen))
	}})
	return newcomer{d.With(device), t}
}

func (n newcomer) want(text string) {
	n.t.Helper()
	if !n.Shows(text) {
		n.t.Fatalf("%q is not shown in:\n%s", text, n.Text())
	}
}

func (n newcomer) open(c minesweeper.Cell) {
	n.UseCell("board", c.Row*n.Widget("board").Grid.Columns+c.Col)
}

// sweep wins the game that saved returns, by opening only what is proved safe.
func (n newcomer) sweep(saved func() (mineshistory.Game, bool)) {
	n.t.Helper()
	fresh, _ := saved()
	n.open(fresh.Start)
	var game *minesweeper.Game
	n.Until("the board", func() bool {
		dealt, _ := saved()
		if dealt.Begun() {
			game = dealt.Replay.Game()
		}
		return game != nil
	})
	for game.Status() == minesweeper.Playing {
		advice, err := solver.Solve(n.t.Context(), game.Position())
		storetest.OK(n.t, err)
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: advice.Safe[0]})
		n.open(advice.Safe[0])
	}
	n.Pass(time.Second)
}

func (n newcomer) winStage(stage journey.Stage) {
	n.t.Helper()
	n.sweep(func() (mineshistory.Game, bool) { return n.Store.Mines.SavedStage(stage) })
	if n.Store.Mines.Journey().Stars(stage) == 0 {
		n.t.Fatalf("stage %d is not won:\n%s", stage, n.Text())
	}
}

func (n newcomer) move(m morris.Move) {
	order := morris.ReadingOrder()
	for _, p := range []morris.Point{m.From, m.To, m.Take} {
		if p != morris.NoPoint {
			n.UseCell("board", slices.Index(order[:], p))
		}
	}
}

// morrisGame returns the unfinished game.
func (n newcomer) morrisGame() *morris.Game {
	if saved, ok := n.Store.Morris.Unfinished(); ok {
		return morris.Record{Start: saved.Start, Moves: saved.Moves}.Game()
	}
	return morris.NewGame(morris.Standard.Start())
}

// beat plays White to the end of a game, as well as Medium does.
func (n newcomer) beat(opponent history.Opponent) {
	n.t.Helper()
	brain := ai.NewPlayer(ai.Medium, 1)
	brain.Pace.Speed = 1e6
	for !n.Has("playAgain") {
		m, err := brain.Move(n.t.Context(), n.morrisGame())
		storetest.OK(n.t, err)
		n.move(m)
		n.Until("the answer", func() bool {
			n.Pass(time.Second)
			return n.Has("playAgain") || n.morrisGame().Position().Turn() == morris.White
		})
	}
	n.Pass(time.Second)
	if !n.Store.Morris.Beaten(opponent) {
		n.t.Fatalf("%s is not beaten:\n%s", opponent, n.Text())
	}
}

func TestEachDevicePlaysTheFirstChapterAndTheFirstThreeOpponents(t *testing.T) {
	devices := map[string]input.Device{"mouse": input.Mouse, "keyboard": input.Keyboard, "gamepad": input.Gamepad, "touch": input.Touch}
	for name, device := range devices {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := arrive(t, device)
			n.Use("offer/mines")
			for stage := journey.Stage(1); stage <= journey.StagesPerChapter; stage++ {
				n.winStage(stage)
				n.Use("playAgain")
			}
			n.want("Stars: 24 of 144")
			n.Leave()
			n.Use("morris")
			for _, opponent := range history.Ladder()[:3] {
				n.beat(opponent)
				n.Use("advice")
			}
			n.want("Hare")
		})
	}
}

func TestAGamepadAlonePlaysEverything(t *testing.T) {
	for name, c := range map[string]struct {
		family        input.Family
		width, height int
		prompt        string
	}{
		"Xbox at a desk":              {input.Xbox, 1120, 740, "A\u00a0opens"},
		"PlayStation on a television": {input.PlayStation, 1920, 1080, "✕\u00a0opens"},
		"Nintendo on a handheld":      {input.Nintendo, 1280, 800, "A\u00a0opens"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := arrive(t, input.Gamepad)
			n.Resize(c.width, c.height)
			n.PlugIn(0, c.family)

			n.Use("offer/mines")
			n.winStage(1)
			n.Leave()
			n.want("Stage 2")
			n.Leave()

			n.Use("mines")
			n.want(c.prompt)
			n.sweep(n.Store.Mines.Unfinished)
			n.want("New best time!")
			n.Leave()

			n.Use("morris")
			n.beat(history.Ladder()[0])
			n.Leave()

			n.Use("learn/mines")
			n.Use("lesson/0")
			for _, c := range [][2]int{{2, 1}, {0, 4}, {0, 5}, {1, 5}, {2, 5}, {4, 5}} {
				n.open(minesweeper.Cell{Row: c[0], Col: c[1]})
			}
			n.want("You won")
			n.Leave()
			n.Leave()

			n.Use("records")
			n.want("1 of 10")
			n.Use("game/1")
			n.want("Beginner")
			n.Leave()

			n.Use("settings")
			n.Use("theme/2")
			n.Use("tab/3")
			n.Use("rumble")
			if chosen := n.Store.Settings(); chosen.Theme != settings.DarkTheme || chosen.Rumble {
				t.Errorf("the settings are %+v", chosen)
			}
			n.Leave()
			if n.Title() != "Minemill" || len(n.Rumbles) < 5 {
				t.Errorf("it ends at %q, after %d rumbles for four wins and a mill", n.Title(), len(n.Rumbles))
			}
		})
	}
}

func TestTwoGamepadsPlayASideEach(t *testing.T) {
	white := arrive(t, input.Gamepad)
	black := newcomer{white.PlugIn(1, input.PlayStation).Player(), t}
	play := func(n newcomer, name string) {
		n.Pass(time.Second)
		to, _ := morris.ParsePoint(name)
		n.move(morris.Move{From: morris.NoPoint, To: to, Take: morris.NoPoint})
	}
	wantKeptOut := func(pad input.PadID) {
		t.Helper()
		moves, focus := white.morrisGame().Len(), white.Widget("board").Grid.Focus
		white.Pass(time.Second)
		white.Heard()
		white.Pad(pad).Press(input.PadDown, input.PadRight, input.PadA)
		moved := white.morrisGame().Len() != moves || white.Widget("board").Grid.Focus != focus
		if heard := white.Heard(); moved || !strings.Contains(heard, "the other gamepad's turn") {
			t.Fatalf("pad %d plays out of turn after %d moves, and hears %q", pad, moves, heard)
		}
	}
	white.Use("morris")
	white.Use("opponent")
	white.Use("twoPlayers")
	white.Use("start")
	play(white, "a1")
	play(black, "g7")
	wantKeptOut(1)
	play(white, "d2")
	wantKeptOut(0)

	// Both pads go, and each comes back with the other's ID.
	white.Pad(1).Unplug()
	white.want("The game is paused")
	white.Pad(0).Unplug()
	white.Player = white.PlugIn(1, input.Xbox).Player()
	black.Player = white.PlugIn(0, input.PlayStation).Player()
	black.Use("resume")
	play(black, "d6")
	play(white, "b4")
	wantKeptOut(1)
	play(black, "f4")
	wantKeptOut(0)
	if got := history.MoveList(white.morrisGame().Moves()).String(); got != "a1 g7 d2 d6 b4 f4" {
		t.Errorf("the game is %q", got)
	}
}
