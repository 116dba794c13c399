package screen

import (
	"strconv"
	"strings"
	"time"

	"minemill/game/play"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

const (
	weekDays      = 7
	calendarWeeks = 6 // enough for any month, so that the page keeps its height
	// firstDaily is as far back as the calendar goes.
	firstDaily play.Date = "2000-01-01"
)

// calendar is the screen that shows a month of daily boards, and leads to any
// board up to today's.
type calendar struct {
	env     *Env
	today   play.Date
	chosen  play.Date // its month is the one shown
	pressed play.Date // under a button or a finger that is down
}

func newCalendar(env *Env, date play.Date) *calendar {
	env.Focus("days")
	return &calendar{env: env, today: today(env), chosen: date}
}

// Title names the screen.
func (c *calendar) Title() string { return c.env.T("daily.calendar") }

// Update opens the next day at midnight.
func (c *calendar) Update() (changed bool) {
	changed = c.today != today(c.env)
	c.today = today(c.env)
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
		Name: c.env.T("daily.nextMonth"), Keys: ui.Keys(input.PageDown, input.LT(input.PadRight)),
		Disabled: !c.playable(to), Repeats: true, Do: func() { c.chosen = to },
	}
	if by < 0 {
		command.Name = c.env.T("daily.previousMonth")
		command.Keys = ui.Keys(input.PageUp, input.LT(input.PadLeft))
	}
	return command
}

func (c *calendar) copyResult() ui.Command {
	e := c.env
	return ui.Command{
		Name: e.T("mines.copyResult"), Keys: ui.Keys(input.Ctrl("c"), input.PadX),
		Disabled: !e.History.Day(c.chosen).Won, Do: func() { e.Copy(dailyLine(e, c.chosen)) },
	}
}

// month returns the first day of the month that is shown.
func (c *calendar) month() time.Time {
	day := c.chosen.Time()
	return day.AddDate(0, 0, 1-day.Day())
}

func (c *calendar) inMonth(date play.Date) bool { return date.Time().Month() == c.month().Month() }

// firstMonday returns the date of the first cell, which may be of the month before.
func (c *calendar) firstMonday() play.Date {
	return play.DateOf(c.month()).AddDays(-(int(c.month().Weekday()) + weekDays - 1) % weekDays)
}

func (c *calendar) playable(date play.Date) bool {
	return firstDaily <= date && date <= c.today
}

func (c *calendar) choose(date play.Date) {
	if c.playable(date) {
		c.chosen = date
	}
}

func (c *calendar) play(date play.Date) {
	if c.playable(date) {
		c.env.OpenDaily(date)
	}
}

// state says how the board of a date has gone.
func (c *calendar) state(date play.Date) string {
	e := c.env
	day := e.History.Day(date)
	saved, isSaved := e.History.SavedDaily(date)
	switch won := (i18n.Args{"time": e.WithUnit(e.Seconds(day.Time))}); {
	case !c.playable(date):
		return e.T("daily.notYet")
	case day.OnTheDay:
		return e.T("daily.wonIn", won)
	case day.Won:
		return e.T("daily.wonLate", won)
	case isSaved && saved.Begun():
		return e.T("daily.unfinished")
	case day.Tries > 0:
		return e.T("daily.notWon")
	}
	return e.T("daily.notPlayed")
}

// Header returns the top of the screen.
func (c *calendar) Header() *ui.Widget { return c.env.Header(c.Title(), nil) }

