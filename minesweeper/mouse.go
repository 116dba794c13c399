package minesweeper

// Buttons is a set of mouse buttons.
type Buttons uint8

// The mouse buttons.
const (
	LeftButton Buttons = 1 << iota
	RightButton
	MiddleButton

	allButtons = LeftButton | RightButton | MiddleButton
)

// Mouse turns presses and releases into moves as the speed players' programs do,
// so that a game counts the same clicks in the window as in a file. The zero
// value has no button down.
//
// A Mouse plays nothing. Its moves are [Open], [Chord] or [Flag], and have no time.
// The caller plays each one, even if it will be refused: that is a wasted click.
type Mouse struct {
	held    Buttons
	chorded bool // the button still down has been part of a chord
	flagged bool // the right button set or lifted a flag as it went down

	number       Cell // the open cell that the right button was last pressed on
	openedByThen int  // how many cells were open at that press
}

// Held returns the buttons that are down.
func (m *Mouse) Held() Buttons { return m.held }

func (m *Mouse) holds(buttons Buttons) bool { return m.held&buttons != 0 }

// Press takes in a press of one button over c, which may be off the board, and
// returns the move that the press makes, if any.
func (m *Mouse) Press(g *Game, button Buttons, c Cell) (move Move, moved bool) {
	m.held |= button
	switch button {
	case LeftButton:
		m.chorded = m.chorded && m.holds(RightButton)
	case RightButton:
		m.chorded = m.chorded && m.holds(LeftButton)
		m.flagged = !m.holds(LeftButton|MiddleButton) && g.Check(Flag, c) == Accepted
		if g.IsOpen(c) {
			m.number = c
			m.openedByThen = g.opened
		}
		return Move{Action: Flag, Cell: c}, m.flagged
	}
	return Move{}, false
}

// Release is as [Mouse.Press] for a release. One off the board makes no move.
func (m *Mouse) Release(g *Game, button Buttons, c Cell) (move Move, moved bool) {
	switch {
	case button == MiddleButton:
		move, moved = Move{Action: Chord, Cell: c}, true
	case !m.holds(button):
		return Move{}, false
	case m.holds(LeftButton) && m.holds(RightButton):
		m.chorded = true
		move, moved = Move{Action: Chord, Cell: c}, true
	case m.chorded:
		m.chorded = false
	case button == LeftButton:
		move, moved = Move{Action: Open, Cell: c}, !m.holds(MiddleButton)
	case !m.flagged:
		move = Move{Action: Flag, Cell: m.wastedOn(g, c)}
		moved = g.IsOpen(move.Cell)
	}
	m.held &^= button
	return move, moved && g.size.Contains(c)
}

// wastedOn returns the cell that a wasted right click is put down to. The click counts
// wherever it is released but must change nothing, so the cell is an open one: the
// one under the release, or else the one last pressed on or opened.
func (m *Mouse) wastedOn(g *Game, release Cell) Cell {
	switch {
	case g.IsOpen(release):
		return release
	case m.openedByThen == g.opened:
		return m.number
	}
	return g.lastOpened
}

// Pending returns the move that letting go over c would make, for showing cells
// as pressed. It changes nothing.
func (m *Mouse) Pending(g *Game, c Cell) (move Move, moved bool) {
	trial := *m
	switch {
	case m.holds(MiddleButton):
		return trial.Release(g, MiddleButton, c)
	case m.holds(LeftButton):
		return trial.Release(g, LeftButton, c)
	}
	return Move{}, false
}
