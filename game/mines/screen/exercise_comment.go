package screen

import (
	"cmp"

	"minemill/game/mines/board"
	"minemill/game/mines/learn"
	"minemill/game/shell/lesson"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// comment is what is said and marked of a move or a hint on the minefield. A
// proof is shown one part at a time. The zero value is none.
type comment struct {
	tone  lesson.Tone
	words func() string // before the proof; a function, to follow a change of language
	cell  minesweeper.Cell
	mark  board.Mark // of cell, or 0
	proof solver.Steps
	part  int
}

// whereToLook is the part of a hint that comes before its proof.
const whereToLook = -1

func (c comment) hasMore() bool { return c.part+1 < len(c.proof) }

// marks returns the cell and the part of the proof, with all that earlier parts
// have settled, or nil.
func (c comment) marks() (marks board.Marks) {
	if c.part == whereToLook {
		return marks.With(board.Look, c.proof.Hardest().Numbers...)
	}
	if len(c.proof) > 0 {
		marks = board.StepMarks(c.proof, c.part)
	}
	if c.mark != 0 {
		marks = marks.With(c.mark, c.cell)
	}
	return marks
}

func (t *exerciseBoard) Remark() lesson.Remark {
	e, c := t.env, t.comment
	r := lesson.Remark{Tone: c.tone}
	if c.words != nil {
		r.Text = c.words()
	}
	switch {
	case c.tone == lesson.Wrong:
		r.Heading = e.T("learn.step.wrong")
	case c.tone == lesson.Plain && c.marks() != nil:
		r.Heading = e.T("common.hint")
	}
	switch {
	case c.part == whereToLook && len(c.proof.Hardest().Numbers) == 0:
		r.Text = e.T("explain.hintCount")
	case c.part == whereToLook:
		r.Text = e.N("explain.hintWhere", len(c.proof.Hardest().Numbers))
	case len(c.proof) > 0:
		r.Text = lesson.Sentences(r.Text, board.ExplainStep(e.Text, t.game(), c.proof, c.part))
	}
	return r
}

func (t *exerciseBoard) Praise() lesson.Remark {
	return lesson.Remark{Tone: lesson.Right, Heading: t.env.T("learn.step.right")}
}

func (t *exerciseBoard) Solution() string { return t.Remark().Text }

// objection puts a wrong move into words.
func (t *exerciseBoard) objection(action minesweeper.Action, a learn.Answer) comment {
	e, c := t.env, comment{tone: lesson.Wrong, cell: a.Cell}
	var id string
	var own lesson.Text
	switch a.Objection {
	case learn.OpensMine:
		id = "learn.mines.isMine"
		c.mark, c.proof = board.Danger, a.Proof
		if action == minesweeper.Chord {
			id = "learn.mines.chordHits"
		}
	case learn.UnflagsMine:
		id = "learn.mines.flagIsRight"
		c.mark, c.proof = board.Danger, a.Proof
	case learn.FlagsSafe:
		id = "learn.mines.isSafe"
		c.mark, c.proof = board.Safe, a.Proof
	case learn.OpensDoubt, learn.FlagsDoubt:
		id = "learn.mines.doubt"
	case learn.RiskierGuess:
		id = "learn.mines.riskier"
	case learn.FlagsBarred:
		id = "learn.mines.noFlags"
	default:
		id = "learn.mines.notAsked"
		own = t.miss
	}
	c.words = func() string {
		chances := i18n.Args{"chance": board.Chance(e.Text, a.Chance), "least": board.Chance(e.Text, a.Least)}
		return cmp.Or(own.In(e.Text.Language()), e.T(id, chances))
	}
	return c
}
