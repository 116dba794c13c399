package screen

import (
	"time"

	"minemill/game/input"
	"minemill/game/internal/records"
	"minemill/game/morris/analysis"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

// fileGroup returns the ways in and out for a record and a position.
func (b base) fileGroup(record func() morris.Record, position func() morris.Position) scene.Group {
	return b.filesOf(func() (*pgn.Tree, bool) { return analysis.Copy(pgn.TreeOf(record())) }, position)
}

// filesOf is fileGroup for a tree, which has been cut if it was too long for a file.
func (b base) filesOf(tree func() (_ *pgn.Tree, cut bool), position func() morris.Position) scene.Group {
	save := func(pgn string) {
		b.ShowSave(b.FileName("morris", ".pgn"), func() ([]byte, error) { return []byte(pgn), nil })
	}
	return scene.Group{Title: b.T("morris.menu.file"), Items: []ui.Command{
		b.OpenCommand(),
		b.SaveCommand(func() { b.write(tree, save) }),
		{Name: b.T("morris.do.copy"), Keys: ui.Keys(input.Ctrl("c")), Do: func() { b.write(tree, b.Copy) }},
		{Name: b.T("morris.do.copyPosition"), Do: func() { b.copyPosition(position()) }},
		{Name: b.T("morris.line.sanmill"), Do: func() { b.Copy(position().SanmillFEN()) }},
		{Name: b.T("morris.do.paste"), Do: b.Paste},
	}}
}

// write hands over a tree as PGN. If it has been cut, the player is told first.
func (b base) write(source func() (_ *pgn.Tree, cut bool), use func(pgn string)) {
	tree, cut := source()
	if !cut {
		use(tree.PGN())
		return
	}
	b.Confirm(b.T("morris.file.cutTitle"), b.T("morris.file.cut"), b.T("common.cancel"), b.T("morris.file.cutYes"), func() { use(tree.PGN()) })
}

// copyPosition copies a position as one line or, since that has no room for the
// rules, under other rules as PGN.
func (b base) copyPosition(p morris.Position) {
	if p.Rules() == morris.Standard {
		b.Copy(p.String())
	} else {
		b.Copy(pgn.TreeOf(morris.Record{Start: p}).PGN())
	}
}

// recordOf returns a stored game as a record, with its players and its day.
func (b base) recordOf(g records.MorrisGame, result morris.Result, day time.Time) morris.Record {
	names := [2]string{g.White, g.Black}
	if g.Opponent != records.Human && g.Opponent != records.Imported {
		names[g.Side], names[g.Side.Other()] = b.T("morris.name.player"), "Minemill ("+opponentIn(b.Env, g)+")"
	}
	tags := []morris.Tag{
		{Name: "Site", Value: "Minemill"}, {Name: "Date", Value: day.Format("2006.01.02")},
		{Name: "White", Value: names[morris.White]}, {Name: "Black", Value: names[morris.Black]},
	}
	return morris.Record{Tags: tags, Start: g.Start, Moves: g.Moves, Stated: result}
}
