package screen

import (
	"cmp"

	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/morris/board"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/morris/pgn"
)

func (s *Analysis) homeworkCommand() ui.Command {
	on := s.study.Homework()
	return ui.Command{Name: s.T("morris.study.hide"), Keys: ui.Keys(input.Ctrl("h")), On: &on, Do: func() { s.setHomework(!on) }}
}

func (s *Analysis) setHomework(on bool) {
	s.userMoved = true
	s.study.SetHomework(on)
	s.board.Reset(s.study) // a refutation may be playing
	if on {
		s.Announce(s.T("morris.study.hidden"))
	} else {
		s.Announce(s.T("morris.study.shown"))
	}
}

// homeworkCard stands in the place of the values and the graph.
func (s *Analysis) homeworkCard() *ui.Widget {
	words := ui.Column(1, ui.Text(s.T("morris.study.homework"), ui.Style{Size: 15, Bold: true}), ui.Note(s.T("morris.study.hidden")))
	words.Readable("homework")
	reveal := ui.Button("reveal", s.T("morris.study.reveal"), func() { s.setHomework(false) })
	return ui.Fit(ui.Row(ui.Gap, words.Grow(), reveal), ui.Column(ui.Gap, words, reveal)).Card().Pad(14, 10)
}

// shownVerdict returns the verdict on a move, or the zero value while there is none to show.
func (s *Analysis) shownVerdict(n *pgn.Node) analysis.Verdict {
	if s.study.Homework() {
		return analysis.Verdict{}
	}
	verdict, _ := s.study.Verdict(n)
	return verdict
}

// shownStatus is status, which in homework judges nothing.
func (s *Analysis) shownStatus() status {
	if !s.study.Homework() {
		return s.status()
	}
	at, v := s.study.At(), s.study.View()
	said := cmp.Or(ui.Join(at.Preface, at.Comment), s.study.Tree().Root().Comment)
	st := status{headline: s.place(at), detail: access.Excerpt(said, longestListed)}
	switch outcome := s.study.Game().Outcome(); {
	case s.refused.Refusal != 0:
		st.detail = board.Refusal(s.Text, s.refused)
	case v.Takeable != 0:
		st.detail = board.TakePrompt(s.Text, v.Player)
	case outcome.Over():
		st.detail = ui.Join(s.outcome(outcome, s.colour))
	}
	return st
}

// spokenOpenly says all that the screen shows of the position.
func (s *Analysis) spokenOpenly() string {
	if s.study.Homework() {
		return ui.Join(s.shownStatus().spoken(), s.T("morris.study.hidden"))
	}
	return s.spoken()
}
