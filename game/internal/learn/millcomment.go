package learn

import (
	"cmp"

	"minemill/ai"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/morris"
)

// motive says what a move does, or nothing if it does nothing that shows.
func (t *millTable) motive(p morris.Position, m morris.Move) string {
	if why := ai.Explain(p, m); why.Motive != ai.Waits {
		return t.voice.Motive(why)
	}
	return ""
}

// flaw returns the remark on the wrong move that has just been judged.
func (t *millTable) flaw() func() remark {
	e, p := t.env, t.mill.Game().Position()
	tried, ruling := t.mill.Tried()
	return func() remark {
		var reply, verdict string
		if ruling.Replies {
			reply = ui.Join(e.T("learn.morris.answers", i18n.Args{"move": t.voice.Move(ruling.Reply)}), t.motive(p, ruling.Reply))
		}
		switch ruling.Flaw {
		case lesson.OtherMove:
			verdict = cmp.Or(local(e, t.miss), e.T("learn.morris.otherMove"))
		case lesson.NoMill:
			verdict = e.T("learn.morris.noMill")
		case lesson.NoCrossing:
			verdict = e.T("learn.morris.noCrossing", i18n.Args{"point": tried.To.String(), "count": tried.To.Set().Neighbours().Count()})
		case lesson.NoThreat:
			verdict = e.T("learn.morris.noThreat")
		case lesson.NoEnd:
			verdict = e.T("learn.morris.noEnd")
		case lesson.TooSlow:
			verdict = e.T("learn.morris.tooSlow")
		case lesson.Loses:
			if ruling.LostIn == 0 {
				verdict = e.T("learn.morris.loses")
			} else if ruling.LostIn > 1 {
				verdict = e.N("learn.morris.losesIn", ruling.LostIn)
			}
		}
		return remark{wrong, e.T("learn.step.wrong"), ui.Join(reply, verdict)}
	}
}

// replied tells of Black's move, and in a longer task of how it stands.
func (t *millTable) replied() {
	e, game, left := t.env, t.mill.Game(), t.mill.Left()
	tried, ruling := t.mill.Tried()
	before := game.PositionAt(game.Len() - 2)
	t.voice.Sound(ruling.Reply)
	if t.done() {
		e.Announce(t.voice.Played(morris.Black, ruling.Reply))
		return
	}
	t.say(func() remark {
		text := sentences(t.motive(before, tried), t.voice.Played(morris.Black, ruling.Reply), e.N("learn.morris.movesLeft", left))
		return remark{right, e.T("learn.step.right"), text}
	})
}

func (t *millTable) hinted() {
	move, ok := t.mill.Hint()
	if !ok {
		return
	}
	e, p := t.env, t.mill.Game().Position()
	t.spoiled = true
	t.env.Focus(boardID)
	t.say(func() remark {
		return remark{heading: e.T("morris.hint.move", i18n.Args{"move": t.voice.Move(move)}), text: t.motive(p, move)}
	})
}

// solution explains a solved puzzle by its first move, and names the other
// answers that it had.
func (t *millTable) solution() string {
	e, game := t.env, t.mill.Game()
	key, id := game.Moves()[t.first], "learn.puzzle.key"
	if t.mill.Task().Do == lesson.Hold {
		id = "learn.puzzle.only"
	}
	text := ui.Join(e.T(id, i18n.Args{"move": t.voice.Move(key)}), t.voice.Motive(ai.Explain(game.PositionAt(t.first), key)))
	var others []string
	for _, m := range t.mill.Task().Moves {
		if m != key {
			others = append(others, m.String())
		}
	}
	if len(others) > 0 {
		text = ui.Join(text, e.T("learn.puzzle.also", i18n.Args{"moves": e.Text.List(others)}))
	}
	return text
}
