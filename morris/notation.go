package morris

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// ErrNotation reports text that is not a move.
var ErrNotation = errors.New("a move is written as d6, d6-d5, d6xa1 or d6-d5xa1")

// ParsePoint returns the point with a name such as "d6", in either letter case.
func ParsePoint(name string) (p Point, ok bool) {
	if len(name) != 2 {
		return NoPoint, false
	}
	p = PointAt(int(name[0]|('a'-'A'))-'a', int(name[1])-'1')
	return p, p != NoPoint
}

// String returns the move as "d6", "d6-d5", "d6xa1" or "d6-d5xa1".
func (m Move) String() string {
	text := m.To.String()
	if m.From != NoPoint {
		text = m.From.String() + "-" + text
	}
	if m.Take != NoPoint {
		text += "x" + m.Take.String()
	}
	return text
}

// ParseMove reads a move as [Move.String] writes it, in either letter case.
// The error is [ErrNotation] or [NoSuchPoint].
func ParseMove(text string) (Move, error) {
	step, take, takes := strings.Cut(strings.ToLower(text), "x")
	from, to, slides := strings.Cut(step, "-")
	if !slides {
		from, to = "", step
	}
	var m Move
	m.From, _ = ParsePoint(from)
	m.To, _ = ParsePoint(to)
	m.Take, _ = ParsePoint(take)
	switch {
	case !looksLikePoint(to), slides && !looksLikePoint(from), takes && !looksLikePoint(take):
		return m, ErrNotation
	case m.To == NoPoint, slides && m.From == NoPoint, takes && m.Take == NoPoint:
		return m, NoSuchPoint
	}
	return m, nil
}

// looksLikePoint reports whether a name is a small letter and a digit.
func looksLikePoint(name string) bool {
	return len(name) == 2 && 'a' <= name[0] && name[0] <= 'z' && '0' <= name[1] && name[1] <= '9'
}

// String returns the 24 points in reading order as W, B or a full stop, the
// side to move, and the pieces in White's and Black's hands. It leaves out the
// rules.
func (p Position) String() string {
	var board [24]byte
	for i, point := range ReadingOrder() {
		switch {
		case p.white.Has(point):
			board[i] = 'W'
		case p.black.Has(point):
			board[i] = 'B'
		default:
			board[i] = '.'
		}
	}
	return fmt.Sprintf("%s %c %d %d", board[:], p.turn.letter(), p.Hand(White), p.Hand(Black))
}

// ParsePosition reads a position as [Position.String] writes it, in either
// letter case. The error is a [*PositionError].
func (r Rules) ParsePosition(text string) (Position, error) {
	fields := strings.Fields(strings.ToUpper(text))
	if len(fields) != 4 {
		return Position{}, &PositionError{Fault: BadFields}
	}
	board, order := fields[0], ReadingOrder()
	if len(board) != len(order) || strings.Trim(board, "WB.") != "" {
		return Position{}, &PositionError{Fault: BadBoard}
	}
	var white, black Points
	for i, point := range order {
		switch board[i] {
		case 'W':
			white |= point.Set()
		case 'B':
			black |= point.Set()
		}
	}
	turn := White
	if fields[1] == "B" {
		turn = Black
	} else if fields[1] != "W" {
		return Position{}, &PositionError{Fault: BadTurn}
	}
	whiteHand, whiteErr := strconv.Atoi(fields[2])
	blackHand, blackErr := strconv.Atoi(fields[3])
	if whiteErr != nil || blackErr != nil {
		return Position{}, &PositionError{Fault: BadHand, Rules: r}
	}
	return r.NewPosition(white, black, whiteHand, blackHand, turn)
}
