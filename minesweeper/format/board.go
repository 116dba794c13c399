package format

import (
	"strings"
	"unicode"

	"minemill/minesweeper"
)

// The letters of rows, in upper case.
const (
	positionLetters = "012345678HF?MIO"
	layoutLetters   = "*."
	rawvfLetters    = "*0"
)

// isRow reports whether a line could be a row of some board.
func isRow(line string) bool {
	return strings.Trim(strings.ToUpper(line), positionLetters+layoutLetters+" ") == ""
}

// readBoard reads the rows under a head line: a layout's or a position's.
func readBoard(in *lines, size minesweeper.Size) (File, error) {
	if err := beginRows(in, size); err != nil {
		return File{}, err
	}
	if strings.ContainsAny(in.text[:1], layoutLetters) {
		layout, err := readMines(in, size, layoutLetters)
		return File{Layout: layout}, err
	}
	p, mines, err := readFaces(in, size)
	if err != nil {
		return File{}, err
	}
	return File{Position: &p, Mines: mines}, nil
}

// beginRows checks a size, and moves to its first row.
func beginRows(in *lines, size minesweeper.Size) error {
	if err := size.Check(); err != nil {
		return err
	}
	if !in.next() {
		return in.endedAfter(0, size.Height)
	}
	return nil
}

// readRows hands each cell's letter to take, from the current line on.
func readRows(in *lines, size minesweeper.Size, letters string, take func(minesweeper.Cell, rune)) error {
	for row := range size.Height {
		if row > 0 && !in.next() {
			return in.endedAfter(row, size.Height)
		}
		c := minesweeper.Cell{Row: row}
		for _, letter := range in.text {
			upper := unicode.ToUpper(letter)
			switch {
			case strings.ContainsRune(letters, upper):
				if c.Col < size.Width {
					take(c, upper)
				}
				c.Col++
			case !unicode.IsSpace(letter):
				if _, head := minesweeper.ParseDimensions(in.text); head || strings.HasSuffix(in.text, ":") {
					return in.endedAfter(row, size.Height)
				}
				return &FileError{Fault: BadLetter, Line: in.number, Cell: c, Letter: letter}
			}
		}
		if c.Col != size.Width {
			return &FileError{Fault: BadRow, Line: in.number, Cell: minesweeper.Cell{Row: row}, Got: c.Col, Want: size.Width}
		}
	}
	return nil
}

func readMines(in *lines, size minesweeper.Size, letters string) (*minesweeper.Layout, error) {
	var mines []minesweeper.Cell
	err := readRows(in, size, letters, func(c minesweeper.Cell, letter rune) {
		if letter == '*' {
			mines = append(mines, c)
		}
	})
	if err != nil {
		return nil, err
	}
	if len(mines) != size.Mines {
		return nil, &FileError{Fault: WrongMineCount, Line: in.number, Got: len(mines), Want: size.Mines}
	}
	return minesweeper.NewLayout(size.Width, size.Height, mines)
}

// readFaces returns a position, and the mines that its letters give away.
func readFaces(in *lines, size minesweeper.Size) (p minesweeper.Position, mines []minesweeper.Cell, err error) {
	faces := make([]minesweeper.Face, 0, size.Area())
	err = readRows(in, size, positionLetters, func(c minesweeper.Cell, letter rune) {
		switch letter {
		case 'H', '?', 'M':
			faces = append(faces, minesweeper.Covered)
		case 'F', 'I', 'O':
			faces = append(faces, minesweeper.Flagged)
		default:
			faces = append(faces, minesweeper.Face(letter-'0'))
		}
		if letter == '?' || letter == 'M' || letter == 'I' {
			mines = append(mines, c)
		}
	})
	if err != nil {
		return minesweeper.Position{}, nil, err
	}
	p, err = minesweeper.NewPosition(size, faces)
	return p, mines, err
}
