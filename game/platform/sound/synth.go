package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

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
