package pgn

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"minemill/internal/textfile"
	"minemill/morris"
)

// maxTokens is more tokens and asides than any game within the limits needs, and
// bounds the
// memory that a huge file can take.
const maxTokens = 20 * MaxRecordMoves

var (
	tagPattern = regexp.MustCompile(`^\[\s*(\w+)\s*["“”]((?:[^\\\n]|\\.)*?)["“”]\s*\]`)
	// positionPattern is loose, so that a faulty position is told what is wrong with it.
	positionPattern = regexp.MustCompile(`^(?:(?i:[wb.]{12,}(?:[ \t]+\w+(?:[ \t]+-?\d+){0,2}))|[\w.]{24}[ \t]+\w[ \t]+\d+[ \t]+\d+|[*O@X]{8}/[*O@X/]+(?:[ \t]+\w)+\b(?:[ \t]+(?:-?\d+|\w+:\S+))*)`)
	resultPattern   = regexp.MustCompile(`^(?:(1 ?[\p{Pd}−:] ?0)|(0 ?[\p{Pd}−:] ?1)|((?:1/2|½|0[.,]5) ?[\p{Pd}−:] ?(?:1/2|½|0[.,]5))|\*)(?:[\s,;|"]|$)`)
	// cellsPattern is the rest of a spreadsheet's row, in which a semicolon
	// parts the cells and starts no comment.
	cellsPattern = regexp.MustCompile(`^(?i:[\s;,".\d/*!?x\p{Pd}−×…→>]|[a-g]\d)*$`)
)

// plainSigns turns typeset signs into those on a keyboard.
func plainSigns(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r == '>' || r > unicode.MaxASCII }) {
		return text
	}
	return textfile.Replace(text, "–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-", "->", "-", "→", "-", "×", "x", "…", "...")
}

// scanner splits a file into tokens, each with the asides that follow it.
type scanner struct {
	gameText        // what it has read of the present game
	rest     string // what it has yet to read
	restLine int
	asides   int // of the present game
}

func newScanner(text string, line int) *scanner {
	return &scanner{gameText: gameText{source: text, line: line}, rest: text, restLine: line}
}

// scan reads text, which starts on the given line, up to its first fault.
func scan(text string, line int) gameText {
	s := newScanner(text, line)
	for s.rest != "" && s.fault == nil {
		s.step()
	}
	return s.gameText
}

// scanLine reads to the end of a line, and reports whether there was one.
func (s *scanner) scanLine() bool {
	more := s.rest != "" && s.fault == nil
	for ended := false; !ended && s.rest != "" && s.fault == nil; s.step() {
		ended = s.rest[0] == '\n'
	}
	return more
}

// cut returns the game before the token at index next, and goes on with the one
// that starts there.
func (s *scanner) cut(next int) gameText {
	game, first := s.gameText, s.tokens[next]
	game.source, game.tokens, game.fault = game.source[:len(game.source)-len(first.source)], game.tokens[:next], nil
	s.gameText, s.asides = gameText{source: first.source, line: first.line, tokens: s.tokens[next:], fault: s.fault}, 0
	return game
}

// wideBrackets are those of East Asian keyboards, each with the one that closes it.
var wideBrackets = map[rune]string{'（': "）", '［': "］", '【': "】"}

// step reads one thing.
func (s *scanner) step() {
	r, size := utf8.DecodeRuneInString(s.rest)
	switch {
	case len(s.tokens)+s.asides > maxTokens:
		s.fault = &RecordError{Fault: TooLong, Line: s.restLine}
	case r == ' ', r == '\n':
		s.skip(1)
	case r == '{':
		s.enclosed(commentAside)
	case r == '(':
		s.enclosed(bracketAside)
	case r == '[':
		s.bracket()
	case r == ';':
		s.semicolon()
	case r == '%', r == '#' && s.startsLine():
		s.lineComment()
	case r == '$':
		n := 1 + digitsLength(s.rest[1:])
		s.aside(markAside, s.rest[:n], n)
	case r == '!', r == '?':
		n := len(s.rest) - len(strings.TrimLeft(s.rest, "!?"))
		s.aside(markAside, s.rest[:n], n)
	case wideBrackets[r] != "" && strings.Contains(s.ahead(), wideBrackets[r]):
		n := strings.Index(s.rest, wideBrackets[r])
		s.aside(bracketAside, s.rest[size:n], n+size)
	case isSeparator(r):
		s.skip(size)
	default:
		s.chunk()
	}
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(`,;|"!?+#${}()[]（［【`+"`\x1a", r)
}

func (s *scanner) skip(n int) {
	s.restLine += strings.Count(s.rest[:n], "\n")
	s.rest = s.rest[n:]
	if len(s.tokens) > 0 {
		s.tokens[len(s.tokens)-1].length += n
	}
}

func (s *scanner) emit(kind tokenKind, n, value int) {
	s.tokens = append(s.tokens, token{kind: kind, line: s.restLine, text: s.rest[:n], value: value, source: s.rest})
	s.skip(n)
}

