package minesweeper

import (
	"slices"
	"time"
)

// Size returns the board's size.
func (g *Game) Size() Size { return g.size }

// Layout returns where the mines lie, or nil before they are laid.
func (g *Game) Layout() *Layout { return g.layout }

// Status returns how far the game has come.
func (g *Game) Status() Status { return g.status }

// Face returns what c shows. A lost game shows its mines and its wrong flags.
func (g *Game) Face(c Cell) Face {
	face := *g.at(c)
	if g.status == Lost {
		switch mine := g.layout.IsMine(c); {
		case mine && face.canOpen():
			return Mine
		case !mine && face == Flagged:
			return WrongFlag
		}
	}
	return face
}

// Position returns what the player knows. Question marks, and the mines that a
// loss shows, are covered cells in it.
func (g *Game) Position() Position {
	faces := slices.Clone(g.faces)
	for i, face := range faces {
		if face > Flagged {
			faces[i] = Covered
		}
	}
	return Position{g.size, faces}
}

// MinesLeft returns mines minus flags, which may be below zero.
func (g *Game) MinesLeft() int { return g.size.Mines - g.flags }

// SafeLeft returns the number of safe cells still covered.
func (g *Game) SafeLeft() int { return g.size.Area() - g.size.Mines - g.opened }

// Clicks returns the number of moves made, wasted ones included.
func (g *Game) Clicks() int { return len(g.moves) }

// Elapsed returns the time of the latest move.
func (g *Game) Elapsed() time.Duration {
	if len(g.moves) == 0 {
		return 0
	}
	return g.moves[len(g.moves)-1].At
}

// Stats is how fast and how economically a game was played.
type Stats struct {
	ThreeBV int // of the whole board, less what was open at the start
	Solved  int // the part of ThreeBV that is open: all of it in a won game
	Clicks  int
	Time    time.Duration // of the latest move
}

// Stats returns the game's figures so far.
func (g *Game) Stats() Stats {
	stats := Stats{Clicks: g.Clicks(), Time: g.Elapsed()}
	if g.layout != nil {
		openings, numbers := g.layout.clicksNeeded(g.faces)
		stats.ThreeBV, stats.Solved = g.layout.ThreeBV()-g.givenSolved, openings+numbers-g.givenSolved
	}
	return stats
}

// Speed returns the 3BV solved per second, or 0 if no time has passed.
func (s Stats) Speed() float64 {
	if s.Time <= 0 {
		return 0
	}
	return float64(s.Solved) / s.Time.Seconds()
}

// Efficiency returns the 3BV solved per click. Chords can take it over 1.
func (s Stats) Efficiency() float64 { return ratio(s.Solved, s.Clicks) }
