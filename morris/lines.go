package morris

import "slices"

const (
	middles     Points = 0x555555 // the middle of every side
	acrossRings Points = 0x010101 // the same place in all three rings
)

// linked returns the points that lie on a line across the rings.
func (r Rules) linked() Points { return games[r.Game()].linked }

// Lines returns every line of the board: three points that make a mill, and
// along which a piece slides.
func (r Rules) Lines() []Points {
	var lines []Points
	for p := range middles.All() {
		lines = append(lines, p.Set()|p.Set().alongRing())
	}
	for p := range (r.linked() & 0xff).All() {
		lines = append(lines, acrossRings<<p)
	}
	return lines
}

// LinesThrough returns the lines that p lies on.
func (r Rules) LinesThrough(p Point) []Points {
	return slices.DeleteFunc(r.Lines(), func(line Points) bool { return !line.Has(p) })
}

// Neighbours returns every point one step along a line from a point of s.
func (r Rules) Neighbours(s Points) Points {
	links := s & r.linked()
	return s.alongRing() | (links<<8|links>>8)&AllPoints
}

// InMills returns the points of s that fill a line with two others of it.
func (r Rules) InMills(s Points) Points {
	sides := s & s.clockwise() & s.anticlockwise() & middles
	links := s & (s >> 8) & (s >> 16) & r.linked()
	return sides | sides.alongRing() | links*acrossRings
}

// Closers returns the points, free or not, whose line's two other points are
// both in s: where one more piece would stand in a mill.
func (r Rules) Closers(s Points) Points {
	return s.ringClosers() | s.linkClosers()&r.linked()
}

// Lines returns the point's row and then its column, which every board has.
// [Rules.LinesThrough] has any diagonal too.
func (p Point) Lines() [2]Points {
	var row, column Points
	if p%2 == 0 {
		row = p.Set().alongRing() | p.Set()
		column = acrossRings << (p % 8)
	} else {
		before, after := p.Set().anticlockwise(), p.Set().clockwise()
		row = before.alongRing() | before
		column = after.alongRing() | after
	}
	if p%4 >= 2 {
		return [2]Points{column, row}
	}
	return [2]Points{row, column}
}

func (s Points) ringClosers() Points {
	after, before := s.clockwise(), s.anticlockwise()
	return (s & after & middles).clockwise() | (s & before & middles).anticlockwise() | after&before&middles
}

func (s Points) linkClosers() Points { return (s<<8 | s>>16) & (s>>8 | s<<16) }

func (s Points) clockwise() Points     { return s<<1&0xfefefe | s>>7&acrossRings }
func (s Points) anticlockwise() Points { return s>>1&0x7f7f7f | s<<7&0x808080 }
func (s Points) alongRing() Points     { return s.clockwise() | s.anticlockwise() }
