package minesweeper

import (
	"slices"
	"sort"
	"strings"
	"time"
)

// Replay is a game as it was played, finished or not. It comes from
// [Game.Replay] or [Replay.UnmarshalBinary], so its moves are always
// ones that a game took.
type Replay struct {
	size   Size
	layout *Layout
	given  []Move // see [Game.StartHere]
	moves  []Move
	path   path
	origin Origin
}

// Replay returns the game so far. It takes no copy, and is safe to hand to
// another goroutine while the game goes on.
func (g *Game) Replay() Replay {
	return Replay{size: g.size, layout: g.layout, given: g.given, moves: slices.Clip(g.moves), path: g.path.shared()}
}

// Size returns the board's size.
func (r Replay) Size() Size { return r.size }

// Layout returns where the mines lie, or nil if they were not laid yet.
func (r Replay) Layout() *Layout { return r.layout }

// SetUp returns the moves that made the starting position, if the game has one. See [Game.StartHere].
func (r Replay) SetUp() []Move { return slices.Clone(r.given) }

// Len returns the number of moves.
func (r Replay) Len() int { return len(r.moves) }

// Move returns a move, counted from 0.
func (r Replay) Move(i int) Move { return r.moves[i] }

// Duration returns the time of the last move.
func (r Replay) Duration() time.Duration {
	if len(r.moves) == 0 {
		return 0
	}
	return r.moves[len(r.moves)-1].At
}

// MovesBy returns how many moves had been made when the clock showed t.
func (r Replay) MovesBy(t time.Duration) int {
	return sort.Search(len(r.moves), func(i int) bool { return r.moves[i].At > t })
}

// After returns the game as it stood after n moves, ready to be played on.
// An n out of range gives the start or the end. Only the end has the path.
func (r Replay) After(n int) *Game {
	moves := r.moves[:min(max(n, 0), len(r.moves))]
	g := coveredGame(r.size, r.layout)
	for _, m := range r.given {
		g.Play(m)
	}
	g.StartHere()
	g.moves = make([]Move, 0, len(moves))
	for _, m := range moves {
		g.Play(m)
	}
	if len(moves) == len(r.moves) {
		g.path = r.path.shared()
	}
	return g
}

// Game returns the game after the last move.
func (r Replay) Game() *Game { return r.After(len(r.moves)) }

// Origin is what a replay's file says of who played it, when, with which
// program and in which mode. What it does not say is left zero.
type Origin struct {
	Player, Program string
	// Started is when the game began, to the millisecond, in UTC.
	Started time.Time
	// WallClock is set if the file names no time zone. Started then holds what
	// the player's clock showed, as though that were UTC.
	WallClock bool
	Mode      Mode
}

// OwnProgram is this program's name in an [Origin], where its version may follow.
const OwnProgram = "Minemill"

// PlayedHere reports whether the game is from some release of this program: it names
// this one, or names none and states its mode.
func (o Origin) PlayedHere() bool {
	name, _, _ := strings.Cut(o.Program, " ")
	return name == OwnProgram || name == "" && o.Mode != UnstatedMode
}

// BoardKind returns the kind of board that the mode stands for. If the mode does not
// tell, it is the program's usual one: [Ordinary] for this program, [Tournament] for any other.
func (o Origin) BoardKind() BoardKind {
	kind, told := o.Mode.kind()
	if !told && o.PlayedHere() {
		return Ordinary
	}
	return kind
}

// StartedIn returns when the game began, for a player who lives in zone.
func (o Origin) StartedIn(zone *time.Location) time.Time {
	t := o.Started
	if !o.WallClock {
		return t.In(zone)
	}
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), zone)
}

// Origin returns where the replay comes from.
func (r Replay) Origin() Origin { return r.origin }

// WithOrigin returns the same replay with another origin. A start outside the
// years 1970 to 9999 counts as unknown.
func (r Replay) WithOrigin(o Origin) Replay {
	if ms := o.Started.UnixMilli(); ms > 0 && ms <= lastStart {
		o.Started = time.UnixMilli(ms).UTC()
	} else {
		o.Started = time.Time{}
		o.WallClock = false
	}
	r.origin = o
	return r
}

// lastStart is the end of the year 9999, in milliseconds since 1970.
const lastStart int64 = 253402300799999
