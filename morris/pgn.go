package morris

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// PGN returns the record as tag pairs, numbered moves and the result. A start
// other than the usual one goes in a FEN tag, as [Position.String] writes it.
func (r Record) PGN() string { return r.Tree().PGN() }

// PGN returns what [Record.PGN] does, with the comments, marks and side lines.
// The space in a comment is not kept, beyond parting its words.
func (t *Tree) PGN() string {
	w := pgnWriter{column: pgnWidth}
	for _, tag := range t.pgnTags() {
		fmt.Fprintf(&w.text, "[%s \"%s\"]\n", tag.Name, escapeTag.Replace(tag.Value))
	}
	w.comment(t.root.Comment)
	w.line(t.root.Next())
	w.word(t.Stated.pgn())
	w.flush()
	return w.text.String() + "\n"
}

var (
	escapeTag   = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "\r", " ")
	unescapeTag = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

// braceInComment stands for "}", which PGN has no way to write inside a comment.
const braceInComment = "｝"

// pgnTags returns the seven tags that PGN requires, in its order, and then the rest.
func (t *Tree) pgnTags() []Tag {
	start := t.root.position
	tags := []Tag{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "-"}, {"White", "?"}, {"Black", "?"}}
	for i, tag := range tags {
		if value := t.Tag(tag.Name); value != "" {
			tags[i].Value = value
		}
	}
	tags = append(tags, Tag{"Result", t.Stated.pgn()}, Tag{"Variant", start.Rules().variant()})
	if start != start.Rules().Start() {
		tags = append(tags, Tag{"SetUp", "1"}, Tag{"FEN", start.String()})
	}
	written := Record{Tags: tags}
	for _, tag := range t.Tags {
		if written.Tag(tag.Name) == "" {
			tags = append(tags, tag)
		}
	}
	return tags
}

// Tag returns the value of the named tag, or "" if there is none.
func (t *Tree) Tag(name string) string { return Record{Tags: t.Tags}.Tag(name) }

// pgnWidth is the length of the longest line that PGN allows.
const pgnWidth = 79

// pgnWriter fills lines with words. It holds each word back until the next, so
// that a closing bracket can be joined to it.
type pgnWriter struct {
	text   strings.Builder
	column int
	held   string
	opener string // goes before the next word
}

func (w *pgnWriter) word(word string) {
	w.flush()
	w.held, w.opener = w.opener+word, ""
}

func (w *pgnWriter) flush() {
	if w.held == "" {
		return
	}
	length := utf8.RuneCountInString(w.held)
	if w.column += 1 + length; w.column > pgnWidth {
		w.text.WriteString("\n" + w.held)
		w.column = length
	} else {
		w.text.WriteString(" " + w.held)
	}
}

// comment writes text in braces, and reports whether there was any.
func (w *pgnWriter) comment(text string) bool {
	words := strings.Fields(strings.ReplaceAll(text, "}", braceInComment))
	if len(words) == 0 {
		return false
	}
	w.opener += "{"
	for _, word := range words {
		w.word(word)
	}
	w.held += "}"
	return true
}

// line writes first and the moves after it, each with the side lines that are
// given in its place.
func (w *pgnWriter) line(first *Node) {
	interrupted := true
	for n := first; n != nil; n = n.Next() {
		w.move(n, interrupted)
		interrupted = w.comment(n.Comment)
		if n.StartsSideLine() {
			continue
		}
		for _, side := range n.parent.SideLines() {
			w.opener = "("
			w.comment(side.Preface)
			w.line(side)
			w.held += ")"
			interrupted = true
		}
	}
}

// move writes a move with its marks. Black's has a number only where something
// parts it from White's.
func (w *pgnWriter) move(n *Node, interrupted bool) {
	text, marks := n.move.String(), n.Marks
	if len(marks) > 0 && marks[0].hasSign() {
		text, marks = text+marks[0].String(), marks[1:]
	}
	if number, side := n.Turn(); side == White || interrupted {
		text = numbered(number, side, text)
	}
	w.word(text)
	for _, mark := range marks {
		w.word(mark.numbered())
	}
}

// numbered returns a move as "3. d6", or for Black "3... d6".
func numbered(number int, side Side, move string) string {
	return strconv.Itoa(number) + [...]string{". ", "... "}[side] + move
}

func (r Result) pgn() string {
	switch r {
	case WhiteWins:
		return "1-0"
	case BlackWins:
		return "0-1"
	case Draw:
		return "1/2-1/2"
	}
	return "*"
}
