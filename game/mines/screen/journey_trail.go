package screen

import (
	"math"
	"strconv"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/history"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/minesweeper/journey"
)

const trailID = "stages"

// trail returns the stages of the chosen chapter, as stones along a road. It is one stop for the focus.
func (m *journeyMap) trail(room geom.Size) *ui.Widget {
	e, chapter := m.env, m.chosen.Chapter()
	first, shape := chapter.First(), shapeFor(room, chapter)
	w := ui.Custom(geom.Size{H: shape.leastHeight()}, func(p *ui.Painter, w *ui.Widget) { m.paintTrail(p, w, shape.in(w.Rect)) })
	w.As(access.RoleBoard, e.T("journey.stages"))
	w.ID = trailID
	w.Focusable = true
	w.Handle = func(w *ui.Widget, a input.Action) bool { return m.handle(shape.in(w.Rect), a) }
	focus := int(m.chosen - first)
	w.Grid = &ui.Grid{
		Rows: 1, Columns: journey.StagesPerChapter, Count: journey.StagesPerChapter, Focus: focus, Round: true,
		FocusRect: func(r geom.Rect) geom.Rect { return shape.in(r).stone(focus, chosenGrowth) },
		SetFocus:  func(i int) { m.chosen = first + journey.Stage(i) },
		Activate: func(i int) {
			m.chosen = first + journey.Stage(i)
			m.play()
		},
		Cells: func(r geom.Rect) func(int) ui.Cell {
			cells := make([]ui.Cell, journey.StagesPerChapter)
			for i := range cells {
				stage := first + journey.Stage(i)
				cells[i] = ui.Cell{Label: ui.Join(stageName(e, stage), m.standing(stage)), Rect: shape.in(r).stone(i, 1)}
			}
			return func(i int) ui.Cell { return cells[i] }
		},
	}
	return w
}

// handle goes along the road with left and right. A click chooses a stage, and plays the chosen one.
func (m *journeyMap) handle(t trailLayout, a input.Action) bool {
	if d, travels := a.Direction(); travels {
		if to := m.chosen + journey.Stage(d.X); to.Exists() {
			m.chosen = to
		}
		return d.X != 0
	}
	switch {
	case a.Confirms():
		if !a.Repeat {
			m.play()
		}
	case a.Kind == input.Press && a.Button == input.Left:
		m.pressed = t.stageAt(a.At)
	case a.Kind != input.Release || a.Button != input.Left || m.pressed == 0 || m.pressed != t.stageAt(a.At):
		return false
	case m.pressed == m.chosen:
		m.play()
	default:
		m.chosen = m.pressed
	}
	return true
}

// trailShape is how a chapter's road winds: in one wave across a wide window, and else to and fro up the hill.
type trailShape struct {
	chapter       journey.Chapter
	columns, rows int
}

func shapeFor(room geom.Size, chapter journey.Chapter) trailShape {
	switch {
	case room.W >= 680 && room.W > room.H:
		return trailShape{chapter, 8, 1}
	case room.W >= 460:
		return trailShape{chapter, 4, 2}
	case room.W >= 260:
		return trailShape{chapter, 3, 3}
	}
	return trailShape{chapter, 2, 4}
}

// The height of a row of stones, in radii and at the least.
const (
	rowRadii       = 3.7
	leastRowHeight = 84
)

func (s trailShape) leastHeight() float64 { return float64(max(s.rows, 2)) * leastRowHeight }

// trailLayout is where a chapter's stones lie.
type trailLayout struct {
	trailShape
	land   geom.Rect
	radius float64
	stones [journey.StagesPerChapter]geom.Point
}

func (s trailShape) in(land geom.Rect) trailLayout {
	const largestRadius, hedgerow = 34, 16 // hedgerow is the room that a bend needs beside the stones
	t := trailLayout{trailShape: s, land: land}
	column, row := (land.W-2*hedgerow)/float64(s.columns), land.H/float64(s.rows)
	t.radius = min(largestRadius, 0.3*column, row/rowRadii)
	for i := range t.stones {
		across, up := i%s.columns, i/s.columns
		if up%2 == 1 {
			across = s.columns - 1 - across
		}
		x := land.X + hedgerow + (float64(across)+0.5)*column
		y := land.Bottom() - (float64(up)+0.5)*row + 0.4*t.radius
		if s.rows == 1 {
			y = land.Y + land.H*s.wave(float64(i))
		}
		t.stones[i] = geom.Pt(x, y)
	}
	return t
}

