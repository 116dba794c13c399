package shell

import (
	"strings"

	"minemill/game/geom"
	"minemill/game/play"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// todayCard returns the streak, the week and each task of the day, or nil if no game has one.
func (s *home) todayCard(width float64) *ui.Widget {
	const leastInOneLine = 880
	if len(s.app.dailies()) == 0 {
		return nil
	}
	e := s.env
	var card *ui.Widget
	if width >= leastInOneLine {
		words := ui.Column(0, ui.Text(e.T("home.today"), ui.Style{Size: 23, Bold: true}), ui.Note(e.StreakText()))
		streak := s.toCalendar(ui.Row(ui.Gap, e.Flame(46), words.Grow(), s.week(24)).Pad(12, 6))
		tasks := ui.Tiles(ui.Gap, s.dailyButtons(true, 48)...)
		card = ui.Row(ui.Gap, streak.Grow(), tasks.Pad(12, 0).Width(width/2-34)).Pad(12, 12)
	} else {
		streak := func(week *ui.Widget) *ui.Widget {
			words := ui.Column(0, ui.Text(e.T("home.today"), ui.Style{Size: 16, Bold: true}), ui.Note(e.StreakText()))
			return ui.Row(6, e.Flame(30), words.Grow(), week)
		}
		calendar := ui.Symbol(ui.IconCalendar, 20, ui.AccentInk)
		top := ui.Fit(streak(s.week(20)), streak(s.week(14)), streak(calendar))
		tasks := ui.Tiles(ui.Gap, s.dailyButtons(width >= 500, ui.ControlHeight)...)
		card = ui.Column(2, s.toCalendar(ui.Row(0, top.Grow()).Pad(4, 2)), tasks.Pad(4, 2)).Pad(8, 6)
	}
	card.Paint = paintHomeCard
	return card
}

// toCalendar makes the streak and the week a button.
func (s *home) toCalendar(streak *ui.Widget) *ui.Widget {
	e, diaries := s.env, s.app.Diaries()
	kept := 0
	for i := range play.WeekDays {
		if diaries.On(e.Today().Monday().AddDays(i)).OnTheDay {
			kept++
		}
	}
	streak.Label = e.T("daily.calendar")
	streak.Pressable("calendar", func() { e.ShowCalendar(e.Today()) })
	return streak.Describe(ui.Join(e.StreakText(), e.T("home.week", i18n.Args{"done": kept})))
}

// dailyButtons returns the way to each task. One that is solved leads to the calendar, which has its result.
func (s *home) dailyButtons(inFull bool, height float64) (buttons []*ui.Widget) {
	e := s.env
	for _, task := range s.app.dailies() {
		name := task.Name
		if inFull {
			name = task.TodaysName
		}
		button := ui.Button(task.ID, name, func() { task.Open(e.Today()) }).Describe(e.T("daily.notDone"))
		if task.Diary.On(e.Today()).Solved {
			button = ui.Button(task.ID, name, func() { e.ShowCalendar(e.Today()) }).Noted(e.T("daily.done"))
		}
		button.Label = task.TodaysName
		buttons = append(buttons, button.MinHeight(height))
	}
	return buttons
}

// week returns the days from Monday to Sunday, each with its mark over its initial.
func (s *home) week(size float64) *ui.Widget {
	today, diaries := s.env.Today(), s.app.Diaries()
	letter := geom.Clamp(size*0.6, 12, 13)
	var days []*ui.Widget
	for i, name := range strings.Fields(s.env.T("daily.weekdays")) {
		date := today.Monday().AddDays(i)
		day := diaries.On(date)
		days = append(days, ui.Custom(geom.Size{W: size * 1.45, H: size + 1.7*letter}, func(p *ui.Painter, w *ui.Widget) {
			mark := geom.Around(geom.Pt(w.Rect.Center().X, w.Rect.Y+size/2+2), size, size)
			if date == today && !day.Solved {
				p.Ring(mark.Center(), size/2, size/8, p.Theme.Accent)
			} else {
				paintDayMark(p, mark, day)
			}
			initial := strings.ToUpper(string([]rune(name)[:1]))
			below := geom.Pt(mark.Center().X, mark.Bottom()+0.9*letter)
			p.Text(initial, below, paint.Font{Size: letter, Bold: date == today}, paint.Center, p.Theme.Soft)
		}))
	}
	return ui.Row(0, days...).Decoration()
}
