package access

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"minemill/i18n"
)

// lineLength is how many letters of a field are said, or passed to a reader, as one line.
const lineLength = 1000

// selection returns the offsets of what is selected, the lower first.
func (e *Entry) selection() (start, end int) { return min(e.Caret, e.Anchor), max(e.Caret, e.Anchor) }

// slice returns the letters from one offset up to another, as far as the text has them.
func (e *Entry) slice(start, end int) string {
	rest := e.Text[ByteOffset(e.Text, start):]
	return rest[:ByteOffset(rest, end-max(start, 0))]
}

func (e *Entry) selected() string { return e.slice(e.selection()) }

// An edit is what was taken out of a field, and what was put in its place.
type edit struct {
	offset            int
	deleted, inserted string
}

// editBetween finds the edit that leads from one text to another. It starts no
// later than the caret, which tells which of two like letters came or went.
func editBetween(was, now *Entry) edit {
	if was.Text == now.Text {
		return edit{}
	}
	before, after, offset := was.Text, now.Text, 0
	for ; offset < min(was.Caret, was.Anchor, now.Caret, now.Anchor); offset++ {
		_, size := utf8.DecodeRuneInString(before)
		if size == 0 || !strings.HasPrefix(after, before[:size]) {
			break
		}
		before, after = before[size:], after[size:]
	}
	for {
		_, size := utf8.DecodeLastRuneInString(before)
		if size == 0 || !strings.HasSuffix(after, before[len(before)-size:]) {
			return edit{offset, before, after}
		}
		before, after = before[:len(before)-size], after[:len(after)-size]
	}
}

// describeEntry returns the words for all that a field holds.
func describeEntry(text *i18n.Catalog, e *Entry) string {
	switch {
	case e.Text == "":
		return text.Get("typing.empty")
	case e.selected() == e.Text:
		return text.Get("typing.selected", i18n.Args{"text": speakable(text, e.Text)})
	}
	return speakable(text, e.Text)
}

// describeTyping returns the words for what a key did in a field, if anything.
func describeTyping(text *i18n.Catalog, was, now *Entry) string {
	change, next := editBetween(was, now), now.slice(now.Caret, now.Caret+1)
	switch {
	case change.inserted != "":
		return speakable(text, change.inserted)
	case change.deleted != "":
		return text.Get("typing.deleted", i18n.Args{"text": speakable(text, change.deleted)})
	case *was == *now:
		return ""
	case now.selected() != "":
		return text.Get("typing.selected", i18n.Args{"text": speakable(text, now.selected())})
	case next == "":
		return text.Get("typing.end")
	default:
		return speakable(text, next)
	}
}

// speakable returns the name of a lone sign, for which a voice would be silent,
// and at most a line of any other text.
func speakable(text *i18n.Catalog, s string) string {
	id, isSign := map[string]string{
		" ": "typing.space", ".": "typing.dot", ",": "typing.comma", ":": "typing.colon",
		"-": "typing.hyphen", "_": "typing.underscore", "/": "typing.slash", `\`: "typing.backslash",
	}[s]
	if isSign {
		return text.Get(id)
	}
	return Excerpt(s, lineLength)
}

// LongestText is the most letters of a name or a message that a reader is given.
const LongestText = 10_000

// ByteOffset returns where a letter of a text starts, or the nearer end if it has no such letter.
func ByteOffset(text string, letter int) int {
	for offset := range text {
		if letter <= 0 {
			return offset
		}
		letter--
	}
	return len(text)
}

// Excerpt returns a text, or so many of its first letters and an ellipsis.
func Excerpt(text string, letters int) string {
	if end := ByteOffset(text, letters); end < len(text) {
		return text[:end] + "…"
	}
	return text
}

// validText makes s fit for D-Bus and for C strings, which take neither a NUL
// nor broken UTF-8. Either can reach a label from a file or its name. Every letter
// keeps its place.
func validText(s string) string {
	return strings.Map(func(letter rune) rune { return cmp.Or(letter, ' ') }, s)
}

// plainText is validText for the ear: it is not endless, and a raised dot between
// items becomes a comma, as a voice names it or runs on past it.
func plainText(s string) string {
	return strings.ReplaceAll(validText(Excerpt(s, LongestText)), " · ", ", ")
}
