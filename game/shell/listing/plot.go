package listing

import (
	"math"
	"slices"
	"strings"
	"time"

	"minemill/game/store"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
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
	// reach is how near to a point the pointer must be.
	reach = 22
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
	pressed         bool
}

// NewPlot returns a plot of games, oldest first. Its line goes through every point
// if joined is set, and else follows their mean.
func NewPlot(all []Point, joined bool) *Plot {
	p := &Plot{}
	if len(all) == 0 {
		return p
	}
	first, span := all[0].At, all[len(all)-1].At.Sub(all[0].At)
	values := make([]float64, len(all))
	for i := range all {
		values[i], all[i].x = all[i].Value, 0.5
		if span >= shortSpan {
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
	if !joined {
		p.trend = means(all)
	}
	// A game that was left running would flatten the rest, so the scale stops short of the highest few.
	slices.Sort(values)
	p.scale(values[0], min(values[len(values)-1], 1.5*values[len(values)*9/10]))
	return p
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
	third := max(high-low, high/10, 0.03) / 3
	unit := math.Pow(10, math.Floor(math.Log10(third)))
	for _, times := range []float64{10, 5, 2, 1} {
		if unit*times >= third {
			p.step = unit * times
		}
	}
	p.low = math.Floor(low/p.step) * p.step
	p.high = max(math.Ceil(high/p.step)*p.step, p.low+p.step)
}

var axisFont = paint.Font{Size: 12}

// area returns the part of the plot's rectangle that its points lie in.
func (*Plot) area(r geom.Rect) geom.Rect { return geom.R(r.X+46, r.Y+8, r.W-54, r.H-32) }

func (p *Plot) place(r geom.Rect, game Point) geom.Point {
	area := p.area(r)
	return geom.Pt(area.X+game.x*area.W, area.Y+geom.Clamp((p.high-game.Value)/(p.high-p.low), 0, 1)*area.H)
}

// nearest returns the point that is within reach of a place, or -1.
func (p *Plot) nearest(r geom.Rect, to geom.Point) int {
	best, distance := -1, float64(reach)
	for i, game := range p.Points {
		at := p.place(r, game)
		if d := math.Hypot(at.X-to.X, at.Y-to.Y); d <= distance {
			best, distance = i, d
		}
	}
	return best
}

// Widget returns the plot under its title. format words a value, and open opens a game.
func (p *Plot) Widget(e *shell.Env, title string, height float64, format func(float64) string, open func(store.ID)) *ui.Widget {
	points := p.Points
	label := func(i int) string {
		return Dotted(e.Date(points[i].At.Local()), format(points[i].Value), When(points[i].Imported, e.T("records.imported")))
	}
	w := ui.Custom(geom.Size{W: 100, H: height}, func(c *ui.Painter, w *ui.Widget) {
		p.paintAxes(e, c, w.Rect)
		p.paintGames(c, w.Rect)
		if at, over := c.Hover(w); over && p.nearest(w.Rect, at) >= 0 {
			p.paintLabel(c, w.Rect, p.nearest(w.Rect, at), label)
		} else if c.ShowsFocus(w) {
			p.paintLabel(c, w.Rect, p.focus, label)
		}
	}).As(access.RoleBoard, title).Describe(e.T("records.plotKeys"))
	w.ID, w.Focusable = "plot", true
	w.Activate = func() { open(points[p.focus].Game) }
	w.Handle = p.handle
	w.Grid = &ui.Grid{
		Rows: 1, Columns: len(points), Count: len(points), Focus: p.focus, Round: true,
		FocusRect: func(r geom.Rect) geom.Rect { return geom.Around(p.place(r, points[p.focus]), 12, 12) },
		Cells: func(r geom.Rect) func(int) ui.Cell {
			cells := make([]ui.Cell, len(points))
			for i, game := range points {
				cells[i] = ui.Cell{Label: label(i), Rect: geom.Around(p.place(r, game), 12, 12)}
			}
			return func(i int) ui.Cell { return cells[i] }
		},
		SetFocus: func(i int) { p.focus = i },
		Activate: func(i int) { open(points[i].Game) },
	}
	key := When(slices.ContainsFunc(points, func(game Point) bool { return game.Imported }), e.T("records.plotRings"))
	return ui.Column(2, ui.Line(Dotted(title, key), Small).Decoration(), w.Grow())
}

func (p *Plot) handle(w *ui.Widget, a input.Action) bool {
	to := p.focus
	switch {
	case a.Kind == input.Press:
		to = p.nearest(w.Rect, a.At)
		p.pressed = to >= 0
	case a.Kind == input.Release:
		if p.pressed && !a.Dragged {
			w.Activate()
		}
		p.pressed = false
	case a.Is(input.ArrowLeft, input.PadLeft):
		to--
	case a.Is(input.ArrowRight, input.PadRight):
		to++
	case a.Is(input.Home):
		to = 0
	case a.Is(input.End):
		to = len(p.Points) - 1
	default:
		return false
	}
	if to < 0 || to >= len(p.Points) {
		return a.Kind == input.Press // past either end, the focus goes on to what is beside the plot
	}
	p.focus = to
	return true
}

func (p *Plot) paintAxes(e *shell.Env, c *ui.Painter, r geom.Rect) {
	area, places := p.area(r), max(0, -int(math.Floor(math.Log10(p.step))))
	for value := p.low; value < p.high+p.step/2; value += p.step {
		y := p.place(r, Point{Value: value}).Y
		c.Fill(geom.R(area.X, y, area.W, 1), c.Theme.Line)
		c.Text(e.Text.Decimal(value, places), geom.Pt(area.X-10, y), axisFont, paint.Right, c.Theme.Soft)
	}
	first, last := p.Points[0].At.Local(), p.Points[len(p.Points)-1].At.Local()
	y := area.Y + area.H + 16
	if last.Sub(first) < 90*24*time.Hour {
		if from, to := e.Date(first), e.Date(last); from == to || axisFont.Width(from+to) > area.W-12 {
			c.Text(to, geom.Pt(area.X+area.W, y), axisFont, paint.Right, c.Theme.Soft)
		} else {
			c.Text(from, geom.Pt(area.X, y), axisFont, paint.Left, c.Theme.Soft)
			c.Text(to, geom.Pt(area.X+area.W, y), axisFont, paint.Right, c.Theme.Soft)
		}
		return
	}
	// Months are marked as closely as their names allow, in steps that divide a year or are whole years.
	months, every := last.Sub(first).Hours()/730, 0
	for _, every = range []int{1, 2, 3, 6, 12, 24, 60, 120, 600, 1200} {
		if float64(every)*area.W/months >= 90 {
			break
		}
	}
	names := strings.Fields(e.T("format.months"))
	for m := (first.Year()*12 + int(first.Month()) + every - 1) / every * every; ; m += every {
		x := area.X + area.W*time.Date(m/12, time.Month(m%12+1), 1, 0, 0, 0, 0, time.Local).Sub(first).Seconds()/last.Sub(first).Seconds()
		text := e.T("daily.month", i18n.Args{"month": names[m%12], "year": m / 12})
		if x+axisFont.Width(text)/2 > r.X+r.W {
			return
		}
		c.Text(text, geom.Pt(x, y), axisFont, paint.Center, c.Theme.Soft)
	}
}

func (p *Plot) paintGames(c *ui.Painter, r geom.Rect) {
	radius, color := 2.5, paint.Mix(c.Theme.Soft, c.Theme.Card, 0.25)
	if len(p.Points) < 60 {
		radius = 3.5
	}
	for _, game := range p.Points {
		if game.Imported {
			c.Ring(p.place(r, game), radius+0.5, 1, color)
		} else {
			c.Circle(p.place(r, game), radius, color)
		}
	}
	for i := 1; i < len(p.trend); i++ {
		c.Line(p.place(r, p.trend[i-1]), p.place(r, p.trend[i]), 2.5, c.Theme.Accent)
	}
}

// paintLabel marks a point, and names it on the side that has room.
func (p *Plot) paintLabel(c *ui.Painter, r geom.Rect, i int, label func(int) string) {
	at, text := p.place(r, p.Points[i]), label(i)
	box := geom.Around(at, axisFont.Width(text)+16, 24)
	box.X = max(r.X, min(box.X, r.X+r.W-box.W))
	box.Y -= 24
	if box.Y < r.Y {
		box.Y += 48
	}
	c.Circle(at, 5, c.Theme.Accent)
	c.Box(box, 6, c.Theme.Raised, c.Theme.Line)
	c.Text(text, box.Center(), axisFont, paint.Center, c.Theme.Ink)
}
