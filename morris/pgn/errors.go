package pgn

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"minemill/morris"
)

// ErrNotRecord reports a file in which there is nothing of Morris, as opposed
// to a Morris file with a fault.
var ErrNotRecord = errors.New("there is no Morris record or position in it")

// ErrGameTooLarge is the Err of a game that is TooLong in bytes.
var ErrGameTooLarge = errors.New("the game is larger than the limit of 16 MB")

// ErrChess reports a game of chess. It is also an [ErrNotRecord].
var ErrChess = fmt.Errorf("%w: it is a game of chess", ErrNotRecord)

// RecordFault is what is wrong with a record.
type RecordFault uint8

// The reasons for which a record is refused.
const (
	Unreadable RecordFault = iota + 1 // Text stands among the moves and is not one

	IllegalMove  // the move Text has the morris.IllegalMove in Err
	BadStart     // the first position has the *morris.PositionError in Err
	OtherVariant // the record is of the game that Text names; for "Custom", Err has the move that shows it
	Misnumbered  // the move number Text shows that moves are missing or doubled
	Unclosed     // the comment, side line or tag opened by Text never ends
	SecondGame   // another game begins
	TooLong      // there are more than MaxRecordMoves moves, or Err names another limit
	TooDeep      // side lines are nested deeper than MaxNesting
	MissingMove  // the move of Side that has the number Number is left out
)

// What a record may have and still be read, with a warning.
const (
	UnfinishedMove RecordFault = iota + MissingMove + 1 // the last move, Text, closes a mill and takes nothing, and is left out

	BadSideLine    // a side line has the *RecordError in Err, and is kept as a comment
	AmbiguousDate  // the day and the month of the date Text could be swapped; the day is taken to come first
	UnreadableDate // Text, in the Date or Time tag, is no date or time of day
)

// RecordError reports a fault in a record, and where it is.
type RecordError struct {
	Fault  RecordFault
	Line   int    // from 1
	Move   int    // for IllegalMove: its number from 1, counting both sides' moves
	Number int    // for IllegalMove: the number that the file gives it, or 0 if it gives none
	Text   string // what stands there, cut short if it is long
	Err    error
	Side   morris.Side // for MissingMove
	// LegalUnder is, for an IllegalMove in a record that names no rules, the rules
	// that would make the record legal. It is the standard game if there are none.
	LegalUnder morris.Rules
	// Bare is as in a [Tree]: the file may be no record at all.
	Bare bool
}

func (e *RecordError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.cause()) }

// Unwrap returns the [morris.IllegalMove] or the [*morris.PositionError], if there is one.
func (e *RecordError) Unwrap() error { return e.Err }

func (e *RecordError) cause() string {
	switch e.Fault {
	case IllegalMove:
		return fmt.Sprintf("%s is illegal: %v%s", e.moveName(), e.Err, e.rulesHint())
	case UnfinishedMove:
		return e.moveName() + " closes a mill but takes no piece, so it is left out"
	case BadSideLine:
		return "a side line is kept as a comment: " + causeOf(e.Err)
	case MissingMove:
		return fmt.Sprintf("%s's move %d is missing", e.Side, e.Number)
	case AmbiguousDate:
		return fmt.Sprintf("the date %q is read with the day before the month; write it as year.month.day to be sure", e.Text)
	case UnreadableDate:
		return fmt.Sprintf("cannot read %q as a date or a time of day; write them as 2025.12.24 and 19:30:00", e.Text)
	case BadStart, TooDeep:
		return e.Err.Error()
	case OtherVariant:
		if e.Err != nil {
			return fmt.Sprintf("the record is of another variant, %q, and under the standard rules %s", e.Text, causeOf(e.Err))
		}
		return fmt.Sprintf("the record is of another variant, %q; only Nine Men's, Lasker and Twelve Men's Morris can be read", e.Text)
	case Misnumbered:
		return fmt.Sprintf("the move number %s is out of step: a move before it is missing or doubled", e.Text)
	case Unclosed:
		return fmt.Sprintf("%q is never closed", e.Text)
	case SecondGame:
		return "a second game begins here; give one game at a time"
	case TooLong:
		if e.Err != nil {
			return e.Err.Error()
		}
		return "the record is longer than the limit of 10,000 moves"
	}
	return fmt.Sprintf("cannot read %q: %v", e.Text, morris.ErrNotation)
}

func (e *RecordError) rulesHint() string {
	if e.LegalUnder == morris.Standard {
		return ""
	}
	return fmt.Sprintf("; the record is legal as %[1]s: if it is that, write [Variant %[1]q] above it", e.LegalUnder.Variant())
}

func (e *RecordError) moveName() string {
	if e.Number > 0 {
		return "move " + e.Text
	}
	return fmt.Sprintf("move %d (%s)", e.Move, e.Text)
}

// causeOf returns what an error says, without its line.
func causeOf(err error) string {
	if fault, ok := errors.AsType[*RecordError](err); ok {
		return fault.cause()
	}
	return err.Error()
}

// faultAt returns a fault in what a token says.
func faultAt(fault RecordFault, t token) *RecordError {
	const longest = 40
	return &RecordError{Fault: fault, Line: t.line, Text: strings.Clone(shorten(t.text, longest))}
}

// faultOfMove returns the fault for an error of [Node.Play].
func faultOfMove(err error, move string) *RecordError {
	switch {
	case errors.Is(err, ErrTreeFull):
		return &RecordError{Fault: TooLong, Err: err}
	case errors.Is(err, ErrTooDeep):
		return &RecordError{Fault: TooDeep, Err: err}
	}
	return &RecordError{Fault: IllegalMove, Text: move, Err: err}
}

// shorten cuts a text to at most so many letters, the last of them an ellipsis.
func shorten(text string, longest int) string {
	if utf8.RuneCountInString(text) <= longest {
		return text
	}
	return fmt.Sprintf("%.*s…", longest-1, text)
}
