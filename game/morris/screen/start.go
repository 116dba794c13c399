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
	e.choosePlainGame(history.Easy, morris.Standard)
	s := newPlay(e)
	e.Go(s)
	s.chooseOpponent(e.T("morris.new.whom"))
}

// OpenAfterLesson opens a game against the Duckling by a lesson's rules.
func (e *Env) OpenAfterLesson(rules morris.Rules) { e.OpenAgainst(history.Duckling, rules) }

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
		s.Opponent = opponent
		s.Level = opponent
		s.OpponentChosen = true
		s.ComputerStarts = false
		s.Rules = rules
		s.TimeControl = prefs.NoClock
	})
}
