package session

import (
	"time"

	"minemill/game/internal/records"
	"minemill/minesweeper"
)

// askAfter is how long a game must have run for New game to ask first.
const askAfter = 30 * time.Second

// WorthAsking reports whether giving up the game on the board would throw away
// time that the player has put into it.
func (m *Session) WorthAsking() bool {
	return m.game.Status() == minesweeper.Playing && m.Elapsed() > askAfter && !m.endedElsewhere
}

// New gives up the player's own unfinished game, on the board or waiting, and
// begins another, whose kind is remembered as the player's choice. A daily board
// stays saved.
func (m *Session) New(board records.Board) {
	settings := m.store.Settings()
	settings.MinesSize.Size, settings.NoGuess = board.Size, board.NoGuess
	m.store.SetSettings(settings)
	if m.meta.Daily == "" {
		m.giveUp()
	} else {
		m.saveIfTouched()
	}
	if own, ok := m.store.Mines(); ok {
		m.store.EndMines(own)
	}
	m.begin(m.fresh(board))
}

// Next is where Restart leads.
type Next int

// The places that Restart can lead to.
const (
	NewBoard  Next = iota // a new game of the NextBoard kind
	SameDaily             // another try at a daily board that is not yet won
	OwnGame               // the player's own game, which has been waiting
)

// Next returns where Restart leads.
func (m *Session) Next() Next {
	if m.meta.Daily != "" && !m.store.DailyDone(m.meta.Daily) {
		return SameDaily
	}
	if _, waits := m.Waiting(); waits {
		return OwnGame
	}
	return NewBoard
}

// Restart gives up the game on the board, and no other, and goes on to the next.
func (m *Session) Restart() {
	switch m.Next() {
	case SameDaily:
		m.giveUp()
		m.begin(m.freshDaily(m.meta.Daily))
	case OwnGame:
		own, _ := m.Waiting()
		m.giveUp()
		m.resume(own)
	default:
		m.New(m.NextBoard())
	}
}

// NextBoard returns the kind of game to begin next: that on the screen, unless it
// is the daily board or practice.
func (m *Session) NextBoard() records.Board {
	if m.meta.Daily != "" || m.meta.Practice {
		return m.chosen()
	}
	return m.Board()
}

// chosen returns the kind of game that the player last asked for.
func (m *Session) chosen() records.Board {
	settings := m.store.Settings()
	return records.Board{Size: settings.MinesSize.Size, NoGuess: settings.NoGuess}
}

func (m *Session) fresh(board records.Board) records.MinesGame {
	game, err := minesweeper.NewGame(board.Size)
	if err != nil {
		game, _ = minesweeper.NewGame(minesweeper.Beginner())
	}
	fresh := records.MinesGame{
		ID: records.NewID(), Replay: game.Replay(), NoGuess: board.NoGuess, Focus: game.Size().Middle(),
		Seed: m.seeds.Seed(), Seeded: m.seeds.Fixed != nil,
	}
	if m.game != nil && m.game.Size() == game.Size() {
		fresh.Focus = m.meta.Focus
	}
	return fresh
}

// giveUp ends the game on the board, if nothing else has.
func (m *Session) giveUp() {
	m.followStore()
	if !m.game.Status().Over() && !m.endedElsewhere {
		m.store.EndMines(m.Saved())
	}
}

func (m *Session) begin(game records.MinesGame) {
	m.load(game)
	m.save()
	m.events = []Event{{Kind: Started}}
}

func (m *Session) resume(game records.MinesGame) {
	m.load(game)
	m.events = []Event{{Kind: Resumed}}
}
