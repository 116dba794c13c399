package board

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/morris"
)

// frame is where a board lies on the screen.
type frame struct {
	geom.Rect
	unit   float64 // from one file or rank to the next
	radius float64 // of a piece
	turned bool    // half round, so that a1 is at the top right
}

func frameIn(room geom.Rect, turned bool) frame {
	r := room.Square()
	side := r.W/70 + 3 // of the slab, which shows below it
	r = r.Inset(side / 2).Add(geom.Pt(0, -side/2))
	unit := r.W * 0.8 / 6
	// A small board gets larger pieces, for the eye and the finger.
	return frame{r, unit, unit * geom.Clamp(0.41-r.W/9000, 0.335, 0.375), turned}
}

// corner is the radius of the slab's corners.
func (f frame) corner() float64 { return f.W * 0.034 }

func (f frame) place(file, rank int) geom.Point {
	if f.turned {
		file, rank = 6-file, 6-rank
	}
	return f.Center().Add(geom.Pt(float64(file-3), float64(3-rank)).Mul(f.unit))
}

func (f frame) at(p morris.Point) geom.Point { return f.place(p.File(), p.Rank()) }

// around returns the square that holds a piece on a point.
func (f frame) around(p morris.Point) geom.Rect { return geom.Around(f.at(p), 2*f.radius, 2*f.radius) }

// focusRect returns what the focus ring goes round, which leaves room for a mark.
func (f frame) focusRect(p morris.Point) geom.Rect { return f.around(p).Inset(-f.radius * 0.3) }

// pointNear returns the point that a click is meant for, or NoPoint. Each point
// takes all that is nearest to it, out to twice a piece's radius and more.
func (f frame) pointNear(at geom.Point) morris.Point {
	nearest, reach := morris.NoPoint, 0.85*f.unit
	for p := range morris.AllPoints.All() {
		if d := f.at(p).Sub(at).Len(); d < reach {
			nearest, reach = p, d
		}
	}
	return nearest
}

// step returns the point that an arrow leads to: the next in that row or column,
// across the centre too. Where there is none, a corner leads to the corner
// outside it.
func step(from morris.Point, d input.Direction) morris.Point {
	for n := 1; n <= 3; n++ {
		if p := morris.PointAt(from.File()+n*d.X, from.Rank()-n*d.Y); p != morris.NoPoint {
			return p
		}
	}
	const ring = 8
	if from >= ring {
		return from - ring
	}
	return from
}
