package learn

import "minemill/morris"

// Goal is what a Morris task asks of White.
type Goal string

// The goals.
const (
	Play     Goal = "play"     // make one of the task's Moves, or any move if it has none
	Close    Goal = "mill"     // close a mill
	Block    Goal = "block"    // leave Black no mill to close
	Disarm   Goal = "disarm"   // do both at once
	Crossing Goal = "crossing" // go to a point with four neighbours
	Threaten Goal = "threaten" // set up a mill that Black cannot stop
	Win      Goal = "win"      // win Within some moves, against the best defence
	Hold     Goal = "hold"     // not lose Within some moves, or with none given, at all
)

// Task is one thing to do on the Morris board. With no pieces and no hands it
// goes on where the last task ended.
type Task struct {
	Diagram
	Do     Goal
	Within int
	// Moves are the right moves. For any goal but Play the engine finds those,
	// and this is only a claim for the tests.
	Moves Moves
	// Reply lists Black's answers, of which the first that is legal is played.
	Reply Moves
	// Ends and Value are claims for the tests, on the game once the task is done:
	// why it is over, and what best play would make of it.
	Ends, Value string
	// Retry, if it is set, stands for all of the above.
	Retry *Retry `toml:"-"`
}

// Retry is a mistake from a game, for the side that made it to try again. Any
// move is right that does as well as the better one.
type Retry struct {
	Before         morris.Record
	Played, Better morris.Move
}

// Game returns the game that a task with a position of its own begins in.
func (t Task) Game() (*morris.Game, error) {
	if t.Retry != nil {
		return t.Retry.Before.Game(), nil
	}
	return t.Diagram.Game()
}

// SetsUp reports whether the task has a position of its own.
func (t Task) SetsUp() bool {
	return t.Retry != nil || t.White.Points|t.Black.Points != 0 || t.Hands != [2]int{}
}

// Lost reports whether the task shows how White loses, so that doing it earns no praise.
func (t Task) Lost() bool { return t.Value == morris.BlackWins.String() }
