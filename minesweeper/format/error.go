package format

import (
	"errors"
	"fmt"

	"minemill/minesweeper"
)

// ErrUnknownForm reports data that is not a Minesweeper file at all.
var ErrUnknownForm = errors.New("not a Minesweeper file: expected a line WxHxM and rows of cells, " +
	"an MBF board, a Tatham game id, or a RAWVF, AVF, RMV, MVF or EVF replay")

// FileFault is what is wrong with a file.
type FileFault uint8

// The faults of a file.
const (
	CutOff         FileFault = iota // it ends before the board does
	BadHead                         // the size is missing or unreadable
	BadRow                          // a row has Got cells, not Want
	BadLetter                       // Letter, at Cell, means nothing there
	ExtraRow                        // there are more rows than the size says
	SecondBoard                     // another board follows the first
	WrongMineCount                  // there are Got mines, not Want
	MisplacedMine                   // the mine at Cell is off the board, or given twice
	BadEvent                        // a mouse event lacks its time, its name or its place
	LongLine                        // a line is longer than the limit of Want bytes
	Damaged                         // a file of that Form is cut off or makes no sense, at byte Got if it has no lines
	UnknownVersion                  // the file is of version Got of its Form, which cannot be read
	UnknownMode                     // the replay is of game mode Got, whose rules are not these
	NoMines                         // a game id holds only the seed that its mines were drawn from
)

// FileError is a fault in a Minesweeper file, and its place.
type FileError struct {
	Fault     FileFault
	Line      int // from 1, or 0 where a form has no lines
	Cell      minesweeper.Cell
	Letter    rune
	Got, Want int
	Form      string // "AVF", "RMV", "MVF", "EVF", "EVFS" or "Tatham", for the faults that only those have
}

func (e *FileError) Error() string {
	if e.Line == 0 {
		return e.cause()
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.cause())
}

func (e *FileError) cause() string {
	switch e.Fault {
	case CutOff:
		if e.Want > 0 && e.Line == 0 {
			return fmt.Sprintf("the file is cut off after %d of its %d mines", e.Got, e.Want)
		}
		if e.Want > 0 {
			return fmt.Sprintf("the board is cut off after %d of its %d rows", e.Got, e.Want)
		}
		return "the file is cut off before its board"
	case BadHead:
		return "expected the board's size: its columns, rows and mines (WxHxM)"
	case BadRow:
		return fmt.Sprintf("row %d has %d cells, but the board has %d columns", e.Cell.Row+1, e.Got, e.Want)
	case BadLetter:
		return fmt.Sprintf("%q at row %d, column %d is not a cell of this form", e.Letter, e.Cell.Row+1, e.Cell.Col+1)
	case ExtraRow:
		return "the board has more rows than its size says"
	case SecondBoard:
		if e.Form == evfsForm {
			return "this EVFS file holds more than one game, so it can only be imported"
		}
		return "a second board begins here, but the file must hold just one"
	case WrongMineCount:
		return fmt.Sprintf("the size says %d mines, but the board has %d", e.Want, e.Got)
	case MisplacedMine:
		return fmt.Sprintf("the mine at row %d, column %d is off the board or given twice", e.Cell.Row+1, e.Cell.Col+1)
	case BadEvent:
		return "a mouse event is cut off or unreadable: expected SECONDS ID [COL ROW] (X Y)"
	case Damaged:
		if e.Form == tathamForm {
			return "this Tatham game id is cut off or mistyped"
		}
		return fmt.Sprintf("this %s replay is cut off or damaged at byte %d", e.Form, e.Got)
	case UnknownVersion:
		return fmt.Sprintf("this is an %s replay of version %d, which cannot be read", e.Form, e.Got)
	case UnknownMode:
		return fmt.Sprintf("this %s replay is of game mode %d, whose rules Minemill does not have", e.Form, e.Got)
	case NoMines:
		return "this Tatham id holds only a random seed, not the mines: copy the game id after the first click"
	default:
		return fmt.Sprintf("the line is longer than the limit of %d bytes", e.Want)
	}
}
