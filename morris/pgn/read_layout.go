package pgn

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"minemill/morris"
)

// findMoves returns where the tags and title end and the moves begin, and
// whether the moves give their points as numbers.
func findMoves(tokens []token) (start int, byNumber bool) {
	start = findLine(tokens, startOfNamedMoves)
	if start < len(tokens) {
		return start, false
	}
	tagged := slices.ContainsFunc(tokens, func(t token) bool { return t.kind == tagToken && t.tag().Is("GameType") })
	return findLine(tokens, func(line []token) int { return startOfNumberedMoves(line, tagged) }), true
}

// findLine returns the index of the first token that match picks from a line,
// or len(tokens).
func findLine(tokens []token, match func(line []token) int) int {
	for start, line := range lines(tokens) {
		if i := match(line); i >= 0 && !line[0].isHeading() {
			return start + i
		}
	}
	return len(tokens)
}

// startOfNamedMoves returns where moves begin in a line, or -1 for a title. A
// title may name a point, and a line of moves may hold a slip, so the line is
// taken for what it has most of.
func startOfNamedMoves(line []token) int {
	first := index(line, pointToken)
	points, words := count(line, pointToken), count(line, wordToken)
	switch {
	case first < 0:
		return -1
	case first > 0 && line[first-1].isFirstNumber() && (first == 1 || count(line[first:], wordToken) == 0):
		return first - 1
	case first > 0 && strings.HasSuffix(line[first-1].text, ":") && points > words:
		return first
	case points > words, points == words && line[0].kind != wordToken:
		return 0
	}
	return -1
}

// startOfNumberedMoves returns 0 for a line that begins PlayOK's moves, and
// otherwise -1. Only under its tags may they lack move numbers.
func startOfNumberedMoves(line []token, tagged bool) int {
	first := line[0]
	isPoint := first.kind == numberToken && first.value <= int(morris.NoPoint)
	if count(line, wordToken) == 0 && (first.kind == ordinalToken && first.text == "1" || tagged && isPoint) {
		return 0
	}
	return -1
}

func (t *token) isFirstNumber() bool { return t.kind == ordinalToken && t.value == 1 }

func isMostlyMoves(line []token) bool { return count(line, pointToken) > count(line, wordToken) }

// closingWord is what people write after the last move in place of a result.
var closingWord = regexp.MustCompile(`(?i)^(white|black|wins?|won|lost|loses?|resign(s|ed)?|drawn?|result|txt)[.:]?$`)

func (t *token) endsMoves() bool {
	return t.kind == resultToken || t.kind == wordToken && closingWord.MatchString(t.text)
}

// endIn returns where in a line the moves end, or -1.
func endIn(line []token) int {
	return slices.IndexFunc(line, func(t token) bool { return t.endsMoves() })
}

// endOfMoves returns where the result, or the remarks below the moves, begin.
func endOfMoves(body []token) int {
	remarks := len(body)
	for start, line := range lines(body) {
		apart := start > 0 && line[0].line > body[start-1].line+1
		end := endIn(line)
		switch {
		case remarks < start && (end == 0 || count(line, wordToken) > 0 && !isMostlyMoves(line)):
		case isRemark(line, apart):
			remarks = start
		default:
			remarks = len(body)
		}
		if end >= 0 {
			return min(remarks, start+end)
		}
	}
	return remarks
}

// isRemark reports whether a line is a sentence and not a mistyped move: it has
// several words, or stands apart, and the first has no digit.
func isRemark(line []token, apart bool) bool {
	return line[0].kind == wordToken && !strings.ContainsFunc(line[0].text, unicode.IsDigit) &&
		!isMostlyMoves(line) && (apart || count(line, wordToken) > 1)
}
