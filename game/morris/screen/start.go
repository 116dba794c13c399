package screen

import (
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

// openFromHome is OpenBoard, but asks a new player whom to play. One who does not
// answer gets Easy.
func (e *Env) openFromHome() {
	if !session.IsNewPlayer(e.History, e.Prefs()) {
		e.OpenBoard()
		return
	}
	e.chooseEasy(morris.Standard)
	s := newPlay(e)
	e.Go(s)
	s.chooseOpponent(e.T("morris.new.whom"))
}

// OpenAfterLesson opens a game against Easy by a lesson's rules, in which the
// player begins.
func (e *Env) OpenAfterLesson(rules morris.Rules) {
	e.GoHome()
	saved, unfinished := e.History.Unfinished()
	if !unfinished {
		e.chooseEasy(rules)
	}
	s := newPlay(e)
	e.Go(s)
	if unfinished && (saved.Opponent != history.Easy || saved.Practice || saved.Start.Rules() != rules) {
		s.discard(func() {
			e.chooseEasy(rules)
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

func (e *Env) chooseEasy(rules morris.Rules) {
	e.changePrefs(func(s *prefs.Settings) {
		s.Opponent = history.Easy
		s.Level = history.Easy
		s.OpponentChosen = true
		s.ComputerStarts = false
		s.Rules = rules
		s.TimeControl = prefs.NoClock
	})
}
