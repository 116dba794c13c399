package reason

import (
	"context"
	"math"

	"minemill/ai"
	"minemill/morris"
)

// clearGap is the least difference between two estimated scores that is taken
// for real. A short search cannot tell closer ones apart.
const clearGap = 0.4

// standing returns how p stands, with no search where that is known.
func (f Finder) standing(ctx context.Context, p morris.Position) ai.Standing {
	if known, ok := ai.Known(p); ok {
		return known
	}
	best, _ := f.analyse(ctx, p)
	return best.Standing
}

// analyse fails if the game is over in p, or ctx is cancelled.
func (f Finder) analyse(ctx context.Context, p morris.Position) (best ai.Analysis, ok bool) {
	ctx, stop := context.WithTimeout(ctx, f.Thinking)
	defer stop()
	best, err := f.Analyst.Analyse(ctx, morris.NewGame(p))
	return best, err == nil
}

// IsWorse reports whether a gives a side a clearly worse result than b does.
func IsWorse(side morris.Side, a, b ai.Standing) bool {
	return a.For(side) < b.For(side) && math.Abs(a.Score-b.Score) >= clearGap
}

// winsSoon reports whether a win is proved, and short enough for a line to show it.
func winsSoon(s ai.Standing) bool { return s.Exact && s.WinIn > 0 && 2*s.WinIn <= longestLine }
