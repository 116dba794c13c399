package replayfile

import (
	"bytes"
	"strings"
)

// reader reads a file's fields, high byte first. After a fault it gives only
// zeros, so a decoder checks once, when it has read a whole part.
type reader struct {
	format string
	data   []byte
	at     int
	failed bool
}

func (in *reader) left() int { return len(in.data) - in.at }

func (in *reader) fail() { in.failed = true }

// result returns r, or else the place of the fault.
func (in *reader) result(r Recording) (Recording, error) {
	if in.failed {
		return in.refuse(Damaged, in.at)
	}
	return r, nil
}

func (in *reader) refuse(fault Fault, value int) (Recording, error) {
	return Recording{}, &Error{in.format, fault, value}
}

func (in *reader) take(n int) []byte {
	if in.failed || n < 0 || n > in.left() {
		in.fail()
		return nil
	}
	in.at += n
	return in.data[in.at-n : in.at]
}

// section reads the next n bytes with read, which cannot go past them.
func (in *reader) section(n int, read func()) {
	whole, start := in.data, in.at
	if in.take(n); in.failed {
		return
	}
	in.data, in.at = whole[:start+n], start
	read()
	if in.data = whole; !in.failed {
		in.at = start + n
	}
}

func (in *reader) number(length int) (n int64) {
	for _, b := range in.take(length) {
		n = n<<8 | int64(b)
	}
	return n
}

func (in *reader) u8() int  { return int(in.number(1)) }
func (in *reader) u16() int { return int(in.number(2)) }
func (in *reader) i16() int { return int(int16(in.number(2))) }

// counted reads a string that is led by its length in one byte.
func (in *reader) counted() string { return string(in.take(in.u8())) }

// terminated reads a string that ends with a zero byte.
func (in *reader) terminated() string {
	text := in.take(bytes.IndexByte(in.data[in.at:], 0))
	in.take(1)
	return string(text)
}

// cellOrder is how a format lists cells.
type cellOrder struct {
	rowFirst bool
	from     int
}

// cells reads a list of different cells on the board of r, two bytes each.
func (in *reader) cells(r *Recording, count int, order cellOrder) []Cell {
	if 2*count > in.left() || r.Width == 0 || r.Height == 0 {
		in.fail()
		return nil
	}
	cells, seen := make([]Cell, count), make([]bool, r.Width*r.Height)
	for i := range cells {
		col, row := in.u8()-order.from, in.u8()-order.from
		if order.rowFirst {
			col, row = row, col
		}
		if in.failed || row < 0 || row >= r.Height || col < 0 || col >= r.Width || seen[row*r.Width+col] {
			in.fail()
			return nil
		}
		cells[i], seen[row*r.Width+col] = Cell{row, col}, true
	}
	return cells
}

// board reads a width, a height, a count of mines and the mines.
func (in *reader) board(r *Recording, order cellOrder) {
	r.Width, r.Height = in.u8(), in.u8()
	r.Mines = in.cells(r, in.u16(), order)
}

// withoutCopyright returns a program's name and version.
func withoutCopyright(text string) string {
	text, _, _ = strings.Cut(text, " Copyright")
	text, _, _ = strings.Cut(text, " (c)")
	return strings.TrimSuffix(text, ".")
}
