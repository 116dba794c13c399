// Package records is what Minemill keeps of the games played, as plain types, and
// the rules by which they are ranked.
package records

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"minemill/minesweeper"
)

// An ID names a game from its first move on, on every computer.
type ID string

// NewID returns an id that no other game has.
func NewID() ID { return ID(rand.Text()) }

// A Date is a day in the player's calendar, such as "2026-12-24". Dates sort as
// their text does.
type Date string

// DateOf returns the date that t has in its own time zone.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Time returns the start of the date in UTC, or the zero time for no date.
func (d Date) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

func (d Date) Before() Date { return DateOf(d.Time().AddDate(0, 0, -1)) }

// UnmarshalText takes only a date that exists.
func (d *Date) UnmarshalText(text []byte) error {
	if _, err := time.Parse(time.DateOnly, string(text)); err != nil {
		return fmt.Errorf("%.40q is not a date", text)
	}
	*d = Date(text)
	return nil
}

// Size is a Minesweeper size that is stored as "WxHxM".
type Size struct{ minesweeper.Size }

// MarshalText returns "WxHxM".
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what minesweeper.ParseSize does.
func (s *Size) UnmarshalText(text []byte) (err error) {
	s.Size, err = minesweeper.ParseSize(string(text))
	return err
}

// A Board is a kind of Minesweeper game that has records of its own.
type Board struct {
	Size    minesweeper.Size
	NoGuess bool
}

const noGuessMark = " no-guess"

// MarshalText returns the size, followed by " no-guess" if it is.
func (b Board) MarshalText() ([]byte, error) {
	if b.NoGuess {
		return []byte(b.Size.String() + noGuessMark), nil
	}
	return []byte(b.Size.String()), nil
}

// UnmarshalText reads what MarshalText wrote.
func (b *Board) UnmarshalText(text []byte) (err error) {
	size, noGuess := strings.CutSuffix(string(text), noGuessMark)
	b.NoGuess = noGuess
	b.Size, err = minesweeper.ParseSize(size)
	return err
}

// An Opponent is a level of the computer, under the name that ai.ParseLevel
// reads, or a second player.
type Opponent string

// The opponents.
const (
	Easy   Opponent = "easy"
	Medium Opponent = "medium"
	Hard   Opponent = "hard"
	Master Opponent = "master"
	Human  Opponent = "human"
)

// Opponents returns every opponent, in the order of the scoreboards.
func Opponents() []Opponent { return []Opponent{Easy, Medium, Hard, Master, Human} }

func (o Opponent) Known() bool { return slices.Contains(Opponents(), o) }

// A Result is how a game went for the player. Between two players, that is
// White.
type Result string

// Only Morris is drawn, and only Minesweeper given up.
const (
	Won     Result = "won"
	Lost    Result = "lost"
	Drawn   Result = "drawn"
	GivenUp Result = "given-up"
)
