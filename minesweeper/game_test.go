package minesweeper_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/minesweeper"
	"minemill/minesweeper/gametest"
)

const corners = "*.*.. ..... ..... ....*"

func TestMoves(t *testing.T) {
	for _, test := range []struct {
		name, moves, want string
		refusal           minesweeper.Refusal
	}{
		{"a number opens alone", "o2,2", "HHHHH H2HHH HHHHH HHHHH", minesweeper.Accepted},
		{"an empty cell spreads", "o4,1", "HHHHH 1211H 0001H 0001H", minesweeper.Accepted},
		{"the spread leaves a flag shut", "f4,2 o4,1", "HHHHH 1211H 0001H 0F01H", minesweeper.Accepted},
		{"the spread opens a question mark", "m4,2 m4,2 o4,1", "HHHHH 1211H 0001H 0001H", minesweeper.Accepted},
		{"a click never opens a flag", "f1,1 o1,1", "FHHHH HHHHH HHHHH HHHHH", minesweeper.UnderFlag},
		{"a second flag takes the first off", "f1,1 f1,1", "HHHHH HHHHH HHHHH HHHHH", minesweeper.Accepted},
		{"marks go flag, question, none", "m1,1 m1,2 m1,2 m1,3 m1,3 m1,3", "F?HHH HHHHH HHHHH HHHHH", minesweeper.Accepted},
		{"an open cell takes no flag", "o2,2 f2,2", "HHHHH H2HHH HHHHH HHHHH", minesweeper.AlreadyOpen},
		{"a chord opens the rest", "o2,1 f1,1 c2,1", "F2HHH 1211H 0001H 0001H", minesweeper.Accepted},
		{"a chord with too few flags opens nothing", "o2,2 f1,1 c2,2", "FHHHH H2HHH HHHHH HHHHH", minesweeper.TooFewFlags},
		{"a chord with too many flags opens nothing", "o2,1 f1,1 f1,2 c2,1", "FFHHH 1HHHH HHHHH HHHHH", minesweeper.TooManyFlags},
		{"a question mark is no flag to a chord", "o2,1 m1,1 m1,1 c2,1", "?HHHH 1HHHH HHHHH HHHHH", minesweeper.TooFewFlags},
		{"a chord needs an open cell", "c2,2", "HHHHH HHHHH HHHHH HHHHH", minesweeper.NotOpen},
		{"a chord may have nothing left", "o4,1 c4,1", "HHHHH 1211H 0001H 0001H", minesweeper.NothingToOpen},
		{"a chord on wrong flags hits every mine", "o4,1 f1,2 c2,1", "!X*HH 1211H 0001H 0001*", minesweeper.Accepted},
		{"a loss keeps right flags", "f1,1 o1,3", "FH!HH HHHHH HHHHH HHHH*", minesweeper.Accepted},
		{"a win flags the mines", "o4,1 o1,5 o1,2", "F2F10 12110 00011 0001F", minesweeper.Accepted},
		{"a finished board takes no move", "o1,1 o4,1", "!H*HH HHHHH HHHHH HHHH*", minesweeper.GameOver},
		{"off the board is no move", "o5,1", "HHHHH HHHHH HHHHH HHHHH", minesweeper.NoSuchMove},
	} {
		t.Run(test.name, func(t *testing.T) {
			game := minesweeper.NewGameOn(layoutOf(t, corners))
			if outcome := play(t, game, test.moves); outcome.Refusal != test.refusal || gametest.Shown(game) != test.want {
				t.Errorf("got %s with refusal %d, want %s with %d", gametest.Shown(game), outcome.Refusal, test.want, test.refusal)
			}
		})
	}
}

func TestAChordCanHitTwoMines(t *testing.T) {
	game := minesweeper.NewGameOn(layoutOf(t, corners))
	outcome := play(t, game, "o2,2 f3,1 f3,3 c2,2")
	if !slices.Equal(outcome.Hit, []minesweeper.Cell{at(1, 1), at(1, 3)}) || game.Status() != minesweeper.Lost {
		t.Errorf("got %+v", outcome)
	}
	if face := game.Position().Face(at(1, 1)); face != minesweeper.Covered {
		t.Errorf("the position gives a mine away, as face %d", face)
	}
}

func TestFlagsBeforeTheFirstOpeningStartNoClock(t *testing.T) {
	game, err := minesweeper.NewGame(minesweeper.Size{Width: 5, Height: 4, Mines: 3})
	if err != nil {
		t.Fatal(err)
	}
	if got := play(t, game, "f1,1 f1,2 f1,3 f1,4 o4,1"); got.Refusal != minesweeper.NeedsLayout || game.Status() != minesweeper.Ready ||
		game.MinesLeft() != -1 || game.Elapsed() != 0 {
		t.Fatalf("got %+v, %d mines left, at %v", got, game.MinesLeft(), game.Elapsed())
	}
	if game.Lay(layoutOf(t, "*..")) == nil {
		t.Error("a layout of another size was laid")
	}
	if err := game.Lay(layoutOf(t, corners)); err != nil {
		t.Fatal(err)
	}
	play(t, game, "o4,1 o2,5")
	if game.Elapsed() != time.Second || game.Lay(layoutOf(t, corners)) == nil {
		t.Errorf("the clock shows %v, or mines were laid again", game.Elapsed())
	}
}

func TestFiguresCountWastedClicksAndTheThreeBVSolved(t *testing.T) {
	game := minesweeper.NewGameOn(layoutOf(t, corners))
	play(t, game, "o4,1 o4,1 o1,2 o1,4 o1,1")
	got := game.Figures()
	want := minesweeper.Figures{Size: game.Size(), ThreeBV: 3, Solved: 2, Clicks: 5, Left: 5, Effective: 4, Time: 4 * time.Second}
	if got != want || got.Speed() != 0.5 || got.Efficiency() != 0.4 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestACloneGoesItsOwnWay(t *testing.T) {
	game := minesweeper.NewGameOn(layoutOf(t, corners))
	play(t, game, "o2,2 f1,1 f1,3")
	clone := game.Clone()
	play(t, clone, "o4,5")
	play(t, game, "o4,1")
	if game.Status() != minesweeper.Playing || clone.Replay().Game().Status() != minesweeper.Lost {
		t.Errorf("got %s and %s", gametest.Shown(game), gametest.Shown(clone))
	}
}

func TestEveryGameKeepsTheRules(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		replay := gametest.AnyGame(t).Replay()
		game := replay.After(0)
		for i := range replay.Len() {
			before := game.Clone()
			outcome := game.Play(replay.Move(i))
			for _, c := range slices.Concat(outcome.Opened, outcome.Hit) {
				if face := before.Face(c); face != minesweeper.Covered && face != minesweeper.Questioned {
					t.Fatalf("%v opened, from face %d", c, face)
				}
			}
			if before.SafeLeft()-game.SafeLeft() != len(outcome.Opened) ||
				(outcome.Refusal == minesweeper.Accepted) == (gametest.Shown(before) == gametest.Shown(game)) {
				t.Fatalf("%+v took %s to %s", outcome, gametest.Shown(before), gametest.Shown(game))
			}
		}
		flags := strings.Count(gametest.Shown(game), "F") + strings.Count(gametest.Shown(game), "X")
		if stats := game.Figures(); game.MinesLeft() != game.Size().Mines-flags || game.Status() == minesweeper.Won &&
			stats.Solved != stats.ThreeBV {
			t.Fatalf("%s has %d mines left and %+v", gametest.Shown(game), game.MinesLeft(), stats)
		}
	})
}
