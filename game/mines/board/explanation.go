package board

import (
	"maps"

	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// explanation is a hint or a verdict, shown one step at a time. The zero value is none.
type explanation struct {
	steps    []step
	at       int
	supposes bool // the steps are a hint's supposition
}

// step is a sentence or two, and the marks that they speak of.
type step struct {
	text  func() string // a function, to follow a change of language
	marks Marks
	news  Marks // the marks that a screen reader is told of, or nil for all
}

// Explanation returns the words of the hint or the verdict on show, or "". The
// next move clears it.
func (b *Board) Explanation() string {
	if len(b.explained.steps) == 0 {
		return ""
	}
	return b.explained.steps[b.explained.at].text()
}

// ClearExplanation takes a hint or a verdict off the board.
func (b *Board) ClearExplanation() { b.explained = explanation{} }

// marks returns the marks of the state with those of the explanation over them.
func (b *Board) marks() Marks {
	if len(b.explained.steps) == 0 {
		return b.state.Marks
	}
	marks := Marks{}
	maps.Copy(marks, b.state.Marks)
	maps.Copy(marks, b.explained.steps[b.explained.at].marks)
	return marks
}

// ExplainHint shows and says where to look, or with why the cell and the reason.
// It takes the focus to what it speaks of. A reason that has several steps goes on to
// the next each time that it is asked for.
func (b *Board) ExplainHint(game *minesweeper.Game, hint solver.Hint, why bool) {
	if why && hint.Proof.Supposition != nil {
		b.explainSupposition(game, hint)
		return
	}
	e, numbers := b.env, hint.Proof.Numbers
	var shown step
	var others []minesweeper.Cell // that the focus does not tell a screen reader of
	switch {
	case hint.Kind == solver.TakeGuess:
		shown = step{text: func() string { return b.guessWords(hint.Guess) }, marks: Marks{hint.Guess.Cell: Guess}}
		b.MoveTo(hint.Guess.Cell)
	case why:
		shown = step{text: func() string { return b.whyWords(game, hint) }, marks: MarksOf(hint.Proof)}
		b.MoveTo(hint.Cell)
	default:
		shown = step{text: func() string { return b.whereWords(hint) }, marks: Marks{}.With(Look, numbers...)}
		if len(numbers) > 0 {
			b.MoveTo(numbers[0])
			others = numbers[1:min(len(numbers), 4)]
		}
	}
	b.explained = explanation{steps: []step{shown}}
	spoken := shown.text()
	for _, c := range others {
		spoken = ui.Join(spoken, e.T("explain.alsoAt", i18n.Args{"place": b.Place(c)}))
	}
	e.Tell(spoken)
}

func (b *Board) explainSupposition(game *minesweeper.Game, hint solver.Hint) {
	b.MoveTo(hint.Proof.Supposition.Cell)
	if b.explained.supposes {
		b.showStep(game, min(b.explained.at+1, len(b.explained.steps)-1))
		return
	}
	b.explained = explanation{steps: b.suppositionSteps(game, hint), supposes: true}
	b.showStep(game, 0)
}

// showStep shows and says one step of the explanation.
func (b *Board) showStep(game *minesweeper.Game, i int) {
	b.explained.at = i
	told := b.explained.steps[i].news
	if told == nil {
		told = b.explained.steps[i].marks
	}
	b.env.Tell(b.Explanation())
	b.env.Announce(b.Describe(game, told))
}

func (b *Board) guessWords(guess solver.Guess) string {
	chance := i18n.Args{"chance": Chance(b.env.Text, guess.Chance)}
	if guess.Unavoidable {
		return b.env.T("explain.hintUnavoidable", chance)
	}
	return b.env.T("explain.hintGuess", chance)
}

func (b *Board) whereWords(hint solver.Hint) string {
	e := b.env
	text := e.T("explain.hintCount")
	if n := len(hint.Proof.Numbers); n > 0 {
		text = e.N("explain.hintWhere", n)
	}
	if hint.Kind == solver.WrongFlag {
		return ui.Join(e.T("explain.hintSomeFlag"), text)
	}
	return text
}

func (b *Board) whyWords(game *minesweeper.Game, hint solver.Hint) string {
	e := b.env
	text := Explain(e.Text, game, hint.Proof)
	switch hint.Kind {
	case solver.WrongFlag:
		return ui.Join(e.T("explain.hintWrongFlag"), text)
	case solver.FlagMine:
		return ui.Join(text, e.N("explain.hintFlag", len(hint.Proof.Mines)))
	}
	return text
}

// ExplainSteps shows and says a proof, one step at a time, after a leading sentence.
func (b *Board) ExplainSteps(game *minesweeper.Game, lead func() string, proofs solver.Steps) {
	b.explain(game, lead, proofs)
	b.env.Tell(b.Explanation())
}

func (b *Board) explain(game *minesweeper.Game, lead func() string, proofs solver.Steps) {
	var steps []step
	for i := range proofs {
		steps = append(steps, step{marks: StepMarks(proofs, i), text: func() string { return ExplainStep(b.env.Text, game, proofs, i) }})
	}
	if len(steps) == 0 {
		steps = []step{{text: lead, marks: Marks{}}}
	} else {
		first := steps[0].text
		steps[0].text = func() string { return ui.Join(lead(), first()) }
	}
	b.explained = explanation{steps: steps}
}

// ExplainLoss shows and says what kind of click lost a game, with every step of
// the proof. After a chord it first points out the flags that were misplaced.
func (b *Board) ExplainLoss(game *minesweeper.Game, verdict solver.Verdict) {
	e := b.env
	b.explain(game, func() string { return b.lossWords(verdict) }, verdict.Steps)
	marks := b.explained.steps[0].marks.With(Misplaced, verdict.WrongFlags...)
	if betterGuess(verdict) {
		marks.With(Guess, verdict.Best.Cell)
	}

	spoken := b.Explanation()
	for _, c := range verdict.WrongFlags {
		spoken = ui.Join(spoken, e.T("explain.flagAt", i18n.Args{"place": b.Place(c)}))
	}
	if verdict.Loss == solver.NeedlessGuess {
		spoken = ui.Join(spoken, e.T("explain.safeAt", i18n.Args{"place": b.Place(verdict.Safe)}))
	}
	e.Tell(spoken)
}

// betterGuess reports whether a guess had to be made, and another was better.
func betterGuess(v solver.Verdict) bool {
	return v.Loss == solver.ForcedGuess && v.Best.Cell != v.Cell && v.Chance > v.Lowest+1e-9
}

func (b *Board) lossWords(v solver.Verdict) string {
	e := b.env
	chance := i18n.Args{"chance": Chance(e.Text, v.Chance), "best": Chance(e.Text, v.Best.Chance)}
	var text string
	switch {
	case v.Loss == solver.ProvedMine:
		text = e.T("explain.lossProved")
	case v.Loss == solver.NeedlessGuess:
		text = e.T("explain.lossNeedless", chance)
	case betterGuess(v):
		text = e.T("explain.lossForced", chance)
	default:
		text = e.T("explain.lossUnlucky", chance)
	}
	if len(v.WrongFlags) > 0 {
		return ui.Join(e.N("explain.lossWrongFlag", len(v.WrongFlags)), text)
	}
	return text
}

// StepMarks returns the marks of one step of a proof, with what the earlier ones settled.
func StepMarks(proofs solver.Steps, i int) Marks {
	marks := Marks{}
	for _, earlier := range proofs[:i] {
		marks.With(KnownSafe, earlier.Safe...).With(KnownMine, earlier.Mines...)
	}
	maps.Copy(marks, MarksOf(proofs[i]))
	return marks
}

// ExplainStep puts one step of a proof into words, with its number if there are several.
func ExplainStep(text *i18n.Catalog, game *minesweeper.Game, proofs solver.Steps, i int) string {
	words := Explain(text, game, proofs[i])
	if len(proofs) == 1 {
		return words
	}
	return text.Get("explain.step", i18n.Args{"number": i + 1, "all": len(proofs), "proof": words})
}

// stepCommands returns the commands that go back and on in a proof.
func (b *Board) stepCommands() (previous, next ui.Command) {
	e := b.env
	command := func(name string, keys []input.Key, to int) ui.Command {
		return ui.Command{Name: e.T(name), Keys: keys, Disabled: to < 0 || to >= len(b.explained.steps) || b.state.Hidden, Do: func() {
			b.showStep(b.state.Game, to)
		}}
	}
	return command("explain.previousStep", Keys(e, prefs.PreviousStep), b.explained.at-1),
		command("explain.nextStep", Keys(e, prefs.NextStep), b.explained.at+1)
}

// StepButtons returns the buttons that go through a proof of several steps, or nil.
func (b *Board) StepButtons() *ui.Widget {
	previous, next := b.stepCommands()
	return ui.If(len(b.explained.steps) > 1, ui.Row(4,
		previous.Button("previousStep").Icon(ui.IconBack), next.Button("nextStep").Icon(ui.IconForward)))
}
