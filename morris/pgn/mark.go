package pgn

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Mark is a judgement on a move, numbered as PGN numbers its annotation glyphs.
type Mark uint8

// The marks that have a sign of their own.
const (
	GoodMove        Mark = iota + 1 // !
	Mistake                         // ?
	BrilliantMove                   // !!
	Blunder                         // ??
	InterestingMove                 // !?
	DoubtfulMove                    // ?!
)

var markSigns = []string{"!", "?", "!!", "??", "!?", "?!"}

// String returns the mark's sign, such as "??", or else its number, as "$14".
func (m Mark) String() string {
	if m.HasSign() {
		return markSigns[m-GoodMove]
	}
	return m.numbered()
}

// HasSign reports whether the mark is one such as "!" or "??", which judges a move.
func (m Mark) HasSign() bool { return GoodMove <= m && m <= DoubtfulMove }

func (m Mark) numbered() string { return "$" + strconv.Itoa(int(m)) }

// parseMark reads a number such as "$14", or a run of "!" and "?".
func parseMark(text string) (m Mark, ok bool) {
	if number, isNumber := strings.CutPrefix(text, "$"); isNumber {
		n, err := strconv.ParseUint(number, 10, 8)
		return Mark(n), err == nil
	}
	i := slices.Index(markSigns, text[:min(2, len(text))])
	return GoodMove + Mark(i), i >= 0
}

// evaluations are the signs that say who stands better, with their numbers.
var evaluations = map[string]Mark{
	"=": 10, "∞": 13, "+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15,
	"+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "+--": 20, "-+": 19, "--+": 21,
}

// evaluationAt returns the evaluation that text starts with, and its length or 0.
func evaluationAt(text string) (Mark, int) {
	if text[0] < utf8.RuneSelf && text[0] != '+' && text[0] != '-' && text[0] != '=' {
		return 0, 0
	}
	const longest = 12
	n := runLength(text[:min(len(text), longest)], "+-=/−–∞⩲⩱±∓")
	after, _ := utf8.DecodeRuneInString(text[n:])
	if n < len(text) && !isSeparator(after) {
		return 0, 0
	}
	if mark, ok := evaluations[plainSigns(text[:n])]; ok {
		return mark, n
	}
	return 0, 0
}
