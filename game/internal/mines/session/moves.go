package session

import (
	"context"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Track adds the pointer's place, in cells, to the game's path. A press or a
// release is tracked before the move that it makes.
func (m *Session) Track(x, y float64, held minesweeper.Buttons) {
	if !m.Hidden() {
		m.game.Track(minesweeper.Pointer{At: m.Elapsed(), X: x, Y: y, Held: held})
	}
}

// Play makes a move. What came of it is among the Events.
func (m *Session) Play(action minesweeper.Action, c minesweeper.Cell) {
	m.followStore()
	if m.Hidden() || m.Laying() || m.game.Status().Over() {
		return
	}
	settings := m.store.Settings()
	if action == minesweeper.Flag && settings.QuestionMarks {
		action = minesweeper.Mark
	}
	switch refusal := m.game.Check(action, c); {
	case refusal == minesweeper.NeedsLayout:
		m.lay(c)
	case refusal == minesweeper.Accepted && action == minesweeper.Open && m.besideDailyStart(c):
		m.report(OffStart)
	case refusal == minesweeper.TooFewFlags && settings.AutoFlag && m.obviousMines(c) != nil:
		m.flagAll(m.obviousMines(c))
	default:
		m.move(action, c)
	}
}

// obviousMines returns the unflagged neighbours of a number that needs every one
// of them, or else nil.
func (m *Session) obviousMines(number minesweeper.Cell) []minesweeper.Cell {
	shut := 0
	for c := range m.game.Size().Neighbours(number) {
		if !m.game.Face(c).IsOpen() {
			shut++
		}
	}
	if shut != int(m.game.Face(number)) {
		return nil
	}
	mines, _ := m.game.ChordCells(number)
	return mines
}

// flagAll flags cells for the player, which counts as help. It reports one move.
func (m *Session) flagAll(mines []minesweeper.Cell) {
	last := len(mines) - 1
	for _, c := range mines[:last] {
		m.game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c, At: m.Elapsed()})
	}
	m.move(minesweeper.Flag, mines[last])
	m.markHelped()
}

func (m *Session) move(action minesweeper.Action, c minesweeper.Cell) {
	move := minesweeper.Move{Action: action, Cell: c, At: m.Elapsed()}
	outcome := m.game.Play(move)
	m.events = append(m.events, Event{Moved, move, outcome})
	m.runClock()
	if outcome.Refusal == minesweeper.Accepted {
		m.afterChange(len(outcome.Opened) > 0)
	}
	if m.game.Status().Over() {
		m.finish()
	} else {
		m.save()
	}
}

// Laying reports whether the first opening is waiting for a fair board.
func (m *Session) Laying() bool { return m.laying.Running() }

func (m *Session) lay(first minesweeper.Cell) {
	size, seed := m.game.Size(), m.meta.Seed
	m.first = first
	if !m.meta.NoGuess {
		m.laid(minesweeper.Generate(size, first, seed))
		return
	}
	m.laying.Start(withTimeout(func(ctx context.Context) (*minesweeper.Layout, error) {
		return solver.NoGuess(ctx, size, first, seed)
	}))
}

func (m *Session) laid(layout *minesweeper.Layout, err error) {
	if err == nil {
		err = m.game.Lay(layout)
	}
	if err != nil {
		m.report(NoFair)
		return
	}
	m.move(minesweeper.Open, m.first)
}

// TryFairAgain looks once more for the board that was not found.
func (m *Session) TryFairAgain() {
	if !m.meta.Seeded {
		m.meta.Seed++
	}
	m.Play(minesweeper.Open, m.first)
}

// PlayUnfair makes an ordinary game of one whose fair board was not found.
func (m *Session) PlayUnfair() {
	m.meta.NoGuess = false
	m.Play(minesweeper.Open, m.first)
}
