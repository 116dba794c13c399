package screen

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/morris/board"
	"minemill/game/morris/history"
	"minemill/game/morris/reason"
	"minemill/game/morris/session"
	"minemill/game/platform/sound"
	"minemill/game/shell"
	"minemill/game/shell/lesson"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// Retry is the screen on which the player looks for a better move than the one
// made: straight from the analysis, or later as one puzzle after another.
type Retry struct {
	*Env
	retry   *analysis.Retry // nil if there are no puzzles
	board   *board.Controller
	refused session.Step // the last step, if it was refused

	isPuzzles bool
	puzzles   []history.Missed
	at        int
}

func newRetry(env *Env, before morris.Record, played, better morris.Move) *Retry {
	s := &Retry{Env: env}
	s.begin(before.Game(), played, better)
	return s
}

// newMissed sets the missed positions that are due or, with none due, all of them.
func newMissed(env *Env) *Retry {
	s := &Retry{Env: env, isPuzzles: true, puzzles: analysis.Due(env.History, env.Now)}
	if len(s.puzzles) == 0 {
		s.puzzles = env.History.Missed()
	}
	if len(s.puzzles) > 0 {
		s.beginPuzzle(0)
	}
	return s
}

func (s *Retry) beginPuzzle(i int) {
	s.at = i
	s.begin(morris.NewGame(s.puzzles[i].Position), s.puzzles[i].Played, s.puzzles[i].Better)
}

func (s *Retry) begin(game *morris.Game, played, better morris.Move) {
	s.Close()
	s.retry, s.refused = analysis.NewRetry(game, played, better, s.Tables), session.Step{}
	s.board = board.NewController(s.Env.Env, s.retry, board.Screen{Status: func() string { return s.status().spoken() }, Stepped: s.stepped})
	s.Announce(ui.Join(s.status().spoken(), s.board.Describe()))
}

// Title names the screen.
func (s *Retry) Title() string {
	if s.isPuzzles {
		return s.T("morris.retry.missed")
	}
	return s.T("morris.retry.title")
}

// Close stops the judging.
func (s *Retry) Close() {
	if s.retry != nil {
		s.retry.Close()
	}
}

// Update takes in the judgement of a try.
func (s *Retry) Update() bool {
	if s.retry == nil {
		return false
	}
	if !s.retry.Update() {
		return s.board.Update()
	}
	s.Tell(s.status().spoken())
	if !s.solved() {
		s.Play(sound.Refusal)
		return true
	}
	s.Play(sound.Win)
	s.Focus("next")
	if s.isPuzzles {
		analysis.Reschedule(s.History, s.puzzles[s.at], s.retry.Unaided(), s.Now)
	}
	return true
}

func (s *Retry) solved() bool { return s.retry.Stage() == analysis.Solved }

func (s *Retry) stepped(step session.Step) {
	if s.refused = step; step.Kind == session.Refused {
		s.Tell(board.Refusal(s.Text, step))
	}
}

// View builds the widgets.
func (s *Retry) View(room geom.Size) *ui.Widget {
	if s.retry == nil {
		return ui.Column(24, s.Header(s.Title(), nil), ui.Column(0, ui.Body(s.T("morris.retry.none"))).Card().Readable("none").MaxWidth(520))
	}
	l, v := layoutFor(room), s.board.View()
	header, more := s.header(l, s.Title(), s.menu)
	seats := s.seatStrip(s.seatIn(v, s.retry.Side()), s.seatIn(v, s.retry.Side().Other()))
	status, note := s.status().widget(l), s.note()
	if l.wide {
		return withKeysOf(s.board, l.page(header, nil, s.board.Widget(), seats, status, s.tools(), note))
	}
	return withKeysOf(s.board, l.page(header, seats, s.board.Widget(), status, s.tools(), note, more))
}

func (s *Retry) note() *ui.Widget {
	text := s.T("morris.retry.comesBack")
	if s.isPuzzles {
		text = s.T("morris.retry.number", i18n.Args{"number": s.at + 1, "all": len(s.puzzles)})
	}
	return ui.Column(0, ui.Note(text)).Pad(6, 2).Readable("note")
}

func (s *Retry) tools() *ui.Widget {
	why := ui.If(!s.whyCommand().Disabled, s.whyCommand().Button("why"))
	switch s.retry.Stage() {
	case analysis.Refuted:
		return buttons(why, s.againCommand().Button("again").Primary())
	case analysis.Solved:
		return buttons(why, s.playOnCommand().Button("playOn"), s.nextCommand().Button("next").Primary())
	}
	return buttons(s.hintCommand().Button("hint"), s.nextCommand().Button("next"))
}

