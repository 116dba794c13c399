package history

import (
	"slices"
	"time"

	"minemill/ai"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/morris"
)

// sums is all that is worked out from the records. Imported games count on no scoreboard.
type sums struct {
	records []*Record // oldest first
	rules   []morris.Rules
	scores  scores                   // by game, whatever its house rules
	ladders map[morris.Rules]*ladder // likewise
	last    *Record                  // the latest game played here

	firstWins map[Opponent]*Record // the game that first beat each step of the ladder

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

// A Rating is the player's rating after a game.
type Rating struct {
	At    time.Time
	Value int
	Game  store.ID
}

func sumUp(records []*Record) sums {
	s := sums{records: records, scores: scores{}, exactScores: scores{}, ladders: map[morris.Rules]*ladder{}}
	s.firstWins = map[Opponent]*Record{}
	for _, game := range morris.Games() {
		s.ladders[game] = new(ladder)
	}
	for _, r := range records {
		if !slices.Contains(s.rules, r.Rules.Game()) {
			s.rules = append(s.rules, r.Rules.Game())
		}
		if r.Opponent != Imported {
			s.add(r)
		}
	}
	return s
}

func (s *sums) add(r *Record) {
	game := r.Rules.Game()
	s.last = r
	s.exactScores.count(scoreboard{rules: r.Rules, opponent: r.Opponent}, r, play.Won)
	s.scores.count(scoreboard{rules: game, opponent: r.Opponent}, r, play.Won)
	if h := r.Heading(); r.Opponent == Human && h.White != h.Black {
		s.scores.count(scoreboard{game, Human, h.White, h.Black}, r, play.Won)
		s.scores.count(scoreboard{game, Human, h.Black, h.White}, r, play.Lost)
	}
	if r.BeatsOpponent() && s.firstWins[r.Opponent] == nil {
		s.firstWins[r.Opponent] = r
	}
	if r.RatingAfter > 0 {
		s.ladders[game].add(r)
	}
}

// A ladder is the player's ratings in one game.
type ladder struct {
	ratings []Rating
	first   morris.Rules // of the first rated game
	mixed   bool         // a later one had other house rules
}

// add takes a game's rating as it is stored, while all games have had the same house
// rules. Earlier releases rated each set of those apart, so from then on it is worked
// out from the rating before it, as the end of a game does.
func (l *ladder) add(r *Record) {
	games, value := len(l.ratings), r.RatingAfter
	if games == 0 {
		l.first = r.Rules
	}
	l.mixed = l.mixed || r.Rules != l.first
	if l.mixed {
		value = int(ai.Rating(l.ratings[games-1].Value).After(games, r.Strength(), r.points()))
	}
	l.ratings = append(l.ratings, Rating{r.Ended, value, r.ID})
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
