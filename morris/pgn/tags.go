package pgn

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"minemill/morris"
)

// Tag returns the value of the named tag, or "" if there is none.
func (t *Tree) Tag(name string) string { return morris.Record{Tags: t.Tags}.Tag(name) }

// knows reports whether the named tag says anything.
func (t *Tree) knows(name string) bool { return isKnown(t.Tag(name)) }

// isKnown reports whether a tag's value is more than PGN's sign for unknown.
func isKnown(value string) bool { return strings.Trim(value, "?.- ") != "" }

// Title returns the start of what stood above the moves of a record that names
// no event and no player. A later change to that comment leaves the title as it
// is: PGN then gives the title in a Title tag.
func (t *Tree) Title() string {
	if t.isNamed() {
		return ""
	}
	return t.title
}

func (t *Tree) isNamed() bool { return t.knows("Event") || t.knows("White") || t.knows("Black") }

// titleIn returns the title that a comment gives.
func titleIn(comment string) string {
	const longest = 200
	if title := shorten(plainWords(comment), longest); isKnown(title) {
		return title
	}
	return ""
}

// takeTitleTag makes the Title tag the title, in a record that can have one.
func (t *Tree) takeTitleTag() {
	if value := t.Tag("Title"); value != "" && !t.isNamed() {
		t.title = titleIn(value)
		t.Tags = slices.DeleteFunc(t.Tags, func(tag morris.Tag) bool { return tag.Is("Title") })
	}
}

// timeForfeit is the Termination tag of a loss on time.
const timeForfeit = "time forfeit"

// ClockTags returns the tags of a game with a clock: its TimeControl, unless
// base is zero, and the Termination of a loss on time.
func ClockTags(base, increment time.Duration, outcome morris.Outcome) []morris.Tag {
	var tags []morris.Tag
	if base > 0 {
		control := fmt.Sprintf("%.0f", base.Seconds())
		if increment > 0 {
			control += fmt.Sprintf("+%.0f", increment.Seconds())
		}
		tags = append(tags, morris.Tag{Name: "TimeControl", Value: control})
	}
	if outcome.Reason == morris.OutOfTime {
		tags = append(tags, morris.Tag{Name: "Termination", Value: timeForfeit})
	}
	return tags
}

// Outcome returns how the game ended: as the rules see it, unless the record
// states another result. The only reason that a record can state is a loss on time.
func (t *Tree) Outcome() morris.Outcome {
	outcome := t.Record().Outcome()
	if t.Stated == morris.Unfinished || t.Stated == outcome.Result {
		return outcome
	}
	if _, won := t.Stated.Winner(); won && strings.EqualFold(t.Tag("Termination"), timeForfeit) {
		return morris.Outcome{Result: t.Stated, Reason: morris.OutOfTime}
	}
	return morris.Outcome{Result: t.Stated}
}
