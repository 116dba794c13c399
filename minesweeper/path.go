package minesweeper

import (
	"encoding/binary"
	"iter"
	"math"
	"slices"
	"time"
)

// Pointer is the state of the mouse at a moment of a game.
type Pointer struct {
	// At is the time on the game's clock, as for a [Move].
	At time.Duration
	// X and Y count cells from the board's top left corner, and may lie off
	// the board. The middle of the first cell is 0.5, 0.5.
	X, Y float64
	// Held is the buttons that are down from this moment on.
	Held Buttons
}

// Track adds a moment to the path of the pointer. It makes no move: a press or
// a release that makes one is tracked first, and then played with the same time.
//
// Time is kept as by [Game.Play], and the place to a sixteenth of a cell. Before
// the first opening only presses and releases are kept, and after the end nothing.
func (g *Game) Track(p Pointer) {
	s := sample{x: toPixel(p.X), y: toPixel(p.Y), held: p.Held & allButtons}
	switch {
	case g.status == Playing:
		s.ms = max(max(p.At, g.Elapsed()).Milliseconds(), g.path.last.ms)
		g.path.add(s)
	case g.status == Ready && s.held != g.path.last.held:
		g.path.add(s)
	}
}

// Path yields the path of the pointer in order. It is empty for a game that was
// played with keys alone, or stored without one.
func (r Replay) Path() iter.Seq[Pointer] {
	return func(yield func(Pointer) bool) {
		var s sample
		in := varints{rest: r.path.steps}
		for len(in.rest) > 0 {
			s = in.step(s)
			at := time.Duration(s.ms) * time.Millisecond
			if !yield(Pointer{at, float64(s.x) / CellPixels, float64(s.y) / CellPixels, s.held}) {
				return
			}
		}
	}
}

// PathLength returns how far the pointer went while the clock ran, in cells. Some
// programs do not record where it is off the board, so a trip outside counts as the
// straight line from where it left to where it came back.
func (r Replay) PathLength() float64 {
	var length float64
	var last Pointer
	seen := false
	for p := range r.Path() {
		if p.X < 0 || p.Y < 0 || p.X >= float64(r.size.Width) || p.Y >= float64(r.size.Height) {
			continue
		}
		if seen && p.At > 0 {
			dx, dy := p.X-last.X, p.Y-last.Y
			length += math.Sqrt(dx*dx + dy*dy)
		}
		last = p
		seen = true
	}
	return length
}

const (
	// CellPixels is the side of a cell in a path, as in the classic game and RAWVF.
	CellPixels = 16
	// maxPixel is how far from the board's corner a path can go.
	maxPixel = math.MaxInt16
)

func toPixel(cells float64) int {
	switch pixels := cells * CellPixels; {
	case pixels >= maxPixel:
		return maxPixel
	case pixels > -maxPixel:
		return int(math.Floor(pixels))
	}
	return -maxPixel // also for NaN
}

// sample is a [Pointer] in whole milliseconds and pixels.
type sample struct {
	ms   int64
	x, y int
	held Buttons
}

// path is a row of samples, each stored as its step from the one before: an
// unsigned varint of stepKinds × the milliseconds + the kind, then what the kind
// says. Its bytes only ever grow, and most samples take two.
type path struct {
	steps []byte
	last  sample
}

// The kinds of step.
const (
	nearStep   = iota // a byte: 16 × (dx + nearReach) + dy + nearReach
	farStep           // dx and dy as signed varints
	buttonStep        // a byte of the buttons held, then as farStep
	stepKinds  = 4

	nearReach = 8
)

// add appends a sample, unless it differs from the last in time alone.
func (p *path) add(s sample) {
	dx, dy := s.x-p.last.x, s.y-p.last.y
	head := uint64(s.ms-p.last.ms) * stepKinds
	switch {
	case s.held != p.last.held:
		p.steps = append(binary.AppendUvarint(p.steps, head+buttonStep), byte(s.held))
		p.steps = binary.AppendVarint(binary.AppendVarint(p.steps, int64(dx)), int64(dy))
	case dx == 0 && dy == 0:
		return
	case min(dx, dy) >= -nearReach && max(dx, dy) < nearReach:
		p.steps = append(binary.AppendUvarint(p.steps, head+nearStep), byte((dx+nearReach)<<4|(dy+nearReach)))
	default:
		p.steps = binary.AppendUvarint(p.steps, head+farStep)
		p.steps = binary.AppendVarint(binary.AppendVarint(p.steps, int64(dx)), int64(dy))
	}
	p.last = s
}

// addSteps appends stored steps, and reports whether they are valid.
func (p *path) addSteps(steps []byte) bool {
	in := varints{rest: steps}
	for len(in.rest) > 0 {
		p.last = in.step(p.last)
	}
	p.steps = append(p.steps, steps...)
	return !in.failed
}

// shared returns the path as it stands, safe from later additions to either copy.
func (p path) shared() path { return path{slices.Clip(p.steps), p.last} }

// step reads the sample that follows s.
func (v *varints) step(s sample) sample {
	head := v.upTo((maxMillis-uint64(s.ms))*stepKinds + buttonStep)
	s.ms += int64(head / stepKinds)
	switch head % stepKinds {
	case nearStep:
		both := int(v.byte())
		s.x += both>>4 - nearReach
		s.y += both&15 - nearReach
	case buttonStep:
		s.held = Buttons(v.upTo(uint64(allButtons)))
		fallthrough
	case farStep:
		s.x += int(v.within(2 * maxPixel))
		s.y += int(v.within(2 * maxPixel))
	default:
		v.fail()
	}
	if max(s.x, -s.x, s.y, -s.y) > maxPixel {
		v.fail()
	}
	return s
}
