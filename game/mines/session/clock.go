package session

import "time"

// clock measures time in play. It only ever subtracts one reading from another,
// so setting the computer's clock does not move it.
type clock struct {
	elapsed time.Duration
	since   time.Time // zero while it stands
}

func (c *clock) read(now time.Time) time.Duration {
	if c.since.IsZero() {
		return c.elapsed
	}
	return c.elapsed + now.Sub(c.since)
}

// run starts or stops the clock.
func (c *clock) run(running bool, now time.Time) {
	c.elapsed, c.since = c.read(now), time.Time{}
	if running {
		c.since = now
	}
}
