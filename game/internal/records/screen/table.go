package screen

import (
	"slices"
	"strconv"
	"strings"

	"minemill/game/internal/records"
	"minemill/game/platform/access"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

const (
	rowHeight       = 34
	narrowRowHeight = 48
	rowPad          = 10
	leastRows       = 4 // of a list, however low the window
)

var (
	plain = ui.Style{Size: 15}
	small = ui.Style{Size: 13, Ink: ui.SoftInk}
)

// A column is one of a table's. The last has no width, and takes what is left.
type column struct {
	title string
	width float64
	align paint.Align
	sort  *sorting // nil if the table cannot be sorted by it
}

type sorting struct {
	active, rising bool
	do             func()
}

func (c column) cell(text string, style ui.Style) *ui.Widget {
	style.Align = c.align
	return c.sized(ui.Line(text, style))
}

func (c column) sized(w *ui.Widget) *ui.Widget {
	if c.width == 0 {
		return w.Rest()
	}
	return w.Width(c.width)
}

// tableHead returns the titles of the columns. Pressing one sorts by it.
func tableHead(e *scene.Env, columns []column) *ui.Widget {
	var titles []*ui.Widget
	for i, c := range columns {
		if c.sort == nil {
			titles = append(titles, c.cell(c.title, small).Decoration())
			continue
		}
		style, arrow, order := small, ui.IconDown, "records.falling"
		if c.sort.rising {
			arrow, order = ui.IconUp, "records.rising"
		}
		if style.Bold = c.sort.active; style.Bold {
			style.Ink = ui.PlainInk
		}
		parts := []*ui.Widget{ui.Line(c.title, style), ui.If(c.sort.active, ui.Symbol(arrow, 14, ui.PlainInk)), ui.Spacer()}
		if c.align == paint.Right {
			slices.Reverse(parts)
		}
		title := ui.Row(2, parts...).MinHeight(28).As(access.RoleButton, e.T("records.sortBy", i18n.Args{"column": c.title}))
		if title.Pressable("sort/"+strconv.Itoa(i), c.sort.do); c.sort.active {
			title.Describe(e.T(order))
		}
		titles = append(titles, c.sized(title))
	}
	return ui.Row(12, titles...).Pad(rowPad, 0)
}

// gameList returns the rows of a list, or says why it has none.
func gameList[Q comparable, T any](e *scene.Env, s *shown[Q, T], wide bool, none string, row func(i int, game T) (*ui.Widget, func())) *ui.Widget {
	height := float64(narrowRowHeight)
	if wide {
		height = rowHeight
	}
	if s.count() == 0 {
		if s.failed {
			none = e.T("records.unreadable")
		}
		return ui.Column(0, ui.Spacer(), ui.If(s.known, centred(none).Readable("none")), ui.Spacer()).Pad(rowPad, rowPad).Grow()
	}
	return ui.List("games/"+strconv.Itoa(s.serial), e.T("records.games"), s.count(), height, func(i int) *ui.Widget {
		w, open := ui.Row(0, ui.Line(e.T("records.loading"), small)), func() {}
		if game, ok := s.games.at(i); ok {
			w, open = row(i, game)
		}
		return w.Pad(rowPad, 2).Pressable("row/"+strconv.Itoa(i), open)
	}).MinHeight(float64(min(s.count(), leastRows)) * height).Grow()
}

// centred returns a note that stands in the place of a list or a plot.
func centred(text string) *ui.Widget {
	return ui.Text(text, ui.Style{Size: 15, Ink: ui.SoftInk, Align: paint.Center})
}

// twoLines returns a row for a narrow list: what matters most and the result, and
// under them the details.
func twoLines(main string, result *ui.Widget, details ...string) *ui.Widget {
	return ui.Column(0,
		ui.Spacer(),
		ui.Row(ui.Gap, ui.Line(main, ui.Style{Size: 15, Bold: true}).Rest(), result),
		ui.Text(dotted(details...), small),
		ui.Spacer())
}

// dotted joins the texts that are not empty.
func dotted(texts ...string) string { return joined(" · ", texts) }

// spoken is dotted for a screen reader.
func spoken(texts ...string) string { return joined(", ", texts) }

func joined(between string, texts []string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), between)
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func resultWord(e *scene.Env, result records.Result) (string, ui.Style) {
	switch result {
	case records.Won:
		return e.T("records.won"), ui.Style{Size: 15, Ink: ui.GoodInk}
	case records.Lost:
		return e.T("records.lost"), ui.Style{Size: 15, Ink: ui.BadInk}
	case records.Drawn:
		return e.T("records.drawn"), plain
	}
	return e.T("records.givenUp"), ui.Style{Size: 15, Ink: ui.SoftInk}
}

func option[T comparable](value T, label string) ui.Option[T] {
	return ui.Option[T]{Value: value, Label: label}
}

// picker returns a button that shows the chosen option, and opens a menu of all.
func picker[T comparable](e *scene.Env, id, label string, chosen T, set func(T), options ...ui.Option[T]) *ui.Widget {
	name := labelOf(chosen, options)
	w := ui.Row(6, ui.Text(name, plain).Grow(), ui.Symbol(ui.IconDown, 16, ui.SoftInk)).Pad(12, 2).MinHeight(ui.ControlHeight)
	w.As(access.RoleButton, label+": "+name).Pressable(id, func() { openOptions(e, id, label, set, options) })
	w.Paint = func(p *ui.Painter, w *ui.Widget) {
		fill := p.Theme.Card
		if _, over := p.Hover(w); over {
			fill = paint.Mix(fill, p.Theme.Raised, 0.5)
		}
		p.Box(w.Rect, ui.ControlRadius, fill, p.Theme.Line)
	}
	return w
}

func labelOf[T comparable](chosen T, options []ui.Option[T]) string {
	return options[max(slices.IndexFunc(options, func(o ui.Option[T]) bool { return o.Value == chosen }), 0)].Label
}

// filterButton opens a dialog of controls that a narrow window has no room for.
func filterButton(e *scene.Env, controls func() []*ui.Widget) *ui.Widget {
	return ui.Button("filter", e.T("records.filter"), func() {
		e.OpenDialog(scene.Dialog{Title: e.T("records.filter"), View: func() *ui.Widget {
			return ui.Column(ui.Gap, append(controls(), e.CloseButton().Primary())...)
		}})
	})
}

func openOptions[T comparable](e *scene.Env, beside, label string, set func(T), options []ui.Option[T]) {
	var items []ui.Command
	for _, o := range options {
		items = append(items, ui.Command{Name: o.Label, Do: func() { set(o.Value) }})
	}
	e.OpenMenu(beside, label, func() []scene.Group { return []scene.Group{{Items: items}} })
}

// setting returns a function that sets a part of a question, and asks it anew.
func setting[T any](p page, field *T) func(T) {
	return func(value T) {
		*field = value
		p.load()
	}
}

// figure returns a number under its caption.
func figure(id, caption, value string) *ui.Widget {
	return ui.Column(0, ui.Line(caption, small), ui.Text(value, ui.Style{Size: 21, Bold: true})).
		Pad(6, 4).As(access.RoleLabel, caption+": "+value).Readable(id)
}

// whole returns a count as the language writes it.
func whole(e *scene.Env, n int) string { return e.Text.Decimal(float64(n), 0) }
