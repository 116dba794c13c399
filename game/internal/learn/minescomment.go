package learn

import (
	"cmp"

	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/mines/board"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// comment is what is said and marked of a move or a hint on the minefield. A
// proof is shown one part at a time. The zero value is none.
type comment struct {
	tone  tone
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
		marks = board.MarksOf(c.proof[c.part])
		for _, earlier := range c.proof[:c.part] {
			marks.With(board.Safe, earlier.Safe...).With(board.Danger, earlier.Mines...)
		}
	}
	if c.mark != 0 {
		marks = marks.With(c.mark, c.cell)
	}
	return marks
}

func (t *minesTable) remark() remark {
	e, c := t.env, t.comment
	r := remark{tone: c.tone}
	if c.words != nil {
		r.text = c.words()
	}
	switch {
	case c.tone == wrong:
		r.heading = e.T("learn.step.wrong")
	case c.tone == plain && c.marks() != nil:
		r.heading = e.T("common.hint")
	}
	switch {
	case c.part == whereToLook && len(c.proof.Hardest().Numbers) == 0:
		r.text = e.T("mines.hintCount")
	case c.part == whereToLook:
		r.text = e.N("mines.hintWhere", len(c.proof.Hardest().Numbers))
	case len(c.proof) == 1:
		r.text = sentences(r.text, board.Explain(e.Text, t.game(), c.proof[0]))
	case len(c.proof) > 1:
		part := e.T("learn.mines.part", i18n.Args{"number": c.part + 1, "all": len(c.proof)})
		r.text = sentences(r.text, part, board.Explain(e.Text, t.game(), c.proof[c.part]))
	}
	return r
}

func (t *minesTable) solution() string { return t.remark().text }

// objection puts a wrong move into words.
func (t *minesTable) objection(action minesweeper.Action, a lesson.Answer) comment {
	e, c := t.env, comment{tone: wrong, cell: a.Cell}
	var id, own string
	switch a.Objection {
	case lesson.OpensMine:
		id, c.mark, c.proof = "learn.mines.isMine", board.Danger, a.Proof
		if action == minesweeper.Chord {
			id = "learn.mines.chordHits"
		}
	case lesson.UnflagsMine:
		id, c.mark, c.proof = "learn.mines.flagIsRight", board.Danger, a.Proof
	case lesson.FlagsSafe:
		id, c.mark, c.proof = "learn.mines.isSafe", board.Safe, a.Proof
	case lesson.OpensDoubt, lesson.FlagsDoubt:
		id = "learn.mines.doubt"
	case lesson.RiskierGuess:
		id = "learn.mines.riskier"
	case lesson.FlagsBarred:
		id = "learn.mines.noFlags"
	default:
		id, own = "learn.mines.notAsked", local(e, t.miss)
	}
	c.words = func() string {
		return cmp.Or(own, e.T(id, i18n.Args{"chance": board.Chance(e.Text, a.Chance), "least": board.Chance(e.Text, a.Least)}))
	}
	return c
}
