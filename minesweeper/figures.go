package minesweeper

import (
	"math"
	"time"
)

// Figures is a game's [Stats], and what else speed players measure it by.
type Figures struct {
	Stats
	Size Size
	// Left, Right and Double are the clicks that open, mark and chord, wasted
	// ones included. They add up to Clicks.
	Left, Right, Double int
	// Effective is the number of clicks that changed the board.
	Effective int
}

// Figures returns the game's figures so far. To show them while the clock runs,
// keep them from one move to the next and set Time.
func (g *Game) Figures() Figures {
	return Figures{
		Stats: g.Stats(), Size: g.size, Effective: g.effective,
		Left: g.clicks[Open], Right: g.clicks[Flag] + g.clicks[Mark], Double: g.clicks[Chord],
	}
}

// Throughput returns the 3BV solved per effective click.
func (f Figures) Throughput() float64 { return ratio(f.Solved, f.Effective) }

// Correctness returns the share of the clicks that were effective.
func (f Figures) Correctness() float64 { return ratio(f.Effective, f.Clicks) }

// STNB returns a score that weighs time against 3BV, so that the classic sizes
// can be compared: 8 × 8 with 10 mines, Intermediate and Expert. Other sizes
// have none. It is 0 if no time has passed.
func (f Figures) STNB() (score float64, ok bool) {
	var weight float64
	switch f.Size {
	case classicBeginner:
		weight = 36
	case Intermediate():
		weight = 162
	case Expert():
		weight = 435
	default:
		return 0, false
	}
	if f.Time <= 0 {
		return 0, true
	}
	return weight * float64(f.Solved) / math.Pow(f.Time.Seconds(), 1.7) * math.Sqrt(ratio(f.Solved, f.ThreeBV)), true
}

// EstimatedTime returns how long the whole board takes at the speed so far, or 0
// if none of its 3BV is solved.
func (f Figures) EstimatedTime() time.Duration {
	millis := math.Round(float64(f.Time.Milliseconds()) * ratio(f.ThreeBV, f.Solved))
	return time.Duration(min(millis, float64(maxMillis))) * time.Millisecond
}

// classicBeginner is Beginner as Windows 3.1 and the speed players' programs have it.
var classicBeginner = Size{8, 8, 10}

// ratio returns part ÷ whole, or 0 where there is no whole.
func ratio(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}
