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
	token          // the whole of its text, and its asides
	number   token // the move number before it; of kind wordToken if there is none
	offBoard bool
}

// writtenMoves joins points and signs into moves, whatever space parts them. It
// also returns the asides that stand before the first move.
func writtenMoves(tokens []token, byNumber bool) (before []aside, moves []writtenMove, fault *RecordError) {
	var number token
	for len(tokens) > 0 {
		first := tokens[0]
		if first.kind == ordinalToken || first.kind == numberToken && !byNumber {
			number, tokens = first, tokens[1:]
			if last := len(moves) - 1; last >= 0 {
				moves[last].asides = append(moves[last].asides, number.asides...)
			} else {
				before = append(before, number.asides...)
			}
			continue
		}
		m := writtenMove{Move: morris.Move{From: morris.NoPoint, To: morris.NoPoint, Take: morris.NoPoint}, token: token{line: first.line}, number: number}
		// next takes a sign and the point after it. Only a first point has no sign.
		next := func(signs ...tokenKind) (morris.Point, bool) {
			n := len(signs)
			if len(tokens) <= n || n > 0 && tokens[0].kind != signs[0] {
				return morris.NoPoint, false
			}
			p, ok := tokens[n].point(byNumber)
			if ok {
				for _, t := range tokens[:n+1] {
					m.text, m.asides = m.text+strings.ToLower(t.text), append(m.asides, t.asides...)
				}
				m.offBoard, tokens = m.offBoard || p == morris.NoPoint, tokens[n+1:]
			}
			return p, ok
		}
		var ok bool
		if m.To, ok = next(); !ok {
			if first.kind != wordToken && len(moves) > 0 && number.text == "" {
				first.text = moves[len(moves)-1].text + first.text
			}
			return nil, nil, faultAt(Unreadable, first)
		}
		if to, slides := next(slideToken); slides {
			m.From, m.To = m.To, to
		}
		m.Take, _ = next(takeToken)
		if moves, number = append(moves, m), (token{}); len(moves) > MaxRecordMoves {
			return nil, nil, faultAt(TooLong, first)
		}
	}
	return before, moves, nil
}

// point returns the point that a token names: NoPoint if it is off the board.
func (t token) point(byNumber bool) (p morris.Point, ok bool) {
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
	var turns [][]writtenMove
	for i, m := range moves {
		if i == 0 || m.number.text != "" {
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
