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
	Marked   bool // Start is shown as the cell to open first
	Start    minesweeper.Cell
	Helped   bool // a hint or the odds were shown
	Practice bool // it never enters the records
	Focus    minesweeper.Cell
}

// A MinesRecord is a finished Minesweeper game in brief.
type MinesRecord struct {
	ID      ID        `json:"id"`
	Ended   time.Time `json:"ended"` // in UTC
	Size    Size      `json:"size"`
	NoGuess bool      `json:"noGuess,omitempty"`
	Daily   Date      `json:"daily,omitempty"`
	Result  Result    `json:"result"`
	Ms      int64     `json:"ms"`
	ThreeBV int       `json:"3bv"`
	Solved  int       `json:"solved"` // the part of the 3BV that was opened
	Clicks  int       `json:"clicks"`
	Helped  bool      `json:"helped,omitempty"`
	Ranked  bool      `json:"ranked,omitempty"` // a win whose time may be a best time
}

// Board returns the kind of game that it counts towards.
func (r MinesRecord) Board() Board { return Board{r.Size.Size, r.NoGuess} }

// Time returns how long the game took.
func (r MinesRecord) Time() time.Duration { return time.Duration(r.Ms) * time.Millisecond }

// A Tally sums up the games on one kind of board.
type Tally struct {
	Played        int     `json:"played"`
	Won           int     `json:"won"`
	BestMs        int64   `json:"bestMs,omitempty"`
	BestGame      ID      `json:"bestGame,omitempty"` // empty with no best time
	Streak        int     `json:"streak"`             // wins since the last game that was not won
	LongestStreak int     `json:"longestStreak"`
	RecentMs      []int64 `json:"recentMs,omitempty"` // the latest ranked times, oldest first
}

// Best returns the best time, if there is one.
func (t Tally) Best() (best time.Duration, ok bool) {
	return time.Duration(t.BestMs) * time.Millisecond, t.BestGame != ""
}

func (g MinesGame) Record(ended time.Time, mayRank bool) (rec MinesRecord, begun bool) {
	played := g.Replay.Game()
	stats := played.Stats()
	rec = MinesRecord{
		ID: g.ID, Ended: ended, Size: Size{g.Replay.Size()}, NoGuess: g.NoGuess, Daily: g.Daily, Helped: g.Helped,
		Ms: stats.Time.Milliseconds(), ThreeBV: stats.ThreeBV, Solved: stats.Solved, Clicks: stats.Clicks,
	}
	switch played.Status() {
	case minesweeper.Won:
		rec.Result = Won
		rec.Ranked = mayRank && !g.Seeded && !g.Helped && !g.Practice &&
			g.Replay.After(g.Replay.Len()-1).Status() == minesweeper.Playing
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
	Start     string `json:"start,omitempty"`
	Helped    bool   `json:"helped,omitempty"`
	Practice  bool   `json:"practice,omitempty"`
	Focus     string `json:"focus"`
	Replay    []byte `json:"replay"`
}

// MarshalJSON returns the stored form of the game.
func (g MinesGame) MarshalJSON() ([]byte, error) {
	replay, err := g.Replay.MarshalBinary()
	if err != nil {
		return nil, err
	}
	stored := storedMines{
		ID: g.ID, ElapsedMs: g.Elapsed.Milliseconds(), Seed: g.Seed, Seeded: g.Seeded, NoGuess: g.NoGuess,
		Daily: g.Daily, Helped: g.Helped, Practice: g.Practice, Focus: g.Focus.String(), Replay: replay,
	}
	if g.Marked {
		stored.Start = g.Start.String()
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads the stored form, and plays the replay through to check it.
func (g *MinesGame) UnmarshalJSON(data []byte) error {
	var stored storedMines
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	*g = MinesGame{
		ID: stored.ID, Elapsed: time.Duration(max(stored.ElapsedMs, 0)) * time.Millisecond, Seed: stored.Seed, Seeded: stored.Seeded,
		NoGuess: stored.NoGuess, Daily: stored.Daily, Helped: stored.Helped, Practice: stored.Practice,
	}
	if err := g.Replay.UnmarshalBinary(stored.Replay); err != nil {
		return err
	}
	g.Start, g.Marked = cellOn(g.Replay.Size(), stored.Start)
	g.Focus, _ = cellOn(g.Replay.Size(), stored.Focus)
	return g.Check()
}

func cellOn(size minesweeper.Size, text string) (minesweeper.Cell, bool) {
	if cell, err := minesweeper.ParseCell(text); err == nil && size.Contains(cell) {
		return cell, true
	}
	return minesweeper.Cell{}, false
}

func (g MinesGame) Check() error {
	if g.Daily != "" && g.Daily.Time().IsZero() {
		return fmt.Errorf("%q is not a date", g.Daily)
	}
	return cmp.Or(g.ID.Check(), g.Replay.Size().Check())
}
