package screen

import (
	"slices"
	"strings"
	"unicode/utf8"

	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/morris/learn"
	"minemill/game/morris/session"
	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/morris/pgn"
)

// Commands returns the screen's keys.
func (s *Analysis) Commands() []ui.Command {
	more := s.MoreMenu(s.menu)
	more.Keys = append(more.Keys, input.PadStart)
	own := []ui.Command{s.mistakeCommand(), s.bestCommand(), s.whyCommand(), more}
	return s.board.Commands(slices.Concat(s.steps(), own, shell.CommandsOf(s.menu()...))...)
}

func (s *Analysis) menu() []shell.Group {
	files := s.fileCommands(func() analysis.File { return s.study.File(s.verdict) }, s.study.At().Position)
	keep := ui.Command{Name: s.T("morris.line.keep"), Disabled: s.study.Keeping() != analysis.NotYetKept, Do: s.study.Keep}
	return []shell.Group{
		{Items: []ui.Command{s.retryCommand(), s.playOnCommand(), s.setUpHere(), s.headingCommand()}},
		{Items: []ui.Command{
			s.Submenu(s.T("morris.line.title"),
				s.commentCommand(), s.markCommand(), s.teachCommand(),
				s.promoteCommand(), s.deleteCommand(), s.undoCommand(), s.redoCommand()),
			s.Submenu(s.T("morris.menu.show"), s.homeworkCommand(), s.turnCommand(), s.simpleCommand()),
			s.Submenu(s.T("morris.menu.file"), append(files, keep, s.scratchCommand())...),
		}},
		s.generalGroupWith(s.Rules()),
	}
}

// steps returns the ways to the start, back, on, and to the end of the line.
func (s *Analysis) steps() []ui.Command {
	at := s.study.At()
	step := func(id string, to *pgn.Node, keys ...input.Key) ui.Command {
		return ui.Command{Name: s.T(id), Keys: keys, Repeats: true, Disabled: to == nil || to == at, Do: func() { s.goTo(to) }}
	}
	return []ui.Command{
		step("morris.review.first", s.study.Tree().Root(), input.Home, input.RT(input.PadLeft)),
		step("morris.review.previous", at.Parent(), ",", input.PadX),
		step("morris.review.next", s.study.Next(), ".", input.PadY),
		step("morris.review.last", s.study.End(), input.End, input.RT(input.PadRight)),
	}
}

func (s *Analysis) mistakeCommand() ui.Command {
	n := s.study.NextOf(s.study.Mistakes())
	return ui.Command{
		Name:     s.T("morris.review.nextMistake"),
		Keys:     ui.Keys("n", input.RT(input.PadY)),
		Disabled: n == nil || s.study.Homework(),
		Do:       func() { s.goTo(n) },
	}
}

func (s *Analysis) bestCommand() ui.Command {
	keys := ui.Keys("h", input.PadRT, input.RT(input.PadA))
	return ui.Command{Name: s.T("morris.review.best"), Keys: keys, Disabled: s.study.Homework(), Do: func() { s.Toast(s.best()) }}
}

// whyCommand plays the refutation of the move shown.
func (s *Analysis) whyCommand() ui.Command {
	verdict := s.shownVerdict(s.study.At())
	return s.board.DemoCommand(verdict.Why.Refutation)
}

func (s *Analysis) turnCommand() ui.Command {
	return ui.Command{Name: s.T("morris.review.turn"), Keys: ui.Keys("z"), On: new(s.board.Turned()), Do: s.board.Turn}
}

// simpleCommand leads back to the simple review.
func (s *Analysis) simpleCommand() ui.Command {
	game := s.study.Subject()
	return ui.Command{Name: s.T("morris.simple.title"), Disabled: !hasSimpleReview(game) || s.study.Homework(), Do: func() {
		s.switchReview(analysis.Subject{Game: game, Stored: true}, false)
	}}
}

func (s *Analysis) playOnCommand() ui.Command {
	game := s.study.Game()
	return ui.Command{
		Name:     s.T("morris.do.playOn"),
		Keys:     ui.Keys("o"),
		Disabled: game.Outcome().Over(),
		Do:       func() { s.playOn(game.Record(), game.Position().Turn()) },
	}
}

func (s *Analysis) setUpHere() ui.Command {
	return s.setUpCommand(func() { s.OpenSetUp(s.study.At().Position()) })
}

