// Package session is a game of Morris in progress: its undo, its background work
// and its way into the records. It knows nothing of widgets or languages.
package session

import (
	"context"
	"slices"
	"time"

	"minemill/ai"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/play"
	"minemill/game/play/job"
	"minemill/game/store"
	"minemill/morris"
)

// answerDelay is the least time from a move to the computer's answer, so that
// the eye can tell the two apart.
const answerDelay = 400 * time.Millisecond

// Session is a game of Morris in progress. It keeps the store up to date itself.
type Session struct {
	history *history.History
	keeper  *play.Keeper[history.Game]
	tables  ai.Tables
	now     func() time.Time
	about   history.Game // all but the moves
	game    *morris.Game
	turn    Turn
	redo    []morris.Move // the next one first
	threats morris.Points // that the player is warned of
	back    int           // how many moves before the present the board shows

	movedElsewhere bool // the last change came from another window

	clock clock
	rated history.RatingChange
	// awaitsRating is set if the game ended before the records had been read.
	awaitsRating bool
	// awaitsLevel is set if the game was set up at the player's level before then.
	awaitsLevel bool

	computer *ai.Player // nil between two players
	hints    hinter
	answer   job.Job[answer]
	due      time.Time // when the answer may be played; zero until the next Update
	offer    job.Job[bool]
}

// answer is the computer's move, and the time that it took to find.
type answer struct {
	move morris.Move
	took time.Duration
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
	TimeRanOut
	PlayedElsewhere // another window has moved on, and this one has followed
	EndedElsewhere
)

// New takes up a game where it was left. tables may be nil. now returns the time
// of the event that is being handled, or else that of the frame.
func New(st *history.History, saved history.Game, tables ai.Tables, now func() time.Time) *Session {
	s := &Session{history: st, tables: tables, now: now, hints: newHinter(tables)}
	s.load(saved)
	return s
}

// computerFor returns nil between two players.
func computerFor(g history.Game, tables ai.Tables) *ai.Player {
	if level, ok := g.Opponent.Level(); ok {
		computer := ai.NewPlayer(level, g.Seed)
		computer.UseTables(tables)
		return computer
	}
	if g.Opponent == history.Human {
		return nil
	}
	return ai.NewRatedPlayer(g.Strength(), g.Seed)
}

// Rules returns the rules that the game is played by.
func (s *Session) Rules() morris.Rules { return s.about.Start.Rules() }

// Game returns the game, which the caller must not change.
func (s *Session) Game() *morris.Game { return s.game }

// Turn returns the move that is being made.
func (s *Session) Turn() Turn { return s.turn }

// ID returns the id that the game has in the records.
func (s *Session) ID() store.ID { return s.about.ID }

// Handicap returns who began with fewer pieces, and how many fewer.
func (s *Session) Handicap() prefs.Handicap { return prefs.HandicapOf(s.about.Start) }

// Opponent returns whom the game is against.
func (s *Session) Opponent() history.Opponent { return s.about.Opponent }

// Names returns what two players call themselves, by side. A name may be empty.
func (s *Session) Names() [2]string { return [2]string{s.about.WhiteName, s.about.BlackName} }

// Helped reports whether the player has had a hint, or has used Undo.
func (s *Session) Helped() bool { return s.about.Hinted || s.about.Undone }

// Practice reports whether the game stays out of the records.
func (s *Session) Practice() bool { return s.about.Practice }

// IsComputer reports whether the computer plays a side.
func (s *Session) IsComputer(side morris.Side) bool { return s.computer != nil && side != s.about.Side }

// Player returns the side that "you" are: between two players, the one to move.
func (s *Session) Player() morris.Side {
	if s.computer == nil {
		return s.game.Position().Turn()
	}
	return s.about.Side
}

// Begun reports whether anything has happened on the board.
func (s *Session) Begun() bool {
	return s.game.Len()+len(s.redo) > 0 || s.about.Start != s.Rules().Start()
}

// Over reports whether the game has ended.
func (s *Session) Over() bool { return s.game.Outcome().Over() }

// PlayersTurn reports whether the game waits for a person.
func (s *Session) PlayersTurn() bool { return !s.Over() && !s.IsComputer(s.game.Position().Turn()) }

