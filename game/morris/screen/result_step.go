package screen

import (
	"minemill/game/input"
	"minemill/game/morris/board"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/game/ui/art"
)

// stepCommand starts a game against another step of the ladder, by the same rules.
func (s *Play) stepCommand(step history.Opponent) ui.Command {
	start := func() {
		s.changePrefs(func(chosen *prefs.Settings) {
			chosen.Choose(step)
			chosen.Rules = s.game.Rules()
		})
		s.start()
		s.Focus(board.ID)
	}
	return ui.Command{Name: s.playName(step), Keys: ui.Keys(input.PadX), Do: func() { s.discard(start) }}
}

// stepOffer returns the button for the step that the result suggests, or nil if it suggests none.
func (s *Play) stepOffer() *ui.Widget {
	step, ok := s.game.SuggestedStep()
	if !ok {
		return nil
	}
	command := s.stepCommand(step)
	words := ui.Column(0,
		ui.Text(s.whyStep(), ui.Style{Size: 13, Ink: ui.SoftInk}),
		ui.Text(command.Name, ui.Style{Bold: true, Ink: ui.AccentInk}))
	face := ui.If(s.Window.W >= tableWidth, ui.Picture(Portrait(step, art.Calm), 40))
	offer := ui.Row(10, face, words.Rest(), ui.Symbol(ui.IconForward, 14, ui.SoftInk)).Pad(10, 4).MinHeight(stripHeight)
	offer.Pressable("advice", s.Closing(command.Do)).Prompt(command.Keys...)
	offer.Paint = func(p *ui.Painter, w *ui.Widget) { paintChoice(p, w, ui.ControlRadius) }
	return offer
}

func (s *Play) whyStep() string {
	if s.game.Ending() == session.Won {
		return s.T("morris.ladder.stepUp")
	}
	return s.T("morris.ladder.stepDown")
}

// spokenResult is the result with any step that it offers.
func (s *Play) spokenResult() string {
	step, ok := s.game.SuggestedStep()
	if !ok {
		return s.result().Spoken()
	}
	return ui.Join(s.result().Spoken(), ui.Join(s.whyStep(), s.playName(step)))
}
