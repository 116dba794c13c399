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
	ID       ID
	Start    morris.Position // the zero value stands for morris.Start
	Moves    []morris.Move
	Redo     []morris.Move // the moves taken back, the next one first
	Taking   bool          // Pending has closed a mill, and awaits its taking
	Pending  morris.Move
	Opponent Opponent
	Side     morris.Side // the player's; between two players, results count for White
	Seed     uint64
	Hinted   bool
	Undone   bool
	Practice bool // it never enters the records
	Scored   bool // it has ended once, and been taken back
}

// A MorrisRecord is a finished game of Morris in brief.
type MorrisRecord struct {
	ID       ID        `json:"id"`
	Ended    time.Time `json:"ended"` // in UTC
	Opponent Opponent  `json:"opponent"`
	Black    bool      `json:"black,omitempty"` // the player had Black against the computer
	Result   Result    `json:"result"`
	Reason   Reason    `json:"reason"`
	Moves    int       `json:"moves"`
	Hinted   bool      `json:"hinted,omitempty"`
	Undone   bool      `json:"undone,omitempty"`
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
	outcome := morris.Outcome{Result: morris.BlackWins, Reason: morris.Reason(r.Reason)}
	switch {
	case r.Result == Drawn:
		outcome.Result = morris.Draw
	case (r.Result == Won) != r.Black:
		outcome.Result = morris.WhiteWins
	}
	return outcome
}

// Reason is a morris.Reason that is stored as a word.
type Reason morris.Reason

func reasonWords() []string {
	return []string{morris.Reduced: "reduced", morris.Blocked: "blocked", morris.Resigned: "resigned", morris.Repeated: "repeated", morris.Agreed: "agreed"}
}

// MarshalText returns the reason's word.
func (r Reason) MarshalText() ([]byte, error) { return []byte(reasonWords()[r]), nil }

// UnmarshalText reads what MarshalText wrote.
func (r *Reason) UnmarshalText(text []byte) error {
	i := slices.Index(reasonWords(), string(text))
	if i < 1 {
		return fmt.Errorf("%.40q is no reason for a game to end", text)
	}
	*r = Reason(i)
	return nil
}

// A Score is the scoreboard against one opponent.
type Score struct {
	Won       int `json:"won"`
	Drawn     int `json:"drawn"`
	Lost      int `json:"lost"`
	WonHelped int `json:"wonHelped"` // how many of the wins had a hint or an undo
}

func (g MorrisGame) Record(ended time.Time, outcome morris.Outcome) MorrisRecord {
	rec := MorrisRecord{
		ID: g.ID, Ended: ended, Opponent: g.Opponent, Black: g.Side == morris.Black && g.Opponent != Human,
		Result: Drawn, Reason: Reason(outcome.Reason), Moves: len(g.Moves), Hinted: g.Hinted, Undone: g.Undone,
	}
	if winner, ok := outcome.Result.Winner(); ok && winner == rec.Side() {
		rec.Result = Won
	} else if ok {
		rec.Result = Lost
	}
	return rec
}

func (g MorrisGame) Clone() *MorrisGame {
	g.Moves, g.Redo = slices.Clone(g.Moves), slices.Clone(g.Redo)
	if g.Start == (morris.Position{}) {
		g.Start = morris.Start()
	}
	return &g
}

// check refuses a game with an illegal move. It drops a half-made move or moves
// to redo that do not fit, as the game is whole without them.
func (g *MorrisGame) Check() error {
	if !g.Opponent.Known() {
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
	return g.ID.Check()
}

// storedMorris is a MorrisGame as JSON.
type storedMorris struct {
	ID       ID       `json:"id"`
	Opponent Opponent `json:"opponent"`
	Black    bool     `json:"black,omitempty"`
	Seed     uint64   `json:"seed,string"`
	Hinted   bool     `json:"hinted,omitempty"`
	Undone   bool     `json:"undone,omitempty"`
	Practice bool     `json:"practice,omitempty"`
	Scored   bool     `json:"scored,omitempty"`
	Start    string   `json:"start,omitempty"`
	Moves    MoveList `json:"moves"`
	Pending  MoveList `json:"pending,omitempty"`
	Redo     MoveList `json:"redo,omitempty"`
}

// MarshalJSON returns the stored form of the game.
func (g MorrisGame) MarshalJSON() ([]byte, error) {
	stored := storedMorris{
		ID: g.ID, Opponent: g.Opponent, Black: g.Side == morris.Black, Seed: g.Seed, Hinted: g.Hinted,
		Undone: g.Undone, Practice: g.Practice, Scored: g.Scored, Moves: g.Moves, Redo: g.Redo,
	}
	if g.Start != morris.Start() {
		stored.Start = g.Start.String()
	}
	if g.Taking {
		stored.Pending = MoveList{g.Pending}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads the stored form, and plays the moves through to check them.
func (g *MorrisGame) UnmarshalJSON(data []byte) (err error) {
	var stored storedMorris
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	*g = MorrisGame{
		ID: stored.ID, Opponent: stored.Opponent, Seed: stored.Seed, Hinted: stored.Hinted, Undone: stored.Undone,
		Practice: stored.Practice, Scored: stored.Scored, Start: morris.Start(), Moves: stored.Moves, Redo: stored.Redo,
	}
	if stored.Black {
		g.Side = morris.Black
	}
	if len(stored.Pending) == 1 {
		g.Taking, g.Pending = true, stored.Pending[0]
	}
	if stored.Start != "" {
		if g.Start, err = morris.ParsePosition(stored.Start); err != nil {
			return err
		}
	}
	return g.Check()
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

func (l MoveList) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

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
