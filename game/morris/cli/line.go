package cli

import (
	"errors"
	"fmt"
	"strings"

	"minemill/morris"
	"minemill/morris/pgn"
)

// readGame reads one line: a position and the moves played from it. It refuses
// what a record may leave out, since the answer would be to another question.
func readGame(line string, rules morris.Rules) (*morris.Game, error) {
	if rules != morris.Standard {
		line = fmt.Sprintf("[Variant %q] %s", rules, line)
	}
	tree, err := pgn.ReadTree([]byte(line))
	fault, _ := errors.AsType[*pgn.RecordError](err)
	switch {
	case fault != nil:
	case err != nil:
		return nil, &morris.PositionError{Fault: morris.BadFields}
	case len(tree.Warnings) > 0:
		fault = tree.Warnings[0]
		if fault.Fault == pgn.UnfinishedMove {
			fault.Fault = pgn.IllegalMove
		}
	case tree.Root().End().Comment != "" && !strings.ContainsAny(line, "{(;"):
		fault = &pgn.RecordError{Fault: pgn.Unreadable, Text: strings.Fields(tree.Root().End().Comment)[0]}
	default:
		return tree.Record().Game(), nil
	}
	// The caller knows which line this is.
	_, cause, _ := strings.Cut(fault.Error(), ": ")
	return nil, errors.New(cause)
}
