package reason

import (
	"context"
	"math"
	"time"

	"minemill/ai"
	"minemill/morris"
)

// clearGap is the least difference between two estimated scores that is taken
// for real. A short search cannot tell closer ones apart.
const clearGap = 0.4

// Finder looks for reasons. The same question always gets the same answer, on any
// machine. It is safe for several goroutines.
type Finder struct{ tables ai.Tables }

// NewFinder returns a finder whose answers take some tenths of a second. tables may be nil.
func NewFinder(tables ai.Tables) Finder { return Finder{tables} }

// inquiry is the work on one question. It counts positions and not time, and has an
// analyst of its own, so that neither a busy machine nor an earlier question sways it.
type inquiry struct{ analyst *ai.Analyst }

// positionsPerSearch is how much is searched where a value is not known.
const positionsPerSearch = 12_000

func (f Finder) inquire() inquiry {
	analyst := ai.NewAnalyst(f.tables)
	analyst.Pace = ai.Pace{Time: time.Second, Speed: positionsPerSearch}
	return inquiry{analyst}
}

// standing returns how p stands, with no search where that is known.
func (q inquiry) standing(ctx context.Context, p morris.Position) ai.Standing {
	if known, ok := ai.Known(p); ok {
		return known
	}
	best, _ := q.analyst.Analyse(ctx, morris.NewGame(p)) // it fails only when the answer is no longer wanted
	return best.Standing
}

// IsWorse reports whether a gives a side a clearly worse result than b does.
func IsWorse(side morris.Side, a, b ai.Standing) bool {
	return a.For(side) < b.For(side) && math.Abs(a.Score-b.Score) >= clearGap
}

// winsSoon reports whether a win is proved, and short enough for a short line to show it.
func winsSoon(s ai.Standing) bool { return s.Exact && s.WinIn > 0 && 2*s.WinIn <= shortLine }
