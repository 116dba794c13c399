package format

import (
	"crypto/sha1"
	"crypto/subtle"
	"encoding/hex"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"minemill/minesweeper"
)

var (
	// tathamID is "WxH:X,Y,mHEX", alone or at the end of a link. A "u" in place
	// of the "m" leaves the mines unmasked.
	tathamID = regexp.MustCompile(`(?i)(?:^|[\s#])(\d+)x(\d+)(?:n\d+)?a?:(\d+),(\d+),([mu])([0-9a-f]*)$`)
	// tathamSeed is an id from before the first click, or a random seed. Only
	// Tatham's own generator can make a board of those.
	tathamSeed = regexp.MustCompile(`(?i)^\d+x\d+(?:n\d+)?a?(?:#\d|:r\d+,[ua],)`)
)

const tathamForm = "Tatham"

// readTatham reads the current line as a game id of Simon Tatham's Mines. If it
// is none, the error is [ErrUnknownForm].
func readTatham(in *lines) (File, error) {
	if tathamSeed.MatchString(in.text) {
		return File{}, &FileError{Fault: NoMines, Form: tathamForm, Line: in.number}
	}
	fields := tathamID.FindStringSubmatch(in.text)
	if fields == nil {
		return File{}, ErrUnknownForm
	}
	number := func(field int) int {
		n, _ := parseNumber(fields[field])
		return n
	}
	size := minesweeper.Size{Width: number(1), Height: number(2)}
	first := minesweeper.Cell{Col: number(3), Row: number(4)}
	masked := strings.EqualFold(fields[5], "m")
	if err := size.Check(); err != nil {
		return File{}, err
	}
	mines, ok := tathamMines(size, fields[6], masked)
	if !ok || !size.Contains(first) {
		return File{}, &FileError{Fault: Damaged, Form: tathamForm, Line: in.number}
	}
	layout, err := minesweeper.NewLayout(size.Width, size.Height, mines)
	if err != nil {
		return File{}, err
	}
	// A wrong digit unmasks to noise: half mines, and no opening at the first cell.
	if layout.Face(first) != 0 && 3*len(mines) > size.Area() && masked {
		return File{}, &FileError{Fault: Damaged, Form: tathamForm, Line: in.number}
	}
	return File{Layout: layout, First: &first}, nil
}

// tathamMines returns the mines in hex digits that hold a bit for each cell. It
// fails unless the digits fit the board.
func tathamMines(size minesweeper.Size, digits string, masked bool) ([]minesweeper.Cell, bool) {
	if len(digits) != (size.Area()+3)/4 {
		return nil, false
	}
	bits, err := hex.DecodeString(digits + strings.Repeat("0", len(digits)%2))
	if err != nil {
		return nil, false
	}
	if masked {
		front, back := bits[:len(bits)/2], bits[len(bits)/2:]
		unmask(back, front)
		back[len(back)-1] &= 0xff << (8*len(bits) - size.Area())
		unmask(front, back)
	}
	return minesOfBits(bits, size), true
}

// unmask XORs half with SHA-1(seed + "0"), SHA-1(seed + "1") and so on.
func unmask(half, seed []byte) {
	for i := 0; len(half) > 0; i++ {
		mask := sha1.Sum(strconv.AppendInt(slices.Clone(seed), int64(i), 10))
		done := subtle.XORBytes(half, half, mask[:])
		half = half[done:]
	}
}