func (s *Retry) status() status {
	if st, ok := demoStatus(s.board); ok {
		return st
	}
	side, answer := s.retry.Side(), s.retry.Answer()
	switch s.retry.Stage() {
	case analysis.Judging:
		return status{headline: s.T("morris.review.thinking")}
	case analysis.Refuted:
		return status{headline: s.T("learn.step.wrong"), detail: s.flaw(answer)}
	case analysis.Solved:
		return status{headline: s.T("learn.step.right"), detail: lesson.Sentences(s.worth(answer), s.why(answer.Why)), calls: true}
	}
	st := status{
		headline: s.T([...]string{"morris.retry.askWhite", "morris.retry.askBlack"}[side]),
		detail:   s.T("morris.retry.played", i18n.Args{"move": s.move(s.retry.Played())}),
		calls:    true,
	}
	switch hint, hinted := s.retry.Hint(); {
	case s.refused.Refusal != 0:
		st.detail = board.Refusal(s.Text, s.refused)
	case s.retry.View().Takeable != 0:
		st.detail = board.TakePrompt(s.Text, side)
	case hinted:
		st.detail = s.T("morris.hint.move", i18n.Args{"move": s.move(hint)})
	}
	return st
}

// flaw says how a wrong try fails.
func (s *Retry) flaw(answer analysis.Answer) string {
	text := s.refutationIn(s.retry.Record().Game(), answer.Why.Line)
	if text == "" { // the try has ended the game
		text = s.T("morris.end.draw")
	}
	if answer.Move == s.retry.Played() {
		return ui.Join(s.T("morris.retry.same"), text)
	}
	return text
}

// worth says what a right try leads to.
func (s *Retry) worth(answer analysis.Answer) string {
	id := [...]string{"morris.retry.fights", "morris.retry.holds", "morris.retry.wins"}[answer.For(s.retry.Side())+1]
	return board.Qualified(s.Text, s.T(id, i18n.Args{"move": answer.Move.String()}), answer.Exact)
}

// Commands returns the screen's keys.
func (s *Retry) Commands() []ui.Command {
	if s.retry == nil {
		return nil
	}
	own := []ui.Command{s.hintCommand(), s.whyCommand(), s.againCommand(), s.nextCommand(), s.MoreMenu(s.menu)}
	return s.board.Commands(append(own, shell.CommandsOf(s.menu()...)...)...)
}

func (s *Retry) menu() []shell.Group {
	analyse := ui.Command{Name: s.T("morris.setUp.analyse"), Keys: ui.Keys("v"), Disabled: !s.solved(), Do: func() {
		s.OpenStudy(s.retry.Record())
	}}
	return []shell.Group{{Items: []ui.Command{s.playOnCommand(), analyse}}, s.generalGroup()}
}

func (s *Retry) hintCommand() ui.Command {
	return ui.Command{Name: s.T("common.hint"), Keys: lesson.HintKeys(), Disabled: s.solved() || s.retry.Stage() == analysis.Judging, Do: func() {
		s.refused = session.Step{}
		s.Focus(board.ID)
		s.Announce(s.T("morris.hint.move", i18n.Args{"move": s.move(s.retry.ShowHint())}))
	}}
}

func (s *Retry) whyCommand() ui.Command {
	if s.retry.Stage() == analysis.Choosing {
		return s.board.DemoCommand(reason.Line{})
	}
	return s.board.DemoCommand(s.retry.Answer().Why.Line)
}

func (s *Retry) againCommand() ui.Command {
	return ui.Command{Name: s.T("learn.step.retry"), Keys: ui.Keys("u", input.Ctrl("z"), input.PadY), Disabled: s.retry.Stage() != analysis.Refuted, Do: func() {
		s.board.TakeBack()
	}}
}

func (s *Retry) playOnCommand() ui.Command {
	record := s.retry.Record()
	return ui.Command{Name: s.T("morris.retry.playOn"), Keys: ui.Keys("o", input.RT(input.PadX)), Disabled: record.Outcome().Over(), Do: func() {
		s.playOn(record, s.retry.Side())
	}}
}

// nextCommand leads to the next puzzle, and after the last back to where the player came from.
func (s *Retry) nextCommand() ui.Command {
	c := ui.Command{Name: s.T("morris.retry.done"), Keys: ui.Keys(".", input.PadStart), Do: s.Back}
	if s.at+1 < len(s.puzzles) {
		c.Name, c.Do = s.T("learn.puzzle.skip"), func() { s.beginPuzzle(s.at + 1) }
		if s.solved() {
			c.Name = s.T("learn.puzzle.next")
		}
	}
	return c
}
