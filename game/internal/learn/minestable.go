package learn

import (
	"slices"
	"strconv"

	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/mines/board"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/platform/sound"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// minesTable is a task on the Minesweeper board.
type minesTable struct {
	env    *scene.Env
	solved func()
	widget *board.Board
	field  lesson.Minefield
	miss   lesson.Text
	// found is the game as it was when a safe cell was found, to explain it on.
	found *minesweeper.Game
	// flagMode is the task's own: a lesson leaves the setting alone.
	flagMode bool
	spoiled  bool
	comment  comment
}

func newMinesTable(env *scene.Env, solved func()) *minesTable {
	return &minesTable{env: env, solved: solved, widget: board.New(env, minesweeper.Cell{})}
}

func (t *minesTable) begin(step lesson.Step) {
	task := *step.Mines
	t.field.Begin(task)
	t.miss, t.found, t.spoiled, t.comment = step.Miss, nil, false, comment{}
	if task.Board != nil {
		t.widget.Reset(t.field.Game().Size().Middle())
		t.flagMode = t.flagMode && !task.NoFlags
	}
	if len(task.Look) > 0 {
		t.widget.MoveTo(task.Look[0])
	}
	switch t.env.Focus(boardID); task.Do {
	case lesson.Start:
		t.widget.MoveTo(task.Cells[0])
	case lesson.FlagMode:
		t.flagMode = false
		t.env.Focus("flagMode")
	}
}

func (t *minesTable) done() bool               { return t.field.Done() }
func (t *minesTable) helped() bool             { return t.spoiled }
func (t *minesTable) update() bool             { return false }
func (t *minesTable) close()                   {}
func (t *minesTable) handle(input.Action) bool { return false }

func (t *minesTable) stage(room geom.Size) geom.Size {
	return board.SizeIn(t.field.Game().Size(), room)
}

func (t *minesTable) game() *minesweeper.Game {
	if t.found != nil {
		return t.found
	}
	return t.field.Game()
}

func (t *minesTable) board() *ui.Widget {
	state := board.State{Game: t.game(), Marks: t.marks(), FlagMode: t.flagMode, Play: t.play, Large: true}
	if odds := t.field.Odds(); t.field.Task().Odds && !t.done() {
		state.Odds = &odds
	}
	return t.widget.Widget(state)
}

// marks returns what the comment speaks of, or else what the task does.
func (t *minesTable) marks() board.Marks {
	if marks := t.comment.marks(); marks != nil || t.done() {
		return marks
	}
	return taskMarks(t.field.Task())
}

func taskMarks(task lesson.MinesTask) board.Marks {
	marks := diagramMarks(task.MinesDiagram)
	if task.Do == lesson.Start {
		marks.With(board.Start, task.Cells...)
	}
	return marks
}

func diagramMarks(d lesson.MinesDiagram) board.Marks {
	return board.Marks{}.With(board.Look, d.Look...).With(board.Danger, d.Mines...).With(board.Safe, d.Safe...)
}

func (t *minesTable) counters() *ui.Widget {
	caption, left := t.env.T("mines.minesLeft"), strconv.Itoa(t.game().MinesLeft())
	count := ui.Row(ui.Gap, ui.Note(caption).Decoration(), ui.Text(left, ui.Style{Size: 22, Bold: true}).Decoration()).As(access.RoleLabel, caption+": "+left)
	mode := ui.Switch("flagMode", t.env.T("mines.flagMode"), t.flagMode, t.setFlagMode)
	return ui.Flow(ui.Gap, count.Pad(6, 0).MinHeight(ui.ControlHeight).Grow(), ui.If(!t.field.Task().NoFlags, mode))
}

func (t *minesTable) setFlagMode(on bool) {
	was := t.done()
	t.flagMode = on
	if t.field.SetFlagMode(on); t.done() && !was {
		t.comment = comment{}
		t.solved()
	}
}

func (t *minesTable) tools() []*ui.Widget {
	hint, retry := t.hintCommand(), t.retryCommand()
	if !retry.Disabled && !t.comment.hasMore() {
		return []*ui.Widget{retry.Button("retry").Primary()}
	}
	return []*ui.Widget{ui.If(!t.done() || !hint.Disabled, hint.Button("hint"))}
}

func (t *minesTable) commands() []ui.Command {
	e := t.env
	return slices.Concat(t.widget.Commands(), []ui.Command{
		{Name: e.T("mines.minesLeft"), Keys: ui.Keys("t", input.LT(input.PadB)), Do: func() { e.Toast(e.N("board.minesLeft", t.game().MinesLeft())) }},
		{Name: e.T("mines.flagMode"), Keys: ui.Keys("g"), Disabled: t.field.Task().NoFlags, Do: func() {
			id := map[bool]string{false: "mines.isOn", true: "mines.isOff"}[t.flagMode]
			e.Announce(e.T(id, i18n.Args{"name": e.T("mines.flagMode")}))
			t.setFlagMode(!t.flagMode)
		}},
		t.hintCommand(), t.retryCommand(),
	})
}

// retryCommand clears a proof off the board, as the next move also does.
func (t *minesTable) retryCommand() ui.Command {
	shown := t.comment.tone == wrong && len(t.comment.proof) > 0
	return ui.Command{Name: t.env.T("learn.step.retry"), Keys: ui.Keys("u", input.Ctrl("z"), input.RT(input.PadLeft)), Disabled: !shown, Do: func() {
		t.comment = comment{}
		t.env.Focus(boardID)
		t.env.Announce(ui.Join(t.env.T("learn.step.retry"), t.widget.Describe(t.game(), t.marks())))
	}}
}

// hintCommand gives a hint, or goes on to the next part of a proof.
func (t *minesTable) hintCommand() ui.Command {
	c := ui.Command{Name: t.env.T("common.hint"), Keys: hintKeys(), Do: t.hint, Disabled: t.done() || t.field.Task().Do == lesson.FlagMode}
	if t.comment.hasMore() {
		c.Disabled, c.Do = false, func() {
			t.spoiled = t.spoiled || t.comment.tone == plain
			t.comment.part++
			t.announce()
		}
		if t.comment.part >= 0 {
			c.Name = t.env.T("learn.mines.goOn")
		}
	}
	return c
}

// hint first only points to the numbers, unless the task already does.
func (t *minesTable) hint() {
	cell, proof, ok := t.field.Hint()
	if !ok {
		return
	}
	t.comment = comment{cell: cell, mark: board.Look, proof: proof, words: func() string { return t.env.T("learn.mines.here") }}
	if len(proof) > 0 {
		t.comment = comment{proof: proof}
		if len(t.field.Task().Look) == 0 {
			t.comment.part = whereToLook
		}
	}
	t.env.Focus(boardID)
	t.announce()
}

func (t *minesTable) play(action minesweeper.Action, c minesweeper.Cell) {
	if t.done() {
		return
	}
	goal, before := t.field.Task().Do, t.field.Game().Clone()
	answer := t.field.Try(action, c)
	if answer.Objection != lesson.NoObjection {
		t.comment = t.objection(action, answer)
		t.env.Play(sound.Refusal)
		t.announce()
		return
	}
	t.comment = comment{}
	if goal == lesson.FindSafe && t.done() {
		t.found, t.comment = before, comment{tone: right, cell: answer.Cell, mark: board.Safe, proof: answer.Proof}
		t.env.Play(sound.Open)
	} else if refusal := t.widget.Show(t.field.Game(), minesweeper.Move{Action: action, Cell: c}, answer.Outcome); refusal != "" {
		t.comment.words = func() string { return refusal }
	}
	if t.done() {
		t.solved()
	} else if len(t.field.Task().Cells) > 1 && answer.Outcome.Refusal == minesweeper.Accepted {
		t.env.Announce(t.env.N("learn.mines.toGo", len(t.field.Left())))
	}
}

func (t *minesTable) announce() {
	show(t.env, "remark", t.remark().spoken(), t.widget.Describe(t.game(), t.comment.marks()))
}

func (t *minesTable) how() string {
	goal := t.field.Task().Do
	switch {
	case goal == lesson.FlagMode:
		return byDevice{"learn.how.modeKeys", "learn.how.modeMouse", "learn.how.modeTouch", "learn.how.modePad"}.text(t.env)
	case goal == lesson.Chord:
		return byDevice{"learn.how.chordKeys", "learn.how.chordMouse", "learn.how.chordTouch", "learn.how.chordPad"}.text(t.env)
	case t.flagMode && t.env.Device.Points():
		return t.widget.Prompt(true)
	case goal.Action() == minesweeper.Flag:
		return byDevice{"learn.how.flagKeys", "learn.how.flagMouse", "learn.how.flagTouch", "learn.how.flagPad"}.text(t.env)
	}
	return byDevice{"learn.how.openKeys", "learn.how.openMouse", "learn.how.openTouch", "learn.how.openPad"}.text(t.env)
}

func (t *minesTable) describe() string {
	game, news := t.game(), ""
	if size := game.Size(); t.field.Task().Board != nil && !t.done() {
		news = t.env.T("learn.mines.newBoard", i18n.Args{"rows": size.Height, "columns": size.Width})
		news = ui.Join(news, t.env.N("board.minesLeft", game.MinesLeft()))
	}
	return ui.Join(news, t.widget.Describe(game, t.marks()))
}
