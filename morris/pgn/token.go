package pgn

import (
	"iter"

	"minemill/morris"
)

// tokenKind is what a piece of a record's text is.
type tokenKind uint8

const (
	wordToken     tokenKind = iota // anything that is none of the others
	tagToken                       // [Name "value"]
	positionToken                  // a position, ours or Sanmill's
	ordinalToken                   // "12." or "12...": a move number for certain
	numberToken                    // "12": a move number, or a point as PlayOK writes it
	pointToken                     // "d6", or a name like it that is off the board
	slideToken                     // "-"
	takeToken                      // "x"
	resultToken                    // "1-0"
)

type token struct {
	kind   tokenKind
	line   int
	text   string
	value  int     // the number, Point or Result
	asides []aside // what stands between it and the next token
	// source is the file from the token on, and length is how much of that
	// comes before the next token.
	source string
	length int
}

// asideKind is a way to say something of a move.
type asideKind uint8

const (
	commentAside asideKind = iota // {so}
	bracketAside                  // (a1 g7), or a remark in such brackets
	markAside                     // !? or $14
)

type aside struct {
	kind asideKind
	line int
	text string // without its brackets
}

// isTagName reports whether PGN allows a name for a tag.
func isTagName(name string) bool { return name != "" && tagNameLength(name) == len(name) }

// tagNameLength returns the length of the letters, digits and underscores that text starts with.
func tagNameLength(text string) int {
	for i := range len(text) {
		c := text[i]
		if letter := c | ('a' - 'A'); (letter < 'a' || letter > 'z') && (c < '0' || c > '9') && c != '_' {
			return i
		}
	}
	return len(text)
}

// isHeading reports whether the token can only stand above a game's moves.
func (t token) isHeading() bool { return t.kind == tagToken || t.kind == positionToken }

// tag returns what a heading says. A position stands for a FEN tag.
func (t token) tag() morris.Tag {
	if t.kind == positionToken {
		return morris.Tag{Name: "FEN", Value: t.text}
	}
	match := tagPattern.FindStringSubmatch(t.text)
	return morris.Tag{Name: match[1], Value: unescapeTag.Replace(match[2])}
}

// firstLine returns the tokens at the start that share a line. A heading is a
// line of its own.
func firstLine(tokens []token) []token {
	end := 1
	for end < len(tokens) && tokens[end].line == tokens[0].line && !tokens[end].isHeading() && !tokens[0].isHeading() {
		end++
	}
	return tokens[:end]
}

// lines yields each line of tokens, and the index at which it starts.
func lines(tokens []token) iter.Seq2[int, []token] {
	return func(yield func(int, []token) bool) {
		for start := 0; start < len(tokens); {
			line := firstLine(tokens[start:])
			if !yield(start, line) {
				return
			}
			start += len(line)
		}
	}
}

func count(tokens []token, kind tokenKind) int {
	n := 0
	for _, t := range tokens {
		if t.kind == kind {
			n++
		}
	}
	return n
}

// prose returns the tokens as asides: each run of them as a comment, just as the
// file has it, but of those that are read for their meaning only their asides.
func prose(tokens []token, isRead func(token) bool) []aside {
	var asides []aside
	first := 0
	for i, t := range tokens {
		switch {
		case isRead(t):
			asides, first = append(asides, t.asides...), i+1
		case i == len(tokens)-1 || isRead(tokens[i+1]):
			source := tokens[first].source
			asides = append(asides, aside{commentAside, t.line, source[:len(source)-len(t.source)+t.length]})
		}
	}
	return asides
}
