package screen

import (
	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/morris"
)

// studyGroup returns the ways from a game to the analysis board and the puzzles.
func (s *Play) studyGroup(shown func() morris.Position) shell.Group {
	return shell.Group{Title: s.T("morris.menu.study"), Items: []ui.Command{
		s.reviewCommand(),
		{
			Name: s.T("morris.review.board"),
			Do:   func() { s.OpenStudy(morris.Record{Start: s.game.Rules().Start()}) },
		},
		s.setUpCommand(func() { s.OpenSetUp(shown()) }),
		{Name: s.T("morris.retry.missed"), Do: s.OpenMissed},
	}}
}

// reviewCommand opens the game on the analysis board: from the records if it stands
// there as it does here, so that its lines are kept with it.
func (s *Play) reviewCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.review"), Keys: ui.Keys("v", input.RT(input.PadX)), Disabled: s.game.Game().Len() == 0, Do: func() {
		s.game.MarkHelped()
		here := analysis.Subject{Game: s.game.Saved(), Stored: true}
		switch {
		case s.game.Practice():
			s.OpenStudy(s.game.Game().Record())
		case s.game.Over():
			s.OpenRecorded(here.Game.ID, &here)
		default:
			s.OpenAnalysis(here)
		}
	}}
}
