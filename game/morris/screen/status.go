package screen

import (
	"cmp"
	"strings"

	"minemill/game/morris/board"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// status is the line that always says whose turn it is and what to do, and a
// smaller one under it.
type status struct {
	headline, detail string
	warns            bool // the detail is a warning
}

func (s status) spoken() string { return ui.Join(s.headline, s.detail) }

// widget sets the status beside a piece of the side to move. It has no card, so
// that it does not pass for a button.
func (s status) widget(l layout, turn morris.Side) *ui.Widget {
	big, small := ui.Style{Size: 16, Bold: true}, ui.Style{Size: ui.SmallSize, Ink: ui.SoftInk}
	piece, pad, height := 38.0, 4.0, float64(statusHeight)
	if l.roomy {
		big.Size, small.Size = 21, 15
		piece, pad, height = 60, 10, 92
	}
	if s.warns {
		small.Ink, small.Bold = ui.BadInk, true
	}
	lines := ui.Column(1, ui.Text(s.headline, big), ui.If(s.detail != "", ui.Text(s.detail, small)))
	return ui.Row(6+pad, ui.If(!l.tiny, board.Token(turn, piece)), lines.Grow()).Pad(pad, 2).MinHeight(height).Readable("status")
}

// status says how the game stands. It names points only for a player who can tell which they are.
func (s *Play) status(namePoints bool) status {
	if st, ok := demoStatus(s.board); ok {
		return st
	}
	if s.game.LooksBack() {
		return s.earlier()
	}
	st := s.situation(namePoints)
	switch hint := s.game.Hint(); {
	case s.remark != nil:
		st.detail = s.remark()
	case hint.Seeking:
		st.detail = s.T("morris.hint.seeking")
	case hint.Found:
		st.detail = s.hint(hint, s.game.Player())
	case s.game.Offering():
		st.detail = s.T("morris.offer.waiting")
	case s.game.Threats() != 0:
		st.detail, st.warns = s.warning(namePoints), true
	}
	return st
}

// warning tells of the mills that the opponent can close.
func (s *Play) warning(namePoints bool) string {
	args := i18n.Args{"player": s.colour(s.game.Player().Other()), "points": board.Names(s.Text, s.game.Threats())}
	if namePoints {
		return s.T("morris.turn.threatOn", args)
	}
	return s.T("morris.turn.threat", args)
}

// spokenStatus says how the game stands, the clocks included.
func (s *Play) spokenStatus() string {
	text := s.status(true).spoken()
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

func (s *Play) situation(namePoints bool) status {
	turn := s.game.Turn()
	p := turn.Position()
	switch {
	case s.game.Over():
		headline, why := s.verdict()
		return status{headline: headline, detail: why}
	case s.game.IsComputer(p.Turn()):
		return status{headline: s.T("morris.turn.thinks", i18n.Args{"player": s.name(p.Turn())}), detail: s.turningPoint()}
	case turn.Takeable() != 0:
		return s.afterMill(p)
	}
	st := status{headline: s.prompt(p)}
	switch selected, house := turn.Selected(), houseRuleNames(s.Env, p.Rules()); {
	case selected != morris.NoPoint && namePoints:
		st.detail = s.T("morris.turn.where", i18n.Args{"point": selected.String()})
	case selected != morris.NoPoint:
		st.detail = s.T("morris.turn.whereTo")
	case s.game.Game().Len() > 0 && namePoints:
		st.detail = cmp.Or(s.turningPoint(), s.board.LastMove())
	case s.game.Game().Len() == 0 && house != nil:
		st.detail = strings.Join(house, " · ")
	default:
		st.detail = cmp.Or(s.turningPoint(), s.T("morris.turn.aim"))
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
	st := status{headline: board.TakePrompt(s.Text, p.Turn()), detail: s.T("morris.turn.takeAny")}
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
