package screen

import (
	"slices"

	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/learn"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/morris/board"
	"minemill/game/internal/morris/exercise"
	"minemill/game/internal/morris/session"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/platform/sound"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/morris"
)

// greatestExercise is the side of the largest Morris board that a task is set on.
const greatestExercise = 760

// exerciseBoard is a task on the Morris board.
type exerciseBoard struct {
	env     *scene.Env
	voice   Voice
	solved  func()
	widget  board.Board
	attempt exercise.Attempt
	miss    lesson.Text
	// first is the index in the game of the player's first move of the task.
	first   int
	spoiled bool
	said    func() learn.Remark // a function, to follow a change of language
}

func newExerciseBoard(env *scene.Env, solved func()) *exerciseBoard {
	return &exerciseBoard{env: env, voice: NewVoice(env), solved: solved}
}

func (t *exerciseBoard) Begin(step lesson.Step) {
	if err := t.attempt.Begin(*step.Morris); err != nil {
		panic(err) // every lesson's position is tested, and a puzzle's comes from a game
	}
	t.miss, t.first, t.spoiled, t.said = step.Miss, t.attempt.Game().Len(), false, nil
	if step.Morris.SetsUp() {
		// Pieces would else slide from one position into the next.
		t.widget = board.Board{Focus: t.widget.Focus}
	}
	t.env.Focus(boardID)
}

func (t *exerciseBoard) Done() bool   { return t.attempt.Stage() == exercise.Solved }
func (t *exerciseBoard) Helped() bool { return t.spoiled }
func (t *exerciseBoard) Close()       { t.attempt.Close() }

func (t *exerciseBoard) BoardSize(room geom.Size) geom.Size {
	side := min(room.W, room.H, greatestExercise)
	return geom.Size{W: side, H: side}
}

// gameView returns the view of a game after its last move.
func gameView(game *morris.Game) board.View {
	if n := game.Len(); n > 0 {
		return board.After(game.PositionAt(n-1), game.Moves()[n-1])
	}
	return board.Of(game.Position())
}

func (t *exerciseBoard) Board() *ui.Widget {
	v := gameView(t.attempt.Game())
	switch t.attempt.Stage() {
	case exercise.Choosing:
		v.Hint, _ = t.attempt.Hint()
		if v = v.During(t.attempt.Turn()); v.Takeable == 0 {
			v.Marked = t.attempt.Task().Mark.Points
		}
	case exercise.Missed:
		_, ruling := t.attempt.Tried()
		v.Hint = ruling.Reply
	}
	return t.widget.Widget(boardID, t.env.Text, v, board.Actions{Pick: t.pick, Put: func(p morris.Point) { t.stepped(t.attempt.Put(p)) }})
}

// shown returns the position as it looks.
func (t *exerciseBoard) shown() morris.Position {
	if t.attempt.Stage() == exercise.Choosing {
		return t.attempt.Turn().Shown()
	}
	return t.attempt.Game().Position()
}

func (t *exerciseBoard) Counters() *ui.Widget {
	e, p := t.env, t.shown()
	var lines []*ui.Widget
	for side, name := range []string{"morris.name.white", "morris.name.black"} {
		side := morris.Side(side)
		piece := ui.Custom(geom.Size{W: 20, H: 20}, func(p *ui.Painter, w *ui.Widget) {
			p.Art(w.Rect.Square(), board.Piece{Side: side, Look: p.Theme.Look})
			p.Ring(w.Rect.Center(), 10, 1, p.Theme.Soft)
		})
		count := e.T("learn.morris.count", i18n.Args{"placed": p.Pieces(side).Count(), "hand": p.Hand(side)})
		line := ui.Row(10, piece, ui.Note(count).Decoration().Grow())
		lines = append(lines, line.As(access.RoleLabel, e.T(name)+": "+count))
	}
	return ui.Column(6, lines...).Pad(6, 2)
}

func (t *exerciseBoard) Tools() []*ui.Widget {
	switch {
	case t.Done():
		return nil
	case t.attempt.Stage() == exercise.Missed:
		return []*ui.Widget{t.retryCommand().Button("retry").Primary()}
	}
	return []*ui.Widget{t.hintCommand().Button("hint")}
}

func (t *exerciseBoard) Commands() []ui.Command {
	game, last := t.attempt.Game(), t.env.T("morris.ask.noMove")
	if n := game.Len(); n > 0 {
		last = t.voice.Played(game.Position().Turn().Other(), game.Moves()[n-1])
	}
	turn := t.attempt.Turn()
	if t.attempt.Stage() != exercise.Choosing {
		turn = session.NewTurn(game.Position())
	}
	return slices.Concat(t.voice.BoardCommands(turn, t.widget.Focus, last, t.position()), []ui.Command{t.hintCommand(), t.retryCommand()})
}

