package shell

import (
	"slices"
	"strings"

	"minemill/game/geom"
	"minemill/game/platform/access"
	"minemill/game/play"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// dailies are the tasks of the day of all the games. Any one of them keeps the streak.
type dailies []Daily

func (d dailies) doneOn(date play.Date) bool {
	return slices.ContainsFunc(d, func(task Daily) bool { return task.DoneOn(date) })
}

// streak returns the days in a row with a task done. It lives until today is over.
func (d dailies) streak(today play.Date) (days int) {
	last := today
	if !d.doneOn(today) {
		last = today.AddDays(-1)
	}
	for d.doneOn(last.AddDays(-days)) {
		days++
	}
	return days
}

// StreakText says how long a streak is.
func (e *Env) StreakText(days int) string {
	if days == 0 {
		return e.T("daily.noStreak")
	}
	return e.N("daily.streak", days)
}

// Flame returns the sign of a streak, which is faint while there is none.
func Flame(days int, size float64) *ui.Widget {
	tint := paint.White()
	if days == 0 {
		tint = paint.Fade(tint, 0.45)
	}
	return ui.Custom(geom.Size{W: size, H: size}, func(p *ui.Painter, w *ui.Widget) {
		p.Tinted(geom.Around(w.Rect.Center(), size, size), art.Flame, tint)
	})
}

// todayRow returns Home's card with the streak, the week and each task of the day,
// or nil if no game has one.
func todayRow(e *Env, cards []homeCard, width float64) *ui.Widget {
	var tasks dailies
	for _, c := range cards {
		tasks = append(tasks, c.Dailies...)
	}
	if len(tasks) == 0 {
		return nil
	}
	today := play.DateOf(e.Now)
	days := tasks.streak(today)
	var buttons []*ui.Widget
	for _, task := range tasks {
		state := e.T("daily.notDone")
		button := ui.Button(task.ID, task.Name, task.Open)
		if task.DoneOn(today) {
			state = e.T("daily.done")
			button.Noted(state)
		}
		buttons = append(buttons, button.Describe(ui.Join(state, e.StreakText(days))))
	}
	streak := func(size float64) *ui.Widget {
		words := ui.Column(0, ui.Text(e.T("home.today"), ui.Style{Size: size, Bold: true}), ui.Note(e.StreakText(days)))
		return ui.Row(size/3, Flame(days, 2*size), words)
	}
	var row *ui.Widget
	switch choices := ui.Tiles(ui.Gap, buttons...); {
	case width >= 640:
		row = ui.Row(20, streak(23), ui.Spacer(), tasks.week(e, today), ui.Spacer(), choices.MinWidth(width*0.24)).Pad(22, 16)
	case width >= 300:
		row = ui.Row(ui.Gap, streak(16).Rest(), choices).Pad(12, 10)
	default:
		row = ui.Column(ui.Gap, streak(16), choices).Pad(12, 10)
	}
	row.Paint = paintHomeCard
	return row
}

// week returns the days from Monday to Sunday, each ticked if a task was done on it.
func (d dailies) week(e *Env, today play.Date) *ui.Widget {
	const radius, step = 12, 35
	monday := today.AddDays(-(int(today.Time().Weekday()) + 6) % 7)
	var days []*ui.Widget
	count := 0
	for i, name := range strings.Fields(e.T("daily.weekdays")) {
		date := monday.AddDays(i)
		done := d.doneOn(date)
		if done {
			count++
		}
		days = append(days, ui.Custom(geom.Size{W: step, H: 48}, func(p *ui.Painter, w *ui.Widget) {
			t, at := p.Theme, geom.Pt(w.Rect.Center().X, w.Rect.Y+radius+2)
			switch {
			case done:
				p.Circle(at, radius, t.Accent)
				p.Tinted(geom.Around(at, 14, 14), ui.IconTick, t.OnAccent)
			case date == today:
				p.Ring(at, radius, 3, t.Accent)
			default:
				p.Ring(at, radius, 1.5, paint.Mix(t.Line, t.Soft, 0.4))
			}
			initial := strings.ToUpper(string([]rune(name)[:1]))
			p.Text(initial, at.Add(geom.Pt(0, 26)), paint.Font{Size: 13, Bold: date == today}, paint.Center, t.Soft)
		}))
	}
	return ui.Row(0, days...).As(access.RoleLabel, e.T("home.week", i18n.Args{"done": count}))
}
