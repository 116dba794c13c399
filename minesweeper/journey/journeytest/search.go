package journeytest

import (
	"slices"

	"minemill/minesweeper"
)

// clue says how many mines some covered cells hold. Flags count as mines, as only proved ones are set.
type clue struct {
	cells []minesweeper.Cell
	mines int
}

func clueAt(game *minesweeper.Game, number minesweeper.Cell) clue {
	k := clue{mines: int(game.Face(number))}
	for c := range game.Size().Neighbours(number) {
		if game.Face(c) == minesweeper.Flagged {
			k.mines--
		} else if !game.IsOpen(c) {
			k.cells = append(k.cells, c)
		}
	}
	return k
}

// numberClues returns those of the numbers that touch a covered cell.
func numberClues(game *minesweeper.Game) (clues []clue) {
	for c := range game.Size().Cells() {
		if !game.IsOpen(c) {
			continue
		}
		if k := clueAt(game, c); len(k.cells) > 0 {
			clues = append(clues, k)
		}
	}
	return clues
}

func minesLeftClue(game *minesweeper.Game) clue {
	k := clue{mines: game.MinesLeft()}
	for c := range game.Size().Cells() {
		if !game.IsOpen(c) && game.Face(c) != minesweeper.Flagged {
			k.cells = append(k.cells, c)
		}
	}
	return k
}

func (k clue) has(c minesweeper.Cell) bool { return slices.Contains(k.cells, c) }

// supposing returns what is left of some clues if a cell holds one mine, or none.
func supposing(clues []clue, c minesweeper.Cell, mines int) []clue {
	rest := slices.Clone(clues)
	for i, k := range rest {
		if at := slices.Index(k.cells, c); at >= 0 {
			rest[i] = clue{slices.Concat(k.cells[:at], k.cells[at+1:]), k.mines - mines}
		}
	}
	return rest
}

// canBeMet tries every way to lay mines in the cells of some clues.
func canBeMet(clues []clue) bool {
	if slices.ContainsFunc(clues, func(k clue) bool { return k.mines < 0 || k.mines > len(k.cells) }) {
		return false
	}
	for _, k := range clues {
		if len(k.cells) > 0 {
			return canBeMet(supposing(clues, k.cells[0], 0)) || canBeMet(supposing(clues, k.cells[0], 1))
		}
	}
	return true
}

// playIfProved opens or flags a cell if some clues leave no doubt of it, and reports whether they do.
func playIfProved(game *minesweeper.Game, clues []clue, c minesweeper.Cell) bool {
	switch {
	case game.IsOpen(c) || game.Face(c) == minesweeper.Flagged:
		return false
	case !canBeMet(supposing(clues, c, 1)):
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
	case !canBeMet(supposing(clues, c, 0)):
		game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c})
	default:
		return false
	}
	return true
}

// playProved opens and flags what some clues prove, and reports whether there was anything.
func playProved(game *minesweeper.Game, clues ...clue) (played bool) {
	for _, k := range clues {
		for _, c := range k.cells {
			played = playIfProved(game, clues, c) || played
		}
	}
	return played
}

// playOneNumber goes on until no number settles a cell by itself.
func playOneNumber(game *minesweeper.Game) {
	for played := true; played && game.Status() == minesweeper.Playing; {
		played = false
		for _, k := range numberClues(game) {
			played = playProved(game, k) || played
		}
	}
}

// playTwoNumbers goes on until no two numbers settle a cell between them.
func playTwoNumbers(game *minesweeper.Game) {
	for played := true; played && game.Status() == minesweeper.Playing; {
		playOneNumber(game)
		played = false
		clues := numberClues(game)
		for i, k := range clues {
			for _, other := range clues[:i] {
				played = slices.ContainsFunc(k.cells, other.has) && playProved(game, k, other) || played
			}
		}
	}
}
