package screen

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/morris/board"
	"minemill/game/morris/history"
	"minemill/game/morris/learn"
	"minemill/game/morris/reason"
	"minemill/game/platform/sound"
	"minemill/game/shell"
	"minemill/game/shell/lesson"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// Retry is the screen on which the player looks for a better move than the one
// made: straight from the analysis, or later as one puzzle after another.
type Retry struct {
	*Env
	exercise *exerciseBoard
	retry    *learn.Retry // nil if there are no puzzles

	comesBack bool // the position is among the puzzles
	isPuzzles bool
	puzzles   []history.Missed
	at        int
}

func newRetry(env *Env, before morris.Record, played, better morris.Move) *Retry {
	s, p := &Retry{Env: env}, before.Game().Position()
	s.comesBack = slices.ContainsFunc(env.History.Missed(), func(m history.Missed) bool {
		return m.Position == p && reason.WorthSolving(p, m.Played, m.Better)
	})
	s.exercise = newExerciseBoard(env, env.Tables, s.solved)
	s.begin(learn.Retry{Before: before, Played: played, Better: better})
	return s
}

// newMissed sets the missed positions that are due or, with none due, all of them.
func newMissed(env *Env) *Retry {
	s := &Retry{Env: env, isPuzzles: true, puzzles: analysis.Due(env.History, env.Now)}
	s.exercise = newExerciseBoard(env, env.Tables, s.solved)
	if len(s.puzzles) == 0 {
		s.puzzles = analysis.Puzzles(env.History)
	}
	if len(s.puzzles) > 0 {
		s.beginPuzzle(0)
	}
	return s
}

func (s *Retry) beginPuzzle(i int) {
	s.at = i
	missed := s.puzzles[i]
	s.begin(learn.Retry{Before: morris.Record{Start: missed.Position}, Played: missed.Played, Better: missed.Better})
}

func (s *Retry) begin(retry learn.Retry) {
	s.retry = &retry
	s.exercise.status = func() string { return ui.Join(s.remark().Spoken(), s.task()) }
	s.exercise.Begin(learn.Step{Task: learn.Task{Retry: s.retry}})
	lesson.Show(s.Env.Env, "task", s.task(), s.exercise.Describe())
}

// Title names the screen.
func (s *Retry) Title() string {
	if s.isPuzzles {
		return s.T("morris.retry.missed")
	}
	return s.T("morris.retry.title")
}

// Close stops the judging.
func (s *Retry) Close() { s.exercise.Close() }

// Update takes in the engine's answers.
func (s *Retry) Update() bool { return s.retry != nil && s.exercise.Update() }

func (s *Retry) solved() {
	if s.isPuzzles {
		analysis.Reschedule(s.History, s.puzzles[s.at], s.exercise.attempt.Unaided(), s.Now)
	}
	s.Play(sound.Win)
	s.Focus("next")
	lesson.Show(s.Env.Env, "remark", s.remark().Spoken(), "")
}

func (s *Retry) task() string {
	ask := "morris.retry.askWhite"
	if s.exercise.attempt.Side() == morris.Black {
		ask = "morris.retry.askBlack"
	}
	return ui.Join(s.T(ask), s.T("morris.retry.played", i18n.Args{"move": s.move(s.retry.Played)}))
}

func (s *Retry) remark() lesson.Remark {
	remark := s.exercise.Remark()
	if !s.exercise.Done() || remark != (lesson.Remark{}) {
		return remark
	}
	verdict := s.exercise.attempt.Verdict()
	args := i18n.Args{"move": verdict.Move.String()}
	worth := s.T("morris.retry.avoids", args)
	switch verdict.Standing.For(s.exercise.attempt.Side()) {
	case 1:
		worth = board.Qualified(s.Text, s.T("morris.retry.wins", args), verdict.Standing.Exact)
	case 0:
		worth = board.Qualified(s.Text, s.T("morris.retry.holds", args), verdict.Standing.Exact)
	}
	return lesson.Remark{Tone: lesson.Right, Heading: s.T("learn.step.right"), Text: ui.Join(worth, s.why(verdict.Why))}
}

// View builds the widgets.
func (s *Retry) View(room geom.Size) *ui.Widget {
	if s.retry == nil {
		none := ui.Column(0, ui.Body(s.T("morris.retry.none"))).Card().Readable("none")
		return ui.Column(24, s.Header(s.Title(), nil), none.MaxWidth(520))
	}
	header, more := s.header(layoutFor(room), s.Title(), s.menu)
	page := lesson.ExercisePage[learn.Task]{Exercise: s.exercise, Header: header, Task: s.task(), Remark: s.remark()}
	if s.isPuzzles {
		page.Caption = s.T("morris.retry.number", i18n.Args{"number": s.at + 1, "all": len(s.puzzles)})
	} else if s.comesBack {
		page.Task = ui.Join(page.Task, s.T("morris.retry.comesBack"))
	}
	next := s.nextCommand().Button("next")
	if s.exercise.Done() {
		next.Primary()
	}
	page.Buttons = []*ui.Widget{ui.If(s.exercise.Done(), s.playOnCommand().Button("playOn")), next, more}
	return page.View(room)
}

// Commands returns the screen's keys.
func (s *Retry) Commands() []ui.Command {
	if s.retry == nil {
		return nil
	}
	return slices.Concat(s.exercise.Commands(), []ui.Command{s.nextCommand(), s.MoreMenu(s.menu)}, shell.CommandsOf(s.menu()...))
}

// record returns the game up to the mistake, with the right move once that is found.
func (s *Retry) record() morris.Record {
	if s.exercise.Done() {
		return s.exercise.attempt.Game().Record()
	}
	return s.retry.Before
}

func (s *Retry) menu() []shell.Group {
	analyse := ui.Command{Name: s.T("morris.setUp.analyse"), Keys: ui.Keys("v"), Disabled: !s.exercise.Done(), Do: func() {
		s.OpenStudy(s.record())
	}}
	return []shell.Group{{Items: []ui.Command{s.playOnCommand(), analyse}}, s.generalGroup()}
}

func (s *Retry) playOnCommand() ui.Command {
	return ui.Command{
		Name:     s.T("morris.retry.playOn"),
		Keys:     ui.Keys("o", input.RT(input.PadX)),
		Disabled: s.record().Outcome().Over(),
		Do:       func() { s.playOn(s.record(), s.exercise.attempt.Side()) },
	}
}

// nextCommand leads to the next puzzle, and after the last back to where the player came from.
func (s *Retry) nextCommand() ui.Command {
	c := ui.Command{Name: s.T("morris.retry.done"), Keys: ui.Keys(".", input.PadStart), Do: s.Back}
	if s.at+1 < len(s.puzzles) {
		c.Name = s.T("learn.puzzle.skip")
		c.Do = func() { s.beginPuzzle(s.at + 1) }
		if s.exercise.Done() {
			c.Name = s.T("learn.puzzle.next")
		}
	}
	return c
}
