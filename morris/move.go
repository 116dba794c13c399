package morris

// Move is one player's whole turn, the taking included.
type Move struct {
	From Point // NoPoint for a piece from the hand
	To   Point
	Take Point // NoPoint when nothing is taken
}

// MaxMoves is room for the moves of any position: [Position.AppendMoves] does
// not allocate when given an empty slice of this capacity.
const MaxMoves = 192

// AppendMoves appends every legal move to moves: none when a side has lost.
func (p Position) AppendMoves(moves []Move) []Move {
	if min(p.Count(White), p.Count(Black)) < fewestPieces {
		return moves
	}
	own, free, rules := p.Pieces(p.turn), p.Free(), p.Rules()
	phase, linked := p.Phase(p.turn), rules.linked()
	if phase == Placing {
		moves = p.appendFrom(moves, NoPoint, free, own.ringClosers()|own.linkClosers()&linked)
		if !rules.SlidesWhilePlacing() {
			return moves
		}
	}
	for rest := p.Movable(p.turn); rest != 0; rest &= rest - 1 {
		piece, targets := rest&-rest, free
		if phase != Flying {
			targets &= rules.Neighbours(piece)
		}
		others := own ^ piece
		moves = p.appendFrom(moves, piece.First(), targets, others.ringClosers()|others.linkClosers()&linked)
	}
	return moves
}

// appendFrom appends one piece's moves to targets, and for those among them
// that close a mill, a move for each piece that may be taken.
func (p Position) appendFrom(moves []Move, from Point, targets, closers Points) []Move {
	closers &= targets
	if closers != 0 && p.Pieces(p.turn.Other()) != 0 {
		targets &^= closers
		takeable := p.Takeable(p.turn.Other())
		for ; closers != 0; closers &= closers - 1 {
			for rest := takeable; rest != 0; rest &= rest - 1 {
				moves = append(moves, Move{from, closers.First(), rest.First()})
			}
		}
	}
	for ; targets != 0; targets &= targets - 1 {
		moves = append(moves, Move{from, targets.First(), NoPoint})
	}
	return moves
}

// After returns the position that m leads to. It trusts m to be legal: see
// [Position.Check].
func (p Position) After(m Move) Position {
	moved, taken := m.From.Set()|m.To.Set(), m.Take.Set()
	if p.turn == White {
		p.white ^= moved
		p.black &^= taken
	} else {
		p.black ^= moved
		p.white &^= taken
	}
	if m.From == NoPoint {
		p.hands -= 1 << (p.turn & 1 * 4)
	}
	p.turn ^= 1
	return p
}

// Check returns nil for a legal move, and otherwise an [IllegalMove].
func (p Position) Check(m Move) error {
	own, theirs := p.Pieces(p.turn), p.Pieces(p.turn.Other())
	placing := p.Phase(p.turn) == Placing
	takes := p.Closes(m) != 0 && theirs != 0
	switch {
	case p.Outcome().Over():
		return GameOver
	case m.From > NoPoint, m.To >= NoPoint, m.Take > NoPoint:
		return NoSuchPoint
	case placing && m.From != NoPoint && !p.Rules().SlidesWhilePlacing():
		return MustPlace
	case !placing && m.From == NoPoint:
		return HandEmpty
	case m.From != NoPoint && !own.Has(m.From):
		return NotOwnPiece
	case !p.Free().Has(m.To):
		return PointTaken
	case !p.Targets(m.From).Has(m.To):
		return NotNeighbour
	case m.Take == NoPoint && takes:
		return MustTake
	case m.Take == NoPoint:
		return nil
	case p.Closes(m) == 0:
		return NoMill
	case !theirs.Has(m.Take):
		return NotOpposingPiece
	case !p.Takeable(p.turn.Other()).Has(m.Take):
		return Protected
	}
	return nil
}

// Perft returns the number of move sequences of the given length, ignoring
// repetition. Comparing it with another program's count checks the rules.
func (p Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var room [MaxMoves]Move
	moves := p.AppendMoves(room[:0])
	if depth == 1 {
		return uint64(len(moves))
	}
	var sequences uint64
	for _, m := range moves {
		sequences += p.After(m).Perft(depth - 1)
	}
	return sequences
}