// retryTarget returns the player's mistake that is shown, or else the one that lost
// the game, or else the next. It is nil if there is none.
func (s *Analysis) retryTarget() *pgn.Node {
	if s.study.Homework() {
		return nil
	}
	own := s.study.OwnMistakes()
	for _, n := range []*pgn.Node{s.study.At(), s.study.Decisive()} {
		if slices.Contains(own, n) {
			return n
		}
	}
	return s.study.NextOf(own)
}

func (s *Analysis) retryCommand() ui.Command {
	n := s.retryTarget()
	return ui.Command{Name: s.T("morris.retry.title"), Keys: ui.Keys("y", input.RT(input.PadX)), Disabled: n == nil, Do: func() {
		s.show(n)
		verdict, _ := s.study.Verdict(n)
		analysis.Remember(s.History, n, verdict.Better, s.Now)
		s.Go(newRetry(s.Env, analysis.GameAt(n.Parent()).Record(), n.Move(), verdict.Better))
	}}
}

// teachCommand leads to the lesson on the mistake that is shown.
func (s *Analysis) teachCommand() ui.Command {
	verdict := s.shownVerdict(s.study.At())
	c := ui.Command{Name: s.T("morris.line.lesson"), Disabled: true}
	if mistake, ok := learn.MistakeOf(verdict.Why, verdict.Better); ok {
		c = s.Course.Teach(mistake)
	}
	c.Keys = ui.Keys("i", input.RT(input.PadSelect))
	return c
}

// commentRoom is the most letters that one edit can add to a comment.
const commentRoom = 500

// fieldLetters is what a narrow field has room for. A longer comment also shows in lines under it.
const fieldLetters = 24

func (s *Analysis) commentCommand() ui.Command {
	return ui.Command{Name: s.T("morris.line.comment"), Keys: ui.Keys("q"), Do: func() {
		s.userMoved = true
		text := s.study.At().Comment
		limit := utf8.RuneCountInString(text) + commentRoom
		save := s.Closing(func() { s.study.Comment(strings.TrimSpace(text)) })
		s.OpenDialog(shell.Dialog{Title: s.place(s.study.At()), Width: 560, View: func() *ui.Widget {
			cancel := s.CancelButton()
			return ui.Column(14,
				s.Field("text", s.T("morris.line.commentField"), text, limit, func(typed string) { text = typed }),
				ui.If(utf8.RuneCountInString(text) > fieldLetters, ui.Note(access.Excerpt(text, longestListed)).Decoration()),
				ui.Tiles(ui.Gap, cancel, ui.Button("save", s.T("morris.line.save"), save).Primary()))
		}})
	}}
}

func (s *Analysis) promoteCommand() ui.Command {
	return ui.Command{Name: s.T("morris.line.promote"), Keys: ui.Keys("+"), Disabled: !s.study.CanPromote(), Do: func() {
		if s.study.Promote() != nil {
			s.Notify(ui.Bad, s.T("morris.line.full"))
			return
		}
		s.Announce(s.T("morris.line.promoted"))
	}}
}

func (s *Analysis) deleteCommand() ui.Command {
	at := s.study.At()
	remove := func() {
		s.study.Delete()
		s.Announce(ui.Join(s.T("morris.line.deleted"), s.shownStatus().spoken()))
	}
	keys := ui.Keys(input.Delete)
	return ui.Command{Name: s.T("morris.line.delete"), Destroys: true, Keys: keys, Disabled: !s.study.CanDelete(), Do: func() {
		s.userMoved = true
		if at.Next() == nil && at.Comment == "" {
			remove()
			return
		}
		s.ConfirmErase(s.place(at), s.T("morris.line.deleteAsk"), s.T("common.cancel"), s.T("morris.line.delete"), remove)
	}}
}

func (s *Analysis) undoCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.undo"), Keys: ui.Keys("u", input.Ctrl("z")), Disabled: !s.study.CanUndo(), Do: func() {
		s.study.Undo()
		s.rewound(s.T("morris.said.undone"))
	}}
}

func (s *Analysis) redoCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.redo"), Keys: ui.Keys("r", input.Ctrl("y")), Disabled: !s.study.CanRedo(), Do: func() {
		s.study.Redo()
		s.rewound(s.T("morris.line.redone"))
	}}
}

func (s *Analysis) rewound(how string) {
	s.refused = session.Step{}
	s.Announce(ui.Join(how, s.shownStatus().spoken()))
}
