// Package journeytest checks a stage's board as a player would find it, with none of the
// generator's code: it plays what one number settles by itself, and asks for a hint when stuck.
package journeytest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"minemill/minesweeper"
	"minemill/minesweeper/journey"
	"minemill/minesweeper/solver"
)

// name is what a hint calls a proof, with the chapter that teaches it.
type name struct {
	text    string
	chapter journey.Chapter
}

var names = map[solver.Pattern]name{
	solver.PatternOneNumber:    {"one number", 1},
	solver.PatternOneOne:       {"1-1", 2},
	solver.PatternOneTwo:       {"1-2", 2},
	solver.PatternOneTwoOne:    {"1-2-1", 3},
	solver.PatternOneTwoTwoOne: {"1-2-2-1", 3},
	solver.PatternSubtraction:  {"subtraction", 4},
	solver.PatternMinesLeft:    {"the mines left", 5},
	solver.PatternManyNumbers:  {"hard logic", 6},
}

// Check plays a board from its start, and says how it fails its stage, if it does. The seed
// chooses the cells from which the hints are asked.
func Check(ctx context.Context, stage journey.Stage, layout *minesweeper.Layout, start minesweeper.Cell, seed uint64) error {
	size, wanted := layout.Size(), names[stage.Pattern()]
	if size != stage.Size() || layout.Face(start) != 0 || wanted.chapter != stage.Chapter() {
		return errors.New("it has the wrong size or chapter, or starts with no opening")
	}
	random := rand.New(rand.NewPCG(seed, 0))
	game := minesweeper.NewGameOn(layout)
	game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: start})
	if game.Status() != minesweeper.Playing {
		return errors.New("one click clears it")
	}
	met := stage.Chapter() == 1
	for playOneNumber(game); game.Status() == minesweeper.Playing; playOneNumber(game) {
		named, err := followHint(ctx, game, size.Cell(random.IntN(size.Area())))
		if err != nil {
			return err
		}
		if named.chapter > stage.Chapter() {
			return fmt.Errorf("it needs %s, from a later chapter", named.text)
		}
		met = met || named == wanted
	}
	switch {
	case game.Status() != minesweeper.Won:
		return errors.New("a hint led to a mine")
	case !met:
		return fmt.Errorf("it does not need %s", wanted.text)
	}
	return nil
}

// playOneNumber opens and flags until no number settles a cell by itself.
func playOneNumber(game *minesweeper.Game) {
	for clicks := -1; clicks != game.Clicks(); {
		clicks = game.Clicks()
		for c := range game.Size().Cells() {
			if game.Status() == minesweeper.Playing && game.IsOpen(c) {
				playNumber(game, c)
			}
		}
	}
}

func playNumber(game *minesweeper.Game, number minesweeper.Cell) {
	lacks := int(game.Face(number))
	var covered []minesweeper.Cell
	for c := range game.Size().Neighbours(number) {
		if game.Face(c) == minesweeper.Flagged {
			lacks--
		} else if !game.IsOpen(c) {
			covered = append(covered, c)
		}
	}
	for _, c := range covered {
		switch lacks {
		case 0:
			game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
		case len(covered):
			game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c})
		}
	}
}

func followHint(ctx context.Context, game *minesweeper.Game, near minesweeper.Cell) (name, error) {
	hint, err := solver.NextHint(ctx, game.Position(), near)
	switch {
	case err != nil:
		return name{}, err
	case hint.Kind == solver.OpenSafe:
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: hint.Cell})
	case hint.Kind == solver.FlagMine:
		game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: hint.Cell})
	default:
		return name{}, errors.New("it needs a guess")
	}
	return nameOf(hint.Proof)
}

func nameOf(proof solver.Proof) (name, error) {
	switch proof.Reason {
	case solver.OneTwoOne:
		return names[solver.PatternOneTwoOne], nil
	case solver.OneTwoTwoOne:
		return names[solver.PatternOneTwoTwoOne], nil
	case solver.Subset, solver.Difference:
		return pairName(proof.Needs[0], proof.Needs[1]), nil
	case solver.NoMinesLeft, solver.OnlyMinesLeft, solver.NoneToSpare, solver.RestAreMines:
		return names[solver.PatternMinesLeft], nil
	}
	if proof.Supposition == nil {
		return name{}, errors.New("a hint has no proof that a person can follow")
	}
	return names[solver.PatternManyNumbers], nil
}

func pairName(more, less int) name {
	switch {
	case more == 1 && less == 1:
		return names[solver.PatternOneOne]
	case more == 2 && less == 1:
		return names[solver.PatternOneTwo]
	}
	return names[solver.PatternSubtraction]
}
