package lesson

import (
	"context"
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/sound"
	"minemill/game/play/job"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// puzzleScreen is where puzzles of one kind follow each other. The next is made
// while the player thinks about this one.
type puzzleScreen[T any] struct {
	env      *shell.Env
	course   *Course[T]
	kind     PuzzleKind[T]
	grade    Grade
	seed     uint64
	exercise Exercise[T]

	shown  *puzzle[T] // nil until the first is made
	spare  *puzzle[T]
	wanted bool // the spare is to be shown as soon as it is made
	making job.Job[T]
}

type puzzle[T any] struct {
	task  T
	grade Grade
}

// openPuzzles opens the screen, and starts to make its first puzzle.
func (c *Course[T]) openPuzzles(kind PuzzleKind[T], grade Grade) {
	s := &puzzleScreen[T]{env: c.Env, course: c, kind: kind, seed: c.Env.Seeds.Seed()}
	s.exercise = c.Teacher.Exercise(s.solved)
	s.setGrade(grade)
	c.Env.Go(s)
}

func gradeName(env *shell.Env, grade Grade) string {
	switch grade {
	case Easy:
		return env.T("learn.puzzle.easy")
	case Medium:
		return env.T("learn.puzzle.medium")
	}
	return env.T("learn.puzzle.hard")
}

func (c *Course[T]) solvedCount(kind PuzzleKind[T], grade Grade) string {
	return c.Env.N("learn.puzzle.solved", c.Progress.PuzzlesSolved(kind.ID, int(grade)))
}

// Title names the screen.
func (s *puzzleScreen[T]) Title() string { return s.env.T(s.kind.Name) }

// Close stops all work.
func (s *puzzleScreen[T]) Close() {
	s.making.Cancel()
	s.exercise.Close()
}

func (s *puzzleScreen[T]) setGrade(grade Grade) {
	if grade != s.grade {
		s.grade = grade
		s.spare = nil
		s.wanted = true
		s.prepare()
	}
}

func (s *puzzleScreen[T]) prepare() {
	kind, grade, seed := s.kind, s.grade, s.seed
	s.seed++
	s.making.Start(func(ctx context.Context) (T, error) { return kind.Make(ctx, grade, seed) })
}

// Update takes in a puzzle that has been made, and the engine's answers.
func (s *puzzleScreen[T]) Update() bool {
	// The only error is that of a cancelled job, whose answer never comes.
	made := s.making.Poll(func(task T, _ error) { s.spare = &puzzle[T]{task, s.grade} })
	if made && s.wanted {
		s.next()
		return true
	}
	return s.shown != nil && s.exercise.Update()
}

func (s *puzzleScreen[T]) next() {
	s.wanted = s.spare == nil
	if s.wanted {
		return
	}
	s.shown, s.spare = s.spare, nil
	s.exercise.Begin(Step[T]{Task: s.shown.task})
	Show(s.env, "task", s.task(), s.exercise.Describe())
	s.prepare()
}

func (s *puzzleScreen[T]) task() string { return s.kind.Ask(s.env.Text, s.shown.task, s.shown.grade) }

func (s *puzzleScreen[T]) solved() {
	if !s.exercise.Helped() {
		s.course.Progress.SolvePuzzle(s.kind.ID, int(s.shown.grade))
	}
	s.env.Play(sound.Win)
	s.env.Focus("next")
	Show(s.env, "remark", s.remark().Spoken(), s.exercise.Describe())
}

func (s *puzzleScreen[T]) remark() Remark {
	if !s.exercise.Done() {
		return s.exercise.Remark()
	}
	r := Remark{Tone: Right, Heading: s.env.T("learn.step.right"), Text: s.exercise.Solution()}
	if s.exercise.Helped() {
		r.Text = ui.Join(r.Text, s.env.T("learn.puzzle.helped"))
	}
	return r
}

// View builds the widgets.
func (s *puzzleScreen[T]) View(room geom.Size) *ui.Widget {
	e := s.env
	var options []ui.Option[Grade]
	for _, grade := range Grades() {
		options = append(options, ui.Option[Grade]{Value: grade, Label: gradeName(e, grade)})
	}
	header := e.Header(s.Title(), ui.Choice("grade", e.T("learn.puzzle.grade"), s.grade, s.setGrade, options...).MaxWidth(340))
	if s.shown == nil {
		return ui.Column(0, header, ui.Text(e.T("learn.puzzle.making"), ui.Style{Ink: ui.SoftInk, Align: paint.Center}).Grow())
	}
	next := s.nextCommand().Button("next").Prompt()
	if s.exercise.Done() {
		next.Primary()
	}
	caption := gradeName(e, s.shown.grade) + " · " + s.course.solvedCount(s.kind, s.shown.grade)
	return ExercisePage[T]{
		Exercise: s.exercise, Header: header, Caption: caption, Task: s.task(), Remark: s.remark(), Buttons: []*ui.Widget{next},
	}.View(room)
}

// Commands returns the screen's keys.
func (s *puzzleScreen[T]) Commands() []ui.Command {
	if s.shown == nil {
		return nil
	}
	repeat := repeatCommand(s.env, func() string { return Sentences(s.task(), s.exercise.Describe(), s.exercise.How()) })
	return slices.Concat(s.exercise.Commands(), []ui.Command{repeat, s.nextCommand()})
}

// Rules returns the way to the rules of the puzzles' game.
func (s *puzzleScreen[T]) Rules() ui.Command { return s.course.Rules() }

func (s *puzzleScreen[T]) nextCommand() ui.Command {
	name := "learn.puzzle.skip"
	if s.exercise.Done() {
		name = "learn.puzzle.next"
	}
	return ui.Command{Name: s.env.T(name), Keys: ui.Keys(".", input.F2, input.PadStart), Do: s.next}
}
