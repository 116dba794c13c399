package book

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"minemill/morris"
)

// Draft is a book being written. Its zero value is empty.
type Draft struct {
	kinds  []kind
	tables map[kind]*draftTable
}

type draftTable struct {
	points []morris.Points
	rows   [][]byte
}

func (d *Draft) table(k kind) *draftTable {
	if t := d.tables[k]; t != nil {
		return t
	}
	t := new(draftTable)
	for set := range sets(int(min(k.Mover, k.Other)), 0) {
		if least, _ := canonical(set, 0); least == set {
			t.points = append(t.points, set)
			t.rows = append(t.rows, make([]byte, k.columns()))
		}
	}
	if d.tables == nil {
		d.tables = map[kind]*draftTable{}
	}
	d.kinds = append(d.kinds, k)
	d.tables[k] = t
	return t
}

// AddEnding records that an ending is over after so many moves of both sides.
// Whatever else has its numbers of pieces, and is not added, is a draw.
func (d *Draft) AddEnding(p morris.Position, moves int) {
	k, _ := kindOf(p)
	t := d.table(k)
	points, column := k.place(p)
	row, _ := slices.BinarySearch(t.points, points)
	t.rows[row][column] = byte(moves)
}

// AddOpenings records the value of every opening that the book covers.
func (d *Draft) AddOpenings(value func(morris.Position) (int, bool)) error {
	for hands := range stages {
		if !stored(hands) {
			continue
		}
		for _, k := range openingKinds(hands) {
			if err := d.table(k).fill(k, value); err != nil {
				return err
			}
		}
	}
	return nil
}

// openingKinds lists the kinds that the first placements can lead to. A side's
// first mill takes three placements, and each further one at least one more.
func openingKinds(hands int) (kinds []kind) {
	moverPlaced, otherPlaced := morris.PiecesPerSide-(hands+1)/2, morris.PiecesPerSide-hands/2
	for moverLost := range max(otherPlaced-2, 0) + 1 {
		for otherLost := range max(moverPlaced-2, 0) + 1 {
			kinds = append(kinds, kind{uint8(hands), uint8(moverPlaced - moverLost), uint8(otherPlaced - otherLost)})
		}
	}
	return kinds
}

func (t *draftTable) fill(k kind, value func(morris.Position) (int, bool)) error {
	for row, points := range t.points {
		cells, column := t.rows[row], 0
		for others := range sets(int(max(k.Mover, k.Other)), points) {
			if _, least := canonical(points, others); least != others {
				// No one reads this cell, so it takes what compresses best.
				cells[column] = cells[column-1]
				column++
				continue
			}
			mover, other := points, others
			if !k.rowsAreMovers() {
				mover, other = other, mover
			}
			p, err := morris.Standard.NewPosition(mover, other, int(k.Hands+1)/2, int(k.Hands)/2, morris.White)
			v, ok := value(p)
			if err != nil || !ok {
				return errors.Join(err, fmt.Errorf("no value for %v", p))
			}
			cells[column] = byte(v + 1)
			column++
		}
	}
	return nil
}

// MarshalBinary returns the book as [Read] takes it.
func (d *Draft) MarshalBinary() ([]byte, error) {
	var out bytes.Buffer
	packer, err := flate.NewWriter(nil, flate.BestCompression)
	if err != nil {
		return nil, err
	}
	for _, k := range d.kinds {
		t := d.tables[k]
		var rows bytes.Buffer
		entries := make([]entry, len(t.rows))
		for i, cells := range t.rows {
			before := rows.Len()
			packer.Reset(&rows)
			_, failure := packer.Write(cells)
			err = errors.Join(err, failure, packer.Close())
			entries[i] = entry{t.points[i], uint32(rows.Len() - before)}
		}
		err = errors.Join(err,
			binary.Write(&out, binary.LittleEndian, header{k, uint32(len(entries))}),
			binary.Write(&out, binary.LittleEndian, entries))
		out.Write(rows.Bytes())
	}
	return out.Bytes(), err
}
