package format_test

import (
	"archive/zip"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/minesweeper/gametest"
)

func sample(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// keepsMode fails unless a replay has a mode as read, stored, and converted twice.
func keepsMode(t *testing.T, name string, replay minesweeper.Replay, want minesweeper.Mode) {
	t.Helper()
	once := throughRAWVF(t, replay)
	for step, r := range []minesweeper.Replay{replay, gametest.ThroughBytes(t, replay), once, throughRAWVF(t, once)} {
		if got := r.Origin().Mode; got != want {
			t.Errorf("%s, step %d: got mode %d, want %d", name, step, got, want)
		}
		gametest.SameGame(t, r, replay)
	}
}

func TestAWinKeepsTheModeOfItsFile(t *testing.T) {
	for _, test := range []struct {
		name            string
		mode            minesweeper.Mode
		helped, noGuess bool
		time            time.Duration
	}{
		{"plain.evf", minesweeper.TournamentMode, false, false, 6 * time.Second},
		{"mode-cheat.evf", minesweeper.CheatMode, true, false, 400 * time.Millisecond},
		{"mode-cheat.rawvf", minesweeper.CheatMode, true, false, 400 * time.Millisecond},
		{"mode-forgiving.evf", minesweeper.ForgivingMode, true, false, 2 * time.Second},
		{"not-fair.evf", minesweeper.UnfairMode, true, false, 500 * time.Millisecond},
		{"mode-no-guess.evf", minesweeper.NoGuessMode, false, true, 2 * time.Second},
		{"starts-open.rawvf", minesweeper.PracticeMode, true, false, 2 * time.Second},
	} {
		replay := readReplay(t, string(sample(t, test.name)))
		keepsMode(t, test.name, replay, test.mode)
		if test.mode.Helped() != test.helped || test.mode.NoGuess() != test.noGuess {
			t.Errorf("%s: helped is %v, and no-guess %v", test.name, test.mode.Helped(), test.mode.NoGuess())
		}
		if game := replay.Game(); game.Status() != minesweeper.Won || game.Elapsed() != test.time {
			t.Errorf("%s: got %s after %v", test.name, gametest.Shown(game), game.Elapsed())
		}
	}
}

func TestEveryModeIsWrittenAgain(t *testing.T) {
	replay := readReplay(t, scriptRAWVF())
	if got := throughRAWVF(t, replay).Origin().Mode; replay.Origin().Mode != minesweeper.UnstatedMode || got != minesweeper.TournamentMode {
		t.Errorf("with no mode stated: got %d, and then %d", replay.Origin().Mode, got)
	}
	for mode := minesweeper.TournamentMode; mode <= minesweeper.HardLogicMode; mode++ {
		keepsMode(t, "played here", replay.WithOrigin(minesweeper.Origin{Mode: mode}), mode)
	}
}

func TestRAWVFKeysNameTheMode(t *testing.T) {
	for keys, want := range map[string]minesweeper.Mode{
		"Mode: CLASSIC":                    minesweeper.TournamentMode,
		"Program: Minemill\nMode: Classic": minesweeper.OrdinaryMode,
		"mode: win7":                       minesweeper.OrdinaryMode,
		"Mode: no  guess":                  minesweeper.NoGuessMode,
		"Mode: Classic NG":                 minesweeper.NoGuessMode,
		"Mode: Density":                    minesweeper.DensityMode,
		"Mode: upk":                        minesweeper.KnownBoardMode,
		"Mode: Lucky":                      minesweeper.OtherMode,
		"Mode: Classic\nSetUpClicks: 1":    minesweeper.PracticeMode,
	} {
		keepsMode(t, keys, readReplay(t, keys+"\n"+scriptRAWVF()), want)
	}
}

func TestBinaryFormsNumberTheMode(t *testing.T) {
	const forgiving = minesweeper.ForgivingMode
	for number, want := range []minesweeper.Mode{
		minesweeper.TournamentMode, minesweeper.KnownBoardMode, minesweeper.CheatMode, minesweeper.DensityMode,
		minesweeper.OrdinaryMode, minesweeper.NoGuessMode, minesweeper.NoGuessMode, forgiving, forgiving, forgiving, forgiving,
	} {
		keepsMode(t, "EVF", readReplay(t, string(writeEVF(4, number))), want)
		keepsMode(t, "RMV", readReplay(t, string(writeRMV(2, number))), want)
	}
	const mvfModeByte = 79
	for number, want := range []minesweeper.Mode{
		minesweeper.OtherMode, minesweeper.TournamentMode, minesweeper.DensityMode, minesweeper.KnownBoardMode, minesweeper.CheatMode,
	} {
		mvf := writeMVF('7')
		mvf[mvfModeByte] = byte(number)
		keepsMode(t, "MVF", readReplay(t, string(mvf)), want)
	}
	keepsMode(t, "AVF", readReplay(t, string(writeAVF())), minesweeper.TournamentMode)

	unfair := writeEVF(4, 5)
	unfair[1] &^= 32
	keepsMode(t, "an unfair no-guess win", readReplay(t, string(unfair)), minesweeper.HelpedNoGuessMode)
}

func TestOnlyNotesFromBeforeTheStartSetUpTheBoard(t *testing.T) {
	for notes, want := range map[string]string{
		"-0.001\nnumber1 1 2\nflag 1 1\n0.000 start\nnumber2 2 2\n": "FHHHH 1HHHH HHHHH HHHHH",
		"-1 number1 1 2\n-1 number1 9 9\n":                          "HHHHH 1HHHH HHHHH HHHHH",
		"number1 1 2\n":                                             "HHHHH HHHHH HHHHH HHHHH",
		"-1 lc 1 2\n-1 number1 1 2\n":                               "HHHHH HHHHH HHHHH HHHHH",
	} {
		if got := gametest.Shown(readReplay(t, rawvfHead+"Events:\n"+notes).After(0)); got != want {
			t.Errorf("%q: got %s, want %s", notes, got, want)
		}
	}
}

func TestWastedClicksAreCounted(t *testing.T) {
	replay := readReplay(t, string(sample(t, "wasted-clicks.rawvf")))
	if f := replay.Game().Figures(); f.Left != 2 || f.Right != 1 || f.Double != 1 || f.Effective != 2 {
		t.Errorf("got %+v", f)
	}
	gametest.SameGame(t, throughRAWVF(t, replay), replay)
}

// split returns the games of an EVFS file that can be read, and the errors of the rest.
func split(t *testing.T, data []byte) (games []format.NamedFile, err error) {
	t.Helper()
	all, ok := format.Split(data)
	if !ok {
		t.Fatal("not taken for EVFS")
	}
	for game, gameErr := range all {
		if gameErr == nil {
			games = append(games, game)
		}
		err = errors.Join(err, gameErr)
	}
	return games, err
}

func TestEVFSHoldsTheSameGamesAsAZipFile(t *testing.T) {
	games, err := split(t, sample(t, "three-games.evfs"))
	archive, zipErr := zip.OpenReader("testdata/three-games.zip")
	if err := errors.Join(err, zipErr); err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	if len(games) != 3 || len(archive.File) != 3 || games[0].Name != "game0" {
		t.Fatalf("got %v", games)
	}
	for i, member := range archive.File {
		data, err := fs.ReadFile(archive, member.Name)
		if err != nil {
			t.Fatal(err)
		}
		want := readReplay(t, string(data))
		gametest.SameGame(t, *games[i].Replay, want)
		if games[i].Replay.Origin() != want.Origin() {
			t.Errorf("got %+v, want %+v", games[i].Replay.Origin(), want.Origin())
		}
	}
}

func TestAFaultInEVFSCostsOneGame(t *testing.T) {
	whole := sample(t, "three-games.evfs")
	gameBytes := (len(whole) - 3) / 3
	damaged := slices.Clone(whole)
	damaged[3+gameBytes+len("game1\x00")+4] = 200 // the second game's version
	for _, data := range [][]byte{damaged, whole[:len(whole)-20]} {
		if games, err := split(t, data); len(games) != 2 || err == nil ||
			!strings.Contains(err.Error(), "EVFS replay is cut off or damaged") {
			t.Errorf("got %d games and %v", len(games), err)
		}
	}
	if _, err := format.Read(whole); err == nil || !strings.Contains(err.Error(), "more than one game") {
		t.Errorf("three games read as one: got %v", err)
	}
	readReplay(t, string(whole[:3+gameBytes]))
	for name, data := range recordings() {
		if _, ok := format.Split(data); ok {
			t.Errorf("%s is taken for EVFS", name)
		}
	}
}
