package board

import (
	"slices"

	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Explain puts a proof about a game's position into a sentence or two, which
// speak of the cells as MarksOf marks them.
func Explain(text *i18n.Catalog, game *minesweeper.Game, proof solver.Proof) string {
	shown := shownNumbers(game, proof.Numbers)
	switch proof.Reason {
	case solver.Satisfied:
		return text.Count("proof.satisfied", len(proof.Safe), i18n.Args{"number": shown[0]})
	case solver.Filled:
		return text.Count("proof.filled", len(proof.Mines), i18n.Args{"number": shown[0]})
	case solver.Subset:
		return ui.Join(text.Count("proof.subset", proof.Needs[0], pair(shown)), text.Count("proof.fills", len(proof.Safe), pair(shown)))
	case solver.Difference:
		needs := text.Count("proof.difference", proof.Needs[0], pair(shown), i18n.Args{"shared": proof.Needs[1]})
		sentence := ui.Join(needs, text.Count("proof.differenceMines", len(proof.Mines)))
		if len(proof.Safe) > 0 {
			sentence = ui.Join(sentence, text.Count("proof.differenceSafe", len(proof.Safe), pair(shown)))
		}
		return sentence
	case solver.OneTwoOne:
		return pattern(text, "proof.oneTwoOne", shown, proof)
	case solver.OneTwoTwoOne:
		return pattern(text, "proof.oneTwoTwoOne", shown, proof)
	case solver.NoMinesLeft:
		return text.Get("proof.noMinesLeft")
	case solver.OnlyMinesLeft:
		return text.Count("proof.onlyMinesLeft", proof.Left)
	case solver.NoneToSpare:
		return text.Count("proof.noneToSpare", proof.Left)
	case solver.RestAreMines:
		return text.Count("proof.restAreMines", len(proof.Mines))
	case solver.EveryLayout:
		return ui.Join(text.Get("proof.everyLayout"), conclusion(text, proof))
	case solver.EveryLayoutWithTotal:
		return ui.Join(text.Count("proof.everyLayoutWithTotal", proof.Left), conclusion(text, proof))
	}
	return ""
}

func shownNumbers(game *minesweeper.Game, cells []minesweeper.Cell) []int {
	shown := make([]int, len(cells))
	for i, c := range cells {
		shown[i] = int(game.Face(c))
	}
	return shown
}

func pair(shown []int) i18n.Args { return i18n.Args{"first": shown[0], "second": shown[1]} }

// pattern names a pattern, which may only show once the known mines are taken off.
func pattern(text *i18n.Catalog, id string, shown []int, proof solver.Proof) string {
	if slices.Equal(shown, proof.Needs) {
		return text.Get(id)
	}
	return ui.Join(text.Get("proof.reduced"), text.Get(id))
}

func conclusion(text *i18n.Catalog, proof solver.Proof) (sentence string) {
	if len(proof.Safe) > 0 {
		sentence = text.Count("proof.alwaysSafe", len(proof.Safe))
	}
	if len(proof.Mines) > 0 {
		sentence = ui.Join(sentence, text.Count("proof.alwaysMine", len(proof.Mines)))
	}
	return sentence
}
