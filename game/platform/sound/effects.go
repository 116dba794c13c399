package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

// An Effect is something that happens in a game and has a sound.
type Effect int

// The effects.
const (
	Open      Effect = iota // a cell or a few open
	Spread                  // a large area opens
	Flag                    // a flag is set
	Unflag                  // a flag is taken off
	Explosion               // a mine is opened
	Win
	Best // a win that sets a best time
	Loss
	Draw
	Place // a piece is put down
	Slide // a piece is moved
	Mill
	Take
	Refusal  // a move is not allowed
	Star     // a star is earned
	firstRun // the shortest of the effects that Opening returns
	effects  = firstRun + longestRun - shortestRun + 1
)

// The number of notes in a rising run.
const shortestRun, longestRun = 2, 10

// Opening returns the sound of opening some cells at once: a rising run, with a
// note more for each time that their number grows by three quarters.
func Opening(cells int) Effect {
	if cells < 3 {
		return Open
	}
	notes := int(math.Log(float64(cells))/math.Log(1.75)) + 1
	return firstRun + Effect(min(notes, longestRun)-shortestRun)
}

// Pitches in hertz. Nearly all are from one pentatonic scale, so that effects
// which overlap agree.
const (
	c3, g3, a3             = 130.81, 196.0, 220.0
	c4, d4, e4, g4, a4     = 261.63, 293.66, 329.63, 392.0, 440.0
	c5, d5, e5, g5, a5, c6 = 523.25, 587.33, 659.26, 783.99, 880.0, 1046.5
	d6, e6, g6, a6         = 1174.66, 1318.51, 1567.98, 1760.0
)

// scale is the pitches that cells open to, rising.
var scale = []float64{g4, a4, c5, d5, e5, g5, a5, c6, d6, e6, g6, a6}

// takes is in how many ways an effect is played. A tune has only one.
const takes = 5

// score returns the notes of one take of an effect, and how loud it is from 0 to 1.
// What is heard most often is shortest and quietest; good news rises and bad news falls.
func (e Effect) score(take int) (notes []note, loudness float64) {
	// No two knocks on wood have quite the same pitch.
	bend := 1 + 0.045*float64(take-takes/2)
	switch e {
	case Open:
		return []note{pluck(0, scale[take+1], 0.11), rustle(0, 0.05, 0.16)}, 0.33
	case Spread:
		return run(5, take), 0.5
	case Flag:
		return []note{rustle(0, 0.06, 0.3), {0.025, 0.08, 1, glide(240*bend, 120)}, pluck(0.04, scale[4+take%3], 0.13).at(0.6)}, 0.5
	case Unflag:
		return []note{{0, 0.09, 1, glide(260*bend, 520*bend)}, rustle(0.01, 0.07, 0.3)}, 0.3
	case Explosion:
		thump := []note{{0, 0.55, 1, glide(150*bend, 48)}, {0, 0.7, 0.7, hiss(900, 90)}}
		return append(thump, bell(0.2, e4, 0.4).at(0.3), bell(0.42, c4, 0.6).at(0.3)), 0.8
	case Win:
		return append(melody(0.11, g4, c5, e5, g5, e5), chord(0.58, 0.9, c4, e5, g5, c6)...), 0.8
	case Best:
		return append(melody(0.1, g4, c5, e5, g5, c6, a5, g5, a5, d6), chord(0.95, 1, c4, g4, e5, c6, e6)...), 0.9
	case Loss:
		return append(melody(0.2, g4, e4, d4), chord(0.62, 0.8, c3, g3, c4)...), 0.55
	case Draw:
		return append(melody(0.2, g4), chord(0.2, 0.7, g4, d5)...), 0.55
	case Place:
		return append(knock(0, 410*bend, 1), knock(0.035, 440*bend, 0.22)...), 0.75
	case Slide:
		return append(knock(0.1, 360*bend, 1), note{0, 0.15, 0.3, hiss(350, 1000)}), 0.65
	case Mill:
		return append(knock(0, 410*bend, 1.2), bell(0.06, e5, 0.3), bell(0.14, g5, 0.3), bell(0.22, c6, 0.55)), 0.65
	case Take:
		return append(knock(0, 620*bend, 0.7), knock(0.09, 330*bend, 1)...), 0.7
	case Refusal:
		return []note{pluck(0, a3, 0.08), pluck(0.09, g3, 0.11)}, 0.4
	case Star:
		return []note{bell(0, scale[6+take%3], 0.45)}, 0.35
	}
	return run(int(e-firstRun)+shortestRun, take), 0.5
}