// wave returns how far down a road in one row is at a stone, as a share of the height. Each chapter has its own,
// but all end at one height, which leaves room for the mill.
func (s trailShape) wave(stone float64) float64 {
	swell := 0.09 * min(1, (journey.StagesPerChapter-1-stone)/2)
	return 0.72 - 0.037*stone + swell*math.Sin(1.15*stone+2.3*float64(s.chapter))
}

// chosenGrowth is how much larger the chosen stone is.
const chosenGrowth = 1.16

func (t trailLayout) stone(i int, growth float64) geom.Rect {
	return geom.Around(t.stones[i], 2*t.radius*growth, 2*t.radius*growth)
}

// stageAt returns the stage whose stone is at or just beside a point, or zero.
func (t trailLayout) stageAt(at geom.Point) journey.Stage {
	for i, center := range t.stones {
		if at.Sub(center).Len() <= 1.5*t.radius {
			return t.chapter.First() + journey.Stage(i)
		}
	}
	return 0
}

// roadEnd returns the place that the stones leave over, if there is one, and else a point off the window.
func (t trailLayout) roadEnd() geom.Point {
	last, before := t.stones[len(t.stones)-1], t.stones[len(t.stones)-2]
	step := geom.Pt(last.X-before.X, 0)
	if t.columns == 3 {
		return last.Add(step)
	}
	return last.Add(step.Mul(1.2)).Sub(geom.Pt(0, t.radius/2))
}

// road returns points close together on a curve through all the stones.
func (t trailLayout) road() (points []geom.Point) {
	const spacing = 2.5
	first := t.stones[0]
	from := first.Add(geom.Pt(1.3*(first.X-t.stones[1].X), t.radius/2))
	knots := append(append([]geom.Point{from, from}, t.stones[:]...), t.roadEnd(), t.roadEnd())
	for i := 1; i+2 < len(knots); i++ {
		a, b := knots[i], knots[i+1]
		pullA, pullB := t.heading(knots[i-1], a, b), t.heading(a, b, knots[i+2]).Mul(-1)
		steps := math.Ceil((b.Sub(a).Len() + pullA.Len()) / spacing)
		for step := range int(steps) {
			points = append(points, bezier(a, a.Add(pullA), b.Add(pullB), b, float64(step)/steps))
		}
	}
	return points
}

// heading returns the way that the road takes through a point, as the handle of a curve. A road
// that goes to and fro passes each stone on the level, and so bends round the ends of its rows.
func (t trailLayout) heading(before, at, after geom.Point) geom.Point {
	if t.rows == 1 {
		return after.Sub(before).Mul(0.18)
	}
	way := at.X - before.X
	if way == 0 {
		way = after.X - at.X
	}
	return geom.Pt(math.Copysign(min(2.4*t.radius, t.land.W/6), way), 0)
}

func bezier(a, b, c, d geom.Point, share float64) geom.Point {
	ab, bc, cd := a.Toward(b, share), b.Toward(c, share), c.Toward(d, share)
	return ab.Toward(bc, share).Toward(bc.Toward(cd, share), share)
}

func (m *journeyMap) paintTrail(p *ui.Painter, w *ui.Widget, t trailLayout) {
	paintRoad(p, t)
	if p.Theme.Look != ui.HighContrast {
		paintLandmarks(p, t)
	}
	pointer, over := p.Hover(w)
	progress := m.env.History.Journey()
	for i := range t.stones {
		stage := t.chapter.First() + journey.Stage(i)
		s := stone{stage: stage, stars: progress.Stars(stage), open: progress.IsOpen(stage), chosen: stage == m.chosen}
		growth := 1.0
		if s.chosen {
			growth = chosenGrowth
		} else if over && t.stageAt(pointer) == stage {
			growth = (1 + chosenGrowth) / 2
		}
		s.paint(p, t.stone(i, growth))
	}
}

