package format

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"time"

	"minemill/internal/version"
	"minemill/minesweeper"
)

// EVFOptions is what an EVF file says that a replay does not hold.
type EVFOptions struct {
	// PointerHeld is set if the pointer could not leave the board during the game.
	PointerHeld bool
}

// EVF returns a replay as a file of EVF version 4, with its origin and the path of the
// pointer. An origin with no program gets this one and its version. A start with no time
// zone is taken to be local.
//
// The form has no question marks, so they become the flags and lifts that give the same
// board. It has no starting position either, so the moves that set one up become clicks
// at time 0, in a game on a known board.
func EVF(r minesweeper.Replay, options EVFOptions) ([]byte, error) {
	switch {
	case r.Layout() == nil:
		return nil, errors.New("a game with no mines laid cannot be written as EVF")
	case r.Size().Mines == 0:
		return nil, errors.New("a board with no mines cannot be written as EVF")
	case r.Duration().Milliseconds() > math.MaxUint32:
		return nil, errors.New("a game longer than the limit of 49 days cannot be written as EVF")
	}
	all := allMoves(r)
	setUp := withoutMarks(r.Layout(), all[:len(r.SetUp())])
	moves := withoutMarks(r.Layout(), all)
	data := evfHead(r, moves, options)
	data = appendEVFNames(data, r)
	data = append(data, bitsOfMines(r.Layout())...)
	data = appendU16(data, 0) // no custom figures
	data = appendEVFEvents(data, r.Size(), eventsOf(r, moves, len(setUp)))
	return appendU16(data, 0), nil // no checksum
}

// withoutMarks returns the moves that set the same flags with question marks off.
// A click that only clears a question mark is left out.
func withoutMarks(layout *minesweeper.Layout, moves []minesweeper.Move) []minesweeper.Move {
	game := minesweeper.NewGameOn(layout)
	plain := make([]minesweeper.Move, 0, len(moves))
	for _, move := range moves {
		clearsMark := move.Action == minesweeper.Mark && game.Face(move.Cell) == minesweeper.Questioned
		game.Play(move)
		if move.Action == minesweeper.Mark {
			move.Action = minesweeper.Flag
		}
		if !clearsMark {
			plain = append(plain, move)
		}
	}
	return plain
}

func evfHead(r minesweeper.Replay, moves []minesweeper.Move, options EVFOptions) []byte {
	settings := byte(evfMarksOff)
	if options.PointerHeld {
		settings |= evfPointerHeld
	}
	size := r.Size()
	data := []byte{evfLatest, evfSummary(r, moves), settings, byte(size.Height), byte(size.Width)}
	data = appendU16(data, size.Mines)
	data = append(data, minesweeper.CellPixels)
	data = appendU16(data, modeNumber(writtenMode(r)), r.Layout().ThreeBV())
	return binary.BigEndian.AppendUint32(data, uint32(r.Duration().Milliseconds()))
}

func evfSummary(r minesweeper.Replay, moves []minesweeper.Move) byte {
	game, flagged := minesweeper.NewGameOn(r.Layout()), false
	for _, move := range moves {
		outcome := game.Play(move)
		flagged = flagged || move.Action == minesweeper.Flag && outcome.Refusal == minesweeper.Accepted
	}
	var summary byte
	if !flagged {
		summary |= evfNoFlags
	}
	if !r.Origin().PlayedHere() {
		summary |= evfConverted
	}
	if game.Status() != minesweeper.Won {
		return summary
	}
	summary |= evfCleared
	mode := writtenMode(r)
	if !mode.Helped() {
		summary |= evfFair
	}
	if mode == minesweeper.TournamentMode {
		summary |= evfOfficial
	}
	return summary
}

func appendEVFNames(data []byte, r minesweeper.Replay) []byte {
	const own = minesweeper.OwnProgram + " " + version.Number
	origin := r.Origin()
	var start, end int64
	if !origin.Started.IsZero() {
		start = origin.StartedIn(time.Local).UnixMicro()
		end = start + r.Duration().Microseconds()
	}
	data = append(data, "XX"...) // no country
	data = binary.BigEndian.AppendUint64(data, uint64(start))
	data = binary.BigEndian.AppendUint64(data, uint64(end))
	program := cleanName(origin.Program)
	if !origin.PlayedHere() {
		data = appendTerminated(data, program, own, "utf-8")
	} else {
		data = appendTerminated(data, cmp.Or(program, own))
	}
	data = appendTerminated(data, cleanName(origin.Player), "", "") // no contest, and no unique name
	return appendU16(data, 0)                                       // no device id
}

func bitsOfMines(layout *minesweeper.Layout) []byte {
	bits := make([]byte, (layout.Size().Area()+7)/8)
	for _, c := range layout.Mines() {
		i := layout.Size().Index(c)
		bits[i/8] |= 0x80 >> (i % 8)
	}
	return bits
}

// appendEVFEvents writes each event as a step in time and place from the one before.
func appendEVFEvents(data []byte, size minesweeper.Size, events []event) []byte {
	const longestEvent = 6
	data = slices.Grow(data, longestEvent*len(events))
	var last event
	for _, e := range events {
		if !size.Contains(e.cell()) {
			// The form has one place for all that is off the board.
			e.x, e.y = int16(size.Width*minesweeper.CellPixels), int16(size.Height*minesweeper.CellPixels)
			if e.kind == movement && e.x == last.x && e.y == last.y {
				continue
			}
		}
		e.at = max(e.at, last.at)
		wait := (e.at - last.at).Milliseconds()
		for wait > math.MaxUint8 {
			pause := min(wait, math.MaxUint16)
			data = appendU16(append(data, evfPause), int(pause))
			wait -= pause
		}
		data = appendU16(append(data, byte(e.kind), byte(wait)), int(e.x-last.x), int(e.y-last.y))
		last = e
	}
	return append(data, evfEnd)
}

func appendU16(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint16(data, uint16(n))
	}
	return data
}

func appendTerminated(data []byte, texts ...string) []byte {
	for _, text := range texts {
		data = append(append(data, text...), 0)
	}
	return data
}
