package screen

import (
	"cmp"

	"minemill/game/learn"
	"minemill/game/learn/lesson"
	"minemill/game/morris/board"
	"minemill/game/morris/exercise"
	"minemill/game/morris/reason"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// flaw returns the remark on the wrong move that has just been judged.
func (t *exerciseBoard) flaw() func() learn.Remark {
	e, p, line := t.Env, t.attempt.Game().Position(), t.attempt.Why().Line
	tried, ruling := t.attempt.Tried()
	return func() learn.Remark {
		if line.ShowsGain() && !line.EndsGame() {
			return learn.Remark{Tone: learn.Wrong, Heading: e.T("learn.step.wrong"), Text: t.refutation(line)}
		}
		var reply, verdict string
		if ruling.Replies {
			reply = ui.Join(e.T("learn.morris.answers", i18n.Args{"move": t.move(ruling.Reply)}), t.motive(reason.Tactic(p, ruling.Reply)))
		}
		switch ruling.Flaw {
		case exercise.OtherMove:
			verdict = cmp.Or(t.miss.In(e.Text.Language()), e.T("learn.morris.otherMove"))
		case exercise.NoMill:
			verdict = e.T("learn.morris.noMill")
		case exercise.NoCrossing:
			verdict = e.T("learn.morris.noCrossing", i18n.Args{"point": tried.To.String(), "count": p.Rules().Neighbours(tried.To.Set()).Count()})
		case exercise.NoThreat:
			verdict = e.T("learn.morris.noThreat")
		case exercise.NoEnd:
			verdict = e.T("learn.morris.noEnd")
		case exercise.TooSlow:
			verdict = e.T("learn.morris.tooSlow")
		case exercise.Loses:
			if ruling.LostIn == 0 {
				verdict = e.T("learn.morris.loses")
			} else if ruling.LostIn > 1 {
				verdict = e.N("learn.morris.losesIn", ruling.LostIn)
			}
		}
		return learn.Remark{Tone: learn.Wrong, Heading: e.T("learn.step.wrong"), Text: ui.Join(reply, verdict)}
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
	t.say(func() learn.Remark {
		text := learn.Sentences(t.motive(does), t.board.LastMove(), t.N("learn.morris.movesLeft", left))
		return learn.Remark{Tone: learn.Right, Heading: t.T("learn.step.right"), Text: text}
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
	t.say(func() learn.Remark {
		return learn.Remark{Heading: t.T("morris.hint.move", i18n.Args{"move": t.move(hint.Move)}), Text: t.why(hint.Why)}
	})
}

// Solution explains a solved puzzle by its first move, and names the other
// answers that it had.
func (t *exerciseBoard) Solution() string {
	if headline, detail, running := t.board.Demo(); running {
		return ui.Join(headline, detail)
	}
	e, key, id := t.Env, t.key.Move, "learn.puzzle.key"
	if t.attempt.Task().Do == lesson.Hold {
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
