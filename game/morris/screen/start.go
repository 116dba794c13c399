package screen

import (
	"minemill/game/internal/records"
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
	if !session.IsNewPlayer(e.Store) {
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
	saved, unfinished := e.Store.Morris()
	if !unfinished {
		e.chooseEasy(rules)
	}
	s := newPlay(e)
	e.Go(s)
	if unfinished && (saved.Opponent != records.Easy || saved.Practice || saved.Start.Rules() != rules) {
		s.discard(func() {
			e.chooseEasy(rules)
			s.start()
		})
	}
}

// openPractice opens the board with a game to go on from, outside the records.
func (e *Env) openPractice(from morris.Record) {
	e.GoHome()
	e.Store.SaveMorris(session.Practice(e.Store, from, e.Seeds.Seed()))
	e.Go(newPlay(e))
}

func (e *Env) chooseEasy(rules morris.Rules) {
	e.changePrefs(func(s *prefs.Settings) {
		s.Opponent = records.Easy
		s.Level = records.Easy
		s.OpponentChosen = true
		s.ComputerStarts = false
		s.Rules = rules
		s.TimeControl = prefs.NoClock
	})
}
