package screen

import (
	"minemill/game/geom"
	"minemill/game/morris/analysis"
	"minemill/game/morris/board"
	"minemill/game/morris/session"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Analysis is the screen on which a game or a position is studied: a review, a
// set-up, a file, or the empty board.
type Analysis struct {
	*Env
	study *analysis.Notebook
	board *board.Controller

	keeping analysis.Keeping // as the player was last told
	hidden  bool             // under a dialog or another screen

	// userMoved is whether the player has chosen a position. Until then the screen
	// is free to show the move that lost the game.
	userMoved bool
	reviewed  bool            // all the verdicts are in
	refused   session.Step    // the last step, if it was refused
	studied   morris.Position // the last one that was held against the unfinished game
}

func newAnalysis(env *Env, subject analysis.Subject) *Analysis {
	s := &Analysis{Env: env, study: analysis.Open(env.store, subject, env.treeOf, env.Tables)}
	s.keeping = s.study.Keeping()
	s.board = board.NewController(env.Env, s.study, board.Screen{Status: s.spokenOpenly, Stepped: s.stepped})
	if s.hasMoves() && !s.study.Homework() && layoutFor(env.Window).roomy { // elsewhere the graph is out of view
		env.Focus(graphID)
	}
	return s
}

// Title names the screen.
func (s *Analysis) Title() string { return s.T("morris.review.analysis") }

// Close stops the thinking. The lines are in the store already, unless they are scratch.
func (s *Analysis) Close() {
	s.study.Close()
	s.setScratchAside()
}

func (s *Analysis) rules() morris.Rules { return s.study.At().Position().Rules() }

// Rules returns the way to the rules that the game is played by.
func (s *Analysis) Rules() ui.Command { return s.rulesCommand(s.rules()) }

func (s *Analysis) hasMoves() bool { return len(s.study.MainLine()) > 1 }

// Update takes in values and verdicts as they come.
func (s *Analysis) Update() bool {
	thinking := s.study.Thinking()
	changed := s.study.Update()
	if !s.study.Homework() {
		s.tellFindings(thinking && !s.study.Thinking())
	}
	if !s.hidden {
		changed = s.study.Follow() || changed
	}
	s.tellKeeping()
	return s.board.Update() || changed
}

// tellFindings acts on the values and the verdicts, which the player can see.
func (s *Analysis) tellFindings(justThought bool) {
	if p := s.study.At().Position(); p != s.studied {
		s.studied = p
		if session.MarkStudied(s.History, p) {
			s.Tell(s.T("morris.review.countsAsHint"))
		}
	}
	if justThought && !s.hasMoves() {
		s.Announce(s.best())
	}
	if judged, all := s.study.Progress(); judged == all && all > 0 && !s.reviewed {
		s.reviewed = true
		s.Announce(s.summary())
		s.study.RememberMistakes(s.Now)
		if decisive := s.study.Decisive(); decisive != nil && !s.userMoved {
			s.goTo(decisive)
		}
	}
}

// SetInSight holds back notes from elsewhere while a dialog is about the move shown.
func (s *Analysis) SetInSight(inSight bool) { s.hidden = !inSight }

// tellKeeping says when the game enters the records, or is deleted from them.
func (s *Analysis) tellKeeping() {
	keeping := s.study.Keeping()
	switch keeping {
	case s.keeping:
	case analysis.Kept:
		s.Toast(s.T("morris.line.kept"))
	case analysis.Gone:
		s.Toast(s.T("morris.line.gone"))
	}
	s.keeping = keeping
}

// View builds the widgets.
func (s *Analysis) View(room geom.Size) *ui.Widget {
	l := layoutBeside(s.scoreBar(), room)
	header, more := s.header(l, s.Title(), s.menu)
	table, seats := s.board.Widget(), s.seats()
	status, values, moves, graph, tools := s.statusCard(), s.valueCard(l), s.treeCard(l), s.graphCard(l), s.tools()
	if s.study.Homework() {
		values, graph = nil, s.homeworkCard()
	}
	switch {
	case l.roomy:
		l.under = graph
		return s.board.Page(l.page(header, nil, table, seats, values, status, moves, tools))
	case l.wide:
		return s.board.Page(l.page(header, nil, table, seats, tools, status, values, graph, moves))
	}
	return s.board.Page(l.page(header, seats, table, tools, status, graph, values, moves, more))
}

// seats shows the pieces in hand, under the names that the record gives.
func (s *Analysis) seats() *ui.Widget {
	var seats []seat
	for _, side := range []morris.Side{morris.White, morris.Black} {
		t := s.seatIn(s.board.View(), side)
		if name := playerIn(s.study.Tree(), side); name != "" {
			t.name, t.shortName, t.about = name, name, t.name
		}
		seats = append(seats, t)
	}
	if rules := s.rules(); rules != morris.Standard {
		note := s.T("morris.review.otherRules", i18n.Args{"rules": rulesName(s.Env, rules)})
		return ui.Column(4, s.seatStrip(s.board, seats...),
			ui.Text(note, ui.Style{Size: 13, Ink: ui.SoftInk}).Pad(6, 0).Readable("otherRules"))
	}
	return s.seatStrip(s.board, seats...)
}

// playerIn returns the name that a record gives a side, or "".
func playerIn(tree *pgn.Tree, side morris.Side) string {
	return board.BySide(side, tree.Heading().White, tree.Heading().Black)
}

func (s *Analysis) tools() *ui.Widget {
	steps := s.steps()
	previous, next := steps[1].Button("previous").Icon(ui.IconBack), steps[2].Button("next").Icon(ui.IconForward)
	first, second := s.mistakeCommand().Button("mistake").Prompt(), s.retryCommand().Button("retry").Prompt()
	if s.mistakeCommand().Disabled && s.retryTarget() == nil {
		setUp, playOn := s.setUpHere(), s.playOnCommand()
		setUp.Name, playOn.Name = s.T("morris.setUp.short"), s.T("morris.retry.playOn")
		first, second = setUp.Button("setUp"), playOn.Button("playOn").Prompt()
	}
	second.Primary()
	oneRow := ui.Split(6, previous, next, first.Grow(), second.Grow()).Squeezable()
	return ui.Fit(oneRow, ui.Column(ui.Gap, ui.Even(ui.Gap, previous, next), ui.Tiles(ui.Gap, first, second)))
}

// statusCard says which move is shown and what it was worth, and offers what there
// is to do about it.
func (s *Analysis) statusCard() *ui.Widget {
	st := s.shownStatus()
	headline := ui.Text(st.headline, ui.Style{Size: 15, Bold: true})
	words := ui.Column(1, headline, ui.If(st.detail != "", ui.Note(st.detail))).Readable("status")
	var links []*ui.Widget
	for _, action := range s.statusActions() {
		if !action.Disabled {
			style := ui.Style{Size: 13, Bold: true, Ink: ui.AccentInk}
			if action.Destroys {
				style.Ink = ui.BadInk
			}
			text := ui.Text(action.Name, style)
			links = append(links, ui.Row(0, text).Pad(6, 0).MinHeight(moveRowHeight).Pressable(action.ID, action.Do))
		}
	}
	gone := ui.Text(s.T("morris.line.gone"), ui.Style{Size: 13, Ink: ui.BadInk}).Readable("gone")
	words = ui.Column(4, words, ui.If(s.keeping == analysis.Gone, gone)).Pad(6, 0)
	return ui.Column(2, words, ui.If(len(links) > 0, ui.Flow(2, links...)), s.scratchNote()).Card().Pad(8, 7).MinHeight(72)
}

func (s *Analysis) statusActions() []shell.Action {
	if why := s.whyCommand(); !why.Disabled && s.study.OnMainLine(s.study.At()) {
		return []shell.Action{{ID: "why", Command: why}, {ID: "lesson", Command: s.teachCommand()}}
	}
	return []shell.Action{
		{ID: "why", Command: s.whyCommand()}, {ID: "comment", Command: s.commentCommand()}, {ID: "mark", Command: s.markCommand()},
		{ID: "promote", Command: s.promoteCommand()}, {ID: "delete", Command: s.deleteCommand()},
	}
}

func (s *Analysis) stepped(step session.Step) {
	s.userMoved = true
	s.refused = session.Step{}
	switch step.Kind {
	case session.Refused:
		s.refused = step
		s.Tell(board.Refusal(s.Text, step))
	case session.Moved:
		if _, judged := s.study.Verdict(s.study.At()); judged && !s.study.Homework() {
			s.Announce(s.verdict(s.study.At()))
		}
	}
}

// play makes moves that did not come through the board.
func (s *Analysis) play(moves ...morris.Move) {
	step := s.study.Play(moves...)
	if step.Kind == session.Moved {
		s.board.Moved()
	}
	s.stepped(step)
}

// goTo shows a position. The graph tells a screen reader of that itself while it
// has the focus, so only other ways there announce it.
func (s *Analysis) goTo(n *pgn.Node) {
	s.show(n)
	s.Announce(s.shownStatus().spoken())
}

func (s *Analysis) show(n *pgn.Node) {
	if n.Parent() == s.study.At() {
		s.Play(board.SoundOf(n.Move()))
	}
	s.study.GoTo(n)
	s.userMoved = true
	s.refused = session.Step{}
}
