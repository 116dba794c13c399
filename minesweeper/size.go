package minesweeper

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// MaxSide is the greatest width and the greatest height of a board.
const MaxSide = 100

// firstOpening is the number of cells that a new board keeps free of mines:
// the first cell and its neighbours.
const firstOpening = 9

// Size is a board's columns, rows and number of mines.
type Size struct {
	Width, Height, Mines int
}

// Beginner returns the standard size of 9 × 9 with 10 mines.
func Beginner() Size { return Size{9, 9, 10} }

// ClassicBeginner returns Beginner as the speed players' programs have it: 8 × 8 with 10 mines.
func ClassicBeginner() Size { return Size{8, 8, 10} }

// Intermediate returns the standard size of 16 × 16 with 40 mines.
func Intermediate() Size { return Size{16, 16, 40} }

// Expert returns the standard size of 30 × 16 with 99 mines.
func Expert() Size { return Size{30, 16, 99} }

// ParseSize reads "beginner", "intermediate", "expert" or "WxHxM", in either
// letter case. The size that it returns passes [Size.Check].
func ParseSize(text string) (Size, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "beginner":
		return Beginner(), nil
	case "intermediate":
		return Intermediate(), nil
	case "expert":
		return Expert(), nil
	}
	size, ok := ParseDimensions(text)
	if !ok {
		return Size{}, fmt.Errorf("%q is not a size: write beginner, intermediate, expert or WxHxM", text)
	}
	return size, size.Check()
}

// ParseDimensions reads "WxHxM", whatever the numbers. One too long for an int
// comes out as the nearest that fits, to be refused by [Size.Check].
func ParseDimensions(text string) (Size, bool) {
	parts := strings.SplitN(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x", 4)
	if len(parts) != 3 {
		return Size{}, false
	}
	var numbers [3]int
	for i, part := range parts {
		n, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil && !errors.Is(err, strconv.ErrRange) {
			return Size{}, false
		}
		numbers[i] = n
	}
	return Size{numbers[0], numbers[1], numbers[2]}, true
}

// String returns "WxHxM".
func (s Size) String() string {
	return fmt.Sprintf("%dx%dx%d", s.Width, s.Height, s.Mines)
}

// Check returns a [*SizeError] unless a board of this size can exist.
func (s Size) Check() error { return s.check(s.Area()) }

// CheckNew returns a [*SizeError] unless a new board of this size can be made,
// which also takes room for the first opening.
func (s Size) CheckNew() error { return s.check(s.MaxNewMines()) }

// CheckStart is [Size.CheckNew], and also fails if the first cell is off the board.
func (s Size) CheckStart(first Cell) error {
	if err := s.CheckNew(); err != nil {
		return err
	}
	if !s.Contains(first) {
		return fmt.Errorf("the first cell %v is off the board", first)
	}
	return nil
}

func (s Size) check(maxMines int) error {
	switch {
	case s.Width < 1 || s.Height < 1 || s.Width > MaxSide || s.Height > MaxSide:
		return &SizeError{s, BadSide, MaxSide}
	case maxMines < 0:
		return &SizeError{s, TooFewCells, firstOpening}
	case s.Mines < 0 || s.Mines > maxMines:
		return &SizeError{s, BadMineCount, maxMines}
	}
	return nil
}

// MaxNewMines returns the most mines that a new board of this width and
// height can hold.
func (s Size) MaxNewMines() int { return s.Area() - firstOpening }

// Area returns the number of cells.
func (s Size) Area() int { return s.Width * s.Height }

// Contains reports whether c is on the board.
func (s Size) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < s.Height && c.Col >= 0 && c.Col < s.Width
}

// Middle returns the middle cell; between two, the upper or the left one.
func (s Size) Middle() Cell { return Cell{(s.Height - 1) / 2, (s.Width - 1) / 2} }

// Index returns the place of c in reading order, from 0.
func (s Size) Index(c Cell) int { return c.Row*s.Width + c.Col }

// Cell returns the cell at a place in reading order.
func (s Size) Cell(index int) Cell { return Cell{index / s.Width, index % s.Width} }

// Cells yields every cell in reading order.
func (s Size) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range s.Height {
			for col := range s.Width {
				if !yield(Cell{row, col}) {
					return
				}
			}
		}
	}
}

// Neighbours yields the cells that touch c, in reading order.
func (s Size) Neighbours(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := max(c.Row-1, 0); row <= min(c.Row+1, s.Height-1); row++ {
			for col := max(c.Col-1, 0); col <= min(c.Col+1, s.Width-1); col++ {
				if n := (Cell{row, col}); n != c && !yield(n) {
					return
				}
			}
		}
	}
}

// SizeFault is what is wrong with a size.
type SizeFault uint8

// The faults of a size.
const (
	BadSide      SizeFault = iota // a side is under 1 or over the limit
	TooFewCells                   // a new board has fewer cells than the limit
	BadMineCount                  // the mines are under 0 or over the limit
)

// SizeError is a size past a limit.
type SizeError struct {
	Size  Size
	Fault SizeFault
	Limit int
}

func (e *SizeError) Error() string {
	switch e.Fault {
	case BadSide:
		return fmt.Sprintf("size %v: a board is from 1 x 1 up to the limit of %d x %d", e.Size, e.Limit, e.Limit)
	case TooFewCells:
		return fmt.Sprintf("size %v: a new board needs at least %d cells", e.Size, e.Limit)
	default:
		return fmt.Sprintf("size %v: the mines must number from 0 up to the limit of %d", e.Size, e.Limit)
	}
}
