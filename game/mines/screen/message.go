package screen

import (
	"minemill/game/mines/board"
	"minemill/game/mines/session"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/minesweeper"
)

// message is the line that goes with the board.
type message struct {
	text string
	ink  ui.Ink
	news bool // worth coming back to, so the focus can rest on it
}

// message returns what most needs saying.
func (s *Scene) message() message {
	e := s.env
	switch _, stage := s.play.Hint(); {
	case s.note != "":
		return message{text: s.note, ink: ui.BadInk}
	case s.play.Hidden():
		return message{}
	case s.play.Laying() && s.onStage(): // too brief to be read
		return message{text: s.prompt(), ink: ui.SoftInk}
	case s.play.Laying() && s.play.Board().Kind == minesweeper.HardLogic:
		return message{text: e.T("mines.layingHard"), ink: ui.SoftInk}
	case s.play.Laying():
		return message{text: e.T("mines.laying"), ink: ui.SoftInk}
	case stage == session.HintToOpen:
		return message{s.firstHint(), ui.PlainInk, true}
	case s.board.Explanation() != "":
		return message{s.board.Explanation(), ui.PlainInk, true}
	case s.play.Game().Status().Over():
		return message{}
	case s.startMarked():
		return message{text: ui.Join(s.standing(), e.T("mines.startMarked"))}
	case s.play.Odds().Chances() != nil:
		return message{text: ui.Join(s.aboutOdds(), s.standing()), ink: ui.SoftInk}
	case s.standing() != "":
		return message{text: s.standing(), ink: ui.SoftInk}
	}
	return message{text: s.prompt(), ink: ui.SoftInk}
}

// standing says how the game stands with the records, if not in the ordinary way.
func (s *Scene) standing() string {
	e := s.env
	switch game := s.play.Saved(); {
	case s.play.EndedElsewhere():
		return e.T("mines.endedElsewhere")
	case game.Practice:
		return e.T("mines.practice")
	case game.Late:
		return e.T("daily.late")
	case game.Daily != "" && game.Helped:
		return e.T("mines.countsHelped")
	case game.Stage != 0 && game.Helped && !s.over():
		return e.T("journey.helped")
	case game.IsTask():
		return ""
	case game.Helped:
		return e.T("mines.helped")
	case game.Seeded:
		return e.T("mines.seeded")
	case game.Resumed:
		return e.T("mines.interrupted")
	case s.play.Game().Status() == minesweeper.Won:
		return s.tooEasy()
	}
	return ""
}

// tooEasy says why a tournament win on a board with little to do sets no time, if that is so.
func (s *Scene) tooEasy() string {
	record := s.play.Ending().Record
	if !record.TooEasy() {
		return ""
	}
	return s.env.T("mines.tooEasy", i18n.Args{"threeBV": record.ThreeBV, "least": record.BoardKind.LeastThreeBV(record.Size.Size)})
}

// aboutOdds says what the figures on the cells are, and gives the odds of those that have none.
func (s *Scene) aboutOdds() string {
	e := s.env
	if chance, ok := board.InteriorChance(s.play.Game(), s.play.Odds().Chances()); ok {
		return ui.Join(e.T("mines.oddsAbout"), e.T("mines.interiorOdds", i18n.Args{"chance": board.Chance(e.Text, chance)}))
	}
	return e.T("mines.oddsAbout")
}

func (s *Scene) prompt() string { return s.board.Prompt(s.play.Game(), s.env.Prefs().FlagMode) }

func (s *Scene) firstHint() string {
	if s.play.Saved().Marked {
		return s.env.T("mines.startMarked")
	}
	return s.env.T("mines.hintFirst")
}

func (m message) widget(size float64, align paint.Align) *ui.Widget {
	w := ui.Text(m.text, ui.Style{Size: size, Ink: m.ink, Align: align})
	if m.news {
		w.Readable("message")
	}
	return w
}

// messageHeight returns the height of some lines of a message under the board.
func messageHeight(lines float64) float64 { return lines * paint.Font{Size: ui.SmallSize}.LineHeight() }

// messageLine returns a message that takes at least some lines.
func messageLine(m message, lines float64) *ui.Widget {
	return m.widget(ui.SmallSize, paint.Center).MinHeight(messageHeight(lines))
}

// stepButtons returns the buttons that go through a proof, or nil.
func (s *Scene) stepButtons() *ui.Widget { return ui.If(!s.play.Hidden(), s.board.StepButtons()) }
