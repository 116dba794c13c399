package screen

import (
	"strconv"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/board"
	"minemill/game/morris/session"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// SetUp is the screen on which a position is put together, to analyse or play.
type SetUp struct {
	*Env
	setUp   session.SetUp
	board   *board.Controller
	refused session.Step // the last press, if it passed over a side
}

func newSetUp(env *Env, from morris.Position) *SetUp {
	s := &SetUp{Env: env, setUp: session.NewSetUp(from)}
	spoken := func() string { return s.status().spoken() }
	s.board = board.NewController(env.Env, &s.setUp, board.Screen{Use: board.Editing, Status: spoken, Stepped: s.stepped})
	return s
}

func (e *Env) setUpCommand(do func()) ui.Command {
	return ui.Command{Name: e.T("morris.setUp.title"), Do: do}
}

// Title names the screen.
func (s *SetUp) Title() string { return s.T("morris.setUp.title") }

// View builds the widgets.
func (s *SetUp) View(room geom.Size) *ui.Widget {
	l := layoutFor(room)
	table := s.board.Widget()
	turn := ui.Choice("turn", s.T("morris.setUp.turn"), s.setUp.Turn, func(side morris.Side) { s.setUp.Turn = side },
		ui.Option[morris.Side]{Value: morris.White, Label: s.colour(morris.White)},
		ui.Option[morris.Side]{Value: morris.Black, Label: s.colour(morris.Black)})
	header, more := s.header(l, s.Title(), s.menu)
	page := l.page(header, nil, table,
		s.status().widget(l, s.setUp.Turn),
		ui.Column(10, s.rulesButton(), turn.Captioned(""), s.hand(morris.White), s.hand(morris.Black)).Card().Pad(12, 12),
		ui.Tiles(ui.Gap, s.clearCommand().Button("clear"), s.placedCommand().Button("placed")),
		ui.Tiles(ui.Gap, s.analyseCommand().Button("analyse"), s.playCommand().Button("play").Primary()),
		more,
	)
	return s.board.Page(page)
}

func (s *SetUp) hand(side morris.Side) *ui.Widget {
	name := s.T("morris.setUp.hand", i18n.Args{"side": s.colour(side)})
	set := func(n int) { s.setUp.SetHand(side, n) }
	return countSlider("hand/"+strconv.Itoa(int(side)), name, s.setUp.Hand(side), 0, s.setUp.Rules().Pieces(), set)
}

// rulesButton names the rules, and opens the choice of them.
func (s *SetUp) rulesButton() *ui.Widget {
	view := func() *ui.Widget {
		done := ui.Button("done", s.T("morris.new.done"), s.CloseDialog).Primary()
		return ui.Column(12, s.rulesChoice(s.setUp.Rules(), s.setUp.SetRules), done)
	}
	return ui.Button("chooseRules", s.T("records.rulesOf", i18n.Args{"name": rulesName(s.Env, s.setUp.Rules())}), func() {
		s.refused = session.Step{}
		s.OpenDialog(shell.Dialog{Title: s.T("records.rules"), Width: 500, View: view})
	})
}

// Rules returns the way to the rules that the position is for.
func (s *SetUp) Rules() ui.Command { return s.rulesCommand(s.setUp.Rules()) }

func (s *SetUp) stepped(step session.Step) {
	s.refused = step
	if step.Refusal != 0 {
		s.Tell(board.Refusal(s.Text, step))
	}
}

func (s *SetUp) status() status {
	st := status{headline: s.T("morris.setUp.how"), detail: s.T("morris.setUp.cycle")}
	switch p, ok := s.setUp.Position(); {
	case s.refused.Refusal != 0:
		st.detail = board.Refusal(s.Text, s.refused)
	case !ok:
		st.detail = s.T("morris.setUp.tooFew")
	case p.Outcome().Over():
		_, st.detail = s.outcome(p.Outcome(), s.colour)
	}
	return st
}

// Commands returns the screen's keys.
func (s *SetUp) Commands() []ui.Command {
	own := []ui.Command{s.clearCommand(), s.analyseCommand(), s.playCommand(), s.MoreMenu(s.menu)}
	return s.board.Commands(append(own, shell.CommandsOf(s.menu()...)...)...)
}

func (s *SetUp) menu() []shell.Group {
	clipboard := s.Submenu(s.T("morris.menu.clipboard"), s.clipboardCommands()...)
	return []shell.Group{{Items: []ui.Command{clipboard}}, s.generalGroupWith(s.Rules())}
}

func (s *SetUp) clipboardCommands() []ui.Command {
	p, ok := s.setUp.Position()
	return []ui.Command{
		{Name: s.T("morris.do.copyPosition"), Keys: ui.Keys(input.Ctrl("c")), Disabled: !ok, Do: func() { s.copyPosition(p) }},
		{Name: s.T("morris.line.sanmill"), Disabled: !ok, Do: func() { s.Copy(p.SanmillFEN()) }},
		{Name: s.T("morris.do.paste"), Do: s.Paste},
	}
}

func (s *SetUp) clearCommand() ui.Command {
	return ui.Command{Name: s.T("morris.setUp.clear"), Destroys: true, Keys: ui.Keys(input.Delete, input.PadY), Do: func() {
		s.setUp, s.refused = session.NewSetUp(s.setUp.Rules().Start()), session.Step{}
		s.Announce(s.T("morris.setUp.cleared"))
	}}
}

func (s *SetUp) placedCommand() ui.Command {
	return ui.Command{Name: s.T("morris.setUp.placed"), Do: func() {
		s.setUp.SetHand(morris.White, 0)
		s.setUp.SetHand(morris.Black, 0)
		s.Announce(s.T("morris.review.hands", i18n.Args{"white": 0, "black": 0}))
	}}
}

func (s *SetUp) analyseCommand() ui.Command {
	c := s.use(s.T("morris.setUp.analyse"), ui.Keys("v", input.RT(input.PadA)), s.OpenStudy)
	if p, ok := s.setUp.Position(); ok && session.StudyCostsRating(s.History, p) {
		c.Note = s.T("morris.do.unrated")
	}
	return c
}

func (s *SetUp) playCommand() ui.Command {
	playOn := func(record morris.Record) { s.playOn(record, record.Start.Turn()) }
	return s.use(s.T("morris.setUp.play"), ui.Keys("o", input.RT(input.PadX)), playOn)
}

// use returns a command that needs a position with a move in it.
func (s *SetUp) use(name string, keys []input.Key, do func(morris.Record)) ui.Command {
	p, ok := s.setUp.Position()
	return ui.Command{Name: name, Keys: keys, Disabled: !ok || p.Outcome().Over(), Do: func() { do(morris.Record{Start: p}) }}
}
