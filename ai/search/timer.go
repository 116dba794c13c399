package search

import (
	"context"
	"math"
	"sync/atomic"
	"time"
)

// Timer is the allowance for one answer.
type Timer struct {
	done      <-chan struct{}
	start     time.Time
	allowed   time.Duration
	speed     float64
	positions atomic.Int64
}

// NewTimer starts an allowance, which ctx can cut short. With a speed above
// zero, time is not read from the clock but counted, at so many positions a
// second: then a search on one core gives the same answer on any machine.
func NewTimer(ctx context.Context, allowed time.Duration, speed float64) *Timer {
	if deadline, ok := ctx.Deadline(); ok {
		allowed = min(allowed, time.Until(deadline))
	}
	return &Timer{done: ctx.Done(), start: time.Now(), allowed: max(allowed, 1), speed: speed}
}

// NoLimit returns a timer for a search that only its depth ends.
func NoLimit() *Timer { return &Timer{allowed: math.MaxInt64, speed: 1e9} }

// Spent returns the share of the allowance that is used.
func (t *Timer) Spent() float64 {
	select {
	case <-t.done:
		return math.Inf(1)
	default:
	}
	if t.Counted() {
		return float64(t.Positions()) / t.speed / t.allowed.Seconds()
	}
	return float64(time.Since(t.start)) / float64(t.allowed)
}

// Counted reports whether time is counted in positions.
func (t *Timer) Counted() bool { return t.speed > 0 }

// Positions returns the number of positions that were judged or searched.
func (t *Timer) Positions() int64 { return t.positions.Load() }
