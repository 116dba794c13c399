package screen

import (
	"errors"
	"time"

	"minemill/game/internal/input"
	"minemill/game/internal/records"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/morris"
)

// fileCommands returns the ways in and out for a record and a position.
func (w words) fileCommands(record func() morris.Record, position func() morris.Position) []ui.Command {
	return []ui.Command{
		{Name: w.T("morris.do.save"), Keys: ui.Keys(input.Ctrl("s")), Do: func() {
			pgn := record().PGN()
			w.SaveFile(w.FileName("morris", ".pgn"), func() ([]byte, error) { return []byte(pgn), nil })
		}},
		{Name: w.T("morris.do.copy"), Keys: ui.Keys(input.Ctrl("c")), Do: func() { w.Copy(record().PGN()) }},
		{Name: w.T("morris.do.copyPosition"), Do: func() { w.Copy(position().String()) }},
		{Name: w.T("morris.do.paste"), Do: w.Paste},
	}
}

// recordOf returns a stored game as a record, with its players and its day.
func (w words) recordOf(g records.MorrisGame, result morris.Result, day time.Time) morris.Record {
	tags := []morris.Tag{{Name: "Site", Value: "Minemill"}, {Name: "Date", Value: day.Format("2006.01.02")}}
	if g.Opponent != records.Human {
		tags = append(tags,
			morris.Tag{Name: g.Side.String(), Value: w.T("morris.name.player")},
			morris.Tag{Name: g.Side.Other().String(), Value: "Minemill (" + OpponentName(w.Env, g.Opponent) + ")"})
	}
	return morris.Record{Tags: tags, Start: g.Start, Moves: g.Moves, Stated: result}
}

// Explain puts the fault of a Morris file into the player's language, if err is one.
func Explain(env *scene.Env, err error) (text string, ok bool) {
	fault, ok := errors.AsType[*morris.RecordError](err)
	if !ok {
		return "", false
	}
	args := i18n.Args{"text": fault.Text, "move": fault.Move}
	text = env.T([...]string{
		morris.Unreadable: "morris.file.unreadable", morris.IllegalMove: "morris.file.illegal", morris.BadStart: "morris.file.badStart",
		morris.OtherVariant: "morris.file.variant", morris.Misnumbered: "morris.file.misnumbered", morris.Unclosed: "morris.file.unclosed",
		morris.SecondGame: "morris.file.secondGame", morris.TooLong: "morris.file.tooLong",
	}[fault.Fault], args)
	if rule, ok := errors.AsType[morris.Rule](err); ok {
		text = ui.Join(text, env.T([...]string{
			morris.GameOver: "morris.rule.gameOver", morris.NoSuchPoint: "morris.rule.noSuchPoint", morris.MustPlace: "morris.rule.mustPlace",
			morris.HandEmpty: "morris.rule.handEmpty", morris.NotOwnPiece: "morris.rule.notOwnPiece", morris.PointTaken: "morris.rule.pointTaken",
			morris.NotNeighbour: "morris.rule.notNeighbour", morris.MustTake: "morris.rule.mustTake", morris.NoMill: "morris.rule.noMill",
			morris.NotOpposingPiece: "morris.rule.notOpposing", morris.Protected: "morris.rule.protected",
		}[rule]))
	}
	if bad, ok := errors.AsType[*morris.PositionError](err); ok {
		text = ui.Join(text, env.T([...]string{
			morris.BadFields: "morris.position.fields", morris.BadBoard: "morris.position.board", morris.BadTurn: "morris.position.turn",
			morris.BadHand: "morris.position.hand", morris.TooManyPieces: "morris.position.tooMany", morris.TooFewPieces: "morris.position.tooFew",
			morris.MidMove: "morris.position.midMove",
		}[bad.Fault], i18n.Args{"side": words{env}.name(colour(bad.Side))}))
	}
	return env.T("morris.file.line", i18n.Args{"line": fault.Line, "fault": text}), true
}
