package board

import (
	"cmp"
	"math"

	"minemill/game/geom"
	"minemill/minesweeper"
)

// Sizes of a cell, and the room between the cells and the edge of their panel.
const (
	leastCell   = 14
	greatestFit = 120
	largestCell = 72 // of a Large board
	pictureCell = 56 // the largest of a picture
	padding     = 8
)

// viewport is how the board lies on the screen: which way up, how large, and
// how far it is scrolled.
type viewport struct {
	size    minesweeper.Size
	upright bool
	large   bool
	shrinks bool // a picture, which has no panel and cells of any size

	fixed  int     // the size of a cell in screen pixels, or 0 to fit the room
	zoom   float64 // what the size of a cell is multiplied by, or 0 for 1
	offset geom.Point
	room   geom.Size
	chase  bool // the cursor is to be scrolled into view
	last   layout
}

func (v *viewport) turn(upright bool) {
	v.chase = v.chase || upright != v.upright
	v.upright = upright
}

// shown turns a cell of the game into a cell of the screen, and back.
func (v *viewport) shown(c minesweeper.Cell) minesweeper.Cell { return turned(c, v.upright) }

func turned(c minesweeper.Cell, upright bool) minesweeper.Cell {
	if upright {
		return minesweeper.Cell{Row: c.Col, Col: c.Row}
	}
	return c
}

// shape returns the rows and columns on the screen.
func (v *viewport) shape() (rows, columns int) {
	corner := v.shown(minesweeper.Cell{Row: v.size.Height, Col: v.size.Width})
	return corner.Row, corner.Col
}

// index returns a cell's place in the screen's reading order.
func (v *viewport) index(c minesweeper.Cell) int {
	_, columns := v.shape()
	c = v.shown(c)
	return c.Row*columns + c.Col
}

// cell is the inverse of index.
func (v *viewport) cell(index int) minesweeper.Cell {
	_, columns := v.shape()
	return v.shown(minesweeper.Cell{Row: index / columns, Col: index % columns})
}

// layout is where everything is in one room. Every cell is the same whole
// number of screen pixels wide.
type layout struct {
	panel   geom.Rect
	window  geom.Rect // through which the cells are seen
	grid    geom.Rect // all the cells, seen or not
	cell    float64
	plain   float64 // the size of a cell with no zoom
	upright bool
}

func (v *viewport) layout(room geom.Rect, scale float64, cursor minesweeper.Cell) layout {
	snap := func(length float64) float64 { return math.Floor(length*scale+0.001) / scale }
	rows, columns := v.shape()
	inner := room
	if !v.shrinks {
		inner = room.Inset(padding)
	}
	l := layout{upright: v.upright, plain: snap(v.plainCell(inner, scale))}
	l.cell = snap(l.plain * l.limitZoom(cmp.Or(v.zoom, 1), scale))
	l.grid = geom.R(0, 0, l.cell*float64(columns), l.cell*float64(rows))
	l.window = geom.Around(inner.Center(), max(0, min(inner.W, l.grid.W)), max(0, min(inner.H, l.grid.H)))
	l.window.X, l.window.Y = snap(l.window.X), snap(l.window.Y)
	l.panel = l.window.Inset(-padding)

	if size := (geom.Size{W: room.W, H: room.H}); v.chase || size != v.room {
		v.room = size
		v.chase = false
		at := l.cellRect(cursor)
		v.offset = geom.Pt(reveal(v.offset.X, at.X, l.cell, l.window.W), reveal(v.offset.Y, at.Y, l.cell, l.window.H))
	}
	v.offset = geom.Pt(geom.Clamp(v.offset.X, 0, l.grid.W-l.window.W), geom.Clamp(v.offset.Y, 0, l.grid.H-l.window.H))
	l.grid.X, l.grid.Y = l.window.X-snap(v.offset.X), l.window.Y-snap(v.offset.Y)
	v.last = l
	return l
}

// plainCell returns the size of a cell with no zoom.
func (v *viewport) plainCell(room geom.Rect, scale float64) float64 {
	rows, columns := v.shape()
	fit := min(room.W/float64(columns), room.H/float64(rows))
	switch least := math.Ceil(leastCell*scale) / scale; {
	case v.fixed > 0:
		return float64(v.fixed) / scale
	case v.shrinks:
		return geom.Clamp(fit, 1/scale, pictureCell)
	case v.large:
		return geom.Clamp(fit, least, largestCell)
	default:
		return geom.Clamp(fit, least, greatestFit)
	}
}

// reveal returns the offset nearest to the present one that shows a cell, and
// where there is room its neighbours.
func reveal(offset, at, cell, window float64) float64 {
	margin := geom.Clamp((window-cell)/2, 0, 1.5*cell)
	return geom.Clamp(offset, at+cell+margin-window, at-margin)
}

func (l layout) cellRect(c minesweeper.Cell) geom.Rect {
	c = turned(c, l.upright)
	return geom.R(l.grid.X+float64(c.Col)*l.cell, l.grid.Y+float64(c.Row)*l.cell, l.cell, l.cell)
}

// cellAt returns the cell of the game under a point, which may be off the board.
func (l layout) cellAt(p geom.Point) minesweeper.Cell {
	p = p.Sub(l.grid.Min()).Mul(1 / l.cell)
	return turned(minesweeper.Cell{Row: int(math.Floor(p.Y)), Col: int(math.Floor(p.X))}, l.upright)
}

// inView returns the first and the last cell in view, even if only by a margin.
func (l layout) inView(margin float64) (first, last minesweeper.Cell) {
	r := l.window.Inset(min(margin, l.window.W/2, l.window.H/2))
	return l.cellAt(r.Min()), l.cellAt(geom.Pt(r.Right(), r.Bottom()))
}

func (l layout) scrollsAcross() bool { return l.grid.W > l.window.W+0.5 }

func (l layout) scrollsDown() bool { return l.grid.H > l.window.H+0.5 }

// pan scrolls the board, takes the focus along if it would leave the view, and
// reports whether the board moved.
func (b *Board) pan(room geom.Rect, by geom.Point) bool {
	b.layout(room)
	before := b.view.offset
	b.view.offset = before.Sub(by)
	first, last := b.layout(room).inView(b.view.last.cell - 0.5)
	b.cursor = minesweeper.Cell{Row: max(first.Row, min(b.cursor.Row, last.Row)), Col: max(first.Col, min(b.cursor.Col, last.Col))}
	return b.view.offset != before
}