func (t *exerciseBoard) hintCommand() ui.Command {
	return ui.Command{Name: t.env.T("common.hint"), Keys: learn.HintKeys(), Disabled: t.Done() || t.attempt.Stage() == exercise.Waiting, Do: t.attempt.AskHint}
}

func (t *exerciseBoard) retryCommand() ui.Command {
	return ui.Command{Name: t.env.T("learn.step.retry"), Keys: ui.Keys("u", input.Ctrl("z"), input.PadY), Disabled: !t.attempt.CanTakeBack(), Do: t.takeBack}
}

func (t *exerciseBoard) takeBack() {
	t.attempt.TakeBack()
	t.said = nil
	t.env.Focus(boardID)
	t.env.Announce(t.env.T("learn.morris.takenBack"))
}

// handle lets Escape take back what is half done before it leaves the screen.
func (t *exerciseBoard) Handle(a input.Action) bool {
	if a.GoesBack() && t.attempt.CanTakeBack() {
		t.takeBack()
		return true
	}
	return t.voice.Typed(&t.widget, a, t.pick)
}

// pick acts on a point. With a wrong move on the board it is the next try, which
// is not blamed for having been aimed at what was shown.
func (t *exerciseBoard) pick(p morris.Point) {
	missed := t.attempt.Stage() == exercise.Missed
	if missed {
		t.takeBack()
	}
	if step := t.attempt.Pick(p); !missed || step.Kind != session.Refused {
		t.stepped(step)
	}
}

func (t *exerciseBoard) stepped(step session.Step) {
	e := t.env
	if step.Refusal == session.NotYourTurn {
		return
	}
	switch t.said = nil; step.Kind {
	case session.Refused:
		e.Play(sound.Refusal)
		t.say(func() learn.Remark {
			return learn.Remark{Tone: learn.Wrong, Heading: e.T("learn.step.wrong"), Text: board.Refusal(e.Text, step)}
		})
	case session.Selected:
		e.Announce(t.voice.Selected(t.attempt.Turn()))
	case session.Deselected:
		e.Announce(e.T("morris.said.deselected"))
	case session.MillClosed:
		e.Play(sound.Mill)
		t.said = func() learn.Remark { return learn.Remark{Heading: e.T("morris.turn.takeBlack")} }
		e.Announce(ui.Join(t.said().Heading, t.voice.Takeable(t.attempt.Turn())))
	case session.Moved:
		t.voice.Sound(step.Move)
		e.Announce(t.voice.Played(morris.White, step.Move))
	}
}

func (t *exerciseBoard) say(r func() learn.Remark) {
	t.said = r
	learn.Show(t.env, "remark", r().Spoken(), "")
}

func (t *exerciseBoard) Remark() learn.Remark {
	if t.said == nil {
		return learn.Remark{}
	}
	return t.said()
}

func (t *exerciseBoard) Update() bool {
	news := t.attempt.Update(t.env.Now)
	switch news {
	case exercise.Wrong:
		t.env.Play(sound.Refusal)
		t.say(t.flaw())
		if t.attempt.Stage() == exercise.Missed {
			t.env.Announce(t.env.T("learn.step.retry"))
		} else {
			t.env.Announce(t.env.T("learn.morris.takenBack"))
		}
	case exercise.Replied:
		t.replied()
	case exercise.Hinted:
		t.hinted()
	}
	if news != exercise.NoNews && t.Done() {
		t.solved()
	}
	return news != exercise.NoNews
}

func (t *exerciseBoard) How() string {
	if t.attempt.Turn().Position().Hand(morris.White) > 0 {
		return learn.ByDevice{"learn.how.placeKeys", "learn.how.placeMouse", "learn.how.placeTouch", "learn.how.placePad"}.Text(t.env)
	}
	return learn.ByDevice{"learn.how.moveKeys", "learn.how.moveMouse", "learn.how.moveTouch", "learn.how.movePad"}.Text(t.env)
}

func (t *exerciseBoard) position() string {
	return ui.Join(t.voice.Pieces(t.shown(), morris.White), t.voice.Pieces(t.shown(), morris.Black))
}

func (t *exerciseBoard) Describe() (text string) {
	task := t.attempt.Task()
	if t.Done() {
		return ""
	}
	if task.SetsUp() {
		text = t.position()
	}
	if task.Mark.Points != 0 {
		text = ui.Join(text, t.env.T("learn.morris.marked", i18n.Args{"points": board.Names(t.env.Text, task.Mark.Points)}))
	}
	return text
}
