package learn

import (
	"context"
	"math/rand/v2"
	"slices"

	"minemill/ai"
	"minemill/game/shell/lesson"
	"minemill/morris"
)

// seekWin goes back from the end of one random game to where the winner needed
// just as many moves as the grade asks: two, three or four.
func seekWin(ctx context.Context, grade lesson.Grade, random *rand.Rand) (Task, bool) {
	within := int(grade) + 1
	positions := playout(random, longestPlayout)
	if !positions[len(positions)-1].Outcome().Over() {
		return Task{}, false
	}
	// Most games end between flying pieces, which would crowd out all else.
	flying := random.IntN(24) == 0
	for back := within; back <= within+3 && 2*back <= len(positions); back++ {
		p := asWhite(positions[len(positions)-2*back])
		blackFlies := p.Phase(morris.Black) == morris.Flying
		if blackFlies && !flying || slides(p.AppendMoves(nil)) < leastChoice || tooWide(p, within) || lopsided(p) {
			continue
		}
		if sooner, err := ai.WinningMoves(ctx, p, within-1); err != nil || len(sooner) > 0 {
			continue
		}
		if moves, err := ai.WinningMoves(ctx, p, within); err == nil && len(moves) > 0 && slides(moves) <= 2 && !plain(p, moves) {
			return Task{Diagram: diagramOf(p), Do: Win, Within: within, Moves: moves}, true
		}
	}
	return Task{}, false
}

// tooWide reports whether a proof might take long: flying multiplies the moves,
// and only small endings are known without a search.
func tooWide(p morris.Position, within int) bool {
	_, known := ai.Known(p)
	return !known && within > 2 && min(p.Count(morris.White), p.Count(morris.Black)) == 3
}

// lopsided reports whether White is so far ahead that any move would win in the end.
func lopsided(p morris.Position) bool { return p.Count(morris.White)-p.Count(morris.Black) > 3 }

// plain reports whether closing a mill wins whatever it takes, which is no puzzle.
func plain(p morris.Position, winning []morris.Move) bool {
	takes := slices.DeleteFunc(slices.Clone(winning), func(m morris.Move) bool { return m.Take == morris.NoPoint })
	return len(takes) > 0 && len(takes) >= p.Takeable(morris.Black).Count()
}
