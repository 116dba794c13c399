package screen

import (
	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

// studyGroup returns the ways from a game to the analysis board and the puzzles.
func (s *Play) studyGroup(shown func() morris.Position) shell.Group {
	return shell.Group{Title: s.T("morris.menu.study"), Items: []ui.Command{
		s.reviewCommand(),
		{
			Name: s.T("morris.review.board"),
			Do:   func() { s.OpenAnalysis(Subject{Tree: pgn.TreeOf(morris.Record{Start: s.game.Rules().Start()})}) },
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
		saved := s.game.Saved()
		here := Subject{Tree: pgn.TreeOf(s.record()), Game: &saved}
		if lines, err := pgn.ReadTree([]byte(saved.PGN)); err == nil {
			analysis.AddLines(here.Tree, lines)
		}
		if s.game.Over() && !saved.Practice {
			s.OpenRecorded(saved.ID, &here)
		} else {
			s.OpenAnalysis(here)
		}
	}}
}
