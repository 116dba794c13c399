package solver

import (
	"context"
	"errors"

	"minemill/minesweeper"
)

// Loss is the kind of click that lost a game.
type Loss uint8

// The kinds of loss.
const (
	ProvedMine    Loss = iota // the cell could be proved a mine
	NeedlessGuess             // it was a guess, while another cell was proved safe
	ForcedGuess               // no cell was proved safe
)

// Verdict judges the click that lost a game, by what could be seen before it.
type Verdict struct {
	Loss   Loss
	Cell   minesweeper.Cell // the mine; of several that a chord hit, the likeliest
	Chance float64          // of a mine there
	// Safe is the proved safe cell nearest to Cell, for a NeedlessGuess.
	Safe minesweeper.Cell
	// Steps is the simplest way to show that Cell was a mine, or that Safe was
	// safe. A ForcedGuess has none.
	Steps Steps
	// WrongFlags is the flags on safe cells that let a chord open the mine.
	WrongFlags []minesweeper.Cell
	// Best is the solver's choice and Lowest the least chance of a mine in any
	// cell, for a ForcedGuess. The best guess need not be the safest.
	Best   Guess
	Lowest float64
}

// Judge gives the verdict on a lost game.
func Judge(ctx context.Context, lost minesweeper.Replay) (Verdict, error) {
	game := lost.After(lost.Len() - 1)
	var hit []minesweeper.Cell
	before := game.Position()
	if lost.Len() > 0 {
		hit = game.Play(lost.Move(lost.Len() - 1)).Hit
	}
	if len(hit) == 0 {
		return Verdict{}, errors.New("the game is not lost")
	}
	odds, err := Odds(ctx, before)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{WrongFlags: wrongFlags(game, lost.Move(lost.Len()-1))}
	for _, c := range hit {
		if odds.At(c) > v.Chance {
			v.Cell = c
			v.Chance = odds.At(c)
		}
	}
	switch safe := odds.Safe(); {
	case v.Chance == 1:
		v.Loss = ProvedMine
		v.Steps, err = Prove(ctx, before, v.Cell)
	case len(safe) > 0:
		v.Loss = NeedlessGuess
		v.Safe = nearest(safe, v.Cell)
		v.Steps, err = Prove(ctx, before, v.Safe)
	default:
		v.Loss = ForcedGuess
		v.Lowest = odds.lowest()
		var advice Advice
		advice, err = Solve(ctx, before)
		if advice.Guess != nil {
			v.Best = *advice.Guess
		}
	}
	return v, err
}

// wrongFlags returns the wrong flags that a lost game's last move relied on.
func wrongFlags(lost *minesweeper.Game, last minesweeper.Move) (flags []minesweeper.Cell) {
	for c := range lost.Size().Neighbours(last.Cell) {
		if last.Action == minesweeper.Chord && lost.Face(c) == minesweeper.WrongFlag {
			flags = append(flags, c)
		}
	}
	return flags
}

func (o Chances) lowest() float64 {
	lowest := 1.0
	for c := range o.position.Size().Cells() {
		if !o.position.Face(c).IsOpen() {
			lowest = min(lowest, o.At(c))
		}
	}
	return lowest
}

// squaredDistance returns the square of the straight distance between two cells.
func squaredDistance(c, d minesweeper.Cell) int {
	return (c.Row-d.Row)*(c.Row-d.Row) + (c.Col-d.Col)*(c.Col-d.Col)
}
