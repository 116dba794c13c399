package format

import (
	"bytes"

	"minemill/minesweeper"
)

// reader reads a binary file's fields, high byte first. After a fault it gives only
// zeros, so a decoder checks once, when it has read a whole part.
type reader struct {
	form   string // such as "AVF"
	data   []byte
	at     int
	failed bool
}

func (in *reader) left() int { return len(in.data) - in.at }

func (in *reader) fail() { in.failed = true }

// err returns the place of the fault, or nil if there was none.
func (in *reader) err() error {
	if in.failed {
		return in.fault(Damaged, in.at)
	}
	return nil
}

func (in *reader) fault(fault FileFault, got int) error {
	return &FileError{Fault: fault, Form: in.form, Got: got}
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
	if in.failed || n < 0 || n > in.left() {
		in.fail()
		return
	}
	whole, end := in.data, in.at+n
	in.data = whole[:end]
	read()
	in.data = whole
	if !in.failed {
		in.at = end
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

// size reads a width and a height of one byte each, and a count of mines.
func (in *reader) size() minesweeper.Size {
	return minesweeper.Size{Width: in.u8(), Height: in.u8(), Mines: in.u16()}
}

// cellOrder is how a form lists cells.
type cellOrder struct {
	rowFirst bool
	from     int
}

// cells reads a list of different cells on a board, two bytes each.
func (in *reader) cells(size minesweeper.Size, count int, order cellOrder) []minesweeper.Cell {
	if 2*count > in.left() || size.Area() == 0 {
		in.fail()
		return nil
	}
	cells := make([]minesweeper.Cell, count)
	seen := make([]bool, size.Area())
	for i := range cells {
		c := minesweeper.Cell{Col: in.u8() - order.from, Row: in.u8() - order.from}
		if order.rowFirst {
			c.Col, c.Row = c.Row, c.Col
		}
		if in.failed || !size.Contains(c) || seen[size.Index(c)] {
			in.fail()
			return nil
		}
		cells[i] = c
		seen[size.Index(c)] = true
	}
	return cells
}

// minesOfBits reads a bit for each cell, row by row, highest bit first.
func minesOfBits(bits []byte, size minesweeper.Size) []minesweeper.Cell {
	var mines []minesweeper.Cell
	for i := range min(size.Area(), 8*len(bits)) {
		if bits[i/8]<<(i%8)&0x80 != 0 {
			mines = append(mines, size.Cell(i))
		}
	}
	return mines
}
