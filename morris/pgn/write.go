package pgn

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"minemill/morris"
)

// PGN returns the tree as tag pairs, numbered moves with their notes, and the result.
// The space in a comment is not kept, beyond parting its words.
func (t *Tree) PGN() string {
	w := pgnWriter{column: pgnWidth}
	for _, tag := range t.pgnTags() {
		fmt.Fprintf(&w.text, "[%s \"%s\"]\n", tag.Name, escapeTag.Replace(tag.Value))
	}
	w.comment(t.root.Comment)
	w.line(t.root.Next(), true)
	w.linesAfter(t.root.End())
	w.word(resultText(t.Stated))
	w.flush()
	return w.text.String() + "\n"
}

var escapeTag = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "\r", " ")

// braceInComment stands for "}", which PGN has no way to write inside a comment.
const braceInComment = "｝"

// pgnTags returns the seven tags that PGN requires, in its order, and then the rest.
func (t *Tree) pgnTags() []morris.Tag {
	start, own := t.root.position, morris.Record{Tags: t.writtenTags()}
	tags := []morris.Tag{
		{Name: "Event", Value: "?"}, {Name: "Site", Value: "?"}, {Name: "Date", Value: "????.??.??"},
		{Name: "Round", Value: "-"}, {Name: "White", Value: "?"}, {Name: "Black", Value: "?"},
	}
	for i, tag := range tags {
		if value := own.Tag(tag.Name); value != "" {
			tags[i].Value = value
		}
	}
	tags = append(tags, morris.Tag{Name: "Result", Value: resultText(t.Stated)})
	tags = append(tags, morris.Tag{Name: "Variant", Value: start.Rules().Variant()})
	if start != start.Rules().Start() {
		tags = append(tags, morris.Tag{Name: "SetUp", Value: "1"}, morris.Tag{Name: "FEN", Value: start.SanmillFEN()})
	}
	if !t.isNamed() && t.title != titleIn(t.root.Comment) {
		tags = append(tags, morris.Tag{Name: "Title", Value: cmp.Or(t.title, "?")})
	}
	written := morris.Record{Tags: tags}
	for _, tag := range own.Tags {
		if written.Tag(tag.Name) == "" {
			tags = append(tags, tag)
		}
	}
	return tags
}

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
	w.held = w.opener + word
	w.opener = ""
}

func (w *pgnWriter) flush() {
	if w.held == "" {
		return
	}
	length := utf8.RuneCountInString(w.held)
	if w.column+1+length > pgnWidth {
		w.text.WriteByte('\n')
		w.column = 0
	}
	// A word of a comment that began a line with a bracket could pass for the next game's tag.
	if w.column > 0 || w.held[0] == '[' {
		w.text.WriteByte(' ')
		w.column++
	}
	w.text.WriteString(w.held)
	w.column += length
}

// comment writes text in braces, and reports whether there was any.
func (w *pgnWriter) comment(text string) bool {
	if text == "" {
		return false
	}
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
func (w *pgnWriter) line(first *Node, interrupted bool) {
	for n := first; n != nil; n = n.Next() {
		w.move(n, interrupted)
		interrupted = w.comment(n.Comment)
		if n.StartsSideLine() {
			continue
		}
		for _, side := range n.parent.sideLines() {
			w.sideLine(nil, side)
			interrupted = true
		}
	}
}

// linesAfter writes the side lines that go on from the last move played. PGN
// gives a side line in place of a move, so each begins by repeating that move.
func (w *pgnWriter) linesAfter(last *Node) {
	for _, side := range last.sideLines() {
		w.sideLine(last, side)
	}
}

// sideLine writes a line in brackets, after the move of repeated if it has one.
func (w *pgnWriter) sideLine(repeated, first *Node) {
	w.opener = "("
	w.comment(first.Preface)
	repeats := repeated != nil && repeated.parent != nil
	if repeats {
		number, side := repeated.Turn()
		w.word(numbered(number, side, repeated.move.String()))
	}
	w.line(first, !repeats)
	w.held += ")"
}

// move writes a move with its marks. Black's has a number only where something
// parts it from White's.
func (w *pgnWriter) move(n *Node, interrupted bool) {
	text, marks := n.move.String(), n.Marks
	if len(marks) > 0 && marks[0].HasSign() {
		text += marks[0].String()
		marks = marks[1:]
	}
	if number, side := n.Turn(); side == morris.White || interrupted {
		text = numbered(number, side, text)
	}
	w.word(text)
	for _, mark := range marks {
		w.word(mark.numbered())
	}
}

// numbered returns a move as "3. d6", or for Black "3... d6".
func numbered(number int, side morris.Side, move string) string {
	if side == morris.Black {
		return strconv.Itoa(number) + "... " + move
	}
	return strconv.Itoa(number) + ". " + move
}

func resultText(r morris.Result) string {
	switch r {
	case morris.WhiteWins:
		return "1-0"
	case morris.BlackWins:
		return "0-1"
	case morris.Draw:
		return "1/2-1/2"
	}
	return "*"
}
