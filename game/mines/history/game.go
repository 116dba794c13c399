// Package history is what is kept of Minesweeper: its games, their sums, and their
// way into and out of the records.
package history

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"minemill/game/play"
	"minemill/game/store"
	"minemill/minesweeper"
	"minemill/minesweeper/journey"
)

// Facts is what a game and its record both say.
type Facts struct {
	ID        store.ID              `json:"id"`
	BoardKind minesweeper.BoardKind `json:"board,omitzero"`
	Daily     play.Date             `json:"daily,omitempty"`    // empty but for a daily board
	Stage     journey.Stage         `json:"stage,omitempty"`    // zero but for a stage of the journey
	Late      bool                  `json:"late,omitempty"`     // the daily board of a day gone by, which adds to no streak
	Helped    bool                  `json:"helped,omitempty"`   // a hint or the odds were shown, or its file has such a mode
	Imported  bool                  `json:"imported,omitempty"` // it was read from a file
}

// IsTask reports whether the game is a daily board or a stage. Such a board is set for the
// player, begins on a marked cell, sets no time, and waits apart from their own game.
func (f Facts) IsTask() bool { return f.Daily != "" || f.Stage != 0 }

// A Game is a Minesweeper game, whole enough to be played on or watched.
type Game struct {
	Facts
	Seed        uint64 `json:"seed,string"`
	Seeded      bool   `json:"seeded,omitempty"`      // the seed came from --seed
	Practice    bool   `json:"practice,omitempty"`    // it never enters the records
	Resumed     bool   `json:"resumed,omitempty"`     // a tournament game whose clock has stood still
	PointerHeld bool   `json:"pointerHeld,omitempty"` // the pointer could not leave the board

	Replay  minesweeper.Replay `json:"-"` // the size, the mines once laid, and the moves
	Elapsed time.Duration      `json:"-"` // the clock, which runs on after the last move
	Marked  bool               `json:"-"` // Start is shown as the cell to open first
	Start   minesweeper.Cell   `json:"-"`
	Focus   minesweeper.Cell   `json:"-"`
	Ended   time.Time          `json:"-"` // zero until it is in the records
}

// gameJSON adds the stored form of the fields that have none of their own.
type gameJSON struct {
	Game
	NoGuess    bool   `json:"noGuess,omitempty"`
	ElapsedMs  int64  `json:"elapsedMs"`
	StartText  string `json:"start,omitempty"`
	FocusText  string `json:"focus"`
	ReplayData []byte `json:"replay,omitempty"`
}

// header returns all of the game but its replay, as JSON.
func (g Game) header() []byte {
	stored := gameJSON{Game: g, NoGuess: g.BoardKind.NeedsNoGuess(), ElapsedMs: g.Elapsed.Milliseconds(), FocusText: g.Focus.String()}
	if g.Marked {
		stored.StartText = g.Start.String()
	}
	return store.JSON(stored)
}

// readGame reads a header and a binary replay, and plays the replay through to
// check it. The header may hold the replay itself, as it does in an export.
func readGame(header, replay []byte) (Game, error) {
	stored := gameJSON{ReplayData: replay}
	if err := json.Unmarshal(header, &stored); err != nil {
		return Game{}, err
	}
	g := stored.Game
	if err := g.Replay.UnmarshalBinary(stored.ReplayData); err != nil {
		return Game{}, err
	}
	// Earlier releases did not name the kind.
	switch {
	case g.BoardKind != minesweeper.Ordinary:
	case stored.NoGuess:
		g.BoardKind = minesweeper.NoGuess
	case g.Imported:
		g.BoardKind = g.Replay.Origin().BoardKind()
	}
	g.Elapsed = time.Duration(max(stored.ElapsedMs, 0)) * time.Millisecond
	g.Start, g.Marked = cellOn(g.Replay.Size(), stored.StartText)
	g.Focus, _ = cellOn(g.Replay.Size(), stored.FocusText)
	return g, cmp.Or(g.ID.Check(), g.Replay.Size().Check(), g.checkStage())
}

func (g Game) checkStage() error {
	if g.Stage != 0 && (!g.Stage.Exists() || g.Stage.Size() != g.Replay.Size() || g.Daily != "" || g.Imported) {
		return fmt.Errorf("it is no game of stage %d", g.Stage)
	}
	return nil
}

func cellOn(size minesweeper.Size, text string) (minesweeper.Cell, bool) {
	if cell, err := minesweeper.ParseCell(text); err == nil && size.Contains(cell) {
		return cell, true
	}
	return minesweeper.Cell{}, false
}

// Board returns the kind of game that it counts towards.
func (g Game) Board() Board { return Board{g.Replay.Size(), g.BoardKind} }

// Recording returns the replay with its true mode and its date, for watching and for a file.
func (g Game) Recording() minesweeper.Replay {
	if g.Imported {
		return g.Replay
	}
	origin := g.Replay.Origin()
	switch {
	case g.Practice:
		origin.Mode = minesweeper.PracticeMode
	case g.Seeded || g.IsTask():
		origin.Mode = minesweeper.KnownBoardMode
	default:
		origin.Mode = g.BoardKind.Mode()
	}
	if origin.Started.IsZero() {
		origin.Started = cmp.Or(g.Ended, time.Now()).Add(-g.Replay.Duration())
	}
	if g.Helped || g.Resumed {
		origin.Mode = origin.Mode.WithHelp()
	}
	return g.Replay.WithOrigin(origin)
}

// The player's own game has a slot, and so have the daily board of each day and each stage.
const ownSlot store.Slot = "mines"

func dailySlot(date play.Date) store.Slot { return store.Slot(fmt.Sprint("daily ", date)) }

func stageSlot(stage journey.Stage) store.Slot { return store.Slot(fmt.Sprint("stage ", stage)) }

// Kind is part of store.Unfinished.
func (g Game) Kind() store.Kind { return Kind }

// Slot is part of store.Unfinished.
func (g Game) Slot() store.Slot {
	switch {
	case g.Daily != "":
		return dailySlot(g.Daily)
	case g.Stage != 0:
		return stageSlot(g.Stage)
	}
	return ownSlot
}

// GameID is part of store.Unfinished.
func (g Game) GameID() store.ID { return g.ID }

// Progress is the number of clicks.
func (g Game) Progress() int { return g.Replay.Len() }

// MayCount reports whether the game is not practice.
func (g Game) MayCount() bool { return !g.Practice }

// Begun reports whether the game has had its first opening.
func (g Game) Begun() bool {
	if g.Replay.Layout() == nil {
		return false
	}
	// Once the clock has run, there is no need to play the moves through.
	return g.Replay.Duration() > 0 || g.Replay.Game().Status() != minesweeper.Ready
}

// With returns the game marked with the help that another copy has had.
func (g Game) With(other store.Unfinished) store.Unfinished {
	g.Helped = g.Helped || other.(Game).Helped
	g.Resumed = g.Resumed || other.(Game).Resumed
	return g
}

// Entry returns the game as won or lost if its replay is, and else as given up. It
// counts if a cell was opened.
func (g Game) Entry(ended time.Time) (e store.Entry, counts bool) {
	record, begun := g.Record(ended)
	return entryOf(record, g), begun
}

// Encode is part of store.Unfinished.
func (g Game) Encode(written store.Unfinished) (header, piece []byte, whole bool) {
	earlier, _ := written.(Game)
	piece, whole = g.Replay.MarshalSince(earlier.Replay)
	return g.header(), piece, whole
}
