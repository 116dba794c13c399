package pgn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"minemill/morris"
)

// Heading is who played a game, at what event and on what date.
type Heading struct {
	White string `json:"white,omitempty"`
	Black string `json:"black,omitempty"`
	Event string `json:"event,omitempty"`
	Date  string `json:"date,omitempty"`
}

// A game is known by its heading, so an edit leaves those tags as they are, and adds
// a correction: a tag of its own, which merges like any other note. PGN shows the
// corrected value in the usual tag, and the first one in a tag such as OriginalWhite.
const (
	correctedPrefix = "Corrected"
	originalPrefix  = "Original"
	// correctedTo begins a correction's value, so that one to "unknown" is still a note.
	correctedTo = "="
	unknown     = "?"
)

var headingTags = []string{"White", "Black", "Event", "Date"}

func headingOf(value func(tag string) string) Heading {
	return Heading{White: value("White"), Black: value("Black"), Event: value("Event"), Date: value("Date")}
}

func correction(name, value string) morris.Tag {
	return morris.Tag{Name: correctedPrefix + name, Value: correctedTo + cmp.Or(known(value), unknown)}
}

// known returns a tag's value, or "" for PGN's signs for unknown.
func known(value string) string {
	if isKnown(value) {
		return value
	}
	return ""
}

func withoutTag(tags []morris.Tag, name string) []morris.Tag {
	return slices.DeleteFunc(slices.Clone(tags), func(tag morris.Tag) bool { return tag.Is(name) })
}

func (t *Tree) corrected(name string) string {
	return strings.TrimPrefix(t.Tag(correctedPrefix+name), correctedTo)
}

// Heading returns the heading with its corrections. What is unknown is empty.
func (t *Tree) Heading() Heading { return headingOf(t.Tag).With(headingOf(t.corrected)) }

// With returns the heading after some corrections, as [CorrectionsIn] gives them.
func (h Heading) With(corrections Heading) Heading {
	return Heading{
		White: known(cmp.Or(corrections.White, h.White)),
		Black: known(cmp.Or(corrections.Black, h.Black)),
		Event: known(cmp.Or(corrections.Event, h.Event)),
		Date:  known(cmp.Or(corrections.Date, h.Date)),
	}
}

// Correct gives the tree another heading. [Tree.Tag] goes on giving the first one.
func (t *Tree) Correct(h Heading) {
	t.correct("White", h.White)
	t.correct("Black", h.Black)
	t.correct("Event", h.Event)
	t.correct("Date", h.Date)
}

func (t *Tree) correct(name, value string) {
	value = known(plainWords(value))
	if value == known(plainWords(cmp.Or(t.corrected(name), t.Tag(name)))) {
		return
	}
	t.Tags = withoutTag(t.Tags, correctedPrefix+name)
	if value != known(plainWords(t.Tag(name))) {
		t.Tags = append(t.Tags, correction(name, value))
	}
}

// CorrectionsIn returns what has been corrected in a game that [Tree.PGN] wrote. A
// value that stands as it was is empty, and one that has been removed is "?".
func CorrectionsIn(written string) Heading {
	if !strings.Contains(written, "\n["+originalPrefix) {
		return Heading{}
	}
	tree, err := ReadTree([]byte(written))
	if err != nil {
		return Heading{}
	}
	return headingOf(tree.corrected)
}

// HadEvent reports whether the game's event is, or ever was, corrected to a name.
func (n Notes) HadEvent(name string) bool {
	return slices.ContainsFunc(n.notes, func(n note) bool { return n.kind == tagNote && n.tag() == correction("Event", name) })
}

// writtenTags returns the tags with each correction in the place of what it corrects.
func (t *Tree) writtenTags() []morris.Tag {
	tags := t.Tags
	for _, name := range headingTags {
		if value := t.corrected(name); value != "" {
			tags = append(withoutTag(withoutTag(tags, correctedPrefix+name), name),
				morris.Tag{Name: name, Value: value},
				morris.Tag{Name: originalPrefix + name, Value: cmp.Or(t.Tag(name), unknown)})
		}
	}
	return tags
}

// withCorrectionsApart is the reverse of [Tree.writtenTags].
func withCorrectionsApart(tags []morris.Tag) []morris.Tag {
	written := morris.Record{Tags: tags}
	for _, name := range headingTags {
		if original := written.Tag(originalPrefix + name); original != "" {
			tags = append(withoutTag(withoutTag(tags, originalPrefix+name), name),
				morris.Tag{Name: name, Value: original}, correction(name, written.Tag(name)))
		}
	}
	return tags
}

// ParseDate returns a date in any form that a record may have, in PGN's own form.
func ParseDate(text string) (date string, ok bool) {
	m, fault := parseDate(text)
	if m.year == 0 || fault == UnreadableDate {
		return "", false
	}
	numbers, month, _ := dateParts(text)
	given := len(slices.DeleteFunc(numbers, func(number string) bool { return numberIn(number) == 0 })) + min(month, 1)
	switch given {
	case 1:
		return fmt.Sprintf("%04d.??.??", m.year), true
	case 2:
		return fmt.Sprintf("%04d.%02d.??", m.year, m.month), true
	}
	return fmt.Sprintf("%04d.%02d.%02d", m.year, m.month, m.day), true
}

// Day returns noon on the heading's date, in a zone.
func (h Heading) Day(zone *time.Location) (noon time.Time, known bool) {
	return (&Tree{Tags: []morris.Tag{{Name: "Date", Value: h.Date}}}).When(zone)
}
