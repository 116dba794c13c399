package history

import (
	"maps"
	"slices"
	"time"

	"minemill/game/play"
	"minemill/game/store"
)

// sums is all that is worked out from the records. Of the imported games, only the player's
// own count, and only for best times.
type sums struct {
	records []*Record // oldest first, without the stages
	claims  Claims
	players []Player
	boards  []Board // those with any game, smallest first
	tallies map[Board]*Tally
	days    map[play.Date]Day
	journey *Journey

	last, lastOffJourney *Record // the latest games played here
}

// A Tally sums up the player's games on one kind of board.
type Tally struct {
	Played, Won   int
	BestMs        int64
	BestGame      store.ID // empty with no best time
	Streak        int      // wins since the last game that was not won
	LongestStreak int
}

// Best returns the best time, if there is one.
func (t Tally) Best() (best time.Duration, ok bool) {
	return time.Duration(t.BestMs) * time.Millisecond, t.BestGame != ""
}

// A Day sums up the tries at a daily board, up to the first that won.
type Day struct {
	Tries    int
	Won      bool
	OnTheDay bool // it was won on its own day, and so adds to the streak
	Time     time.Duration
	Helped   bool
}

func sumUp(records []*Record, claims Claims) sums {
	s := sums{
		records: only(records, func(r *Record) bool { return r.Stage == 0 }), journey: new(JourneyOf(records)),
		claims: claims, players: playersOf(records, claims), tallies: map[Board]*Tally{}, days: map[play.Date]Day{},
	}
	s.last = lastPlayedHere(records)
	s.lastOffJourney = lastPlayedHere(s.records)
	for _, r := range s.records {
		tally := s.tallies[r.Board()]
		if tally == nil {
			tally = new(Tally)
			s.tallies[r.Board()] = tally
		}
		tally.add(r, claims)
		if r.Daily != "" && !r.Imported {
			s.days[r.Daily] = s.days[r.Daily].with(r)
		}
	}
	s.boards = slices.SortedFunc(maps.Keys(s.tallies), Board.compare)
	return s
}

func lastPlayedHere(records []*Record) *Record {
	for _, r := range slices.Backward(records) {
		if !r.Imported {
			return r
		}
	}
	return nil
}

func (t *Tally) add(r *Record, claims Claims) {
	if r.Comparable() && claims.IsMine(r) {
		t.addTime(r)
	}
	if !r.Imported {
		t.addResult(r)
	}
}

func (t *Tally) addResult(r *Record) {
	t.Played++
	if r.Result == play.GivenUp && r.Clicks == 1 {
		return // a look at the opening breaks no run of wins
	}
	if r.Result != play.Won {
		t.Streak = 0
		return
	}
	t.Won++
	t.Streak++
	t.LongestStreak = max(t.LongestStreak, t.Streak)
}

func (t *Tally) addTime(r *Record) {
	if t.BestGame == "" || r.Ms < t.BestMs {
		t.BestGame, t.BestMs = r.ID, r.Ms
	}
}

func (d Day) with(r *Record) Day {
	if d.Won {
		return d
	}
	d.Tries++
	if r.Result == play.Won {
		return Day{Tries: d.Tries, Won: true, OnTheDay: !r.Late, Time: r.Time(), Helped: r.Helped}
	}
	return d
}
