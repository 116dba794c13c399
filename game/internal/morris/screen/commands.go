package screen

import (
	"slices"

	"minemill/game/internal/input"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/morris/board"
	"minemill/game/internal/morris/session"
	"minemill/game/internal/platform/sound"
	"minemill/game/internal/records"
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
	"minemill/game/internal/settings"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/morris"
)

// Commands returns the screen's keys. The letters a to g spell points, and X is
// left alone so that a whole move can be typed.
func (s *Scene) Commands() []ui.Command {
	more := s.More(s.menu)
	more.Keys = append(more.Keys, input.PadStart)
	return slices.Concat(
		s.boardCommands(s.T("morris.keys.pick"), s.T("morris.keys.pickPointer")),
		[]ui.Command{
			{Name: s.T("morris.keys.deselect"), Keys: ui.Keys(input.Escape, input.PadB), Pointer: s.T("morris.keys.deselectPointer")},
			s.undoCommand(), s.redoCommand(), s.hintCommand(), s.rematchCommand(), more,
		},
		s.menu(),
		s.questions(s.asked),
	)
}

// boardCommands lists the keys that the board takes itself.
func (w words) boardCommands(pick, pointer string) []ui.Command {
	return []ui.Command{
		{Name: w.T("morris.keys.move"), Keys: scene.Arrows()},
		{Name: pick, Keys: ui.Keys(input.Enter, input.Space, input.PadA), Pointer: pointer},
		{Name: w.T("morris.keys.name"), Keys: ui.Keys("a1 … g7")},
	}
}

// typed acts on a point whose name is typed, and reports whether a was part of one.
func (w words) typed(b *board.Board, a input.Action, pick func(morris.Point)) bool {
	if a.Kind != input.KeyPress {
		return false
	}
	name, taken := b.Type(a)
	if p, ok := morris.ParsePoint(name); ok {
		w.Focus(boardID)
		pick(p)
	} else if name != "" {
		w.Play(sound.Refusal)
		w.Toast(w.T("morris.refused.noPoint", i18n.Args{"point": name}))
	}
	return taken
}

func (s *Scene) menu() []ui.Command {
	setUp := s.setUpCommand(func() { s.Go(route.MorrisSetUp{Position: s.mill.Game().Position()}) })
	return slices.Concat(
		[]ui.Command{s.newGameCommand(), s.opponentCommand(), s.offerCommand(), s.resignCommand(), s.reviewCommand(), setUp},
		s.fileCommands(s.record, func() morris.Position { return s.mill.Game().Position() }),
		[]ui.Command{s.Rules()},
	)
}

// Rules returns the way to the rules, which leaves the game as it is.
func (s *Scene) Rules() ui.Command { return s.Env.Rules(lesson.Morris) }

func (s *Scene) record() morris.Record {
	saved := s.mill.Saved()
	return s.recordOf(saved, s.mill.Game().Outcome().Result, s.Now)
}

func (s *Scene) undoCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.undo"), Keys: ui.Keys("u", input.Ctrl("z"), input.PadY), Disabled: !s.mill.CanUndo(), Do: func() {
		s.mill.Undo()
		s.rewound(s.T("morris.said.undone"))
	}}
}

func (s *Scene) redoCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.redo"), Keys: ui.Keys("r", input.Ctrl("y"), input.PadX), Disabled: !s.mill.CanRedo(), Do: func() {
		s.mill.Redo()
		s.rewound(s.T("morris.said.redone"))
	}}
}

func (s *Scene) rewound(how string) {
	s.remark = nil
	s.Play(sound.Slide)
	s.Announce(how)
	s.Announce(s.status().spoken())
}

func (s *Scene) hintCommand() ui.Command {
	return ui.Command{Name: s.T("common.hint"), Keys: ui.Keys("h", input.RT(input.PadA)), Disabled: !s.mill.PlayersTurn(), Do: func() {
		s.remark = nil
		s.mill.AskHint()
	}}
}

func (s *Scene) newGameCommand() ui.Command {
	return ui.Command{Name: s.T("common.newGame"), Keys: ui.Keys(input.F2, "n", input.RT(input.PadY)), Do: func() { s.discard(s.start) }}
}

// discard asks first, if do would throw away a game worth keeping.
func (w words) discard(do func()) {
	w.Discard(session.WorthKeeping(w.Store), w.T("morris.new.discard"), do)
}

func (s *Scene) opponentCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.opponent"), Keys: ui.Keys("o"), Do: func() {
		s.chooseOpponent(s.T("common.newGame"), s.T("morris.new.starts"), s.start)
	}}
}

func (s *Scene) rematchCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.rematch"), Keys: ui.Keys("y", input.RT(input.PadB)), Disabled: !s.mill.Over(), Do: func() {
		s.Change(func(chosen *settings.Settings) {
			if chosen.Opponent = s.mill.Opponent(); chosen.Opponent != records.Human {
				chosen.ComputerStarts = !s.mill.IsComputer(morris.White)
			}
		})
		s.start()
	}}
}

func (s *Scene) reviewCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.review"), Keys: ui.Keys("v", input.RT(input.PadX)), Disabled: s.mill.Game().Len() == 0, Do: func() {
		s.mill.MarkHelped()
		s.Go(route.MorrisReview{Record: s.record()})
	}}
}

func (s *Scene) resignCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.resign"), Disabled: s.mill.Over(), Do: func() {
		text := s.T([...]string{"morris.resign.you", "morris.resign.white", "morris.resign.black"}[s.player(s.mill.Player())])
		s.Confirm(s.T("morris.resign.title"), text, s.T("common.keepPlaying"), s.T("morris.do.resign"), s.ending(s.mill.Resign))
	}}
}

func (s *Scene) offerCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.offer"), Keys: ui.Keys("="), Disabled: !s.mill.PlayersTurn() || s.mill.Offering(), Do: func() {
		if s.mill.Opponent() != records.Human {
			s.mill.OfferDraw()
			return
		}
		text := s.T([...]string{"morris.offer.white", "morris.offer.black"}[s.mill.Player()])
		s.Confirm(s.T("morris.offer.title"), text, s.T("morris.offer.decline"), s.T("morris.offer.accept"), s.ending(s.mill.AgreeDraw))
	}}
}

// ending returns a function that ends the game, unless the computer has done so
// while the question was open.
func (s *Scene) ending(end func()) func() {
	return func() {
		if !s.mill.Over() {
			end()
			s.ended()
		}
	}
}

func (s *Scene) declined() string {
	if p := s.mill.Game().Position(); p.Hand(morris.White)+p.Hand(morris.Black) > 0 {
		return s.T("morris.offer.tooEarly")
	}
	return s.T("morris.offer.declined")
}
