package learn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"minemill/game/input"
	"minemill/game/learn/lesson"
	"minemill/game/learn/puzzle"
	minesexercise "minemill/game/mines/exercise"
	"minemill/game/route"
	"minemill/i18n"
	"minemill/minesweeper"
)

// puzzle opens the puzzles of a kind, and returns the first.
func (p player) puzzle(game lesson.Game, kind puzzle.Kind, grade puzzle.Grade) puzzle.Puzzle {
	p.open(route.Course{Game: game})
	p.Click(fmt.Sprintf("%s/%d", kind, grade))
	p.Until("a puzzle", func() bool { return p.Has("board") })
	return p.made(kind, grade, 1)
}

func (p player) made(kind puzzle.Kind, grade puzzle.Grade, seed uint64) puzzle.Puzzle {
	made, err := puzzle.New(p.t.Context(), kind, grade, seed)
	if err != nil {
		p.t.Fatal(err)
	}
	return made
}

func (p player) solve(made puzzle.Puzzle) {
	if step := lesson.StepOf(made); step.Mines != nil {
		p.doMines(new(minesexercise.Attempt), *step.Mines)
	} else {
		p.doMorris(nil, *step.Morris)
	}
}

func TestPuzzlesOfEveryKindAndGradeAreSolvedExplainedAndCounted(t *testing.T) {
	p := start(t, i18n.English, input.Keyboard)
	for _, c := range []struct {
		game     lesson.Game
		kind     puzzle.Kind
		explains string
	}{{lesson.Mines, puzzle.SafeCell, "mine"}, {lesson.Morris, puzzle.Win, "The key was"}, {lesson.Morris, puzzle.Hold, "holds. "}} {
		for _, grade := range puzzle.Grades() {
			p.solve(p.puzzle(c.game, c.kind, grade))
			if remark := p.Widget("remark").Label; !strings.HasPrefix(remark, "Right!") || !strings.Contains(remark, c.explains) {
				t.Errorf("%s %d is explained as %q", c.kind, grade, remark)
			}
			p.press("next")
			p.Until("the next puzzle", func() bool { return !p.Has("remark") })
			p.solve(p.made(c.kind, grade, 2))
			if n := p.Store.PuzzlesSolved(string(c.kind), int(grade)); n != 2 {
				t.Errorf("%s %d: %d are counted", c.kind, grade, n)
			}
		}
	}
}

func TestAPuzzleTakesNoLuckyGuessAndLetsFlagsBe(t *testing.T) {
	p := start(t, i18n.English, input.Mouse)
	made := p.puzzle(lesson.Mines, puzzle.SafeCell, puzzle.Medium)
	for c := range made.Field.Size().Cells() {
		if made.Field.Face(c) == minesweeper.Covered && !made.Field.Layout().IsMine(c) && !slices.Contains(made.Safe, c) {
			p.onCell(minesweeper.Open, c)
			p.want("That is a guess")
			if p.onCell(minesweeper.Flag, c); p.Has("remark") {
				t.Errorf("a flag on %s got %q", c, p.Widget("remark").Label)
			}
			break
		}
	}
	p.onCell(minesweeper.Open, made.Safe[len(made.Safe)-1])
	p.want("1 solved")
}

func TestAPuzzleIsNotCountedOnceAHintHasGivenItAway(t *testing.T) {
	for hints, want := range map[int]string{1: "1 solved", 2: "not counted"} {
		p := start(t, i18n.English, input.Mouse)
		made := p.puzzle(lesson.Mines, puzzle.SafeCell, puzzle.Medium)
		for range hints {
			p.Click("hint")
		}
		p.solve(made)
		p.want(want)
	}
}
