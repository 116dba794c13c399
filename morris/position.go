package morris

// Side is one of the two players.
type Side uint8

// White moves first.
const (
	White Side = iota
	Black
)

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// String returns "White" or "Black".
func (s Side) String() string {
	if s == White {
		return "White"
	}
	return "Black"
}

// letter returns the side as a written position gives it.
func (s Side) letter() byte {
	if s == White {
		return 'w'
	}
	return 'b'
}

// Phase is the way in which a side moves at present.
type Phase uint8

// The phases, in the order that a side goes through them.
const (
	Placing Phase = iota // puts a piece from its hand on any free point
	Moving               // slides a piece to a free neighbour
	Flying               // moves one of its last three pieces to any free point
)

// PiecesPerSide is the number of pieces that each side starts with in the
// standard game.
const PiecesPerSide = 9

// fewestPieces is the least that a side can play on with.
const fewestPieces = 3

// Position is the pieces on the board and in hand, the side to move and the
// rules. Two positions are the same, also for repetition, when they are ==.
type Position struct {
	white, black Points
	// hands packs both hands, four bits each, and above them the rules: with no
	// array and at most four fields, the compiler keeps a position in registers.
	hands uint16
	turn  Side
}

// Start returns the empty board with White to move.
func (r Rules) Start() Position { return Position{hands: r.pack(r.Pieces(), r.Pieces())} }

func (r Rules) pack(whiteHand, blackHand int) uint16 {
	return uint16(whiteHand|blackHand<<4) | uint16(r)<<8
}

// NewPosition sets up a position. It need not be one that a game can reach,
// but an impossible one gives a [*PositionError].
func (r Rules) NewPosition(white, black Points, whiteHand, blackHand int, turn Side) (Position, error) {
	whites, blacks := white.Count()+whiteHand, black.Count()+blackHand
	switch {
	case white&black != 0, (white|black)&^AllPoints != 0:
		return Position{}, &PositionError{Fault: BadBoard}
	case turn > Black:
		return Position{}, &PositionError{Fault: BadTurn}
	case min(whiteHand, blackHand) < 0, max(whiteHand, blackHand) > r.Pieces():
		return Position{}, &PositionError{Fault: BadHand, Rules: r}
	case whites > r.Pieces():
		return Position{}, &PositionError{Fault: TooManyPieces, Side: White, Rules: r}
	case blacks > r.Pieces():
		return Position{}, &PositionError{Fault: TooManyPieces, Side: Black, Rules: r}
	case max(whites, blacks) < fewestPieces:
		return Position{}, &PositionError{Fault: TooFewPieces}
	}
	return Position{white, black, r.pack(whiteHand, blackHand), turn}, nil
}

// Rules returns the rules by which the position is played.
func (p Position) Rules() Rules { return Rules(p.hands >> 8) }

// Turn returns the side to move.
func (p Position) Turn() Side { return p.turn }

// Pieces returns the points on which side stands.
func (p Position) Pieces(side Side) Points {
	if side == White {
		return p.white
	}
	return p.black
}

// Free returns the points on which no piece stands.
func (p Position) Free() Points { return AllPoints &^ (p.white | p.black) }

// Hand returns the number of pieces that side has yet to place.
func (p Position) Hand(side Side) int { return int(p.hands >> (side & 1 * 4) & 15) }

// Count returns the number of side's pieces, board and hand together.
func (p Position) Count(side Side) int { return p.Pieces(side).Count() + p.Hand(side) }

// Phase returns the way in which side moves. Where the rules allow it, a side
// that is placing may slide as well.
func (p Position) Phase(side Side) Phase {
	switch {
	case p.Hand(side) > 0:
		return Placing
	case p.Pieces(side).Count() == fewestPieces && !p.Rules().Has(NoFlying):
		return Flying
	}
	return Moving
}

// Key returns a number that no other position has. It is not a hash: mix it
// before taking some of its bits.
func (p Position) Key() uint64 {
	return uint64(p.white) | uint64(p.black)<<24 | uint64(p.hands&0xff)<<48 | uint64(p.turn)<<56 | uint64(p.hands>>8)<<57
}

// Takeable returns the pieces of side that a mill may take: those outside
// mills, or all of them when none is or the rules protect none.
func (p Position) Takeable(side Side) Points {
	pieces := p.Pieces(side)
	if loose := pieces &^ p.Rules().InMills(pieces); loose != 0 && !p.Rules().Has(TakeAny) {
		return loose
	}
	return pieces
}

// Movable returns the pieces of side that have somewhere to go: none while it
// must place.
func (p Position) Movable(side Side) Points {
	switch phase := p.Phase(side); {
	case phase == Flying:
		return p.Pieces(side)
	case phase == Placing && !p.Rules().SlidesWhilePlacing():
		return 0
	}
	return p.Pieces(side) & p.Rules().Neighbours(p.Free())
}

// Targets returns where the side to move may put the piece on from, or with
// NoPoint a piece from its hand.
func (p Position) Targets(from Point) Points {
	switch phase := p.Phase(p.turn); {
	case phase == Placing && from == NoPoint:
		return p.Free()
	case !p.Movable(p.turn).Has(from):
		return 0
	case phase == Flying:
		return p.Free()
	}
	return p.Free() & p.Rules().Neighbours(from.Set())
}

// Closes returns the points of the mills that m closes for the side to move.
// It does not look at what m takes.
func (p Position) Closes(m Move) Points {
	if m.To >= NoPoint {
		return 0
	}
	var mills Points
	after := p.Pieces(p.turn)&^m.From.Set() | m.To.Set()
	for _, line := range m.To.Lines() {
		if after&line == line {
			mills |= line
		}
	}
	if across := acrossRings << (m.To % 8); after&across&p.Rules().linked() == across {
		mills |= across
	}
	return mills
}

// Outcome returns how the game stands by this position alone. Only a [Game]
// knows of the draws that need a history.
func (p Position) Outcome() Outcome {
	switch {
	case p.Count(p.turn) < fewestPieces:
		return lossOf(p.turn, Reduced)
	case p.Count(p.turn.Other()) < fewestPieces:
		return lossOf(p.turn.Other(), Reduced)
	case p.Free() == 0:
		return Outcome{Draw, BoardFull}
	case p.Hand(p.turn) == 0 && p.Movable(p.turn) == 0:
		return lossOf(p.turn, Blocked)
	}
	return Outcome{}
}
