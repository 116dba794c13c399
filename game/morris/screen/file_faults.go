package screen

import (
	"errors"

	"minemill/game/morris/board"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Explain puts the fault or warning of a Morris file into the player's language, if err is one.
func (e *Env) Explain(err error) (text string, ok bool) {
	fault, ok := errors.AsType[*pgn.RecordError](err)
	if !ok {
		return "", false
	}
	return e.T("morris.file.line", i18n.Args{"line": fault.Line, "fault": cause(e, fault)}), true
}

func cause(e *Env, fault *pgn.RecordError) string {
	id := [...]string{
		pgn.Unreadable: "morris.file.unreadable", pgn.IllegalMove: "morris.file.illegal", pgn.BadStart: "morris.file.badStart",
		pgn.OtherVariant: "morris.file.variant", pgn.Misnumbered: "morris.file.misnumbered", pgn.Unclosed: "morris.file.unclosed",
		pgn.SecondGame: "morris.file.secondGame", pgn.TooLong: "morris.file.tooLong", pgn.TooDeep: "morris.file.tooDeep",
		pgn.UnfinishedMove: "morris.file.unfinishedMove", pgn.BadSideLine: "morris.file.badSideLine",
	}[fault.Fault]
	err := fault.Err
	inner, hasInner := errors.AsType[*pgn.RecordError](err)
	if fault.Fault == pgn.OtherVariant && hasInner {
		id = "morris.file.custom"
	}
	text := e.T(id, i18n.Args{"text": fault.Text})
	switch {
	case hasInner:
		return ui.Join(text, cause(e, inner))
	case fault.Fault == pgn.UnfinishedMove:
		return text
	}
	if rule, ok := errors.AsType[morris.Rule](err); ok {
		text = ui.Join(text, e.T([...]string{
			morris.GameOver: "morris.rule.gameOver", morris.NoSuchPoint: "morris.rule.noSuchPoint", morris.MustPlace: "morris.rule.mustPlace",
			morris.HandEmpty: "morris.rule.handEmpty", morris.NotOwnPiece: "morris.rule.notOwnPiece", morris.PointTaken: "morris.rule.pointTaken",
			morris.NotNeighbour: "morris.rule.notNeighbour", morris.MustTake: "morris.rule.mustTake", morris.NoMill: "morris.rule.noMill",
			morris.NotOpposingPiece: "morris.rule.notOpposing", morris.Protected: "morris.rule.protected",
		}[rule]))
	}
	if bad, ok := errors.AsType[*morris.PositionError](err); ok {
		text = ui.Join(text, e.T([...]string{
			morris.BadFields: "morris.position.fields", morris.BadBoard: "morris.position.board", morris.BadTurn: "morris.position.turn",
			morris.BadHand: "morris.position.hand", morris.TooManyPieces: "morris.position.tooMany", morris.TooFewPieces: "morris.position.tooFew",
			morris.MidMove: "morris.position.midMove",
		}[bad.Fault], i18n.Args{"side": board.SideName(e.Text, bad.Side), "pieces": bad.Rules.Pieces()}))
	}
	return text
}
