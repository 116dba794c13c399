package lesson_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/input"
	mineslearn "minemill/game/mines/learn"
	morrislearn "minemill/game/morris/learn"
	"minemill/game/shell/lesson"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/morris"
)

// player does tasks with one device.
type player struct {
	*apptest.Driver
	t      *testing.T
	device input.Device
	// afterTask, if set, is called as each task of a lesson is done.
	afterTask func()
}

func start(t *testing.T, language i18n.Language, device input.Device) player {
	seed := uint64(1)
	return player{Driver: apptest.Start(t, apptest.Setup{Language: language, Seed: &seed}), t: t, device: device}
}

func (p player) open(screen apptest.Screen) {
	screen(p.Driver)
	p.Tick()
}

func (p player) openCourse(game string) {
	if game == "mines" {
		p.Mines.Course.Open()
	} else {
		p.Morris.Course.Open()
	}
	p.Tick()
}

func (p player) pagesOf(game string) []lesson.Page[lesson.Section] {
	if game == "mines" {
		return p.Mines.Course.Teacher.Pages(nil)
	}
	return p.Morris.Course.Teacher.Pages(nil)
}

// anyLesson is a lesson of either game.
type anyLesson struct {
	ID    string
	Title lesson.Text
	Steps []step
	open  apptest.Screen
}

// step has the task of one of the games.
type step struct {
	Say, Then, Miss lesson.Text
	Mines           *mineslearn.Task
	Morris          *morrislearn.Task
}

func lessonsOf(game string) (lessons []anyLesson) {
	if game == "mines" {
		for _, l := range mineslearn.Library().Lessons {
			found := anyLesson{ID: l.ID, Title: l.Title, open: func(d *apptest.Driver) { d.Mines.Course.OpenLesson(l) }}
			for _, s := range l.Steps {
				found.Steps = append(found.Steps, step{s.Say, s.Then, s.Miss, &s.Task, nil})
			}
			lessons = append(lessons, found)
		}
		return lessons
	}
	for _, l := range morrislearn.Library().Lessons {
		found := anyLesson{ID: l.ID, Title: l.Title, open: func(d *apptest.Driver) { d.Morris.Course.OpenLesson(l) }}
		for _, s := range l.Steps {
			found.Steps = append(found.Steps, step{s.Say, s.Then, s.Miss, nil, &s.Task})
		}
		lessons = append(lessons, found)
	}
	return lessons
}

func findLesson(id string) anyLesson {
	game, _, _ := strings.Cut(id, "/")
	lessons := lessonsOf(game)
	return lessons[slices.IndexFunc(lessons, func(l anyLesson) bool { return l.ID == id })]
}

func (p player) want(text string) {
	p.t.Helper()
	if !p.Shows(text) {
		p.t.Errorf("no %q in:\n%s", text, p.Text())
	}
}

// confirm presses Enter or A.
func (p player) confirm() { p.Key(p.either(input.Enter, input.PadA)) }

func (p player) either(key, pad input.Key) input.Key {
	if p.device == input.Gamepad {
		return pad
	}
	return key
}

// press presses a button, which a keyboard or a gamepad must find in focus.
func (p player) press(id string) {
	p.t.Helper()
	if !p.device.Points() && p.Focused() != id {
		p.t.Fatalf("the focus is on %s, not on %s", p.Focused(), id)
	}
	p.With(p.device).Use(id)
}

// onCell makes a move on the minefield, with Flag mode as it finds it.
func (p player) onCell(action minesweeper.Action, c minesweeper.Cell) {
	cell := c.Row*p.Widget("board").Grid.Columns + c.Col
	at := p.Cells("board")(cell).Rect.Center()
	flags := action == minesweeper.Flag
	switch {
	case p.device == input.Mouse && flags:
		p.ClickAt(at, input.Right)
	case p.device == input.Touch && flags && !p.Widget("flagMode").Checked:
		p.Touch(at)
		p.Pass(morrislearn.ReplyDelay)
		p.Touch()
	case p.device.Points():
		p.With(p.device).UseCell("board", cell)
	default:
		p.With(p.device).ReachCell("board", cell)
		p.Key(map[minesweeper.Action]input.Key{
			minesweeper.Open:  p.either(input.Enter, input.PadA),
			minesweeper.Flag:  p.either("f", input.PadX),
			minesweeper.Chord: p.either("c", input.PadY),
		}[action])
	}
}

// move makes a Morris move. A keyboard types its points.
func (p player) move(m morris.Move) {
	order := morris.ReadingOrder()
	for _, point := range []morris.Point{m.From, m.To, m.Take} {
		switch {
		case point == morris.NoPoint:
		case p.device == input.Keyboard:
			p.Type(point.String())
		default:
			p.With(p.device).UseCell("board", slices.Index(order[:], point))
		}
	}
}

// settle waits until a Morris move has been judged and answered.
func (p player) settle() {
	p.t.Helper()
	p.Until("the answer to a move", func() bool {
		p.Pass(morrislearn.ReplyDelay)
		return !p.Has("hint") || !p.Widget("hint").Disabled
	})
}

// doMines does a task by its hints, on the screen and on a field of the test's own.
func (p player) doMines(field *mineslearn.Attempt, task mineslearn.Task) {
	field.Begin(task)
	if task.Do == mineslearn.FlagMode {
		p.press("flagMode")
		return
	}
	for !field.Done() {
		cell, _, _ := field.Hint()
		field.Try(task.Do.Action(), cell)
		p.onCell(task.Do.Action(), cell)
	}
}

// doMorris does a task with the engine's moves, and returns the game after it.
func (p player) doMorris(game *morris.Game, task morrislearn.Task) *morris.Game {
	if task.SetsUp() {
		game, _ = task.Game()
	}
	for left := task.Within; ; left-- {
		before := game.Position()
		answers, err := morrislearn.Answers(p.t.Context(), task, before, left)
		if err != nil || game.Play(answers[0]) != nil {
			p.t.Fatalf("no answer in %s", before)
		}
		p.move(answers[0])
		p.settle()
		ruling := morrislearn.Judge(p.t.Context(), task, before, answers[0], left)
		if !ruling.Replies || game.Play(ruling.Reply) != nil || task.Do != morrislearn.Win {
			return game
		}
	}
}

// doSteps does some steps of the lesson that is open, and stops before the last Next.
func (p player) doSteps(steps []step, each func(i int, step step)) {
	var field mineslearn.Attempt
	var game *morris.Game
	for i, step := range steps {
		if i > 0 && steps[i-1].Then != nil {
			p.press("next")
		}
		each(i, step)
		if step.Mines != nil {
			p.doMines(&field, *step.Mines)
		} else {
			game = p.doMorris(game, *step.Morris)
		}
		if p.afterTask != nil {
			p.afterTask()
		}
	}
}

// lessonAt opens a lesson, and plays up to a step, counted from 1.
func (p player) lessonAt(id string, number int) {
	p.open(findLesson(id).open)
	p.doSteps(findLesson(id).Steps[:number-1], func(int, step) {})
	if p.Has("next") {
		p.press("next")
	}
	p.want(" " + strconv.Itoa(number) + " ")
}

func cell(row, column int) minesweeper.Cell { return minesweeper.Cell{Row: row - 1, Col: column - 1} }

func (p player) play(move string) {
	m, err := morris.ParseMove(move)
	if err != nil {
		p.t.Fatal(err)
	}
	p.move(m)
	p.settle()
}
