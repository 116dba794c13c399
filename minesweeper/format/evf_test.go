package format_test

import (
	"bytes"
	"math"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/internal/version"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/minesweeper/gametest"
)

func asEVF(t rapid.TB, replay minesweeper.Replay, options format.EVFOptions) []byte {
	t.Helper()
	data, err := format.EVF(replay, options)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func throughEVF(t rapid.TB, replay minesweeper.Replay) minesweeper.Replay {
	t.Helper()
	return readReplay(t, string(asEVF(t, replay, format.EVFOptions{})))
}

// sameButForMarks fails unless got has the board and the figures of want, less the clicks that only clear a question mark.
func sameButForMarks(t rapid.TB, got, want minesweeper.Replay) {
	t.Helper()
	game, figures := want.After(0), want.Game().Figures()
	figures.Time = 0
	for i := range want.Len() {
		move := want.Move(i)
		if move.Action == minesweeper.Mark && game.Face(move.Cell) == minesweeper.Questioned {
			figures.Clicks--
			figures.Right--
			figures.Effective--
		} else {
			figures.Time = move.At
		}
		game.Play(move)
	}
	if got.Game().Figures() != figures || gametest.Shown(got.Game()) != strings.ReplaceAll(gametest.Shown(game), "?", "H") {
		t.Fatalf("got %+v on %s, want %+v on %s", got.Game().Figures(), gametest.Shown(got.Game()), figures, gametest.Shown(game))
	}
}

// survivesEVF fails unless a replay from a file keeps its figures, path and origin as EVF.
func survivesEVF(t *testing.T, replay minesweeper.Replay) {
	t.Helper()
	back, want := throughEVF(t, replay), replay.Origin()
	sameButForMarks(t, back, replay)
	if math.Abs(back.PathLength()-replay.PathLength()) > 1e-6 {
		t.Errorf("got a path of %v, want %v", back.PathLength(), replay.PathLength())
	}
	if want.WallClock {
		want.Started = want.StartedIn(time.Local).UTC()
		want.WallClock = false
	}
	if back.Origin() != want {
		t.Errorf("got %+v, want %+v", back.Origin(), want)
	}
}

func TestEveryFormSurvivesEVF(t *testing.T) {
	files := recordings()
	for _, name := range []string{"plain.evf", "mode-cheat.evf", "mode-forgiving.evf", "not-fair.evf", "mode-no-guess.evf"} {
		files[name] = sample(t, name)
	}
	for name, data := range files {
		t.Run(name, func(t *testing.T) { survivesEVF(t, readReplay(t, string(data))) })
	}
}

// Keys make moves with no path, and fingers make moves that the buttons do not explain.
func TestAGamePlayedWithoutAMouseSurvivesEVF(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		script := gametest.AnyGame(t).Replay()
		if script.Size().Mines == 0 {
			t.Skip()
		}
		game, wanders := script.After(0), rapid.Bool().Draw(t, "wanders")
		for i := range script.Len() {
			if wanders {
				gametest.Wander(t, game)
			}
			game.Play(script.Move(i))
		}
		sameButForMarks(t, throughEVF(t, game.Replay()), game.Replay())
	})
}

func TestQuestionMarksAreWrittenAsFlagsAndLifts(t *testing.T) {
	const click = "1 rc 1 1\n1 rr 1 1\n"
	for clicks, want := range map[int]int{1: 1, 2: 2, 3: 2, 4: 3} {
		replay := readReplay(t, "Marks: On\n"+rawvfHead+strings.Repeat(click, clicks))
		back := throughEVF(t, replay)
		sameButForMarks(t, back, replay)
		if back.Len() != want {
			t.Errorf("%d right clicks: got %d, want %d", clicks, back.Len(), want)
		}
	}
}

func TestEVFHasItsBytesInPlace(t *testing.T) {
	replay := readReplay(t, rawvfHead+"0 lc (3 17)\n0 lr (3 17)\n0.01 mv (-5 2)\n0.02 mv (-9 2)\n70 rc (1 2)\n")
	replay = replay.WithOrigin(minesweeper.Origin{Player: "Åse", Started: time.UnixMilli(1), Mode: minesweeper.HardLogicMode})
	want := fields{4, 0, 128 | 64, 4, 5}.put(2, 3).put(1, 16).put(2, 5, 3).put(4, 70_000).
		text("XX").put(8, 1000, 70_001_000).text("Minemill ", version.Number, "\x00Åse\x00\x00\x00").skip(2).
		put(1, 0b10100000, 0, 0b00010000).skip(2).
		put(1, lc, 0).put(2, 3, 17).put(1, lr, 0).put(2, 0, 0).put(1, mv, 10).put(2, 77, 47).
		put(1, 255).put(2, 65535).put(1, 255).put(2, 4455).put(1, rc, 0).put(2, -79, -62).skip(3)
	if got := asEVF(t, replay, format.EVFOptions{PointerHeld: true}); !bytes.Equal(got, want) {
		t.Errorf("got\n% x, want\n% x", got, []byte(want))
	}
}

func TestEVFTellsHowAGameWasWon(t *testing.T) {
	won := readReplay(t, scriptRAWVF())
	for _, test := range []struct {
		mode, back minesweeper.Mode
		program    string
		summary    byte
	}{
		{minesweeper.TournamentMode, minesweeper.TournamentMode, "", 128 | 64 | 32},
		{minesweeper.TournamentMode, minesweeper.TournamentMode, "Sweeper", 128 | 64 | 32 | 8},
		{minesweeper.UnstatedMode, minesweeper.TournamentMode, "", 128 | 64 | 32 | 8},
		{minesweeper.UnstatedMode, minesweeper.OrdinaryMode, "Minemill", 128 | 32},
		{minesweeper.HardLogicMode, minesweeper.NoGuessMode, "", 128 | 32},
		{minesweeper.HelpedHardLogicMode, minesweeper.HelpedNoGuessMode, "", 128},
		{minesweeper.HelpedMode, minesweeper.HelpedMode, "", 128},
		{minesweeper.PracticeMode, minesweeper.KnownBoardMode, "", 128},
		{minesweeper.OtherMode, minesweeper.CheatMode, "", 128},
	} {
		data := asEVF(t, won.WithOrigin(minesweeper.Origin{Mode: test.mode, Program: test.program}), format.EVFOptions{})
		if back := readReplay(t, string(data)).Origin().Mode; data[1] != test.summary || back != test.back {
			t.Errorf("%+v: got summary %d and mode %d", test, data[1], back)
		}
	}
	if data := asEVF(t, won.After(1).Replay(), format.EVFOptions{}); data[1] != 16|8 {
		t.Errorf("unfinished, with no flags: got summary %d", data[1])
	}
	if back := throughEVF(t, readReplay(t, string(sample(t, "starts-open.rawvf")))); back.Game().Status() != minesweeper.Won ||
		!back.Origin().Mode.Helped() {
		t.Errorf("a game that starts open: got %s in mode %d", gametest.Shown(back.Game()), back.Origin().Mode)
	}
}

func TestHardLogicIsNoGuessToOtherReadersOfRAWVF(t *testing.T) {
	text, err := format.RAWVF(readReplay(t, scriptRAWVF()).WithOrigin(minesweeper.Origin{Mode: minesweeper.HardLogicMode}))
	for _, line := range []string{"Mode: No Guess\n", "Program: Minemill\nVersion: " + version.Number + "\n"} {
		if err != nil || !strings.Contains(string(text), line) {
			t.Errorf("got no %q in %s, %v", line, text, err)
		}
	}
}
