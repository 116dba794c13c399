package screen

import (
	"time"

	"minemill/game/internal/input"
	"minemill/game/internal/records"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/morris"
)

// fileGroup returns the ways in and out for a record and a position.
func (b base) fileGroup(record func() morris.Record, position func() morris.Position) scene.Group {
	save := func(pgn string) {
		b.ShowSave(b.FileName("morris", ".pgn"), func() ([]byte, error) { return []byte(pgn), nil })
	}
	return scene.Group{Title: b.T("morris.menu.file"), Items: []ui.Command{
		b.OpenCommand(),
		b.SaveCommand(func() { b.write(record(), save) }),
		{Name: b.T("morris.do.copy"), Keys: ui.Keys(input.Ctrl("c")), Do: func() { b.write(record(), b.Copy) }},
		{Name: b.T("morris.do.copyPosition"), Do: func() { b.Copy(position().String()) }},
		{Name: b.T("morris.do.paste"), Do: b.Paste},
	}}
}

// write hands over a record as PGN. One that is too long to be read again is cut,
// once the player has been told.
func (b base) write(record morris.Record, use func(pgn string)) {
	if len(record.Moves) <= morris.MaxRecordMoves {
		use(record.PGN())
		return
	}
	record.Moves, record.Stated = record.Moves[:morris.MaxRecordMoves], morris.Unfinished
	b.Confirm(b.T("morris.file.cutTitle"), b.T("morris.file.cut"), b.T("common.cancel"), b.T("morris.file.cutYes"), func() { use(record.PGN()) })
}

// recordOf returns a stored game as a record, with its players and its day.
func (b base) recordOf(g records.MorrisGame, result morris.Result, day time.Time) morris.Record {
	tags := []morris.Tag{{Name: "Site", Value: "Minemill"}, {Name: "Date", Value: day.Format("2006.01.02")}}
	if g.Opponent != records.Human {
		tags = append(tags,
			morris.Tag{Name: g.Side.String(), Value: b.T("morris.name.player")},
			morris.Tag{Name: g.Side.Other().String(), Value: "Minemill (" + OpponentName(b.Env, g.Opponent) + ")"})
	}
	return morris.Record{Tags: tags, Start: g.Start, Moves: g.Moves, Stated: result}
}
