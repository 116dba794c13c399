package records

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"minemill/morris"
)

// A MorrisGame is a game of Morris, whole enough to be played on or reviewed.
type MorrisGame struct {
	ID           ID
	Start        morris.Position // it carries the rules; the zero value stands for morris.Start
	Moves        []morris.Move
	Redo         []morris.Move // the moves taken back, the next one first
	Taking       bool          // Pending has closed a mill, and awaits its taking
	Pending      morris.Move
	PGN          string // the game with its tags, comments and side lines, if it has any
	Opponent     Opponent
	Rating       int         // the computer's, for MyLevel and Rated
	RatingAfter  int         // the player's, if the game's result set it
	Side         morris.Side // the player's; between two players, results count for White
	White, Black string      // the players' names, if they have any
	Clock        Clock
	Seed         uint64
	Hinted       bool
	Undone       bool
	Practice     bool // it never enters the records
	Scored       bool // it has ended once, and been taken back
	Changes      int  // rises with each move, undo and redo, so that the newer of two copies can be told
}

// A Clock is a time control, and the time that each side has left. The zero
// value is no clock.
type Clock struct {
	Base      time.Duration `json:"baseNs"`
	Increment time.Duration `json:"incrementNs"`
	White     time.Duration `json:"whiteNs"`
	Black     time.Duration `json:"blackNs"`
}

// A MorrisRecord is a finished game of Morris in brief.
type MorrisRecord struct {
	ID          ID           `json:"id"`
	Ended       time.Time    `json:"ended"` // in UTC
	Rules       morris.Rules `json:"rules,omitzero"`
	Opponent    Opponent     `json:"opponent"`
	Rating      int          `json:"rating,omitempty"`
	RatingAfter int          `json:"ratingAfter,omitempty"`
	Black       bool         `json:"black,omitempty"` // the player had Black against the computer
	WhiteName   string       `json:"whiteName,omitempty"`
	BlackName   string       `json:"blackName,omitempty"`
	Result      Result       `json:"result"`
	Reason      Reason       `json:"reason,omitempty"` // empty if an imported game does not show it
	Moves       int          `json:"moves"`            // of both sides, added up
	BlackBegan  bool         `json:"blackBegan,omitempty"`
	Hinted      bool         `json:"hinted,omitempty"`
	Undone      bool         `json:"undone,omitempty"`
}

// FullMoves returns the number of the last move in the move list, where a move
// by White and Black's answer share a number.
func (r MorrisRecord) FullMoves() int {
	if r.BlackBegan && r.Moves > 0 {
		return r.Moves/2 + 1
	}
	return (r.Moves + 1) / 2
}

// Side returns the side that Result is told for.
func (r MorrisRecord) Side() morris.Side {
	if r.Black {
		return morris.Black
	}
	return morris.White
}

// Outcome returns the result as the rules give it.
func (r MorrisRecord) Outcome() morris.Outcome {
	outcome := morris.Outcome{Result: morris.BlackWins, Reason: morris.Reason(max(slices.Index(reasons(), r.Reason), 0))}
	switch {
	case r.Result == GivenUp:
		outcome.Result = morris.Unfinished
	case r.Result == Drawn:
		outcome.Result = morris.Draw
	case (r.Result == Won) != r.Black:
		outcome.Result = morris.WhiteWins
	}
	return outcome
}

// Reason is the word that a morris.Reason is stored as.
type Reason string

func reasons() []Reason {
	return []Reason{
		morris.Reduced: "reduced", morris.Blocked: "blocked", morris.Resigned: "resigned", morris.Repeated: "repeated", morris.Agreed: "agreed",
		morris.BoardFull: "board-full", morris.NoProgress: "no-progress", morris.OutOfTime: "out-of-time",
	}
}

// Record returns the game in brief.
func (g MorrisGame) Record(ended time.Time, outcome morris.Outcome) MorrisRecord {
	rec := MorrisRecord{
		ID: g.ID, Ended: ended, Rules: g.Start.Rules(), Opponent: g.Opponent, Rating: g.Rating, RatingAfter: g.RatingAfter,
		Black: g.Side == morris.Black && g.Opponent != Human, WhiteName: g.White, BlackName: g.Black,
		Result: Lost, Reason: reasons()[outcome.Reason], Moves: len(g.Moves), BlackBegan: g.Start.Turn() == morris.Black,
		Hinted: g.Hinted, Undone: g.Undone,
	}
	switch winner, decided := outcome.Result.Winner(); {
	case !outcome.Over():
		rec.Result = GivenUp
	case !decided:
		rec.Result = Drawn
	case winner == rec.Side():
		rec.Result = Won
	}
	return rec
}

