package route

import (
	"minemill/game/internal/records"
	"minemill/morris"
)

// OfMorris is a route to one of the Morris screens.
type OfMorris interface {
	Route
	ofMorris()
}

type morrisBoard struct{ overHome }

func (morrisBoard) ofMorris() {}

type morrisPage struct{ onTop }

func (morrisPage) ofMorris() {}

// Morris is the board, with the unfinished game or else a new one.
type Morris struct {
	morrisBoard
	From  Origin
	Rules morris.Rules // those of the lesson, for FromLesson
}

// Origin is where the player comes to the Morris board from, which decides whom
// a new game is against.
type Origin int

// The origins.
const (
	FromCommandLine Origin = iota
	FromHome
	FromLesson
)

// MorrisPractice is the board with a game to go on from, outside the records.
type MorrisPractice struct {
	morrisBoard
	From morris.Record
}

// MorrisReview is the review of a game or a position.
type MorrisReview struct {
	morrisPage
	Record morris.Record
}

// MorrisRecorded is the review of a game in the records.
type MorrisRecorded struct {
	morrisPage
	ID records.ID
}

// MorrisSetUp is a position to edit.
type MorrisSetUp struct {
	morrisPage
	Position morris.Position
}
