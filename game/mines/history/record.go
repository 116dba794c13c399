package history

import (
	"cmp"
	"math"
	"time"

	"minemill/game/play"
	"minemill/game/store"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// A Record is a finished game in brief.
type Record struct {
	Facts
	Ended    time.Time   `json:"ended"` // in UTC
	Size     Size        `json:"size"`
	NoGuess  bool        `json:"noGuess,omitempty"` // it follows from the kind
	Result   play.Result `json:"result"`
	Ms       int64       `json:"ms"`
	ThreeBV  int         `json:"3bv"`
	Solved   int         `json:"solved"` // the part of the 3BV that was opened
	Clicks   int         `json:"clicks"`
	Right    int         `json:"right,omitempty"`    // the clicks that flag
	Double   int         `json:"double,omitempty"`   // the clicks that chord
	Path     int         `json:"path,omitempty"`     // how far the pointer went, in cells
	Ranked   bool        `json:"ranked,omitempty"`   // a win whose time may be a best time
	Flawless bool        `json:"flawless,omitempty"` // an unaided win played here, with every click proved or forced
	Player   string      `json:"player,omitempty"`   // as an imported file names them
}

// Record returns the game in brief: as won or lost if its replay is, and else as
// given up. begun says whether it had a cell opened.
//
// A win is ranked unless the player could know the mines (a seed, the daily
// board, practice), had help, played elsewhere, cleared it with one click, or was on
// a stage. A tournament win must also have been played in one go, and not be TooEasy.
func (g Game) Record(ended time.Time) (r Record, begun bool) {
	last := g.Replay.Len() - 1
	played := g.Replay.After(last)
	wasPlaying := played.Status() == minesweeper.Playing
	if last >= 0 {
		played.Play(g.Replay.Move(last))
	}
	f := played.Figures()
	r = Record{
		Facts: g.Facts, Ended: ended, Size: Size{f.Size}, Player: g.Replay.Origin().Player,
		NoGuess: g.BoardKind.NeedsNoGuess(), Path: g.pathLength(),
		Ms: f.Time.Milliseconds(), ThreeBV: f.ThreeBV, Solved: f.Solved, Clicks: f.Clicks, Right: f.Right, Double: f.Double,
	}
	switch played.Status() {
	case minesweeper.Won:
		r.Result = play.Won
		unseen := !g.Seeded && !g.IsTask() && !g.Practice
		r.Ranked = wasPlaying && unseen && !g.Helped && !g.Imported && !g.Resumed && !r.TooEasy()
		r.Flawless = g.flawlessWin()
	case minesweeper.Lost:
		r.Result = play.Lost
	default:
		r.Result = play.GivenUp
		r.Ms = max(r.Ms, g.Elapsed.Milliseconds())
	}
	return r, played.Status() != minesweeper.Ready
}

// flawlessWin reports whether a won game earns the third star.
func (g Game) flawlessWin() bool {
	return !g.Helped && !g.Imported && !g.Practice && solver.Flawless(g.Replay)
}

// Stars returns what the game has earned: one for a win, two with no help, and three if it was flawless.
func (r *Record) Stars() int {
	switch {
	case r.Result != play.Won:
		return 0
	case r.Helped:
		return 1
	case !r.Flawless:
		return 2
	}
	return MostStars
}

// Identity is part of store.Brief.
func (r *Record) Identity() (store.ID, time.Time) { return r.ID, r.Ended }

// Board returns the kind of game that it counts towards.
func (r *Record) Board() Board { return Board{r.Size.Size, r.BoardKind} }

// Time returns how long the game took.
func (r *Record) Time() time.Duration { return time.Duration(r.Ms) * time.Millisecond }

// Figures returns how fast and how economically the game was played.
func (r *Record) Figures() minesweeper.Figures {
	return minesweeper.Figures{
		Size: r.Size.Size, ThreeBV: r.ThreeBV, Solved: r.Solved, Time: r.Time(),
		Clicks: r.Clicks, Left: r.Clicks - r.Right - r.Double, Right: r.Right, Double: r.Double,
	}
}

// Comparable reports whether the game's time can be set beside others: it is a
// ranked win, or an imported one that had no help and took more than a click.
func (r *Record) Comparable() bool {
	return r.Ranked || r.Imported && r.Result == play.Won && !r.Helped && r.Ms > 0 && !r.TooEasy()
}

// TooEasy reports whether the 3BV is below the least with which the board sets a time.
func (r *Record) TooEasy() bool { return r.ThreeBV < r.BoardKind.LeastThreeBV(r.Size.Size) }

func (g Game) pathLength() int { return int(math.Round(g.Replay.PathLength())) }

// Size is a size that is stored as "WxHxM".
type Size struct{ minesweeper.Size }

// MarshalText returns "WxHxM".
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what minesweeper.ParseSize does.
func (s *Size) UnmarshalText(text []byte) (err error) {
	s.Size, err = minesweeper.ParseSize(string(text))
	return err
}

// A Board is a kind of game that has records of its own.
type Board struct {
	Size minesweeper.Size
	Kind minesweeper.BoardKind
}

// compare puts smaller boards first, and of one size the ordinary one.
func (b Board) compare(other Board) int {
	return cmp.Or(
		b.Size.Area()-other.Size.Area(),
		b.Size.Width-other.Size.Width,
		b.Size.Mines-other.Size.Mines,
		cmp.Compare(b.Kind, other.Kind),
	)
}
