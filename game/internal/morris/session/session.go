// Package session is a game of Morris in progress: its undo, its background work
// and its way into the records. It knows nothing of widgets or languages.
package session

import (
	"context"
	"slices"
	"time"

	"minemill/ai"
	"minemill/game/internal/job"
	"minemill/game/internal/records"
	"minemill/game/internal/settings"
	"minemill/game/internal/store"
	"minemill/morris"
)

const (
	// answerDelay is the least time from a move to the computer's answer, so that
	// the eye can tell the two apart.
	answerDelay = 400 * time.Millisecond
	// confirmAfterMoves is the longest game that is thrown away with no question.
	confirmAfterMoves = 4
)

// Session is a game of Morris in progress. It keeps the store up to date itself.
type Session struct {
	store *store.Store
	about records.MorrisGame // all but the moves
	game  *morris.Game
	turn  Turn
	redo  []morris.Move // the next one first

	computer *ai.Player // nil between two players
	coach    coach
	answer   job.Job[morris.Move]
	due      time.Time // when the answer may be played; zero until the next Update
	offer    job.Job[bool]
}

// News is what has happened in the background.
type News int

// The kinds of news.
const (
	NoNews News = iota
	Answered
	DrawAccepted
	DrawDeclined
	HintFound
)

// Fresh returns a game that has not begun, with the choices in the settings.
func Fresh(chosen settings.Settings, seed uint64) records.MorrisGame {
	g := records.MorrisGame{ID: records.NewID(), Start: morris.Start(), Opponent: chosen.Opponent, Seed: seed}
	if chosen.ComputerStarts && g.Opponent != records.Human {
		g.Side = morris.Black
	}
	return g
}

// WorthKeeping reports whether the player should be asked before the store's
// unfinished game is thrown away.
func WorthKeeping(s *store.Store) bool {
	g, ok := s.Morris()
	return ok && len(g.Moves) > confirmAfterMoves
}

// New takes up a game where it was left. tables may be nil.
func New(s *store.Store, saved records.MorrisGame, tables ai.Tables) *Session {
	m := &Session{
		store: s, about: saved, redo: saved.Redo, coach: newCoach(tables),
		game: morris.Record{Start: saved.Start, Moves: saved.Moves}.Game(),
	}
	if level, ok := ai.ParseLevel(string(saved.Opponent)); ok {
		m.computer = ai.NewPlayer(level, saved.Seed)
		m.computer.UseTables(tables)
	}
	m.beginTurn()
	if saved.Taking && m.PlayersTurn() {
		m.turn.move = saved.Pending
	}
	return m
}

// Game returns the game, which the caller must not change.
func (m *Session) Game() *morris.Game { return m.game }

// Turn returns the move that is being made.
func (m *Session) Turn() Turn { return m.turn }

// Saved returns the game as the store keeps it.
func (m *Session) Saved() records.MorrisGame {
	g := m.about
	g.Moves, g.Redo = m.game.Moves(), m.redo
	g.Pending, g.Taking = m.turn.Pending()
	return g
}

// Opponent returns whom the game is against.
func (m *Session) Opponent() records.Opponent { return m.about.Opponent }

// Practice reports whether the game stays out of the records.
func (m *Session) Practice() bool { return m.about.Practice }

// IsComputer reports whether the computer plays a side.
func (m *Session) IsComputer(side morris.Side) bool { return m.computer != nil && side != m.about.Side }

// Player returns the side that "you" are: between two players, the one to move.
func (m *Session) Player() morris.Side {
	if m.computer == nil {
		return m.game.Position().Turn()
	}
	return m.about.Side
}

// Over reports whether the game has ended.
func (m *Session) Over() bool { return m.game.Outcome().Over() }

// PlayersTurn reports whether the game waits for a person.
func (m *Session) PlayersTurn() bool { return !m.Over() && !m.IsComputer(m.game.Position().Turn()) }

// Pick acts on a point as a click does.
func (m *Session) Pick(p morris.Point) Step { return m.step(p, m.turn.Pick) }

// Put acts on a point as the end of a drag does.
func (m *Session) Put(p morris.Point) Step { return m.step(p, m.turn.Put) }

func (m *Session) step(p morris.Point, act func(morris.Point) Step) Step {
	switch {
	case m.Over():
		return m.turn.refuse(p, Ended)
	case !m.PlayersTurn():
		return m.turn.refuse(p, NotYourTurn)
	}
	step := act(p)
	switch step.Kind {
	case MillClosed:
		m.offer.Cancel()
		m.coach.narrow(step.Move)
		m.Save()
	case Moved:
		m.redo = nil
		m.play(step.Move)
	}
	return step
}

// Deselect puts a selected piece back, and reports whether there was one.
func (m *Session) Deselect() bool { return m.turn.Deselect() }

