package minesweeper

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"slices"
	"time"
)

// ErrDamagedReplay reports bytes that [Replay.MarshalBinary] did not write.
var ErrDamagedReplay = errors.New("the stored game is damaged")

const (
	movesVersion  = 1 // the board and the moves
	piecesVersion = 2 // also the origin and the path, in pieces
	modeVersion   = 3 // also the mode
	actionRoom    = 8 // the values set aside for actions in a stored move
	maxMillis     = math.MaxInt64 / uint64(time.Millisecond)
)

// MarshalBinary returns the replay in a compact form that every later release
// reads. Numbers are unsigned varints, and the first is the version.
//
// Version 1 is for a replay with a board and moves alone. A board is the width,
// height and mines; 1 if there is a layout, else 0; and for each mine, the safe
// cells passed since the mine before. Each move is 8 × its cell's index + its
// action, then the milliseconds since the move before. A CRC-32 of it all ends
// it, high byte first.
//
// Version 2 is a row of pieces, each a length, that many bytes and their CRC-32.
// A piece holds the length of its moves in bytes, the moves, and steps of the
// path. Before those, the first piece has the board, the origin, and the moves
// that set up the starting position, with their length.
//
// Version 3 is for a replay whose mode is stated. It is as version 2, with the
// mode at the end of the origin.
func (r Replay) MarshalBinary() ([]byte, error) {
	if err := r.size.Check(); err != nil {
		return nil, err
	}
	if len(r.given) > 0 || len(r.path.steps) > 0 || r.origin != (Origin{}) {
		data, _ := r.MarshalSince(Replay{})
		return data, nil
	}
	data := appendMoves(r.appendBoard([]byte{movesVersion}), r.size, r.moves, 0)
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// MarshalSince stores a game piece by piece, at a cost that does not grow with
// the game. saved is the replay of the same game as it was last stored, or the
// zero Replay. The piece goes after those stored so far, unless first is set:
// then it replaces them. [Replay.UnmarshalBinary] reads the pieces joined.
//
// The piece is empty if nothing is new.
func (r Replay) MarshalSince(saved Replay) (piece []byte, first bool) {
	var body []byte
	first = !r.continues(saved)
	if first {
		saved = Replay{}
		piece = []byte{piecesVersion}
		if r.origin.Mode != UnstatedMode {
			piece[0] = modeVersion
		}
		body = r.appendBoard(body)
		body = r.appendOrigin(body)
		body = appendCounted(body, appendMoves(nil, r.size, r.given, 0))
	}
	moves := r.moves[len(saved.moves):]
	steps := r.path.steps[len(saved.path.steps):]
	if !first && len(moves) == 0 && len(steps) == 0 {
		return nil, false
	}
	body = appendCounted(body, appendMoves(nil, r.size, moves, saved.Duration()))
	body = append(body, steps...)
	piece = slices.Grow(piece, len(body)+binary.MaxVarintLen32+crc32.Size)
	piece = appendCounted(piece, body)
	return binary.BigEndian.AppendUint32(piece, crc32.ChecksumIEEE(body)), first
}

func (r Replay) continues(saved Replay) bool {
	n := len(saved.moves)
	return r.size == saved.size && r.layout == saved.layout && r.origin == saved.origin &&
		len(r.given) == len(saved.given) && len(r.path.steps) >= len(saved.path.steps) &&
		len(r.moves) >= n && (n == 0 || r.moves[n-1] == saved.moves[n-1])
}

func (r Replay) appendBoard(data []byte) []byte {
	data = appendNumbers(data, r.size.Width, r.size.Height, r.size.Mines)
	if r.layout == nil {
		return append(data, 0)
	}
	data = append(data, 1)
	next := 0
	for i, face := range r.layout.faces {
		if face == Mine {
			data = appendNumbers(data, i-next)
			next = i + 1
		}
	}
	return data
}

// appendOrigin writes the player and the program, each with its length, and then
// 2 × the start in milliseconds since 1970, + 1 for a wall clock, or 0 for none.
func (r Replay) appendOrigin(data []byte) []byte {
	var start uint64
	if !r.origin.Started.IsZero() {
		start = 2 * uint64(r.origin.Started.UnixMilli())
	}
	if r.origin.WallClock {
		start++
	}
	data = appendCounted(data, r.origin.Player)
	data = appendCounted(data, r.origin.Program)
	data = binary.AppendUvarint(data, start)
	if r.origin.Mode != UnstatedMode {
		data = appendNumbers(data, int(r.origin.Mode))
	}
	return data
}

func appendMoves(data []byte, size Size, moves []Move, clock time.Duration) []byte {
	data = slices.Grow(data, 4*len(moves)+crc32.Size)
	for _, m := range moves {
		data = appendNumbers(data, size.Index(m.Cell)*actionRoom+int(m.Action))
		data = binary.AppendUvarint(data, uint64((m.At - clock).Milliseconds()))
		clock = m.At
	}
	return data
}

// UnmarshalBinary reads what [Replay.MarshalBinary] or [Replay.MarshalSince]
// wrote, and plays it through to check it. Anything else gives
// [ErrDamagedReplay] and leaves r alone.
func (r *Replay) UnmarshalBinary(data []byte) error {
	read := readPieces
	if len(data) > 0 && data[0] == movesVersion {
		read = readMoves
	}
	replay, ok := read(data)
	if !ok {
		return ErrDamagedReplay
	}
	*r = replay
	return nil
}

func readMoves(data []byte) (Replay, bool) {
	end := len(data) - crc32.Size
	if end < 1 || !matches(data[:end], data[end:]) {
		return Replay{}, false
	}
	in := varints{rest: data[1:end]}
	g := in.board()
	if g == nil || in.failed || !g.playStored(in.rest) {
		return Replay{}, false
	}
	return g.Replay(), true
}

func readPieces(data []byte) (Replay, bool) {
	pieces := varints{rest: data}
	version := pieces.byte()
	if version != piecesVersion && version != modeVersion {
		return Replay{}, false
	}
	var g *Game
	var origin Origin
	for g == nil || len(pieces.rest) > 0 {
		in := varints{rest: pieces.counted()}
		if !matches(in.rest, pieces.take(crc32.Size)) {
			return Replay{}, false
		}
		if g == nil {
			g = in.board()
			origin = in.origin(version)
			if g == nil || !g.playStored(in.counted()) {
				return Replay{}, false
			}
			g.StartHere()
		}
		moves := in.counted()
		if in.failed || !g.playStored(moves) || !g.path.addSteps(in.rest) {
			return Replay{}, false
		}
	}
	return g.Replay().WithOrigin(origin), true
}

func matches(data, checksum []byte) bool {
	return len(checksum) == crc32.Size && crc32.ChecksumIEEE(data) == binary.BigEndian.Uint32(checksum)
}

// playStored plays stored moves, and reports whether the game took each as it stands.
func (g *Game) playStored(moves []byte) bool {
	in := varints{rest: moves}
	for len(in.rest) > 0 {
		code := int(in.upTo(uint64(g.size.Area()*actionRoom - 1)))
		wait := time.Duration(in.upTo(maxMillis-uint64(g.Elapsed().Milliseconds()))) * time.Millisecond
		m := Move{Action(code % actionRoom), g.size.Cell(code / actionRoom), g.Elapsed() + wait}
		clicks := g.Clicks()
		g.Play(m)
		if g.Clicks() == clicks || g.Elapsed() != m.At {
			return false
		}
	}
	return !in.failed
}

// board reads a board, and returns nil for a fault.
func (v *varints) board() *Game {
	size := Size{int(v.upTo(MaxSide)), int(v.upTo(MaxSide)), int(v.upTo(MaxSide * MaxSide))}
	if size.Check() != nil {
		return nil
	}
	if v.upTo(1) == 0 {
		g, _ := NewGame(size)
		return g
	}
	mines, next := make([]Cell, size.Mines), 0
	for i := range mines {
		next += int(v.upTo(MaxSide * MaxSide))
		mines[i] = size.Cell(next)
		next++
	}
	layout, err := NewLayout(size.Width, size.Height, mines)
	if err != nil {
		return nil
	}
	return NewGameOn(layout)
}

func (v *varints) origin(version byte) Origin {
	var origin Origin
	origin.Player = string(v.counted())
	origin.Program = string(v.counted())
	start := v.upTo(2*uint64(lastStart) + 1)
	origin.Started = time.UnixMilli(int64(start / 2))
	origin.WallClock = start%2 == 1
	if version == modeVersion {
		origin.Mode = Mode(v.upTo(uint64(lastMode)))
	}
	return origin
}
