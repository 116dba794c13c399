package pgn

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"minemill/morris"
)

// readBody reads the moves, all that is said of them, and the result.
func (r *gameReader) readBody(opening []aside, body []token) *RecordError {
	end := endOfMoves(body)
	before, moves, fault := writtenMoves(body[:end], r.byNumber)
	if fault != nil {
		return fault
	}
	closing, fault := r.readEnding(body[end:])
	if fault != nil {
		return fault
	}
	moves = inColumnOrder(moves)
	root := r.tree.root
	r.numbering = numberingOf(root.position, moves)

	legal, fault := r.checkLine(root, moves)
	if fault != nil && errors.Is(fault, morris.MustTake) && legal == len(moves)-1 {
		fault.Fault = UnfinishedMove
		r.tree.Warnings = append(r.tree.Warnings, fault)
		closing = append(moves[legal].asides, closing...)
	} else if fault != nil {
		return fault
	}
	if fault := r.addMainLine(slices.Concat(opening, before), moves[:legal], closing); fault != nil {
		return fault
	}
	if !r.titleTagged {
		r.tree.title = titleIn(root.Comment)
	}
	return nil
}

// addMainLine adds the legal moves of the main line, with what is said before,
// among and after them.
func (r *gameReader) addMainLine(opening []aside, moves []writtenMove, closing []aside) *RecordError {
	root := r.tree.root
	r.last = root
	for i := range moves {
		r.last = r.last.add(moves[i].Move)
	}
	if len(moves) == 0 {
		return r.annotate(root, slices.Concat(opening, closing))
	}
	root.Comment = commentOf(opening)
	if fault := r.annotateLine(root, moves); fault != nil {
		return fault
	}
	r.last.Comment = joinWords(r.last.Comment, commentOf(closing))
	return nil
}

// readEnding takes the result, and returns the remarks around it.
func (r *gameReader) readEnding(ending []token) ([]aside, *RecordError) {
	if len(ending) > 0 && ending[0].kind == wordToken && isMostlyMoves(firstLine(ending)) {
		return nil, faultAt(Unreadable, ending[0])
	}
	for _, t := range ending {
		if t.kind == resultToken && t.value != int(morris.Unfinished) {
			r.tree.Stated = morris.Result(t.value)
		}
	}
	return prose(r.text, ending, func(t *token) bool { return t.kind == resultToken }), nil
}

// checkLine checks each move against the rules and its number, the first one
// after from. It returns how many are sound.
func (r *gameReader) checkLine(from *Node, moves []writtenMove) (int, *RecordError) {
	position := from.position
	var previous *writtenMove
	for i := range moves {
		m, ply := &moves[i], from.ply+i
		if fault := r.numbering.check(previous, m, ply); fault != nil {
			return i, fault
		}
		if m.offBoard {
			return i, r.illegal(ply, moves[:i+1], morris.NoSuchPoint)
		}
		if err := position.Check(m.Move); err != nil {
			return i, r.illegal(ply, moves[:i+1], err)
		}
		position = position.After(m.Move)
		previous = m
	}
	return len(moves), nil
}

// illegal returns the fault of the last of moves, under the number that the file gives it.
func (r *gameReader) illegal(ply int, moves []writtenMove, rule error) *RecordError {
	number, side := r.tree.turn(ply)
	last, own := len(moves)-1, 0
	for _, m := range moves {
		if m.number != nil {
			own = r.numbering.at(ply)
			number = own
		}
	}
	fault := faultAt(IllegalMove, token{line: moves[last].line(), text: numbered(number, side, moves[last].text())})
	fault.Move = ply + 1
	fault.Number = own
	fault.Err = rule
	return fault
}

// annotateLine gives each move of a line that the tree has what is said of it.
func (r *gameReader) annotateLine(from *Node, moves []writtenMove) *RecordError {
	for i := range moves {
		from = from.child(moves[i].Move)
		if fault := r.annotate(from, moves[i].asides); fault != nil {
			return fault
		}
	}
	return nil
}

