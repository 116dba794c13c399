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

// flaw returns the remark on the wrong move that has just been judged.
func (t *exerciseBoard) flaw() func() lesson.Remark {
	e, p, line := t.Env, t.attempt.Game().Position(), t.attempt.Why().Line
	tried, ruling := t.attempt.Tried()
	return func() lesson.Remark {
		if line.ShowsGain() && !line.EndsGame() {
			return lesson.Remark{Tone: lesson.Wrong, Heading: e.T("learn.step.wrong"), Text: t.refutation(line)}
		}
		var reply, verdict string
		if ruling.Replies {
			reply = ui.Join(e.T("learn.morris.answers", i18n.Args{"move": t.move(ruling.Reply)}), t.motive(reason.Tactic(p, ruling.Reply)))
		}
		switch ruling.Flaw {
		case learn.OtherMove:
			verdict = cmp.Or(t.miss.In(e.Text.Language()), e.T("learn.morris.otherMove"))
		case learn.NoMill:
			verdict = e.T("learn.morris.noMill")
		case learn.NoCrossing:
			neighbours := p.Rules().Neighbours(tried.To.Set())
			verdict = e.T("learn.morris.noCrossing", i18n.Args{"point": tried.To.String(), "count": neighbours.Count()})
		case learn.NoThreat:
			verdict = e.T("learn.morris.noThreat")
		case learn.NoEnd:
			verdict = e.T("learn.morris.noEnd")
		case learn.TooSlow:
			verdict = e.T("learn.morris.tooSlow")
		case learn.Loses:
			if ruling.LostIn == 0 {
				verdict = e.T("learn.morris.loses")
			} else if ruling.LostIn > 1 {
				verdict = e.N("learn.morris.losesIn", ruling.LostIn)
			}
		}
		return lesson.Remark{Tone: lesson.Wrong, Heading: e.T("learn.step.wrong"), Text: ui.Join(reply, verdict)}
	}
}

// replied tells of Black's move, and in a longer task of how it stands.
func (t *exerciseBoard) replied() {
	if t.Done() {
		t.board.Moved()
		return
	}
	_, ruling := t.attempt.Tried()
	does, left := t.attempt.Judged().Why.Explanation, t.attempt.Left()
	t.Play(board.SoundOf(ruling.Reply))
	t.say(func() lesson.Remark {
		text := lesson.Sentences(t.motive(does), t.board.LastMove(), t.N("learn.morris.movesLeft", left))
		return lesson.Remark{Tone: lesson.Right, Heading: t.T("learn.step.right"), Text: text}
	})
}

func (t *exerciseBoard) keepKey() {
	if t.key.Move == (morris.Move{}) {
		t.key = t.attempt.Judged()
	}
}

func (t *exerciseBoard) hinted() {
	hint, ok := t.attempt.Hint()
	if !ok {
		return
	}
	t.helped = true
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
	e, key, id := t.Env, t.key.Move, "learn.puzzle.key"
	if t.attempt.Task().Do == learn.Hold {
		id = "learn.puzzle.only"
	}
	text := ui.Join(e.T(id, i18n.Args{"move": t.move(key)}), t.why(t.key.Why))
	var others []string
	for _, m := range t.attempt.Task().Moves {
		if m != key {
			others = append(others, m.String())
		}
	}
	if len(others) > 0 {
		text = ui.Join(text, e.T("learn.puzzle.also", i18n.Args{"moves": e.Text.List(others)}))
	}
	return text
}
