// Package format reads and writes Minesweeper boards and replays. It checks no
// checksum of another program, and keeps no device id or token.
package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"minemill/internal/textfile"
	"minemill/minesweeper"
)

// File is what a Minesweeper file holds: a position, a layout, or a replay and
// its layout.
type File struct {
	Position *minesweeper.Position
	// Mines are the covered cells that a position's file gives away as mines.
	Mines  []minesweeper.Cell
	Layout *minesweeper.Layout
	Replay *minesweeper.Replay
	// First is the cell that a layout is meant to be opened at, if the file names one.
	First *minesweeper.Cell
}

// Read reads a .mine position; a layout, an MBF board in bytes or in hex, or a game
// id of Simon Tatham's Mines; or a RAWVF, AVF, RMV, MVF or EVF replay. It tells
// them apart by their content. Data in none of these forms gives [ErrUnknownForm];
// a faulty file, a [*FileError] or a [*minesweeper.SizeError].
//
// An EVFS file is read if it holds one game. For more, use [Split].
func Read(data []byte) (File, error) {
	if len(data) > textfile.MaxSize {
		return File{}, textfile.ErrTooLarge
	}
	if len(data) == 0 {
		return File{}, fmt.Errorf("the file is empty, so it is %w", ErrUnknownForm)
	}
	if games, ok := Split(data); ok {
		return onlyGame(games)
	}
	file, err := readRecording(data)
	if errors.Is(err, ErrUnknownForm) {
		file, err = readText(newLines(bytes.NewReader(data)))
	}
	if errors.Is(err, ErrUnknownForm) {
		file.Layout, err = readMBF(data)
	}
	return file, err
}

// maxRemarks is how many lines are read before a board, and after it.
const maxRemarks = 200

func readText(in *lines) (File, error) {
	var keys rawvfKeys
	for i := 0; i < maxRemarks && in.next(); i++ {
		if size, ok := minesweeper.ParseDimensions(in.text); ok {
			file, err := readBoard(in, size)
			if err != nil {
				return File{}, err
			}
			return file, checkEnd(in)
		}
		if keys.startsBoard(in.text) {
			return readRAWVF(in, keys)
		}
		if !keys.recognised {
			file, err := readTatham(in)
			if err == nil {
				return file, checkEnd(in)
			}
			if !errors.Is(err, ErrUnknownForm) {
				return File{}, err
			}
		}
		if err := keys.read(in); err != nil {
			return File{}, err
		}
	}
	if keys.recognised {
		return File{}, in.ended()
	}
	return File{}, ErrUnknownForm
}

// checkEnd refuses more rows, or another board. Other lines are remarks.
func checkEnd(in *lines) error {
	for i := 0; i < maxRemarks && in.next(); i++ {
		if _, ok := minesweeper.ParseDimensions(in.text); ok || tathamID.MatchString(in.text) {
			return in.fault(SecondBoard)
		}
		if isRow(in.text) {
			return in.fault(ExtraRow)
		}
	}
	return in.err
}

// Positions yields the .mine positions of a stream, each as soon as its last
// row has come. An error is the last thing that it yields.
func Positions(r io.Reader) iter.Seq2[minesweeper.Position, error] {
	return func(yield func(minesweeper.Position, error) bool) {
		in := newLines(r)
		inRemarks := false
		for in.next() {
			// Minesweeper Coach and Explorer end a file with remarks.
			_, head := minesweeper.ParseDimensions(in.text)
			inRemarks = !head && (inRemarks || strings.HasPrefix(strings.ToLower(in.text), "game created by"))
			if inRemarks {
				continue
			}
			p, err := readPosition(in)
			if !yield(p, err) || err != nil {
				return
			}
		}
		if in.err != nil {
			yield(minesweeper.Position{}, in.err)
		}
	}
}

func readPosition(in *lines) (minesweeper.Position, error) {
	size, ok := minesweeper.ParseDimensions(in.text)
	if !ok {
		return minesweeper.Position{}, in.fault(BadHead)
	}
	if err := beginRows(in, size); err != nil {
		return minesweeper.Position{}, err
	}
	p, _, err := readFaces(in, size)
	return p, err
}
