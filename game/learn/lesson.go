package learn

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/learn/lesson"
	"minemill/game/learn/puzzle"
	"minemill/game/platform/sound"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/i18n"
)

// Lesson is the screen on which a lesson is played.
type Lesson struct {
	env      *scene.Env
	teacher  Teacher
	lesson   *lesson.Lesson
	exercise Exercise
	at       int    // the step
	told     string // how to play, as last announced
}

// NewLesson returns the screen at a lesson's first step.
func NewLesson(env *scene.Env, teacher Teacher, l *lesson.Lesson) *Lesson {
	s := &Lesson{env: env, teacher: teacher, lesson: l}
	s.exercise = teacher.Exercise(env, s.solved)
	s.begin(0)
	return s
}

// Title names the screen.
func (s *Lesson) Title() string { return s.lesson.Title.In(s.env.Text.Language()) }

// Update takes in the engine's answers.
func (s *Lesson) Update() bool { return s.exercise.Update() }

// Close stops the engine.
func (s *Lesson) Close() { s.exercise.Close() }

func (s *Lesson) step() lesson.Step { return s.lesson.Steps[s.at] }

func (s *Lesson) last() bool { return s.at == len(s.lesson.Steps)-1 }

// begin announces a step, but not how to play if that is as it was.
func (s *Lesson) begin(step int) {
	s.at = step
	s.exercise.Begin(s.step())
	Show(s.env, "task", s.words(), s.exercise.Describe())
	if how := s.exercise.How(); how != s.told {
		s.told = how
		s.env.Announce(how)
	}
}

func (s *Lesson) caption() string {
	return s.env.T("learn.step.number", i18n.Args{"number": s.at + 1, "all": len(s.lesson.Steps)})
}

func (s *Lesson) words() string { return s.caption() + ". " + s.step().Say.In(s.env.Text.Language()) }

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
	Show(s.env, "remark", s.remark().Spoken(), s.exercise.Describe())
}

func (s *Lesson) remark() Remark {
	if !s.exercise.Done() {
		return s.exercise.Remark()
	}
	r := Remark{Tone: Right, Heading: s.env.T("learn.step.right"), Text: Sentences(s.exercise.Remark().Text, s.step().Then.In(s.env.Text.Language()))}
	switch {
	case s.last():
		r.Heading = s.env.T("learn.step.complete")
	case s.step().Morris != nil && s.step().Morris.Lost():
		r.Tone, r.Heading = Plain, s.env.T("morris.end.black")
	}
	return r
}

// View builds the widgets.
func (s *Lesson) View(room geom.Size) *ui.Widget {
	done := s.exercise.Done()
	d := exercisePage{
		exercise: s.exercise, header: s.env.Header(s.Title(), nil), caption: s.caption(), task: s.step().Say.In(s.env.Text.Language()), remark: s.remark(),
		gauge: gauge(len(s.lesson.Steps), func(i int) bool { return i < s.at || i == s.at && done }),
	}
	next := s.nextCommand().Button("next").Prompt().Primary()
	switch {
	case !done:
		d.buttons = []*ui.Widget{s.restartCommand().Button("restart").Prompt()}
	case s.last():
		d.buttons = []*ui.Widget{ui.Button("play", s.env.T("learn.step.play"), s.leavingFor(s.teacher.FirstGame(s.lesson))), next}
	default:
		d.buttons = []*ui.Widget{next}
	}
	return d.view(room)
}

// Commands returns the screen's keys.
func (s *Lesson) Commands() []ui.Command {
	repeat := repeatCommand(s.env, func() string { return Sentences(s.words(), s.exercise.Describe(), s.exercise.How()) })
	return slices.Concat(s.exercise.Commands(), []ui.Command{repeat, s.nextCommand(), s.restartCommand()})
}

// Rules returns the way to the rules of the lesson's game.
func (s *Lesson) Rules() ui.Command {
	return s.env.RulesAt(route.Pages{Game: s.lesson.Game, Rules: s.lesson.Rules()})
}

// nextCommand goes on to the next step or lesson, and after the last to the puzzles.
func (s *Lesson) nextCommand() ui.Command {
	e := s.env
	c := ui.Command{Name: e.T("learn.step.next"), Keys: ui.Keys(".", input.PadStart), Disabled: !s.exercise.Done(), Do: func() { s.begin(s.at + 1) }}
	switch next := s.lesson.Next(); {
	case s.last() && next != nil:
		c.Name, c.Do = e.T("learn.step.nextLesson"), s.leavingFor(route.Lesson{Lesson: next})
	case s.last():
		c.Name, c.Do = e.T("learn.puzzle.title"), s.leavingFor(route.Puzzles{Kind: kindsOf(s.lesson.Game)[0], Grade: puzzle.Easy})
	}
	return c
}

func (s *Lesson) restartCommand() ui.Command {
	return ui.Command{Name: s.env.T("learn.step.restart"), Keys: ui.Keys(input.F2, input.RT(input.PadB)), Do: func() { s.begin(0) }}
}

// leavingFor returns a function that opens another screen in this one's place.
func (s *Lesson) leavingFor(next route.Route) func() {
	return func() {
		s.env.Back()
		s.env.Go(next)
	}
}
