package shell

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/play"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

const (
	calendarWeeks = 6 // enough for any month, so that the page keeps its height
	// firstDaily is as far back as the calendar goes.
	firstDaily play.Date = "2000-01-01"
)

// calendar is the screen that shows a month of daily tasks, and leads to any of them up to today's.
type calendar struct {
	app     *App
	env     *Env
	today   play.Date
	chosen  play.Date // its month is the one shown
	pressed play.Date // under a button or a finger that is down
}

func newCalendar(a *App, date play.Date) *calendar {
	a.Focus("days")
	today := a.env.Today()
	return &calendar{app: a, env: &a.env, today: today, chosen: min(date, today)}
}

// Title names the screen.
func (c *calendar) Title() string { return c.env.T("daily.calendar") }

// Update follows the date, which midnight moves on, and a journey west may move back.
func (c *calendar) Update() (changed bool) {
	changed = c.today != c.env.Today()
	c.today = c.env.Today()
	c.chosen = min(c.chosen, c.today)
	return changed
}

// Commands returns the screen's keys.
func (c *calendar) Commands() []ui.Command {
	return []ui.Command{c.turn(-1), c.turn(1), c.copyResult()}
}

// turn returns the command that goes a month back or on.
func (c *calendar) turn(by int) ui.Command {
	to := play.DateOf(c.month().AddDate(0, by, 0))
	command := ui.Command{
		Name: c.env.T("daily.nextMonth"), Keys: ui.Keys(input.PageDown, input.PadRB, input.LT(input.PadRight)),
		Disabled: !c.playable(to), Repeats: true, Do: func() { c.chosen = to },
	}
	if by < 0 {
		command.Name = c.env.T("daily.previousMonth")
		command.Keys = ui.Keys(input.PageUp, input.PadLB, input.LT(input.PadLeft))
	}
	return command
}

// copyResult returns the command that copies a line for each task that is solved.
func (c *calendar) copyResult() ui.Command {
	e := c.env
	copyLines := func() {
		var lines []string
		for _, task := range c.app.dailies() {
			if task.Diary.On(c.chosen).Solved {
				lines = append(lines, task.Line(c.chosen))
			}
		}
		e.Copy(strings.Join(lines, "\n"))
	}
	return ui.Command{
		Name: e.T("daily.copy"), Keys: ui.Keys(input.Ctrl("c"), input.PadX),
		Disabled: !e.Diaries().On(c.chosen).Solved, Do: copyLines,
	}
}

// month returns the first day of the month that is shown.
func (c *calendar) month() time.Time {
	day := c.chosen.Time()
	return day.AddDate(0, 0, 1-day.Day())
}

func (c *calendar) inMonth(date play.Date) bool { return date.Time().Month() == c.month().Month() }

// firstMonday returns the date of the first cell, which may be of the month before.
func (c *calendar) firstMonday() play.Date { return play.DateOf(c.month()).Monday() }

func (c *calendar) playable(date play.Date) bool {
	return firstDaily <= date && date <= c.today
}

func (c *calendar) choose(date play.Date) {
	if c.playable(date) {
		c.chosen = date
	}
}

// goToTasks chooses a day, and moves the focus to its first task that is not solved.
func (c *calendar) goToTasks(date play.Date) {
	if !c.playable(date) {
		return
	}
	c.chosen = date
	tasks := c.app.dailies()
	open := slices.IndexFunc(tasks, func(task Daily) bool { return !task.Diary.On(date).Solved })
	c.env.Focus("play/" + tasks[max(open, 0)].ID)
}

// state says how a task of a date has gone.
func (c *calendar) state(task Daily, date play.Date) string {
	if day := task.Diary.On(date); day.Solved && day.Helped {
		return ui.Join(task.State(date), c.env.T("daily.helped"))
	}
	return task.State(date)
}

// spoken returns a day of the grid as a screen reader says it.
func (c *calendar) spoken(tasks []Daily, date play.Date) string {
	text := c.env.Date(date.Time()) + ":"
	if !c.playable(date) {
		return text + " " + c.env.T("daily.notYet")
	}
	for _, task := range tasks {
		text += " " + ui.Join(task.Name, c.state(task, date))
	}
	return text
}

// Header returns the top of the screen.
func (c *calendar) Header() *ui.Widget { return c.env.Header(c.Title(), nil) }

