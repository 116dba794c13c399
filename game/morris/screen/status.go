package screen

import (
	"cmp"
	"strings"

	"minemill/game/morris/board"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/morris"
)

// status is the line that always says whose turn it is and what to do, and a
// smaller one under it.
type status struct {
	headline, detail string
	calls            bool // the player is wanted, so it is in the accent colour
}

func (s status) spoken() string { return ui.Join(s.headline, s.detail) }

func (s status) widget(l layout) *ui.Widget {
	big, small := ui.Style{Size: 16, Bold: true}, ui.Style{Size: ui.SmallSize, Ink: ui.SoftInk}
	colours := func(t *ui.Theme) (fill, line paint.Color) { return t.Card, t.Line }
	if s.calls {
		big.Ink, small.Ink = ui.OnAccentInk, ui.OnAccentInk
		colours = func(t *ui.Theme) (fill, line paint.Color) { return t.Accent, t.Accent }
	}
	// It has room for a detail of two lines, so that what is below it keeps still.
	pad, height := 12.0, 68.0
	if l.roomy {
		big.Size, pad, height = 18, 18, 86
	}
	lines := ui.Column(1, ui.Text(s.headline, big), ui.If(s.detail != "", ui.Text(s.detail, small)))
	return ui.Row(0, lines.Grow()).Pad(pad, 4).MinHeight(height).Panel(colours).Readable("status")
}

func (s *Play) status() status {
	if st, ok := demoStatus(s.board); ok {
		return st
	}
	if s.game.LooksBack() {
		return s.earlier()
	}
	st := s.situation()
	switch hint := s.game.Hint(); {
	case s.remark != nil:
		st.detail = s.remark()
	case hint.Seeking:
		st.detail = s.T("morris.hint.seeking")
	case hint.Found:
		st.detail = s.hint(hint, s.game.Player())
	case s.game.Offering():
		st.detail = s.T("morris.offer.waiting")
	}
	return st
}

// spokenStatus says how the game stands, the clocks included.
func (s *Play) spokenStatus() string {
	text := s.status().spoken()
	if s.game.HasClock() {
		for _, side := range []morris.Side{s.game.Player(), s.game.Player().Other()} {
			text = ui.Join(text, ui.Join(s.name(side), s.spokenClock(side)))
		}
	}
	return text
}

// demoStatus is the status while a board shows a line.
func demoStatus(c *board.Controller) (st status, ok bool) {
	st.headline, st.detail, ok = c.Demo()
	return st, ok
}

// earlier is the status while the board shows an earlier position.
func (s *Play) earlier() status {
	st := status{headline: s.T("morris.review.start"), detail: s.T("morris.turn.lookingBack")}
	if n := s.game.Shown(); n > 0 {
		st.headline = s.numbered(s.game.Game().Record(), n-1)
	}
	return st
}

func (s *Play) situation() status {
	turn := s.game.Turn()
	p := turn.Position()
	switch {
	case s.game.Over():
		headline, why := s.verdict()
		return status{headline, why, true}
	case s.game.IsComputer(p.Turn()):
		return status{s.T("morris.turn.thinking"), s.turningPoint(), false}
	case turn.Takeable() != 0:
		return s.afterMill(p)
	}
	st := status{s.prompt(p), s.T("morris.turn.aim"), true}
	if turn.Selected() != morris.NoPoint {
		st.detail = s.T("morris.turn.where", i18n.Args{"point": turn.Selected().String()})
	} else if s.game.Game().Len() > 0 {
		st.detail = cmp.Or(s.turningPoint(), s.board.LastMove())
	} else if house := houseRuleNames(s.Env, p.Rules()); house != nil {
		st.detail = strings.Join(house, " · ")
	}
	return st
}

// prompt tells the player to move what to do.
func (s *Play) prompt(p morris.Position) string {
	you, player := "morris.turn.youPlace", "morris.turn.places"
	switch phase := p.Phase(p.Turn()); {
	case p.Hand(p.Turn()) > 0 && p.Movable(p.Turn()) != 0:
		you, player = "morris.turn.youPlaceOrMove", "morris.turn.placesOrMoves"
	case phase == morris.Moving:
		you, player = "morris.turn.youMove", "morris.turn.moves"
	case phase == morris.Flying:
		you, player = "morris.turn.youFly", "morris.turn.flies"
	}
	if s.isYou(p.Turn()) {
		return s.T(you)
	}
	return s.T(player, i18n.Args{"player": s.name(p.Turn())})
}

// drawWarning is how many moves each before a draw by the fifty-move rule it is told of.
const drawWarning = 10

// turningPoint returns what the last move has changed in how the game is
// played, or "".
func (s *Play) turningPoint() string {
	game := s.game.Game()
	before, _, ok := session.LastMove(game)
	if !ok {
		return ""
	}
	now, inHand := game.Position(), func(p morris.Position) int { return p.Hand(morris.White) + p.Hand(morris.Black) }
	for _, side := range []morris.Side{now.Turn(), now.Turn().Other()} {
		if now.Phase(side) == morris.Flying && before.Phase(side) != morris.Flying {
			return s.T("morris.said.flies", i18n.Args{"side": s.colour(side)})
		}
	}
	switch {
	case inHand(before) > 0 && inHand(now) == 0:
		return s.T("morris.said.allPlaced")
	case game.Occurrences(now) == 2:
		return s.T("morris.said.repeated")
	}
	if left := (morris.QuietMoveLimit - game.QuietMoves() + 1) / 2; now.Rules().Has(morris.FiftyMoves) && left <= drawWarning {
		return s.N("morris.said.drawSoon", left)
	}
	return ""
}

func (s *Play) afterMill(p morris.Position) status {
	st := status{board.TakePrompt(s.Text, p.Turn()), s.T("morris.turn.takeAny"), true}
	theirs := p.Pieces(p.Turn().Other())
	switch inMills := p.Rules().InMills(theirs); {
	case inMills == 0, p.Rules().Has(morris.TakeAny):
	case inMills == theirs:
		st.detail = s.T("morris.turn.allInMills")
	default:
		st.detail = s.T("morris.turn.protected")
	}
	return st
}
