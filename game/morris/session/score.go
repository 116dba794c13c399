package session

import (
	"minemill/ai"
	"minemill/game/morris/history"
	"minemill/morris"
)

// Score returns the scoreboard that a game counts on. Between two players it is
// counted for the one who has White, and follows their names if they have any.
func Score(st *history.History, g history.Game) history.Score {
	if g.Opponent == history.Human && g.WhiteName != g.BlackName {
		return st.ScoreBetween(g.Start.Rules(), g.WhiteName, g.BlackName)
	}
	return st.Score(g.Start.Rules(), g.Opponent)
}

// Streak returns how many of the latest games against this opponent were won.
func (s *Session) Streak() int { return s.history.Score(s.Rules(), s.about.Opponent).Streak }

// PlayerRating returns the player's rating in a game, whatever its house rules, and the number
// of games that it rests on.
func PlayerRating(st *history.History, rules morris.Rules) (rating ai.Rating, games int) {
	ratings := st.Ratings(rules)
	if len(ratings) == 0 {
		return ai.FirstRating, 0
	}
	return ai.Rating(ratings[len(ratings)-1].Value), len(ratings)
}

// RatingChange is what a game's result did to the player's rating.
type RatingChange struct{ Before, After ai.Rating }

// RatingChange returns the zero value unless the game has ended and was rated.
func (s *Session) RatingChange() RatingChange { return s.rated }

// RatingAtStake reports whether the game's result is yet to be rated, so that help would cost that.
func (s *Session) RatingAtStake() bool { return mayBeRated(s.about) && !s.EndedElsewhere() }

func mayBeRated(g history.Game) bool {
	return g.Opponent != history.Human && !g.Hinted && !g.Undone && !g.Practice && !g.Scored
}

// rate sets the player's new rating, if this is the first end of an unaided game
// against the computer.
func (s *Session) rate() {
	if !s.RatingAtStake() || !s.history.Whole() {
		return
	}
	before, games := PlayerRating(s.history, s.Rules())
	score := 0.0
	switch s.Ending() {
	case Won:
		score = 1
	case Drawn:
		score = 0.5
	}
	s.rated = RatingChange{before, before.After(games, s.about.Strength(), score)}
	s.about.RatingAfter = int(s.rated.After)
}
