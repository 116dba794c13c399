package screen

import (
	"minemill/game/mines/history"
	"minemill/game/play"

	"minemill/game/geom"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
)

func (s *Scene) onDaily() bool { return s.play.Saved().Daily != "" }

func today(e *Env) play.Date { return play.DateOf(e.Now) }

// streakText says for how many days in a row the daily board has been won.
func streakText(e *Env) string { return e.StreakText(e.History.DailyStreak(today(e))) }

func streakFlame(e *Env, size float64) *ui.Widget {
	return shell.Flame(e.History.DailyStreak(today(e)), size)
}

// dailyBanner stands where an ordinary game has its sizes: the board's date, the
// week up to it, and the streak. Pressing it opens the calendar.
func dailyBanner(e *Env, date play.Date) *ui.Widget {
	const days, dot = 7, 16
	week := ui.Custom(geom.Size{W: days * (dot + 3), H: dot}, func(p *ui.Painter, w *ui.Widget) {
		for i := range days {
			r := geom.Around(geom.Pt(w.Rect.X+(float64(i)+0.5)*w.Rect.W/days, w.Rect.Center().Y), dot, dot)
			if day := e.History.Day(date.AddDays(i + 1 - days)); day.Won {
				paintWonMark(p, r, day)
			} else {
				p.Ring(r.Center(), dot/2-3, 1.5, p.Theme.Soft)
			}
		}
	})
	line := func(week *ui.Widget, streak bool) *ui.Widget {
		return ui.Row(ui.Gap,
			ui.Symbol(ui.IconCalendar, 18, ui.AccentInk), ui.Line(e.Date(date.Time()), ui.Style{Size: 15, Bold: true}).Grow(),
			week, ui.If(streak, ui.Row(4, streakFlame(e, 16), ui.Line(streakText(e), ui.Style{Size: ui.SmallSize}))))
	}
	banner := ui.Row(0, ui.Fit(line(week, true), line(nil, true), line(nil, false)).Grow()).Pad(12, 0).MinHeight(ui.ControlHeight)
	banner.Label = ui.Join(e.T("daily.calendar"), ui.Join(e.Date(date.Time()), streakText(e)))
	banner.Pressable("calendar", func() { e.OpenCalendar(date) })
	banner.Paint = func(p *ui.Painter, w *ui.Widget) {
		fill := p.Theme.Card
		if _, over := p.Hover(w); over {
			fill = p.Theme.Raised
		}
		p.Box(w.Rect, ui.ControlRadius, fill, p.Theme.Line)
	}
	return banner.Width(440)
}

// paintWonMark is a tick on a disc for a board won on its day, and in a ring for
// one won later.
func paintWonMark(p *ui.Painter, r geom.Rect, day history.Day) {
	tick := p.Theme.Good
	if day.OnTheDay {
		tick = p.Theme.OnAccent
		p.Circle(r.Center(), r.W/2, p.Theme.Good)
	} else {
		p.Ring(r.Center(), r.W/2, 1.5, p.Theme.Good)
	}
	p.Tinted(r.Inset(r.W*0.22), ui.IconTick, tick)
}

// dailyRemarks returns the lines about a daily board that has just been won.
func dailyRemarks(e *Env, date play.Date) (remarks []shell.Remark) {
	day := e.History.Day(date)
	if day.OnTheDay {
		id := "daily.streakNow"
		if !e.History.Day(today(e)).Won {
			id = "daily.streakDue" // the game began before midnight
		}
		remarks = append(remarks, shell.Remark{Text: e.N(id, e.History.DailyStreak(today(e))), Tone: ui.Good})
	}
	return append(remarks, shell.Remark{Text: e.N("daily.wonAfter", day.Tries)})
}

// dailyLine returns the win of a daily board as a line of text.
func dailyLine(e *Env, date play.Date) string {
	day := e.History.Day(date)
	details := []string{e.N("daily.tries", day.Tries)}
	if day.OnTheDay && date == today(e) {
		details = append(details, streakText(e))
	}
	return resultLine(e, e.T("daily.name", i18n.Args{"date": e.Date(date.Time())}), day.Time, day.Helped, details...)
}

// dailyTask returns Home's way to the daily board. Once today's is done, it leads to the calendar.
func dailyTask(e *Env) shell.Daily {
	open := e.OpenDaily
	if e.History.Day(today(e)).Won {
		open = e.OpenCalendar
	}
	return shell.Daily{
		ID: "daily", Name: e.T("daily.today"), Open: func() { open(today(e)) },
		DoneOn: func(date play.Date) bool { return e.History.Day(date).OnTheDay },
	}
}

// OpenDaily opens the board of a day.
func (e *Env) OpenDaily(date play.Date) {
	e.GoHome()
	s := newScene(e)
	s.act(func() { s.play.Daily(date) })
	e.Go(s)
}

// OpenCalendar opens a month of daily boards, with a day chosen.
func (e *Env) OpenCalendar(date play.Date) { e.Go(newCalendar(e, date)) }
