package minesweeper

import (
	"regexp"
	"strings"

	"minemill/minesweeper/internal/replayfile"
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
	var size Size
	var first Cell
	for i, number := range []*int{&size.Width, &size.Height, &first.Col, &first.Row} {
		*number, _ = parseNumber(fields[i+1])
	}
	if err := size.Check(); err != nil {
		return File{}, err
	}
	mines, ok := replayfile.TathamMines(size.Width, size.Height, fields[6], strings.EqualFold(fields[5], "m"))
	if !ok || !size.Contains(first) {
		return File{}, &FileError{Fault: Damaged, Form: tathamForm, Line: in.number}
	}
	layout, err := layoutFrom(size.Width, size.Height, mines)
	if err != nil {
		return File{}, err
	}
	// A wrong digit unmasks to noise: half mines, and no opening at the first cell.
	if layout.Face(first) != 0 && 3*len(mines) > size.Area() && strings.EqualFold(fields[5], "m") {
		return File{}, &FileError{Fault: Damaged, Form: tathamForm, Line: in.number}
	}
	return File{Layout: layout, First: &first}, nil
}
