package screen

import (
	"strconv"

	"minemill/game/input"
	"minemill/game/mines/history"
	"minemill/game/mines/session"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// restart goes on to the next game with no question.
func (s *Scene) restart() {
	returning := s.play.Next() == session.OwnGame
	s.act(s.play.Restart)
	if returning {
		s.env.Toast(s.env.T("mines.backAtOwn"))
	}
}

// restartAfterEarlyLoss skips the result of a game that is in the records already.
func (s *Scene) restartAfterEarlyLoss() {
	s.env.Announce(s.env.T("mines.lostAloud"))
	s.restart()
	s.note = s.env.T("mines.restartedEarly")
}

// restartAsking is restart, but asks first about a game that has run for a while.
func (s *Scene) restartAsking() { s.env.Discard(s.play.WorthAsking(), s.discardText(), s.restart) }

func (s *Scene) discardText() string {
	if s.play.Saved().Practice {
		return s.env.T("mines.discardPractice")
	}
	if s.onStage() {
		return s.env.T("journey.discardText")
	}
	return s.env.T("mines.discardText")
}

// restartName says where restart leads, with a message of the caller's for a new board.
func (s *Scene) restartName(newBoard string) string {
	switch s.play.Next() {
	case session.SameDaily:
		return s.env.T("daily.tryAgain")
	case session.SameStage:
		return s.env.T("journey.tryAgain")
	case session.OwnGame:
		return s.env.T("mines.toOwnGame")
	}
	return s.env.T(newBoard)
}

// newGame begins a kind of game. It always asks before it gives up a game that
// is not on the screen.
func (s *Scene) newGame(kind history.Board) {
	e, begin := s.env, s.acting(func() { s.play.New(kind) })
	if own, waits := s.play.Waiting(); waits {
		text := e.T("mines.replaceText", i18n.Args{"size": gameName(e, own)})
		e.Confirm(e.T("mines.replaceTitle"), text, e.T("common.cancel"), e.T("common.newGame"), begin)
		return
	}
	e.Discard(s.play.WorthAsking() && !s.onTask(), s.discardText(), begin)
}

func (s *Scene) newGameCommand() ui.Command {
	return ui.Command{Name: s.restartName("common.newGame"), Keys: ui.Keys(input.RT(input.PadY)), Do: s.restartAsking}
}

// sizeCommands returns the named sizes, on the keys from 1 up.
func (s *Scene) sizeCommands(kind minesweeper.BoardKind) (commands []ui.Command) {
	for i, named := range namedSizes() {
		commands = append(commands, ui.Command{
			Name: s.env.T(named.Label), Keys: ui.Keys(input.Key(strconv.Itoa(i + 1))),
			Do: func() { s.newGame(history.Board{Size: named.Value, Kind: kind}) },
		})
	}
	return commands
}
