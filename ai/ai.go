// Package ai plays Morris under any of its rules, at ten levels or at a rating,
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

	"minemill/ai/search"
	"minemill/morris"
)

// Pace is how long the computer thinks about one answer.
type Pace struct {
	Time time.Duration
	// Speed, if set, makes the answers the same on any machine. One core is then
	// used, and so many positions count as a second.
	Speed float64
}

// ThinkingTime is the longest that a search runs in the game. The rest of the
// promised second is for a busy machine to get round to stopping it.
const ThinkingTime = 800 * time.Millisecond

func (p Pace) start(ctx context.Context) *search.Timer { return search.NewTimer(ctx, p.Time, p.Speed) }

// drawAfterQuietMoves is how many moves with no taking, 50 by each side, make the
// computer accept any draw.
const drawAfterQuietMoves = 100

// ErrGameOver reports that there is no move to find.
var ErrGameOver = errors.New("the game is over")

// engine is one way of thinking. It is given an unfinished game, and answers even
// when the timer has run out.
type engine interface {
	choose(g *morris.Game, timer *search.Timer, rng *rand.Rand) morris.Move
	// lead returns the score of the side to move, as a share of the least that is worth playing on for.
	lead(g *morris.Game, timer *search.Timer) float64
}

// Player is the computer at one level. It is safe for several goroutines, and
// answers one question at a time.
type Player struct {
	Pace Pace // may be changed before the first question

	mu      sync.Mutex
	engine  engine
	seed    uint64
	answers uint64
}

// NewPlayer returns a player whose choices between equally good moves follow
// from seed. Up to Hard, the same seed and questions give the same answers,
// wherever the search has time to reach its depth.
func NewPlayer(level Level, seed uint64) *Player {
	switch level {
	case Master:
		return &Player{Pace: Pace{Time: ThinkingTime}, engine: NewAnalyst(nil), seed: seed}
	case Easy, Medium, Hard:
		return &Player{Pace: Pace{Time: ThinkingTime}, engine: levelEngine{level, search.NewSmall(nil)}, seed: seed}
	}
	return NewRatedPlayer(level.Rating(), seed)
}

// UseTables makes Master play by t, or without tables if t is nil. The other
// levels take no notice.
func (p *Player) UseTables(t Tables) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if master, ok := p.engine.(*Analyst); ok {
		master.tables = t
	}
}

// Move returns the computer's move for the side to move. A deadline on ctx only
// shortens its thinking, but cancelling ctx gives [context.Canceled]. The game
// must not change meanwhile.
func (p *Player) Move(ctx context.Context, g *morris.Game) (morris.Move, error) {
	if g.Outcome().Over() {
		return morris.Move{}, ErrGameOver
	}
	timer := p.Pace.start(ctx)
	p.mu.Lock()
	defer p.mu.Unlock()

	// Each move gets its own random generator, so that a cancelled search does
	// not change later moves.
	m := p.engine.choose(g, timer, rand.New(rand.NewPCG(p.seed, p.answers)))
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
	position := g.Position()
	switch {
	case g.Outcome().Over():
		return false
	case g.MovesSinceTaking() >= drawAfterQuietMoves:
		return true
	case position.Hand(morris.White)+position.Hand(morris.Black) > 0:
		return false
	}
	timer := Pace{p.Pace.Time / 2, p.Pace.Speed}.start(ctx)
	p.mu.Lock()
	defer p.mu.Unlock()
	lead := p.engine.lead(g, timer)
	if side != position.Turn() {
		lead = -lead
	}
	return lead < 1
}

// cancelled returns the error of a cancelled context. A deadline that has passed is no error.
func cancelled(ctx context.Context) error {
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

func abs(n int) int { return max(n, -n) }
