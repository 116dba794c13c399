package screen

import (
	"minemill/ai"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/board"
	"minemill/game/morris/learn"
	"minemill/game/morris/session"
	"minemill/game/platform/access"
	"minemill/game/platform/sound"
	"minemill/game/play"
	"minemill/game/shell/lesson"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// exerciseBoard is a task on the Morris board.
type exerciseBoard struct {
	*Env
	solved  func()
	board   *board.Controller
	attempt *learn.Attempt
	miss    lesson.Text
	// key is the player's first right move of the task, with its reason.
	key    learn.Verdict
	said   func() lesson.Remark // a function, to follow a change of language
	status func() string        // for a player who asks how the game stands
}

// newExerciseBoard returns a board with no task yet. tables may be nil.
func newExerciseBoard(e *Env, tables ai.Tables, solved func()) *exerciseBoard {
	t := &exerciseBoard{Env: e, solved: solved, attempt: learn.NewAttempt(tables)}
	t.board = board.NewController(e.Env, t.attempt, board.Screen{Status: func() string { return t.status() }, Stepped: t.stepped})
	t.status = t.board.Describe
	return t
}

func (t *exerciseBoard) Begin(step learn.Step) {
	if err := t.attempt.Begin(step.Task); err != nil {
		panic(err) // every lesson's position is tested, and a puzzle's comes from a game
	}
	t.miss = step.Miss
	t.key = learn.Verdict{}
	t.said = nil
	if step.Task.SetsUp() {
		t.board.Reset(t.attempt)
	}
	t.Focus(board.ID)
}

func (t *exerciseBoard) Done() bool   { return t.attempt.Done() }
func (t *exerciseBoard) Helped() bool { return t.attempt.Hinted() }
func (t *exerciseBoard) Close()       { t.attempt.Close() }

func (t *exerciseBoard) BoardSize(room geom.Size) geom.Size {
	side := min(room.W, room.H)
	return geom.Size{W: side, H: side}
}

func (t *exerciseBoard) Board() *ui.Widget { return t.board.Widget() }

func (t *exerciseBoard) Counters() *ui.Widget {
	v := t.board.View()
	var lines []*ui.Widget
	for _, side := range []morris.Side{morris.White, morris.Black} {
		count := t.T("learn.morris.count", i18n.Args{"placed": v.Pieces[side].Count(), "hand": v.Hands[side]})
		line := ui.Row(10, board.Token(side, 20), ui.Note(count).Decoration().Grow())
		lines = append(lines, line.As(access.RoleLabel, t.colour(side)+": "+count))
	}
	return ui.Column(6, lines...).Pad(6, 2)
}

func (t *exerciseBoard) Tools() (tools []*ui.Widget) {
	if why := t.whyCommand(); !why.Disabled {
		tools = append(tools, why.Button("why"))
	}
	switch {
	case t.Done():
		return tools
	case t.attempt.Stage() == play.Refuted:
		return append(tools, t.retryCommand().Button("retry").Primary())
	}
	return append(tools, t.hintCommand().Button("hint"))
}

func (t *exerciseBoard) Commands() []ui.Command {
	return t.board.Commands(t.hintCommand(), t.whyCommand(), t.retryCommand())
}

func (t *exerciseBoard) whyCommand() ui.Command {
	c := t.board.DemoCommand(t.attempt.Why().Line)
	if t.attempt.Task().Retry == nil {
		c.Keys = ui.Keys("k", input.PadX) // a lesson starts again on the usual button
	}
	return c
}

func (t *exerciseBoard) hintCommand() ui.Command {
	return ui.Command{
		Name:     t.T("common.hint"),
		Keys:     lesson.HintKeys(),
		Disabled: t.Done() || t.attempt.Stage() == play.Waiting,
		Do:       t.attempt.AskHint,
	}
}

func (t *exerciseBoard) retryCommand() ui.Command {
	return ui.Command{
		Name:     t.T("learn.step.retry"),
		Keys:     ui.Keys("u", input.Ctrl("z"), input.PadY),
		Disabled: !t.attempt.CanTakeBack(),
		Do:       func() { t.board.TakeBack() },
	}
}

func (t *exerciseBoard) Handle(a input.Action) bool { return t.board.Handle(a) }

func (t *exerciseBoard) stepped(step session.Step) {
	t.said = nil
	switch step.Kind {
	case session.Refused:
		t.say(func() lesson.Remark {
			return lesson.Remark{Tone: lesson.Wrong, Heading: t.T("learn.step.wrong"), Text: board.Refusal(t.Text, step)}
		})
	case session.MillClosed:
		t.said = func() lesson.Remark { return lesson.Remark{Heading: board.TakePrompt(t.Text, t.attempt.Side())} }
	}
}

func (t *exerciseBoard) say(r func() lesson.Remark) {
	t.said = r
	lesson.Show(t.Env.Env, "remark", r().Spoken(), "")
}

func (t *exerciseBoard) Remark() lesson.Remark {
	if headline, detail, running := t.board.Demo(); running {
		return lesson.Remark{Heading: headline, Text: detail}
	}
	if t.attempt.Judging() && t.attempt.Task().Retry != nil {
		return lesson.Remark{Heading: t.T("morris.review.thinking")}
	}
	if t.said == nil {
		return lesson.Remark{}
	}
	return t.said()
}

func (t *exerciseBoard) Update() bool {
	news := t.attempt.Update(t.Now)
	switch news {
	case learn.Wrong:
		t.Play(sound.Refusal)
		t.say(t.flaw)
		if t.attempt.Stage() == play.Refuted {
			t.Announce(t.T("learn.step.retry"))
		} else {
			t.Announce(t.T("morris.said.takenBack"))
		}
	case learn.Right:
		t.keepKey()
	case learn.Replied:
		t.keepKey()
		t.replied()
	case learn.Hinted:
		t.hinted()
	}
	if news != learn.NoNews && t.Done() {
		t.solved()
	}
	moving := t.board.Update()
	return moving || news != learn.NoNews
}

func (t *exerciseBoard) How() string {
	if t.attempt.Game().Position().Hand(t.attempt.Side()) > 0 {
		return lesson.ByDevice{"learn.how.placeKeys", "learn.how.placeMouse", "learn.how.placeTouch", "learn.how.placePad"}.Text(t.Env.Env)
	}
	return lesson.ByDevice{"learn.how.moveKeys", "learn.how.moveMouse", "learn.how.moveTouch", "learn.how.movePad"}.Text(t.Env.Env)
}

func (t *exerciseBoard) Describe() (text string) {
	task := t.attempt.Task()
	if t.Done() {
		return ""
	}
	if task.SetsUp() {
		text = t.board.Describe()
	}
	if task.Mark.Points != 0 {
		text = ui.Join(text, t.T("learn.morris.marked", i18n.Args{"points": board.Names(t.Text, task.Mark.Points)}))
	}
	return text
}
