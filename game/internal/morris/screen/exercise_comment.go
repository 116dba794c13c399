package screen

import (
	"cmp"

	"minemill/ai"
	"minemill/game/internal/learn"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/morris/exercise"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/morris"
)

// motive says what a move does, or nothing if it does nothing that shows.
func (t *exerciseBoard) motive(p morris.Position, m morris.Move) string {
	if why := ai.Explain(p, m); why.Motive != ai.Waits {
		return t.voice.Motive(why)
	}
	return ""
}

// flaw returns the remark on the wrong move that has just been judged.
func (t *exerciseBoard) flaw() func() learn.Remark {
	e, p := t.env, t.attempt.Game().Position()
	tried, ruling := t.attempt.Tried()
	return func() learn.Remark {
		var reply, verdict string
		if ruling.Replies {
			reply = ui.Join(e.T("learn.morris.answers", i18n.Args{"move": t.voice.Move(ruling.Reply)}), t.motive(p, ruling.Reply))
		}
		switch ruling.Flaw {
		case exercise.OtherMove:
			verdict = cmp.Or(t.miss.In(e.Text.Language()), e.T("learn.morris.otherMove"))
		case exercise.NoMill:
			verdict = e.T("learn.morris.noMill")
		case exercise.NoCrossing:
			verdict = e.T("learn.morris.noCrossing", i18n.Args{"point": tried.To.String(), "count": tried.To.Set().Neighbours().Count()})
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
	e, game, left := t.env, t.attempt.Game(), t.attempt.Left()
	tried, ruling := t.attempt.Tried()
	before := game.PositionAt(game.Len() - 2)
	t.voice.Sound(ruling.Reply)
	if t.Done() {
		e.Announce(t.voice.Played(morris.Black, ruling.Reply))
		return
	}
	t.say(func() learn.Remark {
		text := learn.Sentences(t.motive(before, tried), t.voice.Played(morris.Black, ruling.Reply), e.N("learn.morris.movesLeft", left))
		return learn.Remark{Tone: learn.Right, Heading: e.T("learn.step.right"), Text: text}
	})
}

func (t *exerciseBoard) hinted() {
	move, ok := t.attempt.Hint()
	if !ok {
		return
	}
	e, p := t.env, t.attempt.Game().Position()
	t.spoiled = true
	t.env.Focus(boardID)
	t.say(func() learn.Remark {
		return learn.Remark{Heading: e.T("morris.hint.move", i18n.Args{"move": t.voice.Move(move)}), Text: t.motive(p, move)}
	})
}

// solution explains a solved puzzle by its first move, and names the other
// answers that it had.
func (t *exerciseBoard) Solution() string {
	e, game := t.env, t.attempt.Game()
	key, id := game.Moves()[t.first], "learn.puzzle.key"
	if t.attempt.Task().Do == lesson.Hold {
		id = "learn.puzzle.only"
	}
	text := ui.Join(e.T(id, i18n.Args{"move": t.voice.Move(key)}), t.voice.Motive(ai.Explain(game.PositionAt(t.first), key)))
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
