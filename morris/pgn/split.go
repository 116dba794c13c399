package pgn

import (
	"iter"
	"slices"
	"strings"
)

// games yields the games of the text, scanning no further than it must. Each
// is valid until the next is asked for.
func (s *scanner) games() iter.Seq[*gameText] {
	return func(yield func(*gameText) bool) {
		var split splitter
		for s.rest != "" {
			s.scanLine()
			for next := split.find(s.text, s.tokens); next > 0; next = split.find(s.text, s.tokens) {
				game := s.gameText
				game.end = s.tokens[next].start
				game.tokens = s.tokens[:next]
				if !yield(&game) {
					return
				}
				s.restartAt(next)
				split = splitter{}
			}
		}
		yield(&s.gameText)
	}
}

// gamePart is how far a game's text has come.
type gamePart uint8

const (
	inHead gamePart = iota
	inMoves
	afterEnd
)

// splitter finds where one game's text ends and the next one's begins: at a
// heading below the moves, at moves below the result, or where the move numbers
// start again.
type splitter struct {
	seen     int // the tokens that it has looked at
	part     gamePart
	headed   bool // there is a heading
	hasStart bool // a heading gives the first position
	noMoves  bool // the result follows the headings at once
	highest  int  // move number
	// halfNumber is set after a number that may be broken over two lines, as "21." is in "2" and "1.".
	halfNumber bool
}

// lineSample is as many tokens as it takes to tell moves from prose.
const lineSample = 64

// find returns the index of the next game's first token, or 0 if there is none yet.
func (s *splitter) find(text string, tokens []token) int {
	var nothing token
	for ; s.seen < len(tokens); s.seen++ {
		i, t, before := s.seen, &tokens[s.seen], &nothing
		if i > 0 {
			before = &tokens[i-1]
		}
		if before.kind == faultToken {
			return i
		}
		if t.isHeading() {
			if s.isNewHead(t, tokens[:i], strings.Contains(text[before.start:t.start], "\n\n")) {
				return i
			}
			s.headed = true
			s.hasStart = s.hasStart || t.tag().Is("FEN")
			continue
		}
		var line []token
		if before.line < t.line || before.isHeading() || before.kind == resultToken {
			line = firstLine(tokens[i:min(len(tokens), i+lineSample)])
		}
		if s.beginsGame(before, t, line) {
			return titleAbove(tokens[:i])
		}
	}
	return 0
}

// isNewHead reports whether a heading belongs to another game than the tokens
// above it. In a new paragraph it does so even if they have no moves, when it
// repeats a tag or is the Event that follows a position.
func (s *splitter) isNewHead(t *token, above []token, newParagraph bool) bool {
	tag := t.tag()
	if s.part != inHead || s.noMoves || s.hasStart && tag.Is("FEN") {
		return true
	}
	repeats := func(other token) bool { return other.isHeading() && other.tag().Is(tag.Name) }
	return newParagraph && (s.hasStart && tag.Is("Event") || slices.ContainsFunc(above[:min(len(above), lineSample)], repeats))
}

// beginsGame takes in a token, with the line that it starts if it starts one,
// and reports whether it is the first of another game's moves.
func (s *splitter) beginsGame(before, t *token, line []token) bool {
	if s.part == inHead {
		s.noMoves = s.noMoves || t.kind == resultToken && before.isHeading()
		if line == nil || startOfNamedMoves(line) < 0 && startOfNumberedMoves(line, s.headed) < 0 {
			return false
		}
		s.part = inMoves
	}
	switch {
	case s.part == afterEnd:
		return line != nil && (isMostlyMoves(line) || startOfNumberedMoves(line, false) == 0)
	case t.endsMoves() && before.kind != wordToken, t.kind == resultToken:
		s.part = afterEnd
	case t.kind == ordinalToken:
		s.highest = max(s.highest, t.value)
		return t.value == 1 && s.highest > 1 && !t.gap && !s.halfNumber && len(line) > 1 && line[1].kind == pointToken
	}
	s.halfNumber = t.kind == numberToken && before.kind != wordToken
	return false
}

// titleAbove returns where the last paragraph of words at the end of tokens
// starts: the title of the game that follows them.
func titleAbove(tokens []token) int {
	title := len(tokens)
	for start, line := range lines(tokens) {
		switch {
		case start == 0 || line[0].kind != wordToken || isMostlyMoves(line) || endIn(line) >= 0:
			title = len(tokens)
		case title == len(tokens) || line[0].line > tokens[start-1].line+1:
			title = start
		}
	}
	return title
}
