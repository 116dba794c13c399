package network

import (
	"math/bits"

	"minemill/morris"
)

// A position gives nine input features, and the first layer has a row of weights
// for every value of each. Whole lines and rings, unlike single points, tell it of
// mills and of room to move at no cost.
const (
	middleStates = 954 // the middle ring, up to turning and mirroring
	halfStates   = 243 // two sides of the outer or the inner ring
	linkStates   = 729 // two of the lines that join the rings
	handStates   = 20
	countStates  = 49

	halvesAt = middleStates
	linksAt  = halvesAt + 4*halfStates
	handsAt  = linksAt + 2*linkStates
	countsAt = handsAt + handStates

	// Stages is the number of first layers: for placing, for a crowded board and for an open one.
	Stages = 3
	// StageRows is the number of rows in each, and Rows in them all.
	StageRows = countsAt + countStates
	Rows      = Stages * StageRows
	// Active is the number of rows that one position uses.
	Active = 9
	// Heads is the number of sets of later layers. Each serves a stretch of the game.
	Heads = 11
)

// Features is what the network is told of a position.
type Features struct {
	Rows [Active]uint16
	Head uint16
}

// Encoder finds the features of positions.
type Encoder struct {
	ternary [256]uint16 // a set of points, read in base three
	turned  [8][256]uint8
	middles [6561]struct{ state, turn uint16 }
}

// NewEncoder returns an encoder.
func NewEncoder() *Encoder {
	e := new(Encoder)
	for points := range 256 {
		e.ternary[points] = uint16(points&1) + 3*e.ternary[points>>1]
		for quarters := range 4 {
			turned := bits.RotateLeft8(uint8(points), 2*quarters)
			e.turned[quarters][points] = turned
			e.turned[4+quarters][points] = bits.RotateLeft8(bits.Reverse8(turned), 1)
		}
	}
	var states uint16
	for key := range 1 << 16 {
		own, other := uint8(key>>8), uint8(key)
		if own&other != 0 {
			continue
		}
		least, middle := key, &e.middles[e.state(own, other)]
		for turn := range e.turned {
			if image := int(e.turned[turn][own])<<8 | int(e.turned[turn][other]); image < least {
				least, middle.turn = image, uint16(turn)
			}
		}
		if least == key {
			middle.state = states
			states++
		}
		middle.state = e.middles[e.state(uint8(least>>8), uint8(least))].state
	}
	return e
}

func (e *Encoder) state(own, other uint8) uint16 { return e.ternary[own] + 2*e.ternary[other] }

// rings is one side's points, with the board turned the standard way.
type rings struct{ outer, middle, inner uint8 }

func (e *Encoder) turn(points morris.Points, turn uint16) rings {
	turned := &e.turned[turn%8]
	return rings{turned[uint8(points)], turned[uint8(points>>8)], turned[uint8(points>>16)]}
}

// links packs the two joining lines that start at a point.
func (r rings) links(from uint) uint8 {
	outer, middle, inner := r.outer>>from&5, r.middle>>from&5, r.inner>>from&5
	return outer | middle<<1 | inner&1<<4 | inner&4<<3
}

// fullness orders the states of a ring, those with more pieces last.
func fullness(own, other uint8) int {
	return bits.OnesCount8(own|other)<<20 | bits.OnesCount8(own)<<16 | int(own)<<8 | int(other)
}

// Encode sets f to the features of an unfinished position. It first turns the
// board a standard way, so the network need not learn each shape sixteen times.
// It panics under other rules than the standard ones, of which it knows nothing.
func (e *Encoder) Encode(p morris.Position, f *Features) {
	if p.Rules() != morris.Standard {
		panic("the network is for the standard rules only")
	}
	us, them := p.Turn(), p.Turn().Other()
	middle := e.middles[e.state(uint8(p.Pieces(us)>>8), uint8(p.Pieces(them)>>8))]
	own, other := e.turn(p.Pieces(us), middle.turn), e.turn(p.Pieces(them), middle.turn)
	if fullness(own.outer, other.outer) < fullness(own.inner, other.inner) {
		own.outer, own.inner = own.inner, own.outer
		other.outer, other.inner = other.inner, other.outer
	}
	half := func(own, other uint8, from int) uint16 {
		return e.state(bits.RotateLeft8(own, -from)&31, bits.RotateLeft8(other, -from)&31)
	}
	hand, ours, theirs := p.Hand(us), p.Count(us), p.Count(them)
	hands := 2 * hand
	if p.Hand(them) < hand {
		hands--
	}
	f.Rows[0] = middle.state
	f.Rows[1] = halvesAt + half(own.outer, other.outer, 7)
	f.Rows[2] = halvesAt + halfStates + half(own.outer, other.outer, 3)
	f.Rows[3] = halvesAt + 2*halfStates + half(own.inner, other.inner, 7)
	f.Rows[4] = halvesAt + 3*halfStates + half(own.inner, other.inner, 3)
	f.Rows[5] = linksAt + e.state(own.links(0), other.links(0))
	f.Rows[6] = linksAt + linkStates + e.state(own.links(4), other.links(4))
	f.Rows[7] = uint16(handsAt + hands)
	f.Rows[8] = uint16(countsAt + max(ours-3, 0)*7 + max(theirs-3, 0))
	f.Head = uint16(headFor(hands, ours, theirs))
	first := uint16(f.Stage() * StageRows)
	for i := range f.Rows {
		f.Rows[i] += first
	}
}

// Stage returns the first layer that the rows are in.
func (f *Features) Stage() int {
	switch {
	case f.Head < firstMovingHead:
		return 0
	case f.Head == crowdedHead:
		return 1
	}
	return 2
}

const firstMovingHead, crowdedHead = 6, 10

// headFor divides the game by the placements that are left, and then by the pieces.
func headFor(placements, ours, theirs int) int {
	switch {
	case placements > 4:
		return placements % 2
	case placements > 0:
		return 1 + placements
	case ours == 3:
		return firstMovingHead
	case theirs == 3:
		return 7
	case ours+theirs <= 12:
		return 8
	case ours+theirs <= 15:
		return 9
	}
	return crowdedHead
}
