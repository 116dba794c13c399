package screen

import (
	"slices"

	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/platform/sound"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/morris"
)

// Commands returns the screen's keys.
func (s *Play) Commands() []ui.Command {
	more := s.MoreMenu(s.menu)
	more.Keys = append(more.Keys, input.PadStart)
	whyOrRematch := s.whyCommand() // they share a gamepad button
	if s.game.Over() {
		whyOrRematch = s.rematchCommand()
	}
	redoOrStep := s.redoCommand() // and so do these
	if step, ok := s.game.SuggestedStep(); ok {
		redoOrStep = s.stepCommand(step)
	}
	own := []ui.Command{s.undoCommand(), redoOrStep, s.hintCommand(), whyOrRematch, more}
	return s.board.Commands(slices.Concat(own, s.lookCommands(), shell.CommandsOf(s.menu()...))...)
}

func (s *Play) menu() []shell.Group {
	position := func() morris.Position { return s.game.Game().PositionAt(s.game.Shown()) }
	file := func() analysis.File { return analysis.FileOf(s.game.Saved(), s.treeOf(s.game.Saved())) }
	return []shell.Group{
		{Items: []ui.Command{s.newGameCommand(), s.optionsCommand(), s.offerCommand(), s.resignCommand()}},
		{Items: []ui.Command{
			s.Submenu(s.T("morris.menu.show"), s.moveListCommand(), s.coordinatesCommand(), s.warningCommand()),
			s.Submenu(s.T("morris.menu.study"), s.studyCommands(position)...),
			s.Submenu(s.T("morris.menu.file"), s.fileCommands(file, position)...),
		}},
		s.generalGroupWith(s.Rules()),
	}
}

// cost is the note on a control that would leave the game unrated, or "" if it is that already.
func (s *Play) cost() string {
	if s.game.Over() || !s.game.RatingAtStake() {
		return ""
	}
	return s.T("morris.do.unrated")
}

// lookCommands step through the moves made, and leave the game as it is.
func (s *Play) lookCommands() []ui.Command {
	look := func(id string, key input.Key, to int) ui.Command {
		return ui.Command{
			Name:     s.T(id),
			Keys:     ui.Keys(key),
			Repeats:  true,
			Disabled: to < 0 || to > s.game.Game().Len(),
			Do:       func() { s.lookAt(to) },
		}
	}
	return []ui.Command{look("morris.review.previous", ",", s.game.Shown()-1), look("morris.review.next", ".", s.game.Shown()+1)}
}

// whyCommand plays the line behind the hint on the board.
func (s *Play) whyCommand() ui.Command { return s.board.DemoCommand(s.game.Hint().Why.Line) }

func (s *Play) undoCommand() ui.Command {
	keys := ui.Keys("u", input.Ctrl("z"), input.PadY)
	return ui.Command{Name: s.T("morris.do.undo"), Note: s.cost(), Keys: keys, Disabled: !s.game.CanUndo(), Do: func() {
		s.game.Undo()
		s.rewound(s.T("morris.said.undone"))
	}}
}

func (s *Play) redoCommand() ui.Command {
	keys := ui.Keys("r", input.Ctrl("y"), input.PadX)
	return ui.Command{Name: s.T("morris.do.redo"), Keys: keys, Disabled: !s.game.CanRedo(), Do: func() {
		s.game.Redo()
		if s.game.Over() {
			s.ended()
		} else {
			s.rewound(s.T("morris.said.redone"))
		}
	}}
}

func (s *Play) rewound(how string) {
	s.remark = nil
	s.Play(sound.Slide)
	s.Announce(how)
	s.Announce(s.status(true).spoken())
}

func (s *Play) hintCommand() ui.Command {
	keys := ui.Keys("h", input.PadRT, input.RT(input.PadA))
	return ui.Command{Name: s.T("common.hint"), Note: s.cost(), Keys: keys, Disabled: !s.game.PlayersTurn(), Do: func() {
		s.remark = nil
		s.game.AskHint()
	}}
}

