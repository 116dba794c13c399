package screen

import (
	"slices"
	"time"

	"minemill/game/mines/coach"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// causeMessages holds the ids of each cause's name, of the line that explains it, and
// of a hesitation with that cause. A hesitation in thinking is worded by its pattern.
var causeMessages = [...]struct{ name, about, wait string }{
	coach.Wasting:    {"cause.wasting.name", "cause.wasting.about", "cause.wasting.wait"},
	coach.Flagging:   {"cause.flagging.name", "cause.flagging.about", "cause.flagging.wait"},
	coach.Travelling: {"cause.travelling.name", "cause.travelling.about", "cause.travelling.wait"},
	coach.Guessing:   {"cause.guessing.name", "cause.guessing.about", "cause.guessing.wait"},
	coach.Thinking:   {"cause.thinking.name", "cause.thinking.about", ""},
}

// timesTable shows where all the time went: a bar and a figure for each cause, and
// under and beside them those of the player's best games.
type timesTable struct {
	caption     string      // over the figures
	times, best coach.Times // best is zero with no games to compare with
	explained   bool        // each cause has its line of explanation
}

func (t timesTable) hasBest() bool { return t.best.Total() > 0 }

func (t timesTable) widget(e *Env) *ui.Widget {
	small, gap := ui.Style{Size: 13, Ink: ui.SoftInk}, 3.0
	if t.explained {
		gap = 10
	}
	rows := []*ui.Widget{t.wrappingRow(ui.Text(e.T("coach.whereTime"), small).Grow(), t.caption, e.T("coach.best"), small)}
	spoken := e.T("coach.whereTime") + "."
	// The work of the head stands apart from that of the hand.
	for _, group := range [][]coach.Cause{{coach.Thinking, coach.Guessing}, {coach.Travelling, coach.Flagging, coach.Wasting}} {
		var causes []*ui.Widget
		for _, cause := range group {
			causes = append(causes, t.causeRow(e, cause))
			spoken = ui.Join(spoken, t.sentence(e, e.T(causeMessages[cause].name), t.times[cause], t.best[cause]))
		}
		rows = append(rows, ui.Column(gap, causes...).Pad(0, 2))
	}
	if t.explained {
		total := ui.Text(e.T("coach.total"), t.style(true)).Grow()
		rows = append(rows, ui.Divider(), t.wrappingRow(total, tenths(e, t.times.Total()), tenths(e, t.best.Total()), t.style(true)))
		spoken = ui.Join(spoken, t.sentence(e, e.T("coach.total"), t.times.Total(), t.best.Total()))
	}
	return ui.Column(0, ui.Column(gap, rows...).Decoration()).As(access.RoleImage, spoken).Readable("times")
}

func (t timesTable) style(bold bool) ui.Style {
	if t.explained {
		return ui.Style{Size: ui.BodySize, Bold: bold}
	}
	return ui.Style{Size: ui.SmallSize, Bold: bold}
}

func (t timesTable) causeRow(e *Env, cause coach.Cause) *ui.Widget {
	const nameWidth, explainedWidth = 98, 290
	longest := float64(max(slices.Max(t.times[:]), slices.Max(t.best[:]), 1))
	bars := func() *ui.Widget {
		best := ui.If(t.hasBest(), ui.Progress(ui.SoftInk, float64(t.best[cause])/longest))
		return ui.Column(2, ui.Progress(ui.AccentInk, float64(t.times[cause])/longest), best)
	}
	own, best := tenths(e, t.times[cause]), tenths(e, t.best[cause])
	name := func() *ui.Widget { return ui.Text(e.T(causeMessages[cause].name), t.style(t.explained)) }
	about := func() *ui.Widget {
		return ui.If(t.explained, ui.Text(e.T(causeMessages[cause].about), ui.Style{Size: 13, Ink: ui.SoftInk}))
	}
	words := ui.Column(0, name(), about()).Width(nameWidth)
	if t.explained {
		words.Width(explainedWidth)
	}
	return ui.Fit(
		t.row(ui.Row(4, words, ui.Column(0, ui.Spacer(), bars(), ui.Spacer()).Grow().MinWidth(50)).Grow(), own, best, t.style(true)),
		ui.Column(3, t.wrappingRow(name().Grow(), own, best, t.style(true)), bars(), about()))
}

// wrappingRow is a row whose figures go under the widget where they have no room beside it.
func (t timesTable) wrappingRow(left *ui.Widget, own, best string, style ui.Style) *ui.Widget {
	return ui.Fit(t.row(left, own, best, style).Squeezable(), ui.Column(0, left, t.row(ui.Spacer(), own, best, style)))
}

// row puts the two columns of figures to the right of a widget.
func (t timesTable) row(left *ui.Widget, own, best string, style ui.Style) *ui.Widget {
	width := 52.0
	if t.explained {
		width = 66
	}
	style.Align = paint.Right
	soft := ui.Style{Size: style.Size, Ink: ui.SoftInk, Align: paint.Right}
	return ui.Row(4, left, ui.Text(own, style).MinWidth(width), ui.If(t.hasBest(), ui.Text(best, soft).MinWidth(width)))
}

func (t timesTable) sentence(e *Env, name string, own, best time.Duration) string {
	if t.hasBest() {
		return e.T("coach.spentAgainstBest", i18n.Args{"cause": name, "time": tenths(e, own), "best": tenths(e, best)})
	}
	return e.T("coach.spent", i18n.Args{"cause": name, "time": tenths(e, own)})
}
