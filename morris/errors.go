package morris

import "fmt"

// IllegalMove is the reason why the rules refuse a move. It is an error.
type IllegalMove uint8

// The reasons for which a move is refused.
const (
	GameOver         IllegalMove = iota + 1 // the game has ended
	NoSuchPoint                             // a point is off the board
	MustPlace                               // a piece moves while there are pieces in hand
	HandEmpty                               // a piece is placed when there is none in hand
	NotOwnPiece                             // the mover has no piece on From
	PointTaken                              // a piece stands on To
	NotNeighbour                            // To is not one step away, and the mover cannot fly
	MustTake                                // a mill is closed and nothing is taken
	NoMill                                  // a piece is taken and no mill is closed
	NotOpposingPiece                        // the opponent has no piece on Take
	Protected                               // the piece on Take stands in a mill, and others do not
)

func (r IllegalMove) Error() string {
	switch r {
	case GameOver:
		return "the game is over"
	case NoSuchPoint:
		return "the board has no such point"
	case MustPlace:
		return "no piece may move until all are placed"
	case HandEmpty:
		return "there is no piece left to place"
	case NotOwnPiece:
		return "the player has no piece on the point that it moves from"
	case PointTaken:
		return "the point is occupied"
	case NotNeighbour:
		return "a piece slides only to a neighbouring point, unless its player has just three"
	case MustTake:
		return "it closes a mill, so it must take a piece"
	case NoMill:
		return "it closes no mill, so it may not take a piece"
	case NotOpposingPiece:
		return "there is no opposing piece to take on that point"
	case Protected:
		return "a piece in a mill cannot be taken while others stand outside mills"
	}
	return fmt.Sprintf("rule %d is broken", uint8(r))
}

// PositionFault is what is wrong with a position.
type PositionFault uint8

// The reasons for which a position is refused.
const (
	BadFields     PositionFault = iota + 1 // it is not a board, a side and two hands
	BadBoard                               // the board is not 24 points, each with one piece or none
	BadTurn                                // the side to move is neither White nor Black
	BadHand                                // a hand is not a number from 0 to the pieces of a side
	TooManyPieces                          // a side has more than the rules give it
	TooFewPieces                           // both sides have fewer than three
	MidMove                                // a mill is closed and its piece is not yet taken
)

// PositionError reports a position that cannot be read or cannot exist.
type PositionError struct {
	Fault PositionFault
	Side  Side  // for TooManyPieces
	Rules Rules // for BadHand and TooManyPieces
}

func (e *PositionError) Error() string {
	switch e.Fault {
	case BadBoard:
		return "the board must be 24 points, each W, B or a full stop"
	case BadTurn:
		return "the side to move must be w or b"
	case BadHand:
		return fmt.Sprintf("the pieces in a hand must be a number from 0 to %d", e.Rules.Pieces())
	case TooManyPieces:
		return fmt.Sprintf("%s has more than %s pieces, board and hand together", e.Side, games[e.Rules.Game()].piecesInWords)
	case TooFewPieces:
		return "both sides have fewer than three pieces"
	case MidMove:
		return "the position is in the middle of a move, with a piece still to be taken"
	}
	return "a position is 24 points, the side to move and two hands, as in '" + Standard.Start().String() + "'"
}
