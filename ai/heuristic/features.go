package heuristic

import "minemill/morris"

// What is counted for each side.
const (
	constant    = iota // always one, for the worth of the turn
	pieces             // on the board and in hand
	shortage           // grows quickly as the pieces run out
	inHand             // pieces yet to be placed
	slides             // see [Mobility]
	cramp              // grows quickly as the slides run out
	shutIn             // pieces with no free neighbour
	territory          // free points that only this side stands next to
	crossings          // pieces on the middle square's sides
	links              // pieces on the sides of the other two squares
	midCorners         // pieces on the middle square's corners
	inMills            // pieces in mills
	safeMills          // pieces that can leave a mill with no opponent next to the gap
	runningMill        // one, if a piece can go from one mill straight into another
	openLines          // free points that would complete a line
	threat             // one, if a mill can be closed next move
	twoThreats         // one, if that can be done on two points
	sureThreat         // one, if on a point that no opposing piece stands next to
	loneLines          // while placing: lines with one piece and two free points
	forks              // while placing: free points on two such lines

	// Features is the number of things that are counted for each side.
	Features
)

// The points of the features that go by place.
const (
	crossingPoints  morris.Points = 0x005500
	linkPoints      morris.Points = 0x550055
	midCornerPoints morris.Points = 0x00aa00
)

// Count sets counts to the features of an unfinished position.
func Count(p morris.Position, counts *Vector) {
	countSide(p, p.Turn(), &counts[0])
	countSide(p, p.Turn().Other(), &counts[1])
}

func countSide(p morris.Position, side morris.Side, f *[Features]int16) {
	rules, own, free := p.Rules(), p.Pieces(side), p.Free()
	nextToFree, nextToThem := rules.Neighbours(free), rules.Neighbours(p.Pieces(side.Other()))
	mills, threats, room := rules.InMills(own), MillThreats(p, side), Mobility(p, side)
	size := func(s morris.Points) int16 { return int16(s.Count()) }

	f[constant] = 1
	f[pieces] = int16(p.Count(side))
	f[shortage] = 16 >> max(p.Count(side)-3, 0)
	f[inHand] = int16(p.Hand(side))
	f[slides] = int16(room)
	f[cramp] = 16 >> (room + p.Hand(side))
	f[shutIn] = size(own &^ nextToFree)
	f[territory] = size(rules.Neighbours(own) & free &^ nextToThem)
	f[crossings] = size(own & crossingPoints)
	f[links] = size(own & linkPoints)
	f[midCorners] = size(own & midCornerPoints)
	f[inMills] = size(mills)
	f[safeMills] = min(size(mills&nextToFree&^nextToThem), 2)
	f[runningMill] = min(size(mills&rules.Neighbours(threats)), 1)
	f[openLines] = size(rules.Closers(own) & free)
	f[threat] = min(size(threats), 1)
	f[twoThreats] = min(size(threats)/2, 1)
	f[sureThreat] = min(size(threats&^nextToThem), 1)

	var lone int16
	var onOne, onTwo morris.Points
	if p.Hand(side) > 1 {
		for _, line := range lines[rules.Game()] {
			if taken := line &^ free; taken&own != 0 && taken&(taken-1) == 0 {
				lone++
				onTwo |= onOne & line
				onOne |= line
			}
		}
	}
	f[loneLines] = lone
	f[forks] = min(size(onTwo&free), 2)
}

// Mobility counts the slides that side has room for. A flying side cannot be
// shut in, and counts as having a fair number wherever it stands.
func Mobility(p morris.Position, side morris.Side) int {
	const flying = 6
	if p.Phase(side) == morris.Flying {
		return flying
	}
	n, rules, free := 0, p.Rules(), p.Free()
	for rest := p.Pieces(side) & rules.Neighbours(free); rest != 0; rest &= rest - 1 {
		n += (rules.Neighbours(rest&-rest) & free).Count()
	}
	return n
}

// MillThreats returns the points on which side could close a mill if it were
// to move.
func MillThreats(p morris.Position, side morris.Side) morris.Points {
	rules, own := p.Rules(), p.Pieces(side)
	open := rules.Closers(own) & p.Free()
	if open == 0 || p.Phase(side) != morris.Moving {
		return open
	}
	var threats morris.Points
	for rest := own & rules.Neighbours(open); rest != 0; rest &= rest - 1 {
		piece := rest & -rest
		threats |= open & rules.Neighbours(piece) & rules.Closers(own^piece)
	}
	return threats
}

// Plain returns weights that count only pieces and slides. Tuning starts from them.
func Plain() *Weights {
	w := new(Weights)
	for stage := range w {
		w[stage][0][pieces], w[stage][1][pieces] = 200, -200
		w[stage][0][slides], w[stage][1][slides] = 16, -16
	}
	return w
}
