package screen

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/morris/learn"
	"minemill/game/platform/sound"
	"minemill/game/play"
	"minemill/game/shell"
	"minemill/game/shell/lesson"
	"minemill/game/ui"
	"minemill/i18n"
)

// Daily returns the daily puzzle, as the shell knows it.
func (e *Env) Daily() shell.Daily {
	return shell.Daily{
		ID: "dailyPuzzle", Name: e.T("daily.puzzle.title"), TodaysName: e.T("daily.puzzle.today"), Diary: e.dailies().Diary(),
		Open: e.OpenDaily, State: e.dailyState, Line: e.dailyLine,
	}
}

func (e *Env) dailies() play.DailyPuzzles {
	return e.Course.Progress.DailyPuzzles(string(history.Kind))
}

func (e *Env) dailyState(date play.Date) string {
	switch day := e.dailies().On(date); {
	case day.OnTheDay:
		return e.T("daily.puzzle.solved")
	case day.Solved:
		return e.T("daily.puzzle.solvedLate")
	}
	return e.T("daily.puzzle.notSolved")
}

func (e *Env) dailyLine(date play.Date) string {
	line := "Minemill · " + e.T("daily.puzzle.name", i18n.Args{"date": e.Date(date.Time())}) + " · " + e.dailyState(date)
	if e.dailies().On(date).Helped {
		return ui.Join(line, e.T("daily.helped"))
	}
	return line
}

// dailyPuzzle is the screen with the puzzle of a date.
type dailyPuzzle struct {
	*Env
	exercise *exerciseBoard
	date     play.Date
	opened   play.Date
	counted  bool // it has just been solved, and not as practice
	end      shell.GameEnd
}

// OpenDaily opens the puzzle of a date.
func (e *Env) OpenDaily(date play.Date) {
	e.GoHome()
	s := &dailyPuzzle{Env: e, date: date, opened: e.Today()}
	s.exercise = newExerciseBoard(e, nil, s.solved)
	s.exercise.status = func() string { return lesson.Sentences(s.remark().Spoken(), s.task(), s.exercise.board.Describe()) }
	s.begin()
	e.Go(s)
}

func (s *dailyPuzzle) begin() {
	s.counted = false
	s.exercise.Begin(learn.Step{Task: learn.Daily(s.date)})
	lesson.Show(s.Env.Env, "task", s.task(), s.exercise.Describe())
}

// Title names the screen.
func (s *dailyPuzzle) Title() string { return s.T("daily.puzzle.title") }

// Close stops the judging.
func (s *dailyPuzzle) Close() { s.exercise.Close() }

// Update takes in the engine's answers, and notes a hint as soon as it is shown.
func (s *dailyPuzzle) Update() bool {
	changed := s.exercise.Update()
	if changed && s.exercise.Helped() {
		s.dailies().NoteHint(s.date, s.Now)
	}
	return changed
}

func (s *dailyPuzzle) solved() {
	s.counted = s.dailies().Solve(s.date, s.opened, s.Now)
	s.end = s.EndNow()
	s.Play(sound.Win)
	s.Focus("next")
	lesson.Show(s.Env.Env, "remark", s.remark().Spoken(), "")
}

func (s *dailyPuzzle) task() string {
	switch task := s.exercise.attempt.Task(); task.Do {
	case learn.Disarm:
		return s.T("daily.puzzle.askDisarm")
	case learn.Threaten:
		return s.T("daily.puzzle.askThreaten")
	default:
		return ui.Join(s.N("learn.puzzle.askWin", task.Within), s.T("daily.puzzle.howToWin"))
	}
}

func (s *dailyPuzzle) remark() lesson.Remark {
	if !s.exercise.Done() {
		return s.exercise.Remark()
	}
	remark := lesson.Remark{Tone: lesson.Right, Heading: s.T("daily.puzzle.done")}
	day := s.dailies().On(s.date)
	news := s.T("daily.late")
	switch {
	case !s.counted:
		news = s.T("daily.puzzle.practice")
	case day.OnTheDay:
		news = s.StreakNews()
	}
	if s.counted && day.Helped {
		remark.Heading = s.T("daily.puzzle.doneHelped")
	}
	remark.Text = ui.Join(s.exercise.Solution(), news)
	return remark
}

// View builds the widgets.
func (s *dailyPuzzle) View(room geom.Size) *ui.Widget {
	page := lesson.ExercisePage[learn.Task]{
		Exercise: s.exercise, Header: s.Header(s.Title(), nil), Task: s.task(), Remark: s.remark(),
		Caption: s.T("daily.puzzle.caption", i18n.Args{"date": s.Date(s.date.Time()), "level": s.date.DayOfWeek() + 1}),
	}
	calendar := s.calendarCommand().Button("next").Prompt()
	page.Buttons = []*ui.Widget{calendar}
	switch {
	case s.exercise.Done():
		calendar.Primary()
	case s.exercise.attempt.Left() < s.exercise.attempt.Task().Within:
		page.Buttons = []*ui.Widget{s.restartCommand().Button("restart").Prompt()}
	}
	return ui.Column(0, page.View(room).Grow(), ui.If(s.counted, s.Confetti(&s.end)))
}

// Commands returns the screen's keys.
func (s *dailyPuzzle) Commands() []ui.Command {
	return slices.Concat(s.exercise.Commands(), []ui.Command{s.restartCommand(), s.calendarCommand()})
}

func (s *dailyPuzzle) restartCommand() ui.Command {
	return ui.Command{Name: s.T("learn.step.restart"), Keys: ui.Keys(input.F2, input.RT(input.PadB)), Do: s.begin}
}

// calendarCommand opens the calendar in this screen's place. It has the results, and easier days.
func (s *dailyPuzzle) calendarCommand() ui.Command {
	return ui.Command{Name: s.T("daily.calendar"), Keys: ui.Keys(".", input.PadStart), Do: func() {
		s.Back()
		s.ShowCalendar(s.date)
	}}
}
