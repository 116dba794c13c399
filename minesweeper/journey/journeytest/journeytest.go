// Package journeytest checks a stage's board as a player would find it. It plays what one number
// settles, and asks for a hint when stuck. The hint only names a proof and points to its numbers:
// no cell is opened or flagged until a plain search, which shares no code with the solver, has proved it.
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
	game := opened(layout, start)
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
		return errors.New("a proof led to a mine")
	case !met:
		return fmt.Errorf("it does not need %s", wanted.text)
	}
	return checkPairs(opened(layout, start), stage.Chapter())
}

func opened(layout *minesweeper.Layout, start minesweeper.Cell) *minesweeper.Game {
	game := minesweeper.NewGameOn(layout)
	game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: start})
	return game
}

// checkPairs asks for no hint: pairs of numbers must clear a board up to the chapter on subtraction, and no later one.
func checkPairs(game *minesweeper.Game, chapter journey.Chapter) error {
	playTwoNumbers(game)
	if cleared := game.Status() == minesweeper.Won; cleared != (chapter <= names[solver.PatternSubtraction].chapter) {
		return fmt.Errorf("pairs of numbers clear it: %v", cleared)
	}
	return nil
}

// followHint plays a hint's cell, if its numbers prove it.
func followHint(ctx context.Context, game *minesweeper.Game, near minesweeper.Cell) (name, error) {
	hint, err := solver.NextHint(ctx, game.Position(), near)
	if err != nil {
		return name{}, err
	}
	if hint.Kind == solver.TakeGuess {
		return name{}, errors.New("it needs a guess")
	}
	var clues []clue
	for _, number := range hint.Proof.Numbers {
		clues = append(clues, clueAt(game, number))
	}
	if hint.Proof.Reason.Grade() == solver.MinesLeft {
		clues = append(clues, minesLeftClue(game))
	}
	named, err := nameOf(hint.Proof)
	if err == nil && !playIfProved(game, clues, hint.Cell) {
		err = fmt.Errorf("%s does not prove %v", named.text, hint.Cell)
	}
	return named, err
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
