package ai

import "minemill/morris"

// basicTable is a transposition table in which the newest entry wins its slot.
type basicTable []basicEntry

// basicEntry is what a search of one position showed: that its score lies from
// lower to upper. A win counts its moves from that position, not from the root.
type basicEntry struct {
	key          uint64
	lower, upper int16
	move         morris.Move
	depth        uint8
}

// newBasicTable returns a table that grows with the depth, to 1 MB at six.
func newBasicTable(depth int) basicTable { return make(basicTable, 16<<(2*depth)) }

func (t basicTable) slot(p morris.Position) *basicEntry {
	const goldenRatio = 0x9e3779b97f4a7c15
	return &t[(p.Key()*goldenRatio>>32)*uint64(len(t))>>32]
}

func (e *basicEntry) store(p morris.Position, best morris.Move, score, depth, ply, alpha, beta int) {
	*e = basicEntry{p.Key(), -basicInfinity, basicInfinity, best, uint8(depth)}
	if score > alpha {
		e.lower = int16(shiftWin(score, ply))
	}
	if score < beta {
		e.upper = int16(shiftWin(score, ply))
	}
}

// settles returns the score of the entry's position, if the entry tells enough.
// A deeper entry is passed over: it would let a level see past its depth.
func (e *basicEntry) settles(depth, ply, alpha, beta int) (score int, ok bool) {
	if int(e.depth) != depth {
		return 0, false
	}
	if lower := shiftWin(int(e.lower), -ply); e.lower != -basicInfinity && (lower >= beta || e.lower == e.upper) {
		return lower, true
	}
	upper := shiftWin(int(e.upper), -ply)
	return upper, e.upper != basicInfinity && upper <= alpha
}

// shiftWin brings a forced end the given number of moves nearer.
func shiftWin(score, moves int) int {
	switch {
	case score >= basicWinning:
		return score + moves
	case score <= -basicWinning:
		return score - moves
	}
	return score
}