func (m *Session) play(move morris.Move) {
	if err := m.game.Play(move); err != nil {
		panic("session: " + move.String() + " in " + m.game.Position().String() + ": " + err.Error())
	}
	m.changed()
}

// changed follows every change to the game.
func (m *Session) changed() {
	m.beginTurn()
	m.Save()
}

// beginTurn drops all that was meant for another position, and sets the
// computer thinking if it is to move.
func (m *Session) beginTurn() {
	m.Close()
	m.turn, m.due = NewTurn(m.game.Position()), time.Time{}
	if !m.Over() && !m.PlayersTurn() {
		computer, game := m.computer, m.game.Clone()
		m.answer.Start(func(ctx context.Context) (morris.Move, error) { return computer.Move(ctx, game) })
	}
}

// Save makes this the store's unfinished game, or records it if it has ended.
// A game in which nothing has happened is not worth a place.
func (m *Session) Save() {
	switch saved := m.Saved(); {
	case m.Over():
		m.store.FinishMorris(saved, m.game.Outcome())
		m.about.Scored = true
	case len(saved.Moves)+len(saved.Redo) == 0 && saved.Start == morris.Start():
		m.store.ClearMorris()
	default:
		m.store.SaveMorris(saved)
	}
}

// Update takes in one thing that the background has finished, if there is any.
func (m *Session) Update(now time.Time) (news News) {
	if m.due.IsZero() {
		m.due = now.Add(answerDelay)
	}
	switch {
	case !now.Before(m.due) && m.answer.Poll(func(move morris.Move, _ error) { m.play(move) }):
		news = Answered
	case m.coach.poll():
		m.about.Hinted, news = true, HintFound
		m.Save()
	default:
		m.offer.Poll(func(accepted bool, _ error) {
			if news = DrawDeclined; accepted {
				news = DrawAccepted
				m.AgreeDraw()
			}
		})
	}
	return news
}

// Close stops all work in the background.
func (m *Session) Close() {
	m.answer.Cancel()
	m.offer.Cancel()
	m.coach.forget()
}

// CanUndo reports whether there is something of a person's to take back.
func (m *Session) CanUndo() bool {
	_, taking := m.turn.Pending()
	reason, own := m.game.Outcome().Reason, m.game.Len()
	if m.IsComputer(m.about.Start.Turn()) {
		own--
	}
	return taking || own > 0 || reason == morris.Resigned || reason == morris.Agreed
}

// Undo takes back a mill that has yet to take, or a resignation or an agreed
// draw, or else the last move of a person with the computer's answer to it.
func (m *Session) Undo() {
	if !m.CanUndo() {
		return
	}
	m.about.Undone = true
	if _, taking := m.turn.Pending(); !taking && !m.game.Reopen() {
		moves := m.game.Moves()
		if m.game.Undo(); !m.PlayersTurn() {
			m.game.Undo()
		}
		m.redo = slices.Concat(moves[m.game.Len():], m.redo)
	}
	m.changed()
}

// CanRedo reports whether there is a move to play again.
func (m *Session) CanRedo() bool { return len(m.redo) > 0 && m.PlayersTurn() }

// Redo plays again what one Undo took back.
func (m *Session) Redo() {
	if !m.CanRedo() {
		return
	}
	for len(m.redo) > 0 && m.game.Play(m.redo[0]) == nil {
		if m.redo = m.redo[1:]; m.PlayersTurn() {
			break
		}
	}
	m.changed()
}

// Resign gives the game up for the player.
func (m *Session) Resign() {
	m.game.Resign(m.Player())
	m.changed()
}

// AgreeDraw ends the game as a draw.
func (m *Session) AgreeDraw() {
	m.game.AgreeDraw()
	m.changed()
}

// OfferDraw asks the computer for a draw. A move withdraws the offer.
func (m *Session) OfferDraw() {
	if m.computer != nil && m.PlayersTurn() {
		computer, game, side := m.computer, m.game.Clone(), m.about.Side.Other()
		m.offer.Start(func(ctx context.Context) (bool, error) { return computer.AcceptsDraw(ctx, game, side), nil })
	}
}

// Offering reports whether the computer has yet to answer an offer.
func (m *Session) Offering() bool { return m.offer.Running() }

// AskHint looks for the player's best move. The game is marked as helped once
// the hint is there.
func (m *Session) AskHint() {
	if m.PlayersTurn() {
		m.coach.ask(m.game.Clone(), m.turn)
	}
}

// Hint returns the hint for the present position.
func (m *Session) Hint() Hint { return m.coach.hint }

// MarkHelped marks an unfinished game as played with hints, as looking at its
// review amounts to.
func (m *Session) MarkHelped() {
	if !m.Over() {
		m.about.Hinted = true
		m.Save()
	}
}
