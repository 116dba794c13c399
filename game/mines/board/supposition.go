package board

import (
	"maps"

	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// suppositionSteps spells a hint's proof by contradiction out: what is supposed, each
// thing that would follow, what cannot be, and so what is true.
func (b *Board) suppositionSteps(game *minesweeper.Game, hint solver.Hint) []step {
	e, supposition := b.env, hint.Proof.Supposition
	var steps []step
	supposed := Marks{}
	add := func(text func() string, news Marks) {
		number, marks := len(steps)+1, maps.Clone(supposed)
		maps.Copy(marks, news)
		numbered := func() string {
			return e.T("explain.step", i18n.Args{"number": number, "all": len(steps), "proof": text()})
		}
		steps = append(steps, step{text: numbered, marks: marks, news: news})
	}

	opening, ending := "suppose.safe", "suppose.soMine"
	now, later, truth := WouldBeSafe, SupposedSafe, Danger
	if supposition.Mine {
		opening, ending = "suppose.mine", "suppose.soSafe"
		now, later, truth = WouldBeMine, SupposedMine, Safe
	}
	add(func() string { return e.T(opening) }, Marks{supposition.Cell: now})
	supposed[supposition.Cell] = later

	for _, proof := range supposition.Steps {
		news := MarksOf(proof).With(WouldBeSafe, proof.Safe...).With(WouldBeMine, proof.Mines...)
		add(func() string { return consequenceWords(e.Text, game, proof) }, news)
		supposed.With(SupposedSafe, proof.Safe...).With(SupposedMine, proof.Mines...)
	}
	add(func() string { return contradictionWords(e.Text, game, supposition.Then) }, contradictionMarks(supposition.Then))

	clear(supposed)
	add(func() string { return ui.Join(e.T(ending), b.flagAdvice(hint)) }, Marks{supposition.Cell: truth})
	return steps
}

// flagAdvice says what to do about the flag of the one cell that a hint has settled.
func (b *Board) flagAdvice(hint solver.Hint) string {
	switch hint.Kind {
	case solver.WrongFlag:
		return b.env.T("explain.hintWrongFlag")
	case solver.FlagMine:
		return b.env.N("explain.hintFlag", 1)
	}
	return ""
}

// consequenceWords is Explain for a step that only follows from a supposition.
func consequenceWords(text *i18n.Catalog, game *minesweeper.Game, proof solver.Proof) string {
	shown := shownNumbers(game, proof.Numbers)
	switch proof.Reason {
	case solver.Satisfied:
		return text.Count("suppose.satisfied", len(proof.Safe), i18n.Args{"number": shown[0]})
	case solver.Filled:
		return text.Count("suppose.filled", len(proof.Mines), i18n.Args{"number": shown[0]})
	case solver.Subset:
		return ui.Join(text.Count("suppose.subset", proof.Needs[0], pair(shown)), text.Count("suppose.fills", len(proof.Safe), pair(shown)))
	case solver.Difference:
		needs := text.Count("suppose.difference", proof.Needs[0], pair(shown), i18n.Args{"shared": proof.Needs[1]})
		sentence := ui.Join(needs, text.Count("suppose.differenceMines", len(proof.Mines)))
		if len(proof.Safe) > 0 {
			sentence = ui.Join(sentence, text.Count("suppose.differenceSafe", len(proof.Safe), pair(shown)))
		}
		return sentence
	}
	return Explain(text, game, proof)
}

func contradictionWords(text *i18n.Catalog, game *minesweeper.Game, then solver.Contradiction) string {
	shown := shownNumbers(game, then.Numbers)
	facts := i18n.Args{"number": shown[0], "room": then.Room}
	switch {
	case then.Fault == solver.TooManyMines:
		return text.Get("suppose.tooMany", facts)
	case then.Fault == solver.Clash:
		return text.Count("suppose.clash", then.Needs[0], facts, pair(shown))
	case then.Room == 0:
		return text.Count("suppose.noRoom", then.Needs[0], facts)
	}
	return text.Count("suppose.littleRoom", then.Needs[0], facts)
}

func contradictionMarks(then solver.Contradiction) Marks {
	return Marks{then.Numbers[0]: Look}.With(Other, then.Numbers[1:]...)
}