// View builds the screen.
func (c *calendar) View(room geom.Size) *ui.Widget {
	e, month := c.env, c.month()
	name := e.T("daily.month", i18n.Args{"month": strings.Fields(e.T("daily.months"))[month.Month()-1], "year": month.Year()})
	turner := ui.Row(ui.Gap,
		c.turn(-1).Button("previous").Icon(ui.IconBack),
		ui.Text(name, ui.Style{Size: ui.HeadingSize, Bold: true, Align: paint.Center}).As(access.RoleHeading, name).Grow(),
		c.turn(1).Button("next").Icon(ui.IconForward))
	streakWords := ui.Text(streakText(e), ui.Style{Size: ui.HeadingSize, Bold: true})
	streak := ui.Row(ui.Gap, streakFlame(e, 34), streakWords).Hug(paint.Center).Readable("streak")
	days := c.days(name).MinHeight(calendarWeeks * geom.Clamp((room.H-320)/calendarWeeks, 32, 68))
	return ui.Column(10,
		ui.Spacer(), streak,
		ui.Column(4, turner, c.weekdayNames(), days, ui.Divider(), c.chosenDay()).Card().Pad(ui.Gap, ui.Gap),
		ui.Spacer(),
	).MaxWidth(560)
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

// chosenDay says how the chosen day went, and offers its board.
func (c *calendar) chosenDay() *ui.Widget {
	e := c.env
	state, verb := c.state(c.chosen), "daily.play"
	switch {
	case e.History.Day(c.chosen).Won:
		verb = "daily.practise"
	case c.chosen == c.today:
		verb = "daily.playToday"
	default:
		state = ui.Join(state, e.T("daily.late"))
	}
	words := ui.Column(0, ui.Text(e.Date(c.chosen.Time()), ui.Style{Bold: true}), ui.Note(state).MinHeight(messageHeight(2)))
	return ui.Column(6, words.Pad(6, 2).Readable("day"), ui.Tiles(ui.Gap,
		c.copyResult().Button("copyResult").Prompt(),
		ui.Button("play", e.T(verb), func() { c.play(c.chosen) }).Primary()))
}

func dayRect(grid geom.Rect, i int) geom.Rect {
	w, h := grid.W/weekDays, grid.H/calendarWeeks
	return geom.R(grid.X+float64(i%weekDays)*w, grid.Y+float64(i/weekDays)*h, w, h)
}

// days returns the month as a grid: one stop for the focus, with a cell for each day.
func (c *calendar) days(name string) *ui.Widget {
	first := c.firstMonday()
	focus := int(c.chosen.Time().Sub(first.Time()).Hours() / 24)
	w := ui.Custom(geom.Size{}, c.paintDays).As(access.RoleBoard, name)
	w.ID = "days"
	w.Focusable = true
	w.Handle = c.handle
	w.Grid = &ui.Grid{
		Rows: calendarWeeks, Columns: weekDays, Count: calendarWeeks * weekDays, Focus: focus,
		FocusRect: func(grid geom.Rect) geom.Rect { return dayRect(grid, focus).Inset(4) },
		SetFocus:  func(i int) { c.choose(first.AddDays(i)) },
		Activate:  func(i int) { c.play(first.AddDays(i)) },
		Cells: func(grid geom.Rect) func(int) ui.Cell {
			cells := make([]ui.Cell, calendarWeeks*weekDays)
			for i := range cells {
				date := first.AddDays(i)
				cells[i] = ui.Cell{Label: c.env.Date(date.Time()) + ": " + c.state(date), Rect: dayRect(grid, i)}
			}
			return func(i int) ui.Cell { return cells[i] }
		},
	}
	return w
}

// handle moves by days and weeks. A click chooses a day, and plays the chosen one.
func (c *calendar) handle(w *ui.Widget, a input.Action) bool {
	if d, travels := a.Direction(); travels {
		// An arrow with no day to go to is left to move the focus on.
		to := c.chosen.AddDays(d.X + weekDays*d.Y)
		c.choose(to)
		return c.chosen == to
	}
	switch {
	case a.Confirms():
		if !a.Repeat {
			c.play(c.chosen)
		}
	case a.Kind == input.Press && a.Button == input.Left:
		c.pressed = c.dateAt(w.Rect, a.At)
	case a.Kind != input.Release || a.Button != input.Left || c.pressed != c.dateAt(w.Rect, a.At):
		return false
	case c.pressed == c.chosen:
		c.play(c.chosen)
	default:
		c.choose(c.pressed)
	}
	return true
}

// dateAt returns the day under a point, or no date.
func (c *calendar) dateAt(grid geom.Rect, at geom.Point) play.Date {
	for i := range calendarWeeks * weekDays {
		if date := c.firstMonday().AddDays(i); dayRect(grid, i).Contains(at) && c.inMonth(date) {
			return date
		}
	}
	return ""
}

func (c *calendar) paintDays(p *ui.Painter, w *ui.Widget) {
	t := p.Theme
	for i := range calendarWeeks * weekDays {
		date, r := c.firstMonday().AddDays(i), dayRect(w.Rect, i).Inset(2)
		if !c.inMonth(date) {
			continue
		}
		font, ink := paint.Font{Size: geom.Clamp(r.W/2, 12, 16)}, t.Soft
		if c.playable(date) {
			font.Bold, ink = true, t.Ink
			p.Box(r, ui.Gap, paint.Mix(t.Card, t.Raised, 0.7), t.Line)
		}
		if date == c.chosen {
			p.Round(r, ui.Gap, t.Chosen)
			p.Outline(r, ui.Gap, 2, t.Accent)
		}
		number := r.Center()
		if day := c.env.History.Day(date); day.Won {
			side := geom.Clamp(r.H*0.38, 12, 22)
			number.Y = r.Y + (r.H-side)/2 - 1
			paintWonMark(p, geom.Around(geom.Pt(number.X, r.Bottom()-side/2-r.H/12), side, side), day)
		} else if date == c.today {
			p.Circle(geom.Pt(number.X, r.Bottom()-r.H/6), 2.5, t.Accent)
		}
		p.Text(strconv.Itoa(date.Time().Day()), number, font, paint.Center, ink)
	}
}