// View sets the chosen day beside the month where there is room, and else under it.
func (c *calendar) View(room geom.Size) *ui.Widget {
	if room.W >= 720 {
		month := c.monthPage(geom.Clamp((room.H-190)/calendarWeeks, 35, 76)).Card().Pad(12, 12)
		day := ui.Column(12, c.date(20), c.tasks(12), c.lateNote(), c.copyButton(), ui.Spacer(), c.legend())
		side := ui.Column(12, c.streak(22).Card().Pad(16, 14), day.Card().Pad(16, 14).Grow())
		return ui.Column(0, ui.Spacer(), ui.Split(16, month.Grow(), side.Width(min(room.W*0.42, 400))), ui.Spacer()).MaxWidth(980)
	}
	month := c.monthPage(geom.Clamp((room.H-350)/calendarWeeks, 35, 60))
	date := ui.Fit(ui.Row(ui.Gap, c.date(15).Grow(), c.copyButton()), ui.Column(4, c.date(15), c.copyButton()))
	day := ui.Column(4, date, c.tasks(4)).Pad(4, 0)
	// It hangs from the top, so that the month stays in place as days are chosen.
	return ui.Column(6,
		c.streak(15).Hug(paint.Center),
		ui.Column(4, month, ui.Divider(), day).Card().Pad(ui.Gap, 6),
		c.lateNote(),
	).MaxWidth(560)
}

// streak returns the streak and, if there has been a longer one, that too.
func (c *calendar) streak(size float64) *ui.Widget {
	e := c.env
	now := ui.Text(e.StreakText(), ui.Style{Size: size, Bold: true})
	most := len(e.Diaries().Reached())
	longest := ui.If(most > e.Streak(), ui.Note(e.N("daily.longest", most)))
	words := ui.Fit(ui.Row(12, now, longest), ui.Column(0, now, longest))
	return ui.Row(ui.Gap, e.Flame(1.6*size), words).Readable("streak")
}

func (c *calendar) copyButton() *ui.Widget {
	command := c.copyResult()
	return ui.If(!command.Disabled, command.Button("copyResult").Prompt())
}

// legend explains the marks. A screen reader needs none, as each day says how it went.
func (c *calendar) legend() *ui.Widget {
	line := func(day play.Day, text string) *ui.Widget { return ui.Row(10, DayMark(day, 18), ui.Note(text).Rest()) }
	return ui.Column(6,
		line(play.Day{Solved: true, OnTheDay: true}, c.env.T("daily.legend.onTheDay")),
		line(play.Day{Solved: true, OnTheDay: true, Helped: true}, c.env.T("daily.legend.helped")),
		line(play.Day{Solved: true}, c.env.T("daily.legend.late")),
	).Decoration()
}

func (c *calendar) monthPage(rowHeight float64) *ui.Widget {
	e, month := c.env, c.month()
	name := e.T("daily.month", i18n.Args{"month": strings.Fields(e.T("daily.months"))[month.Month()-1], "year": month.Year()})
	turner := ui.Row(ui.Gap,
		c.turn(-1).Button("previous").Icon(ui.IconBack),
		ui.Text(name, ui.Style{Size: ui.HeadingSize, Bold: true, Align: paint.Center}).As(access.RoleHeading, name).Grow(),
		c.turn(1).Button("next").Icon(ui.IconForward))
	return ui.Column(2, turner, c.weekdayNames(), c.days(name).MinHeight(calendarWeeks*rowHeight))
}

func (c *calendar) weekdayNames() *ui.Widget {
	return ui.Custom(geom.Size{H: 22}, func(p *ui.Painter, w *ui.Widget) {
		for i, name := range strings.Fields(c.env.T("daily.weekdays")) {
			if w.Rect.W < 280 {
				name = string([]rune(name)[:1])
			}
			p.Text(name, geom.Pt(dayRect(w.Rect, i).Center().X, w.Rect.Center().Y), paint.Font{Size: 13}, paint.Center, p.Theme.Soft)
		}
	})
}

func (c *calendar) date(size float64) *ui.Widget {
	return ui.Text(c.env.Date(c.chosen.Time()), ui.Style{Size: size, Bold: true})
}

// lateNote warns that it is too late to keep the chosen day.
func (c *calendar) lateNote() *ui.Widget {
	late := c.chosen < c.today && !c.env.Diaries().On(c.chosen).OnTheDay
	return ui.If(late, ui.Note(c.env.T("daily.late")).Readable("late"))
}

// tasks says how each task of the chosen day went, and offers it.
func (c *calendar) tasks(gap float64) *ui.Widget {
	e := c.env
	var rows []*ui.Widget
	suggested := false
	for _, task := range c.app.dailies() {
		day, state := task.Diary.On(c.chosen), c.state(task, c.chosen)
		verb := e.T("home.play")
		if day.Solved {
			verb = e.T("learn.puzzle.practise")
		}
		button := ui.Button("play/"+task.ID, verb, func() { task.Open(c.chosen) })
		button.Label = verb + ": " + task.Name
		button.Describe(ui.Join(e.Date(c.chosen.Time()), state))
		if !day.Solved && !suggested {
			button.Primary()
			suggested = true
		}
		words := ui.Column(0, ui.Text(task.Name, ui.Style{Size: 15, Bold: true}), ui.Note(state))
		if e.Window.W < 280 {
			rows = append(rows, ui.Row(10, DayMark(day, 20), words.Rest()), button)
		} else {
			rows = append(rows, ui.Row(10, DayMark(day, 20), words.Rest(), button.MinWidth(88)))
		}
	}
	return ui.Column(gap, rows...)
}

