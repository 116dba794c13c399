package shell

import (
	"minemill/game/geom"
	"minemill/game/play"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
)

// DailyGame is a Game that has a new task each day.
type DailyGame interface {
	Daily() Daily
}

// Daily is a game's task of the day.
type Daily struct {
	ID string // of its button at Home
	// Name is short, as in "Minefield", and TodaysName is as in "Today's minefield".
	Name, TodaysName string
	Diary            play.Diary
	Open             func(play.Date)
	// State says how the task of a date has gone, all but the help, which the calendar adds.
	State func(play.Date) string
	// Line returns a solved task as a line to paste into a message.
	Line func(play.Date) string
}

// Today is the daily tasks of all the games, which share one streak and one calendar.
type Today interface {
	// Diaries returns how each game's task has gone.
	Diaries() play.Diaries
	// ShowCalendar opens the calendar, with a day chosen.
	ShowCalendar(play.Date)
}

func (a *App) dailies() (tasks []Daily) {
	for _, game := range a.options.Games {
		if daily, ok := game.(DailyGame); ok {
			tasks = append(tasks, daily.Daily())
		}
	}
	return tasks
}

// Diaries returns how each game's daily task has gone.
func (a *App) Diaries() (diaries play.Diaries) {
	for _, task := range a.dailies() {
		diaries = append(diaries, task.Diary)
	}
	return diaries
}

// ShowCalendar opens the calendar, with a day chosen.
func (a *App) ShowCalendar(date play.Date) { a.Go(newCalendar(a, date)) }

// Today returns the date where the player is.
func (e *Env) Today() play.Date { return play.DateOf(e.Now) }

// Streak returns the days in a row on which a daily task has been solved.
func (e *Env) Streak() int { return e.Diaries().Streak(e.Today()) }

// StreakText says how long the streak is.
func (e *Env) StreakText() string {
	days := e.Streak()
	if days == 0 {
		return e.T("daily.noStreak")
	}
	return e.N("daily.streak", days)
}

// StreakNews is for a player who has just solved a task on its day, which may have ended meanwhile.
func (e *Env) StreakNews() string {
	switch days := e.Streak(); {
	case e.Diaries().On(e.Today()).OnTheDay:
		return e.N("daily.streakNow", days)
	case days > 0:
		return e.N("daily.streakDue", days)
	}
	return e.StreakText()
}

// Flame returns the sign of the streak, which is faint while there is none.
func (e *Env) Flame(size float64) *ui.Widget {
	tint := paint.White()
	if e.Streak() == 0 {
		tint = paint.Fade(tint, 0.45)
	}
	return ui.Custom(geom.Size{W: size, H: size}, func(p *ui.Painter, w *ui.Widget) {
		p.Tinted(geom.Around(w.Rect.Center(), size, size), art.Flame, tint)
	})
}

// DayMark returns the sign of how a day has gone.
func DayMark(day play.Day, size float64) *ui.Widget {
	return ui.Custom(geom.Size{W: size, H: size}, func(p *ui.Painter, w *ui.Widget) {
		paintDayMark(p, geom.Around(w.Rect.Center(), size, size), day)
	})
}

// paintDayMark is a tick on a disc for a task solved on its day, a tick in a ring for one
// solved later, and else an empty ring. Help adds a dot at its shoulder.
func paintDayMark(p *ui.Painter, r geom.Rect, day play.Day) {
	t, radius := p.Theme, r.W/2
	switch {
	case day.OnTheDay:
		p.Circle(r.Center(), radius, t.Accent)
		p.Tinted(r.Inset(r.W*0.21), ui.IconTick, t.OnAccent)
	case day.Solved:
		p.Ring(r.Center(), radius, 1.5, t.Accent)
		p.Tinted(r.Inset(r.W*0.21), ui.IconTick, t.Accent)
	default:
		p.Ring(r.Center(), radius, 1.5, paint.Mix(t.Line, t.Soft, 0.4))
	}
	if day.Solved && day.Helped {
		shoulder := r.Center().Add(geom.Pt(0.8, -0.8).Mul(radius))
		p.Circle(shoulder, radius*0.34+1.5, t.Card)
		p.Circle(shoulder, radius*0.34, t.Ink)
	}
}
