package morris

// Result says who has won.
type Result uint8

// The results.
const (
	Unfinished Result = iota
	WhiteWins
	BlackWins
	Draw
)

// String returns "unfinished", "white wins", "black wins" or "draw".
func (r Result) String() string {
	switch r {
	case WhiteWins:
		return "white wins"
	case BlackWins:
		return "black wins"
	case Draw:
		return "draw"
	}
	return "unfinished"
}

// Winner returns the side that has won, if one has.
func (r Result) Winner() (side Side, ok bool) {
	if r == BlackWins {
		return Black, true
	}
	return White, r == WhiteWins
}

// Reason says why a game has ended. It is zero while the game goes on.
type Reason uint8

// The ways in which a game ends.
const (
	Reduced    Reason = iota + 1 // the loser has fewer than three pieces
	Blocked                      // the loser has no legal move
	Resigned                     // the loser gave up
	Repeated                     // a position occurred for the third time
	Agreed                       // a draw was offered and accepted
	BoardFull                    // no point is free
	NoProgress                   // under FiftyMoves, nothing was placed or taken for 50 moves each
	OutOfTime                    // the loser's clock ran out
)

// Outcome is how a game stands. The zero value is a game that goes on.
type Outcome struct {
	Result Result
	Reason Reason
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != Unfinished }

func lossOf(side Side, reason Reason) Outcome {
	if side == White {
		return Outcome{BlackWins, reason}
	}
	return Outcome{WhiteWins, reason}
}
