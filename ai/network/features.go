package network

import (
	"math/bits"

	"minemill/morris"
)

// A position of the standard game gives nine input features, and the first layer
// has a row of weights for every value of each. Whole lines and rings, unlike
// single points, tell it of mills and of room to move at no cost.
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
	// Active is the number of rows that a position uses in the standard game.
	Active = 9
	// Heads is the number of sets of later layers. Each serves a stretch of the game.
	Heads = 11
)

// Twelve Men's Morris has one first layer for the whole game, and two more
// features for the diagonals.
const (
	twelveHandStates  = 25
	twelveCountStates = 100

	diagonalsAt    = handsAt
	twelveHandsAt  = diagonalsAt + 2*linkStates
	twelveCountsAt = twelveHandsAt + twelveHandStates
	twelveActive   = Active + 2

	// TwelveRows is the number of rows that Twelve Men's Morris uses.
	TwelveRows = twelveCountsAt + twelveCountStates
)

// Features is what the network is told of a position.
type Features struct {
	rows   [twelveActive]uint16
	active uint16
	Stage  uint16 // the first layer that the rows are in
	Head   uint16
}

// Rows returns the rows of the first layer that the position picks.
func (f *Features) Rows() []uint16 { return f.rows[:f.active] }

// Covers reports whether a network judges an unfinished position. The limit on quiet
// moves makes no difference to it. The open endings of Twelve Men's Morris are left
// to the rules of thumb, as its games seldom reach them undecided.
func Covers(p morris.Position) bool {
	const endingPieces = 13
	switch p.Rules() &^ morris.FiftyMoves {
	case morris.Standard:
		return true
	case morris.Twelve:
		return p.Count(morris.White)+p.Count(morris.Black) > endingPieces
	}
	return false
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
// The position must be one that a network [Covers].
func (e *Encoder) Encode(p morris.Position, f *Features) {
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
	f.rows[0] = middle.state
	f.rows[1] = halvesAt + half(own.outer, other.outer, 7)
	f.rows[2] = halvesAt + halfStates + half(own.outer, other.outer, 3)
	f.rows[3] = halvesAt + 2*halfStates + half(own.inner, other.inner, 7)
	f.rows[4] = halvesAt + 3*halfStates + half(own.inner, other.inner, 3)
	f.rows[5] = linksAt + e.state(own.links(0), other.links(0))
	f.rows[6] = linksAt + linkStates + e.state(own.links(4), other.links(4))
	f.Head = uint16(headFor(hands, ours, theirs))
	if p.Rules().Game() == morris.Twelve {
		f.rows[7] = diagonalsAt + e.state(own.links(1), other.links(1))
		f.rows[8] = diagonalsAt + linkStates + e.state(own.links(5), other.links(5))
		f.rows[9] = uint16(twelveHandsAt + hands)
		f.rows[10] = uint16(twelveCountsAt + max(ours-3, 0)*10 + max(theirs-3, 0))
		f.active = twelveActive
		f.Stage = 0
		return
	}
	f.rows[7] = uint16(handsAt + hands)
	f.rows[8] = uint16(countsAt + max(ours-3, 0)*7 + max(theirs-3, 0))
	f.active = Active
	f.Stage = stageFor(f.Head)
	for i := range f.Rows() {
		f.rows[i] += f.Stage * StageRows
	}
}

// stageFor returns the first layer that serves a head in the standard game.
func stageFor(head uint16) uint16 {
	switch {
	case head < firstMovingHead:
		return 0
	case head == crowdedHead:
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
