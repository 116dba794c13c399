// Package board is the Minesweeper board as a widget. A game, a replay, a lesson
// and a puzzle are all this board over different state.
package board

import (
	"time"

	"minemill/game/internal/geom"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// ID is the board's widget ID.
const ID = "board"

// State is what a board shows, and where its moves go.
type State struct {
	Game     *minesweeper.Game
	Marks    Marks
	Odds     *solver.Chances // nil for none
	Hidden   bool            // paused: nothing of the game shows, to the eye or the ear
	FlagMode bool
	Large    bool // a small board on its own, whose cells may be larger than a game's
	// Play gets the player's moves, whether or not the rules will take them.
	// It is nil on a board that is only looked at.
	Play func(minesweeper.Action, minesweeper.Cell)
	// Unhide is what a click on a hidden board does.
	Unhide func()
}

// Board is what lasts between one build of the widget and the next: the focus,
// the zoom and the press in progress.
type Board struct {
	env   *scene.Env
	state State

	cursor minesweeper.Cell
	view   viewport
	press  press
	ripple ripple
}

// ripple is an opening that spreads from a cell.
type ripple struct {
	from  minesweeper.Cell
	start time.Time
	cells map[minesweeper.Cell]bool
}

// New returns a board with the focus on a cell.
func New(env *scene.Env, focus minesweeper.Cell) *Board {
	b := &Board{env: env}
	b.Reset(focus)
	return b
}

// Reset readies the board for another game.
func (b *Board) Reset(focus minesweeper.Cell) {
	b.press, b.ripple = press{spent: true}, ripple{}
	b.MoveTo(focus)
}

// Cursor returns the cell that has the focus.
func (b *Board) Cursor() minesweeper.Cell { return b.cursor }

// MoveTo puts the focus on a cell and scrolls to it.
func (b *Board) MoveTo(c minesweeper.Cell) { b.cursor, b.view.chase = c, true }

// Widget returns the board over a state. It fills the room that it is given.
func (b *Board) Widget(state State) *ui.Widget {
	b.state = state
	size := state.Game.Size()
	if !size.Contains(b.cursor) {
		b.MoveTo(size.Middle())
	}
	if b.view.size != size {
		b.view = viewport{size: size}
	}
	b.view.large = state.Large
	// Only Expert's shape stands up: on any other board the player chose the sides.
	expert := minesweeper.Expert()
	b.view.turn(size.Width == expert.Width && size.Height == expert.Height && b.env.Window.H > b.env.Window.W)

	rows, columns := b.view.shape()
	least := geom.Size{H: min(float64(rows)*leastCell+2*padding, 170)}
	if window := b.env.Window; b.env.Cramped() {
		// The page scrolls in any case, so the board may have a screenful.
		least.H = min(float64(rows)*geom.Clamp((window.W-60)/float64(columns), leastCell, 32)+2*padding, window.H-40)
	}
	w := ui.Custom(least, b.paint).As(access.RoleBoard, b.env.T("board.name")).Grow()
	w.ID, w.Focusable, w.Handle = ID, true, b.handle
	if state.Hidden {
		w.Role, w.Label, w.Handle, w.Activate = access.RoleButton, b.env.T("board.paused"), nil, state.Unhide
		w.Grid = &ui.Grid{FocusRect: func(room geom.Rect) geom.Rect { return resumeButton(b.layout(room).panel) }, Round: true}
		b.press = press{spent: true}
		return w
	}
	w.Grid = &ui.Grid{
		Rows: rows, Columns: columns, Count: size.Area(), Focus: b.view.index(b.cursor),
		FocusRect: func(room geom.Rect) geom.Rect { return b.layout(room).cellRect(b.cursor) },
		Cells:     b.cells,
		SetFocus:  func(i int) { b.MoveTo(b.view.cell(i)) },
		Activate:  func(i int) { b.activate(b.view.cell(i)) },
	}
	return w
}

// SizeIn returns how much of a room a Large board takes.
func SizeIn(size minesweeper.Size, room geom.Size) geom.Size {
	columns, rows := float64(size.Width), float64(size.Height)
	cell := geom.Clamp(min((room.W-2*padding)/columns, (room.H-2*padding)/rows), leastCell, mostZoomed)
	return geom.Size{W: min(room.W, cell*columns+2*padding), H: cell*rows + 2*padding}
}

// Picture returns a board that takes no focus and no input, and always fits.
func Picture(env *scene.Env, game *minesweeper.Game, marks Marks) *ui.Widget {
	b := &Board{env: env, state: State{Game: game, Marks: marks}, view: viewport{size: game.Size(), shrinks: true}}
	return ui.Custom(geom.Size{}, b.paint)
}

func (b *Board) layout(room geom.Rect) layout { return b.view.layout(room, b.env.Scale, b.cursor) }

func (b *Board) play(action minesweeper.Action, c minesweeper.Cell) {
	if b.state.Play != nil && !b.state.Hidden {
		b.state.Play(action, c)
	}
}

// activate opens a covered cell, and chords on an open one.
func (b *Board) activate(c minesweeper.Cell) {
	if b.state.Game.Face(c).IsOpen() {
		b.play(minesweeper.Chord, c)
	} else {
		b.play(minesweeper.Open, c)
	}
}
