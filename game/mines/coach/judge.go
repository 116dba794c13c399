package coach

import (
	"context"
	"slices"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Kind is what a click set out to do.
type Kind uint8

// The kinds of click.
const (
	Open Kind = iota
	Chord
	Flag
	Unflag // takes off a flag or a question mark
)

var kindNames = [...]string{Open: "open", Chord: "chord", Flag: "flag", Unflag: "unflag"}

func (k Kind) String() string { return kindNames[k] }

// Verdict is how good a click was.
type Verdict uint8

// The verdicts. An opening or a chord is judged by what could be seen before it,
// and a chord by its worst cell. A flag is judged by where the mines lie.
const (
	First    Verdict = iota // the first opening
	Safe                    // proved safe
	Forced                  // a guess, with no safe cell on the board
	Needless                // a guess, while some cell was proved safe
	Mine                    // a proved mine
	Wasted                  // it changed nothing
	Unknown                 // the position is too hard to count
	Right                   // a flag set on a mine, or taken off a safe cell
	Wrong
)

var verdictNames = [...]string{"first", "safe", "forced", "needless", "mine", "wasted", "unknown", "right", "wrong"}

func (v Verdict) String() string { return verdictNames[v] }

// HasRisk reports whether a click with this verdict has a known chance of a mine.
func (v Verdict) HasRisk() bool { return v >= Safe && v <= Mine }

// Click is a move, and the verdict on it.
type Click struct {
	minesweeper.Move
	Kind    Kind
	Verdict Verdict
	Risk    float64 // the chance of a mine, if the verdict has one
	// Took is the time since the click before, and Travel the part of it in which the
	// pointer was on its way to the cell.
	Took, Travel time.Duration

	leftSafe bool // a cell that was proved safe lay near the click before it
}

// Judge times every click of a game, and gives the verdict on it. It fails only if ctx ends.
func Judge(ctx context.Context, replay minesweeper.Replay) ([]Click, error) {
	j := judge{game: replay.After(0), safe: make([]bool, replay.Size().Area())}
	clicks := make([]Click, replay.Len())
	for i := range clicks {
		clicks[i] = j.click(ctx, replay.Move(i))
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		clicks[i].leftSafe = i > 0 && j.safeNear(clicks[i-1].Cell)
		j.game.Play(replay.Move(i))
	}
	timeClicks(clicks, slices.Collect(replay.Path()))
	return clicks, nil
}

// judge follows a game. What is once proved safe stays so, which spares most counts.
type judge struct {
	game     *minesweeper.Game
	safe     []bool // by cell
	failures int    // counts that were given up
}

// A position that is too hard to count takes most of a second to show it. After
// a few of those, the counts of a game are cut short.
const (
	patientFailures = 3
	shortCount      = 25 * time.Millisecond
)

func (j *judge) click(ctx context.Context, move minesweeper.Move) Click {
	c, g := Click{Move: move, Kind: kindOf(j.game, move)}, j.game
	switch {
	case g.Check(move.Action, move.Cell) != minesweeper.Accepted:
		c.Verdict = Wasted
	case c.Kind >= Flag && g.Layout() == nil:
		c.Verdict = Unknown
	case c.Kind >= Flag && g.Layout().IsMine(move.Cell) == (c.Kind == Flag):
		c.Verdict = Right
	case c.Kind >= Flag:
		c.Verdict = Wrong
	case g.Status() == minesweeper.Ready:
		c.Verdict = First
	default:
		c.Verdict, c.Risk = j.opening(ctx, cellsOf(g, move))
	}
	return c
}

func kindOf(game *minesweeper.Game, move minesweeper.Move) Kind {
	switch face := game.Face(move.Cell); {
	case move.Action == minesweeper.Open:
		return Open
	case move.Action == minesweeper.Chord:
		return Chord
	case face == minesweeper.Flagged || face == minesweeper.Questioned && move.Action == minesweeper.Mark:
		return Unflag
	}
	return Flag
}

// cellsOf returns the covered cells that a move acts on.
func cellsOf(game *minesweeper.Game, move minesweeper.Move) []minesweeper.Cell {
	if move.Action != minesweeper.Chord {
		return []minesweeper.Cell{move.Cell}
	}
	cells, _ := game.ChordCells(move.Cell)
	return cells
}

func (j *judge) opening(ctx context.Context, cells []minesweeper.Cell) (Verdict, float64) {
	if j.allSafe(cells) {
		return Safe, 0
	}
	if j.failures >= patientFailures {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, shortCount)
		defer cancel()
	}
	odds, err := solver.Odds(ctx, j.game.Position())
	if err != nil {
		j.failures++
		return j.withoutCounting(ctx, cells)
	}
	safe := odds.Safe()
	j.learn(safe)
	var risk float64
	for _, c := range cells {
		risk = max(risk, odds.At(c))
	}
	switch {
	case risk == 0:
		return Safe, 0
	case risk == 1:
		return Mine, 1
	case len(safe) > 0:
		return Needless, risk
	}
	return Forced, risk
}

// withoutCounting judges by the proofs from one number or two, which the solver
// gives even where it cannot count.
func (j *judge) withoutCounting(ctx context.Context, cells []minesweeper.Cell) (Verdict, float64) {
	position := j.game.Position()
	advice, _ := solver.Solve(ctx, position)
	j.learn(advice.Safe)
	if j.allSafe(cells) {
		return Safe, 0
	}
	for _, c := range cells {
		if j.game.Layout().IsMine(c) {
			if steps, _ := solver.Prove(ctx, position, c); len(steps) > 0 {
				return Mine, 1
			}
		}
	}
	return Unknown, 0
}

func (j *judge) learn(safe []minesweeper.Cell) {
	for _, c := range safe {
		j.safe[j.game.Size().Index(c)] = true
	}
}

// safeNear reports whether a covered cell in view of c is known to be safe.
func (j *judge) safeNear(c minesweeper.Cell) bool {
	size := j.game.Size()
	for row := c.Row - fieldOfView; row <= c.Row+fieldOfView; row++ {
		for col := c.Col - fieldOfView; col <= c.Col+fieldOfView; col++ {
			near := minesweeper.Cell{Row: row, Col: col}
			if size.Contains(near) && j.safe[size.Index(near)] && !j.game.IsOpen(near) {
				return true
			}
		}
	}
	return false
}

func (j *judge) allSafe(cells []minesweeper.Cell) bool {
	for _, c := range cells {
		if !j.safe[j.game.Size().Index(c)] {
			return false
		}
	}
	return true
}
