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
	Refusal // a move is not allowed
	effects
)

// Pitches in hertz. Nearly all are from one pentatonic scale, so that effects
// which overlap agree.
const (
	a3, c4, d4, e4, g4, a4 = 220.0, 261.63, 293.66, 329.63, 392.0, 440.0
	c5, d5, e5, g5, a5, c6 = 523.25, 587.33, 659.26, 783.99, 880.0, 1046.5
)

// score returns the notes of an effect, and how loud it is from 0 to 1. What is
// heard most often is shortest and quietest; good news rises and bad news falls.
func (e Effect) score() (notes []note, loudness float64) {
	switch e {
	case Open:
		return []note{wood(0, a5, 0.05)}, 0.35
	case Spread:
		return []note{wood(0, c5, 0.09), wood(0.04, e5, 0.09), wood(0.08, g5, 0.1), wood(0.12, c6, 0.16)}, 0.5
	case Flag:
		return []note{{length: 0.1, voice: glide(a4, a5)}}, 0.45
	case Unflag:
		return []note{{length: 0.1, voice: glide(e5, e4)}}, 0.35
	case Explosion:
		return []note{{length: 0.5, voice: glide(130, 38)}, {length: 0.7, voice: hiss(1400, 90)}}, 1
	case Win:
		return []note{bell(0, c5, 0.4), bell(0.1, e5, 0.4), bell(0.2, g5, 0.45), bell(0.32, c6, 0.7)}, 0.8
	case Best:
		return []note{
			bell(0, c5, 0.3), bell(0.09, e5, 0.3), bell(0.18, g5, 0.3), bell(0.27, c6, 0.3),
			bell(0.42, a5, 0.25), bell(0.52, g5, 0.45), bell(0.52, c6, 0.5),
		}, 0.9
	case Loss:
		return []note{bell(0, e4, 0.4), bell(0.17, c4, 0.45), bell(0.36, a3, 0.7)}, 0.7
	case Draw:
		return []note{bell(0, g4, 0.4), bell(0.2, g4, 0.6), bell(0.2, d5, 0.6)}, 0.65
	case Place:
		return []note{wood(0, e4, 0.09), {length: 0.02, voice: hiss(3500, 1500)}}, 0.65
	case Slide:
		return []note{{length: 0.16, voice: hiss(300, 900)}, wood(0.08, d4, 0.09)}, 0.6
	case Mill:
		return []note{bell(0, d5, 0.25), bell(0.07, g5, 0.25), bell(0.14, a5, 0.4)}, 0.6
	case Take:
		return []note{wood(0, d5, 0.06), wood(0.06, g4, 0.12)}, 0.6
	case Refusal:
		return []note{wood(0, a3, 0.07), wood(0.09, a3, 0.09)}, 0.5
	}
	return nil, 0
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
	voice         voice
}

// A voice returns a note's next sample, given how far through it is, from 0 to 1.
type voice func(through float64) float64

// wood is a struck bar, whose overtone lies near four times its pitch.
func wood(start, pitch, length float64) note {
	return note{start, length, overtone(pitch, 3.9, 0.3)}
}

// bell is a softer tone with its octave.
func bell(start, pitch, length float64) note {
	return note{start, length, overtone(pitch, 2, 0.25)}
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

// samples returns the effect's waveform, which starts and ends in silence.
func (e Effect) samples() []float64 {
	notes, loudness := e.score()
	var wave []float64
	for _, n := range notes {
		first, count := int(n.start*sampleRate), int(n.length*sampleRate)
		wave = append(wave, make([]float64, max(first+count-len(wave), 0))...)
		for i := range count {
			through := float64(i) / float64(count)
			envelope := min(float64(i)/(attack*sampleRate), 1) * math.Exp(-3.5*through) * (1 - through)
			wave[first+i] += envelope * n.voice(through)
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

// pcm returns the effect as one channel of little-endian 32-bit floats.
func (e Effect) pcm() []byte {
	var data []byte
	for _, s := range e.samples() {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(s)))
	}
	return data
}
