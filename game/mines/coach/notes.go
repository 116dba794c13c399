package coach

import (
	"encoding/binary"
	"time"
)

// notesVersion changes whenever a game would get other notes than before, so
// that stored ones are made again.
const notesVersion = 1

// notes is as much of a review as [Habits] needs. It is stored beside the game,
// which then never has to be reviewed again.
type notes struct {
	counts
	waits []wait
}

type counts struct {
	Version                           uint8
	Clicks, Wasted, Guesses, Needless uint32
}

// wait is a hesitation over a pattern.
type wait struct {
	Pattern Pattern
	LostMs  uint16
}

// mostLost is the most that one hesitation counts for. Past that the player had
// probably left the board.
const mostLost = 20 * time.Second

func notesOf(r Review) notes {
	count := func(verdicts ...Verdict) uint32 { return uint32(len(r.With(verdicts...))) }
	n := notes{counts: counts{notesVersion, uint32(len(r.Clicks)), count(Wasted), count(Forced, Needless), count(Needless)}}
	for _, h := range r.Hesitations {
		if h.Pattern != NoPattern {
			n.waits = append(n.waits, wait{h.Pattern, uint16(min(h.Lost, mostLost).Milliseconds())})
		}
	}
	return n
}

func (n notes) encode() []byte {
	data, _ := binary.Append(nil, binary.BigEndian, n.counts)
	data, _ = binary.Append(data, binary.BigEndian, n.waits)
	return data
}

// decodeNotes reports false for anything that this version's encode did not write.
func decodeNotes(data []byte) (n notes, ok bool) {
	read, err := binary.Decode(data, binary.BigEndian, &n.counts)
	if err != nil || n.Version != notesVersion {
		return notes{}, false
	}
	for data = data[read:]; len(data) > 0; data = data[read:] {
		var w wait
		read, err = binary.Decode(data, binary.BigEndian, &w)
		if err != nil || w.Pattern >= NoPattern {
			return notes{}, false
		}
		n.waits = append(n.waits, w)
	}
	return n, true
}
