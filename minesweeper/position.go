package minesweeper

import (
	"fmt"
	"slices"
)

// Position is what a player sees of a board: numbers, covered cells and flags.
// It cannot hold a hidden mine, and never changes once made. Its numbers need
// not fit any layout.
type Position struct {
	size  Size
	faces []Face
}

// NewPosition returns the position that shows faces, in reading order. Each
// must be a number, [Covered] or [Flagged].
func NewPosition(size Size, faces []Face) (Position, error) {
	if err := size.Check(); err != nil {
		return Position{}, err
	}
	if len(faces) != size.Area() {
		return Position{}, fmt.Errorf("%d cells do not fill a board of %v", len(faces), size)
	}
	if i := slices.IndexFunc(faces, func(f Face) bool { return f > Flagged }); i >= 0 {
		return Position{}, fmt.Errorf("the cell %v is not a number, covered or flagged", size.Cell(i))
	}
	return Position{size, slices.Clone(faces)}, nil
}

// Size returns the board's size.
func (p Position) Size() Size { return p.size }

// Face returns what c shows: a number, [Covered] or [Flagged].
func (p Position) Face(c Cell) Face { return p.faces[p.size.Index(c)] }

// String returns the position in the .mine form, with no final line end.
func (p Position) String() string {
	return p.size.String() + drawRows(p.size, func(c Cell) byte { return "012345678HF"[p.Face(c)] })
}

// String returns the layout as a head line and rows of '*' and '.', with no
// final line end.
func (l *Layout) String() string {
	return l.size.String() + drawRows(l.size, func(c Cell) byte {
		if l.IsMine(c) {
			return '*'
		}
		return '.'
	})
}

// drawRows returns a letter for each cell, with a line end before each row.
func drawRows(size Size, letter func(Cell) byte) string {
	text := make([]byte, 0, size.Area()+size.Height)
	for c := range size.Cells() {
		if c.Col == 0 {
			text = append(text, '\n')
		}
		text = append(text, letter(c))
	}
	return string(text)
}
