package listing

import (
	"math"
	"slices"
	"strings"
	"time"

	"minemill/game/geom"
	"minemill/game/shell"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/i18n"
)

const (
	// mostPoints is how many games a plot shows. Of more it shows an even choice.
	mostPoints = 400
	// The trend goes through the means of at most mostGroups runs of games, each
	// at least leastGroup long.
	mostGroups, leastGroup = 16, 5
	// shortSpan is the time under which games are spread evenly, and not by their dates.
	shortSpan = 3 * 24 * time.Hour
)

// A Point is a game on a plot.
type Point struct {
	Game     store.ID
	At       time.Time
	Value    float64
	Imported bool
	x        float64 // from 0 to 1
}

// A Plot is a figure over time. Each point can be opened.
type Plot struct {
	Points          []Point // oldest first
	trend           []Point
	low, high, step float64 // of the scale
	focus           int
	style           PlotStyle
	count           int // of all the games, of which Points may be a choice
}

// A PlotStyle is how a plot is laid out. The zero value goes by date, with a line
// that follows the mean.
type PlotStyle struct {
	Joined   bool // the line goes through every point
	ByNumber bool // the games are spread evenly, and numbered
}

// NewPlot returns a plot of games, oldest first.
func NewPlot(all []Point, style PlotStyle) *Plot {
	p := &Plot{style: style, count: len(all)}
	if len(all) == 0 {
		return p
	}
	first, span := all[0].At, all[len(all)-1].At.Sub(all[0].At)
	values := make([]float64, len(all))
	for i := range all {
		values[i], all[i].x = all[i].Value, 0.5
		if span >= shortSpan && !style.ByNumber {
			all[i].x = all[i].At.Sub(first).Seconds() / span.Seconds()
		} else if len(all) > 1 {
			all[i].x = float64(i) / float64(len(all)-1)
		}
	}
	least, most := slices.Index(values, slices.Min(values)), slices.Index(values, slices.Max(values))
	stride := (len(all) + mostPoints - 1) / mostPoints
	for i, game := range all {
		if (len(all)-1-i)%stride == 0 || i == least || i == most {
			p.Points = append(p.Points, game)
		}
	}
	p.focus = len(p.Points) - 1
	p.trend = p.Points
	if !style.Joined {
		p.trend = means(all)
	}
	// A game that was left running would flatten the rest, so the scale stops short of the highest few.
	slices.Sort(values)
	p.scale(values[0], min(values[len(values)-1], 1.5*values[len(values)*9/10]))
	return p
}

// KeepFocus moves the focus to the game that had it in an earlier plot. Either may be nil.
func (p *Plot) KeepFocus(earlier *Plot) {
	if p == nil || earlier == nil || p == earlier {
		return
	}
	if i := slices.IndexFunc(p.Points, func(game Point) bool { return game.Game == earlier.Points[earlier.focus].Game }); i >= 0 {
		p.focus = i
	}
}

func means(all []Point) (trend []Point) {
	groups := min(len(all)/leastGroup, mostGroups)
	for g := range groups {
		var mean Point
		run := all[g*len(all)/groups : (g+1)*len(all)/groups]
		for _, game := range run {
			mean.x += game.x / float64(len(run))
			mean.Value += game.Value / float64(len(run))
		}
		trend = append(trend, mean)
	}
	return trend
}

// scale chooses a few round marks that hold a range.
func (p *Plot) scale(low, high float64) {
	least := max(high-low, high/10, 0.04) / 5
	unit := math.Pow(10, math.Floor(math.Log10(least)))
	for _, times := range []float64{10, 5, 2, 1} {
		if unit*times >= least {
			p.step = unit * times
		}
	}
	p.low = math.Floor(low/p.step) * p.step
	p.high = max(math.Ceil(high/p.step)*p.step, p.low+p.step)
}

func (p *Plot) place(game Point) geom.Point {
	return geom.Pt(game.x, (game.Value-p.low)/(p.high-p.low))
}

// Widget returns the plot under its title. format words a value, and open opens a game.
func (p *Plot) Widget(e *shell.Env, title string, height float64, format func(float64) string, open func(store.ID)) *ui.Widget {
	graph := ui.Graph{XLabels: p.dates(e)}
	if p.style.ByNumber {
		graph.XLabels = p.numbers(e)
	}
	for _, game := range p.Points {
		name := Dotted(e.Date(game.At.Local()), format(game.Value), When(game.Imported, e.T("records.imported")))
		graph.Points = append(graph.Points, ui.GraphPoint{At: p.place(game), Name: name, Hollow: game.Imported})
	}
	trend := ui.Series{Ink: ui.AccentInk}
	for _, mean := range p.trend {
		trend.Points = append(trend.Points, p.place(mean))
	}
	graph.Series = []ui.Series{trend}
	places := max(0, -int(math.Floor(math.Log10(p.step))))
	for value := p.low; value < p.high+p.step/2; value += p.step {
		y := p.place(Point{Value: value}).Y
		graph.Rules = append(graph.Rules, y)
		graph.YLabels = append(graph.YLabels, ui.AxisLabel{At: y, Text: e.Text.Decimal(value, places)})
	}
	w := graph.Picker("plot", title, p.focus, func(i int) { p.focus = i }, func(i int) { open(p.Points[i].Game) })
	key := When(slices.ContainsFunc(p.Points, func(game Point) bool { return game.Imported }), e.T("records.plotRings"))
	return ui.Column(2, ui.Line(Dotted(title, key), Small).Decoration(), w.Describe(e.T("records.plotKeys")).MinHeight(height).Grow())
}

// dates names the first and the last day of a short time, and the months of a longer one.
func (p *Plot) dates(e *shell.Env) (labels []ui.AxisLabel) {
	first, last := p.Points[0].At.Local(), p.Points[len(p.Points)-1].At.Local()
	if e.Date(first) == e.Date(last) {
		return []ui.AxisLabel{{At: 1, Text: e.Date(last)}}
	}
	if last.Sub(first) < 90*24*time.Hour {
		return []ui.AxisLabel{{At: 0, Text: e.Date(first)}, {At: 1, Text: e.Date(last)}}
	}
	names := strings.Fields(e.T("format.months"))
	for month := time.Date(first.Year(), first.Month()+1, 1, 0, 0, 0, 0, time.Local); month.Before(last); month = month.AddDate(0, 1, 0) {
		text := e.T("daily.month", i18n.Args{"month": names[month.Month()-1], "year": month.Year()})
		labels = append(labels, ui.AxisLabel{At: month.Sub(first).Seconds() / last.Sub(first).Seconds(), Text: text})
	}
	return labels
}

// numbers marks the first game, and round numbers of games after it.
func (p *Plot) numbers(e *shell.Env) []ui.AxisLabel {
	if p.count == 1 {
		return []ui.AxisLabel{{At: 0.5, Text: e.Whole(1)}}
	}
	labels := []ui.AxisLabel{{At: 0, Text: e.Whole(1)}}
	step := int(math.Pow(10, math.Floor(math.Log10(float64(p.count)/2))))
	for n := max(step, 2); n <= p.count; n += step {
		labels = append(labels, ui.AxisLabel{At: float64(n-1) / float64(p.count-1), Text: e.Whole(n)})
	}
	return labels
}
