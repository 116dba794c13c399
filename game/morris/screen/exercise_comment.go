package screen

import (
	"cmp"

	"minemill/game/morris/board"
	"minemill/game/morris/learn"
	"minemill/game/morris/reason"
	"minemill/game/shell/lesson"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// flaw returns the remark on the wrong move that was judged last.
func (t *exerciseBoard) flaw() lesson.Remark {
	remark := lesson.Remark{Tone: lesson.Wrong, Heading: t.T("learn.step.wrong")}
	v := t.attempt.Verdict()
	switch line := v.Why.Line; {
	case v.Flaw == learn.Worse:
		// A move with no refutation has ended the game.
		remark.Text = cmp.Or(t.refutationIn(v.Before, line), t.T("morris.end.draw"))
		if v.Move == t.attempt.Task().Retry.Played {
			remark.Text = ui.Join(t.T("morris.retry.same"), remark.Text)
		}
	case line.ShowsGain() && !line.EndsGame():
		remark.Text = t.refutation(line)
	case v.Replies:
		answer := t.T("learn.morris.answers", i18n.Args{"move": t.move(v.Reply)})
		tactic := reason.Tactic(v.Before.Position().After(v.Move), v.Reply)
		remark.Text = lesson.Sentences(answer, t.motive(tactic), t.shortfall(v))
	default:
		remark.Text = t.shortfall(v)
	}
	return remark
}

// shortfall says how a move fails the task, or "" if the reply to it shows that.
func (t *exerciseBoard) shortfall(v learn.Verdict) string {
	switch v.Flaw {
	case learn.OtherMove:
		return cmp.Or(t.miss.In(t.Text.Language()), t.T("learn.morris.otherMove"))
	case learn.NoMill:
		return t.T("learn.morris.noMill")
	case learn.NoCrossing:
		neighbours := v.Before.Position().Rules().Neighbours(v.Move.To.Set())
		return t.T("learn.morris.noCrossing", i18n.Args{"point": v.Move.To.String(), "count": neighbours.Count()})
	case learn.NoThreat:
		return t.T("learn.morris.noThreat")
	case learn.NoEnd:
		return t.T("learn.morris.noEnd")
	case learn.TooSlow:
		return t.T("learn.morris.tooSlow")
	case learn.Loses:
		if v.LostIn == 0 {
			return t.T("learn.morris.loses")
		}
		if v.LostIn > 1 {
			return t.N("learn.morris.losesIn", v.LostIn)
		}
	}
	return ""
}

// replied tells of Black's move, and in a longer task of how it stands.
func (t *exerciseBoard) replied() {
	if t.Done() {
		t.board.Moved()
		return
	}
	verdict, left := t.attempt.Verdict(), t.attempt.Left()
	t.Play(board.SoundOf(verdict.Reply))
	t.say(func() lesson.Remark {
		text := lesson.Sentences(t.motive(verdict.Why.Explanation), t.board.LastMove(), t.N("learn.morris.movesLeft", left))
		return lesson.Remark{Tone: lesson.Right, Heading: t.T("learn.step.right"), Text: text}
	})
}

func (t *exerciseBoard) keepKey() {
	if t.key.Move == (morris.Move{}) {
		t.key = t.attempt.Verdict()
	}
}

func (t *exerciseBoard) hinted() {
	hint := t.attempt.Hint()
	t.Focus(board.ID)
	t.say(func() lesson.Remark {
		return lesson.Remark{Heading: t.T("morris.hint.move", i18n.Args{"move": t.move(hint.Move)}), Text: t.why(hint.Why)}
	})
}

// Praise has none for a task that shows how White loses.
func (t *exerciseBoard) Praise() lesson.Remark {
	if t.attempt.Task().Lost() {
		return lesson.Remark{Heading: t.T("morris.end.black")}
	}
	return lesson.Remark{Tone: lesson.Right, Heading: t.T("learn.step.right")}
}

// Solution explains a solved puzzle by its first move, and names the other
// answers that it had.
func (t *exerciseBoard) Solution() string {
	if headline, detail, running := t.board.Demo(); running {
		return ui.Join(headline, detail)
	}
	key, id := t.key.Move, "learn.puzzle.key"
	if t.attempt.Task().Do == learn.Hold {
		id = "learn.puzzle.only"
	}
	text := ui.Join(t.T(id, i18n.Args{"move": t.move(key)}), t.why(t.key.Why))
	var others []string
	for _, m := range t.attempt.Task().Moves {
		if m != key {
			others = append(others, m.String())
		}
	}
	if len(others) > 0 {
		text = ui.Join(text, t.T("learn.puzzle.also", i18n.Args{"moves": t.Text.List(others)}))
	}
	return text
}
