package screen

import (
	"minemill/game/morris/board"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/morris"
)

// OpenBoard opens the board, with the unfinished game or else a new one.
func (e *Env) OpenBoard() {
	e.GoHome()
	e.Go(newPlay(e))
}

// openFromHome is OpenBoard, but starts a new player at the foot of the ladder.
func (e *Env) openFromHome() {
	if session.IsNewPlayer(e.History, e.Prefs()) {
		e.changePrefs(func(s *prefs.Settings) { s.Choose(history.Duckling) })
	}
	e.OpenBoard()
}

// OpenOpponents opens the choice of an opponent for a new game, at the player's next step.
func (e *Env) OpenOpponents() {
	s := &opponents{Env: e, title: "morris.ladder.title", chosen: e.Prefs(), confirm: e.replace}
	if next, ok := e.History.NextOpponent(); ok {
		s.chosen.Opponent = next
	}
	s.start = func() {
		e.GoHome()
		session.GiveUp(e.History)
		e.Go(newPlay(e))
	}
	s.open()
}

// chooseOpponent asks about a new game, in place of the one on the board.
func (s *Play) chooseOpponent() {
	choice := &opponents{Env: s.Env, title: "morris.ladder.title", chosen: s.Prefs(), confirm: s.discard}
	choice.start = func() {
		s.Back()
		s.start()
		s.Focus(board.ID)
	}
	choice.open()
}

// OpenAfterLesson opens a game by a lesson's rules against the player's next step, which
// for a newcomer is the Duckling.
func (e *Env) OpenAfterLesson(rules morris.Rules) {
	next, _ := e.History.NextOpponent()
	e.OpenAgainst(next, rules)
}

// afterLessonName returns the words on the button that does OpenAfterLesson.
func (e *Env) afterLessonName() string {
	next, _ := e.History.NextOpponent()
	return e.playName(next)
}

// OpenAgainst opens a game with no clock, in which the player begins. An unfinished
// game against the same opponent by the same rules goes on.
func (e *Env) OpenAgainst(opponent history.Opponent, rules morris.Rules) {
	e.GoHome()
	saved, unfinished := e.History.Unfinished()
	if !unfinished {
		e.choosePlainGame(opponent, rules)
	}
	s := newPlay(e)
	e.Go(s)
	if unfinished && (saved.Opponent != opponent || saved.Practice || saved.Start.Rules() != rules) {
		s.discard(func() {
			e.choosePlainGame(opponent, rules)
			s.start()
		})
	}
}

// openPractice opens the board with a game to go on from, outside the records.
func (e *Env) openPractice(from morris.Record) {
	e.GoHome()
	e.History.Save(session.Practice(e.History, e.Prefs(), from, e.Seeds.Seed()))
	e.Go(newPlay(e))
}

func (e *Env) choosePlainGame(opponent history.Opponent, rules morris.Rules) {
	e.changePrefs(func(s *prefs.Settings) {
		s.Choose(opponent)
		s.ComputerStarts = false
		s.Rules = rules
		s.TimeControl = prefs.NoClock
	})
}

// discard asks first, if do would throw away the game on the board and it is worth keeping.
func (s *Play) discard(do func()) {
	if s.game.UnfinishedElsewhere() {
		s.confirmReplacing(do)
		return
	}
	s.Discard(session.WorthKeeping(s.History), s.T("morris.new.discard"), do)
}

// confirmReplacing asks before do drops a game from another window, however short.
func (s *Play) confirmReplacing(do func()) {
	s.Confirm(s.T("morris.new.replace"), s.T("morris.new.discardElsewhere"), s.T("common.cancel"), s.T("morris.new.replaceYes"), do)
}

// playOn starts a practice game from the end of a record. It suggests a side.
func (e *Env) playOn(record morris.Record, side morris.Side) {
	s := &opponents{Env: e, title: "morris.do.playOn", chosen: e.Prefs(), confirm: e.replace, fromPosition: true}
	s.chosen.Rules = record.Start.Rules()
	s.chosen.ComputerStarts = side == morris.Black
	s.start = func() { e.openPractice(record) }
	s.open()
}

// replace is discard for a screen that does not show the unfinished game. It
// always asks about a game that another window may be playing.
func (e *Env) replace(do func()) {
	saved, unfinished := e.History.Unfinished()
	playedHere := e.played != nil && !e.played.UnfinishedElsewhere()
	mayBeElsewhere := unfinished && saved.Begun() && !playedHere
	worthAsking := session.WorthKeeping(e.History) && e.Settings().AskToDiscard
	if !mayBeElsewhere && !worthAsking {
		do()
		return
	}
	e.Confirm(e.T("morris.new.replace"), e.T("morris.new.discard"), e.T("common.cancel"), e.T("morris.new.replaceYes"), do)
}
