package history

import (
	"maps"
	"slices"
	"time"

	"minemill/game/play"
	"minemill/minesweeper"
)

// BestForEachThreeBV returns the fastest of some wins at each 3BV, the lowest 3BV first.
func BestForEachThreeBV(wins []*Record) []*Record {
	best := map[int]*Record{}
	for _, win := range wins {
		best[win.ThreeBV] = Faster(best[win.ThreeBV], win)
	}
	return slices.SortedFunc(maps.Values(best), func(a, b *Record) int { return a.ThreeBV - b.ThreeBV })
}

// Faster returns the faster of two wins, and of equals the first, which may be nil.
func Faster(best, win *Record) *Record {
	if best == nil || win.Ms < best.Ms {
		return win
	}
	return best
}

// WinsUnder is how many wins took less than a round time.
type WinsUnder struct {
	Limit time.Duration
	Wins  int
}

// UnderRoundTimes counts wins under the first few round times above the best, as far as
// there are slower wins left to count.
func UnderRoundTimes(wins []*Record) (counts []WinsUnder) {
	const most = 6
	if len(wins) == 0 {
		return nil
	}
	best := slices.MinFunc(wins, func(a, b *Record) int { return int(a.Ms - b.Ms) }).Time()
	step := roundStep(best)
	for limit := best.Truncate(step) + step; len(counts) < most; limit += step {
		under := len(only(wins, func(r *Record) bool { return r.Time() < limit }))
		counts = append(counts, WinsUnder{limit, under})
		if under == len(wins) {
			break
		}
	}
	return counts
}

func roundStep(best time.Duration) time.Duration {
	switch {
	case best < 8*time.Second:
		return time.Second
	case best < 30*time.Second:
		return 5 * time.Second
	case best < 150*time.Second:
		return 10 * time.Second
	}
	return 50 * time.Second
}

// MostWinsIn returns the most wins in any run of so many games, or in all if they are fewer.
func MostWinsIn(run int, games []*Record) (most int) {
	wins := 0
	for i, game := range games {
		if game.Result == play.Won {
			wins++
		}
		if i >= run && games[i-run].Result == play.Won {
			wins--
		}
		most = max(most, wins)
	}
	return most
}

// SumOfBests adds up the best times at the three sizes, if each has one. The smallest is
// Beginner, or the ranking sites' 8 × 8 if only that has a time.
func (h *History) SumOfBests(kind minesweeper.BoardKind) (sum time.Duration, ok bool) {
	smallest := minesweeper.Beginner()
	if h.Tally(Board{smallest, kind}).BestGame == "" {
		smallest = minesweeper.ClassicBeginner()
	}
	for _, size := range []minesweeper.Size{smallest, minesweeper.Intermediate(), minesweeper.Expert()} {
		best, ok := h.Tally(Board{size, kind}).Best()
		if !ok {
			return 0, false
		}
		sum += best
	}
	return sum, true
}
