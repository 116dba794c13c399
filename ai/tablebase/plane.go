package tablebase

// tile is the part of a block in which the outer and the inner ring each have
// one class. It is kept strip by strip: 64 columns, a word for every row.
type tile struct {
	outer, inner class
	rows, strips int
	at           int // the first word, counted from the start of the block
}

func (t tile) words() int { return t.rows * t.strips }

// maxRows is a power of two above the number of slots in any class.
const maxRows = 1024

// strip is a view of the words from the start of one strip on. Its fixed size
// spares the inner loops their bounds checks.
type strip = [maxRows]uint64

// shape says where each tile of a plane lies.
type shape struct {
	tiles  [classes][]tile         // by the class of the middle ring
	tileAt [classes][classes]int32 // by the classes of the middle and the inner ring
	starts []int                   // by block, and then the end
}

// newShape lays a plane out. A stored one leaves out the tiles that are the
// transposes of others.
func (g *geometry) newShape(m material, stored bool) *shape {
	s := &shape{starts: make([]int, 1, len(g.middles)+1)}
	for middle := range class(classes) {
		at := 0
		for inner := range class(classes) {
			outer, ok := m.without(middle).without(inner).class()
			if ok && g.states[middle] != nil && g.states[inner] != nil && (!stored || outer <= inner) {
				t := tile{outer, inner, len(g.states[outer]), len(g.strips[inner]), at}
				s.tiles[middle] = append(s.tiles[middle], t)
				s.tileAt[middle][inner] = int32(at)
				at += t.words()
			}
		}
		for range len(g.states[middle]) / turns {
			s.starts = append(s.starts, s.words()+at)
		}
	}
	return s
}

// stored returns the shape of a table's file. It is for one goroutine at a time.
func (g *geometry) stored(sp space) *shape {
	if g.shapes[sp.material] == nil {
		g.shapes[sp.material] = g.newShape(sp.material, true)
	}
	return g.shapes[sp.material]
}

func (s *shape) words() int { return s.starts[len(s.starts)-1] }

// plane holds a bit for every position of one material.
type plane struct {
	*shape
	bits    []uint64
	changed [][classes]bool // by block and class of the inner ring, in the last sweep
}

// newPlane lays a plane over buffer, or over new memory if buffer is too small.
func (g *geometry) newPlane(m material, buffer []uint64) *plane {
	p := &plane{shape: g.newShape(m, false), changed: make([][classes]bool, len(g.middles))}
	if need := p.words() + maxRows; len(buffer) < need {
		buffer = make([]uint64, need)
	}
	p.bits = buffer
	return p
}

// from returns the plane's words from the start of a tile on.
func (p *plane) from(block int, middle, inner class) []uint64 {
	return p.bits[p.starts[block]+int(p.tileAt[middle][inner]):]
}

// transpose writes to dst the transpose of a tile that has the given numbers of
// rows and columns.
func transpose(dst, src []uint64, rows, columns int) {
	var square [64]uint64
	for column := 0; column < columns; column += 64 {
		from := src[column/64*rows:][:rows]
		for row := 0; row < rows; row += 64 {
			clear(square[copy(square[:], from[row:]):])
			transposeSquare(&square)
			copy(dst[row/64*columns:][column:columns], square[:])
		}
	}
}

// transposeSquare exchanges ever smaller corners of a 64 by 64 matrix, eight
// words at a time so that they stay in registers.
func transposeSquare(m *[64]uint64) {
	var union uint64
	for i := range 8 {
		a, b, c, d, e, f, g, h := m[i], m[i+8], m[i+16], m[i+24], m[i+32], m[i+40], m[i+48], m[i+56]
		union |= a | b | c | d | e | f | g | h
		a, e = exchange(a, e, 32, 0x00000000ffffffff)
		b, f = exchange(b, f, 32, 0x00000000ffffffff)
		c, g = exchange(c, g, 32, 0x00000000ffffffff)
		d, h = exchange(d, h, 32, 0x00000000ffffffff)
		a, c = exchange(a, c, 16, 0x0000ffff0000ffff)
		b, d = exchange(b, d, 16, 0x0000ffff0000ffff)
		e, g = exchange(e, g, 16, 0x0000ffff0000ffff)
		f, h = exchange(f, h, 16, 0x0000ffff0000ffff)
		m[i], m[i+8] = exchange(a, b, 8, 0x00ff00ff00ff00ff)
		m[i+16], m[i+24] = exchange(c, d, 8, 0x00ff00ff00ff00ff)
		m[i+32], m[i+40] = exchange(e, f, 8, 0x00ff00ff00ff00ff)
		m[i+48], m[i+56] = exchange(g, h, 8, 0x00ff00ff00ff00ff)
	}
	if union == 0 {
		return
	}
	for i := 0; i < 64; i += 8 {
		w := (*[8]uint64)(m[i:])
		a, e := exchange(w[0], w[4], 4, 0x0f0f0f0f0f0f0f0f)
		b, f := exchange(w[1], w[5], 4, 0x0f0f0f0f0f0f0f0f)
		c, g := exchange(w[2], w[6], 4, 0x0f0f0f0f0f0f0f0f)
		d, h := exchange(w[3], w[7], 4, 0x0f0f0f0f0f0f0f0f)
		a, c = exchange(a, c, 2, 0x3333333333333333)
		b, d = exchange(b, d, 2, 0x3333333333333333)
		e, g = exchange(e, g, 2, 0x3333333333333333)
		f, h = exchange(f, h, 2, 0x3333333333333333)
		w[0], w[1] = exchange(a, b, 1, 0x5555555555555555)
		w[2], w[3] = exchange(c, d, 1, 0x5555555555555555)
		w[4], w[5] = exchange(e, f, 1, 0x5555555555555555)
		w[6], w[7] = exchange(g, h, 1, 0x5555555555555555)
	}
}

// exchange swaps the bits of b under mask with those of a that lie by places higher.
func exchange(a, b uint64, by uint, mask uint64) (uint64, uint64) {
	differ := (a>>by ^ b) & mask
	return a ^ differ<<by, b ^ differ
}
