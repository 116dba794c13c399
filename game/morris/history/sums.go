package history

import (
	"slices"
	"time"

	"minemill/game/play"
	"minemill/game/store"
	"minemill/morris"
)

// sums is all that is worked out from the records. Imported games count on no scoreboard.
type sums struct {
	records []*Record // oldest first
	rules   []morris.Rules
	scores  map[scoreboard]Score
	ratings map[morris.Rules][]Rating
	last    *Record // the latest game played here
}

// A scoreboard is the games that are summed together: those against one opponent
// under one set of rules. With names, it is the games between two people, counted
// for first whichever colour they had.
type scoreboard struct {
	rules         morris.Rules
	opponent      Opponent
	first, second string
}

// A Score is what a scoreboard shows.
type Score struct {
	Won       int `json:"won"`
	Drawn     int `json:"drawn"`
	Lost      int `json:"lost"`
	WonHelped int `json:"wonHelped"` // how many of the wins had a hint or an undo
	Streak    int `json:"-"`         // wins since the last game that was not won
}

// A Rating is the player's rating after a game.
type Rating struct {
	At    time.Time
	Value int
	Game  store.ID
}

func sumUp(records []*Record) sums {
	s := sums{records: records, scores: map[scoreboard]Score{}, ratings: map[morris.Rules][]Rating{}}
	for _, r := range records {
		if !slices.Contains(s.rules, r.Rules) {
			s.rules = append(s.rules, r.Rules)
		}
		if r.Opponent != Imported {
			s.add(r)
		}
	}
	return s
}

func (s *sums) add(r *Record) {
	s.last = r
	s.score(scoreboard{rules: r.Rules, opponent: r.Opponent}, r, play.Won)
	if r.Opponent == Human && r.WhiteName != r.BlackName {
		s.score(scoreboard{r.Rules, Human, r.WhiteName, r.BlackName}, r, play.Won)
		s.score(scoreboard{r.Rules, Human, r.BlackName, r.WhiteName}, r, play.Lost)
	}
	if r.RatingAfter > 0 {
		s.ratings[r.Rules] = append(s.ratings[r.Rules], Rating{r.Ended, r.RatingAfter, r.ID})
	}
}

// score counts a game on a scoreboard, for which the result win is a win.
func (s *sums) score(board scoreboard, r *Record, win play.Result) {
	score := s.scores[board]
	switch r.Result {
	case win:
		score.Won++
		score.Streak++
		if r.Hinted || r.Undone {
			score.WonHelped++
		}
	case play.Drawn:
		score.Drawn++
		score.Streak = 0
	default:
		score.Lost++
		score.Streak = 0
	}
	s.scores[board] = score
}