func dayRect(grid geom.Rect, i int) geom.Rect {
	w, h := grid.W/play.WeekDays, grid.H/calendarWeeks
	return geom.R(grid.X+float64(i%play.WeekDays)*w, grid.Y+float64(i/play.WeekDays)*h, w, h)
}

// days returns the month as a grid: one stop for the focus, with a cell for each day.
func (c *calendar) days(name string) *ui.Widget {
	first := c.firstMonday()
	focus := c.chosen.DaysSince(first)
	w := ui.Custom(geom.Size{}, c.paintDays).As(access.RoleBoard, name)
	w.ID = "days"
	w.Focusable = true
	w.Handle = c.handle
	w.Grid = &ui.Grid{
		Rows: calendarWeeks, Columns: play.WeekDays, Count: calendarWeeks * play.WeekDays, Focus: focus,
		FocusRect: func(grid geom.Rect) geom.Rect { return dayRect(grid, focus).Inset(4) },
		SetFocus:  func(i int) { c.choose(first.AddDays(i)) },
		Activate:  func(i int) { c.goToTasks(first.AddDays(i)) },
		Cells: func(grid geom.Rect) func(int) ui.Cell {
			tasks := c.app.dailies()
			cells := make([]ui.Cell, calendarWeeks*play.WeekDays)
			for i := range cells {
				date := first.AddDays(i)
				cells[i] = ui.Cell{Label: c.spoken(tasks, date), Rect: dayRect(grid, i)}
			}
			return func(i int) ui.Cell { return cells[i] }
		},
	}
	return w
}

// handle moves by days and weeks. A click chooses a day, and Enter goes on to its tasks.
func (c *calendar) handle(w *ui.Widget, a input.Action) bool {
	if d, travels := a.Direction(); travels {
		// An arrow with no day to go to is left to move the focus on.
		to := c.chosen.AddDays(d.X + play.WeekDays*d.Y)
		c.choose(to)
		return c.chosen == to
	}
	switch {
	case a.Confirms():
		if !a.Repeat {
			c.goToTasks(c.chosen)
		}
	case a.Kind == input.Press && a.Button == input.Left:
		c.pressed = c.dateAt(w.Rect, a.At)
	case a.Kind != input.Release || a.Button != input.Left || c.pressed != c.dateAt(w.Rect, a.At):
		return false
	default:
		c.choose(c.pressed)
	}
	return true
}

// dateAt returns the day under a point, or no date.
func (c *calendar) dateAt(grid geom.Rect, at geom.Point) play.Date {
	for i := range calendarWeeks * play.WeekDays {
		if date := c.firstMonday().AddDays(i); dayRect(grid, i).Contains(at) && c.inMonth(date) {
			return date
		}
	}
	return ""
}

func (c *calendar) paintDays(p *ui.Painter, w *ui.Widget) {
	t, diaries := p.Theme, c.app.Diaries()
	for i := range calendarWeeks * play.WeekDays {
		date, r := c.firstMonday().AddDays(i), dayRect(w.Rect, i).Inset(2)
		if !c.inMonth(date) {
			continue
		}
		font, ink := paint.Font{Size: geom.Clamp(min(r.W/2, r.H*0.44), 12, 16)}, t.Soft
		if c.playable(date) {
			font.Bold = true
			ink = t.Ink
			p.Box(r, ui.Gap, paint.Mix(t.Card, t.Raised, 0.7), t.Line)
		}
		if date == c.chosen {
			p.Round(r, ui.Gap, t.Chosen)
			p.Outline(r, ui.Gap, 2, t.Accent)
		}
		number := r.Center()
		if solved := solvedOn(diaries, date); len(solved) > 0 {
			side := geom.Clamp(min(r.H*0.38, r.W*0.36), 10, 22)
			number.Y = r.Y + (r.H-side)/2 - 1
			for j, day := range solved {
				x := number.X + (float64(j)-float64(len(solved)-1)/2)*side*1.25
				paintDayMark(p, geom.Around(geom.Pt(x, r.Bottom()-side/2-r.H/12), side, side), day)
			}
		} else if date == c.today {
			p.Circle(geom.Pt(number.X, r.Bottom()-r.H/6), 2.5, t.Accent)
		}
		p.Text(strconv.Itoa(date.Time().Day()), number, font, paint.Center, ink)
	}
}

// solvedOn returns how each task went that is solved for a date.
func solvedOn(diaries play.Diaries, date play.Date) (days []play.Day) {
	for _, diary := range diaries {
		if day := diary.On(date); day.Solved {
			days = append(days, day)
		}
	}
	return days
}
