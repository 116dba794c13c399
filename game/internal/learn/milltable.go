package learn

import (
	"slices"

	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/morris/board"
	morrisscreen "minemill/game/internal/morris/screen"
	"minemill/game/internal/morris/session"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/platform/sound"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/morris"
)

// greatestMill is the side of the largest Morris board that a task is set on.
const greatestMill = 760

// millTable is a task on the Morris board.
type millTable struct {
	env    *scene.Env
	voice  morrisscreen.Voice
	solved func()
	widget board.Board
	mill   lesson.Mill
	miss   lesson.Text
	// first is the index in the game of the player's first move of the task.
	first   int
	spoiled bool
	said    func() remark // a function, to follow a change of language
}

func newMillTable(env *scene.Env, solved func()) *millTable {
	return &millTable{env: env, voice: morrisscreen.NewVoice(env), solved: solved}
}

func (t *millTable) begin(step lesson.Step) {
	if err := t.mill.Begin(*step.Mill); err != nil {
		panic(err) // every lesson's position is tested, and a puzzle's comes from a game
	}
	t.miss, t.first, t.spoiled, t.said = step.Miss, t.mill.Game().Len(), false, nil
	if step.Mill.SetsUp() {
		// Pieces would else slide from one position into the next.
		t.widget = board.Board{Focus: t.widget.Focus}
	}
	t.env.Focus(boardID)
}

func (t *millTable) done() bool   { return t.mill.Stage() == lesson.Solved }
func (t *millTable) helped() bool { return t.spoiled }
func (t *millTable) close()       { t.mill.Close() }

func (t *millTable) stage(room geom.Size) geom.Size {
	side := min(room.W, room.H, greatestMill)
	return geom.Size{W: side, H: side}
}

// gameView returns the view of a game after its last move.
func gameView(game *morris.Game) board.View {
	if n := game.Len(); n > 0 {
		return board.After(game.PositionAt(n-1), game.Moves()[n-1])
	}
	return board.Of(game.Position())
}

func (t *millTable) board() *ui.Widget {
	v := gameView(t.mill.Game())
	switch t.mill.Stage() {
	case lesson.Choosing:
		v.Hint, _ = t.mill.Hint()
		if v = v.During(t.mill.Turn()); v.Takeable == 0 {
			v.Marked = t.mill.Task().Mark.Points
		}
	case lesson.Missed:
		_, ruling := t.mill.Tried()
		v.Hint = ruling.Reply
	}
	return t.widget.Widget(boardID, t.env.Text, v, board.Actions{Pick: t.pick, Put: func(p morris.Point) { t.stepped(t.mill.Put(p)) }})
}

// shown returns the position as it looks.
func (t *millTable) shown() morris.Position {
	if t.mill.Stage() == lesson.Choosing {
		return t.mill.Turn().Shown()
	}
	return t.mill.Game().Position()
}

func (t *millTable) counters() *ui.Widget {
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

func (t *millTable) tools() []*ui.Widget {
	switch {
	case t.done():
		return nil
	case t.mill.Stage() == lesson.Missed:
		return []*ui.Widget{t.retryCommand().Button("retry").Primary()}
	}
	return []*ui.Widget{t.hintCommand().Button("hint")}
}

func (t *millTable) commands() []ui.Command {
	game, last := t.mill.Game(), t.env.T("morris.ask.noMove")
	if n := game.Len(); n > 0 {
		last = t.voice.Played(game.Position().Turn().Other(), game.Moves()[n-1])
	}
	turn := t.mill.Turn()
	if t.mill.Stage() != lesson.Choosing {
		turn = session.NewTurn(game.Position())
	}
	return slices.Concat(t.voice.BoardCommands(turn, t.widget.Focus, last, t.position()), []ui.Command{t.hintCommand(), t.retryCommand()})
}

func (t *millTable) hintCommand() ui.Command {
	return ui.Command{Name: t.env.T("common.hint"), Keys: hintKeys(), Disabled: t.done() || t.mill.Stage() == lesson.Waiting, Do: t.mill.AskHint}
}

func (t *millTable) retryCommand() ui.Command {
	return ui.Command{Name: t.env.T("learn.step.retry"), Keys: ui.Keys("u", input.Ctrl("z"), input.PadY), Disabled: !t.mill.CanTakeBack(), Do: t.takeBack}
}

func (t *millTable) takeBack() {
	t.mill.TakeBack()
	t.said = nil
	t.env.Focus(boardID)
	t.env.Announce(t.env.T("learn.morris.takenBack"))
}

// handle lets Escape take back what is half done before it leaves the screen.
func (t *millTable) handle(a input.Action) bool {
	if a.GoesBack() && t.mill.CanTakeBack() {
		t.takeBack()
		return true
	}
	return t.voice.Typed(&t.widget, a, t.pick)
}

// pick acts on a point. With a wrong move on the board it is the next try, which
// is not blamed for having been aimed at what was shown.
func (t *millTable) pick(p morris.Point) {
	missed := t.mill.Stage() == lesson.Missed
	if missed {
		t.takeBack()
	}
	if step := t.mill.Pick(p); !missed || step.Kind != session.Refused {
		t.stepped(step)
	}
}

func (t *millTable) stepped(step session.Step) {
	e := t.env
	if step.Refusal == session.NotYourTurn {
		return
	}
	switch t.said = nil; step.Kind {
	case session.Refused:
		e.Play(sound.Refusal)
		t.say(func() remark { return remark{wrong, e.T("learn.step.wrong"), board.Refusal(e.Text, step)} })
	case session.Selected:
		e.Announce(t.voice.Selected(t.mill.Turn()))
	case session.Deselected:
		e.Announce(e.T("morris.said.deselected"))
	case session.MillClosed:
		e.Play(sound.Mill)
		t.said = func() remark { return remark{heading: e.T("morris.turn.takeBlack")} }
		e.Announce(ui.Join(t.said().heading, t.voice.Takeable(t.mill.Turn())))
	case session.Moved:
		t.voice.Sound(step.Move)
		e.Announce(t.voice.Played(morris.White, step.Move))
	}
}

func (t *millTable) say(r func() remark) {
	t.said = r
	show(t.env, "remark", r().spoken(), "")
}

func (t *millTable) remark() remark {
	if t.said == nil {
		return remark{}
	}
	return t.said()
}

func (t *millTable) update() bool {
	news := t.mill.Update(t.env.Now)
	switch news {
	case lesson.Wrong:
		t.env.Play(sound.Refusal)
		t.say(t.flaw())
		if t.mill.Stage() == lesson.Missed {
			t.env.Announce(t.env.T("learn.step.retry"))
		} else {
			t.env.Announce(t.env.T("learn.morris.takenBack"))
		}
	case lesson.Replied:
		t.replied()
	case lesson.Hinted:
		t.hinted()
	}
	if news != lesson.NoNews && t.done() {
		t.solved()
	}
	return news != lesson.NoNews
}

func (t *millTable) how() string {
	if t.mill.Turn().Position().Hand(morris.White) > 0 {
		return byDevice{"learn.how.placeKeys", "learn.how.placeMouse", "learn.how.placeTouch", "learn.how.placePad"}.text(t.env)
	}
	return byDevice{"learn.how.moveKeys", "learn.how.moveMouse", "learn.how.moveTouch", "learn.how.movePad"}.text(t.env)
}

func (t *millTable) position() string {
	return ui.Join(t.voice.Pieces(t.shown(), morris.White), t.voice.Pieces(t.shown(), morris.Black))
}

func (t *millTable) describe() (text string) {
	task := t.mill.Task()
	if t.done() {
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
