package screen

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/board"
	"minemill/game/morris/history"
	"minemill/game/morris/session"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// Play is the screen on which a game is played.
type Play struct {
	*Env
	game   *session.Session
	board  *board.Controller
	end    shell.GameEnd
	clocks [2]int // the seconds on show, by side
	// remark answers the last thing that the player tried, until the game moves on.
	// It is a function so that it follows a change of language.
	remark func() string
}

// newPlay returns the screen with the store's unfinished game, or else a new one.
func newPlay(env *Env) *Play {
	s := &Play{Env: env}
	saved, ok := env.History.Unfinished()
	if !ok {
		saved = session.Fresh(env.History, env.Prefs(), env.Seeds.Seed())
	}
	s.takeUp(saved)
	s.board = board.NewController(env.Env, s.game, board.Screen{Status: s.spokenStatus, Stepped: s.stepped, Player: s.name})
	env.Announce(s.status().spoken())
	return s
}

func (s *Play) takeUp(saved history.Game) {
	s.game = session.New(s.History, saved, s.Tables, s.Clock)
	s.played = s.game
}

// Title names the screen.
func (s *Play) Title() string { return s.T(ruleWords[s.game.Rules().Game()].name) }

// Close stops the computer and the clock.
func (s *Play) Close() { s.game.Close() }

// Update takes in the computer's answers, the clock, and other windows' moves.
func (s *Play) Update() bool {
	news := s.game.Update()
	ticked := s.tick()
	switch news {
	case session.NoNews:
		return s.board.Update() || ticked
	case session.Answered:
		s.board.Moved()
		s.moved()
	case session.DrawAccepted, session.TimeRanOut:
		s.ended()
	case session.PlayedElsewhere:
		s.board.Reset(s.game)
		s.say(func() string { return s.T("morris.said.playedElsewhere") })
	case session.EndedElsewhere:
		s.say(func() string { return s.T("morris.said.endedElsewhere") })
	case session.DrawDeclined:
		s.say(s.declined)
	case session.HintFound:
		s.remark = nil
		s.Announce(s.hint(s.game.Hint(), s.game.Player()))
	}
	return true
}

// roomForMoves is what the move list and the buttons round it take in a narrow window.
const roomForMoves = 240

// View builds the widgets.
func (s *Play) View(room geom.Size) *ui.Widget {
	l := layoutFor(room)
	options, newGame := s.optionsCommand(), s.newGameCommand().Button("new").Prompt()
	options.Name = s.T("morris.do.opponentShort")
	opponent := options.Button("opponent").Prompt().Describe(s.T("morris.do.opponent"))
	table, status, moves := s.board.Widget(), s.status().widget(l), s.moveCard(l, s.movesNote(), s.moveList(s.lookAt))
	if s.showsResult() {
		table, status = s.EnterPlaysAgain(table, s.result()), s.ResultStrip(s.result)
	}
	near, title := morris.White, s.Title()
	if s.game.IsComputer(near) {
		near = morris.Black
	}
	if l.tiny {
		title = s.T("morris.shortTitle")
	}

	var page *ui.Widget
	switch header, more := s.header(l, title, s.menu); {
	case l.roomy:
		if !s.game.Over() {
			newGame.Primary()
		}
		header, _ = s.header(l, title, s.menu, opponent, newGame)
		if s.showsResult() {
			page = l.page(header, nil, table, s.playerCard(near.Other()), s.ResultPanel(s.result()).Grow(), s.playerCard(near))
		} else {
			tools := ui.Column(ui.Gap, s.tools(), s.endings())
			page = l.page(header, nil, table, s.playerCard(near.Other()), status, moves, s.playerCard(near), tools)
		}
	case l.wide:
		page = l.page(header, nil, table, status, s.playerStrip(near), s.tools(), moves, buttons(opponent, newGame), s.endings())
	case room.H-narrowRoom-l.board < roomForMoves:
		list := ui.Button("moveList", s.T("morris.moves.open"), s.openMoves)
		page = l.page(header, s.playerStrip(near), table, status, s.tools(), buttons(list, opponent, newGame), more)
	default:
		page = l.page(header, s.playerStrip(near), table, status, s.tools(), buttons(opponent, newGame), moves, s.endings(), more)
	}
	return withKeysOf(s.board, page)
}

// tools returns the buttons that are wanted most: in a game, and after it.
func (s *Play) tools() *ui.Widget {
	if s.game.Over() {
		again := s.rematchCommand().Button("playAgain").Prompt(input.Enter, input.PadA).Primary()
		return buttons(s.undoCommand().Button("undo"), s.reviewCommand().Button("review"), again)
	}
	hint := s.hintCommand()
	if why := s.whyCommand(); !why.Disabled {
		hint = why
	}
	return buttons(s.undoCommand().Button("undo"), s.redoCommand().Button("redo"), hint.Button("hint"))
}

func (s *Play) endings() *ui.Widget {
	return ui.Tiles(ui.Gap, s.offerCommand().Button("offer"), s.resignCommand().Button("resign"))
}

func (s *Play) stepped(step session.Step) {
	s.remark = nil
	switch {
	case step.Refusal == session.Displaced:
		s.confirmReplacing(s.game.TakePlace)
	case step.Kind == session.Refused:
		s.say(func() string { return board.Refusal(s.Text, step) })
	case step.Kind == session.Moved:
		s.moved()
	}
}

// say shows a remark under the status, and has it spoken.
func (s *Play) say(remark func() string) {
	s.remark = remark
	s.Announce(remark())
}

// moved tells what the move that has just been made has changed.
func (s *Play) moved() {
	s.remark = nil
	if s.game.Over() {
		s.ended()
		return
	}
	s.Announce(s.turningPoint())
	switch turn := s.game.Game().Position().Turn(); {
	case s.isYou(turn):
		s.Announce(s.T("morris.said.turnYou"))
	case s.game.PlayersTurn():
		s.Announce(s.T("morris.said.turn", i18n.Args{"player": s.nameInside(turn)}))
	}
}

func (s *Play) ended() {
	s.remark = nil
	s.end = s.EndNow()
	s.Focus(board.ID)
	s.Announce(s.result().Spoken())
	s.Play(endings[s.game.Ending()].sound)
}

// start throws the game away, and begins one with the choices in the settings.
func (s *Play) start() {
	s.game.Close()
	session.GiveUp(s.History)
	s.takeUp(session.Fresh(s.History, s.Prefs(), s.Seeds.Seed()))
	s.remark = nil
	s.board.Reset(s.game)
	s.Announce(s.T("morris.said.newGame"))
	s.Announce(s.status().headline)
}
