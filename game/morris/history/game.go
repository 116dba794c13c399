// Package history is what is kept of Morris: its games with their notes, their sums,
// the player's mistakes, and the way of games into and out of the records.
package history

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"minemill/ai"
	"minemill/game/store"
	"minemill/morris"
)

// Facts is what a game and its record both say.
type Facts struct {
	ID          store.ID `json:"id"`
	Opponent    Opponent `json:"opponent"`
	Rating      int      `json:"rating,omitempty"`      // the computer's, for MyLevel and Rated
	RatingAfter int      `json:"ratingAfter,omitempty"` // the player's, if the game's result set it
	RatingDue   bool     `json:"ratingDue,omitempty"`   // it is rated, but ended before the records had been read
	WhiteName   string   `json:"whiteName,omitempty"`
	BlackName   string   `json:"blackName,omitempty"`
	Hinted      bool     `json:"hinted,omitempty"`
	Undone      bool     `json:"undone,omitempty"`
	Title       string   `json:"title,omitempty"` // the event, the title of a file, or a study's name
	Study       bool     `json:"study,omitempty"` // nobody played it, so its main line can be edited
}

// Strength returns the rating of the computer in a game against it.
func (f Facts) Strength() ai.Rating {
	if level, ok := f.Opponent.Level(); ok {
		return level.Rating()
	}
	return ai.Rating(f.Rating)
}

// A Game is a game of Morris, whole enough to be played on or reviewed.
type Game struct {
	Facts
	Clock    Clock    `json:"clock,omitzero"`
	Seed     uint64   `json:"seed,string"`
	Practice bool     `json:"practice,omitempty"` // it never enters the records
	Scored   bool     `json:"scored,omitempty"`   // it has ended once, and been taken back
	Changes  int      `json:"changes,omitempty"`  // rises with each move, undo and redo, to tell the newer of two copies
	Moves    MoveList `json:"moves"`              // those played; notes never change them
	Redo     MoveList `json:"redo,omitempty"`     // the moves taken back, the next one first
	Pending  MoveList `json:"pending,omitempty"`  // a move that has closed a mill, and awaits its taking
	storedNotes

	Start   morris.Position `json:"-"` // it carries the rules
	Side    morris.Side     `json:"-"` // the player's; between two players, results count for White
	Outcome morris.Outcome  `json:"-"`
	Ended   time.Time       `json:"-"` // zero until it is in the records
}

// A Clock is a time control, and the time that each side has left. The zero
// value is no clock.
type Clock struct {
	Base      time.Duration `json:"baseNs"`
	Increment time.Duration `json:"incrementNs"`
	White     time.Duration `json:"whiteNs"`
	Black     time.Duration `json:"blackNs"`
}

// gameJSON adds the stored form of the fields that have none of their own.
type gameJSON struct {
	Game
	Rules     morris.Rules `json:"rules,omitzero"`
	StartText string       `json:"start,omitempty"`
	Black     bool         `json:"black,omitempty"`
}

func (g Game) encode() []byte {
	stored := gameJSON{Game: g, Rules: g.Start.Rules(), Black: g.Side == morris.Black}
	if g.Start != stored.Rules.Start() {
		stored.StartText = g.Start.String()
	}
	return store.JSON(stored)
}

// readGame reads the stored form, and plays the moves through to check them.
func readGame(data []byte) (g Game, err error) {
	var stored gameJSON
	if err := json.Unmarshal(data, &stored); err != nil {
		return Game{}, err
	}
	g = stored.Game
	if stored.Black {
		g.Side = morris.Black
	}
	g.Start = stored.Rules.Start()
	if stored.StartText != "" {
		g.Start, err = stored.Rules.ParsePosition(stored.StartText)
	}
	if err == nil {
		err = g.check()
	}
	return g, err
}

// check refuses a game with an illegal move. It drops a half-made move or moves
// to redo that do not fit, as the game is whole without them.
func (g *Game) check() error {
	if !g.Opponent.Known() && g.Opponent != Imported {
		return fmt.Errorf("%.40q is no opponent", g.Opponent)
	}
	p := g.Start
	for i, m := range g.Moves {
		if err := p.Check(m); err != nil {
			return fmt.Errorf("move %d, %s: %w", i+1, m, err)
		}
		p = p.After(m)
	}
	if len(g.Pending) != 1 || !errors.Is(p.Check(g.Pending[0]), morris.MustTake) {
		g.Pending = nil
	}
	for i, m := range g.Redo {
		if p.Check(m) != nil {
			g.Redo = g.Redo[:i]
			break
		}
		p = p.After(m)
	}
	return g.ID.Check()
}

const ownSlot store.Slot = "morris"

// Kind is part of store.Unfinished.
func (g Game) Kind() store.Kind { return Kind }

// Slot is part of store.Unfinished.
func (g Game) Slot() store.Slot { return ownSlot }

// GameID is part of store.Unfinished.
func (g Game) GameID() store.ID { return g.ID }

// Progress is part of store.Unfinished.
func (g Game) Progress() int { return g.Changes }

// MayCount reports whether the game is no practice, and has not ended before.
func (g Game) MayCount() bool { return !g.Practice && !g.Scored }

// Begun reports whether anything has happened on the board.
func (g Game) Begun() bool { return len(g.Moves)+len(g.Redo) > 0 || g.Start != g.Start.Rules().Start() }

// With returns the game with the help and the notes of another copy.
func (g Game) With(other store.Unfinished) store.Unfinished {
	twin := other.(Game)
	g.Hinted = g.Hinted || twin.Hinted
	g.Undone = g.Undone || twin.Undone
	return g.withNotesOf(twin)
}

// Entry returns the game with its Outcome. It counts if that is a result.
func (g Game) Entry(ended time.Time) (e store.Entry, counts bool) {
	if g.Hinted || g.Undone {
		g.RatingAfter = 0 // only unaided games are rated
		g.RatingDue = false
	}
	g.Ended = ended
	if g.HasNotes() {
		g = g.withNotes(g.notes()) // they may be from before the last moves
	}
	return g.entry(), g.Outcome.Over()
}

// Encode is part of store.Unfinished.
func (g Game) Encode(store.Unfinished) (game, piece []byte, whole bool) { return g.encode(), nil, true }

// A MoveList is stored as its moves with spaces between them.
type MoveList []morris.Move

func (l MoveList) String() string {
	words := make([]string, len(l))
	for i, m := range l {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

// MarshalText returns what String does.
func (l MoveList) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (l *MoveList) UnmarshalText(text []byte) error {
	for word := range strings.FieldsSeq(string(text)) {
		m, err := morris.ParseMove(word)
		if err != nil {
			return fmt.Errorf("%.40q: %w", word, err)
		}
		*l = append(*l, m)
	}
	return nil
}
