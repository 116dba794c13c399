package minesweeper

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// Game is a board being played. It remembers its moves.
type Game struct {
	size   Size
	layout *Layout
	faces  []Face // numbers, Covered, Flagged, Questioned or Exploded
	moves  []Move
	path   path
	status Status
	flags  int
	opened int

	lastOpened Cell // where the latest opening began

	clicks    [Mark + 1]int // by action
	effective int

	given       []Move // the moves that set up the starting position
	givenSolved int    // the 3BV that they opened
}

// NewGame returns a game with no mines laid yet. It takes flags at once, and
// needs [Game.Lay] before its first opening.
func NewGame(size Size) (*Game, error) {
	if err := size.CheckNew(); err != nil {
		return nil, err
	}
	return coveredGame(size, nil), nil
}

// NewGameOn returns a game on a layout, played as it stands: the first cell
// opened may be a mine.
func NewGameOn(layout *Layout) *Game { return coveredGame(layout.size, layout) }

func coveredGame(size Size, layout *Layout) *Game {
	return &Game{size: size, layout: layout, faces: slices.Repeat([]Face{Covered}, size.Area())}
}

// Lay gives the game its mines. It fails once a cell is open, or if the layout
// is of another size.
func (g *Game) Lay(layout *Layout) error {
	if g.status != Ready {
		return errors.New("mines cannot be laid after the first opening")
	}
	if layout.size != g.size {
		return fmt.Errorf("a layout of %v does not fit a game of %v", layout.size, g.size)
	}
	g.layout = layout
	return nil
}

// StartHere makes the board as it stands the game's starting position. The moves
// so far are no longer the player's: they count as no clicks, the 3BV that they
// opened is left out of the [Figures], and the replay begins after them, at time 0.
func (g *Game) StartHere() {
	if len(g.moves) == 0 {
		return
	}
	g.given = slices.Concat(g.given, g.moves)
	for i := range g.given {
		g.given[i].At = 0
	}
	g.givenSolved += g.Figures().Solved
	g.moves = nil
	g.path = path{}
	g.effective = 0
	clear(g.clicks[:])
}

// Clone returns a game that goes on from here by itself.
func (g *Game) Clone() *Game {
	clone := *g
	clone.faces = slices.Clone(g.faces)
	clone.moves = slices.Clip(g.moves)
	clone.path = g.path.shared()
	return &clone
}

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

// IsOpen reports whether c is on the board, and open.
func (g *Game) IsOpen(c Cell) bool { return g.size.Contains(c) && g.at(c).IsOpen() }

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

// Check returns why a move would change nothing, or [Accepted].
func (g *Game) Check(action Action, c Cell) Refusal {
	if g.status.Over() {
		return GameOver
	}
	if !g.size.Contains(c) || action > Mark {
		return NoSuchMove
	}
	switch face := *g.at(c); {
	case action == Chord:
		_, refusal := g.ChordCells(c)
		return refusal
	case face.IsOpen():
		return AlreadyOpen
	case action == Open && face == Flagged:
		return UnderFlag
	case action == Open && g.layout == nil:
		return NeedsLayout
	}
	return Accepted
}

// ChordCells returns the covered, unflagged neighbours of c, which a held
// chord shows pressed. A chord opens them if the refusal is [Accepted].
func (g *Game) ChordCells(c Cell) ([]Cell, Refusal) {
	if g.status.Over() {
		return nil, GameOver
	}
	if !g.size.Contains(c) {
		return nil, NoSuchMove
	}
	var cells []Cell
	var flags Face
	for n := range g.size.Neighbours(c) {
		if face := *g.at(n); face == Flagged {
			flags++
		} else if face.canOpen() {
			cells = append(cells, n)
		}
	}
	switch number := *g.at(c); {
	case !number.IsOpen():
		return cells, NotOpen
	case len(cells) == 0:
		return nil, NothingToOpen
	case flags < number:
		return cells, TooFewFlags
	case flags > number:
		return cells, TooManyFlags
	}
	return cells, Accepted
}

// Play makes a move. Its time is kept in whole milliseconds, never earlier than
// the move before, and as 0 up to and including the first opening.
func (g *Game) Play(m Move) Outcome {
	outcome := Outcome{Refusal: g.Check(m.Action, m.Cell)}
	if r := outcome.Refusal; r == GameOver || r == NoSuchMove || r == NeedsLayout {
		return outcome
	}
	m.At = max(m.At.Truncate(time.Millisecond), g.Elapsed())
	if g.status == Ready {
		m.At = 0
	}
	g.moves = append(g.moves, m)
	g.clicks[m.Action]++
	if outcome.Refusal != Accepted {
		return outcome
	}
	g.effective++
	switch m.Action {
	case Open:
		g.open(&outcome, m.Cell)
	case Chord:
		cells, _ := g.ChordCells(m.Cell)
		g.open(&outcome, cells...)
	case Flag, Mark:
		g.mark(m.Cell, m.Action == Mark)
	}
	return outcome
}

// open opens cells, spreads from the empty ones and settles the game's status.
func (g *Game) open(outcome *Outcome, cells ...Cell) {
	uncover := func(c Cell) {
		*g.at(c) = g.layout.Face(c)
		outcome.Opened = append(outcome.Opened, c)
	}
	for _, c := range cells {
		if g.layout.IsMine(c) {
			*g.at(c) = Exploded
			outcome.Hit = append(outcome.Hit, c)
		} else {
			uncover(c)
		}
	}
	for wave := outcome.Opened; len(wave) > 0; {
		reached := len(outcome.Opened)
		for _, c := range wave {
			if *g.at(c) != 0 {
				continue
			}
			for n := range g.size.Neighbours(c) {
				if g.at(n).canOpen() {
					uncover(n)
				}
			}
		}
		wave = outcome.Opened[reached:]
	}
	if len(outcome.Opened) > 0 {
		g.opened += len(outcome.Opened)
		g.lastOpened = outcome.Opened[0]
	}
	switch {
	case len(outcome.Hit) > 0:
		g.status = Lost
	case g.opened == g.size.Area()-g.size.Mines:
		g.status = Won
		g.flags = g.size.Mines
		for _, c := range g.layout.Mines() {
			*g.at(c) = Flagged
		}
	default:
		g.status = Playing
	}
}

func (g *Game) mark(c Cell, questions bool) {
	switch face := g.at(c); {
	case *face == Flagged && questions:
		*face = Questioned
		g.flags--
	case *face == Flagged:
		*face = Covered
		g.flags--
	case *face == Questioned && questions:
		*face = Covered
	default:
		*face = Flagged
		g.flags++
	}
}

func (g *Game) at(c Cell) *Face { return &g.faces[g.size.Index(c)] }