// Ending returns how the game has ended.
func (s *Session) Ending() Ending {
	switch winner, decided := s.game.Outcome().Result.Winner(); {
	case !s.Over():
		return NotOver
	case !decided:
		return Drawn
	case s.IsComputer(winner):
		return Lost
	}
	return Won
}

// View returns what the board shows.
func (s *Session) View() View { return s.view().InGameFrom(s.about.Start) }

func (s *Session) view() View {
	if s.LooksBack() {
		v := viewAtMove(s.game, s.Shown())
		v.Player, v.Waiting = s.Player(), true
		return v
	}
	v := ViewOf(s.game)
	v.Hint = s.hints.hint.Move
	v.Threats = s.threats
	if s.PlayersTurn() {
		return v.During(s.turn)
	}
	v.Player, v.Waiting, v.Ending = s.Player(), true, s.Ending()
	v.Winner, _ = s.game.Outcome().Result.Winner()
	return v
}

// LookAt shows the position after n moves, until anything else is done.
func (s *Session) LookAt(n int) { s.back = max(0, s.game.Len()-n) }

// LooksBack reports whether the board shows an earlier position.
func (s *Session) LooksBack() bool { return s.back > 0 }

// Shown returns the number of moves that lead to what the board shows.
func (s *Session) Shown() int { return s.game.Len() - s.back }

// Pick acts on a point as a click does.
func (s *Session) Pick(p morris.Point) Step { return s.step(p, s.turn.Pick) }

// Put acts on a point as the end of a drag does.
func (s *Session) Put(p morris.Point) Step { return s.step(p, s.turn.Put) }

func (s *Session) step(p morris.Point, act func(morris.Point) Step) Step {
	switch {
	case s.LooksBack():
		return s.TakeBack()
	case s.Over():
		return s.turn.refuse(p, Ended)
	case !s.PlayersTurn():
		return s.turn.refuse(p, NotYourTurn)
	case s.outOfTime(): // the next Update ends the game
		return Step{}
	case s.Displaced():
		return s.turn.refuse(p, Displaced)
	}
	step := act(p)
	switch step.Kind {
	case MillClosed:
		s.offer.Cancel()
		s.hints.narrow(step.Move)
		s.about.Changes++
		s.Save()
	case Moved:
		s.redo = nil
		s.play(step.Move)
	}
	return step
}

// TakeBack returns to the present position, or else puts a selected piece back.
func (s *Session) TakeBack() Step {
	if s.LooksBack() {
		s.back = 0
		return Step{Kind: Returned}
	}
	if s.turn.Deselect() {
		return Step{Kind: Deselected}
	}
	return Step{}
}

func (s *Session) play(move morris.Move) {
	s.stopClock()
	if err := s.game.Play(move); err != nil {
		panic("session: " + move.String() + " in " + s.game.Position().String() + ": " + err.Error())
	}
	s.addIncrement()
	s.changed()
}

// changed follows every change to the game.
func (s *Session) changed() {
	s.about.Changes++
	s.movedElsewhere = false
	s.rated = history.RatingChange{}
	s.awaitsRating = false
	s.beginTurn()
	s.Save()
}

// beginTurn drops all that was meant for another position, and sets the
// computer thinking if it is to move.
func (s *Session) beginTurn() {
	s.stopWork()
	s.turn = NewTurn(s.game.Position())
	s.due = time.Time{}
	s.threats = 0
	s.back = 0
	if !s.Over() && !s.PlayersTurn() {
		computer, game := s.computer, s.game.Clone()
		s.answer.Start(func(ctx context.Context) (answer, error) {
			began := time.Now()
			move, err := computer.Move(ctx, game)
			return answer{move, time.Since(began)}, err
		})
	}
}

// Update takes in one thing that the background has finished, if there is any.
func (s *Session) Update() News {
	s.takeLevel()
	news := s.followStore()
	if news == NoNews {
		news = s.takeNews()
	}
	s.runClock()
	return news
}

