package pgn

import (
	"strings"
	"unicode/utf8"

	"minemill/morris"
)

// maxTokens is more tokens and asides than any game within the limits needs,
// and bounds the memory that a huge file can take.
const maxTokens = 20 * MaxRecordMoves

// gameText is the part of a text that holds one game.
type gameText struct {
	text       string // all that is scanned, with any other games
	start, end int    // of this game in text
	line       int    // on which it starts
	opening    []aside
	tokens     []token
}

func (g *gameText) source() string { return g.text[g.start:g.end] }

// scanner splits a text into tokens, each with the asides that follow it.
type scanner struct {
	gameText        // what it has read of the present game
	rest     string // what it has yet to read
	restLine int
	asides   int // of the present game
	// partial is set when the text is only the start of a file, so that a bracket may close later.
	partial bool
}

func newScanner(text string, line int) *scanner {
	return &scanner{gameText: gameText{text: text, line: line}, rest: text, restLine: line}
}

// scan reads a text, which starts on the given line, as one game.
func scan(text string, line int) *gameText {
	s := newScanner(text, line)
	for s.rest != "" && s.last().kind != faultToken {
		s.step()
	}
	return &s.gameText
}

// scanLine reads to the end of a line, or of a part of a very long one.
func (s *scanner) scanLine() {
	const longest = 1024
	for range longest {
		if s.rest == "" {
			return
		}
		ended := s.rest[0] == '\n'
		s.step()
		if ended {
			return
		}
	}
}

// restartAt drops the tokens before the one at an index, which begins another game.
func (s *scanner) restartAt(next int) {
	s.start = s.tokens[next].start
	s.line = s.tokens[next].line
	s.opening = nil
	s.asides = 0
	s.tokens = s.tokens[:copy(s.tokens, s.tokens[next:])]
}

// last returns the last token, or a word on no line if there is none.
func (s *scanner) last() *token {
	if len(s.tokens) == 0 {
		return &token{}
	}
	return &s.tokens[len(s.tokens)-1]
}

// step reads one thing.
func (s *scanner) step() {
	r, size := utf8.DecodeRuneInString(s.rest)
	if r == ' ' || r == '\n' {
		s.skip(1)
		return
	}
	if mark, n := evaluationAt(s.rest); n > 0 && s.last().kind == pointToken {
		s.aside(markAside, mark.numbered(), n)
		return
	}
	switch {
	case len(s.tokens)+s.asides > maxTokens:
		s.abandon(TooLong)
	case r == '{', r == '(':
		s.enclosed()
	case r == '[':
		s.squareBracket()
	case (r == ',' || r == ';') && s.last().isNumber() && emptyWhiteCell.MatchString(s.ahead()):
		s.last().gap = true
		s.skip(2)
	case r == ';':
		s.semicolon()
	case r == '%', r == '#' && s.last().line < s.restLine:
		s.lineComment()
	case r == '$':
		s.mark(1 + digitsLength(s.rest[1:]))
	case r == '!', r == '?':
		s.mark(runLength(s.rest, "!?"))
	case r == '（':
		s.wideBracket("）")
	case r == '［':
		s.wideBracket("］")
	case r == '【':
		s.wideBracket("】")
	case isSeparator(r):
		s.skip(size)
	default:
		s.chunk()
	}
}

func (s *scanner) skip(n int) {
	for i := range n {
		if s.rest[i] == '\n' {
			s.restLine++
		}
	}
	s.rest = s.rest[n:]
	s.end += n
	if len(s.tokens) > 0 {
		s.last().end = s.end
	}
}

// add adds a token that starts where the scanner is.
func (s *scanner) add(kind tokenKind, text string, value int) {
	s.tokens = append(s.tokens, token{kind: kind, line: s.restLine, text: text, value: value, start: s.end, end: s.end})
}

// emit reads the next n bytes as a token.
func (s *scanner) emit(kind tokenKind, n, value int) {
	s.add(kind, s.rest[:n], value)
	s.skip(n)
}

// abandon gives up the present game for a fault, and goes on where the next begins.
func (s *scanner) abandon(fault RecordFault) {
	s.add(faultToken, s.rest[:1], int(fault))
	s.skip(nextGame(s.rest))
	s.asides = -len(s.tokens)
}

// aside reads the next n bytes as an aside on the last token.
func (s *scanner) aside(kind asideKind, text string, n int) {
	asides := &s.opening
	if len(s.tokens) > 0 {
		asides = &s.last().asides
	}
	*asides = append(*asides, aside{kind, s.restLine, text})
	s.asides++
	s.skip(n)
}

func (s *scanner) mark(n int) { s.aside(markAside, s.rest[:n], n) }

func (s *scanner) lineComment() {
	line, _, _ := strings.Cut(s.rest, "\n")
	s.aside(commentAside, line[1:], len(line))
}

// ahead returns as much text as any one token needs, so that a file with no
// line ends is not searched to its end again and again.
func (s *scanner) ahead() string { return s.rest[:min(len(s.rest), 1024)] }

// wideBracket reads the brackets of East Asian keyboards as round ones.
func (s *scanner) wideBracket(closer string) {
	inside, _, closed := strings.Cut(s.ahead(), closer)
	if !closed {
		s.skip(len(closer))
		return
	}
	s.aside(bracketAside, inside[len(closer):], len(inside)+len(closer))
}

