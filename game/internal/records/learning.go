package records

import (
	"encoding/json"
	"errors"
	"time"

	"minemill/morris"
)

// A Lesson says that a lesson was played to its end.
type Lesson struct {
	Lesson string    `json:"lesson"`
	Ended  time.Time `json:"ended"`
}

// A Puzzle is one solved puzzle. Each has an id, so that the counts of two
// computers add up however often they are merged.
type Puzzle struct {
	ID    ID        `json:"id"`
	Ended time.Time `json:"ended"`
	Kind  string    `json:"kind"`
	Grade int       `json:"grade"`
}

// Missed is a Morris position in which the player went wrong. It comes back as a
// puzzle.
type Missed struct {
	ID             ID
	Ended          time.Time // when it was missed
	Position       morris.Position
	Played, Better morris.Move
	Due            time.Time
	Streak         int  // how often in a row it has been solved since
	Learnt         bool // it comes back no more
}

// NewMissed returns a position that has just been missed. The same position
// always has the same id.
func NewMissed(p morris.Position, played, better morris.Move, due time.Time) Missed {
	return Missed{ID: ID("missed:" + p.Rules().String() + ":" + p.String()), Ended: Now(), Position: p, Played: played, Better: better, Due: due}
}

// storedMissed is Missed as JSON.
type storedMissed struct {
	ID       ID           `json:"id"`
	Ended    time.Time    `json:"ended"`
	Rules    morris.Rules `json:"rules,omitzero"`
	Position string       `json:"position"`
	Moves    MoveList     `json:"moves"` // the one played, and the better one
	Due      time.Time    `json:"due"`
	Streak   int          `json:"streak,omitempty"`
	Learnt   bool         `json:"learnt,omitempty"`
}

// MarshalJSON returns the stored form.
func (m Missed) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedMissed{m.ID, m.Ended, m.Position.Rules(), m.Position.String(), MoveList{m.Played, m.Better}, m.Due.UTC(), m.Streak, m.Learnt})
}

// UnmarshalJSON reads the stored form, and checks its moves.
func (m *Missed) UnmarshalJSON(data []byte) error {
	var s storedMissed
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	p, err := s.Rules.ParsePosition(s.Position)
	if err != nil {
		return err
	}
	if len(s.Moves) != 2 {
		return errors.New("a missed position has two moves")
	}
	*m = Missed{s.ID, s.Ended, p, s.Moves[0], s.Moves[1], s.Due, s.Streak, s.Learnt}
	return errors.Join(p.Check(m.Played), p.Check(m.Better))
}

// A CoachNote is what the Minesweeper coach has worked out about a game, in the
// coach's own form. It can be worked out again, so it is never exported.
type CoachNote struct {
	ID    ID
	Notes []byte // nil if there is none yet
}
