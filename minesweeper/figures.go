package minesweeper

import (
	"math"
	"time"
)

// Figures is how fast and how economically a game was played.
type Figures struct {
	Size    Size
	ThreeBV int           // of the whole board, less what was open at the start
	Solved  int           // the part of ThreeBV that is open: all of it in a won game
	Time    time.Duration // of the latest move
	Clicks  int
	// Left, Right and Double are the clicks that open, mark and chord, wasted
	// ones included. They add up to Clicks.
	Left, Right, Double int
	// Effective is the number of clicks that changed the board.
	Effective int
}

// Figures returns the game's figures so far. To show them while the clock runs,
// keep them from one move to the next and set Time.
func (g *Game) Figures() Figures {
	f := Figures{
		Size: g.size, Time: g.Elapsed(), Clicks: g.Clicks(), Effective: g.effective,
		Left: g.clicks[Open], Right: g.clicks[Flag] + g.clicks[Mark], Double: g.clicks[Chord],
	}
	if g.layout != nil {
		openings, numbers := g.layout.clicksNeeded(g.faces)
		f.ThreeBV = g.layout.ThreeBV() - g.givenSolved
		f.Solved = openings + numbers - g.givenSolved
	}
	return f
}

// Speed returns the 3BV solved per second, or 0 if no time has passed.
func (f Figures) Speed() float64 {
	if f.Time <= 0 {
		return 0
	}
	return float64(f.Solved) / f.Time.Seconds()
}

// ClickRate returns the clicks per second, wasted ones included, or 0 if no time has passed.
func (f Figures) ClickRate() float64 {
	if f.Time <= 0 {
		return 0
	}
	return float64(f.Clicks) / f.Time.Seconds()
}

// RQP returns the seconds squared per 3BV solved, or 0 if none is solved. Lower is better.
func (f Figures) RQP() float64 {
	if f.Solved == 0 {
		return 0
	}
	return f.Time.Seconds() * f.Time.Seconds() / float64(f.Solved)
}

// Efficiency returns the 3BV solved per click. Chords can take it over 1.
func (f Figures) Efficiency() float64 { return ratio(f.Solved, f.Clicks) }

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
	case ClassicBeginner():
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

// ratio returns part ÷ whole, or 0 where there is no whole.
func ratio(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}
