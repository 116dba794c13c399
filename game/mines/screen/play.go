// Package screen is the Minesweeper screens: the game, the journey's map, a
// replay, the records and the exercises.
package screen

import (
	"minemill/game/mines/board"
	"minemill/game/mines/session"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// Scene is the screen that Minesweeper is played on.
type Scene struct {
	env     *Env
	play    *session.Session
	board   *board.Board
	figures figureSheet
	end     shell.GameEnd
	coach   *coaching // of the finished game
	pointed bool      // the last move was made by a pointer, and no key has followed
	hold    pointerHold
	note    string // what went wrong last, until something else happens
}

// newScene returns the screen with the unfinished game, or else a new one.
func newScene(env *Env) *Scene {
	game := session.Open(env.History, env, env.Seeds, env.Clock, &env.tournamentClock)
	env.Focus(board.ID)
	return &Scene{env: env, play: game, board: board.New(env.Env, game.Saved().Focus)}
}

// Title names the screen.
func (s *Scene) Title() string {
	switch {
	case s.onDaily():
		return s.env.T("daily.title")
	case s.onStage():
		return stageNumber(s.env, s.stage())
	}
	return s.env.T("common.minesweeper")
}

// SetInSight stops the clock, and hides the board, while the screen is out of sight. A
// tournament game runs on.
func (s *Scene) SetInSight(inSight bool) {
	s.ReleasePointer()
	s.act(func() { s.play.SetInSight(inSight) })
}

// CanPause reports whether a game is under way whose clock may stop.
func (s *Scene) CanPause() bool { return s.play.CanPause() }

// Close saves the game.
func (s *Scene) Close() {
	s.coach.Close()
	s.act(s.play.Close)
}

// Update follows the clock, the solver, the coach and other windows.
func (s *Scene) Update() (changed bool) {
	s.pointed = s.pointed && s.env.Device.Points()
	unplaced := s.play.Ending().Unplaced
	s.act(func() { changed = s.play.Update() })
	if unplaced && s.play.Ending().NewBest {
		s.env.Announce(s.env.T("mines.newBest"))
	}
	s.followHold()
	return s.coach.Update() || changed || s.play.Running() && s.env.Prefs().AllFigures
}

// act changes the game, and shows what came of it.
func (s *Scene) act(change func()) {
	s.play.SetFocus(s.board.Cursor())
	change()
	for _, event := range s.play.Events() {
		s.show(event)
	}
}

// acting returns act as a function for a button or a command.
func (s *Scene) acting(change func()) func() { return func() { s.act(change) } }

func (s *Scene) show(event session.Event) {
	e := s.env
	s.note = ""
	switch event.Kind {
	case session.Started:
		s.resetBoard()
		e.Announce(ui.Join(e.T("mines.started", i18n.Args{"size": gameName(e, s.play.Saved())}), s.standing()))
		if s.onStage() {
			e.Announce(ui.Join(s.stageGuide(), e.T("mines.startMarked")))
		}
	case session.Resumed:
		s.resetBoard()
		e.Announce(e.T("mines.resumed", i18n.Args{"size": gameName(e, s.play.Saved())}))
	case session.Moved:
		s.note = s.board.Show(s.play.Game(), event.Move, event.Outcome)
		s.takeHold()
	case session.Ended:
		if e.Prefs().AutoRestart && s.play.LostEarly() {
			s.restartAfterEarlyLoss()
		} else {
			s.showEnding()
		}
	case session.OffStart:
		s.board.MoveTo(s.play.Saved().Start)
		s.warn("mines.startMarked")
	case session.NoGuessFailed:
		s.offerEasierKind()
	case session.Hinted:
		s.showHint()
	case session.Helped:
		e.Announce(s.standing())
	case session.TooHard:
		s.warn("mines.tooHard")
	case session.Judged:
		s.board.ExplainLoss(s.play.Game(), *s.play.Verdict())
	case session.PlayedElsewhere:
		s.board.Reset(s.play.Saved().Focus)
		if s.play.Racing() {
			s.warn("mines.racedElsewhere")
		} else {
			s.warn("mines.playedElsewhere")
		}
	case session.EndedElsewhere:
		e.Notify(ui.Bad, e.T("mines.endedElsewhere"))
	}
}

func (s *Scene) warn(id string) {
	s.note = s.env.T(id)
	s.env.Tell(s.note)
}

// resetBoard readies the screen for a game that has just replaced another.
func (s *Scene) resetBoard() {
	s.coach.Close()
	s.end = shell.GameEnd{}
	s.coach = nil
	s.hold = pointerHold{}
	s.board.Reset(s.play.Saved().Focus)
	s.env.Focus(board.ID)
}

// showHint takes the focus to what the hint speaks of, and says it.
func (s *Scene) showHint() {
	s.env.Focus(board.ID)
	hint, stage := s.play.Hint()
	if stage != session.HintToOpen {
		s.board.ExplainHint(s.play.Game(), hint, stage == session.HintWhy)
		return
	}
	if game := s.play.Saved(); game.Marked {
		s.board.MoveTo(game.Start)
	}
	s.env.Tell(s.firstHint())
}

// boardWidget returns the board over the game, shifted from its place in the middle.
func (s *Scene) boardWidget(shifted float64) *ui.Widget {
	game := s.play.Game()
	state := board.State{
		Game: game, Odds: s.play.Odds().Chances(), Hidden: s.play.Hidden(), FlagMode: s.env.Prefs().FlagMode,
		Play: s.move, Track: s.play.Track, Unhide: s.togglePause, Restart: s.restart, Shifted: shifted,
		NoHelp: !s.play.AllowsHelp(),
	}
	if s.startMarked() {
		state.Marks = board.Marks{s.play.Saved().Start: board.Start}
	}
	if game.Status().Over() {
		return s.env.EnterPlaysAgain(s.board.Widget(state), shell.Result{End: &s.end, Again: s.playAgain()})
	}
	return s.board.Widget(state)
}

func (s *Scene) startMarked() bool {
	return s.play.Saved().Marked && s.play.Game().Status() == minesweeper.Ready
}

func (s *Scene) move(action minesweeper.Action, c minesweeper.Cell) {
	s.pointed = s.env.Device.Points()
	s.act(func() { s.play.Play(action, c) })
}

func (s *Scene) togglePause() {
	s.note = ""
	s.act(func() { s.play.SetPaused(!s.play.Paused()) })
	s.env.Focus(board.ID)
}

// offerEasierKind says that no board of the kind was found, and asks what to do.
func (s *Scene) offerEasierKind() {
	e := s.env
	title, text, easier := "mines.noFairTitle", "mines.noFairText", "mines.playUnfair"
	if s.play.Board().Kind == minesweeper.HardLogic {
		title, text, easier = "mines.noHardTitle", "mines.noHardText", "mines.playNoGuess"
	}
	e.OpenDialog(shell.Dialog{Title: e.T(title), Text: e.T(text), View: func() *ui.Widget {
		return ui.Tiles(ui.Gap,
			ui.Button("retry", e.T("mines.lookAgain"), e.Closing(s.acting(s.play.RetryNoGuess))).Primary(),
			ui.Button("unfair", e.T(easier), e.Closing(s.acting(s.play.PlayEasierKind))),
			ui.Button("no", e.T("common.cancel"), e.CloseDialog))
	}})
}
