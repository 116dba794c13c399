package minesweeper_test

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/minesweeper"
	"minemill/minesweeper/gametest"
)

const ms = time.Millisecond

func TestThePathKeepsWhatHappenedWhileTheClockRan(t *testing.T) {
	game := minesweeper.NewGameOn(layoutOf(t, corners))
	game.Track(minesweeper.Pointer{At: 5 * ms, X: 4, Y: 4})
	game.Track(minesweeper.Pointer{At: 9 * ms, X: 1.5, Y: 1.5, Held: minesweeper.LeftButton})
	game.Track(minesweeper.Pointer{At: 20 * ms, X: 1.5, Y: 1.5})
	play(t, game, "o2,2")
	game.Track(minesweeper.Pointer{At: 30 * ms, X: 1.99, Y: -0.01})
	game.Track(minesweeper.Pointer{At: 40 * ms, X: 1.98, Y: -0.02})
	game.Track(minesweeper.Pointer{At: 10 * ms, X: math.Inf(1), Y: math.NaN(), Held: minesweeper.RightButton})
	play(t, game, "o1,1")
	game.Track(minesweeper.Pointer{At: time.Hour})
	const far = math.MaxInt16 / 16.0
	want := []minesweeper.Pointer{
		{X: 1.5, Y: 1.5, Held: minesweeper.LeftButton},
		{X: 1.5, Y: 1.5},
		{At: 30 * ms, X: 31.0 / 16, Y: -1.0 / 16},
		{At: 30 * ms, X: far, Y: -far, Held: minesweeper.RightButton},
	}
	if got := slices.Collect(game.Replay().Path()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAGameStoredInPiecesComesBackWithItsPath(t *testing.T) {
	origin := minesweeper.Origin{Player: "Åse", Program: "Minemill", Started: time.UnixMilli(1e12).UTC(), WallClock: true}
	proptest.Check(t, func(t *rapid.T) {
		script := gametest.AnyGame(t).Replay()
		game, given := script.After(0), rapid.IntRange(0, 9).Draw(t, "given")
		var stored []byte
		var saved minesweeper.Replay
		for i := range script.Len() {
			if i == given {
				game.StartHere()
			}
			gametest.Wander(t, game)
			game.Play(script.Move(i))
			replay := game.Replay().WithOrigin(origin)
			piece, first := replay.MarshalSince(saved)
			if first {
				stored = nil
			}
			stored = append(stored, piece...)
			if err := saved.UnmarshalBinary(stored); err != nil {
				t.Fatal(err)
			}
			for _, read := range []minesweeper.Replay{saved, gametest.ThroughBytes(t, replay)} {
				gametest.SameGame(t, read, replay)
				if !slices.Equal(slices.Collect(read.Path()), slices.Collect(replay.Path())) || read.Origin() != origin {
					t.Fatalf("got %v from %v", slices.Collect(read.Path()), read.Origin())
				}
			}
			game = saved.Game()
		}
	})
}

func TestAPieceIsAsSmallLateAsEarly(t *testing.T) {
	game := minesweeper.NewGameOn(layoutOf(t, corners))
	play(t, game, "o2,2")
	game.Track(minesweeper.Pointer{X: 1, Y: 1})
	var lengths []int
	for range 1000 {
		saved := game.Replay()
		for i := range 50 {
			game.Track(minesweeper.Pointer{At: game.Elapsed() + time.Duration(i+1)*20*ms, X: 1, Y: 1.25 - float64(i%2)/4})
		}
		play(t, game, "f1,1")
		piece, first := game.Replay().MarshalSince(saved)
		if empty, _ := saved.MarshalSince(saved); first || len(empty) > 0 {
			t.Fatalf("first: %v; with nothing new: %x", first, empty)
		}
		lengths = append(lengths, len(piece))
	}
	if most := slices.Max(lengths); most != lengths[0] || most > 2*50+10 {
		t.Errorf("the first piece has %d bytes, and the longest %d", lengths[0], most)
	}
}

func TestADamagedPieceIsRefused(t *testing.T) {
	game := minesweeper.NewGameOn(layoutOf(t, corners))
	play(t, game, "o2,2")
	game.Track(minesweeper.Pointer{At: ms, X: 1, Y: 1})
	data, _ := game.Replay().MarshalBinary()
	for i := range data {
		flipped := slices.Clone(data)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{flipped, data[:i]} {
			if err := new(minesweeper.Replay).UnmarshalBinary(damaged); !errors.Is(err, minesweeper.ErrDamagedReplay) {
				t.Errorf("%x: got %v", damaged, err)
			}
		}
	}
}

func TestAStartingPositionEarnsNoClicksAndNo3BV(t *testing.T) {
	game := minesweeper.NewGameOn(layoutOf(t, corners))
	play(t, game, "o2,2 f1,1 o4,1")
	start := gametest.Shown(game)
	game.StartHere()
	if got := game.Figures(); got != (minesweeper.Figures{Size: game.Size(), ThreeBV: 2}) {
		t.Errorf("at the start: got %+v", got)
	}
	play(t, game, "o1,2 o1,5")
	replay := gametest.ThroughBytes(t, game.Replay())
	want := minesweeper.Figures{Size: game.Size(), ThreeBV: 2, Solved: 2, Clicks: 2, Left: 2, Effective: 2, Time: 2 * time.Second}
	if got := replay.Game().Figures(); got != want || replay.Len() != 2 || gametest.Shown(replay.After(0)) != start {
		t.Errorf("got %+v, starting from %s", got, gametest.Shown(replay.After(0)))
	}
}
