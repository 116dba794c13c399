package screen

import (
	"errors"

	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/morris/history"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

// fileCommands returns the ways in and out for a game and a position.
func (e *Env) fileCommands(game func() analysis.File, position func() morris.Position) []ui.Command {
	copyGame := func(file analysis.File) { e.Copy(file.Tree.PGN()) }
	return []ui.Command{
		e.OpenCommand(),
		e.SaveCommand(func() { e.confirmCut(game(), e.saveGame) }),
		{Name: e.T("morris.do.copy"), Keys: ui.Keys(input.Ctrl("c")), Do: func() { e.confirmCut(game(), copyGame) }},
		{Name: e.T("morris.do.copyPosition"), Do: func() { e.copyPosition(position()) }},
		{Name: e.T("morris.line.sanmill"), Do: func() { e.Copy(position().SanmillFEN()) }},
		{Name: e.T("morris.do.paste"), Do: e.Paste},
	}
}

// confirmCut asks before it hands over a game that is too long for a file.
func (e *Env) confirmCut(file analysis.File, use func(analysis.File)) {
	if !file.Cut {
		use(file)
		return
	}
	e.Propose(e.T("morris.file.cutTitle"), e.T("morris.file.cut"), e.T("common.cancel"), e.T("morris.file.cutYes"), func() { use(file) })
}

func (e *Env) saveGame(file analysis.File) {
	content := func() ([]byte, error) { return []byte(file.Tree.PGN()), nil }
	e.ShowSaveInto(e.FileName("morris", ".pgn"), content, func(existing []byte) ([]byte, shell.SaveEffect) {
		updated, found, err := file.Into(existing)
		switch {
		case errors.Is(err, pgn.ErrInseparable):
			return nil, shell.DoesNotFit
		case errors.Is(err, analysis.ErrOtherGame):
			return nil, shell.ReplacesOtherGame
		case err != nil:
			return nil, shell.ReplacesUnreadable
		case found:
			return updated, shell.UpdatesGame
		}
		return updated, shell.AddsGame
	})
}

// copyPosition copies a position as one line or, since that has no room for the
// rules, under other rules as PGN.
func (e *Env) copyPosition(p morris.Position) {
	if p.Rules() == morris.Standard {
		e.Copy(p.String())
	} else {
		e.Copy(pgn.TreeOf(morris.Record{Start: p}).PGN())
	}
}

// treeOf returns a game with its notes, and its players named in the player's language.
func (e *Env) treeOf(g history.Game) *pgn.Tree {
	if !g.Opponent.IsComputer() {
		return g.Tree()
	}
	return g.TreeNaming(e.T("morris.name.player"), "Minemill ("+e.strengthName(g)+")")
}
