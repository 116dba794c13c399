package screen

import (
	"minemill/game/morris/history"

	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

// fileGroup returns the ways in and out for a record and a position.
func (e *Env) fileGroup(tree func() *pgn.Tree, position func() morris.Position) shell.Group {
	return e.filesOf(func() (*pgn.Tree, bool) { return analysis.Copy(tree()) }, position)
}

// filesOf is fileGroup for a tree, which has been cut if it was too long for a file.
func (e *Env) filesOf(tree func() (_ *pgn.Tree, cut bool), position func() morris.Position) shell.Group {
	save := func(pgn string) {
		e.ShowSave(e.FileName("morris", ".pgn"), func() ([]byte, error) { return []byte(pgn), nil })
	}
	return shell.Group{Title: e.T("morris.menu.file"), Items: []ui.Command{
		e.OpenCommand(),
		e.SaveCommand(func() { e.write(tree, save) }),
		{Name: e.T("morris.do.copy"), Keys: ui.Keys(input.Ctrl("c")), Do: func() { e.write(tree, e.Copy) }},
		{Name: e.T("morris.do.copyPosition"), Do: func() { e.copyPosition(position()) }},
		{Name: e.T("morris.line.sanmill"), Do: func() { e.Copy(position().SanmillFEN()) }},
		{Name: e.T("morris.do.paste"), Do: e.Paste},
	}}
}

// write hands over a tree as PGN. If it has been cut, the player is told first.
func (e *Env) write(source func() (_ *pgn.Tree, cut bool), use func(pgn string)) {
	tree, cut := source()
	if !cut {
		use(tree.PGN())
		return
	}
	e.Confirm(e.T("morris.file.cutTitle"), e.T("morris.file.cut"), e.T("common.cancel"), e.T("morris.file.cutYes"), func() { use(tree.PGN()) })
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
	return g.TreeNaming(e.T("morris.name.player"), "Minemill ("+opponentIn(e, g)+")")
}
