package records

import (
	"time"

	"minemill/minesweeper"
	"minemill/morris"
)

// A MinesFilter picks out finished games of one kind of board.
type MinesFilter struct {
	Board   Board
	NoFlags bool // only games with no click that flags
	Source  Source
	Results Results
}

// Source is where the games of a list were played.
type Source int

// The sources.
const (
	Anywhere Source = iota
	Here
	Elsewhere // the imported games
)

// Results is which results a list of Minesweeper games has.
type Results int

// The sets of results.
const (
	WonOrLost Results = iota
	OnlyWon
	OnlyLost
	OnlyGivenUp
	AnyResult
)

// Column is what a list of Minesweeper games is sorted by. By all but the date,
// the wins that can be compared come first, then other wins, losses, and games
// given up.
type Column int

// The columns, and what each puts first.
const (
	ByDate       Column = iota // the latest
	ByTime                     // the shortest
	ByThreeBV                  // the highest
	BySpeed                    // the highest
	ByEfficiency               // the highest
)

// A Page is a stretch of a sorted list.
type Page struct {
	By       Column // a list of Morris games is always by date
	Reversed bool
	From     int // counted from 0
	Len      int
	Of       int // the length of the list, if known: a page near its end is then found from that end
}

// Comparable reports whether the game's time can be set beside others: it is a
// ranked win, or an imported one that took more than a click.
func (r MinesRecord) Comparable() bool { return r.Ranked || r.Imported && r.Result == Won && r.Ms > 0 }

// MinesSums sums up the games of a filter, whichever Results it has.
type MinesSums struct {
	Won, Lost, GivenUp   int
	Imported             int
	Ranked, ImportedWins int // the comparable wins
}

// Count returns how many games have one of some results.
func (s MinesSums) Count(results Results) int {
	return [...]int{
		WonOrLost: s.Won + s.Lost, OnlyWon: s.Won, OnlyLost: s.Lost, OnlyGivenUp: s.GivenUp, AnyResult: s.Won + s.Lost + s.GivenUp,
	}[results]
}

// A Win is a comparable win, as far as plots and averages need it.
type Win struct {
	ID       ID
	Ended    time.Time
	Time     time.Duration
	ThreeBV  int
	Imported bool
}

// Speed returns the 3BV solved per second.
func (w Win) Speed() float64 { return minesweeper.Stats{Solved: w.ThreeBV, Time: w.Time}.Speed() }

// A MorrisFilter picks out finished games of Morris. A field that is left zero,
// but for Rules, picks all.
type MorrisFilter struct {
	Rules        morris.Rules
	Opponent     Opponent
	Result       Result
	Since, Until time.Time // Until itself is left out
	Name         string    // part of either player's name, in any letter case
}

// Shelves lists the kinds of game that the records have any of, imported or not.
type Shelves struct {
	Boards []Board        // smallest first
	Rules  []morris.Rules // in order of their names
}
