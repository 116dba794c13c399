package screen

import (
	"fmt"
	"time"

	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// littleTime is the time left at which a player is warned, in seconds.
const littleTime = 15

// secondsLeft returns what a side's clock shows: never zero until the time is out.
func (s *Play) secondsLeft(side morris.Side) int {
	return int((s.game.TimeLeft(side) + time.Second - 1) / time.Second)
}

// SetInSight stops the clock while the game is out of sight.
func (s *Play) SetInSight(inSight bool) { s.game.SetInSight(inSight) }

// tick reports whether a clock shows another time than it did, and warns a
// player whose time is nearly out.
func (s *Play) tick() (changed bool) {
	before, side := s.clocks, s.game.Game().Position().Turn()
	s.clocks = [2]int{s.secondsLeft(morris.White), s.secondsLeft(morris.Black)}
	if before[side] > littleTime && s.clocks[side] <= littleTime && s.game.PlayersTurn() {
		s.Announce(s.N("morris.clock.little", s.clocks[side]))
	}
	return s.clocks != before
}

// clockFace returns a side's time, or nil in a game with no clock.
func (s *Play) clockFace(side morris.Side, size float64) *ui.Widget {
	if !s.game.HasClock() {
		return nil
	}
	seconds, style := s.secondsLeft(side), ui.Style{Size: size, Bold: true}
	if seconds <= littleTime {
		style.Ink = ui.BadInk
	} else if s.game.Over() || s.game.Game().Position().Turn() != side {
		style.Ink = ui.SoftInk
	}
	return ui.Text(fmt.Sprintf("%d:%02d", seconds/60, seconds%60), style)
}

// spokenClock returns a side's time in words, or "" in a game with no clock.
func (s *Play) spokenClock(side morris.Side) string {
	if !s.game.HasClock() {
		return ""
	}
	seconds := s.secondsLeft(side)
	minutes := s.N("morris.clock.minutes", seconds/60)
	return s.T("morris.clock.left", i18n.Args{"minutes": minutes, "seconds": s.N("morris.clock.seconds", seconds%60)})
}
