package search

// A score is for the side to move. Most are the evaluator's, but those near Win
// or -Win are proved: each move of either side until the end costs one.
const (
	// Win is the score of a game that is won.
	Win = 30000
	// proved is the least score of a proved win.
	proved   = Win - 1000
	infinity = Win + 1
)

// Proved returns the moves of both sides until the game is over, if the score
// is a proved win or loss.
func Proved(score int) (moves int, ok bool) {
	score = max(score, -score)
	return Win - score, score >= proved
}

// nearer returns a score as seen from so many moves further on. The table holds
// scores as seen from their own position, wherever the search met it.
func nearer(score, moves int) int {
	switch {
	case score >= proved:
		return score + moves
	case score <= -proved:
		return score - moves
	}
	return score
}
