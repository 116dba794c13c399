// Package replayfile decodes the binary replays of other Minesweeper programs
// into plain data: AVF, RMV, MVF and EVF, and the mines in Tatham's game ids. It
// knows no rules, so it plays nothing.
//
// No checksum is checked, and no device id or token is kept.
package replayfile

import (
	"errors"
	"fmt"
	"time"
)

// Recording is what a replay file holds.
type Recording struct {
	Width, Height int
	Mines         []Cell
	CellSize      int    // in the pixels of the events
	Marks         bool   // a right click on a flag makes a question mark
	EarlyFlags    []Cell // set before the first event
	Events        []Event
	// StatedTime is how long the file says that the game took, or 0 if it does
	// not say, or is not to be trusted.
	StatedTime time.Duration

	Player, Program string // in the writer's own encoding
	Started         time.Time
	WallClock       bool // Started is a local time, given as UTC
}

// Cell is a place on the board, counted from 0.
type Cell struct{ Row, Col int }

// Event is something that the mouse did.
type Event struct {
	At   time.Duration
	X, Y int32 // pixels from the board's top left corner
	Kind Kind
}

// Kind is what the mouse did.
type Kind uint8

// The kinds of event. RMV and EVF number the first seven in this order.
const (
	Move Kind = iota + 1
	LeftDown
	LeftUp
	RightDown
	RightUp
	MiddleDown
	MiddleUp
	ShiftLeftDown // chords at its release
	ToggleMarks   // switches question marks on or off
)

// classicCell is the side of a cell in pixels, unless a file says otherwise.
const classicCell = 16

// firstRecursiveMode is the first of the game modes, as EVF and RMV number them,
// in which one click sets off others.
const firstRecursiveMode = 11

// ErrNotReplay reports data in none of these formats.
var ErrNotReplay = errors.New("not a binary replay")

// Fault is why a replay cannot be read.
type Fault uint8

// The faults.
const (
	Damaged        Fault = iota // it is cut off, or makes no sense, at byte Value
	UnknownVersion              // Value is its version
	UnknownMode                 // Value is its game mode
)

// Error reports a file of a known format that cannot be read.
type Error struct {
	Format string // such as "AVF"
	Fault  Fault
	Value  int
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s: %s %d", e.Format, [...]string{"damaged at byte", "version", "mode"}[e.Fault], e.Value)
}

// Decode tells the formats apart by their content, and decodes a file. It fails
// with [ErrNotReplay] or an [*Error]. The mines and the early flags that it
// returns are on the board, and no mine is given twice.
func Decode(data []byte) (Recording, error) {
	// Those with a signature come first, and the loosest test last.
	for _, decode := range []func([]byte) (Recording, error){decodeRMV, decodeMVF, decodeAVF, decodeEVF, decodeOldMVF} {
		if r, err := decode(data); !errors.Is(err, ErrNotReplay) {
			return r, err
		}
	}
	return Recording{}, ErrNotReplay
}

func (r *Recording) add(kind Kind, millis int64, x, y int) {
	r.Events = append(r.Events, Event{time.Duration(millis) * time.Millisecond, int32(x), int32(y), kind})
}

// date returns a time in UTC, or the zero time if there is no such day.
func date(year, month, day, hour, minute, second, millis int) time.Time {
	t := time.Date(year, time.Month(month), day, hour, minute, second, millis*int(time.Millisecond), time.UTC)
	if int(t.Month()) != month || t.Day() != day {
		return time.Time{}
	}
	return t
}
