package minesweeper_test

import (
	"math"
	"testing"
	"time"

	"minemill/minesweeper"
)

func TestAKindSurvivesItsTextAndItsMode(t *testing.T) {
	for i, name := range []string{"ordinary", "no-guess", "hard-logic", "tournament"} {
		var kind minesweeper.BoardKind
		err := kind.UnmarshalText([]byte(name))
		if text, _ := kind.MarshalText(); err != nil || kind != minesweeper.BoardKinds()[i] || string(text) != name {
			t.Errorf("%s: got %v, %v", name, kind, err)
		}
		plain, helped := minesweeper.Origin{Mode: kind.Mode()}, minesweeper.Origin{Mode: kind.Mode().WithHelp()}
		if plain.BoardKind() != kind || helped.BoardKind() != kind || plain.Mode.Helped() || !helped.Mode.Helped() {
			t.Errorf("%s: got the modes %d and %d", name, plain.Mode, helped.Mode)
		}
	}
	if err := new(minesweeper.BoardKind).UnmarshalText([]byte("hard")); err == nil {
		t.Error("an unknown kind is read")
	}
}

func TestWithNoModeTheProgramTellsTheKind(t *testing.T) {
	for program, want := range map[string]minesweeper.BoardKind{
		"": minesweeper.Tournament, "Sweeper 2": minesweeper.Tournament,
		"Minemill": minesweeper.Ordinary, "Minemill 2.0.0": minesweeper.Ordinary,
	} {
		if got := (minesweeper.Origin{Program: program}).BoardKind(); got != want {
			t.Errorf("%q: got %v, want %v", program, got, want)
		}
	}
}

func TestOnlyTournamentWinsNeedAThreeBV(t *testing.T) {
	for text, want := range map[string]int{"8x8x10": 2, "beginner": 2, "intermediate": 30, "expert": 100, "30x16x100": 0} {
		size, _ := minesweeper.ParseSize(text)
		if got := minesweeper.Tournament.LeastThreeBV(size); got != want || minesweeper.Ordinary.LeastThreeBV(size) != 0 {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}

func TestATournamentBoardSparesOnlyTheFirstCell(t *testing.T) {
	const boards = 4000
	size := minesweeper.Beginner()
	mined := map[minesweeper.Cell]int{}
	for seed := range uint64(boards) {
		layout, err := minesweeper.GenerateTournament(size, size.Middle(), seed)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range layout.Mines() {
			mined[c]++
		}
	}
	for c := range size.Cells() {
		if even := mined[c] > 400 && mined[c] < 600; c == size.Middle() && mined[c] > 0 || c != size.Middle() && !even {
			t.Errorf("%v is mined in %d of %d boards", c, mined[c], boards)
		}
	}
}

func TestPathRateAndRQP(t *testing.T) {
	layout, err := minesweeper.NewLayout(5, 5, []minesweeper.Cell{{Row: 1, Col: 1}})
	if err != nil {
		t.Fatal(err)
	}
	game := minesweeper.NewGameOn(layout)
	game.Track(minesweeper.Pointer{X: 4, Y: 1, Held: minesweeper.LeftButton}) // before the clock runs
	game.Track(minesweeper.Pointer{X: 0.5, Y: 0.5})
	game.Play(minesweeper.Move{})
	game.Track(minesweeper.Pointer{At: time.Second, X: 3.5, Y: 4.5})
	game.Track(minesweeper.Pointer{At: 2 * time.Second, X: 40, Y: 40}) // off the board
	game.Track(minesweeper.Pointer{At: 3 * time.Second, X: 4.5, Y: 4.5})
	game.Play(minesweeper.Move{Cell: minesweeper.Cell{Row: 4, Col: 4}, At: 4 * time.Second})
	f := game.Figures()
	if path := game.Replay().PathLength(); math.Abs(path-6) > 1e-9 || f.ClickRate() != 0.5 || f.RQP() != 8 {
		t.Errorf("got a path of %v, %v clicks a second and an RQP of %v", path, f.ClickRate(), f.RQP())
	}
	if none := (minesweeper.Figures{}); none.ClickRate() != 0 || none.RQP() != 0 {
		t.Errorf("with no game: got %v and %v", none.ClickRate(), none.RQP())
	}
}