func (s *Play) newGameCommand() ui.Command {
	return ui.Command{Name: s.T("common.newGame"), Keys: ui.Keys(input.F2, "n", input.RT(input.PadY)), Do: func() { s.discard(s.start) }}
}

func (s *Play) optionsCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.opponent"), Keys: ui.Keys("o"), Do: s.chooseOpponent}
}

// rematchCommand starts a game between the same two, with the colours swapped.
func (s *Play) rematchCommand() ui.Command {
	keys := ui.Keys("y", input.RT(input.PadB))
	return ui.Command{Name: s.T("morris.do.rematch"), Keys: keys, Disabled: !s.game.Over(), Do: func() { s.discard(s.rematch) }}
}

func (s *Play) rematch() {
	s.changePrefs(func(chosen *prefs.Settings) {
		chosen.Rules = s.game.Rules()
		chosen.Opponent = s.game.Opponent()
		if chosen.Opponent == history.Human {
			chosen.WhiteName, chosen.BlackName = s.game.Names()[morris.Black], s.game.Names()[morris.White]
			chosen.Handicap = s.game.Handicap().Swapped()
		} else {
			chosen.ComputerStarts = !s.game.IsComputer(morris.White)
		}
	})
	s.start()
}

func (s *Play) resignCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.resign"), Destroys: true, Disabled: s.game.Over() || !s.game.Begun(), Do: func() {
		text := s.T("morris.resign.you")
		if s.game.Opponent() == history.Human {
			text = s.T("morris.resign.player", s.bothPlayers())
		}
		s.Confirm(s.T("morris.resign.title"), text, s.T("common.keepPlaying"), s.T("morris.do.resign"), s.ending(s.game.Resign))
	}}
}

func (s *Play) offerCommand() ui.Command {
	allowed := s.game.PlayersTurn() && s.game.Begun() && !s.game.Offering()
	return ui.Command{Name: s.T("morris.do.offer"), Keys: ui.Keys("="), Disabled: !allowed, Do: func() {
		if s.game.Opponent() != history.Human {
			s.game.OfferDraw()
			return
		}
		text := s.T("morris.offer.player", s.bothPlayers())
		s.Propose(s.T("morris.offer.title"), text, s.T("morris.offer.decline"), s.T("morris.offer.accept"), s.ending(s.game.AgreeDraw))
	}}
}

// ending returns a function that ends the game, unless the computer has done so
// while the question was open.
func (s *Play) ending(end func()) func() {
	return func() {
		if !s.game.Over() {
			end()
			s.ended()
		}
	}
}

func (s *Play) declined() string {
	if p := s.game.Game().Position(); p.Hand(morris.White)+p.Hand(morris.Black) > 0 {
		return s.T("morris.offer.tooEarly")
	}
	return s.T("morris.offer.declined")
}

// studyCommands returns the ways from a game to the analysis board and the puzzles.
func (s *Play) studyCommands(shown func() morris.Position) []ui.Command {
	return []ui.Command{
		s.reviewCommand(),
		{
			Name: s.T("morris.review.board"),
			Do:   func() { s.OpenStudy(morris.Record{Start: s.game.Rules().Start()}) },
		},
		s.scratchCommand(),
		s.setUpCommand(func() { s.OpenSetUp(shown()) }),
		{Name: s.T("morris.retry.missed"), Do: s.OpenMissed},
	}
}

// reviewCommand opens the game on the analysis board: from the records if it stands
// there as it does here, so that its lines are kept with it.
func (s *Play) reviewCommand() ui.Command {
	keys := ui.Keys("v", input.RT(input.PadX))
	return ui.Command{Name: s.T("morris.do.review"), Note: s.cost(), Keys: keys, Disabled: s.game.Game().Len() == 0, Do: func() {
		s.game.MarkHelped()
		here := analysis.Subject{Game: s.game.Saved(), Stored: true}
		switch {
		case s.game.Practice():
			s.OpenStudy(s.game.Game().Record())
		case s.game.Over():
			s.OpenRecorded(here.Game.ID, &here)
		default:
			s.openReview(here)
		}
	}}
}
