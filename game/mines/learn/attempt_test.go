package learn_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"testing"

	"minemill/game/mines/learn"
	"minemill/game/shell/lesson"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

func odds(t *testing.T, game *minesweeper.Game) solver.Chances {
	t.Helper()
	chances, err := solver.Odds(t.Context(), game.Position())
	if err != nil {
		t.Fatal(err)
	}
	return chances
}

// checkMarks has the solver confirm what a diagram marks, and wants each number
// that its text names to be among those ringed.
func checkMarks(t *testing.T, d learn.Diagram, game *minesweeper.Game, text lesson.Text) {
	t.Helper()
	chances := odds(t, game)
	for chance, cells := range []learn.Cells{d.Safe, d.Mines} {
		for _, c := range cells {
			if game.Face(c).IsOpen() || chances.At(c) != float64(chance) {
				t.Errorf("%s is marked, but shows %d and has a chance of %v", c, game.Face(c), chances.At(c))
			}
		}
	}
	for _, digit := range regexp.MustCompile(`\b[1-8]\b`).FindAllString(text[i18n.English], -1) {
		shows := func(c minesweeper.Cell) bool { return fmt.Sprint(game.Face(c)) == digit }
		if len(d.Look) > 0 && !slices.ContainsFunc(d.Look, shows) {
			t.Errorf("no ringed cell shows %s in\n%s", digit, game.Position())
		}
	}
}

func TestTheSolverConfirmsEveryMinesweeperLesson(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *learn.Lesson) {
		var f learn.Attempt
		for i, step := range l.Steps {
			t.Run(fmt.Sprint(i+1), func(t *testing.T) {
				f.Begin(step.Task)
				checkMarks(t, step.Task.Diagram, f.Game(), step.Say)
				checkArgument(t, &f)
				checkEveryMove(t, &f)
				followHints(t, &f)
			})
		}
	})
}

// checkArgument confirms that the task is solved as it says.
func checkArgument(t *testing.T, f *learn.Attempt) {
	task, p := f.Task(), f.Game().Position()
	if task.Do == learn.Guess {
		checkGuess(t, f)
		return
	}
	if task.Because == "" {
		return
	}
	_, steps := learn.Easiest(t.Context(), p, f.Left())
	if got := learn.Overlooking(steps.Hardest().Pattern()); len(steps) == 0 || got != task.Because {
		t.Errorf("the easiest proof is %v (%s), not %s, in\n%s", steps, got, task.Because, p)
	}
}

// checkGuess wants the solver's own guess among cells of one risk. That is the
// least there is, unless they are a 50/50 that cannot be avoided.
func checkGuess(t *testing.T, f *learn.Attempt) {
	task, p := f.Task(), f.Game().Position()
	advice, err := solver.Solve(t.Context(), p)
	if err != nil || advice.Guess == nil {
		t.Fatalf("no guess is needed (%v, %v) in\n%s", advice, err, p)
	}
	best := *advice.Guess
	if !slices.Contains(task.Cells, best.Cell) || best.Unavoidable != (task.Because == learn.Guessing) {
		t.Errorf("the solver guesses %+v in\n%s", best, p)
	}
	for c := range p.Size().Cells() {
		chance := f.Odds().At(c)
		if slices.Contains(task.Cells, c) && math.Abs(chance-best.Chance) > 1e-9 ||
			!best.Unavoidable && !p.Face(c).IsOpen() && chance < best.Chance-1e-9 {
			t.Errorf("%s has a risk of %v, and the best guess %v", c, chance, best.Chance)
		}
	}
}

// checkEveryMove wants each move either made with no harm, or objected to with
// nothing changed and a reason that is true.
func checkEveryMove(t *testing.T, f *learn.Attempt) {
	task, before := f.Task(), f.Game().Position().String()
	task.Board = learn.FieldOf(f.Game())
	for c := range f.Game().Size().Cells() {
		for _, action := range []minesweeper.Action{minesweeper.Open, minesweeper.Flag, minesweeper.Chord} {
			if f.Game().Check(action, c) != minesweeper.Accepted {
				continue
			}
			var try learn.Attempt
			try.Begin(task)
			a := try.Try(action, c)
			if try.Game().Status() == minesweeper.Lost || (a.Objection == learn.NoObjection) == (try.Game().Position().String() == before) {
				t.Errorf("action %d on %s gives %+v and\n%s", action, c, a, try.Game().Position())
			}
			proved := slices.Contains([]learn.Objection{learn.OpensMine, learn.FlagsSafe, learn.UnflagsMine}, a.Objection)
			if proved && (len(a.Proof) == 0 || f.Game().Layout().IsMine(a.Cell) == (a.Objection == learn.FlagsSafe)) {
				t.Errorf("action %d on %s has the false objection %+v", action, c, a)
			}
		}
	}
}

func followHints(t *testing.T, f *learn.Attempt) {
	f.SetFlagMode(true)
	for !f.Done() {
		if f.Task().Do == learn.Clear && f.Task().Because == learn.OneNumber {
			checkArgument(t, f)
		}
		cell, _, ok := f.Hint()
		if !ok {
			t.Fatalf("nothing is left to do in\n%s", f.Game().Position())
		}
		a := f.Try(f.Task().Do.Action(), cell)
		if a.Objection != learn.NoObjection || a.Outcome.Refusal != minesweeper.Accepted {
			t.Fatalf("the hint %s gives %+v in\n%s", cell, a, f.Game().Position())
		}
		if f.Task().Do == learn.Chord && len(a.Outcome.Opened) < 2 {
			t.Errorf("the chord on %s saves no click", cell)
		}
	}
	if f.Task().Do == learn.Clear && f.Game().Status() != minesweeper.Won {
		t.Errorf("it takes a guess to clear\n%s", f.Game().Position())
	}
}

func eachLesson(t *testing.T, check func(*testing.T, *learn.Lesson)) {
	for _, l := range learn.Library().Lessons {
		t.Run(l.ID, func(t *testing.T) { check(t, l) })
	}
}

func TestTheSolverConfirmsEveryDiagram(t *testing.T) {
	for _, page := range learn.Library().Pages {
		for _, section := range page.Sections {
			if d := section.Diagram; d != nil {
				checkMarks(t, *d, d.Board.Game(), section.Caption)
			}
		}
	}
}