func (s *Session) takeNews() (news News) {
	if s.due.IsZero() {
		s.due = s.now().Add(answerDelay)
	}
	if !s.now().Before(s.due) {
		s.answer.Poll(func(a answer, _ error) { news = s.playAnswer(a) })
	}
	if news != NoNews {
		return news
	}
	if s.outOfTime() {
		s.loseOnTime()
		return TimeRanOut
	}
	found := s.hints.poll()
	if found {
		s.MarkHelped()
		return HintFound
	}
	s.offer.Poll(func(accepted bool, _ error) {
		news = DrawDeclined
		if accepted {
			news = DrawAccepted
			s.AgreeDraw()
		}
	})
	return news
}

// playAnswer does not charge the computer for the time that its move waited for a frame.
func (s *Session) playAnswer(a answer) News {
	s.clock.turn = play.ClockAt(min(s.clock.turn.Read(s.now()), max(a.took, answerDelay)))
	if s.outOfTime() {
		return NoNews
	}
	s.play(a.move)
	return Answered
}

// Close stops the clock, and all work in the background.
func (s *Session) Close() {
	s.SetInSight(false)
	s.stopWork()
}

func (s *Session) stopWork() {
	s.answer.Cancel()
	s.offer.Cancel()
	s.hints.forget()
}

// CanUndo reports whether there is something of a person's to take back.
func (s *Session) CanUndo() bool {
	_, taking := s.turn.Pending()
	reason, own := s.game.Outcome().Reason, s.game.Len()
	if s.IsComputer(s.about.Start.Turn()) {
		own--
	}
	return taking || own > 0 || reason == morris.Resigned || reason == morris.Agreed || reason == morris.OutOfTime
}

// Undo takes back a mill that has yet to take, or a resignation, an agreed
// draw or a loss on time, or else the last move of a person with the computer's answer to it.
func (s *Session) Undo() {
	if !s.CanUndo() {
		return
	}
	s.about.Undone = true
	s.stopClock()
	if s.game.Outcome().Reason == morris.OutOfTime {
		*timeOf(&s.clock.Clock, s.game.Position().Turn()) = timeAfterUndo
	}
	_, taking := s.turn.Pending()
	reopened := s.game.Reopen()
	if !taking && !reopened {
		moves := s.game.Moves()
		s.undoMove()
		if !s.PlayersTurn() {
			s.undoMove()
		}
		s.redo = slices.Concat(moves[s.game.Len():], s.redo)
	}
	s.changed()
}

// CanRedo reports whether there is a move to play again.
func (s *Session) CanRedo() bool { return len(s.redo) > 0 && s.PlayersTurn() }

// Redo plays again what one Undo took back.
func (s *Session) Redo() {
	if !s.CanRedo() {
		return
	}
	s.stopClock()
	for len(s.redo) > 0 {
		if err := s.game.Play(s.redo[0]); err != nil {
			break
		}
		s.addIncrement()
		s.redo = s.redo[1:]
		if s.PlayersTurn() {
			break
		}
	}
	s.changed()
}

// Resign gives the game up for the player.
func (s *Session) Resign() {
	s.stopClock()
	s.game.Resign(s.Player())
	s.changed()
}

// AgreeDraw ends the game as a draw.
func (s *Session) AgreeDraw() {
	s.stopClock()
	s.game.AgreeDraw()
	s.changed()
}

// OfferDraw asks the computer for a draw. A move withdraws the offer.
func (s *Session) OfferDraw() {
	if s.computer != nil && s.PlayersTurn() {
		computer, game, side := s.computer, s.game.Clone(), s.about.Side.Other()
		s.offer.Start(func(ctx context.Context) (bool, error) { return computer.AcceptsDraw(ctx, game, side), nil })
	}
}

// Offering reports whether the computer has yet to answer an offer.
func (s *Session) Offering() bool { return s.offer.Running() }

// AskHint looks for the player's best move. The game is marked as helped once
// the hint is there.
func (s *Session) AskHint() {
	if s.PlayersTurn() {
		s.back = 0
		s.hints.ask(s.game.Clone(), s.turn)
	}
}

// Hint returns the hint for the present position.
func (s *Session) Hint() Hint { return s.hints.hint }

// MarkHelped marks an unfinished game as played with hints, as looking at its
// review amounts to.
func (s *Session) MarkHelped() {
	if !s.Over() {
		s.about.Hinted = true
		s.Save()
	}
}
