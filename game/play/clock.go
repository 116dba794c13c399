package play

import "time"

// A Clock measures time in play. It only ever subtracts one reading from another,
// so setting the computer's clock does not move it. The zero value stands at zero.
type Clock struct {
	elapsed time.Duration
	since   time.Time // zero while it stands
}

// ClockAt returns a clock that stands at some time.
func ClockAt(elapsed time.Duration) Clock { return Clock{elapsed: elapsed} }

// Read returns the time for which the clock has run.
func (c *Clock) Read(now time.Time) time.Duration {
	if c.since.IsZero() {
		return c.elapsed
	}
	return c.elapsed + max(0, now.Sub(c.since))
}

// Run starts or stops the clock.
func (c *Clock) Run(running bool, now time.Time) {
	*c = ClockAt(c.Read(now))
	if running {
		c.since = now
	}
}
