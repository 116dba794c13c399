// Package screen is the Minesweeper screen, and the screen that shows a replay.
package screen

import (
	"slices"

	"minemill/game/internal/input"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/mines/board"
	"minemill/game/internal/mines/exercise"
	"minemill/game/internal/mines/session"
	"minemill/game/internal/records"
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
	"minemill/game/internal/settings"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// Scene is the screen that Minesweeper is played on.
type Scene struct {
	env   *scene.Env
	play  *session.Session
	board *board.Board
	shown records.ID // the game that the board widget was last readied for
	note  string     // why the last move did nothing
}

// New returns the screen with the unfinished game, or else a new one.
func New(env *scene.Env) *Scene {
	game := session.Open(env.Store, env.Seeds, env.Clock)
	env.Focus(board.ID)
	return &Scene{env: env, play: game, board: board.New(env, game.Saved().Focus), shown: game.Saved().ID}
}

// Practise goes on from a game, outside the records.
func (s *Scene) Practise(from minesweeper.Replay) { s.do(func() { s.play.Practise(from) })() }

// Daily goes to today's board, asking first if that costs a game.
func (s *Scene) Daily() {
	if !s.play.OnDaily() {
		s.discarding(s.play.Daily)
	}
}

// Title names the screen.
func (s *Scene) Title() string { return s.env.T("common.minesweeper") }

// SetInSight stops the clock, and hides the board, while the screen is out of sight.
func (s *Scene) SetInSight(inSight bool) { s.do(func() { s.play.SetInSight(inSight) })() }

// Close saves the game.
func (s *Scene) Close() { s.do(s.play.Close)() }

// Update follows the clock and the solver.
func (s *Scene) Update() (changed bool) {
	s.do(func() { changed = s.play.Update() })()
	return changed
}

// do returns a function that acts on the game and shows what came of it.
func (s *Scene) do(act func()) func() {
	return func() {
		s.play.SetFocus(s.board.Cursor())
		act()
		if game := s.play.Saved(); game.ID != s.shown {
			s.begin(game)
		}
		for _, event := range s.play.Events() {
			s.show(event)
		}
	}
}

// begin readies the screen for a game that has just replaced another.
func (s *Scene) begin(game records.MinesGame) {
	s.shown, s.note = game.ID, ""
	s.board.Reset(game.Focus)
	s.env.Focus(board.ID)
	s.env.Announce(ui.Join(s.env.T("mines.begun", i18n.Args{"size": s.gameName()}), s.standing()))
}

func (s *Scene) show(event session.Event) {
	e, game := s.env, s.play.Game()
	s.note = ""
	switch event.Kind {
	case session.Moved:
		s.note = s.board.Show(game, event.Move, event.Outcome)
		if game.Status().Over() {
			e.Announce(ui.Join(s.result(), s.standing()))
		}
	case session.OffStart:
		s.note = e.T("mines.startMarked")
		s.board.MoveTo(s.play.Saved().Start)
		e.Tell(s.note)
	case session.TooHard:
		s.note = e.T("mines.tooHard")
		e.Tell(s.note)
	case session.NoFair:
		s.offerUnfair()
	case session.Hinted:
		s.showHint()
	case session.Judged:
		e.Tell(s.verdictAloud())
	}
}

func (s *Scene) move(action minesweeper.Action, c minesweeper.Cell) {
	s.do(func() { s.play.Play(action, c) })()
}

// discarding begins another game, asking first if the present one is worth it.
func (s *Scene) discarding(begin func()) {
	s.env.Discard(s.play.WorthAsking(), s.env.T("mines.discardText"), s.do(begin))
}

func (s *Scene) newGame(kind records.Board) { s.discarding(func() { s.play.New(kind) }) }

// chosen returns the kind of game that the player last asked for.
func (s *Scene) chosen() records.Board {
	chosen := s.env.Settings()
	return records.Board{Size: chosen.MinesSize.Size, NoGuess: chosen.NoGuess}
}

// next returns the kind of game that New game begins: that on the screen,
// unless it is the daily board or practice.
func (s *Scene) next() records.Board {
	if game := s.play.Saved(); game.Daily != "" || game.Practice {
		return s.chosen()
	}
	return s.play.Board()
}

func (s *Scene) offerUnfair() {
	e := s.env
	e.OpenDialog(scene.Dialog{Title: e.T("mines.noFairTitle"), Text: e.T("mines.noFairText"), View: func() *ui.Widget {
		return ui.Tiles(ui.Gap,
			ui.Button("retry", e.T("mines.lookAgain"), e.Closing(s.do(s.play.TryFairAgain))).Primary(),
			ui.Button("unfair", e.T("mines.playUnfair"), e.Closing(s.do(s.play.PlayUnfair))),
			ui.Button("no", e.T("common.cancel"), e.CloseDialog))
	}})
}

// Commands returns the screen's keys.
func (s *Scene) Commands() []ui.Command {
	e := s.env
	return slices.Concat(s.board.Commands(), []ui.Command{
		{Name: e.T("mines.askCount"), Keys: ui.Keys("t", input.LT(input.PadB)), Do: s.tellCount},
		{Name: e.T("mines.newAtOnce"), Keys: ui.Keys(input.F2), Do: s.do(func() { s.play.New(s.next()) })},
		s.newGameCommand(), s.flagMode(), s.hint(), s.odds(), s.pause(), s.more(),
	}, s.afterwards(), []ui.Command{s.teach()}, s.fileCommands())
}

// Rules returns the way to the rules, which leaves the game as it is.
func (s *Scene) Rules() ui.Command { return s.env.Rules(lesson.Mines) }

// teach returns the way to the lesson on what lost the game.
func (s *Scene) teach() ui.Command {
	c := ui.Command{Name: s.env.T("learn.toLesson"), Disabled: true}
	if verdict := s.play.Verdict(); verdict != nil {
		c = s.env.Teach(exercise.MistakeOf(s.play.Game().Replay(), *verdict))
	}
	c.Keys = ui.Keys("l", input.RT(input.PadSelect))
	return c
}

func (s *Scene) newGameCommand() ui.Command {
	return ui.Command{Name: s.env.T("common.newGame"), Keys: ui.Keys(input.RT(input.PadY)), Do: func() { s.newGame(s.next()) }}
}

func (s *Scene) flagMode() ui.Command {
	e := s.env
	return ui.Command{Name: e.T("mines.flagMode"), Keys: ui.Keys("g"), Do: func() {
		e.Change(func(s *settings.Settings) { s.FlagMode = !s.FlagMode })
		e.Announce(onOrOff(e, "mines.flagMode", e.Settings().FlagMode))
	}}
}

func onOrOff(e *scene.Env, what string, on bool) string {
	if on {
		return e.T("mines.isOn", i18n.Args{"name": e.T(what)})
	}
	return e.T("mines.isOff", i18n.Args{"name": e.T(what)})
}

func (s *Scene) hint() ui.Command {
	return ui.Command{
		Name: s.env.T("common.hint"), Keys: ui.Keys("h", input.RT(input.PadA)),
		Do: s.do(s.play.AskHint), Disabled: s.play.Game().Status().Over() || s.play.Paused(),
	}
}

func (s *Scene) odds() ui.Command {
	return ui.Command{Name: s.env.T("mines.odds"), Keys: ui.Keys("o", input.RT(input.PadX)), Disabled: s.play.Game().Status() == minesweeper.Won, Do: func() {
		s.do(s.play.ToggleOdds)()
		if s.env.Announce(onOrOff(s.env, "mines.odds", s.play.Odds().On())); s.play.Odds().On() {
			s.env.Announce(s.standing())
		}
	}}
}

func (s *Scene) pause() ui.Command {
	c := ui.Command{Name: s.env.T("mines.pause"), Keys: ui.Keys("p", input.PadStart), Disabled: s.play.Game().Status() != minesweeper.Playing}
	if s.play.Paused() {
		c.Name = s.env.T("mines.resume")
	}
	c.Do = func() {
		s.play.SetPaused(!s.play.Paused())
		s.env.Focus(board.ID)
	}
	return c
}

// afterwards returns what can be done with a finished game.
func (s *Scene) afterwards() []ui.Command {
	e, status := s.env, s.play.Game().Status()
	return []ui.Command{
		{Name: e.T("mines.again"), Keys: ui.Keys("s", input.RT(input.PadB)), Do: s.do(s.play.Again), Disabled: !status.Over()},
		{Name: e.T("mines.takeBack"), Keys: ui.Keys("u", input.Ctrl("z"), input.RT(input.PadLeft)), Do: s.do(s.play.TakeBack), Disabled: status != minesweeper.Lost},
		{Name: e.T("mines.watch"), Keys: ui.Keys("w", input.RT(input.PadRight)), Disabled: !status.Over(), Do: func() {
			e.Go(route.MinesReplay{Game: s.play.Game().Replay()})
		}},
	}
}

func (s *Scene) fileCommands() []ui.Command {
	game := s.play.Game()
	return fileCommands(s.env, game, game.Replay(), game.Status().Over())
}

func (s *Scene) more() ui.Command {
	e := s.env
	return e.More(func() []ui.Command {
		return slices.Concat([]ui.Command{{Name: e.T("mines.daily"), Do: s.Daily}, s.odds()}, s.board.ZoomCommands(), s.fileCommands(),
			[]ui.Command{{Name: e.T("common.paste"), Keys: ui.Keys(input.Ctrl("v")), Do: e.Paste}, s.Rules()})
	})
}

func (s *Scene) tellCount() {
	e := s.env
	e.Toast(ui.Join(e.N("board.minesLeft", s.play.Game().MinesLeft()), e.N("format.seconds", int(s.play.Elapsed().Seconds()))))
}
