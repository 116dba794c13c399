// Package board is the Minesweeper board as a widget. A game, a replay, a lesson
// and a puzzle are all this board over different state.
package board

import (
	"minemill/game/geom"
	"minemill/game/mines/prefs"
	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/ui"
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
	NoHelp   bool // a click flags no obvious mines, whatever the settings say
	Large    bool // a small board on its own, which fits its page whatever the settings say
	// Play gets the player's moves, whether or not the rules will take them.
	// It is nil on a board that is only looked at.
	Play func(minesweeper.Action, minesweeper.Cell)
	// Unhide is what a click on a hidden board does.
	Unhide func()
	// Track gets each move, press and release of the pointer, with its place in
	// cells, before the move that it makes. It may be nil.
	Track func(x, y float64, held minesweeper.Buttons)
	// Restart is what the middle button does once the game is over. It may be nil.
	Restart func()
	// Pressed is the cells to draw pressed on a board that is only looked at.
	Pressed []minesweeper.Cell
	// Shifted is how far to the right the last move has pushed the board, which slides there.
	Shifted float64
}

// Board is what lasts between one build of the widget and the next: the focus,
// the zoom and the press in progress.
type Board struct {
	env   *shell.Env
	state State

	cursor  minesweeper.Cell
	view    viewport
	pointer pointer
	motion  motion

	explained explanation

	// Of a picture.
	skin       prefs.Skin // or "" for the player's
	numberless bool
}

// New returns a board with the focus on a cell.
func New(env *shell.Env, focus minesweeper.Cell) *Board {
	b := &Board{env: env}
	b.Reset(focus)
	return b
}

// Reset readies the board for another game.
func (b *Board) Reset(focus minesweeper.Cell) {
	b.pointer = pointer{}
	b.motion = motion{}
	b.explained = explanation{}
	b.MoveTo(focus)
}

// Cursor returns the cell that has the focus.
func (b *Board) Cursor() minesweeper.Cell { return b.cursor }

// MoveTo puts the focus on a cell and scrolls to it.
func (b *Board) MoveTo(c minesweeper.Cell) {
	b.cursor = c
	b.view.chase = true
}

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
	b.followSettings()
	b.view.turn(b.standsUp(size))

	rows, columns := b.view.shape()
	least := geom.Size{H: min(float64(rows)*leastCell+2*padding, 170)}
	if window := b.env.Window; b.env.Cramped() {
		// The page scrolls in any case, so the board may have a screenful.
		least.H = min(float64(rows)*geom.Clamp((window.W-60)/float64(columns), leastCell, 32)+2*padding, window.H-40)
	}
	w := ui.Custom(least, b.paint).As(access.RoleBoard, b.env.T("board.name")).Grow()
	w.ID = ID
	w.Focusable = true
	w.Handle = b.handle
	if state.Hidden {
		w.Role = access.RoleButton
		w.Label = b.env.T("board.paused")
		w.Handle = nil
		w.Activate = state.Unhide
		w.Grid = &ui.Grid{FocusRect: func(room geom.Rect) geom.Rect { return resumeButton(b.layout(room).panel) }, Round: true}
		b.pointer = pointer{}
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

// standsUp reports whether a board is shown on its side. Only Expert's shape is,
// in a tall window: on any other board the player chose the sides.
func (b *Board) standsUp(size minesweeper.Size) bool {
	expert := minesweeper.Expert()
	return size.Width == expert.Width && size.Height == expert.Height && b.env.Window.H > b.env.Window.W
}

// SizeIn returns how much of a room the board of a game takes with no zoom.
func (b *Board) SizeIn(size minesweeper.Size, room geom.Size) geom.Size {
	view := viewport{size: size, upright: b.standsUp(size), fixed: prefs.Of(b.env.Settings()).CellSize}
	panel := view.layout(geom.R(0, 0, room.W, room.H), b.env.Scale, minesweeper.Cell{}).panel
	return geom.Size{W: panel.W, H: panel.H}
}

// Locate returns the point on the screen of a place that is counted in cells, with
// the size of a cell and the window that the cells are seen through.
func (b *Board) Locate(room geom.Rect, x, y float64) (at geom.Point, cell float64, window geom.Rect) {
	l := b.layout(room)
	if l.upright {
		x, y = y, x
	}
	return l.grid.Min().Add(geom.Pt(x, y).Mul(l.cell)), l.cell, l.window
}

// Reach returns where a pointer needs to go to play: the cells in view, and the bars if the board scrolls.
func (b *Board) Reach(room geom.Rect) geom.Rect {
	l := b.layout(room)
	if l.scrollsAcross() || l.scrollsDown() {
		return l.panel
	}
	return l.window
}

// SizeIn returns how much of a room a Large board takes.
func SizeIn(size minesweeper.Size, room geom.Size) geom.Size {
	columns, rows := float64(size.Width), float64(size.Height)
	cell := geom.Clamp(min((room.W-2*padding)/columns, (room.H-2*padding)/rows), leastCell, largestCell)
	return geom.Size{W: min(room.W, cell*columns+2*padding), H: cell*rows + 2*padding}
}

// Picture returns a board that takes no focus and no input, and always fits.
func Picture(env *shell.Env, game *minesweeper.Game, marks Marks) *ui.Widget {
	b := &Board{env: env, state: State{Game: game, Marks: marks}}
	return b.picture()
}

// Glimpse is a Picture of how far a game has come. It has no numbers, so that the
// board cannot be studied while its clock stands still.
func Glimpse(env *shell.Env, game *minesweeper.Game) *ui.Widget {
	b := &Board{env: env, state: State{Game: game}, numberless: true}
	return b.picture()
}

// Preview is a Picture in a skin, whichever the player has chosen.
func Preview(env *shell.Env, game *minesweeper.Game, skin prefs.Skin) *ui.Widget {
	b := &Board{env: env, state: State{Game: game}, skin: skin}
	return b.picture()
}

func (b *Board) picture() *ui.Widget {
	b.view = viewport{size: b.state.Game.Size(), shrinks: true}
	return ui.Custom(geom.Size{}, b.paint)
}

func (b *Board) layout(room geom.Rect) layout { return b.view.layout(room, b.env.Scale, b.cursor) }

func (b *Board) play(action minesweeper.Action, c minesweeper.Cell) {
	if b.state.Play != nil && !b.state.Hidden {
		b.state.Play(action, c)
	}
}

// activate opens a covered cell, or in Flag mode flags it, and chords on an open one.
func (b *Board) activate(c minesweeper.Cell) {
	switch {
	case b.state.Game.Face(c).IsOpen():
		b.play(minesweeper.Chord, c)
	case b.flagging():
		b.play(minesweeper.Flag, c)
	default:
		b.play(minesweeper.Open, c)
	}
}

// flagging reports whether a plain click flags. On an untouched board it opens in any mode.
func (b *Board) flagging() bool { return b.state.FlagMode && !untouched(b.state.Game) }

func untouched(game *minesweeper.Game) bool {
	return game.SafeLeft() == game.Size().Area()-game.Size().Mines
}
