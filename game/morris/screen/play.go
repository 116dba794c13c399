package screen

import (
	"cmp"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/board"
	"minemill/game/morris/history"
	"minemill/game/morris/session"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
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
	s.board = board.NewController(env.Env, s.game, board.Screen{
		Status: s.spokenStatus, Stepped: s.stepped, Player: s.name, Coordinates: s.namesPoints,
		IsYou: s.isYou, TwoPlayers: func() bool { return s.game.Opponent() == history.Human },
	})
	env.Announce(s.status(true).spoken())
	return s
}

func (s *Play) takeUp(saved history.Game) {
	s.game = session.New(s.History, saved, s.Tables, s.Clock)
	s.played = s.game
}

// Title names the screen.
func (s *Play) Title() string { return s.T(ruleWords[s.game.Rules().Game()].name) }

// CanPause reports whether a game is under way.
func (s *Play) CanPause() bool { return s.game.Begun() && !s.game.Over() }

// Close stops the computer and the clock.
func (s *Play) Close() { s.game.Close() }

// Update takes in the computer's answers, the clock, and other windows' moves.
func (s *Play) Update() bool {
	changed := s.takeNews()
	if !s.game.Warn(s.Prefs().MillWarning) {
		return changed
	}
	if s.game.Threats() != 0 {
		s.Announce(s.warning(true))
	}
	return true
}

func (s *Play) takeNews() (changed bool) {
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
const roomForMoves = 190

// cardsWidth and cardsHeight are the least panel and room with a card for each player.
const cardsWidth, cardsHeight = 380, 500

// namesPoints reports whether the board shows its coordinates: by choice, or for a
// text that needs them.
func (s *Play) namesPoints() bool {
	return s.Prefs().Coordinates || s.game.Hint().Found || s.game.LooksBack()
}

// View builds the widgets.
func (s *Play) View(room geom.Size) *ui.Widget {
	l := layoutFor(room)
	options := s.optionsCommand()
	options.Name = s.T("morris.do.opponentShort")
	opponent := options.Button("opponent").Prompt().Describe(s.T("morris.do.opponent"))
	newGame := s.newGameCommand().Button("new").Prompt()
	table, turn := s.board.Widget(), s.board.View().Position.Turn()
	status := s.board.DragFrom(turn, s.status(s.namesPoints()).widget(l, turn))
	if s.showsResult() {
		table, status = s.EnterPlaysAgain(table, s.result()), s.ResultStrip(s.result).MinHeight(statusHeight)
	}
	near, title := morris.White, s.Title()
	if s.game.IsComputer(near) {
		near = morris.Black
	}
	if l.tiny {
		title = s.T("morris.shortTitle")
	}
	spare := room.H - narrowRoom - l.board
	listFits := l.wide || spare >= roomForMoves
	tools := s.tools(listFits)
	var moves *ui.Widget
	if listFits && s.Prefs().MoveList {
		moves = s.moveCard(l, s.movesNote(), s.moveList(s.lookAt))
	}

	header, more := s.header(l, title, s.menu)
	// A television's window is low, but has room for the players' cards where nothing else wants it.
	cardsFit := l.roomy || l.wide && l.panel >= cardsWidth && room.H >= cardsHeight && moves == nil && !s.showsResult()
	if cardsFit {
		header, _ = s.header(l, title, s.menu, opponent, newGame)
	}
	strip := s.playerStrip(near)
	if s.showsResult() && !l.roomy { // the result has no card to hold its offer
		strip = cmp.Or(s.stepOffer(), strip)
	}
	var page *ui.Widget
	switch {
	case l.roomy && s.showsResult():
		card := s.ResultCard(s.result(), geom.Size{W: l.panel, H: room.H - headerRoom - stripHeight - 3*l.gap})
		page = l.page(header, nil, table, strip, ui.Spacer(), card)
	case l.roomy:
		page = l.page(header, nil, table, s.playerCard(near.Other()), cmp.Or(moves, s.scoreLine()), status, s.playerCard(near), tools)
	case cardsFit:
		page = l.page(header, nil, table, s.playerCard(near.Other()), ui.Spacer(), status, s.playerCard(near), tools)
	case l.wide:
		page = l.page(header, nil, table, status, strip, tools, moves, buttons(opponent, newGame))
	default:
		starts := ui.If(spare >= ui.ControlHeight+ui.Gap, buttons(opponent, newGame))
		page = l.page(header, strip, table, status, tools, starts, moves, more)
	}
	confetti := ui.If(s.showsResult() && s.firstWin(), s.Confetti(&s.end))
	return s.board.Page(ui.Column(0, page.Grow(), confetti))
}

// scoreLine fills the place of the move list with its note.
func (s *Play) scoreLine() *ui.Widget {
	note := s.movesNote()
	line := ui.Text(note, ui.Style{Size: ui.SmallSize, Ink: ui.SoftInk, Align: paint.Center}).Readable("score")
	return ui.Column(0, ui.If(note != "", line)).Grow()
}

// tools returns the buttons that are wanted most: in a game, and after it.
func (s *Play) tools(listFits bool) *ui.Widget {
	undo := s.undoCommand().Button("undo")
	if s.game.Over() {
		again := s.rematchCommand().Button("playAgain").Prompt(input.Enter, input.PadA).Primary()
		return buttons(undo, s.reviewCommand().Button("review"), again)
	}
	hint := s.hintCommand()
	if why := s.whyCommand(); !why.Disabled {
		hint = why
	}
	var third *ui.Widget
	switch list := s.moveListCommand(); {
	case s.game.CanRedo():
		third = s.redoCommand().Button("redo")
	case listFits && *list.On:
		third = ui.Button("moveList", s.T("morris.moves.hide"), list.Do)
	case listFits:
		third = ui.Button("moveList", s.T("morris.moves.show"), list.Do)
	default:
		third = ui.Button("moveList", s.T("morris.moves.open"), s.openMoves)
	}
	return buttons(undo, hint.Button("hint"), third)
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
	s.Announce(s.spokenResult())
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
	s.Announce(s.status(true).headline)
}
