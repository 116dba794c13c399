package minesweeper

import (
	"math"
	"slices"
)

// ZiNi estimates the clicks that clear the board with flags and chords, for a
// player who knows the mines. It is greedy, so it is no minimum.
func (l *Layout) ZiNi() int { return newZiNi(l, false).clear() }

// HumanZiNi is as [Layout.ZiNi] for a player who clicks every opening first, and
// chords only on numbers that are already open. It can be the lower of the two.
func (l *Layout) HumanZiNi() int { return newZiNi(l, true).clear() }

// zini clears a board by always chording on the number that saves most clicks.
// Ties go to the first by columns, so cells are kept in that order, inside a
// border that spares every test for the edge.
type zini struct {
	cells  []ziniCell
	gains  []int8 // the clicks that a chord on each cell saves
	around [8]int
	stale  []int // cells whose gain may have changed
	human  bool
	clicks int
}

type ziniCell struct {
	face    Face // Covered on the border
	pending bool // a safe cell not yet open, or a mine not yet flagged
	stale   bool
	// unit is the part of 3BV that opening the cell solves, or 0 for none.
	unit int16
}

const noGain = math.MinInt8

func newZiNi(l *Layout, human bool) *zini {
	stride := l.size.Height + 2
	area := stride * (l.size.Width + 2)
	z := &zini{
		cells:  slices.Repeat([]ziniCell{{face: Covered}}, area),
		gains:  slices.Repeat([]int8{noGain}, area),
		around: [8]int{-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1},
		stale:  make([]int, 0, area),
		human:  human,
	}
	for c := range l.size.Cells() {
		i := (c.Col+1)*stride + c.Row + 1
		z.cells[i] = ziniCell{face: l.Face(c), pending: true}
		z.touch(i)
	}
	for i, c := range z.cells {
		lone := c.face.IsOpen() && !slices.ContainsFunc(z.around[:], func(d int) bool { return z.cells[i+d].face == 0 })
		if c.unit == 0 && (c.face == 0 || lone) {
			z.label(i, int16(i))
		}
	}
	return z
}

// label gives a unit to a lone number, or to all the empty cells of an opening.
func (z *zini) label(i int, unit int16) {
	z.cells[i].unit = unit
	for _, d := range z.around {
		if n := z.cells[i+d]; n.face == 0 && n.unit == 0 {
			z.label(i+d, unit)
		}
	}
}

func (z *zini) clear() int {
	for i := range z.cells {
		if c := &z.cells[i]; z.human && c.face == 0 {
			z.click(i)
		}
	}
	for next := 0; next < len(z.cells); {
		if c := z.cells[next]; c.unit == 0 || !c.pending {
			next++
			continue
		}
		best := z.bestChord()
		if z.gains[best] >= 0 {
			z.chord(best)
		} else {
			z.click(next)
		}
	}
	return z.clicks
}

func (z *zini) bestChord() int {
	for _, i := range z.stale {
		z.gains[i] = z.gain(i)
		z.cells[i].stale = false
	}
	z.stale = z.stale[:0]
	return slices.Index(z.gains, slices.Max(z.gains))
}

// gain is the units that a chord on i solves, less the clicks that it takes.
func (z *zini) gain(i int) int8 {
	c := z.cells[i]
	if c.pending && z.human {
		return noGain
	}
	gain := int8(-1)
	if c.pending && c.unit == 0 {
		gain--
	}
	units := make([]int16, 0, len(z.around))
	for _, d := range z.around {
		switch n := z.cells[i+d]; {
		case !n.pending:
		case n.face == Mine:
			gain--
		case n.unit != 0 && !slices.Contains(units, n.unit):
			units = append(units, n.unit)
		}
	}
	return gain + int8(len(units))
}

func (z *zini) chord(i int) {
	z.click(i)
	z.clicks++
	for _, d := range z.around {
		if z.cells[i+d].face == Mine {
			z.click(i + d)
		} else {
			z.settle(i + d)
		}
	}
}

// click opens or flags a cell, unless that is done.
func (z *zini) click(i int) {
	if z.cells[i].pending {
		z.clicks++
		z.settle(i)
	}
}

func (z *zini) settle(i int) {
	c := &z.cells[i]
	if !c.pending {
		return
	}
	c.pending = false
	z.touch(i)
	for _, d := range z.around {
		z.touch(i + d)
		if c.face == 0 {
			z.settle(i + d)
		}
	}
}

func (z *zini) touch(i int) {
	if c := &z.cells[i]; !c.stale && c.face != 0 && c.face.IsOpen() {
		c.stale = true
		z.stale = append(z.stale, i)
	}
}
