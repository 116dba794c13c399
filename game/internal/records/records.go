// Package records is what Minemill keeps of the games played, as plain types, and
// the rules by which they are ranked and summed. Package sqlite puts them on disk.
package records

import (
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"minemill/minesweeper"
)

// An ID names a game from its first move on, on every computer.
type ID string

// NewID returns an id that no other game has.
func NewID() ID { return ID(rand.Text()) }

func (id ID) check() error { return checkName("id", string(id)) }

const longestName = 100

func checkName(what, name string) error {
	if name == "" || len(name) > longestName {
		return fmt.Errorf("its %s is not 1 to %d bytes long", what, longestName)
	}
	return nil
}

// Now returns the time as it is stored: in UTC, to the millisecond.
func Now() time.Time { return time.Now().Truncate(time.Millisecond).UTC() }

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

// AddDays returns a later date, or an earlier one if days is below zero.
func (d Date) AddDays(days int) Date { return DateOf(d.Time().AddDate(0, 0, days)) }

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

// An Opponent is a level of the computer, under the name that ai.ParseLevel
// reads, or one of the other kinds of game that have a scoreboard.
type Opponent string

// The opponents.
const (
	Easy     Opponent = "easy"
	Medium   Opponent = "medium"
	Hard     Opponent = "hard"
	Master   Opponent = "master"
	Human    Opponent = "human"
	MyLevel  Opponent = "my-level" // the computer at the player's own rating
	Rated    Opponent = "rated"    // the computer at a rating that the player chose
	Imported Opponent = "imported" // the game was not played here
)

// Opponents returns the named levels and Human, in the order of the scoreboards.
func Opponents() []Opponent { return []Opponent{Easy, Medium, Hard, Master, Human} }

// Known reports whether a game can be played against o.
func (o Opponent) Known() bool { return slices.Contains(Opponents(), o) || o == MyLevel || o == Rated }

// A Result is how a game went for the player. Between two players, that is
// White.
type Result string

// Only Morris is drawn. A game of Morris that is given up was imported unfinished.
const (
	Won     Result = "won"
	Lost    Result = "lost"
	Drawn   Result = "drawn"
	GivenUp Result = "given-up"
)
