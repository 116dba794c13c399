package session

import (
	"time"

	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/morris"
)

const (
	// timeAfterUndo is what a side gets to play on with when its loss on time is undone.
	timeAfterUndo = 30 * time.Second
	// clockSaveInterval is the most thinking time that a crash gives back.
	clockSaveInterval = time.Second
)

// clock counts down the time of the side to move. Only Update starts it, so a side's
// time begins with the frame that shows it the position.
type clock struct {
	history.Clock               // as the present turn began
	turn          play.Clock    // the time spent on the present turn
	saved         time.Duration // how much of that the store knows
	paused        bool
}

func timeOf(c *history.Clock, side morris.Side) *time.Duration {
	if side == morris.White {
		return &c.White
	}
	return &c.Black
}

// charged returns the times that are left once a side has spent some of its own.
func (c *clock) charged(side morris.Side, spent time.Duration) history.Clock {
	times := c.Clock
	left := timeOf(&times, side)
	*left = max(0, *left-spent)
	return times
}

// times returns what both sides have left now.
func (s *Session) times() history.Clock {
	return s.clock.charged(s.game.Position().Turn(), s.clock.turn.Read(s.now()))
}

// stopClock charges the side to move for its turn so far.
func (s *Session) stopClock() { s.clock = clock{Clock: s.times(), paused: s.clock.paused} }

// addIncrement follows a side's move. The clock does not run for the game's first.
func (s *Session) addIncrement() {
	if s.game.Len() > 1 {
		*timeOf(&s.clock.Clock, s.game.Position().Turn().Other()) += s.clock.Increment
	}
}

// undoMove takes back a move and its increment. A side that has already spent
// the increment is left a moment to move in.
func (s *Session) undoMove() {
	s.game.Undo()
	left := timeOf(&s.clock.Clock, s.game.Position().Turn())
	switch {
	case s.game.Len() == 0:
	case *left > s.clock.Increment:
		*left -= s.clock.Increment
	default:
		*left = min(*left, time.Second)
	}
}

// HasClock reports whether the game is played against the clock.
func (s *Session) HasClock() bool { return s.clock.Base > 0 }

// TimeLeft returns what a side has on the clock.
func (s *Session) TimeLeft(side morris.Side) time.Duration { return *timeOf(new(s.times()), side) }

// SetInSight stops the clock while the game is out of sight.
func (s *Session) SetInSight(inSight bool) {
	ran := s.clockRuns()
	s.stopClock()
	s.clock.paused = !inSight
	s.clock.turn.Run(s.clockRuns(), s.now())
	if ran {
		s.Save()
	}
}

// clockRuns reports whether time is being charged: from the first move on.
func (s *Session) clockRuns() bool {
	return s.HasClock() && !s.clock.paused && !s.Over() && s.game.Len() > 0
}

func (s *Session) outOfTime() bool { return s.clockRuns() && s.TimeLeft(s.game.Position().Turn()) == 0 }

func (s *Session) loseOnTime() {
	s.stopClock()
	s.game.LoseOnTime(s.game.Position().Turn())
	s.changed()
}

// runClock keeps the clock going, and saves it now and then.
func (s *Session) runClock() {
	s.clock.turn.Run(s.clockRuns(), s.now())
	if spent := s.clock.turn.Read(s.now()); spent-s.clock.saved >= clockSaveInterval {
		s.clock.saved = spent
		s.Save()
	}
}
