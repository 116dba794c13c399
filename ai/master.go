package ai

import (
	"context"
	"math/rand/v2"

	"minemill/ai/internal/master"
	"minemill/morris"
)

// Tables knows the exact values of positions beyond what is embedded, as the
// tables of "minemill morris solve" do. It must be safe for several goroutines.
type Tables interface {
	// Value returns what perfect play gives the side to move: 1 for a win, 0
	// for a draw and -1 for a loss. Where ok is false, the computer searches.
	Value(p morris.Position) (value int, ok bool)
}

// UseTables makes Master play by t, or without tables if t is nil. The other
// levels take no notice.
func (p *Player) UseTables(t Tables) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if m, ok := p.engine.(*masterEngine); ok {
		m.Tables = t
	}
}

type masterEngine struct{ master.Engine }

func (e *masterEngine) choose(ctx context.Context, g *morris.Game, rng *rand.Rand) morris.Move {
	return e.Choose(ctx, g, thinkingTime, rng)
}

func (e *masterEngine) ahead(ctx context.Context, g *morris.Game, side morris.Side) bool {
	_, eval := e.Analyse(ctx, g, thinkingTime/2)
	if side == g.Position().Turn() {
		return eval.Ahead()
	}
	return eval.Behind()
}
