package screen

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/morris/board"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Review is the simple review of a game played here: the one mistake that the
// player could have seen, and the way to try it again.
type Review struct {
	*Env
	subject analysis.Subject
	study   *analysis.Notebook
	board   *board.Controller
	ready   bool      // all the verdicts are in
	mistake *pgn.Node // or nil
}

// openReview opens a game in the review that the player used last. A game that was
// not played here opens on the analysis board.
func (e *Env) openReview(subject analysis.Subject) {
	if e.Prefs().FullReview || !hasSimpleReview(subject.Game) {
		e.OpenAnalysis(subject)
		return
	}
	e.Go(newReview(e, subject))
}

func hasSimpleReview(game history.Game) bool { return game.Opponent.Known() && len(game.Moves) > 0 }

// switchReview replaces the review that is shown with the other one, and remembers the choice.
func (e *Env) switchReview(subject analysis.Subject, full bool) {
	e.changePrefs(func(chosen *prefs.Settings) { chosen.FullReview = full })
	e.Back()
	e.openReview(subject)
}

func newReview(env *Env, subject analysis.Subject) *Review {
	s := &Review{Env: env, subject: subject, study: analysis.Open(env.store, subject, env.treeOf, env.Tables)}
	s.board = board.NewController(env.Env, stillBoard(s.position), board.Screen{Status: s.sentence})
	return s
}

// stillBoard is a board that is only looked at.
type stillBoard func() session.View

func (b stillBoard) View() session.View           { return b() }
func (stillBoard) Pick(morris.Point) session.Step { return session.Step{} }
func (stillBoard) Put(morris.Point) session.Step  { return session.Step{} }
func (stillBoard) TakeBack() session.Step         { return session.Step{} }

// Title names the screen.
func (s *Review) Title() string { return s.T("morris.do.review") }

// Close stops the thinking.
func (s *Review) Close() { s.study.Close() }

// Rules returns the way to the rules that the game is played by.
func (s *Review) Rules() ui.Command { return s.rulesCommand(s.study.At().Position().Rules()) }

// Update takes in the verdicts as they come.
func (s *Review) Update() bool {
	changed := s.study.Update()
	if judged, all := s.study.Progress(); judged == all && !s.ready {
		s.ready = true
		s.mistake = s.study.Plainest()
		s.study.RememberMistakes(s.Now)
		s.board.Reset(stillBoard(s.position))
		s.Focus(s.actions()[0].ID)
		s.Announce(s.sentence())
		changed = true
	}
	return s.board.Update() || changed
}

func (s *Review) verdict() analysis.Verdict {
	v, _ := s.study.Verdict(s.mistake)
	return v
}

// position returns the board with an arrow on what was overlooked, or else the end of the game.
func (s *Review) position() session.View {
	v := session.ViewOf(s.study.Game())
	if s.mistake != nil {
		verdict, before := s.verdict(), s.mistake.Parent().Position()
		switch verdict.Oversight(before) {
		case analysis.MissedWin, analysis.MissedMill, analysis.MissedTwoMills:
			v = session.ViewAt(before)
			v.Hint = verdict.Better
		default:
			v = session.ViewAfter(before, verdict.Move)
			v.Reply = verdict.Why.Refutation.Reply()
		}
		v.Player = before.Turn()
	}
	v.Waiting, v.PointsOut = true, true
	return v
}

// sentence is all that the review has to say.
func (s *Review) sentence() string {
	switch {
	case !s.ready:
		judged, all := s.study.Progress()
		return s.T("morris.review.progress", i18n.Args{"judged": judged, "all": all})
	case s.mistake != nil:
		number, _ := s.mistake.Turn()
		return s.oversight(number, s.mistake.Parent().Position(), s.verdict())
	case len(s.study.OwnMistakes()) > 0:
		return s.T("morris.simple.hardToSee")
	case s.subject.Game.Opponent.IsComputer():
		return s.T("morris.simple.noneOfYours")
	}
	return s.T("morris.simple.none")
}

