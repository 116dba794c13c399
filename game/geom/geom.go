// Package geom has the points and rectangles of the interface. Their unit is
// the interface pixel: one screen pixel at 1× and an interface size of 100%.
package geom

import (
	"image"
	"math"
)

// Point is a place, or the way from one place to another.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the way from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product of p and q.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Len returns the distance of p from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Toward returns the point the share t of the way from p to q.
func (p Point) Toward(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Size is a width and a height.
type Size struct{ W, H float64 }

// Rect is a rectangle by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// R returns a rectangle by its top left corner and its size.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of a size whose centre is c.
func Around(c Point, w, h float64) Rect { return Rect{c.X - w/2, c.Y - h/2, w, h} }

// Min returns the top left corner.
func (r Rect) Min() Point { return Point{r.X, r.Y} }

// Right returns the place of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the place of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center returns the middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset returns r with every edge moved inward by d, or outward if d < 0.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Add returns r moved by p.
func (r Rect) Add(p Point) Rect { return Rect{r.X + p.X, r.Y + p.Y, r.W, r.H} }

// Square returns the largest square in the middle of r.
func (r Rect) Square() Rect { return Around(r.Center(), min(r.W, r.H), min(r.W, r.H)) }

// Intersect returns what r and s share, which may be Empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// Union returns the smallest rectangle that holds r and s.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Pixels returns r in screen pixels, with each edge on the nearest one.
func (r Rect) Pixels(scale float64) image.Rectangle {
	round := func(v float64) int { return int(math.Floor(v*scale + 0.5)) }
	return image.Rectangle{Min: image.Pt(round(r.X), round(r.Y)), Max: image.Pt(round(r.Right()), round(r.Bottom()))}
}

// Clamp returns v kept within low and high; low wins if they cross.
func Clamp(v, low, high float64) float64 { return max(low, min(v, high)) }