// aside reads the next n bytes as an aside on the last token.
func (s *scanner) aside(kind asideKind, text string, n int) {
	asides := &s.opening
	if len(s.tokens) > 0 {
		asides = &s.tokens[len(s.tokens)-1].asides
	}
	*asides = append(*asides, aside{kind, s.restLine, text})
	s.asides++
	s.skip(n)
}

func (s *scanner) lineComment() {
	line, _, _ := strings.Cut(s.rest, "\n")
	s.aside(commentAside, line[1:], len(line))
}

// ahead returns as much text as any one token needs, so that a file with no
// line ends is not searched to its end again and again.
func (s *scanner) ahead() string { return s.rest[:min(len(s.rest), 1024)] }

func (s *scanner) startsLine() bool {
	return len(s.tokens) == 0 || s.tokens[len(s.tokens)-1].line < s.restLine
}

func (s *scanner) bracket() {
	if n := len(tagPattern.FindString(s.ahead())); n > 0 {
		s.emit(tagToken, n, 0)
		return
	}
	line, _, _ := strings.Cut(s.ahead(), "\n")
	if end := strings.IndexByte(line, ']'); end >= 0 {
		line = line[:end+1]
		if last := len(s.tokens) - 1; last >= 0 && s.tokens[last].kind == pointToken && !brokenTag.MatchString(line) {
			s.aside(commentAside, line[1:end], len(line))
			return
		}
	}
	s.emit(wordToken, len(line), 0)
}

func (s *scanner) semicolon() {
	cells, _, _ := strings.Cut(s.ahead()[1:], "\n")
	if cell, _, _ := strings.Cut(cells, ";"); cellsPattern.MatchString(cell) {
		s.skip(len(s.rest) - len(strings.TrimLeft(s.rest, ";")))
	} else {
		s.lineComment()
	}
}

// enclosed reads a comment in braces or a side line in round brackets. Side
// lines nest, and may hold comments.
func (s *scanner) enclosed(kind asideKind) {
	depth, inComment := 0, false
	for i := range len(s.rest) {
		switch c := s.rest[i]; {
		case inComment:
			inComment = c != '}'
		case c == '{':
			inComment = true
		case c == '(':
			depth++
		case c == ')':
			depth--
		}
		switch {
		case depth > MaxNesting:
			s.fault = &RecordError{Fault: TooDeep, Line: s.restLine, Err: ErrTooDeep}
			return
		case depth == 0 && !inComment:
			s.aside(kind, s.rest[1:i], i+1)
			return
		}
	}
	s.fault = &RecordError{Fault: Unclosed, Line: s.restLine, Text: s.rest[:1]}
}

// chunk reads a position, a result, or else all up to the next separator: as
// parts of moves if that is all it holds, and otherwise as a word.
func (s *scanner) chunk() {
	n := strings.IndexFunc(s.rest, isSeparator)
	if n < 0 {
		n = len(s.rest)
	}
	if n >= 12 {
		if position := positionPattern.FindString(s.ahead()); position != "" {
			s.emit(positionToken, len(position), 0)
			return
		}
	}
	if result, length := resultAt(s.ahead()); length > 0 {
		s.emit(resultToken, length, int(result))
		return
	}
	if parts, ok := moveParts(plainSigns(s.rest[:n])); ok {
		for _, part := range parts {
			part.line, part.source = s.restLine, s.rest
			s.tokens = append(s.tokens, part)
		}
		s.skip(n)
		return
	}
	s.emit(wordToken, n, 0)
}

// resultAt returns the result that text starts with, and its length or 0.
func resultAt(text string) (morris.Result, int) {
	if !strings.ContainsRune("01*", rune(text[0])) && !strings.HasPrefix(text, "½") {
		return morris.Unfinished, 0
	}
	match := resultPattern.FindStringSubmatch(text)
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

// moveParts splits text such as "12.d6-d5xa1" into its numbers, points and
// signs. A rule of dashes or dots has none.
func moveParts(text string) (parts []token, ok bool) {
	if len(text) > 1 && strings.Trim(text, "-=_:.") == "" {
		return nil, true
	}
	if len(text) > 64 {
		return nil, false
	}
	for text != "" {
		part := token{text: text[:1]}
		switch c, digits := text[0]|('a'-'A'), digitsLength(text); {
		case digits > 0:
			part.kind, part.text = numberToken, text[:digits]
			part.value, _ = strconv.Atoi(part.text)
			if strings.IndexAny(text[digits:], ".:") == 0 {
				part.kind = ordinalToken
			}
		case text[0] == '.', text[0] == ':':
			text = text[1:]
			continue
		case text[0] == '-':
			part.kind = slideToken
		case c == 'x':
			part.kind = takeToken
		case 'a' <= c && c <= 'g' && digitsLength(text[1:]) == 1:
			p, _ := morris.ParsePoint(text[:2])
			part.kind, part.text, part.value = pointToken, text[:2], int(p)
		default:
			return nil, false
		}
		parts, text = append(parts, part), text[len(part.text):]
	}
	return parts, true
}

func digitsLength(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }
