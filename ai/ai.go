// Package ai plays Morris under any of its rules, at four levels or at a rating,
// and says what a move is worth and what it is good for.
// Randomness comes in as a seed and time as a context; no answer
// takes over a second.
package ai

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"minemill/morris"
)

// thinkingTime is the longest that a search runs. The rest of the promised
// second is for a busy machine to get round to stopping it.
const thinkingTime = 800 * time.Millisecond

// drawAfterQuietMoves is how many moves with no taking, 50 by each side, make the
// computer accept any draw.
const drawAfterQuietMoves = 100

// ErrGameOver reports that there is no move to find.
var ErrGameOver = errors.New("the game is over")

// engine is one level's way of thinking. It is given an unfinished game and a
// context with a deadline, and answers even when that has passed.
type engine interface {
	choose(ctx context.Context, g *morris.Game, rng *rand.Rand) morris.Move
	// ahead reports whether it sees an advantage for side.
	ahead(ctx context.Context, g *morris.Game, side morris.Side) bool
}

func newEngine(level Level) engine {
	switch level {
	case Easy:
		return easyEngine{}
	case Medium:
		return basicEngine{4, mediumEval}
	case Hard:
		return basicEngine{6, hardEval}
	}
	return new(masterEngine)
}

// Player is the computer at one level. It is safe for several goroutines, and
// answers one question at a time.
type Player struct {
	mu      sync.Mutex
	engine  engine
	seed    uint64
	answers uint64
}

// NewPlayer returns a player whose choices between equally good moves follow
// from seed. Up to Hard, the same seed and questions give the same answers,
// wherever the search has time to reach its depth.
func NewPlayer(level Level, seed uint64) *Player {
	return &Player{engine: newEngine(level), seed: seed}
}

// Move returns the computer's move for the side to move. A deadline on ctx only
// shortens its thinking, but cancelling ctx gives [context.Canceled]. The game
// must not change meanwhile.
func (p *Player) Move(ctx context.Context, g *morris.Game) (morris.Move, error) {
	if g.Outcome().Over() {
		return morris.Move{}, ErrGameOver
	}
	ctx, stop := context.WithTimeout(ctx, thinkingTime)
	defer stop()
	p.mu.Lock()
	defer p.mu.Unlock()

	// Each move gets its own random generator, so that a cancelled search does
	// not change later moves.
	m := p.engine.choose(ctx, g, rand.New(rand.NewPCG(p.seed, p.answers)))
	if err := cancelled(ctx); err != nil {
		return morris.Move{}, err
	}
	p.answers++
	return m, nil
}

// AcceptsDraw reports whether the computer, playing side, takes a draw: when
// all pieces are placed and it sees no advantage for itself, and always after
// 50 moves each with no piece taken.
func (p *Player) AcceptsDraw(ctx context.Context, g *morris.Game, side morris.Side) bool {
	switch position := g.Position(); {
	case g.Outcome().Over():
		return false
	case g.MovesSinceTaking() >= drawAfterQuietMoves:
		return true
	case position.Hand(morris.White)+position.Hand(morris.Black) > 0:
		return false
	}
	ctx, stop := context.WithTimeout(ctx, thinkingTime)
	defer stop()
	p.mu.Lock()
	defer p.mu.Unlock()
	return !p.engine.ahead(ctx, g, side)
}