var oversightMessages = map[analysis.Oversight]string{
	analysis.AllowedGain:    "morris.simple.allowedGain",
	analysis.AllowedAttack:  "morris.simple.allowedAttack",
	analysis.MissedTwoMills: "morris.simple.missedTwoMills",
	analysis.MissedMill:     "morris.simple.missedMill",
	analysis.AllowedWin:     "morris.simple.allowedWin",
	analysis.AllowedMill:    "morris.simple.allowedMill",
	analysis.MissedWin:      "morris.simple.missedWin",
}

// oversight tells in one sentence of a mistake that could have been seen, made in p at a move's number.
func (e *Env) oversight(number int, p morris.Position, v analysis.Verdict) string {
	return e.T(oversightMessages[v.Oversight(p)], i18n.Args{
		"number": number, "side": e.colourInside(p.Turn()), "other": e.colourInside(p.Turn().Other()),
		"better": v.Better.To.String(), "reply": v.Why.Refutation.Reply().To.String(),
	})
}

func (e *Env) colourInside(side morris.Side) string {
	return e.T(board.BySide(side, "morris.name.whiteInside", "morris.name.blackInside"))
}

// View builds the widgets.
func (s *Review) View(room geom.Size) *ui.Widget {
	l := layoutFor(room)
	header, more := s.header(l, s.Title(), s.menu)
	st, showing := demoStatus(s.board)
	if !showing {
		st.headline = s.sentence()
	}
	style := ui.Style{Size: 16, Bold: true}
	if l.roomy {
		style.Size = 21
	}
	words := ui.Column(4, ui.Text(st.headline, style), ui.If(st.detail != "", ui.Note(st.detail)))
	var controls []*ui.Widget
	for _, action := range s.actions() {
		controls = append(controls, action.Button(action.ID))
	}
	if s.ready {
		controls[0].Primary()
	}
	card := words.Card().Pad(14, style.Size/2).MinHeight(4 * style.Size).Readable("status")
	return s.board.Page(l.page(header, nil, s.board.Widget(), card, controls[0], ui.If(len(controls) > 1, buttons(controls[1:]...)), more))
}

// actions returns what there is to do, the main thing first.
func (s *Review) actions() []shell.Action {
	full := shell.Action{ID: "full", Command: ui.Command{
		Name: s.T("morris.simple.full"), Keys: ui.Keys("x", input.RT(input.PadY)), Do: func() { s.switchReview(s.subject, true) },
	}}
	if s.mistake == nil {
		return []shell.Action{full}
	}
	verdict := s.verdict()
	retry := ui.Command{Name: s.T("morris.retry.title"), Keys: ui.Keys("y", input.RT(input.PadX)), Do: func() {
		analysis.Remember(s.History, s.mistake, verdict.Better, s.Now)
		s.Go(newRetry(s.Env, analysis.GameAt(s.mistake.Parent()).Record(), verdict.Move, verdict.Better))
	}}
	if s.position().Reply == (morris.Move{}) {
		return []shell.Action{{ID: "retry", Command: retry}, full}
	}
	return []shell.Action{{ID: "retry", Command: retry}, {ID: "why", Command: s.board.DemoCommand(verdict.Why.Refutation)}, full}
}

func (s *Review) menu() []shell.Group { return []shell.Group{s.generalGroupWith(s.Rules())} }

// Commands returns the screen's keys.
func (s *Review) Commands() []ui.Command {
	own := []ui.Command{s.MoreMenu(s.menu)}
	for _, action := range s.actions() {
		own = append(own, action.Command)
	}
	return slices.Concat(own, shell.CommandsOf(s.menu()...))
}

// header is [Env.header] with the way back to the simple review, for a game that has one.
func (s *Analysis) header(l layout, title string, menu func() []shell.Group) (top, foot *ui.Widget) {
	game := s.study.Subject()
	if !hasSimpleReview(game) || s.study.Homework() {
		return s.Env.header(l, title, menu)
	}
	simple := ui.Button("simple", s.T("morris.simple.title"), func() { s.switchReview(analysis.Subject{Game: game, Stored: true}, false) })
	if l.wide {
		return s.Env.header(l, title, menu, simple)
	}
	top, more := s.Env.header(l, title, menu)
	return top, ui.Column(l.gap, simple, more)
}
