package coach_test

import (
	"math/rand/v2"
	"testing"

	"minemill/game/mines/coach"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

func TestTheThirdStarAgreesWithTheCoach(t *testing.T) {
	size, random := minesweeper.Size{Width: 9, Height: 9, Mines: 16}, rand.New(rand.NewPCG(1, 2))
	var flawless, withForcedGuess, flawed int
	for seed := range uint64(100) {
		layout, _ := minesweeper.Generate(size, size.Middle(), seed)
		game := minesweeper.NewGameOn(layout)
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: size.Middle()})
		for game.Status() == minesweeper.Playing {
			odds, _ := solver.Odds(t.Context(), game.Position())
			c := size.Cell(random.IntN(size.Area()))
			if safe := odds.Safe(); len(safe) > 0 && random.IntN(10) > 0 {
				c = safe[0]
			}
			switch {
			case game.IsOpen(c):
				game.Play(minesweeper.Move{Action: minesweeper.Chord, Cell: c})
			case layout.IsMine(c):
				game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c})
			default:
				game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
			}
		}
		review, err := coach.Study(t.Context(), game.Replay())
		want := len(review.With(coach.Needless)) == 0
		if got := solver.Flawless(game.Replay()); err != nil || got != want {
			t.Fatalf("seed %d: flawless is %v, %v", seed, got, err)
		}
		switch {
		case !want:
			flawed++
		case len(review.With(coach.Forced)) > 0:
			withForcedGuess++
		default:
			flawless++
		}
	}
	if min(flawless, withForcedGuess, flawed) == 0 {
		t.Errorf("%d games with no guess, %d with forced ones, %d flawed", flawless, withForcedGuess, flawed)
	}
}