// annotate gives a move its marks, comments and side lines. What stands in round
// brackets and is no legal line is kept as a comment.
func (r *gameReader) annotate(n *Node, asides []aside) *RecordError {
	if len(asides) == 0 {
		return nil
	}
	var comments []aside
	for _, said := range asides {
		switch said.kind {
		case markAside:
			if mark, ok := parseMark(said.text); ok && n.parent != nil && !slices.Contains(n.Marks, mark) {
				n.Marks = append(n.Marks, mark)
			}
		case commentAside:
			comments = append(comments, said)
		case bracketAside:
			isLine, fault := r.readSideLine(n, said)
			if fault != nil {
				return fault
			}
			if !isLine {
				comments = append(comments, said)
			}
		}
	}
	n.Comment = joinComments(n.Comment, commentOf(comments))
	return nil
}

// readSideLine adds the moves in a pair of brackets after the move of n, if
// they are all legal. Only a limit is a fault.
func (r *gameReader) readSideLine(n *Node, said aside) (isLine bool, limit *RecordError) {
	text := scan(said.text, said.line)
	tokens, closing := cutResult(text.tokens)
	before, moves, fault := writtenMoves(tokens, r.byNumber)
	if len(moves) == 0 && (fault == nil || !looksLikeMoves(tokens)) {
		return false, nil
	}
	var from *Node
	if fault == nil {
		from = r.branchPoint(n, moves[0].number)
		_, fault = r.checkLine(from, moves)
	}
	if fault != nil {
		r.tree.Warnings = append(r.tree.Warnings, &RecordError{Fault: BadSideLine, Line: fault.Line, Err: fault})
		return false, nil //nolint:nilerr // The fault is kept as a warning.
	}
	last := &moves[len(moves)-1]
	last.asides = append(last.asides, closing...)
	first, limit := r.addSideLine(from, moves)
	if limit != nil {
		return false, limit
	}
	first.Preface = joinComments(first.Preface, commentOf(slices.Concat(text.opening, before)))
	first.settlePreface()
	return true, r.annotateLine(from, moves)
}

// cutResult parts the result at the end of a side line from its moves. A line
// has no result of its own, so that becomes a comment.
func cutResult(tokens []token) (moves []token, closing []aside) {
	last := len(tokens) - 1
	if last < 0 || tokens[last].kind != resultToken {
		return tokens, nil
	}
	if result := tokens[last]; result.value != int(morris.Unfinished) {
		closing = []aside{{commentAside, result.line, result.text}}
	}
	return tokens[:last], append(closing, tokens[last].asides...)
}

// looksLikeMoves reports whether brackets that cannot be read were meant as a
// side line, and not as a remark.
func looksLikeMoves(tokens []token) bool {
	return len(tokens) > 1 && tokens[0].kind == ordinalToken && tokens[1].kind == pointToken ||
		count(tokens, pointToken) > count(tokens, wordToken)+1
}

// branchPoint returns the position from which a side line after the move of n
// is played. That is the one before the move, unless the line's number says otherwise.
func (r *gameReader) branchPoint(n *Node, number *token) *Node {
	ply, known := r.numbering.plyOf(number)
	if !known || ply > n.ply {
		return cmp.Or(n.parent, n)
	}
	for n.ply > ply {
		n = n.parent
	}
	return n
}

// addSideLine adds legal moves, and returns the first that the tree lacked, or
// else the first of all. A line that goes on from the game's last move fixes
// the main line, which would otherwise grow.
func (r *gameReader) addSideLine(from *Node, moves []writtenMove) (first *Node, limit *RecordError) {
	n := from
	for _, m := range moves {
		if n == r.last && !n.played {
			r.tree.Fix()
		}
		isNew := n.child(m.Move) == nil
		next, err := n.Play(m.Move)
		if err != nil {
			limit = faultOfMove(err, m.text())
			limit.Line = m.line()
			return nil, limit
		}
		if isNew && first == nil {
			first = next
		}
		n = next
	}
	return cmp.Or(first, from.child(moves[0].Move)), nil
}

// commentOf returns the words of all the asides but the marks.
func commentOf(asides []aside) string {
	var texts []string
	for _, said := range asides {
		if said.kind != markAside {
			texts = append(texts, said.text)
		}
	}
	return joinWords(texts...)
}

// joinWords returns the words of all the texts, in memory apart from the file's.
func joinWords(texts ...string) string { return strings.Clone(plainWords(strings.Join(texts, " "))) }
