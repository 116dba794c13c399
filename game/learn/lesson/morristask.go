package lesson

import "minemill/morris"

// MorrisGoal is what a Morris task asks of White.
type MorrisGoal string

// The goals.
const (
	Play     MorrisGoal = "play"     // make one of the task's Moves, or any move if it has none
	Close    MorrisGoal = "mill"     // close a mill
	Block    MorrisGoal = "block"    // leave Black no mill to close
	Disarm   MorrisGoal = "disarm"   // do both at once
	Crossing MorrisGoal = "crossing" // go to a point with four neighbours
	Threaten MorrisGoal = "threaten" // set up a mill that Black cannot stop
	Win      MorrisGoal = "win"      // win Within some moves, against the best defence
	Hold     MorrisGoal = "hold"     // not lose Within some moves, or with none given, at all
)

// MorrisTask is one thing to do on the Morris board. With no pieces and no hands it
// goes on where the last task ended.
type MorrisTask struct {
	MorrisDiagram
	Do     MorrisGoal
	Within int
	// Moves are the right moves. For any goal but Play the engine finds those,
	// and this is only a claim for the tests.
	Moves Moves
	// Reply lists Black's answers, of which the first that is legal is played.
	Reply Moves
	// Ends and Value are claims for the tests, on the game once the task is done:
	// why it is over, and what best play would make of it.
	Ends, Value string
}

// SetsUp reports whether the task has a position of its own.
func (t MorrisTask) SetsUp() bool { return t.White.Points|t.Black.Points != 0 || t.Hands != [2]int{} }

// Lost reports whether the task shows how White loses, so that doing it earns no praise.
func (t MorrisTask) Lost() bool { return t.Value == morris.BlackWins.String() }
