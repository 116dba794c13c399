package screen

import (
	"time"

	"minemill/game/input"
	"minemill/game/internal/records"
	"minemill/game/morris/analysis"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

// fileGroup returns the ways in and out for a record and a position.
func (e *Env) fileGroup(record func() morris.Record, position func() morris.Position) shell.Group {
	return e.filesOf(func() (*pgn.Tree, bool) { return analysis.Copy(pgn.TreeOf(record())) }, position)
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

// recordOf returns a stored game as a record, with its players and its day.
func (e *Env) recordOf(g records.MorrisGame, result morris.Result, day time.Time) morris.Record {
	names := [2]string{g.White, g.Black}
	if g.Opponent != records.Human && g.Opponent != records.Imported {
		names[g.Side], names[g.Side.Other()] = e.T("morris.name.player"), "Minemill ("+opponentIn(e, g)+")"
	}
	tags := []morris.Tag{
		{Name: "Site", Value: "Minemill"}, {Name: "Date", Value: day.Format("2006.01.02")},
		{Name: "White", Value: names[morris.White]}, {Name: "Black", Value: names[morris.Black]},
	}
	return morris.Record{Tags: tags, Start: g.Start, Moves: g.Moves, Stated: result}
}
