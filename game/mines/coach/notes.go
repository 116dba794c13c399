package coach

import (
	"encoding/binary"
	"time"
)

// notesVersion changes whenever a game would get other notes than before, so
// that stored ones are made again. It is the first byte in every release.
const notesVersion = 2

// notes is as much of a review as a [Summary] needs. It is stored beside the game,
// which then never has to be reviewed again.
type notes struct {
	Version           uint8
	Guesses, Needless uint32
	Times             Times
	Gains             [habitCount]time.Duration
	Patterns          [NoPattern]patternNote
}

// patternNote sums up a game's hesitations over one pattern.
type patternNote struct {
	Count uint8
	Lost  time.Duration
}

// mostLost is the most that one click counts for over many games. Past that the
// player had probably left the board.
const mostLost = 20 * time.Second

func notesOf(r Review) notes {
	n := notes{Version: notesVersion, Guesses: uint32(len(r.With(Forced, Needless))), Needless: uint32(len(r.With(Needless)))}
	for _, c := range r.Clicks {
		for cause, spent := range c.Times() {
			n.Times[cause] += min(spent, mostLost)
		}
	}
	for _, leak := range r.Leaks {
		n.Gains[leak.Habit] = leak.Gain
	}
	for _, h := range r.Hesitations {
		if h.Pattern != NoPattern {
			n.Patterns[h.Pattern].Count++
			n.Patterns[h.Pattern].Lost += min(h.Lost, mostLost)
		}
	}
	return n
}

func (n notes) encode() []byte {
	data, _ := binary.Append(nil, binary.BigEndian, n) // it fails only for a type of no fixed size
	return data
}

// decodeNotes reports false for anything that this version's encode did not write.
func decodeNotes(data []byte) (n notes, ok bool) {
	read, err := binary.Decode(data, binary.BigEndian, &n)
	return n, err == nil && read == len(data) && n.Version == notesVersion
}
