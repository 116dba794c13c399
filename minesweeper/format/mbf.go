package format

import (
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strings"

	"minemill/internal/textfile"
	"minemill/minesweeper"
)

const (
	mbfHead = 4
	// maxMBF leaves room for the largest board as hex with spaces, in UTF-16.
	maxMBF = 1 << 20
)

// MBF returns the layout as an MBF file: a byte each for width and height, the
// number of mines in two bytes, then each mine's column and row.
func MBF(l *minesweeper.Layout) []byte {
	size := l.Size()
	data := binary.BigEndian.AppendUint16([]byte{byte(size.Width), byte(size.Height)}, uint16(size.Mines))
	for _, c := range l.Mines() {
		data = append(data, byte(c.Col), byte(c.Row))
	}
	return data
}

// readMBF reads MBF in bytes or in hex. The form has no signature, so data
// counts as MBF if it is just as long as its head says, or else if the head and
// every mine make sense.
func readMBF(data []byte) (*minesweeper.Layout, error) {
	if len(data) > maxMBF {
		return nil, ErrUnknownForm
	}
	if decoded, ok := fromHex(textfile.Decode(data)); ok {
		data = decoded
	} else if !slices.ContainsFunc(data, func(b byte) bool { return b < ' ' && b != '\t' && b != '\n' && b != '\r' }) {
		return nil, ErrUnknownForm
	}
	if len(data) < mbfHead {
		return nil, ErrUnknownForm
	}
	size := minesweeper.Size{Width: int(data[0]), Height: int(data[1]), Mines: int(binary.BigEndian.Uint16(data[2:]))}
	var mines []minesweeper.Cell
	for rest := data[mbfHead:]; len(rest) >= 2; rest = rest[2:] {
		mines = append(mines, minesweeper.Cell{Row: int(rest[1]), Col: int(rest[0])})
	}
	surplus := len(data) - mbfHead - 2*size.Mines
	outside := func(c minesweeper.Cell) bool { return !size.Contains(c) }
	if surplus != 0 && (size.Check() != nil || slices.ContainsFunc(mines, outside)) {
		return nil, ErrUnknownForm
	}
	if err := size.Check(); err != nil {
		return nil, err
	}
	switch {
	case surplus < 0:
		return nil, &FileError{Fault: CutOff, Got: len(mines), Want: size.Mines}
	case len(mines) > size.Mines:
		return nil, &FileError{Fault: WrongMineCount, Got: len(mines), Want: size.Mines}
	}
	seen := make([]bool, size.Area())
	for _, c := range mines {
		if outside(c) || seen[size.Index(c)] {
			return nil, &FileError{Fault: MisplacedMine, Cell: c}
		}
		seen[size.Index(c)] = true
	}
	return minesweeper.NewLayout(size.Width, size.Height, mines)
}

// fromHex returns the bytes of text that is all hex digits and spaces. Half a
// byte at the end is dropped, to show as a file cut off.
func fromHex(text string) ([]byte, bool) {
	digits := strings.Join(strings.Fields(text), "")
	if strings.Trim(digits, "0123456789abcdefABCDEF") != "" {
		return nil, false
	}
	data, err := hex.DecodeString(digits[:len(digits)&^1])
	return data, err == nil
}
