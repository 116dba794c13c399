package screen

import (
	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

// studyGroup returns the ways from a game to the analysis board and the puzzles.
func (s *Play) studyGroup(shown func() morris.Position) scene.Group {
	return scene.Group{Title: s.T("morris.menu.study"), Items: []ui.Command{
		s.reviewCommand(),
		{Name: s.T("morris.review.board"), Do: func() { s.Go(route.MorrisAnalysis{Tree: pgn.TreeOf(morris.Record{Start: s.game.Rules().Start()})}) }},
		s.setUpCommand(func() { s.Go(route.MorrisSetUp{Position: shown()}) }),
		{Name: s.T("morris.retry.missed"), Do: func() { s.Go(route.MorrisMissed{}) }},
	}}
}

// reviewCommand opens the game on the analysis board: from the records if it stands
// there as it does here, so that its lines are kept with it.
func (s *Play) reviewCommand() ui.Command {
	return ui.Command{Name: s.T("morris.do.review"), Keys: ui.Keys("v", input.RT(input.PadX)), Disabled: s.game.Game().Len() == 0, Do: func() {
		s.game.MarkHelped()
		saved := s.game.Saved()
		here := route.MorrisAnalysis{Tree: pgn.TreeOf(s.record()), Game: &saved}
		if lines, err := pgn.ReadTree([]byte(saved.PGN)); err == nil {
			analysis.AddLines(here.Tree, lines)
		}
		if s.game.Over() && !saved.Practice {
			s.Go(route.MorrisRecorded{ID: saved.ID, Else: &here})
		} else {
			s.Go(here)
		}
	}}
}
