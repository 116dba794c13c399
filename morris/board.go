// Package morris holds the rules of Nine Men's Morris: the board, positions and
// moves, a game with its history, and how moves and positions are written.
//
//	a7-------d7-------g7
//	|  b6----d6----f6  |
//	|  |  c5-d5-e5  |  |
//	a4-b4-c4    e4-f4-g4
//	|  |  c3-d3-e3  |  |
//	|  b2----d2----f2  |
//	a1-------d1-------g1
//
// A [Position] is a small value, and neither listing nor making its moves
// allocates. A [Game] adds what needs a history: repetition and undo. A
// position carries its [Rules], which are those of the standard game unless
// others are asked for.
package morris

import (
	"iter"
	"math/bits"
)

// Point is one of the 24 places where a piece can stand, numbered ring*8+k.
// Ring 0 is the outer square, and k runs clockwise from the middle of the top
// side, so the even points are those that link the rings.
type Point uint8

// NoPoint stands where a move has no point: From when placing, Take when
// nothing is taken.
const NoPoint Point = 24

// pointNames holds two letters for each point, in the order of their numbers.
const pointNames = "d7g7g4g1d1a1a4a7" + "d6f6f4f2d2b2b4b6" + "d5e5e4e3d3c3c4c5"

// ReadingOrder returns the points row by row, from a7 to g1.
func ReadingOrder() [24]Point {
	return [24]Point{7, 0, 1, 15, 8, 9, 23, 16, 17, 6, 14, 22, 18, 10, 2, 21, 20, 19, 13, 12, 11, 5, 4, 3}
}

// PointAt returns the point in a file (0 for a) and a rank (0 for 1), or
// NoPoint where the board has none.
func PointAt(file, rank int) Point {
	if min(file, rank) < 0 || max(file, rank) >= len(pointGrid) {
		return NoPoint
	}
	return pointGrid[file][rank]
}

// pointGrid holds the point, or NoPoint, in each file and rank.
var pointGrid = func() (grid [7][7]Point) {
	for file := range grid {
		for rank := range grid[file] {
			grid[file][rank] = NoPoint
		}
	}
	for p := range NoPoint {
		grid[p.File()][p.Rank()] = p
	}
	return grid
}()

// File returns the point's column, from 0 for a to 6 for g.
func (p Point) File() int { return int(pointNames[2*p] - 'a') }

// Rank returns the point's row, from 0 at the bottom to 6 at the top.
func (p Point) Rank() int { return int(pointNames[2*p+1] - '1') }

// String returns the point's name, such as "d6", or "-" for NoPoint.
func (p Point) String() string {
	if p >= NoPoint {
		return "-"
	}
	return pointNames[2*p : 2*p+2]
}

// Set returns the set that holds just this point. It is empty for NoPoint.
func (p Point) Set() Points { return 1 << p & AllPoints }

// Points is a set of points: bit n stands for Point n.
type Points uint32

// AllPoints is the whole board.
const AllPoints Points = 1<<24 - 1

// Has reports whether p is in the set.
func (s Points) Has(p Point) bool { return s&p.Set() != 0 }

// Count returns the number of points in the set.
func (s Points) Count() int { return bits.OnesCount32(uint32(s)) }

// First returns the lowest point in the set, or NoPoint when it is empty.
func (s Points) First() Point { return Point(bits.TrailingZeros32(uint32(s | 1<<NoPoint))) }

// All yields the points of the set, lowest first.
func (s Points) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for rest := s & AllPoints; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}
