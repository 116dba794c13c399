package morris

import (
	"iter"
	"strings"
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
	kind  tokenKind
	line  int
	text  string
	value int    // the number, Point or Result
	notes []note // what stands between it and the next token
	// source is the file from the token on, and length is how much of that
	// comes before the next token.
	source string
	length int
}

// noteKind is a way to say something of a move.
type noteKind uint8

const (
	commentNote  noteKind = iota // {so}
	sideLineNote                 // (a1 g7), or a remark in such brackets
	markNote                     // !? or $14
)

type note struct {
	kind noteKind
	line int
	text string // without its brackets
}

// isHeading reports whether the token can only stand above a game's moves.
func (t token) isHeading() bool { return t.kind == tagToken || t.kind == positionToken }

// tag returns what a heading says. A position stands for a FEN tag.
func (t token) tag() Tag {
	if t.kind == positionToken {
		return Tag{"FEN", t.text}
	}
	match := tagPattern.FindStringSubmatch(t.text)
	return Tag{match[1], unescapeTag.Replace(match[2])}
}

func (t Tag) is(name string) bool { return strings.EqualFold(t.Name, name) }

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

// prose returns the tokens as notes: each run of them as a comment, just as the
// file has it, but of those that are read for their meaning only their notes.
func prose(tokens []token, isRead func(token) bool) []note {
	var notes []note
	first := 0
	for i, t := range tokens {
		switch {
		case isRead(t):
			notes, first = append(notes, t.notes...), i+1
		case i == len(tokens)-1 || isRead(tokens[i+1]):
			source := tokens[first].source
			notes = append(notes, note{commentNote, t.line, source[:len(source)-len(t.source)+t.length]})
		}
	}
	return notes
}
