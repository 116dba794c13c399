package screen

import (
	"slices"
	"strconv"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/board"
	"minemill/game/mines/learn"
	"minemill/game/mines/prefs"
	"minemill/game/platform/access"
	"minemill/game/platform/sound"
	"minemill/game/shell/lesson"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// exerciseBoard is a task on the Minesweeper board.
type exerciseBoard struct {
	env     *Env
	solved  func()
	widget  *board.Board
	attempt learn.Attempt
	miss    lesson.Text
	// found is the game as it was when a safe cell was found, to explain it on.
	found *minesweeper.Game
	// flagMode is the task's own: a lesson leaves the setting alone.
	flagMode bool
	comment  comment
}

func newExerciseBoard(env *Env, solved func()) *exerciseBoard {
	return &exerciseBoard{env: env, solved: solved, widget: board.New(env.Env, minesweeper.Cell{})}
}

func (t *exerciseBoard) Begin(step learn.Step) {
	task := step.Task
	t.attempt.Begin(task)
	t.miss = step.Miss
	t.found = nil
	t.comment = comment{}
	if task.Board != nil {
		t.widget.Reset(t.attempt.Game().Size().Middle())
		t.flagMode = t.flagMode && !task.NoFlags
	}
	if len(task.Look) > 0 {
		t.widget.MoveTo(task.Look[0])
	}
	t.env.Focus(board.ID)
	switch task.Do {
	case learn.Start:
		t.widget.MoveTo(task.Cells[0])
	case learn.FlagMode:
		t.flagMode = false
		t.env.Focus("flagMode")
	}
}

func (t *exerciseBoard) Done() bool               { return t.attempt.Done() }
func (t *exerciseBoard) Helped() bool             { return t.attempt.Hinted() }
func (t *exerciseBoard) Update() bool             { return false }
func (t *exerciseBoard) Close()                   {}
func (t *exerciseBoard) Handle(input.Action) bool { return false }

func (t *exerciseBoard) BoardSize(room geom.Size) geom.Size {
	return board.SizeIn(t.attempt.Game().Size(), room)
}

func (t *exerciseBoard) game() *minesweeper.Game {
	if t.found != nil {
		return t.found
	}
	return t.attempt.Game()
}

func (t *exerciseBoard) Board() *ui.Widget {
	state := board.State{Game: t.game(), Marks: t.marks(), FlagMode: t.flagMode, Play: t.play, Large: true}
	if odds := t.attempt.Odds(); t.attempt.Task().Odds && !t.Done() {
		state.Odds = &odds
	}
	return t.widget.Widget(state)
}

// marks returns what the comment speaks of, or else what the task does.
func (t *exerciseBoard) marks() board.Marks {
	if marks := t.comment.marks(); marks != nil || t.Done() {
		return marks
	}
	return taskMarks(t.attempt.Task())
}

func taskMarks(task learn.Task) board.Marks {
	marks := diagramMarks(task.Diagram)
	if task.Do == learn.Start {
		marks.With(board.Start, task.Cells...)
	}
	return marks
}

func diagramMarks(d learn.Diagram) board.Marks {
	return board.Marks{}.With(board.Look, d.Look...).With(board.Danger, d.Mines...).With(board.Safe, d.Safe...)
}

func (t *exerciseBoard) Counters() *ui.Widget {
	caption, left := t.env.T("mines.minesLeft"), strconv.Itoa(t.game().MinesLeft())
	count := ui.Row(ui.Gap, ui.Note(caption).Decoration(), ui.Text(left, ui.Style{Size: 22, Bold: true}).Decoration())
	count.As(access.RoleLabel, caption+": "+left)
	mode := ui.Switch("flagMode", t.env.T("mines.flagMode"), t.flagMode, t.setFlagMode)
	return ui.Flow(ui.Gap, count.Pad(6, 0).MinHeight(ui.ControlHeight).Grow(), ui.If(!t.attempt.Task().NoFlags, mode))
}

func (t *exerciseBoard) setFlagMode(on bool) {
	was := t.Done()
	t.flagMode = on
	t.attempt.SetFlagMode(on)
	if t.Done() && !was {
		t.comment = comment{}
		t.solved()
	}
}

func (t *exerciseBoard) Tools() []*ui.Widget {
	hint, retry := t.hintCommand(), t.retryCommand()
	if !retry.Disabled && !t.comment.hasMore() {
		return []*ui.Widget{retry.Button("retry").Primary()}
	}
	return []*ui.Widget{ui.If(!t.Done() || !hint.Disabled, hint.Button("hint"))}
}

func (t *exerciseBoard) Commands() []ui.Command {
	e := t.env
	return slices.Concat(t.widget.Commands(), []ui.Command{
		readCountCommand(e, t.game()),
		{Name: e.T("mines.flagMode"), Keys: board.Keys(e.Env, prefs.ToggleFlagMode), Disabled: t.attempt.Task().NoFlags, Do: func() {
			id := "mines.isOn"
			if t.flagMode {
				id = "mines.isOff"
			}
			e.Announce(e.T(id, i18n.Args{"name": e.T("mines.flagMode")}))
			t.setFlagMode(!t.flagMode)
		}},
		t.hintCommand(), t.retryCommand(),
	})
}

// readCountCommand says how many mines are left in a task's game.
func readCountCommand(e *Env, game *minesweeper.Game) ui.Command {
	return ui.Command{Name: e.T("mines.minesLeft"), Keys: board.Keys(e.Env, prefs.ReadCount), Do: func() {
		e.Toast(e.N("board.minesLeft", game.MinesLeft()))
	}}
}

// retryCommand clears a proof off the board, as the next move also does.
func (t *exerciseBoard) retryCommand() ui.Command {
	shown := t.comment.tone == lesson.Wrong && len(t.comment.proof) > 0
	return ui.Command{Name: t.env.T("learn.step.retry"), Keys: board.Keys(t.env.Env, prefs.UndoClick), Disabled: !shown, Do: func() {
		t.attempt.Resume()
		t.comment = comment{}
		t.env.Focus(board.ID)
		t.env.Announce(ui.Join(t.env.T("learn.step.retry"), t.widget.Describe(t.game(), t.marks())))
	}}
}

// hintCommand gives a hint, or goes on to the next part of a proof.
func (t *exerciseBoard) hintCommand() ui.Command {
	c := ui.Command{
		Name:     t.env.T("common.hint"),
		Keys:     board.Keys(t.env.Env, prefs.AskHint),
		Do:       t.hint,
		Disabled: t.Done() || t.attempt.Task().Do == learn.FlagMode,
	}
	if t.comment.hasMore() {
		c.Disabled = false
		c.Do = func() {
			if t.comment.tone == lesson.Plain {
				t.attempt.NoteHint()
			}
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
func (t *exerciseBoard) hint() {
	cell, proof, ok := t.attempt.Hint()
	if !ok {
		return
	}
	t.comment = comment{cell: cell, mark: board.Look, proof: proof, words: func() string { return t.env.T("learn.mines.here") }}
	if len(proof) > 0 {
		t.comment = comment{proof: proof}
		if len(t.attempt.Task().Look) == 0 {
			t.comment.part = whereToLook
		}
	}
	t.env.Focus(board.ID)
	t.announce()
}

func (t *exerciseBoard) play(action minesweeper.Action, c minesweeper.Cell) {
	if t.Done() {
		return
	}
	before := t.attempt.Game().Clone()
	answer := t.attempt.Try(action, c)
	if answer.Objection != learn.NoObjection {
		t.comment = t.objection(action, answer)
		t.env.Play(sound.Refusal)
		t.announce()
		return
	}
	t.comment = comment{}
	if t.attempt.Task().Do == learn.FindSafe && t.Done() {
		t.found = before
		t.comment = comment{tone: lesson.Right, cell: answer.Cell, mark: board.Safe, proof: answer.Proof}
		t.env.Play(sound.Open)
	} else {
		refusal := t.widget.Show(t.attempt.Game(), minesweeper.Move{Action: action, Cell: c}, answer.Outcome)
		t.comment.words = func() string { return refusal }
	}
	if t.Done() {
		t.solved()
	} else if len(t.attempt.Task().Cells) > 1 && answer.Outcome.Refusal == minesweeper.Accepted {
		t.env.Announce(t.env.N("learn.mines.toGo", len(t.attempt.Left())))
	}
}

func (t *exerciseBoard) announce() {
	lesson.Show(t.env.Env, "remark", t.Remark().Spoken(), t.widget.Describe(t.game(), t.comment.marks()))
}

func (t *exerciseBoard) How() string {
	e, goal := t.env, t.attempt.Task().Do
	byDevice := func(ids lesson.ByDevice) string { return e.T(ids[e.Device], board.KeyNames(e.Env)) }
	switch {
	case goal == learn.Chord && e.Device == input.Mouse && !e.Prefs().LeftChord:
		return e.T("board.chordButtons") + "."
	case goal == learn.FlagMode:
		return byDevice(lesson.ByDevice{"learn.how.modeKeys", "learn.how.modeMouse", "learn.how.modeTouch", "learn.how.modePad"})
	case goal == learn.Chord:
		return byDevice(lesson.ByDevice{"learn.how.chordKeys", "learn.how.chordMouse", "learn.how.chordTouch", "learn.how.chordPad"})
	case t.flagMode:
		return t.widget.Prompt(t.game(), true)
	case goal.Action() == minesweeper.Flag:
		return byDevice(lesson.ByDevice{"learn.how.flagKeys", "learn.how.flagMouse", "learn.how.flagTouch", "learn.how.flagPad"})
	}
	return byDevice(lesson.ByDevice{"learn.how.openKeys", "learn.how.openMouse", "learn.how.openTouch", "learn.how.openPad"})
}

func (t *exerciseBoard) Describe() string {
	game := t.game()
	var news string
	if size := game.Size(); t.attempt.Task().Board != nil && !t.Done() {
		news = t.env.T("learn.mines.newBoard", i18n.Args{"rows": size.Height, "columns": size.Width})
		news = ui.Join(news, t.env.N("board.minesLeft", game.MinesLeft()))
	}
	return ui.Join(news, t.widget.Describe(game, t.marks()))
}
