package session

import (
	"time"

	"minemill/game/morris/history"

	"minemill/morris"
)

// timeAfterUndo is what a side gets to play on with when its loss on time is undone.
const timeAfterUndo = 30 * time.Second

// clock counts down the time of the side to move.
type clock struct {
	history.Clock
	paused bool
	read   time.Time // when it was last brought up to date; zero while it stands still
}

func (c *clock) isOn() bool { return c.Base > 0 }

func (c *clock) left(side morris.Side) *time.Duration {
	if side == morris.White {
		return &c.White
	}
	return &c.Black
}

// run charges side for the time since the last call, and reports whether that
// was all it had.
func (c *clock) run(side morris.Side, now time.Time) (out bool) {
	left := c.left(side)
	if !c.read.IsZero() {
		*left = max(0, *left-now.Sub(c.read))
	}
	c.read = now
	return *left == 0
}

// HasClock reports whether the game is played against the clock.
func (s *Session) HasClock() bool { return s.clock.isOn() }

// TimeLeft returns what a side has on the clock.
func (s *Session) TimeLeft(side morris.Side) time.Duration { return *s.clock.left(side) }

// SetInSight stops the clock while the game is out of sight.
func (s *Session) SetInSight(inSight bool) {
	s.saveClock()
	s.clock.paused, s.clock.read = !inSight, time.Time{}
}

// clockRuns reports whether time is being charged: from the first move on.
func (s *Session) clockRuns() bool {
	return s.clock.isOn() && !s.clock.paused && !s.Over() && s.game.Len() > 0
}

func (s *Session) saveClock() {
	if s.clockRuns() {
		s.Save()
	}
}

// runClock reports whether the side to move has just lost on time.
func (s *Session) runClock(now time.Time) (out bool) {
	if !s.clockRuns() {
		s.clock.read = time.Time{}
		return false
	}
	side := s.game.Position().Turn()
	if out = s.clock.run(side, now); out {
		s.game.LoseOnTime(side)
		s.changed()
	}
	return out
}
