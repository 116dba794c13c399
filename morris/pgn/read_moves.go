package pgn

import (
	"cmp"
	"slices"
	"strings"

	"minemill/morris"
)

// writtenMove is a move as the record has it, before the rules have seen it.
type writtenMove struct {
	morris.Move
	offBoard bool
	parts    []token // its points and signs
	number   *token  // the move number before it, or nil
	asides   []aside
}

func (m *writtenMove) line() int { return m.parts[0].line }

func (m *writtenMove) text() string {
	var text strings.Builder
	for _, part := range m.parts {
		text.WriteString(strings.ToLower(part.text))
	}
	return text.String()
}

// gapFollows reports whether dashes stand in place of the next move.
func (m *writtenMove) gapFollows() bool { return m.parts[len(m.parts)-1].gap }

// writtenMoves joins points and signs into moves, whatever space parts them. It
// also returns the asides that stand before the first move.
func writtenMoves(tokens []token, byNumber bool) (before []aside, moves []writtenMove, fault *RecordError) {
	moves = make([]writtenMove, 0, min(len(tokens)/2, MaxRecordMoves))
	var number *token
	for len(tokens) > 0 {
		first := &tokens[0]
		if first.kind == ordinalToken || first.kind == numberToken && !byNumber {
			if last := len(moves) - 1; last >= 0 {
				moves[last].asides = append(moves[last].asides, first.asides...)
			} else {
				before = append(before, first.asides...)
			}
			number = first
			tokens = tokens[1:]
			continue
		}
		m, ok := moveAt(tokens, byNumber)
		switch {
		case !ok && first.text == "(":
			return nil, nil, faultAt(Unclosed, *first)
		case !ok && first.kind != wordToken && len(moves) > 0 && number == nil:
			return nil, nil, faultAt(Unreadable, token{line: first.line, text: moves[len(moves)-1].text() + first.text})
		case !ok:
			return nil, nil, faultAt(Unreadable, *first)
		case len(moves) == MaxRecordMoves:
			return nil, nil, faultAt(TooLong, *first)
		}
		m.number = number
		moves = append(moves, m)
		number = nil
		tokens = tokens[len(m.parts):]
	}
	return before, moves, nil
}

// moveAt returns the move that tokens start with.
func moveAt(tokens []token, byNumber bool) (m writtenMove, ok bool) {
	m.Move = morris.Move{From: morris.NoPoint, Take: morris.NoPoint}
	m.To, ok = tokens[0].point(byNumber)
	if !ok {
		return m, false
	}
	m.offBoard = m.To == morris.NoPoint
	length := 1
	if to, slides := signedPoint(tokens[length:], slideToken, byNumber); slides {
		m.From, m.To = m.To, to
		m.offBoard = m.offBoard || to == morris.NoPoint
		length += 2
	}
	if take, takes := signedPoint(tokens[length:], takeToken, byNumber); takes {
		m.Take = take
		m.offBoard = m.offBoard || take == morris.NoPoint
		length += 2
	}
	m.parts = tokens[:length]
	for i := range m.parts {
		m.asides = append(m.asides, m.parts[i].asides...)
	}
	return m, true
}

// signedPoint returns the point after the sign that tokens start with.
func signedPoint(tokens []token, sign tokenKind, byNumber bool) (p morris.Point, ok bool) {
	if len(tokens) < 2 || tokens[0].kind != sign {
		return morris.NoPoint, false
	}
	return tokens[1].point(byNumber)
}

// point returns the point that a token names: NoPoint if it is off the board.
func (t *token) point(byNumber bool) (p morris.Point, ok bool) {
	switch {
	case !byNumber:
		return morris.Point(t.value), t.kind == pointToken
	case t.value < 1 || t.value > int(morris.NoPoint):
		return morris.NoPoint, t.kind == numberToken
	}
	return morris.ReadingOrder()[t.value-1], t.kind == numberToken
}

// inColumnOrder sorts moves that are set in several columns side by side, as on
// a score sheet: their numbers run from 1 with none left out or used twice.
func inColumnOrder(moves []writtenMove) []writtenMove {
	if len(moves) == 0 || moves[0].number == nil || numbersRise(moves) {
		return moves
	}
	var turns [][]writtenMove
	for _, m := range moves {
		if m.number != nil {
			turns = append(turns, nil)
		}
		turns[len(turns)-1] = append(turns[len(turns)-1], m)
	}
	slices.SortStableFunc(turns, func(a, b []writtenMove) int { return cmp.Compare(a[0].number.value, b[0].number.value) })
	for i, turn := range turns {
		if turn[0].number.value != i+1 {
			return moves
		}
	}
	return slices.Concat(turns...)
}

func numbersRise(moves []writtenMove) bool {
	highest := 0
	for i := range moves {
		if number := moves[i].number; number != nil {
			if number.value < highest {
				return false
			}
			highest = number.value
		}
	}
	return true
}
