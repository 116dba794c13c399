package records

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"minemill/minesweeper"
)

// A MinesGame is a Minesweeper game, whole enough to be played on or watched.
type MinesGame struct {
	ID       ID
	Replay   minesweeper.Replay // the size, the mines once laid, and the moves
	Elapsed  time.Duration      // the clock, which runs on after the last move
	Seed     uint64
	Seeded   bool // the seed came from --seed
	NoGuess  bool
	Daily    Date // empty but for a daily board
	Late     bool // the daily board of a day gone by, which adds to no streak
	Marked   bool // Start is shown as the cell to open first
	Start    minesweeper.Cell
	Helped   bool // a hint or the odds were shown
	Practice bool // it never enters the records
	Imported bool // it was read from another program's file
	Focus    minesweeper.Cell
}

// A MinesRecord is a finished Minesweeper game in brief.
type MinesRecord struct {
	ID       ID        `json:"id"`
	Ended    time.Time `json:"ended"` // in UTC
	Size     Size      `json:"size"`
	NoGuess  bool      `json:"noGuess,omitempty"`
	Daily    Date      `json:"daily,omitempty"`
	Late     bool      `json:"late,omitempty"`
	Result   Result    `json:"result"`
	Ms       int64     `json:"ms"`
	ThreeBV  int       `json:"3bv"`
	Solved   int       `json:"solved"` // the part of the 3BV that was opened
	Clicks   int       `json:"clicks"`
	Right    int       `json:"right,omitempty"`  // the clicks that flag
	Double   int       `json:"double,omitempty"` // the clicks that chord
	Helped   bool      `json:"helped,omitempty"`
	Ranked   bool      `json:"ranked,omitempty"` // a win whose time may be a best time
	Imported bool      `json:"imported,omitempty"`
	Player   string    `json:"player,omitempty"` // as an imported file names them
}

// Board returns the kind of game that it counts towards.
func (r MinesRecord) Board() Board { return Board{r.Size.Size, r.NoGuess} }

// Time returns how long the game took.
func (r MinesRecord) Time() time.Duration { return time.Duration(r.Ms) * time.Millisecond }

// Stats returns how fast and how economically the game was played.
func (r MinesRecord) Stats() minesweeper.Stats {
	return minesweeper.Stats{ThreeBV: r.ThreeBV, Solved: r.Solved, Clicks: r.Clicks, Time: r.Time()}
}

// Record returns the game in brief: as won or lost if its replay is, and else as
// given up. begun says whether it had a cell opened.
//
// A win is ranked unless the player could know the mines (a seed, the daily
// board, practice), had help, played elsewhere, or cleared it with one click.
func (g MinesGame) Record(ended time.Time) (rec MinesRecord, begun bool) {
	before := g.Replay.After(g.Replay.Len() - 1)
	played, wasPlaying := before, before.Status() == minesweeper.Playing
	if n := g.Replay.Len(); n > 0 {
		played.Play(g.Replay.Move(n - 1))
	}
	f := played.Figures()
	rec = MinesRecord{
		ID: g.ID, Ended: ended, Size: Size{f.Size}, NoGuess: g.NoGuess, Daily: g.Daily, Late: g.Late,
		Ms: f.Time.Milliseconds(), ThreeBV: f.ThreeBV, Solved: f.Solved, Clicks: f.Clicks, Right: f.Right, Double: f.Double,
		Helped: g.Helped, Imported: g.Imported, Player: g.Replay.Origin().Player,
	}
	switch played.Status() {
	case minesweeper.Won:
		rec.Result = Won
		rec.Ranked = wasPlaying && !g.Seeded && g.Daily == "" && !g.Practice && !g.Helped && !g.Imported
	case minesweeper.Lost:
		rec.Result = Lost
	default:
		rec.Result, rec.Ms = GivenUp, max(rec.Ms, g.Elapsed.Milliseconds())
	}
	return rec, played.Status() != minesweeper.Ready
}

// storedMines is a MinesGame as JSON.
type storedMines struct {
	ID        ID     `json:"id"`
	ElapsedMs int64  `json:"elapsedMs"`
	Seed      uint64 `json:"seed,string"`
	Seeded    bool   `json:"seeded,omitempty"`
	NoGuess   bool   `json:"noGuess,omitempty"`
	Daily     Date   `json:"daily,omitempty"`
	Late      bool   `json:"late,omitempty"`
	Start     string `json:"start,omitempty"`
	Helped    bool   `json:"helped,omitempty"`
	Practice  bool   `json:"practice,omitempty"`
	Imported  bool   `json:"imported,omitempty"`
	Focus     string `json:"focus"`
	Replay    []byte `json:"replay,omitempty"`
}

// Header returns all of the game but its replay, as JSON.
func (g MinesGame) Header() []byte {
	stored := storedMines{
		ID: g.ID, ElapsedMs: g.Elapsed.Milliseconds(), Seed: g.Seed, Seeded: g.Seeded, NoGuess: g.NoGuess, Daily: g.Daily,
		Late: g.Late, Helped: g.Helped, Practice: g.Practice, Imported: g.Imported, Focus: g.Focus.String(),
	}
	if g.Marked {
		stored.Start = g.Start.String()
	}
	return mustMarshal(stored)
}

// ReadMines reads a header and a binary replay, and plays the replay through to
// check it. The header may hold the replay itself, as it does in an export.
func ReadMines(header, replay []byte) (MinesGame, error) {
	stored := storedMines{Replay: replay}
	if err := json.Unmarshal(header, &stored); err != nil {
		return MinesGame{}, err
	}
	g := MinesGame{
		ID: stored.ID, Elapsed: time.Duration(max(stored.ElapsedMs, 0)) * time.Millisecond, Seed: stored.Seed, Seeded: stored.Seeded,
		NoGuess: stored.NoGuess, Daily: stored.Daily, Late: stored.Late, Helped: stored.Helped, Practice: stored.Practice, Imported: stored.Imported,
	}
	if err := g.Replay.UnmarshalBinary(stored.Replay); err != nil {
		return MinesGame{}, err
	}
	g.Start, g.Marked = cellOn(g.Replay.Size(), stored.Start)
	g.Focus, _ = cellOn(g.Replay.Size(), stored.Focus)
	return g, g.Check()
}

func cellOn(size minesweeper.Size, text string) (minesweeper.Cell, bool) {
	if cell, err := minesweeper.ParseCell(text); err == nil && size.Contains(cell) {
		return cell, true
	}
	return minesweeper.Cell{}, false
}

// Check refuses a game that could not be read back.
func (g MinesGame) Check() error {
	if g.Daily != "" && g.Daily.Time().IsZero() {
		return fmt.Errorf("%q is not a date", g.Daily)
	}
	return cmp.Or(g.ID.check(), g.Replay.Size().Check())
}
