package morris

import (
	"slices"
	"strings"
)

// Tag is one of a record's PGN tag pairs, such as White or Date.
type Tag struct{ Name, Value string }

// Is reports whether the tag has a name, in either letter case.
func (t Tag) Is(name string) bool { return strings.EqualFold(t.Name, name) }

// Record is a game as it is written down. Unlike a [Game] it may go on after a
// third repetition, since other programs play on.
type Record struct {
	// Tags leaves out those that the other fields stand for: Result, FEN,
	// SetUp, Variant, GameType and PlyCount.
	Tags  []Tag
	Start Position
	Moves []Move // each legal in its position
	// Stated is the result that the record gives. It differs from that of
	// Outcome after a resignation, an agreed draw or a loss on time.
	Stated Result
}

// Record returns the game as a record with no tags.
func (g *Game) Record() Record {
	return Record{Start: g.positions[0], Moves: g.Moves(), Stated: g.outcome.Result}
}

// Tag returns the value of the named tag, or "" if there is none.
func (r Record) Tag(name string) string {
	if i := slices.IndexFunc(r.Tags, func(t Tag) bool { return t.Is(name) }); i >= 0 {
		return r.Tags[i].Value
	}
	return ""
}

// Positions returns the start and the position after each move.
func (r Record) Positions() []Position {
	positions := append(make([]Position, 0, len(r.Moves)+1), r.Start)
	for i, m := range r.Moves {
		positions = append(positions, positions[i].After(m))
	}
	return positions
}

// Game plays the record's moves until they, or the game, come to an end.
func (r Record) Game() *Game {
	g := NewGame(r.Start)
	for _, m := range r.Moves {
		if g.Play(m) != nil {
			break
		}
	}
	return g
}

// Outcome returns how the record ends as the rules see it, whatever it states.
func (r Record) Outcome() Outcome { return r.Game().Outcome() }

// Turn returns the number under which the move at index i is written, and the
// side that plays it. White's move and Black's answer share a number.
func (r Record) Turn(i int) (number int, side Side) {
	i += int(r.Start.turn)
	return i/2 + 1, Side(i % 2)
}
