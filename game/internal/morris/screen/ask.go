package screen

import (
	"strings"

	"minemill/game/internal/input"
	"minemill/game/internal/morris/board"
	"minemill/game/internal/morris/session"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/morris"
)

// subject is what questions to the board are answered from.
type subject struct {
	position morris.Position // as it looks
	mine     morris.Side
	focus    morris.Point
	// The answers that differ from screen to screen.
	moves, last, status string
}

// questions returns the commands that ask the board, for those who cannot see it.
func (w words) questions(about func() subject) []ui.Command {
	ask := func(name string, key, pad input.Key, answer func(subject) string) ui.Command {
		return ui.Command{Name: name, Keys: ui.Keys(key, input.LT(pad)), Do: func() { w.Toast(answer(about())) }}
	}
	return []ui.Command{
		ask(w.T("morris.ask.mine"), "p", input.PadX, func(s subject) string { return w.pieces(s.position, s.mine) }),
		ask(w.T("morris.ask.theirs"), "t", input.PadY, func(s subject) string { return w.pieces(s.position, s.mine.Other()) }),
		ask(w.T("morris.ask.lines"), "l", input.PadA, w.lines),
		ask(w.T("morris.ask.moves"), "w", input.PadUp, func(s subject) string { return s.moves }),
		ask(w.T("morris.ask.last"), "j", input.PadB, func(s subject) string { return s.last }),
		ask(w.T("morris.ask.status"), "s", input.PadDown, func(s subject) string { return s.status }),
	}
}

func (s *Scene) asked() subject {
	turn, status := s.mill.Turn(), s.status()
	about := subject{position: turn.Shown(), mine: s.mill.Player(), focus: s.board.Focus, last: s.T("morris.ask.noMove"), status: status.spoken()}
	if before, m, ok := lastMove(s.mill.Game()); ok {
		about.last = s.played(s.player(before.Turn()), m)
	}
	if about.moves = status.headline; s.mill.PlayersTurn() {
		about.moves = s.choices(turn)
	}
	return about
}

// choices says what the player may do next in a turn.
func (w words) choices(turn session.Turn) string {
	switch {
	case turn.Position().Outcome().Over():
		return w.T("morris.refused.ended")
	case turn.Takeable() != 0:
		return w.takeable(turn)
	}
	return w.legalMoves(turn.Position())
}

func (w words) pieces(p morris.Position, side morris.Side) string {
	args := i18n.Args{"side": w.name(colour(side)), "points": board.Names(w.Text, p.Pieces(side))}
	text := w.T("morris.ask.pieces", args)
	if p.Pieces(side) == 0 {
		text = w.T("morris.ask.noPieces", args)
	}
	if p.Hand(side) > 0 {
		text = ui.Join(text, w.N("morris.ask.inHand", p.Hand(side)))
	}
	return text
}

// lines reads out the row and the column through the focus, in reading order.
func (w words) lines(s subject) string {
	v := board.Of(s.position)
	var lines [2]string
	for i, line := range s.focus.Lines() {
		var points []string
		for _, p := range morris.ReadingOrder() {
			if line.Has(p) {
				points = append(points, p.String()+" "+v.Content(w.Text, p))
			}
		}
		lines[i] = strings.Join(points, ", ")
	}
	return w.T("morris.ask.rowAndColumn", i18n.Args{"row": lines[0], "column": lines[1]})
}

// legalMoves lists the moves of the side to move, but not what they might take.
func (w words) legalMoves(p morris.Position) string {
	free := i18n.Args{"points": board.Names(w.Text, p.Free())}
	switch p.Phase(p.Turn()) {
	case morris.Placing:
		return w.T("morris.ask.canPlace", free)
	case morris.Flying:
		return w.T("morris.ask.canFly", free)
	}
	var slides []string
	for _, from := range morris.ReadingOrder() {
		if targets := p.Targets(from); targets != 0 {
			slides = append(slides, w.T("morris.move.slide", i18n.Args{"from": from.String(), "to": board.Names(w.Text, targets)}))
		}
	}
	return strings.Join(slides, "; ") + "."
}
