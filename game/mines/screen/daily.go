package screen

import (
	"minemill/game/play"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
)

func (s *Scene) onDaily() bool { return s.play.Saved().Daily != "" }

// dailyBanner stands where an ordinary game has its sizes: the board's date, the
// week up to it, and the streak. Pressing it opens the calendar.
func dailyBanner(e *Env, date play.Date) *ui.Widget {
	diaries := e.Diaries()
	var marks []*ui.Widget
	for i := range play.WeekDays {
		marks = append(marks, shell.DayMark(diaries.On(date.AddDays(i+1-play.WeekDays)), 15))
	}
	line := func(week *ui.Widget, streak bool) *ui.Widget {
		return ui.Row(ui.Gap,
			ui.Symbol(ui.IconCalendar, 18, ui.AccentInk), ui.Line(e.Date(date.Time()), ui.Style{Size: 15, Bold: true}).Grow(),
			week, ui.If(streak, ui.Row(4, e.Flame(16), ui.Line(e.StreakText(), ui.Style{Size: ui.SmallSize}))))
	}
	banner := ui.Row(0, ui.Fit(line(ui.Row(4, marks...), true), line(nil, true), line(nil, false)).Grow()).Pad(12, 0).MinHeight(ui.ControlHeight)
	banner.Label = ui.Join(e.T("daily.calendar"), ui.Join(e.Date(date.Time()), e.StreakText()))
	banner.Pressable("calendar", func() { e.ShowCalendar(date) })
	banner.Paint = func(p *ui.Painter, w *ui.Widget) {
		fill := p.Theme.Card
		if _, over := p.Hover(w); over {
			fill = p.Theme.Raised
		}
		p.Box(w.Rect, ui.ControlRadius, fill, p.Theme.Line)
	}
	return banner.Width(440)
}

// dailyRemarks returns the lines about a daily board that has just been won.
func dailyRemarks(e *Env, date play.Date) (remarks []shell.Remark) {
	day := e.History.Day(date)
	if day.OnTheDay {
		remarks = append(remarks, shell.Remark{Text: e.StreakNews(), Tone: ui.Good})
	}
	return append(remarks, shell.Remark{Text: e.N("daily.wonAfter", day.Tries)})
}

// dailyLine returns the win of a daily board as a line of text.
func dailyLine(e *Env, date play.Date) string {
	day := e.History.Day(date)
	details := []string{e.N("daily.tries", day.Tries)}
	if day.OnTheDay && date == e.Today() {
		details = append(details, e.StreakText())
	}
	return resultLine(e, e.T("daily.name", i18n.Args{"date": e.Date(date.Time())}), day.Time, day.Helped, details...)
}

// Daily returns the daily board, as the shell knows it.
func (e *Env) Daily() shell.Daily {
	return shell.Daily{
		ID: "daily", Name: e.T("daily.minefield"), TodaysName: e.T("daily.today"), Diary: e.History.Diary(),
		Open: e.OpenDaily, State: e.dailyState, Line: func(date play.Date) string { return dailyLine(e, date) },
	}
}

// dailyState says how the board of a date has gone.
func (e *Env) dailyState(date play.Date) string {
	day := e.History.Day(date)
	won := i18n.Args{"time": e.WithUnit(e.Seconds(day.Time))}
	saved, isSaved := e.History.SavedDaily(date)
	switch {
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

// OpenDaily opens the board of a day.
func (e *Env) OpenDaily(date play.Date) {
	e.GoHome()
	s := newScene(e)
	s.act(func() { s.play.Daily(date) })
	e.Go(s)
}
