package search

import (
	"math"
	"slices"

	"minemill/ai/book"
	"minemill/morris"
)

// History is what the past of a game means for the moves to come. Its zero
// value is that of a game that begins here.
//
// A side that can force a win never needs to see a position again. So the value
// of a position depends only on which others have stood on the board twice.
type History struct {
	// Once holds positions that the search should not go back to without need.
	Once []morris.Position
	// Twice holds the positions that draw the game if they come again.
	Twice []morris.Position
	// Quiet is the number of moves since a piece was placed or taken.
	Quiet int
}

// HistoryOf returns the history of a game, its present position included.
func HistoryOf(g *morris.Game) (h History) {
	h.Quiet = g.QuietMoves()
	for n := g.Len() - h.Quiet; n <= g.Len(); n++ {
		p := g.PositionAt(n)
		if slices.Contains(h.Once, p) {
			h.Twice = append(h.Twice, p)
		} else {
			h.Once = append(h.Once, p)
		}
	}
	return h
}

// samePieces reports whether no piece was placed or taken between two positions
// of a game.
func samePieces(a, b morris.Position) bool {
	return a.Free().Count() == b.Free().Count() &&
		a.Hand(morris.White) == b.Hand(morris.White) && a.Hand(morris.Black) == b.Hand(morris.Black)
}

// After returns as much of the history as bears on the value of the position
// after m. Nothing comes back once a piece is placed or taken.
func (h History) After(m morris.Move) History {
	if m.From == morris.NoPoint || m.Take != morris.NoPoint {
		return History{}
	}
	return History{Twice: h.Twice, Quiet: h.Quiet + 1}
}

// Draws reports whether a move to p ends the game in a draw.
func (h History) Draws(p morris.Position) bool {
	return slices.Contains(h.Twice, p) || h.MovesLeft(p) <= 0
}

// MovesLeft returns the number of moves that may follow p with no piece placed
// or taken. Most rules set no limit.
func (h History) MovesLeft(p morris.Position) int {
	if !p.Rules().Has(morris.FiftyMoves) {
		return math.MaxInt
	}
	return morris.QuietMoveLimit - h.Quiet
}

// NearestEnd returns the fewest moves to the end, by the book, from a position
// that has stood twice. A win that is no longer cannot pass through one.
func (h History) NearestEnd(b *book.Book) int {
	nearest := Win
	for _, p := range h.Twice {
		if value, moves, _ := b.Ending(p); value != 0 {
			nearest = min(nearest, moves)
		}
	}
	return nearest
}

// Key returns a number that tells apart the histories under which values differ.
func (h History) Key() (key uint64) {
	for _, p := range h.Twice {
		key += mix(mix(p.Key()))
	}
	return key
}

// repetition is how often a position has stood before.
type repetition uint8

const (
	fresh repetition = iota
	seenOnce
	drawn
)

// past is a history in the form that a search asks quickly.
type past struct {
	seen   map[uint64]repetition // by the key of the position
	filter [1 << 12]bool         // false for most positions that are not in seen
	// key is mixed into the table's keys, since a proof holds only under the
	// history with which it was found.
	key        uint64
	movesLeft  int
	nearestEnd int
}

func (t *past) set(h History, root morris.Position, b *book.Book) {
	*t = past{seen: map[uint64]repetition{}, key: h.Key(), movesLeft: h.MovesLeft(root), nearestEnd: h.NearestEnd(b)}
	t.add(h.Once, seenOnce)
	t.add(h.Twice, drawn)
}

func (t *past) add(positions []morris.Position, r repetition) {
	for _, p := range positions {
		t.seen[p.Key()] = r
		t.filter[mix(p.Key())>>52] = true
	}
}

func (t *past) lookUp(key uint64) repetition {
	if !t.filter[mix(key)>>52] {
		return fresh
	}
	return t.seen[key]
}
