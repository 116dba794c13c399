package listing

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"minemill/game/platform/access"
	"minemill/game/play"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// RowPad is the room at either end of a row.
const RowPad = 10

const (
	rowHeight       = 34
	narrowRowHeight = 48
	leastRows       = 4 // of a list, however low the window
)

// The styles of a table.
var (
	Plain = ui.Style{Size: 15}
	Small = ui.Style{Size: 13, Ink: ui.SoftInk}
)

// A Column is one of a table's. The last has no width, and takes what is left.
type Column struct {
	Title string
	Width float64
	Align paint.Align
	Sort  *Sorting // nil if the table cannot be sorted by it
}

// Sorting is whether a table is sorted by a column, and how to sort it so.
type Sorting struct {
	Active, Rising bool
	Do             func()
}

// Cell returns a text in the column's width.
func (c Column) Cell(text string, style ui.Style) *ui.Widget {
	style.Align = c.Align
	return c.sized(ui.Line(text, style))
}

func (c Column) sized(w *ui.Widget) *ui.Widget {
	if c.Width == 0 {
		return w.Rest()
	}
	return w.Width(c.Width)
}

// Head returns the titles of the columns. Pressing one sorts by it.
func Head(e *shell.Env, columns []Column) *ui.Widget {
	var titles []*ui.Widget
	for i, c := range columns {
		if c.Sort == nil {
			titles = append(titles, c.Cell(c.Title, Small).Decoration())
			continue
		}
		style, arrow, order := Small, ui.IconDown, "records.falling"
		if c.Sort.Rising {
			arrow, order = ui.IconUp, "records.rising"
		}
		if c.Sort.Active {
			style.Bold = true
			style.Ink = ui.PlainInk
		}
		parts := []*ui.Widget{ui.Line(c.Title, style), ui.If(c.Sort.Active, ui.Symbol(arrow, 14, ui.PlainInk)), ui.Spacer()}
		if c.Align == paint.Right {
			slices.Reverse(parts)
		}
		title := ui.Row(2, parts...).MinHeight(28).As(access.RoleButton, e.T("records.sortBy", i18n.Args{"column": c.Title}))
		title.Pressable("sort/"+strconv.Itoa(i), c.Sort.Do)
		if c.Sort.Active {
			title.Describe(e.T(order))
		}
		titles = append(titles, c.sized(title))
	}
	return ui.Row(12, titles...).Pad(RowPad, 0)
}

// Centred returns a note that stands in the place of a list or a plot.
func Centred(text string) *ui.Widget {
	return ui.Text(text, ui.Style{Size: 15, Ink: ui.SoftInk, Align: paint.Center})
}

// TwoLines returns a row for a narrow list: what matters most and the result, and
// under them the details.
func TwoLines(main string, result *ui.Widget, details ...string) *ui.Widget {
	return ui.Column(0,
		ui.Spacer(),
		ui.Row(ui.Gap, ui.Line(main, ui.Style{Size: 15, Bold: true}).Rest(), result),
		ui.Text(Dotted(details...), Small),
		ui.Spacer())
}

// Dotted joins the texts that are not empty.
func Dotted(texts ...string) string { return joined(" · ", texts) }

// Spoken is dotted for a screen reader.
func Spoken(texts ...string) string { return joined(", ", texts) }

func joined(between string, texts []string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), between)
}

// When returns a text on a condition, and else none.
func When(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// ResultWord returns a result as a word, with its style.
func ResultWord(e *shell.Env, result play.Result) (string, ui.Style) {
	switch result {
	case play.Won:
		return e.T("records.won"), ui.Style{Size: 15, Ink: ui.GoodInk}
	case play.Lost:
		return e.T("records.lost"), ui.Style{Size: 15, Ink: ui.BadInk}
	case play.Drawn:
		return e.T("records.drawn"), Plain
	}
	return e.T("records.givenUp"), ui.Style{Size: 15, Ink: ui.SoftInk}
}

// Figure returns a number under its caption.
func Figure(id, caption, value string) *ui.Widget {
	return ui.Column(0, ui.Line(caption, Small), ui.Text(value, ui.Style{Size: 21, Bold: true})).
		Pad(6, 4).As(access.RoleLabel, caption+": "+value).Readable(id)
}

// Share returns a part of a whole in per cent. Only none is 0%, and only all is 100%.
func Share(e *shell.Env, part, whole int) string {
	share := float64(part) / float64(whole)
	if 0 < part && part < whole {
		share = min(max(share, 0.01), 0.99)
	}
	return e.Text.Percent(share, 0)
}

// A Period is how many days back a list goes, today included. The zero value has no limit.
type Period int

// Since returns when the period begins, or the zero time.
func (p Period) Since(now time.Time) time.Time {
	if p == 0 {
		return time.Time{}
	}
	return time.Date(now.Year(), now.Month(), now.Day()+1-int(p), 0, 0, 0, 0, time.Local)
}

// Periods returns those that can be chosen.
func Periods(e *shell.Env) []ui.Option[Period] {
	periods := []ui.Option[Period]{{Label: e.T("records.anyDate")}, {Value: 1, Label: e.T("records.today")}}
	for _, days := range []int{7, 30, 365} {
		periods = append(periods, shell.Option(Period(days), e.N("records.lastDays", days)))
	}
	return periods
}
