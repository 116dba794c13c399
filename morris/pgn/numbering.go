package pgn

import "minemill/morris"

// numberingStyle is what a record gives a number to.
type numberingStyle uint8

const (
	byTurn numberingStyle = iota // White's move and Black's answer, as in PGN
	byPair                       // any two moves, as Sanmill does when Black begins
	byMove                       // each move
)

// numbering is how a record numbers its moves. One style holds throughout.
type numbering struct {
	style  numberingStyle
	first  int // the number of the first move, which may be any after a set-up
	starts morris.Side
}

// numberingOf returns the numbering that fits a main line, or else PGN's.
func numberingOf(start morris.Position, moves []writtenMove) numbering {
	n := numbering{first: 1, starts: start.Turn()}
	if len(moves) > 0 && moves[0].number != nil && moves[0].number.value > 0 && start != start.Rules().Start() {
		n.first = moves[0].number.value
	}
	numbers := 0
	for i := range moves {
		if moves[i].number != nil && !moves[i].gapFollows() {
			numbers++
		}
	}
	inPairs, singly := numbering{byPair, n.first, n.starts}, numbering{byMove, n.first, n.starts}
	switch fitting := n.fitting(moves); {
	case fitting == len(moves):
		return n
	case inPairs.fitting(moves) > fitting:
		return inPairs
	case numbers == len(moves) && singly.fitting(moves) > fitting:
		return singly
	case numbers > 2 && singly.fitting(moves) == len(moves):
		// With only two numbers, "1. d6 f4 3. b6" more likely lacks a turn.
		return singly
	}
	return n
}

// fitting returns how many moves of a main line come before one with a wrong number.
func (n numbering) fitting(moves []writtenMove) int {
	for ply := range moves {
		if number := moves[ply].number; number != nil && number.value != n.at(ply) {
			return ply
		}
	}
	return len(moves)
}

// at returns the number of a move that follows ply others.
func (n numbering) at(ply int) int {
	switch n.style {
	case byPair:
		return n.first + ply/2
	case byMove:
		return n.first + ply
	}
	return n.first + (ply+int(n.starts))/2
}

func (n numbering) sideAt(ply int) morris.Side { return morris.Side((ply + int(n.starts)) % 2) }

// plyOf returns how many moves come before the one that a number stands for,
// where the style tells that: "3." is White's move and "3..." is Black's.
func (n numbering) plyOf(number *token) (ply int, ok bool) {
	if number == nil || n.style != byTurn {
		return 0, false
	}
	ply = 2*(number.value-n.first) - int(n.starts)
	if number.gap {
		ply++
	}
	return ply, ply >= 0
}

// check returns the fault in the number of a move that follows ply others, the
// last of which is previous if it is on the same line.
func (n numbering) check(previous, m *writtenMove, ply int) *RecordError {
	side := n.sideAt(ply)
	isBlacks := m.number != nil && m.number.gap
	numberedPly, known := n.plyOf(m.number)
	switch {
	case known && numberedPly == ply+1, previous != nil && previous.gapFollows() && !isBlacks:
	case m.number == nil:
		return nil
	case m.number.value != n.at(ply):
		return faultAt(Misnumbered, *m.number)
	case !isBlacks || side == morris.Black:
		return nil
	}
	return &RecordError{Fault: MissingMove, Line: m.line(), Number: n.at(ply), Side: side}
}
