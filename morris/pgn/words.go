package pgn

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"minemill/morris"
)

var (
	// positionPattern is loose, so that a faulty position is told what is wrong with it.
	positionPattern = regexp.MustCompile(`^(?:` +
		`(?i:[wb.]{12,}(?:[ \t]+\w+(?:[ \t]+-?\d+){0,2}))|` +
		`[\w.]{24}[ \t]+\w[ \t]+\d+[ \t]+\d+|` +
		`[*O@X]{8}/[*O@X/]+(?:[ \t]+\w)+\b(?:[ \t]+(?:-?\d+|\w+:\S+))*)`)
	// resultPattern has a group for each of the three results, in their order.
	resultPattern = regexp.MustCompile(
		`^(?:(1 ?[\p{Pd}−:] ?0)|(0 ?[\p{Pd}−:] ?1)|((?:1/2|½|0[.,]5) ?[\p{Pd}−:] ?(?:1/2|½|0[.,]5))|\*)(?:[\s,;|"{()]|\.(?:\s|$)|$)`)
	// emptyWhiteCell is the rest of a spreadsheet's row that has Black's move alone.
	emptyWhiteCell = regexp.MustCompile(`^(?:,,|;;)[\w-]+(?:\n|$)`)
	// cellsPattern is the rest of a spreadsheet's row, in which a semicolon
	// parts the cells and starts no comment.
	cellsPattern = regexp.MustCompile(`^(?i:[\s;,".\d/*!?x\p{Pd}−×…→>]|[a-g]\d)*$`)
)

// resultAt returns the result that text starts with, and its length or 0.
func resultAt(text string) (morris.Result, int) {
	if !mayBeResult(text) {
		return morris.Unfinished, 0
	}
	match := resultPattern.FindStringSubmatch(text[:min(len(text), 32)])
	if match == nil {
		return morris.Unfinished, 0
	}
	for _, result := range []morris.Result{morris.WhiteWins, morris.BlackWins, morris.Draw} {
		if match[result] != "" {
			return result, len(match[result])
		}
	}
	return morris.Unfinished, 1
}

// mayBeResult spares moves and their numbers the search for a result.
func mayBeResult(text string) bool {
	if strings.HasPrefix(text, "1") {
		return digitsLength(text) == 1 && !strings.HasPrefix(text, "1.")
	}
	return strings.HasPrefix(text, "0") || strings.HasPrefix(text, "*") || strings.HasPrefix(text, "½")
}

// typesetSigns turns typeset signs into those on a keyboard.
var typesetSigns = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-", "->", "-", "→", "-", "×", "x", "…", "...")

func plainSigns(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r == '>' || r > unicode.MaxASCII }) {
		return text
	}
	return typesetSigns.Replace(text)
}

func isSeparator(r rune) bool {
	switch r {
	case ',', ';', '|', '"', '!', '?', '+', '#', '$', '{', '}', '(', ')', '[', ']', '（', '［', '【', '\x1a':
		return true
	}
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// digitsLength returns the number of digits that text starts with.
func digitsLength(text string) int {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

// runLength returns the length of the run of the given characters that text starts with.
func runLength(text, characters string) int {
	return len(text) - len(strings.TrimLeft(text, characters))
}

// isTagName reports whether PGN allows a name for a tag.
func isTagName(name string) bool { return name != "" && tagNameLength(name) == len(name) }

// tagNameLength returns the length of the letters, digits and underscores that text starts with.
func tagNameLength(text string) int {
	for i := range len(text) {
		if letter := text[i] | ('a' - 'A'); (letter < 'a' || letter > 'z') && !isDigit(text[i]) && text[i] != '_' {
			return i
		}
	}
	return len(text)
}

// longestTag bounds the search for a tag's end, in a file with no line ends.
const longestTag = 4096

var unescapeTag = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

// tagAt returns the tag that text starts with, and its length or 0.
func tagAt(text string) (tag morris.Tag, length int) {
	text = text[:min(len(text), longestTag)]
	rest, opened := strings.CutPrefix(text, "[")
	rest = trimSpaceLeft(rest)
	name := rest[:tagNameLength(rest)]
	rest = trimSpaceLeft(rest[len(name):])
	quote, size := utf8.DecodeRuneInString(rest)
	if !opened || name == "" || !isQuote(quote) {
		return morris.Tag{}, 0
	}
	value, after, closed := cutTagValue(rest[size:], quote == '"')
	if !closed {
		return morris.Tag{}, 0
	}
	if strings.Contains(value, `\`) {
		value = unescapeTag.Replace(value)
	}
	return morris.Tag{Name: name, Value: value}, len(text) - len(after)
}

// cutTagValue cuts text at the quotation mark and the bracket that close a tag.
// A curly mark closes a value that a straight one opened only if no straight one does.
func cutTagValue(text string, straight bool) (value, after string, closed bool) {
	escaped := false
	for i, r := range text {
		switch {
		case r == '\n':
			return value, after, closed
		case escaped, r == '\\':
			escaped = !escaped
		case isQuote(r):
			rest, closes := strings.CutPrefix(trimSpaceLeft(text[i+utf8.RuneLen(r):]), "]")
			switch {
			case closes && (r == '"' || !straight):
				return text[:i], rest, true
			case closed && r == '"':
				return value, after, true
			case closes && !closed:
				value, after, closed = text[:i], rest, true
			}
		}
	}
	return value, after, closed
}

func isQuote(r rune) bool { return r == '"' || r == '“' || r == '”' || r == '„' }

func trimSpaceLeft(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }

// gameFollows reports whether a game clearly begins after a line end, even
// inside an open bracket: at a tag that stands apart from prose, or at move 1
// in a new paragraph below a result.
func gameFollows(before, after string) bool {
	if !strings.HasPrefix(after, "[") && !strings.HasPrefix(after, "1.") {
		return false
	}
	words := strings.TrimRightFunc(before, unicode.IsSpace)
	apart := strings.Contains(before[len(words):], "\n")
	_, resultLength := resultAt(words[strings.LastIndexAny(words, " \t\n")+1:])
	_, tagLength := tagAt(after)
	if tagLength == 0 {
		return after[0] == '1' && apart && resultLength > 0
	}
	below, alone := strings.CutPrefix(strings.TrimLeft(after[tagLength:], " \t"), "\n")
	headsGame := alone && (strings.HasPrefix(below, "[") || strings.HasPrefix(below, "\n") || digitsLength(below) > 0)
	return apart || resultLength > 0 || headsGame
}

// nextGame returns the offset at which [gameFollows] first holds, or len(text).
func nextGame(text string) int {
	for i := range len(text) {
		if text[i] == '\n' && gameFollows(text[:i], text[i+1:]) {
			return i + 1
		}
	}
	return len(text)
}
