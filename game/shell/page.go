package shell

import (
	"strings"
	"time"

	"minemill/game/input"
	"minemill/game/ui"
	"minemill/i18n"
)

// Header returns the top of a screen: the way back, the title, and the help
// followed by any actions. middle, which may be nil, stands between them,
// or below them in a narrow window.
func (e *Env) Header(title string, middle *ui.Widget, actions ...*ui.Widget) *ui.Widget {
	back := ui.Button("back", e.T("common.back"), e.Back).Icon(ui.IconBack).Prompt(input.PadB)
	help := ui.Button("controls", e.T("common.help"), e.ShowHelp).Icon(ui.IconHelp).Prompt(input.PadSelect)
	name := ui.Row(14, back, ui.Title(title)).Grow()
	tools := ui.Flow(ui.Gap, append([]*ui.Widget{help}, actions...)...)
	small := ui.Text(title, ui.Style{Size: 18, Bold: true})
	small.Role = name.Children[1].Role
	tight := ui.Row(ui.Gap, back, small.Grow())
	// A title of several words may wrap before the tools take a line of their own.
	wrapped := ui.Row(ui.Gap, tight.Grow(), tools).Squeezable()
	top := ui.Fit(ui.Row(ui.Gap, name, tools), wrapped, ui.Column(ui.Gap, tight, tools))
	if middle == nil {
		return top
	}
	return ui.Fit(ui.Row(16, name, middle.Grow(), ui.Row(0, ui.Spacer(), tools).Grow()), ui.Column(ui.Gap, top, middle))
}

// Cramped reports whether the window is so low that a board takes a screenful,
// and what stands under it is out of view.
func (e *Env) Cramped() bool { return e.Window.H < 480 }

// Tell announces what the screen also says under its board, and shows it over
// the board where that would be out of view.
func (e *Env) Tell(text string) {
	if e.Cramped() {
		e.Toast(text)
	} else {
		e.Announce(text)
	}
}

// Date returns a day as the player writes it.
func (e *Env) Date(t time.Time) string {
	month := strings.Fields(e.T("format.months"))[t.Month()-1]
	return e.T("format.date", i18n.Args{"day": t.Day(), "month": month, "year": t.Year()})
}

// Seconds returns a time to the hundredth, which is cut and never rounded up.
func (e *Env) Seconds(d time.Duration) string {
	return e.Text.Decimal(d.Truncate(10*time.Millisecond).Seconds(), 2)
}

// WithUnit returns a number of seconds with its unit.
func (e *Env) WithUnit(seconds string) string {
	return e.T("format.shortSeconds", i18n.Args{"value": seconds})
}

// FileName returns a name for a saved file that tells when it was made.
func (e *Env) FileName(kind, extension string) string {
	return kind + e.Now.Format("-2006-01-02-150405") + extension
}

// Whole returns a count as the language writes it.
func (e *Env) Whole(n int) string { return e.Text.Decimal(float64(n), 0) }
