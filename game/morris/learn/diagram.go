package learn

import (
	"fmt"
	"strings"

	"minemill/game/shell/lesson"
	"minemill/morris"
)

// Diagram is a Morris position with White to move, and some points marked.
type Diagram struct {
	Rules        morris.Rules
	White, Black Points
	Hands        [2]int // White's, then Black's
	// Played are moves made from there before the player comes in.
	Played Moves
	Mark   Points
}

// Game returns the game that the diagram shows.
func (d Diagram) Game() (*morris.Game, error) {
	p, err := d.Rules.NewPosition(d.White.Points, d.Black.Points, d.Hands[morris.White], d.Hands[morris.Black], morris.White)
	if err != nil {
		return nil, err
	}
	game := morris.NewGame(p)
	for _, m := range d.Played {
		if err := game.Play(m); err != nil {
			return nil, fmt.Errorf("%s: %w", m, err)
		}
	}
	return game, nil
}

// Points is a set of points, written as "a7 d7".
type Points struct{ morris.Points }

// UnmarshalText reads the set.
func (p *Points) UnmarshalText(text []byte) error {
	for name := range strings.FieldsSeq(string(text)) {
		point, ok := morris.ParsePoint(name)
		if !ok {
			return fmt.Errorf("the board has no point %s", name)
		}
		p.Points |= point.Set()
	}
	return nil
}

// Moves is a list of moves, written as "d6 d6-d5xa1".
type Moves []morris.Move

// UnmarshalText reads the list.
func (m *Moves) UnmarshalText(text []byte) (err error) {
	*m, err = lesson.ParseEach(text, morris.ParseMove)
	return err
}

// Allow reports whether a move is in the list. One that is listed with nothing
// taken may take anything.
func (m Moves) Allow(move morris.Move) bool {
	for _, listed := range m {
		if listed.From == move.From && listed.To == move.To && (listed.Take == morris.NoPoint || listed.Take == move.Take) {
			return true
		}
	}
	return false
}
