package screen

import (
	"minemill/game/internal/ui"
	"minemill/game/internal/ui/paint"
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

func (s *Scene) status() status {
	st := s.situation()
	switch hint := s.mill.Hint(); {
	case s.remark != nil:
		st.detail = s.remark()
	case hint.Seeking:
		st.detail = s.T("morris.hint.seeking")
	case hint.Found:
		st.detail = s.hint(hint, s.mill.Player())
	case s.mill.Offering():
		st.detail = s.T("morris.offer.waiting")
	}
	return st
}

func (s *Scene) situation() status {
	game, turn := s.mill.Game(), s.mill.Turn()
	p := game.Position()
	mover := s.player(p.Turn())
	switch {
	case s.mill.Over():
		result, reason := s.outcome(game.Outcome(), s.player)
		return status{result, reason, true}
	case mover == computer:
		return status{s.T("morris.turn.thinking"), s.turningPoint(game), false}
	case turn.Takeable() != 0:
		return s.afterMill(p)
	}

	prompts := [...][3]string{
		morris.Placing: {"morris.turn.youPlace", "morris.turn.whitePlaces", "morris.turn.blackPlaces"},
		morris.Moving:  {"morris.turn.youMove", "morris.turn.whiteMoves", "morris.turn.blackMoves"},
		morris.Flying:  {"morris.turn.youFly", "morris.turn.whiteFlies", "morris.turn.blackFlies"},
	}[p.Phase(p.Turn())]
	st := status{s.T(prompts[mover]), s.T("morris.turn.aim"), true}
	if turn.Selected() != morris.NoPoint {
		st.detail = s.T("morris.turn.where", i18n.Args{"point": turn.Selected().String()})
	} else if before, m, ok := lastMove(game); ok {
		st.detail = s.played(s.player(before.Turn()), m)
		if news := s.turningPoint(game); news != "" {
			st.detail = news
		}
	}
	return st
}

func (s *Scene) afterMill(p morris.Position) status {
	st := status{s.T([...]string{"morris.turn.takeBlack", "morris.turn.takeWhite"}[p.Turn()]), s.T("morris.turn.takeAny"), true}
	switch theirs := p.Pieces(p.Turn().Other()); theirs.InMills() {
	case 0:
	case theirs:
		st.detail = s.T("morris.turn.allInMills")
	default:
		st.detail = s.T("morris.turn.protected")
	}
	return st
}
