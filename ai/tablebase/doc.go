// Package tablebase solves Nine Men's Morris to disk and reads the result.
//
// # One question
//
// The solver only ever asks whether one side, the attacker, can force a win.
// A plane holds a bit for each position with given numbers of pieces, set
// where the side to move gets what it wants: the attacker a win, the defender
// anything else. So a bit is set exactly when some move leads to a clear bit,
// and two planes together tell win, draw and loss apart.
//
// # Sixty-four positions at a time
//
// A plane has a block for each state of the middle ring, up to turning and
// mirroring. A block is a matrix whose rows are states of the outer ring and
// whose columns are states of the inner ring. A move that leaves the inner ring
// alone takes a whole row to another row, so it is made for a word of columns
// at once. Exchanging the outer and the inner ring changes no value, so the
// moves that remain are the transpose of those already made.
//
// Moving-phase planes are swept until they stop changing, from few pieces to
// many. The placing phase then takes one sweep a plane, from the last turn back
// to the first.
//
// # On disk
//
// Each plane is a file of pages that are compressed one by one, each with a
// checksum. Tables hold only for the standard rules.
package tablebase
