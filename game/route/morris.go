package route

import (
	"minemill/game/internal/records"
	"minemill/morris"
	"minemill/morris/pgn"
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

// MorrisAnalysis is the analysis board, with a game or a position. The tree becomes
// the screen's own.
type MorrisAnalysis struct {
	morrisPage
	Tree *pgn.Tree
	// Game is nil unless the game was played here or is in the records, and Brief
	// unless it is in the records.
	Game  *records.MorrisGame
	Brief *records.MorrisRecord
	// NewID, if set, is the id under which a game that is not in the records would enter them.
	NewID records.ID
}

// MorrisOpened is the analysis of a game from a file, with the lines that the
// records hold for it. The tree becomes the screen's own.
type MorrisOpened struct {
	morrisPage
	Tree *pgn.Tree
}

// MorrisGames is the list of the games in a file.
type MorrisGames struct {
	morrisPage
	Games []MorrisFileGame
}

// MorrisFileGame is one game of a file, or what is wrong with it.
type MorrisFileGame struct {
	Tree  *pgn.Tree
	Fault error
}

// MorrisRetry is the position before a mistake, to find a better move in.
type MorrisRetry struct {
	morrisPage
	Before         morris.Record
	Played, Better morris.Move
}

// MorrisMissed is the player's earlier mistakes, as puzzles.
type MorrisMissed struct{ morrisPage }

// MorrisRecorded is the analysis of a game in the records.
type MorrisRecorded struct {
	morrisPage
	ID records.ID
	// Else, unless it is nil, opens instead if the records lack the game or have it with other moves.
	Else *MorrisAnalysis
}

// MorrisSetUp is a position to edit.
type MorrisSetUp struct {
	morrisPage
	Position morris.Position
}