func (s *scanner) squareBracket() {
	if tag, n := tagAt(s.rest); n > 0 {
		s.add(tagToken, tag.Name+tag.Value, len(tag.Name))
		s.skip(n)
		return
	}
	line, _, _ := strings.Cut(s.ahead(), "\n")
	if end := strings.IndexByte(line, ']'); end >= 0 {
		line = line[:end+1]
		if s.last().kind == pointToken && !brokenTag.MatchString(line) {
			s.aside(commentAside, line[1:end], len(line))
			return
		}
	}
	s.emit(wordToken, len(line), 0)
}

func (s *scanner) semicolon() {
	cells, _, _ := strings.Cut(s.ahead()[1:], "\n")
	if cell, _, _ := strings.Cut(cells, ";"); cellsPattern.MatchString(cell) {
		s.skip(runLength(s.rest, ";"))
	} else {
		s.lineComment()
	}
}

// enclosed reads a comment in braces or a side line in round brackets. Side
// lines nest, and may hold comments. Neither runs on into the next game.
func (s *scanner) enclosed() {
	depth, inComment := 0, false
	for i := range len(s.rest) {
		switch c := s.rest[i]; {
		case c == '\n' && gameFollows(s.rest[:i], s.rest[i+1:]):
			s.unclosed()
			return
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
			s.abandon(TooDeep)
			return
		case depth > 0 || inComment:
		case s.rest[0] == '{':
			s.aside(commentAside, s.rest[1:i], i+1)
			return
		default:
			s.aside(bracketAside, s.rest[1:i], i+1)
			return
		}
	}
	if s.partial {
		s.abandon(Unclosed)
	} else {
		s.unclosed()
	}
}

// unclosed reads a bracket that is never closed. A round one is a word, which
// does no harm in a title or a remark.
func (s *scanner) unclosed() {
	if s.rest[0] == '(' {
		s.emit(wordToken, 1, 0)
	} else {
		s.abandon(Unclosed)
	}
}

// chunk reads a position, a result, or else all up to the next separator: as
// parts of moves if that is all it holds, and otherwise as a word.
func (s *scanner) chunk() {
	const shortestPosition = 12
	n := chunkLength(s.rest)
	if n >= shortestPosition {
		if position := positionPattern.FindString(s.ahead()); position != "" {
			s.emit(positionToken, len(position), 0)
			return
		}
	}
	if result, length := resultAt(s.rest); length > 0 {
		s.emit(resultToken, length, int(result))
		return
	}
	switch text := plainSigns(s.rest[:n]); {
	case (text == ":" || text == ":-") && isFrown(s.rest[n:]):
		s.aside(commentAside, s.rest[:n+1], n+1)
	case len(text) > 1 && strings.Trim(text, "-=_:.") == "":
		s.filler(text)
		s.skip(n)
	case s.addMoveParts(text):
		s.skip(n)
	default:
		s.emit(wordToken, n, 0)
	}
}

// chunkLength returns the length of text up to a separator, or to an
// evaluation that is joined to a move.
func chunkLength(text string) int {
	for i, r := range text {
		if isSeparator(r) {
			return i
		}
		if i > 0 && isDigit(text[i-1]) {
			if _, n := evaluationAt(text[i:]); n > 0 {
				return i
			}
		}
	}
	return len(text)
}

// isFrown reports whether text starts with the mouth of ":(", which opens nothing.
func isFrown(text string) bool {
	return text == "(" || strings.HasPrefix(text, "( ") || strings.HasPrefix(text, "(\n")
}

// filler notes a run of dashes or dots that stands in place of a move, and
// passes over one that rules a table.
func (s *scanner) filler(text string) {
	switch last := s.last(); {
	case last.isNumber() && (last.line == s.restLine || len(text) <= len("...")):
		last.gap = true
	case last.kind == pointToken && (text == "--" || text[0] == '-' && last.line == s.restLine):
		last.gap = true
	}
}

// addMoveParts adds the numbers, points and signs of a text such as
// "12.d6-d5xa1", unless it holds anything else.
func (s *scanner) addMoveParts(text string) (added bool) {
	const longest = 64
	if len(text) > longest {
		return false
	}
	before := len(s.tokens)
	for text != "" {
		n := s.addMovePart(text)
		if n == 0 {
			s.tokens = s.tokens[:before]
			return false
		}
		text = text[n:]
	}
	return true
}

// addMovePart adds the part that text starts with, and returns its length or 0.
func (s *scanner) addMovePart(text string) int {
	switch letter := text[0] | ('a' - 'A'); {
	case isDigit(text[0]):
		return s.addNumber(text)
	case text[0] == '.', text[0] == ':':
	case text[0] == '-':
		s.add(slideToken, text[:1], 0)
	case letter == 'x':
		s.add(takeToken, text[:1], 0)
	case 'a' <= letter && letter <= 'g' && digitsLength(text[1:]) == 1:
		p, _ := morris.ParsePoint(text[:2])
		s.add(pointToken, text[:2], int(p))
		return 2
	default:
		return 0
	}
	return 1
}

// addNumber adds the number that text starts with, and returns its length with
// the dots or dashes after it.
func (s *scanner) addNumber(text string) int {
	digits := digitsLength(text)
	dots := runLength(text[digits:], ".:")
	if dots == 0 {
		s.add(numberToken, text[:digits], numberIn(text))
		return digits
	}
	s.add(ordinalToken, text[:digits], numberIn(text))
	if strings.HasPrefix(text[digits+dots:], "--") {
		dots += runLength(text[digits+dots:], "-")
	}
	s.last().gap = dots > 1
	return digits + dots
}
