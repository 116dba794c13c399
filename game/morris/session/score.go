package session

import (
	"minemill/ai"
	"minemill/game/morris/history"
	"minemill/morris"
)

// Score returns the scoreboard that a game counts on. Between two players it is
// counted for the one who has White, and follows their names if they have any.
func Score(st *history.History, g history.Game) history.Score {
	if g.Opponent == history.Human && history.AreTwoNames(g.WhiteName, g.BlackName) {
		return st.ScoreBetween(g.Start.Rules(), g.WhiteName, g.BlackName)
	}
	return st.Score(g.Start.Rules(), g.Opponent)
}

// Streak returns how many of the latest games against this opponent were won.
func (s *Session) Streak() int { return s.history.Score(s.Rules(), s.about.Opponent).Streak }

// lossesBeforeStepDown is how many losses running suggest the step below.
const lossesBeforeStepDown = 3

// SuggestedStep returns the step of the ladder above after a win, and the one below after a run of losses.
func (s *Session) SuggestedStep() (step history.Opponent, ok bool) {
	opponent := s.about.Opponent
	switch {
	case s.Practice():
	case s.Ending() == Won:
		return opponent.Above()
	case s.Ending() == Lost && s.history.LossesRunning(opponent) >= lossesBeforeStepDown:
		return opponent.Below()
	}
	return opponent, false
}

// PlayerRating returns the player's rating in a game, whatever its house rules, and the number
// of games that it rests on.
func PlayerRating(st *history.History, rules morris.Rules) (rating ai.Rating, games int) {
	ratings := st.Ratings(rules)
	return history.LatestRating(ratings), len(ratings)
}

// AwaitsLevel reports whether a game is to be at the player's rating, which the records have yet to tell.
func AwaitsLevel(st *history.History, g history.Game) bool {
	return g.Opponent == history.MyLevel && !st.Whole()
}

// takeLevel gives the computer the player's rating, in a game that was set up before that was known.
func (s *Session) takeLevel() {
	if !s.awaitsLevel || !s.history.Whole() || s.Over() {
		return
	}
	s.awaitsLevel = false
	rating, _ := PlayerRating(s.history, s.Rules())
	s.about.Rating = int(rating)
	s.computer = computerFor(s.about, s.tables)
}

// RatingChange returns the zero value unless the game has ended and was rated, and the records have been read.
func (s *Session) RatingChange() history.RatingChange {
	if s.awaitsRating && s.history.Whole() {
		return s.history.RatingChangeBy(s.Rules(), s.about.ID)
	}
	return s.rated
}

// RatingAtStake reports whether the game's result is yet to be rated, so that help would cost that.
func (s *Session) RatingAtStake() bool { return mayBeRated(s.about) && !s.EndedElsewhere() }

func mayBeRated(g history.Game) bool {
	return g.Opponent != history.Human && !g.Hinted && !g.Undone && !g.Practice && !g.Scored
}

// rate sets the player's new rating, if this is the first end of an unaided game
// against the computer. A draw that the computer accepts is not rated.
func (s *Session) rate() {
	if !s.RatingAtStake() || s.game.Outcome().Reason == morris.Agreed {
		return
	}
	if !s.history.Whole() {
		s.about.RatingDue, s.awaitsRating = true, true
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
	s.rated = history.RatingChange{Before: before, After: before.After(games, s.about.Strength(), score)}
	s.about.RatingAfter = int(s.rated.After)
}
