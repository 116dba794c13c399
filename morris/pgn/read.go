package pgn

import (
	"errors"
	"io"
	"iter"
	"regexp"
	"strings"

	"minemill/internal/textfile"
	"minemill/morris"
)

// ReadTrees yields each game of a file, or what is wrong with it. One game's
// fault does not stop the next. It reads any encoding and any of these forms:
//
//   - PGN, with its comments, side lines and marks;
//   - bare or numbered moves, in columns or broken over lines, with a title
//     above them and remarks among and below them, which become comments;
//   - Sanmill's exports, and PlayOK's, which number the points 1 to 24;
//   - a position, alone or followed by moves.
//
// The error is [ErrNotRecord] for a file with nothing of Morris in it, and
// otherwise a [*RecordError].
func ReadTrees(data []byte) iter.Seq2[*Tree, error] {
	return func(yield func(*Tree, error) bool) {
		for game := range splitGames(textfile.Decode(data)) {
			if !yield(game.readOrMend()) {
				return
			}
		}
	}
}

// Read is [ReadTrees] for a reader.
func Read(r io.Reader) iter.Seq2[*Tree, error] {
	data, err := io.ReadAll(r)
	if err != nil {
		return func(yield func(*Tree, error) bool) { yield(nil, err) }
	}
	return ReadTrees(data)
}

// ReadTree is [ReadTrees] for a file that must hold just one game.
func ReadTree(data []byte) (tree *Tree, err error) {
	for game := range splitGames(textfile.Decode(data)) {
		if tree != nil {
			return nil, &RecordError{Fault: SecondGame, Line: game.line}
		}
		if tree, err = game.readOrMend(); err != nil {
			return nil, err
		}
	}
	return tree, nil
}

// ReadRecord returns the main line of the game that [ReadTree] reads.
func ReadRecord(data []byte) (morris.Record, error) {
	tree, err := ReadTree(data)
	if err != nil {
		return morris.Record{}, err
	}
	return tree.Record(), nil
}

func (g gameText) readOrMend() (*Tree, error) {
	tree, err := g.read()
	// A narrow page may break even a name or a number in two. Mending that is a
	// guess, so it holds only if it makes the whole record valid.
	if fault, ok := errors.AsType[*RecordError](err); ok && (fault.Fault == Unreadable || fault.Fault == Misnumbered) {
		if mended, err := scan(brokenWord.ReplaceAllStringFunc(g.source, mend), g.line).read(); err == nil {
			return mended, nil
		}
	}
	return tree, err
}

// brokenWord is a point's name, a move number or a result with a line end in it.
var brokenWord = regexp.MustCompile(`(?i)[a-g]\n[1-7]|\b\d+\n\d+\.|\b(1\n?-\n?0|0\n?-\n?1|1\n?/\n?2\n?-\n?1\n?/\n?2)\b`)

// mend moves the line ends in a word to after it.
func mend(word string) string {
	return strings.ReplaceAll(word, "\n", "") + strings.Repeat("\n", strings.Count(word, "\n"))
}

// gameReader builds the tree of one game.
type gameReader struct {
	tree     *Tree
	byNumber bool   // the moves give their points as numbers
	custom   *token // the Variant tag, if it leaves the rules open
	// firstNumber is the number of the first move, which may be any after a set-up.
	firstNumber int
	last        *Node // of the main line
	titleTagged bool  // a Title tag gives the title
}

func (g gameText) read() (*Tree, error) {
	start, byNumber := findMoves(g.tokens)
	if start == len(g.tokens) {
		// With no moves, what follows the tags or the position must still be read.
		for start > 0 && !g.tokens[start-1].isHeading() {
			start--
		}
		if start == 0 {
			return nil, ErrNotRecord
		}
	}
	head, body := g.tokens[:start], g.tokens[start:]

	r := gameReader{byNumber: byNumber}
	if fault := r.readHead(head); fault != nil {
		return nil, fault
	}
	if g.fault != nil {
		return nil, g.fault
	}
	fault := r.readBody(append(g.opening, prose(head, token.isHeading)...), body)
	switch {
	case fault == nil:
		return r.tree, nil
	case fault.Fault == IllegalMove && r.custom != nil:
		return nil, &RecordError{Fault: OtherVariant, Line: r.custom.line, Text: r.custom.tag().Value, Err: fault}
	}
	return nil, fault
}
