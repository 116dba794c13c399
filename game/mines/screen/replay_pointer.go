package screen

import (
	"math"
	"sort"
	"time"

	"minemill/game/geom"
	"minemill/game/mines/board"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

const (
	// trailLength is how much of the game's time the pointer's trail covers.
	trailLength = 800 * time.Millisecond
	// longestGlide is the longest gap between two samples of a moving pointer.
	// Over a longer one it lay still until just before the second.
	longestGlide = 40 * time.Millisecond
)

// pointerPath is the path of the pointer through a whole game.
type pointerPath []minesweeper.Pointer

// trail returns some length of the path up to a time, which ends at the pointer.
func (path pointerPath) trail(t, length time.Duration) []minesweeper.Pointer {
	after := func(t time.Duration) int { return sort.Search(len(path), func(i int) bool { return path[i].At > t }) }
	end := after(t)
	if end == 0 {
		return nil
	}
	// At time 0 lie all the clicks before the clock began, which are no trail.
	start := max(after(max(t-length, 0))-1, 0)
	now := path[end-1]
	if end < len(path) {
		next := path[end]
		glide := min(next.At-now.At, longestGlide)
		part := max(0, 1-float64(next.At-t)/float64(glide))
		now.X, now.Y = now.X+part*(next.X-now.X), now.Y+part*(next.Y-now.Y)
	}
	now.At = t
	return append(path[start:end:end], now)
}

// pressedBy returns the cells that a pointer holds down.
func pressedBy(p minesweeper.Pointer, game *minesweeper.Game) []minesweeper.Cell {
	const both = minesweeper.LeftButton | minesweeper.RightButton
	c := minesweeper.Cell{Row: int(math.Floor(p.Y)), Col: int(math.Floor(p.X))}
	switch {
	case !game.Size().Contains(c) || game.Status().Over():
	case p.Held&both == both, p.Held&minesweeper.MiddleButton != 0:
		return board.ChordBlock(game, c)
	case p.Held == minesweeper.LeftButton && game.Check(minesweeper.Open, c) == minesweeper.Accepted:
		return []minesweeper.Cell{c}
	}
	return nil
}

// withPointer draws a trail, and the pointer at its end, over a board's widget.
func withPointer(w *ui.Widget, b *board.Board, trail []minesweeper.Pointer) *ui.Widget {
	if len(trail) == 0 {
		return w
	}
	paintBoard := w.Paint
	w.Paint = func(p *ui.Painter, w *ui.Widget) {
		paintBoard(p, w)
		place := func(pointer minesweeper.Pointer) geom.Point {
			at, _, _ := b.Locate(w.Rect, pointer.X, pointer.Y)
			return at
		}
		now := trail[len(trail)-1]
		tip, cell, window := b.Locate(w.Rect, now.X, now.Y)
		p.Clip(window, func() { paintTrail(p, trail, place, cell) })
		// A pointer that has left the board waits at its edge.
		tip = geom.Pt(geom.Clamp(tip.X, window.X, window.Right()), geom.Clamp(tip.Y, window.Y, window.Bottom()))
		size := geom.Clamp(cell*0.9, 20, 30)
		p.Art(geom.R(tip.X-size*0.08, tip.Y-size*0.06, size, size), pointerArrow{})
		if now.Held != 0 {
			p.Art(geom.R(tip.X+size*0.6, tip.Y+size*0.1, size, size), mouseButtons{now.Held})
		}
	}
	return w
}

// paintTrail paints a line that fades with age, with a dot where the left button
// went down and a ring for any other.
func paintTrail(p *ui.Painter, trail []minesweeper.Pointer, place func(minesweeper.Pointer) geom.Point, cell float64) {
	const shortestLine = 4
	now, from, radius := trail[len(trail)-1].At, place(trail[0]), geom.Clamp(cell/6, 3.5, 7)
	// A longer trail is being pointed out, so its start stays clear.
	fade := max(trailLength, 3*(now-trail[min(1, len(trail)-1)].At)-2*trailLength)
	for i, pointer := range trail[1:] {
		age := float64(now-pointer.At) / float64(fade)
		to, color := place(pointer), paint.Fade(p.Theme.Accent, 0.9-0.8*age)
		if math.Hypot(to.X-from.X, to.Y-from.Y) >= shortestLine {
			p.Line(from, to, geom.Clamp(cell/12, 2, 3), color)
			from = to
		}
		if pressed := pointer.Held &^ trail[i].Held; pressed == minesweeper.LeftButton {
			p.Circle(to, radius, color)
		} else if pressed != 0 {
			p.Ring(to, radius+2, 2, color)
		}
	}
}

// pointerArrow is white with a dark edge in every theme, so it shows on any cell.
type pointerArrow struct{}

func pointerEdge() paint.Color { return paint.Hex(0x14181f) }

func (pointerArrow) Draw(s *paint.Sheet) {
	arrow := paint.Polygon(geom.Pt(10, 10), geom.Pt(10, 80), geom.Pt(27, 64), geom.Pt(39, 91),
		geom.Pt(50, 86), geom.Pt(38, 60), geom.Pt(61, 60))
	s.Fill(arrow.Grown(5), pointerEdge())
	s.Fill(arrow, paint.White())
}

// mouseButtons is a mouse from above, with the buttons that are held filled in.
type mouseButtons struct{ held minesweeper.Buttons }

func (m mouseButtons) Draw(s *paint.Sheet) {
	body, lit := paint.Box(geom.R(18, 6, 64, 88), 28), paint.Hex(0xd9480f)
	s.Fill(body.Grown(5), pointerEdge())
	s.Shade(body, func(at geom.Point) paint.Color {
		button := minesweeper.LeftButton
		if at.X > 50 {
			button = minesweeper.RightButton
		}
		if at.Y < 50 && m.held&button != 0 {
			return lit
		}
		return paint.White()
	})
	s.Fill(paint.Stroke(5, geom.Pt(18, 50), geom.Pt(82, 50)), pointerEdge())
	s.Fill(paint.Stroke(5, geom.Pt(50, 6), geom.Pt(50, 50)), pointerEdge())
	if m.held&minesweeper.MiddleButton != 0 {
		s.Fill(paint.Box(geom.R(37, 10, 26, 40), 12), lit)
	}
}
