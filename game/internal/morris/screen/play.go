// Package screen is the screens of Nine Men's Morris: the game, the review of a
// game or a position, and setting a position up.
package screen

import (
	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/morris/board"
	"minemill/game/internal/morris/session"
	"minemill/game/internal/platform/sound"
	"minemill/game/internal/records"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/morris"
)

const boardID = "board"

// Scene is the screen on which a game is played.
type Scene struct {
	words
	tables *session.Tables
	mill   *session.Session
	board  board.Board
	// remark answers the last thing that the player tried, until the game moves on.
	remark func() string
}

// New returns the screen with the store's unfinished game, or else a new one.
func New(env *scene.Env) *Scene {
	s := &Scene{words: words{env}, tables: session.NewTables(env.Dirs.Cache)}
	saved, ok := env.Store.Morris()
	if !ok {
		saved = session.Fresh(env.Settings(), env.Seeds.Seed())
	}
	s.mill = session.New(env.Store, saved, s.tables)
	env.Focus(boardID)
	env.Announce(s.status().spoken())
	return s
}

// Title names the screen.
func (s *Scene) Title() string { return s.T("common.morris") }

// Close stops the computer. The game is in the store already.
func (s *Scene) Close() {
	s.mill.Close()
	s.tables.Close()
}

// Update takes in the computer's answers.
func (s *Scene) Update() bool {
	switch s.mill.Update(s.Now) {
	case session.NoNews:
		return false
	case session.Answered:
		s.moved()
	case session.DrawAccepted:
		s.ended()
	case session.DrawDeclined:
		s.say(s.declined)
	case session.HintFound:
		s.remark = nil
		s.Announce(s.hint(s.mill.Hint(), s.mill.Player()))
	}
	return true
}

// View builds the widgets.
func (s *Scene) View(room geom.Size) *ui.Widget {
	l := layoutFor(room)
	opponent, newGame := s.opponentCommand().Button("opponent"), s.newGameCommand().Button("new")
	table := s.board.Widget(boardID, s.Text, s.boardView(), board.Actions{Pick: s.pick, Put: s.put})
	status, moves, games := s.status().widget(l), s.moveCard(l), buttons(opponent, newGame)
	near, title := morris.White, s.Title()
	if s.mill.IsComputer(near) {
		near = morris.Black
	}
	if l.tiny {
		title = s.T("morris.shortTitle")
	}

	var page *ui.Widget
	switch header, more := s.header(l, title, s.menu); {
	case l.roomy:
		header, _ = s.header(l, title, s.menu, opponent, newGame.Primary())
		page = l.page(header, nil, table, s.playerCard(near.Other()), status, moves, s.playerCard(near), ui.Column(ui.Gap, s.tools(), s.endings()))
	case l.wide:
		page = l.page(header, nil, table, status, s.playerStrip(near), s.tools(), moves, games, s.endings())
	default:
		page = l.page(header, s.playerStrip(near), table, status, s.tools(), games, moves, s.endings(), more)
	}
	page.Handle = func(_ *ui.Widget, a input.Action) bool {
		if a.GoesBack() && s.mill.Deselect() {
			s.remark = nil
			s.Announce(s.T("morris.said.deselected"))
			return true
		}
		return s.typed(&s.board, a, s.pick)
	}
	return page
}

// tools returns the buttons that are wanted most: in a game, and after it.
func (s *Scene) tools() *ui.Widget {
	if s.mill.Over() {
		return buttons(s.undoCommand().Button("undo"), s.reviewCommand().Button("review"), s.rematchCommand().Button("rematch").Primary())
	}
	return buttons(s.undoCommand().Button("undo"), s.redoCommand().Button("redo"), s.hintCommand().Button("hint"))
}

func (s *Scene) endings() *ui.Widget {
	return ui.Tiles(ui.Gap, s.offerCommand().Button("offer"), s.resignCommand().Button("resign"))
}

func (s *Scene) boardView() board.View {
	game := s.mill.Game()
	v := board.Of(game.Position())
	if before, m, ok := lastMove(game); ok {
		v = board.After(before, m)
	}
	v.Hint = s.mill.Hint().Move
	if s.mill.PlayersTurn() {
		v = v.During(s.mill.Turn())
	}
	return v
}

// lastMove returns a game's last move, and the position that it was made in.
func lastMove(g *morris.Game) (before morris.Position, m morris.Move, ok bool) {
	if g.Len() == 0 {
		return before, m, false
	}
	return g.PositionAt(g.Len() - 1), g.Moves()[g.Len()-1], true
}

func (s *Scene) pick(p morris.Point) { s.stepped(s.mill.Pick(p)) }

func (s *Scene) put(p morris.Point) { s.stepped(s.mill.Put(p)) }

// stepped tells the player what a pick has led to.
func (s *Scene) stepped(step session.Step) {
	s.remark = nil
	switch step.Kind {
	case session.Refused:
		s.Play(sound.Refusal)
		s.say(func() string { return board.Refusal(s.Text, step) })
	case session.Selected:
		s.Announce(s.selected(s.mill.Turn()))
	case session.Deselected:
		s.Announce(s.T("morris.said.deselected"))
	case session.MillClosed:
		s.Play(sound.Mill)
		s.Announce(s.status().headline)
		s.Announce(s.takeable(s.mill.Turn()))
	case session.Moved:
		s.moved()
	}
}

// say shows a remark under the status, and has it spoken. It is a function so
// that it follows a change of language.
func (s *Scene) say(remark func() string) {
	s.remark = remark
	s.Announce(remark())
}

// moved tells of the move that has just been made, and of what it has changed.
func (s *Scene) moved() {
	game := s.mill.Game()
	before, m, _ := lastMove(game)
	s.remark = nil
	s.Announce(s.played(s.player(before.Turn()), m))
	if s.mill.Over() {
		s.ended()
		return
	}
	s.Play(soundOf(m))
	s.Announce(s.turningPoint(game))
	if s.mill.PlayersTurn() {
		s.Announce(s.T([...]string{"morris.said.turnYou", "morris.said.turnWhite", "morris.said.turnBlack"}[s.player(game.Position().Turn())]))
	}
}

func soundOf(m morris.Move) sound.Effect {
	switch {
	case m.Take != morris.NoPoint:
		return sound.Take
	case m.From != morris.NoPoint:
		return sound.Slide
	}
	return sound.Place
}

func (s *Scene) ended() {
	s.remark = nil
	s.Announce(s.status().spoken())
	switch winner, decided := s.mill.Game().Outcome().Result.Winner(); {
	case !decided:
		s.Play(sound.Draw)
	case s.mill.IsComputer(winner):
		s.Play(sound.Loss)
	default:
		s.Play(sound.Win)
	}
}

// player returns what a side is called in this game.
func (s *Scene) player(side morris.Side) player {
	switch {
	case s.mill.IsComputer(side):
		return computer
	case s.mill.Opponent() != records.Human:
		return you
	}
	return colour(side)
}

// start throws the game away, and begins one with the choices in the settings.
func (s *Scene) start() {
	s.mill.Close()
	s.mill, s.remark = session.New(s.Store, session.Fresh(s.Settings(), s.Seeds.Seed()), s.tables), nil
	s.mill.Save()
	s.Focus(boardID)
	s.Announce(s.T("morris.said.newGame"))
	s.Announce(s.status().headline)
}
