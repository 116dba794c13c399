package screen

import (
	"errors"
	"fmt"

	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
	"minemill/morris/pgn"
)

// The messages for what the reader refuses or warns of.
var (
	fileFaults = map[pgn.RecordFault]string{
		pgn.Unreadable:     "morris.file.unreadable",
		pgn.IllegalMove:    "morris.file.illegal",
		pgn.BadStart:       "morris.file.badStart",
		pgn.OtherVariant:   "morris.file.variant",
		pgn.Misnumbered:    "morris.file.misnumbered",
		pgn.Unclosed:       "morris.file.unclosed",
		pgn.TooLong:        "morris.file.tooLong",
		pgn.TooDeep:        "morris.file.tooDeep",
		pgn.MissingMove:    "morris.file.missingMove",
		pgn.UnfinishedMove: "morris.file.unfinishedMove",
		pgn.BadSideLine:    "morris.file.badSideLine",
		pgn.AmbiguousDate:  "morris.file.ambiguousDate",
		pgn.UnreadableDate: "morris.file.unreadableDate",
	}
	illegalMoves = map[morris.IllegalMove]string{
		morris.GameOver:         "morris.rule.gameOver",
		morris.NoSuchPoint:      "morris.rule.noSuchPoint",
		morris.MustPlace:        "morris.rule.mustPlace",
		morris.HandEmpty:        "morris.rule.handEmpty",
		morris.NotOwnPiece:      "morris.rule.notOwnPiece",
		morris.PointTaken:       "morris.rule.pointTaken",
		morris.NotNeighbour:     "morris.rule.notNeighbour",
		morris.MustTake:         "morris.rule.mustTake",
		morris.NoMill:           "morris.rule.noMill",
		morris.NotOpposingPiece: "morris.rule.notOpposing",
		morris.Protected:        "morris.rule.protected",
	}
	positionFaults = map[morris.PositionFault]string{
		morris.BadFields:     "morris.position.fields",
		morris.BadBoard:      "morris.position.board",
		morris.BadTurn:       "morris.position.turn",
		morris.BadHand:       "morris.position.hand",
		morris.TooManyPieces: "morris.position.tooMany",
		morris.TooFewPieces:  "morris.position.tooFew",
		morris.MidMove:       "morris.position.midMove",
	}
)

// Explain puts the fault or warning of a Morris file into the player's language, if err is one.
func (e *Env) Explain(err error) (text string, ok bool) {
	fault, ok := errors.AsType[*pgn.RecordError](err)
	switch {
	case ok:
		return e.T("morris.file.line", i18n.Args{"line": fault.Line, "fault": e.explainFault(fault)}), true
	case errors.Is(err, pgn.ErrChess):
		return e.T("morris.file.chess"), true
	case errors.Is(err, pgn.ErrFileTooLarge):
		return e.T("morris.file.fileTooLarge"), true
	}
	return "", false
}

func (e *Env) explainFault(fault *pgn.RecordError) string {
	id := fileFaults[fault.Fault]
	inner, hasInner := errors.AsType[*pgn.RecordError](fault.Err)
	switch {
	case fault.Fault == pgn.OtherVariant && hasInner:
		id = "morris.file.custom"
	case errors.Is(fault.Err, pgn.ErrGameTooLarge):
		id = "file.tooLarge"
	}
	text := e.T(id, i18n.Args{"text": fault.Text, "number": fault.Number, "side": e.colour(fault.Side)})
	switch {
	case hasInner:
		return ui.Join(text, e.explainFault(inner))
	case fault.Fault == pgn.UnfinishedMove:
		return text
	}
	if illegal, ok := errors.AsType[morris.IllegalMove](fault.Err); ok {
		text = ui.Join(text, e.T(illegalMoves[illegal]))
	}
	if bad, ok := errors.AsType[*morris.PositionError](fault.Err); ok {
		text = ui.Join(text, e.T(positionFaults[bad.Fault], i18n.Args{"side": e.colour(bad.Side), "pieces": bad.Rules.Pieces()}))
	}
	if rules := fault.LegalUnder; rules != morris.Standard {
		tag := fmt.Sprintf("[Variant %q]", rules.Variant())
		text = ui.Join(text, e.T("morris.file.legalUnder", i18n.Args{"rules": rulesName(e, rules), "tag": tag}))
	}
	return text
}
