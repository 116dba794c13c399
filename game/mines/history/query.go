package history

import (
	"cmp"
	"slices"
	"time"

	"minemill/game/play"
)

// A Filter picks out finished games of one kind of board. Any other field that is
// left zero picks all of the player's.
type Filter struct {
	Board           Board
	Whose           Whose
	Name            string // part of the name that an imported game goes by, in any letter case
	NoFlags         bool   // only games with no click that flags
	Since           time.Time
	LeastBV, MostBV int
}

// Whose is whose games a list has.
type Whose int

// The sets of players.
const (
	Mine   Whose = iota // played here, or imported under a name that the player has claimed
	Here                // played here
	Others              // imported under any other name
)

func (whose Whose) includes(r *Record, claims Claims) bool {
	switch whose {
	case Here:
		return !r.Imported
	case Others:
		return !claims.IsMine(r)
	}
	return claims.IsMine(r)
}

// Pick returns the records that the filter picks, in their order.
func (f Filter) Pick(records []*Record, claims Claims) []*Record {
	hasName := play.Containing(f.Name)
	return only(records, func(r *Record) bool {
		switch {
		case r.Board() != f.Board, r.Ended.Before(f.Since), f.NoFlags && r.Right > 0:
			return false
		case r.ThreeBV < f.LeastBV, f.MostBV > 0 && r.ThreeBV > f.MostBV:
			return false
		}
		return f.Whose.includes(r, claims) && (f.Name == "" || hasName(claims.NameOf(r)))
	})
}

// Results is which results a list has.
type Results int

// The sets of results.
const (
	WonOrLost Results = iota
	OnlyWon
	OnlyLost
	OnlyGivenUp
	AnyResult
	// OnlyComparable is the wins whose times can be set beside others.
	OnlyComparable
)

// Pick returns the records that have one of the results, in their order.
func (results Results) Pick(records []*Record) []*Record { return only(records, results.include) }

func (results Results) include(r *Record) bool {
	switch results {
	case WonOrLost:
		return r.Result != play.GivenUp
	case OnlyWon:
		return r.Result == play.Won
	case OnlyLost:
		return r.Result == play.Lost
	case OnlyGivenUp:
		return r.Result == play.GivenUp
	case OnlyComparable:
		return r.Comparable()
	}
	return true
}

func only(records []*Record, keep func(*Record) bool) []*Record {
	kept := make([]*Record, 0, len(records))
	for _, r := range records {
		if keep(r) {
			kept = append(kept, r)
		}
	}
	return kept
}

// SortByBest sorts records by a figure, the highest first. Comparable wins come
// before other wins, losses, and games given up. Equals keep their order.
func SortByBest(records []*Record, figure func(*Record) float64) {
	type ranked struct {
		standing, place int32
		figure          float64
	}
	ranks := make([]ranked, len(records))
	for i, r := range records {
		ranks[i] = ranked{r.standing(), int32(i), figure(r)}
	}
	slices.SortFunc(ranks, func(a, b ranked) int {
		switch {
		case a.standing != b.standing:
			return cmp.Compare(a.standing, b.standing)
		case a.figure != b.figure:
			return cmp.Compare(b.figure, a.figure)
		}
		return cmp.Compare(a.place, b.place)
	})
	unsorted := slices.Clone(records)
	for i, rank := range ranks {
		records[i] = unsorted[rank.place]
	}
}

func (r *Record) standing() int32 {
	switch {
	case r.Comparable():
		return 0
	case r.Result == play.Won:
		return 1
	case r.Result == play.Lost:
		return 2
	}
	return 3
}

// Counts is how many games have each result.
type Counts struct{ Won, Lost, GivenUp int }

// Add counts a game.
func (c *Counts) Add(r *Record) {
	switch r.Result {
	case play.Won:
		c.Won++
	case play.Lost:
		c.Lost++
	default:
		c.GivenUp++
	}
}

// Of returns how many of the games have one of some results.
func (c *Counts) Of(results Results) int {
	switch results {
	case WonOrLost:
		return c.Won + c.Lost
	case OnlyWon:
		return c.Won
	case OnlyLost:
		return c.Lost
	case OnlyGivenUp:
		return c.GivenUp
	}
	return c.Won + c.Lost + c.GivenUp
}
