package lesson_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"minemill/game/input"
	mineslearn "minemill/game/mines/learn"
	morrislearn "minemill/game/morris/learn"
	"minemill/game/shell/lesson"
	"minemill/i18n"
	"minemill/minesweeper"
)

// puzzle opens the puzzles of a kind, and returns the first.
func (p player) puzzle(game string, kind string, grade lesson.Grade) step {
	p.openCourse(game)
	p.Click(fmt.Sprintf("%s/%d", kind, grade))
	p.Until("a puzzle", func() bool { return p.Has("board") })
	return p.made(kind, grade, 1)
}

func (p player) made(kind string, grade lesson.Grade, seed uint64) step {
	if kind == "safe-cell" {
		return step{Mines: makePuzzle(p.t, mineslearn.SafeCellPuzzles(), grade, seed)}
	}
	if kind == "win" {
		return step{Morris: makePuzzle(p.t, morrislearn.WinPuzzles(), grade, seed)}
	}
	return step{Morris: makePuzzle(p.t, morrislearn.HoldPuzzles(), grade, seed)}
}

func makePuzzle[T any](t testing.TB, kind lesson.PuzzleKind[T], grade lesson.Grade, seed uint64) *T {
	task, err := kind.Make(t.Context(), grade, seed)
	if err != nil {
		t.Fatal(err)
	}
	return &task
}

// safeCells returns the answers to a Minesweeper puzzle.
func safeCells(puzzle step) mineslearn.Cells {
	var attempt mineslearn.Attempt
	attempt.Begin(*puzzle.Mines)
	return attempt.Left()
}

func (p player) solve(step step) {
	if step.Mines != nil {
		p.doMines(new(mineslearn.Attempt), *step.Mines)
	} else {
		p.doMorris(nil, *step.Morris)
	}
}

func TestPuzzlesOfEveryKindAndGradeAreSolvedExplainedAndCounted(t *testing.T) {
	p := start(t, i18n.English, input.Keyboard)
	for _, c := range []struct {
		game     string
		kind     string
		explains string
	}{{"mines", "safe-cell", "mine"}, {"morris", "win", "The key was"}, {"morris", "hold", "holds. "}} {
		for _, grade := range lesson.Grades() {
			if testing.Short() && grade != lesson.Easy {
				continue
			}
			p.solve(p.puzzle(c.game, c.kind, grade))
			if remark := p.Widget("remark").Label; !strings.HasPrefix(remark, "Right!") || !strings.Contains(remark, c.explains) {
				t.Errorf("%s %d is explained as %q", c.kind, grade, remark)
			}
			p.press("next")
			p.Until("the next puzzle", func() bool { return !p.Has("remark") })
			p.solve(p.made(c.kind, grade, 2))
			if n := p.Store.PuzzlesSolved(c.kind, int(grade)); n != 2 {
				t.Errorf("%s %d: %d are counted", c.kind, grade, n)
			}
		}
	}
}

func TestAPuzzleTakesNoLuckyGuessAndLetsFlagsBe(t *testing.T) {
	p := start(t, i18n.English, input.Mouse)
	made := p.puzzle("mines", "safe-cell", lesson.Medium)
	field, safe := made.Mines.Board.Game(), safeCells(made)
	for c := range field.Size().Cells() {
		if field.Face(c) == minesweeper.Covered && !field.Layout().IsMine(c) && !slices.Contains(safe, c) {
			p.onCell(minesweeper.Open, c)
			p.want("That is a guess")
			p.onCell(minesweeper.Flag, c)
			if p.Has("remark") {
				t.Errorf("a flag on %s got %q", c, p.Widget("remark").Label)
			}
			break
		}
	}
	p.onCell(minesweeper.Open, safe[len(safe)-1])
	p.want("1 solved")
}

func TestAPuzzleIsNotCountedOnceAHintHasGivenItAway(t *testing.T) {
	for hints, want := range map[int]string{1: "1 solved", 2: "not counted"} {
		p := start(t, i18n.English, input.Mouse)
		made := p.puzzle("mines", "safe-cell", lesson.Medium)
		for range hints {
			p.Click("hint")
		}
		p.solve(made)
		p.want(want)
	}
}