func paintRoad(p *ui.Painter, t trailLayout) {
	verge, sand := paint.Hex(0xdcc391), paint.Hex(0xf5e8c6)
	switch p.Theme.Look {
	case ui.Dark:
		verge, sand = paint.Hex(0x3f4a50), paint.Hex(0x59626a)
	case ui.HighContrast:
		verge, sand = p.Theme.Line, p.Theme.Background
	}
	road := t.road()
	lay := func(radius float64, color paint.Color) {
		p.Batch(func() {
			for _, at := range road {
				p.Circle(at, radius, color)
			}
		})
	}
	lay(0.5*t.radius+3, verge)
	lay(0.5*t.radius, sand)
}

// paintLandmarks sets the mill at the end of the road, and plants where the road leaves room.
func paintLandmarks(p *ui.Painter, t trailLayout) {
	standing := func(foot geom.Point, size float64) geom.Rect { return geom.R(foot.X-size/2, foot.Y-size, size, size) }
	switch t.columns {
	case journey.StagesPerChapter:
		size := min(0.2*t.land.H, 2.6*t.radius)
		beside := func(stone int, across, down float64) geom.Point {
			return t.stones[stone].Add(geom.Pt(across*t.radius, down*size))
		}
		p.Plant(standing(beside(0, -0.4, -1.1), size), art.Tree)
		p.Plant(standing(beside(0, 1.4, -1.05), 0.75*size), art.Tree)
		p.Plant(standing(beside(2, 1, 1.15), 0.45*size), art.Flowers)
		p.Plant(standing(beside(4, 0, 1.5), 0.75*size), art.Tree)
		p.Plant(standing(beside(6, 0, 1.9), 1.1*size), art.Tree)
		p.Plant(standing(beside(6, 2.2, 2), 0.8*size), art.Tree)
		p.Plant(standing(beside(7, 0.6, 1.2), 0.45*size), art.Flowers)
		p.Art(standing(beside(7, 0, -0.95), 1.35*size), p.Theme.Windmill())
	case 3:
		p.Art(standing(t.roadEnd().Add(geom.Pt(0, 0.4*t.radius)), 2.7*t.radius), p.Theme.Windmill())
	}
}

// stone is a stage as the map shows it.
type stone struct {
	stage        journey.Stage
	stars        int
	open, chosen bool
}

// paint draws a won stage green under its stars, the chosen one gold, and one that is not reached yet plain.
func (s stone) paint(p *ui.Painter, r geom.Rect) {
	theme, center, radius := p.Theme, r.Center(), r.W/2
	rim, fill, ink := theme.Accent, theme.Card, theme.Ink
	rimWidth := 3.0
	switch {
	case !s.open:
		rim, ink = theme.Line, theme.Soft
		rimWidth = 1
	case s.chosen:
		rim, fill, ink = paint.White(), paint.Hex(0xf5b83d), paint.Hex(0x1c211e)
	case s.stars > 0:
		rim, fill, ink = paint.White(), paint.Hex(0x175f45), paint.White()
	}
	if s.chosen && !s.open {
		rim, rimWidth = theme.Ink, 3
	}
	p.Circle(center.Add(geom.Pt(0, 3)), radius, paint.Shadow(0.2))
	p.Circle(center, radius, rim)
	p.Circle(center, radius-rimWidth, fill)
	p.Text(strconv.Itoa(int(s.stage)), center, paint.Font{Size: math.Round(0.7 * radius), Bold: true}, paint.Center, ink)
	if s.stars > 0 {
		s.paintStars(p, geom.Pt(center.X, r.Y), 0.8*radius)
	}
}

// paintStars draws an arch of stars over the top of a stone.
func (s stone) paintStars(p *ui.Painter, top geom.Point, size float64) {
	for i := range history.MostStars {
		side := float64(i - 1)
		place := geom.Around(top.Add(geom.Pt(0.92*side*size, (0.24*math.Abs(side)-0.62)*size)), size, size)
		if i < s.stars {
			p.Art(place, art.Star)
		} else {
			p.Tinted(place.Inset(0.06*size), ui.IconStar, p.Theme.Card)
			p.Art(place, art.StarEmpty)
		}
	}
}