// Clone returns a copy that shares nothing with g.
func (g MorrisGame) Clone() *MorrisGame {
	g.Moves, g.Redo = slices.Clone(g.Moves), slices.Clone(g.Redo)
	if g.Start == (morris.Position{}) {
		g.Start = morris.Start()
	}
	return &g
}

// Check refuses a game with an illegal move. It drops a half-made move or moves
// to redo that do not fit, as the game is whole without them.
func (g *MorrisGame) Check() error {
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
	if g.Pending.Take = morris.NoPoint; !g.Taking || !errors.Is(p.Check(g.Pending), morris.MustTake) {
		g.Taking, g.Pending = false, morris.Move{}
	}
	for i, m := range g.Redo {
		if p.Check(m) != nil {
			g.Redo = g.Redo[:i]
			break
		}
		p = p.After(m)
	}
	return g.ID.check()
}

// storedMorris is a MorrisGame as JSON.
type storedMorris struct {
	ID          ID           `json:"id"`
	Rules       morris.Rules `json:"rules,omitzero"`
	Opponent    Opponent     `json:"opponent"`
	Rating      int          `json:"rating,omitempty"`
	RatingAfter int          `json:"ratingAfter,omitempty"`
	Black       bool         `json:"black,omitempty"`
	WhiteName   string       `json:"whiteName,omitempty"`
	BlackName   string       `json:"blackName,omitempty"`
	Clock       Clock        `json:"clock,omitzero"`
	Seed        uint64       `json:"seed,string"`
	Hinted      bool         `json:"hinted,omitempty"`
	Undone      bool         `json:"undone,omitempty"`
	Practice    bool         `json:"practice,omitempty"`
	Scored      bool         `json:"scored,omitempty"`
	Changes     int          `json:"changes,omitempty"`
	Start       string       `json:"start,omitempty"`
	Moves       MoveList     `json:"moves"`
	Pending     MoveList     `json:"pending,omitempty"`
	Redo        MoveList     `json:"redo,omitempty"`
	PGN         string       `json:"pgn,omitempty"`
}

// JSON returns the stored form of the game.
func (g MorrisGame) JSON() []byte {
	stored := storedMorris{
		ID: g.ID, Rules: g.Start.Rules(), Opponent: g.Opponent, Rating: g.Rating, RatingAfter: g.RatingAfter, Black: g.Side == morris.Black,
		WhiteName: g.White, BlackName: g.Black, Clock: g.Clock, Seed: g.Seed, Hinted: g.Hinted, Undone: g.Undone,
		Practice: g.Practice, Scored: g.Scored, Changes: g.Changes, Moves: g.Moves, Redo: g.Redo, PGN: g.PGN,
	}
	if g.Start != stored.Rules.Start() {
		stored.Start = g.Start.String()
	}
	if g.Taking {
		stored.Pending = MoveList{g.Pending}
	}
	return mustMarshal(stored)
}

// ReadMorris reads the stored form, and plays the moves through to check them.
func ReadMorris(data []byte) (g MorrisGame, err error) {
	var stored storedMorris
	if err := json.Unmarshal(data, &stored); err != nil {
		return g, err
	}
	g = MorrisGame{
		ID: stored.ID, Opponent: stored.Opponent, Rating: stored.Rating, RatingAfter: stored.RatingAfter,
		White: stored.WhiteName, Black: stored.BlackName, Clock: stored.Clock, Seed: stored.Seed, Hinted: stored.Hinted, Undone: stored.Undone,
		Practice: stored.Practice, Scored: stored.Scored, Changes: stored.Changes, Start: stored.Rules.Start(), Moves: stored.Moves, Redo: stored.Redo, PGN: stored.PGN,
	}
	if stored.Black {
		g.Side = morris.Black
	}
	if len(stored.Pending) == 1 {
		g.Taking, g.Pending = true, stored.Pending[0]
	}
	if stored.Start != "" {
		if g.Start, err = stored.Rules.ParsePosition(stored.Start); err != nil {
			return g, err
		}
	}
	err = g.Check()
	return g, err
}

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
