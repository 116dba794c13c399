package pgn

import (
	"iter"
	"slices"
)

// gameText is the part of a file that holds one game.
type gameText struct {
	source  string
	line    int     // on which source starts
	opening []aside // before the first token
	tokens  []token
	fault   *RecordError // that stopped the scanning
}

// splitGames yields the games of a file, scanning no further than it must.
func splitGames(text string) iter.Seq[gameText] {
	return func(yield func(gameText) bool) {
		s := newScanner(text, 1)
		var split splitter
		for s.scanLine() {
			for next := split.find(s.tokens); next > 0; next = split.find(s.tokens) {
				if !yield(s.cut(next)) {
					return
				}
				split = splitter{}
			}
		}
		yield(s.gameText)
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
func (s *splitter) find(tokens []token) int {
	for ; s.seen < len(tokens); s.seen++ {
		i, t := s.seen, tokens[s.seen]
		if t.isHeading() {
			isStart := t.tag().Is("FEN")
			if s.part != inHead || s.noMoves || isStart && s.hasStart {
				return i
			}
			s.headed, s.hasStart = true, s.hasStart || isStart
			continue
		}
		var before token
		if i > 0 {
			before = tokens[i-1]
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

// beginsGame takes in a token, with the line that it starts if it starts one,
// and reports whether it is the first of another game's moves.
func (s *splitter) beginsGame(before, t token, line []token) bool {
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
		return t.value == 1 && s.highest > 1 && !s.halfNumber && len(line) > 1 && line[1].kind == pointToken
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
		case start == 0 || line[0].kind != wordToken || isMostlyMoves(line) || slices.ContainsFunc(line, token.endsMoves):
			title = len(tokens)
		case title == len(tokens) || line[0].line > tokens[start-1].line+1:
			title = start
		}
	}
	return title
}
