package pgn

import (
	"iter"
	"slices"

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
	faultToken                     // the rest of a game that cannot be scanned
)

type token struct {
	kind tokenKind
	// gap is set when "..." or "--" follows in place of a move.
	gap    bool
	line   int
	text   string
	value  int     // the number, Point, Result or RecordFault, or the length of a tag's name
	asides []aside // what stands between it and the next token
	// start and end are the offsets in the scanned text of this token and the next.
	start, end int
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

// isHeading reports whether the token can only stand above a game's moves.
func (t *token) isHeading() bool { return t.kind == tagToken || t.kind == positionToken }

func (t *token) isNumber() bool { return t.kind == ordinalToken || t.kind == numberToken }

// tag returns what a heading says. A position stands for a FEN tag.
func (t *token) tag() morris.Tag {
	if t.kind == positionToken {
		return morris.Tag{Name: "FEN", Value: t.text}
	}
	return morris.Tag{Name: t.text[:t.value], Value: t.text[t.value:]}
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
	for i := range tokens {
		if tokens[i].kind == kind {
			n++
		}
	}
	return n
}

// index returns where the first token of a kind is, or -1.
func index(tokens []token, kind tokenKind) int {
	return slices.IndexFunc(tokens, func(t token) bool { return t.kind == kind })
}

// prose returns the tokens of a text as asides: each run of them as a comment,
// just as the text has it, but of headings and results only their asides.
func prose(text string, tokens []token, isRead func(*token) bool) []aside {
	var asides []aside
	first := 0
	for i := range tokens {
		switch t := &tokens[i]; {
		case isRead(t):
			asides = append(asides, t.asides...)
			first = i + 1
		case i == len(tokens)-1 || isRead(&tokens[i+1]):
			asides = append(asides, aside{commentAside, t.line, text[tokens[first].start:t.end]})
		}
	}
	return asides
}
