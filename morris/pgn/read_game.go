package pgn

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"minemill/internal/textfile"
	"minemill/morris"
)

// gameReader builds the tree of one game.
type gameReader struct {
	*gameText
	// rules are those of the record, or those to try if it names none.
	rules       morris.Rules
	rulesNamed  bool
	custom      *token // the Variant tag, if it leaves the rules open
	titleTagged bool   // a Title tag gives the title
	byNumber    bool   // the moves give their points as numbers
	numbering   numbering
	tree        *Tree
	last        *Node // of the main line
}

// read returns the game's tree, or the error that best explains why it has none.
func (g *gameText) read() (*Tree, error) {
	r := gameReader{gameText: g}
	err := r.readGame()
	fault, isFault := errors.AsType[*RecordError](err)
	switch {
	case err == nil:
		return r.tree, nil
	case !isFault:
		return nil, err
	case g.isChess():
		return nil, fmt.Errorf("line %d: %w", g.line, ErrChess)
	}
	if mended := g.mended(fault); mended != nil {
		return mended, nil
	}
	if fault.Fault == IllegalMove && !r.rulesNamed {
		fault.LegalUnder = g.legalUnder()
	}
	if fault.Fault == IllegalMove && r.custom != nil {
		fault = &RecordError{Fault: OtherVariant, Line: r.custom.line, Text: r.custom.tag().Value, Err: fault}
	}
	fault.Bare = g.isBare()
	return nil, fault
}

func (r *gameReader) readGame() error {
	start, byNumber := findMoves(r.tokens)
	if start == len(r.tokens) {
		// With no moves, what follows the tags or the position must still be read.
		for start > 0 && !r.tokens[start-1].isHeading() {
			start--
		}
		if start == 0 {
			return r.noRecord()
		}
	} else {
		r.byNumber = byNumber
	}
	if r.end-r.start > textfile.MaxSize {
		return &RecordError{Fault: TooLong, Line: r.line, Err: ErrGameTooLarge}
	}
	head, body := r.tokens[:start], r.tokens[start:]
	if fault := r.readHead(head); fault != nil {
		return fault
	}
	if i := index(r.tokens, faultToken); i >= 0 {
		return scanFault(r.tokens[i])
	}
	opening := slices.Concat(r.opening, prose(r.text, head, (*token).isHeading))
	if fault := r.readBody(opening, body); fault != nil {
		return fault
	}
	r.tree.Bare = r.isBare()
	return nil
}

// noRecord returns the error of a text with no tags, position or moves. Beside
// other games it is a fault of its own, and says nothing of the whole file.
func (g *gameText) noRecord() error {
	if g.line == 1 && g.start == 0 && g.end == len(g.text) || len(g.tokens) == 0 {
		return ErrNotRecord
	}
	if i := index(g.tokens, faultToken); i >= 0 {
		return scanFault(g.tokens[i])
	}
	return faultAt(Unreadable, g.tokens[max(0, index(g.tokens, wordToken))])
}

func scanFault(t token) *RecordError {
	fault := faultAt(RecordFault(t.value), t)
	if fault.Fault == TooDeep {
		fault.Err = ErrTooDeep
	}
	return fault
}

// isBare reports whether the game has neither a tag nor a first move with a number.
func (g *gameText) isBare() bool {
	if index(g.tokens, tagToken) >= 0 {
		return false
	}
	start, _ := findMoves(g.tokens)
	return start == len(g.tokens) || !g.tokens[start].isNumber()
}

// chessMove is a move of chess that cannot be taken for a point.
var chessMove = regexp.MustCompile(`^(O-O(-O)?|0-0(-0)?|[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8](=[QRBN])?|h[1-8])$`)

// isChess reports whether a game has a chessboard in its FEN tag, or too many
// moves of chess to be slips of the pen.
func (g *gameText) isChess() bool {
	const ranks = 8
	chess, others := 0, 0
	for _, t := range g.tokens {
		switch {
		case t.kind == tagToken && t.tag().Is("FEN") && strings.Count(t.text, "/") == ranks-1:
			return true
		case t.kind == pointToken && t.value == int(morris.NoPoint):
			chess++
		case t.kind == pointToken:
			others++
		case t.kind == wordToken && chessMove.MatchString(strings.TrimLeft(t.text, "0123456789.")):
			chess++
		}
	}
	return chess >= 2 && 2*chess >= others
}

// brokenWord is a point's name, a move number or a result with a line end in it.
var brokenWord = regexp.MustCompile(`(?i)[a-g]\n[1-7]|\b\d+\n\d+\.|\b(1\n?-\n?0|0\n?-\n?1|1\n?/\n?2\n?-\n?1\n?/\n?2)\b`)

// mended returns the tree of a game in which a narrow page has broken a name or
// a number in two, or nil. Mending is a guess, so it holds only if it makes the
// whole record valid.
func (g *gameText) mended(fault *RecordError) *Tree {
	if fault.Fault != Unreadable && fault.Fault != Misnumbered && fault.Fault != MissingMove {
		return nil
	}
	text := brokenWord.ReplaceAllStringFunc(g.source(), func(word string) string {
		return strings.ReplaceAll(word, "\n", "") + strings.Repeat("\n", strings.Count(word, "\n"))
	})
	r := gameReader{gameText: scan(text, g.line)}
	if r.readGame() != nil {
		return nil
	}
	return r.tree
}

// legalUnder returns the plainest rules under which all of a game's moves are
// legal, or the standard game if there are none.
func (g *gameText) legalUnder() morris.Rules {
	for _, houseRule := range []morris.Rules{0, morris.TakeAny} {
		for _, game := range morris.Games() {
			r := gameReader{gameText: g, rules: game | houseRule}
			if r.readGame() == nil {
				return r.rules
			}
		}
	}
	return morris.Standard
}
