package lesson

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/sound"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
)

// lessonScreen is where a lesson is played.
type lessonScreen[T any] struct {
	env      *shell.Env
	course   *Course[T]
	lesson   *Lesson[T]
	exercise Exercise[T]
	at       int    // the step
	told     string // how to play, as last announced
}

// OpenLesson opens a lesson at its first step.
func (c *Course[T]) OpenLesson(l *Lesson[T]) {
	s := &lessonScreen[T]{env: c.Env, course: c, lesson: l}
	s.exercise = c.Teacher.Exercise(s.solved)
	s.begin(0)
	c.Env.Go(s)
}

// Title names the screen.
func (s *lessonScreen[T]) Title() string { return s.lesson.Title.In(s.env.Text.Language()) }

// Update takes in the engine's answers.
func (s *lessonScreen[T]) Update() bool { return s.exercise.Update() }

// Close stops the engine.
func (s *lessonScreen[T]) Close() { s.exercise.Close() }

func (s *lessonScreen[T]) step() Step[T] { return s.lesson.Steps[s.at] }

func (s *lessonScreen[T]) last() bool { return s.at == len(s.lesson.Steps)-1 }

// begin announces a step, but not how to play if that is as it was.
func (s *lessonScreen[T]) begin(step int) {
	s.at = step
	s.exercise.Begin(s.step())
	Show(s.env, "task", s.words(), s.exercise.Describe())
	if how := s.exercise.How(); how != s.told {
		s.told = how
		s.env.Announce(how)
	}
}

func (s *lessonScreen[T]) caption() string {
	return s.env.T("learn.step.number", i18n.Args{"number": s.at + 1, "all": len(s.lesson.Steps)})
}

func (s *lessonScreen[T]) words() string {
	return s.caption() + ". " + s.step().Say.In(s.env.Text.Language())
}

func (s *lessonScreen[T]) solved() {
	if s.step().Then == nil {
		s.begin(s.at + 1)
		return
	}
	if s.last() {
		s.course.Progress.FinishLesson(s.lesson.ID)
		s.env.Play(sound.Win)
	}
	s.env.Focus("next")
	if s.leadsToGame() {
		s.env.Focus("play")
	}
	Show(s.env, "remark", s.remark().Spoken(), s.exercise.Describe())
}

// leadsToGame reports whether a game is the main way on from this step.
func (s *lessonScreen[T]) leadsToGame() bool {
	_, invites := s.course.Teacher.(Inviter)
	return invites && s.last() && s.lesson == s.course.Teacher.Lessons()[0]
}

func (s *lessonScreen[T]) playButton() *ui.Widget {
	name := s.env.T("learn.step.play")
	if inviter, ok := s.course.Teacher.(Inviter); ok {
		name = inviter.Invitation()
	}
	return ui.Button("play", name, s.leavingFor(func() { s.course.Teacher.PlayAfter(s.lesson) }))
}

func (s *lessonScreen[T]) remark() Remark {
	if !s.exercise.Done() {
		return s.exercise.Remark()
	}
	r := s.exercise.Praise()
	if s.last() {
		r = Remark{Tone: Right, Heading: s.env.T("learn.step.complete")}
	}
	r.Text = Sentences(s.exercise.Remark().Text, s.step().Then.In(s.env.Text.Language()))
	return r
}

// View builds the widgets.
func (s *lessonScreen[T]) View(room geom.Size) *ui.Widget {
	done := s.exercise.Done()
	page := ExercisePage[T]{
		Exercise: s.exercise, Header: s.env.Header(s.Title(), nil), Caption: s.caption(),
		Task: s.step().Say.In(s.env.Text.Language()), Remark: s.remark(),
		Gauge: gauge(len(s.lesson.Steps), func(i int) bool { return i < s.at || i == s.at && done }),
	}
	next := s.nextCommand().Button("next").Prompt()
	switch {
	case !done:
		page.Buttons = []*ui.Widget{s.restartCommand().Button("restart").Prompt()}
	case s.leadsToGame():
		page.Buttons = []*ui.Widget{next, s.playButton().Primary()}
	case s.last():
		page.Buttons = []*ui.Widget{s.playButton(), next.Primary()}
	default:
		page.Buttons = []*ui.Widget{next.Primary()}
	}
	return page.View(room)
}

// Commands returns the screen's keys.
func (s *lessonScreen[T]) Commands() []ui.Command {
	repeat := repeatCommand(s.env, func() string { return Sentences(s.words(), s.exercise.Describe(), s.exercise.How()) })
	return slices.Concat(s.exercise.Commands(), []ui.Command{repeat, s.nextCommand(), s.restartCommand()})
}

// Rules returns the way to the rules of the lesson's game.
func (s *lessonScreen[T]) Rules() ui.Command {
	return s.course.RulesIn(func() []Page[Section] { return s.course.Teacher.Pages(s.lesson) })
}

// nextCommand goes on to the next step or lesson, and after the last to the puzzles.
func (s *lessonScreen[T]) nextCommand() ui.Command {
	c := ui.Command{Keys: ui.Keys(".", input.PadStart), Disabled: !s.exercise.Done()}
	lessons := s.course.Teacher.Lessons()
	later := lessons[slices.Index(lessons, s.lesson)+1:]
	switch {
	case !s.last():
		c.Name = s.env.T("learn.step.next")
		c.Do = func() { s.begin(s.at + 1) }
	case len(later) > 0:
		c.Name = s.env.T("learn.step.nextLesson")
		c.Do = s.leavingFor(func() { s.course.OpenLesson(later[0]) })
	default:
		c.Name = s.env.T("learn.puzzle.title")
		c.Do = s.leavingFor(func() { s.course.openPuzzles(s.course.Puzzles[0], Easy) })
	}
	return c
}

func (s *lessonScreen[T]) restartCommand() ui.Command {
	return ui.Command{Name: s.env.T("learn.step.restart"), Keys: ui.Keys(input.F2, input.RT(input.PadB)), Do: func() { s.begin(0) }}
}

// leavingFor returns a function that opens another screen in this one's place.
func (s *lessonScreen[T]) leavingFor(open func()) func() {
	return func() {
		s.env.Back()
		open()
	}
}
