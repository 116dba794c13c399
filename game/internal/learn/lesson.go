package learn

import (
	"slices"

	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/learn/puzzle"
	"minemill/game/internal/platform/sound"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/i18n"
)

// Lesson is the screen on which a lesson is played.
type Lesson struct {
	env    *scene.Env
	lesson *lesson.Lesson
	table  table
	at     int    // the step
	told   string // how to play, as last announced
}

// NewLesson returns the screen at a lesson's first step.
func NewLesson(env *scene.Env, l *lesson.Lesson) *Lesson {
	s := &Lesson{env: env, lesson: l}
	s.table = newTable(env, l.Game, s.solved)
	s.begin(0)
	return s
}

// Title names the screen.
func (s *Lesson) Title() string { return local(s.env, s.lesson.Title) }

// Update takes in the engine's answers.
func (s *Lesson) Update() bool { return s.table.update() }

// Close stops the engine.
func (s *Lesson) Close() { s.table.close() }

func (s *Lesson) step() lesson.Step { return s.lesson.Steps[s.at] }

func (s *Lesson) last() bool { return s.at == len(s.lesson.Steps)-1 }

// begin announces a step, but not how to play if that is as it was.
func (s *Lesson) begin(step int) {
	s.at = step
	s.table.begin(s.step())
	show(s.env, "task", s.words(), s.table.describe())
	if how := s.table.how(); how != s.told {
		s.told = how
		s.env.Announce(how)
	}
}

func (s *Lesson) caption() string {
	return s.env.T("learn.step.number", i18n.Args{"number": s.at + 1, "all": len(s.lesson.Steps)})
}

func (s *Lesson) words() string { return s.caption() + ". " + local(s.env, s.step().Say) }

func (s *Lesson) solved() {
	if s.step().Then == nil {
		s.begin(s.at + 1)
		return
	}
	if s.last() {
		s.env.Store.FinishLesson(s.lesson.ID)
		s.env.Play(sound.Win)
	}
	s.env.Focus("next")
	show(s.env, "remark", s.remark().spoken(), s.table.describe())
}

func (s *Lesson) remark() remark {
	if !s.table.done() {
		return s.table.remark()
	}
	r := remark{right, s.env.T("learn.step.right"), sentences(s.table.remark().text, local(s.env, s.step().Then))}
	switch {
	case s.last():
		r.heading = s.env.T("learn.step.complete")
	case s.step().Mill != nil && s.step().Mill.Lost():
		r.tone, r.heading = plain, s.env.T("morris.end.black")
	}
	return r
}

// View builds the widgets.
func (s *Lesson) View(room geom.Size) *ui.Widget {
	done := s.table.done()
	d := desk{
		table: s.table, header: s.env.Header(s.Title(), nil), caption: s.caption(), task: local(s.env, s.step().Say), remark: s.remark(),
		gauge: gauge(len(s.lesson.Steps), func(i int) bool { return i < s.at || i == s.at && done }),
	}
	next := s.nextCommand().Button("next").Prompt().Primary()
	switch {
	case !done:
		d.buttons = []*ui.Widget{s.restartCommand().Button("restart").Prompt()}
	case s.last():
		d.buttons = []*ui.Widget{ui.Button("play", s.env.T("learn.step.play"), s.play), next}
	default:
		d.buttons = []*ui.Widget{next}
	}
	return d.view(room)
}

// Commands returns the screen's keys.
func (s *Lesson) Commands() []ui.Command {
	repeat := repeatCommand(s.env, func() string { return sentences(s.words(), s.table.describe(), s.table.how()) })
	return slices.Concat(s.table.commands(), []ui.Command{repeat, s.nextCommand(), s.restartCommand()})
}

// Rules returns the way to the rules of the lesson's game.
func (s *Lesson) Rules() ui.Command { return s.env.Rules(s.lesson.Game) }

// nextCommand goes on to the next step or lesson, and after the last to the puzzles.
func (s *Lesson) nextCommand() ui.Command {
	e := s.env
	c := ui.Command{Name: e.T("learn.step.next"), Keys: ui.Keys(".", input.PadStart), Disabled: !s.table.done(), Do: func() { s.begin(s.at + 1) }}
	switch next := s.lesson.Next(); {
	case s.last() && next != nil:
		c.Name, c.Do = e.T("learn.step.nextLesson"), func() { e.Replace(func() scene.Scene { return NewLesson(e, next) }) }
	case s.last():
		c.Name, c.Do = e.T("learn.puzzle.title"), func() {
			e.Replace(func() scene.Scene { return NewPuzzles(e, kindsOf(s.lesson.Game)[0], puzzle.Easy) })
		}
	}
	return c
}

func (s *Lesson) restartCommand() ui.Command {
	return ui.Command{Name: s.env.T("learn.step.restart"), Keys: ui.Keys(input.F2, input.RT(input.PadB)), Do: func() { s.begin(0) }}
}

func (s *Lesson) play() {
	s.env.Resume(map[lesson.Game]scene.Screen{lesson.Mines: scene.Mines, lesson.Morris: scene.Morris}[s.lesson.Game], nil)
}