// run climbs the scale, growing louder, and lets its last note ring.
func run(count, take int) []note {
	const pace = 0.042
	notes := []note{rustle(0, pace*float64(count)+0.05, 0.12)}
	for i, pitch := range scale[take%3:][:count] {
		notes = append(notes, pluck(pace*float64(i), pitch, 0.14).at(0.6+0.4*float64(i+1)/float64(count)))
	}
	notes[count].length = 0.3
	return notes
}

// melody is bells one after another, some seconds apart.
func melody(pace float64, pitches ...float64) (notes []note) {
	for i, pitch := range pitches {
		notes = append(notes, bell(pace*float64(i), pitch, 0.35))
	}
	return notes
}

// chord is bells rolled as on a harp.
func chord(start, length float64, pitches ...float64) (notes []note) {
	for i, pitch := range pitches {
		notes = append(notes, bell(start+0.014*float64(i), pitch, length).at(0.55))
	}
	return notes
}

// knock is wood on wood: a tick, the piece's own tones, which are not in tune
// with each other, and the thud of the board.
func knock(start, pitch, level float64) []note {
	return []note{
		{start, 0.012, 0.6 * level, hiss(4200, 1800)},
		{start, 0.06, level, overtone(pitch, 2.76, 0.6)},
		{start, 0.03, 0.4 * level, overtone(pitch*1.58, 3.4, 0.5)},
		{start, 0.1, 0.55 * level, glide(175, 150)},
	}
}

const (
	sampleRate = 48000
	// fullLoudness is the peak of the loudest effect, low enough that maxVoices
	// of them together cannot clip.
	fullLoudness = 0.24
	// attack is how long a note takes to rise, in seconds. Any less clicks.
	attack = 0.002
)

// A note is a voice that is struck and dies away. Times are in seconds.
type note struct {
	start, length float64
	level         float64 // beside the effect's other notes
	voice         voice
}

// A voice returns a note's next sample, given how far through it is, from 0 to 1.
type voice func(through float64) float64

// at returns the note at another level.
func (n note) at(level float64) note {
	n.level = level
	return n
}

// pluck is a bar under a soft mallet, whose overtone lies at four times its pitch.
func pluck(start, pitch, length float64) note {
	return note{start, length, 1, overtone(pitch, 4, 0.1)}
}

// bell is a longer tone with its octave.
func bell(start, pitch, length float64) note {
	return note{start, length, 1, overtone(pitch, 2, 0.25)}
}

// rustle is grass that is brushed aside.
func rustle(start, length, level float64) note {
	return note{start, length, level, hiss(2600, 1100)}
}

// overtone is a sine with one partial above it, which dies sooner.
func overtone(pitch, ratio, strength float64) voice {
	low, high := glide(pitch, pitch), glide(pitch*ratio, pitch*ratio)
	return func(through float64) float64 {
		return low(through) + strength*math.Exp(-6*through)*high(through)
	}
}

// glide is a sine that moves from one pitch to another.
func glide(from, to float64) voice {
	var phase float64
	return func(through float64) float64 {
		phase += 2 * math.Pi * between(from, to, through) / sampleRate
		return math.Sin(phase)
	}
}

// hiss is noise through a low-pass filter whose corner moves between two pitches.
func hiss(from, to float64) voice {
	noise := rand.New(rand.NewPCG(1, 2))
	var once, twice float64
	return func(through float64) float64 {
		pass := 1 - math.Exp(-2*math.Pi*between(from, to, through)/sampleRate)
		once += pass * (2*noise.Float64() - 1 - once)
		twice += pass * (once - twice)
		// A narrower filter lets less through; this keeps the level even.
		return twice / math.Sqrt(pass)
	}
}

// between moves between two pitches at a rate that the ear hears as even.
func between(from, to, through float64) float64 {
	return from * math.Pow(to/from, through)
}

// samples returns one take's waveform, which starts and ends in silence.
func (e Effect) samples(take int) []float64 {
	notes, loudness := e.score(take)
	var wave []float64
	for _, n := range notes {
		first, count := int(n.start*sampleRate), int(n.length*sampleRate)
		wave = append(wave, make([]float64, max(first+count-len(wave), 0))...)
		for i := range count {
			through := float64(i) / float64(count)
			envelope := min(float64(i)/(attack*sampleRate), 1) * math.Exp(-3.5*through) * (1 - through)
			wave[first+i] += n.level * envelope * n.voice(through)
		}
	}
	peak := 0.0
	for _, s := range wave {
		peak = max(peak, math.Abs(s))
	}
	for i := range wave {
		wave[i] *= fullLoudness * loudness / peak
	}
	return wave
}

// pcm returns a take as one channel of little-endian 32-bit floats.
func (e Effect) pcm(take int) []byte {
	var data []byte
	for _, s := range e.samples(take) {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(s)))
	}
	return data
}
