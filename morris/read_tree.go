package morris

import (
	"errors"
	"slices"
	"strings"
)

// readBody reads the moves, all that is said of them, and the result.
func (r *gameReader) readBody(opening []note, body []token) *RecordError {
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
	r.firstNumber = 1
	root := r.tree.root
	if len(moves) > 0 && moves[0].number.value > 0 && root.position != root.position.Rules().Start() {
		r.firstNumber = moves[0].number.value
	}
	root.Comment = commentOf(slices.Concat(opening, before))

	played, fault := r.playLine(root, moves)
	if fault != nil && errors.Is(fault, MustTake) && played == len(moves)-1 {
		fault.Fault = UnfinishedMove
		r.tree.Warnings, closing = append(r.tree.Warnings, fault), append(moves[played].notes, closing...)
	} else if fault != nil {
		return fault
	}
	last := root.End()
	last.Comment = joinComments(last.Comment, commentOf(closing))
	return nil
}

// readEnding takes the result, and returns the remarks around it.
func (r *gameReader) readEnding(ending []token) ([]note, *RecordError) {
	if len(ending) > 0 && ending[0].kind == wordToken && isMostlyMoves(firstLine(ending)) {
		return nil, faultAt(Unreadable, ending[0])
	}
	for _, t := range ending {
		if t.kind == resultToken && t.value != int(Unfinished) {
			r.tree.Stated = Result(t.value)
		}
	}
	return prose(ending, func(t token) bool { return t.kind == resultToken }), nil
}

// playLine checks each move against the rules and its number and adds it, the
// first one after from. It returns how many it has added.
func (r *gameReader) playLine(from *Node, moves []writtenMove) (int, *RecordError) {
	for i, m := range moves {
		if m.number.text != "" && !r.inStep(m.number.value, from.ply) {
			return i, faultAt(Misnumbered, m.number)
		}
		err := from.check(m.Move)
		switch {
		case errors.Is(err, ErrTreeFull):
			return i, &RecordError{Fault: TooLong, Line: m.line, Err: err}
		case m.offBoard:
			return i, r.illegal(from, moves[:i+1], NoSuchPoint)
		case err != nil:
			return i, r.illegal(from, moves[:i+1], err)
		}
		from = from.add(m.Move)
		if fault := r.annotate(from, m.notes); fault != nil {
			return i, fault
		}
	}
	return len(moves), nil
}

// inStep reports whether a number fits the move at index i. People number pairs
// of moves or single ones, and from a set-up position they start where they like.
func (r *gameReader) inStep(number, i int) bool {
	turn, _ := Record{Start: r.tree.root.position}.Turn(i)
	return slices.Contains([]int{turn - 1, i / 2, i}, number-r.firstNumber)
}

// illegal returns the fault of the last of moves, under the number that the file gives it.
func (r *gameReader) illegal(from *Node, moves []writtenMove, rule error) *RecordError {
	number, side := Record{Start: r.tree.root.position}.Turn(from.ply)
	last, own := len(moves)-1, 0
	for i, m := range moves {
		if m.number.text != "" {
			own = m.number.value + (last-i)/2
			number = own
		}
	}
	fault := faultAt(IllegalMove, token{line: moves[last].line, text: numbered(number, side, moves[last].text)})
	fault.Move, fault.Number, fault.Err = from.ply+1, own, rule
	return fault
}

// annotate gives a move its marks, comments and side lines. What stands in round
// brackets and is no legal line is kept as a comment.
func (r *gameReader) annotate(n *Node, notes []note) *RecordError {
	var comments []note
	for _, said := range notes {
		switch said.kind {
		case markNote:
			if mark, ok := parseMark(said.text); ok && !slices.Contains(n.Marks, mark) {
				n.Marks = append(n.Marks, mark)
			}
		case commentNote:
			comments = append(comments, said)
		case sideLineNote:
			isLine, fault := r.readSideLine(n.parent, said)
			if fault != nil {
				return fault
			}
			if !isLine {
				comments = append(comments, said)
			}
		}
	}
	n.Comment = commentOf(comments)
	return nil
}

// readSideLine adds the moves of a note after from, if they are all legal. Only
// a limit is a fault.
func (r *gameReader) readSideLine(from *Node, said note) (isLine bool, limit *RecordError) {
	text := scan(said.text, said.line)
	before, moves, fault := writtenMoves(text.tokens, r.byNumber)
	if isRemark := text.fault != nil || fault != nil || len(moves) == 0; isRemark {
		return false, nil
	}
	lines, warnings := len(from.next), len(r.tree.Warnings)
	_, fault = r.playLine(from, moves)
	switch {
	case fault == nil:
		from.next[lines].Preface = commentOf(slices.Concat(text.opening, before))
		return true, nil
	case fault.Fault == TooLong:
		return false, fault
	}
	for len(from.next) > lines {
		from.next[lines].Delete()
	}
	r.tree.Warnings = append(r.tree.Warnings[:warnings], &RecordError{Fault: BadSideLine, Line: fault.Line, Err: fault})
	return false, nil
}

// commentOf returns the words of all the notes but the marks.
func commentOf(notes []note) string {
	var words []string
	for _, said := range notes {
		if said.kind != markNote {
			words = append(words, strings.Fields(said.text)...)
		}
	}
	return strings.ReplaceAll(strings.Join(words, " "), braceInComment, "}")
}
