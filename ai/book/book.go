// Package book holds exact knowledge of standard Morris that is small enough to embed:
// the values of openings, and the distances to the win in small endings.
//
// A table covers the positions with given hands and numbers of pieces, a byte
// each. It has a row for each set of one side's points, up to the board's
// sixteen symmetries, and a column for each set of the other's. Rows are
// compressed one by one, and unpacked when they are first read.
package book

import (
	"bytes"
	"compress/flate"
	_ "embed" // for the book
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"minemill/morris"
)

// Book answers for the positions that its tables cover. It is safe for several
// goroutines, and its zero value knows nothing.
type Book struct {
	tables        [stages][morris.PiecesPerSide + 1][morris.PiecesPerSide + 1]*table
	all           []*table
	unpackedBytes atomic.Int64
}

// maxUnpacked bounds the memory of unpacked rows. Play needs only a few at a time.
const maxUnpacked = 32 << 20

// stages is the number of values that the pieces in both hands can have.
const stages = 2*morris.PiecesPerSide + 1

// kind says which positions a table covers.
type kind struct {
	Hands        uint8 // both sides' together
	Mover, Other uint8 // on the board
}

// Covers reports whether the values of the standard game bear on some rules. The
// book's answers leave aside the limit on quiet moves, as they do repetition.
func Covers(rules morris.Rules) bool { return rules&^morris.FiftyMoves == morris.Standard }

// kindOf returns the kind of p, unless the book does not cover its rules or no
// game gives the sides such hands.
func kindOf(p morris.Position) (k kind, ok bool) {
	us, them := p.Turn(), p.Turn().Other()
	ahead := p.Hand(us) - p.Hand(them)
	k = kind{uint8(p.Hand(us) + p.Hand(them)), uint8(p.Pieces(us).Count()), uint8(p.Pieces(them).Count())}
	return k, Covers(p.Rules()) && (ahead == 0 || ahead == 1)
}

// rowsAreMovers reports whose points pick the row. It is the side with fewer,
// as long rows compress best.
func (k kind) rowsAreMovers() bool { return k.Mover <= k.Other }

func (k kind) columns() int {
	return int(choose(24-int(min(k.Mover, k.Other)), int(max(k.Mover, k.Other))))
}

// place returns the row's points and the column of a position.
func (k kind) place(p morris.Position) (morris.Points, int) {
	row, column := p.Pieces(p.Turn()), p.Pieces(p.Turn().Other())
	if !k.rowsAreMovers() {
		row, column = column, row
	}
	row, column = canonical(row, column)
	return row, rank(column, row)
}

type table struct {
	points   []morris.Points // by row, rising
	packed   [][]byte
	unpacked []atomic.Pointer[[]byte]
}

// The file is a list of tables. Each is a header, an entry for each row, and
// then the rows as DEFLATE streams.
type (
	header struct {
		Kind kind
		Rows uint32
	}
	entry struct {
		Points morris.Points
		Size   uint32
	}
)

// "morrislab book" writes this file.
//
//go:embed book.bin
var embeddedFile []byte

// Embedded returns the book in the program, which it loads on first use.
var Embedded = sync.OnceValue(func() *Book {
	b, err := Read(embeddedFile)
	if err != nil {
		panic(err)
	}
	return b
})

var errCutShort = errors.New("the book is cut short")

// Read returns the book in data, which it goes on using.
func Read(data []byte) (*Book, error) {
	b := new(Book)
	for len(data) > 0 {
		var h header
		n, err := binary.Decode(data, binary.LittleEndian, &h)
		if err != nil || int(h.Rows) > len(data) {
			return nil, errCutShort
		}
		entries := make([]entry, h.Rows)
		m, err := binary.Decode(data[n:], binary.LittleEndian, entries)
		if err != nil {
			return nil, errCutShort
		}
		data = data[n+m:]
		t := &table{unpacked: make([]atomic.Pointer[[]byte], h.Rows)}
		for _, e := range entries {
			if int(e.Size) > len(data) {
				return nil, errCutShort
			}
			t.points = append(t.points, e.Points)
			t.packed = append(t.packed, data[:e.Size])
			data = data[e.Size:]
		}
		b.tables[h.Kind.Hands][h.Kind.Mover][h.Kind.Other] = t
		b.all = append(b.all, t)
	}
	return b, nil
}

func (b *Book) lookUp(p morris.Position) (cell byte, ok bool) {
	k, ok := kindOf(p)
	if !ok {
		return 0, false
	}
	t := b.tables[k.Hands][k.Mover][k.Other]
	if t == nil {
		return 0, false
	}
	points, column := k.place(p)
	row, _ := slices.BinarySearch(t.points, points)
	cells := t.unpacked[row].Load()
	if cells == nil {
		fresh := make([]byte, k.columns())
		if _, err := io.ReadFull(flate.NewReader(bytes.NewReader(t.packed[row])), fresh); err != nil {
			return 0, false
		}
		cells = &fresh
		b.makeRoom(len(fresh))
		t.unpacked[row].Store(cells)
	}
	return (*cells)[column], true
}

// makeRoom lets go of every unpacked row when there are too many.
func (b *Book) makeRoom(bytes int) {
	if b.unpackedBytes.Add(int64(bytes)) <= maxUnpacked {
		return
	}
	b.unpackedBytes.Store(int64(bytes))
	for _, t := range b.all {
		for row := range t.unpacked {
			t.unpacked[row].Store(nil)
		}
	}
}

// EndingPieces is the most pieces that an ending in the book has.
const EndingPieces = 9

// Ending returns what best play gives the side to move in an unfinished ending:
// 1, 0 or -1, and unless it is drawn the moves of both sides until it is over.
func (b *Book) Ending(p morris.Position) (value, moves int, ok bool) {
	if p.Hand(morris.White)+p.Hand(morris.Black) > 0 {
		return 0, 0, false
	}
	cell, ok := b.lookUp(p)
	if cell == 0 {
		return 0, 0, ok
	}
	return int(cell%2)*2 - 1, int(cell), true
}

// Value returns what best play gives the side to move: 1, 0 or -1.
func (b *Book) Value(p morris.Position) (value int, ok bool) {
	if !Covers(p.Rules()) {
		return 0, false
	}
	if winner, over := p.Outcome().Result.Winner(); over {
		if winner == p.Turn() {
			return 1, true
		}
		return -1, true
	}
	hands := p.Hand(morris.White) + p.Hand(morris.Black)
	switch {
	case hands == 0:
		value, _, ok = b.Ending(p)
		return value, ok
	case hands < OpeningHands:
		return 0, false
	case stored(hands):
		cell, ok := b.lookUp(p)
		return int(cell) - 1, ok
	}
	value = -1
	var room [morris.MaxMoves]morris.Move
	for _, m := range p.AppendMoves(room[:0]) {
		after, ok := b.Value(p.After(m))
		if !ok {
			return 0, false
		}
		value = max(value, -after)
	}
	return value, true
}

// OpeningHands is the fewest pieces in both hands with which an opening has a value.
const OpeningHands = 8

// stored reports whether the openings have tables for a stage. Every other one is
// left out, since looking one move ahead gives its values.
func stored(hands int) bool { return hands >= OpeningHands && (hands-OpeningHands)%2 == 0 }
