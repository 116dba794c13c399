package learn

import (
	"context"
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/job"
	"minemill/game/learn/lesson"
	"minemill/game/learn/puzzle"
	"minemill/game/platform/sound"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// Puzzles is the screen on which puzzles of one kind follow each other. The next
// is made while the player thinks about this one.
type Puzzles struct {
	env      *scene.Env
	kind     puzzle.Kind
	grade    puzzle.Grade
	seed     uint64
	exercise Exercise

	shown  *puzzle.Puzzle // nil until the first is made
	spare  *puzzle.Puzzle
	wanted bool // the spare is to be shown as soon as it is made
	making job.Job[puzzle.Puzzle]
}

// NewPuzzles returns the screen, and starts to make its first puzzle.
func NewPuzzles(env *scene.Env, teacher Teacher, kind puzzle.Kind, grade puzzle.Grade) *Puzzles {
	s := &Puzzles{env: env, kind: kind, seed: env.Seeds.Seed()}
	s.exercise = teacher.Exercise(env, s.solved)
	s.setGrade(grade)
	return s
}

func kindsOf(game lesson.Game) []puzzle.Kind {
	if game == lesson.Mines {
		return []puzzle.Kind{puzzle.SafeCell}
	}
	return []puzzle.Kind{puzzle.Win, puzzle.Hold}
}

// GameOf returns the game that a kind of puzzle is from.
func GameOf(kind puzzle.Kind) lesson.Game {
	if kind == puzzle.SafeCell {
		return lesson.Mines
	}
	return lesson.Morris
}

func kindName(env *scene.Env, kind puzzle.Kind) string {
	return env.T(map[puzzle.Kind]string{puzzle.SafeCell: "learn.puzzle.safeCell", puzzle.Win: "learn.puzzle.win", puzzle.Hold: "learn.puzzle.hold"}[kind])
}

func gradeName(env *scene.Env, grade puzzle.Grade) string {
	return env.T([...]string{puzzle.Easy: "learn.puzzle.easy", puzzle.Medium: "learn.puzzle.medium", puzzle.Hard: "learn.puzzle.hard"}[grade])
}

func solvedCount(env *scene.Env, kind puzzle.Kind, grade puzzle.Grade) string {
	return env.N("learn.puzzle.solved", env.Store.PuzzlesSolved(string(kind), int(grade)))
}

// Title names the screen.
func (s *Puzzles) Title() string { return kindName(s.env, s.kind) }

// Close stops all work.
func (s *Puzzles) Close() {
	s.making.Cancel()
	s.exercise.Close()
}

func (s *Puzzles) setGrade(grade puzzle.Grade) {
	if grade != s.grade {
		s.grade, s.spare, s.wanted = grade, nil, true
		s.prepare()
	}
}

func (s *Puzzles) prepare() {
	kind, grade, seed := s.kind, s.grade, s.seed
	s.seed++
	s.making.Start(func(ctx context.Context) (puzzle.Puzzle, error) { return puzzle.New(ctx, kind, grade, seed) })
}

// Update takes in a puzzle that has been made, and the engine's answers.
func (s *Puzzles) Update() bool {
	// The only error is that of a cancelled job, whose answer never comes.
	if s.making.Poll(func(p puzzle.Puzzle, _ error) { s.spare = &p }) && s.wanted {
		s.next()
		return true
	}
	return s.shown != nil && s.exercise.Update()
}

func (s *Puzzles) next() {
	if s.wanted = s.spare == nil; s.wanted {
		return
	}
	s.shown, s.spare = s.spare, nil
	s.exercise.Begin(lesson.StepOf(*s.shown))
	Show(s.env, "task", s.task(), s.exercise.Describe())
	s.prepare()
}

func (s *Puzzles) task() string {
	switch s.kind {
	case puzzle.Win:
		return s.env.N("learn.puzzle.askWin", s.shown.Within)
	case puzzle.Hold:
		return s.env.T("learn.puzzle.askHold")
	}
	tip := [...]string{puzzle.Easy: "learn.puzzle.askEasy", puzzle.Medium: "learn.puzzle.askMedium", puzzle.Hard: "learn.puzzle.askHard"}[s.shown.Grade]
	return ui.Join(s.env.T("learn.puzzle.askSafe"), s.env.T(tip))
}

func (s *Puzzles) solved() {
	if !s.exercise.Helped() {
		s.env.Store.SolvePuzzle(string(s.kind), int(s.shown.Grade))
	}
	s.env.Play(sound.Win)
	s.env.Focus("next")
	Show(s.env, "remark", s.remark().Spoken(), s.exercise.Describe())
}

func (s *Puzzles) remark() Remark {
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
func (s *Puzzles) View(room geom.Size) *ui.Widget {
	e := s.env
	var options []ui.Option[puzzle.Grade]
	for _, grade := range puzzle.Grades() {
		options = append(options, ui.Option[puzzle.Grade]{Value: grade, Label: gradeName(e, grade)})
	}
	header := e.Header(s.Title(), ui.Choice("grade", e.T("learn.puzzle.grade"), s.grade, s.setGrade, options...).MaxWidth(340))
	if s.shown == nil {
		return ui.Column(0, header, ui.Text(e.T("learn.puzzle.making"), ui.Style{Ink: ui.SoftInk, Align: paint.Center}).Grow())
	}
	next := s.nextCommand().Button("next").Prompt()
	if s.exercise.Done() {
		next.Primary()
	}
	caption := gradeName(e, s.shown.Grade) + " · " + solvedCount(e, s.kind, s.shown.Grade)
	return exercisePage{exercise: s.exercise, header: header, caption: caption, task: s.task(), remark: s.remark(), buttons: []*ui.Widget{next}}.view(room)
}

// Commands returns the screen's keys.
func (s *Puzzles) Commands() []ui.Command {
	if s.shown == nil {
		return nil
	}
	repeat := repeatCommand(s.env, func() string { return Sentences(s.task(), s.exercise.Describe(), s.exercise.How()) })
	return slices.Concat(s.exercise.Commands(), []ui.Command{repeat, s.nextCommand()})
}

// Rules returns the way to the rules of the puzzles' game.
func (s *Puzzles) Rules() ui.Command { return s.env.Rules(GameOf(s.kind)) }

func (s *Puzzles) nextCommand() ui.Command {
	name := "learn.puzzle.skip"
	if s.exercise.Done() {
		name = "learn.puzzle.next"
	}
	return ui.Command{Name: s.env.T(name), Keys: ui.Keys(".", input.F2, input.PadStart), Do: s.next}
}
