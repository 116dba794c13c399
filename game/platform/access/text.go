package access

import (
	"cmp"
	"strings"
)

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
