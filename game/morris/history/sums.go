package history

import (
	"slices"

	"minemill/game/play"
	"minemill/morris"
)

// sums is all that is worked out from the records. Imported games count on no scoreboard.
type sums struct {
	records []*Record // oldest first
	rules   []morris.Rules
	scores  scores                       // by game, whatever its house rules
	pairs   map[morris.Rules][]Pair      // likewise
	ratings map[morris.Rules]*ratingLine // likewise
	last    *Record                      // the latest game played here

	firstWins     map[Opponent]*Record // the game that first beat each step of the ladder
	lossesRunning map[Opponent]int

	exactScores scores // by the rules with their house rules, for an export
}

// A scoreboard is the games that are summed together: those against one opponent
// under one set of rules. With names, it is the games between two people, counted
// for first whichever colour they had.
type scoreboard struct {
	rules         morris.Rules
	opponent      Opponent
	first, second string
}

type scores map[scoreboard]Score

// A Score is what a scoreboard shows.
type Score struct {
	Won       int `json:"won"`
	Drawn     int `json:"drawn"`
	Lost      int `json:"lost"`
	WonHelped int `json:"wonHelped"` // how many of the wins had a hint or an undo
	Streak    int `json:"-"`         // wins since the last game that was not won
}

func sumUp(records []*Record) sums {
	s := sums{
		records: records, scores: scores{}, exactScores: scores{},
		pairs: map[morris.Rules][]Pair{}, ratings: map[morris.Rules]*ratingLine{},
		firstWins: map[Opponent]*Record{}, lossesRunning: map[Opponent]int{},
	}
	for _, game := range morris.Games() {
		s.ratings[game] = new(ratingLine)
	}
	for _, r := range records {
		if !slices.Contains(s.rules, r.Rules.Game()) {
			s.rules = append(s.rules, r.Rules.Game())
		}
		if r.Opponent != Imported {
			s.add(r)
		}
	}
	s.listPairs()
	return s
}

func (s *sums) add(r *Record) {
	game := r.Rules.Game()
	s.last = r
	s.exactScores.count(scoreboard{rules: r.Rules, opponent: r.Opponent}, r, play.Won)
	if r.isBetweenNames() {
		s.countForPair(r)
	} else {
		s.scores.count(scoreboard{rules: game, opponent: r.Opponent}, r, play.Won)
	}
	if r.Result == play.Lost {
		s.lossesRunning[r.Opponent]++
	} else {
		s.lossesRunning[r.Opponent] = 0
	}
	if r.BeatsOpponent() && s.firstWins[r.Opponent] == nil {
		s.firstWins[r.Opponent] = r
	}
	if r.RatingAfter > 0 || r.RatingDue {
		s.ratings[game].add(r)
	}
}

// count puts a game on a scoreboard, for which the result win is a win.
func (s scores) count(board scoreboard, r *Record, win play.Result) {
	score := s[board]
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
	s[board] = score
}
