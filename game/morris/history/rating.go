package history

import (
	"slices"
	"time"

	"minemill/ai"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/morris"
)

// A Rating is the player's rating after a game.
type Rating struct {
	At    time.Time
	Value int
	Game  store.ID
}

// RatingChange is what a game's result did to the player's rating.
type RatingChange struct{ Before, After ai.Rating }

// Ratings returns the player's rating after each game that set it, oldest first. House
// rules share their game's. The caller must not change them.
func (h *History) Ratings(rules morris.Rules) []Rating {
	return slices.Clip(h.sums.Get().ratings[rules.Game()].all)
}

// RatingChangeBy returns the zero value for a game that moved no rating.
func (h *History) RatingChangeBy(rules morris.Rules, game store.ID) RatingChange {
	ratings := h.Ratings(rules)
	for i, r := range slices.Backward(ratings) {
		if r.Game == game {
			return RatingChange{LatestRating(ratings[:i]), ai.Rating(r.Value)}
		}
	}
	return RatingChange{}
}

// LatestRating returns the last of some ratings, or with none that of a new player.
func LatestRating(ratings []Rating) ai.Rating {
	if len(ratings) == 0 {
		return ai.FirstRating
	}
	return ai.Rating(ratings[len(ratings)-1].Value)
}

// ratingLine is the player's ratings in one game.
type ratingLine struct {
	all       []Rating
	first     morris.Rules // of the first rated game
	workedOut bool         // the stored ratings no longer hold
}

// add takes a rated game's rating as it is stored, for as long as that holds. From then on
// each is worked out from the one before it, as the end of a game does. Earlier releases
// rated each set of house rules apart, and rated a draw that the computer accepted.
func (l *ratingLine) add(r *Record) {
	if r.Outcome().Reason == morris.Agreed {
		l.workedOut = true
		return
	}
	if len(l.all) == 0 {
		l.first = r.Rules
	}
	l.workedOut = l.workedOut || r.RatingDue || r.Rules != l.first
	value := r.RatingAfter
	if l.workedOut {
		value = int(LatestRating(l.all).After(len(l.all), r.Strength(), r.points()))
	}
	l.all = append(l.all, Rating{r.Ended, value, r.ID})
}

// points returns the player's score in a game.
func (r *Record) points() float64 {
	switch r.Result {
	case play.Won:
		return 1
	case play.Drawn:
		return 0.5
	}
	return 0
}
