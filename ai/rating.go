package ai

import (
	"math"
	"strconv"
)

// Rating is a place on the scale of strength. A player who is 200 points above
// another scores about 75% against them, a draw counting half.
type Rating int

const (
	// MinRating is the weak end of the scale.
	MinRating Rating = 400
	// MaxRating is its strong end.
	MaxRating Rating = 2000
	// FirstRating is that of a player who has yet to play.
	FirstRating Rating = 800
)

// String returns the number, or for a rating past an end "2000+" or "<400".
func (r Rating) String() string {
	switch {
	case r > MaxRating:
		return MaxRating.String() + "+"
	case r < MinRating:
		return "<" + MinRating.String()
	}
	return strconv.Itoa(int(r))
}

func (r Rating) onScale() Rating { return min(max(r, MinRating), MaxRating) }

// expected returns the score that a player of this rating can expect.
func (r Rating) expected(opponent Rating) float64 {
	return 1 / (1 + math.Pow(3, float64(opponent-r)/200))
}

// A surprise of a whole point moves a rating by firstStep in the first game, and
// by less and less after that, down to leastStep.
const firstStep, leastStep = 800, 60

// After returns a player's rating after one more game, given the number of rated
// games before it, the opponent's rating and the player's score: 1, 0.5 or 0.
// It finds its level within ten games, and stays on the scale.
func (r Rating) After(earlierGames int, opponent Rating, score float64) Rating {
	step := max(firstStep*2/float64(earlierGames+2), leastStep)
	return (r + Rating(math.Round(step*(score-r.expected(opponent))))).onScale()
}
