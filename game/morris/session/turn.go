package session

import "minemill/morris"

// Turn builds one move of Morris from the points that a player picks, one
// after another: a piece, where it goes, and what it takes.
type Turn struct {
	position morris.Position
	move     morris.Move // as far as it has come
}

// Step is what picking a point led to.
type Step struct {
	Kind    StepKind
	Point   morris.Point // the one picked
	Move    morris.Move  // as far as it has come
	Refusal Refusal
}

// StepKind says how far a pick has brought the move.
type StepKind int

// The kinds of step.
const (
	Ignored    StepKind = iota // nothing has changed, and there is nothing to say
	Refused                    // nothing has changed, and Refusal says why
	Selected                   // a piece is picked up
	Deselected                 // it is put back
	MillClosed                 // a mill is closed, and a piece is to be taken
	Moved                      // the move is whole
	TakenBack                  // a wrong or half-made move is off the board again
	Returned                   // the board has left an earlier position for the present one
	Edited                     // a point of a set-up has changed; Refusal names a side that was passed over
)

// Refusal is why a point cannot be picked.
type Refusal int

// The reasons.
const (
	Occupied     Refusal = iota + 1 // a piece stands where one was to go
	StillPlacing                    // a piece of one's own, while there are pieces in hand
	PickPiece                       // a free point, with no piece selected
	NotYours                        // an opposing piece, with no mill closed
	ShutIn                          // a piece with no free neighbour
	TooFar                          // a point that is no neighbour
	TakeOpposing                    // anything but an opposing piece, after a mill
	Protected                       // a piece in a mill, while others stand outside
	NotYourTurn                     // the computer is to move
	Ended                           // the game is over
	WhiteFull                       // a set-up has all the white pieces on the board
	BlackFull                       // and this, all the black ones
	BothFull
	RecordFull // an analysis has no room for another move
	Displaced  // another game has become the unfinished one, and a move here would replace it
)

// NewTurn returns the turn of the side to move, with nothing picked.
func NewTurn(p morris.Position) Turn {
	return Turn{p, morris.Move{From: morris.NoPoint, To: morris.NoPoint, Take: morris.NoPoint}}
}

// Position returns the position before the move.
func (t Turn) Position() morris.Position { return t.position }

// Pending returns the move that has closed a mill and has yet to take.
func (t Turn) Pending() (morris.Move, bool) { return t.move, t.move.To != morris.NoPoint }

// Selected returns the piece that is picked up, or NoPoint.
func (t Turn) Selected() morris.Point {
	if _, taking := t.Pending(); taking {
		return morris.NoPoint
	}
	return t.move.From
}

// Targets returns where the selected piece, or one from the hand, may go.
func (t Turn) Targets() morris.Points {
	if _, taking := t.Pending(); taking {
		return 0
	}
	return t.position.Targets(t.move.From)
}

// Takeable returns the pieces that may be taken now.
func (t Turn) Takeable() morris.Points {
	if _, taking := t.Pending(); taking {
		return t.position.Takeable(t.position.Turn().Other())
	}
	return 0
}

// Deselect puts a selected piece back, and reports whether there was one.
func (t *Turn) Deselect() bool {
	if t.Selected() == morris.NoPoint {
		return false
	}
	t.move.From = morris.NoPoint
	return true
}

// Pick acts on a point as a click does. A whole move is handed back, not made:
// the turn then begins afresh in the same position.
func (t *Turn) Pick(p morris.Point) Step {
	side := t.position.Turn()
	_, taking := t.Pending()
	switch own := t.position.Pieces(side).Has(p); {
	case t.position.Outcome().Over():
		return t.refuse(p, Ended)
	case taking:
		return t.take(p)
	case own && t.position.Phase(side) == morris.Placing && !t.position.Rules().SlidesWhilePlacing():
		return t.refuse(p, StillPlacing)
	case p == t.move.From:
		t.Deselect()
		return Step{Kind: Deselected, Point: p, Move: t.move}
	case own && !t.position.Movable(side).Has(p):
		return t.refuse(p, ShutIn)
	case own:
		t.move.From = p
		return Step{Kind: Selected, Point: p, Move: t.move}
	}
	return t.Put(p)
}

// Put is Pick for the end of a drag, which never picks up another piece.
func (t *Turn) Put(p morris.Point) Step {
	empty := t.move.From == morris.NoPoint && t.position.Phase(t.position.Turn()) != morris.Placing
	switch free := t.position.Free().Has(p); {
	case empty && free:
		return t.refuse(p, PickPiece)
	case empty:
		return t.refuse(p, NotYours)
	case !free:
		return t.refuse(p, Occupied)
	case !t.Targets().Has(p):
		return t.refuse(p, TooFar)
	}
	t.move.To = p
	if t.position.Check(t.move) != nil {
		return Step{Kind: MillClosed, Point: p, Move: t.move}
	}
	return t.finish(p)
}

func (t *Turn) take(p morris.Point) Step {
	switch {
	case !t.position.Pieces(t.position.Turn().Other()).Has(p):
		return t.refuse(p, TakeOpposing)
	case !t.Takeable().Has(p):
		return t.refuse(p, Protected)
	}
	t.move.Take = p
	return t.finish(p)
}

func (t *Turn) finish(p morris.Point) Step {
	step := Step{Kind: Moved, Point: p, Move: t.move}
	*t = NewTurn(t.position)
	return step
}

func (t *Turn) refuse(p morris.Point, why Refusal) Step {
	return Step{Kind: Refused, Point: p, Move: t.move, Refusal: why}
}
