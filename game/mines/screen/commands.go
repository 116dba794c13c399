package screen

import (
	"slices"

	"minemill/game/input"
	"minemill/game/mines/board"
	"minemill/game/mines/learn"
	"minemill/game/mines/prefs"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// Commands returns the screen's keys.
func (s *Scene) Commands() []ui.Command {
	e := s.env
	return slices.Concat(s.board.Commands(), []ui.Command{
		{Name: e.T("mines.askCount"), Keys: board.Keys(e.Env, prefs.ReadCount), Do: s.tellCount},
		{Name: e.T("mines.newAtOnce"), Keys: ui.Keys(input.F2), Pointer: e.T("mines.restartPointer"), Do: s.restart},
		s.newGameCommand(),
	}, s.sizeCommands(s.play.NextBoard().Kind), []ui.Command{
		s.flagMode(), s.hint(), s.odds(), s.pause(), allFigures(e), s.more(), s.sameBoard(), s.takeBack(), s.watch(), s.teach(),
	}, s.holdCommands(), s.fileCommands(), e.GeneralGroup().Items)
}

// Rules returns the way to the rules, which leaves the game as it is.
func (s *Scene) Rules() ui.Command { return s.env.Course.Rules() }

func (s *Scene) more() ui.Command {
	e := s.env
	return e.MoreMenu(func() []shell.Group {
		general := e.GeneralGroup()
		general.Items = append([]ui.Command{s.Rules()}, general.Items...)
		return []shell.Group{
			{Items: s.gameMenu()},
			{Items: []ui.Command{optionsCommand(e), submenu(e, "mines.menuView", s.viewMenu), submenu(e, "mines.menuFiles", s.filesMenu)}},
			general,
		}
	})
}

// submenu returns a menu's entry that leads to more. items is called anew after every action.
func submenu(e *Env, name string, items func() []ui.Command) ui.Command {
	return ui.Submenu(e.T(name), func([]ui.Command) {
		e.OpenMenu("more", e.T(name), func() []shell.Group { return []shell.Group{{Title: e.T(name), Items: items()}} })
	}, items()...)
}

func enabled(commands ...ui.Command) []ui.Command {
	return slices.DeleteFunc(commands, func(c ui.Command) bool { return c.Disabled })
}

// gameMenu returns what can be done with the game as it stands, and the way to another.
func (s *Scene) gameMenu() []ui.Command {
	e := s.env
	other := ui.Command{Name: e.T("daily.title"), Do: func() { e.OpenDaily(e.Today()) }}
	if s.onTask() {
		other = ui.Command{Name: e.T("mines.ordinaryGame"), Do: e.OpenBoard}
	}
	flagMode := s.flagMode()
	flagMode.Disabled = !s.play.Racing() // its switch is then off the screen
	again := s.sameBoard()
	if s.onStage() {
		again = stageLesson(e, s.stage())
	}
	return enabled(flagMode, s.odds(), again, s.takeBack(), other)
}

func (s *Scene) viewMenu() []ui.Command {
	return append([]ui.Command{allFigures(s.env)}, s.board.ZoomCommands()...)
}

func (s *Scene) filesMenu() []ui.Command {
	e := s.env
	paste := ui.Command{Name: e.T("common.paste"), Keys: ui.Keys(input.Ctrl("v")), Do: e.Paste}
	return slices.Concat([]ui.Command{e.OpenCommand(), paste}, s.fileCommands(), enabled(s.copyResult()))
}

// costOfHelp warns of what help costs, while the game has that to lose.
func (s *Scene) costOfHelp() string {
	switch {
	case !s.play.CanSetTime():
		return ""
	case s.onStage():
		return s.env.T("journey.costsStars")
	case s.onDaily():
		return s.env.T("mines.countsAsHelp")
	}
	return s.env.T("mines.costsTime")
}

func onOrOff(e *Env, what string, on bool) string {
	if on {
		return e.T("mines.isOn", i18n.Args{"name": e.T(what)})
	}
	return e.T("mines.isOff", i18n.Args{"name": e.T(what)})
}

// allFigures returns the switch between a casual player's few figures and all of them.
func allFigures(e *Env) ui.Command {
	return ui.Command{Name: e.T("figures.all"), Keys: ui.Keys("i"), On: new(e.Prefs().AllFigures), Do: func() {
		e.changePrefs(func(s *prefs.Settings) { s.AllFigures = !s.AllFigures })
		e.Announce(onOrOff(e, "figures.all", e.Prefs().AllFigures))
	}}
}

func (s *Scene) flagMode() ui.Command {
	e := s.env
	return ui.Command{Name: e.T("mines.flagMode"), Keys: board.Keys(e.Env, prefs.ToggleFlagMode), On: new(e.Prefs().FlagMode), Do: func() {
		e.changePrefs(func(s *prefs.Settings) { s.FlagMode = !s.FlagMode })
		e.Announce(onOrOff(e, "mines.flagMode", e.Prefs().FlagMode))
	}}
}

func (s *Scene) hint() ui.Command {
	return ui.Command{
		Name: s.env.T("common.hint"), Keys: board.Keys(s.env.Env, prefs.AskHint), Note: s.costOfHelp(),
		Do: s.acting(s.play.AskHint), Disabled: s.play.Game().Status().Over() || s.play.Paused() || !s.play.AllowsHelp(),
	}
}

func (s *Scene) odds() ui.Command {
	e := s.env
	return ui.Command{
		Name: e.T("mines.odds"), Keys: board.Keys(e.Env, prefs.ToggleOdds), On: new(s.play.Odds().On()), Note: s.costOfHelp(),
		Disabled: s.play.Game().Status() == minesweeper.Won || s.play.Paused() || !s.play.AllowsHelp(),
		Do: func() {
			s.act(s.play.ToggleOdds)
			e.Announce(onOrOff(e, "mines.odds", s.play.Odds().On()))
		},
	}
}

func (s *Scene) pause() ui.Command {
	c := ui.Command{
		Name:     s.env.T("mines.pause"),
		Keys:     board.Keys(s.env.Env, prefs.Pause),
		Do:       s.togglePause,
		Disabled: !s.play.CanPause(),
	}
	if s.play.Paused() {
		c.Name = s.env.T("mines.resume")
	}
	return c
}

func (s *Scene) sameBoard() ui.Command {
	return ui.Command{
		Name:     s.env.T("mines.again"),
		Keys:     board.Keys(s.env.Env, prefs.SameBoard),
		Do:       s.acting(s.play.Again),
		Disabled: !s.over() || s.onStage(),
	}
}

func (s *Scene) takeBack() ui.Command {
	return ui.Command{
		Name:     s.env.T("mines.takeBack"),
		Keys:     board.Keys(s.env.Env, prefs.UndoClick),
		Do:       s.acting(s.play.TakeBack),
		Disabled: s.play.Game().Status() != minesweeper.Lost,
	}
}

func (s *Scene) watch() ui.Command {
	return ui.Command{
		Name:     s.env.T("mines.watch"),
		Keys:     board.Keys(s.env.Env, prefs.WatchReplay),
		Disabled: !s.play.Game().Status().Over(),
		Do:       func() { s.env.OpenReplay(s.viewing()) },
	}
}

// teach returns the way to the lesson on what lost the game.
func (s *Scene) teach() ui.Command {
	c := ui.Command{Name: s.env.T("learn.toLesson"), Disabled: true}
	if verdict := s.play.Verdict(); verdict != nil {
		c = s.env.Course.Teach(learn.MistakeOf(s.play.Game().Replay(), *verdict))
	}
	c.Keys = board.Keys(s.env.Env, prefs.OpenLesson)
	return c
}

// fileCommands refuses a paused board, which could otherwise be studied while its
// clock stands.
func (s *Scene) fileCommands() []ui.Command {
	commands := gameFiles{s.env, s.play.Game(), viewingOf(s.play.Saved()), s.over()}.commands()
	if s.play.Paused() {
		for i := range commands {
			commands[i].Do = func() { s.env.Notify(ui.Bad, s.env.T("mines.pausedCopy")) }
		}
	}
	return commands
}

func (s *Scene) tellCount() {
	e := s.env
	e.Toast(ui.Join(e.N("board.minesLeft", s.play.Game().MinesLeft()), e.N("format.seconds", int(s.play.Elapsed().Seconds()))))
}
