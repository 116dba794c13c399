package board

import (
	"slices"

	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// Keys returns the key that the player has chosen for a command, and those that
// always do it.
func Keys(e *shell.Env, c prefs.Command) []input.Key {
	if key := prefs.Of(e.Settings()).MinesKeys[c]; key != "" {
		return append(ui.Keys(key), fixedKeys[c]...)
	}
	return slices.Clone(fixedKeys[c])
}

// fixedKeys are the keys and buttons that the player cannot change.
var fixedKeys = [prefs.Commands][]input.Key{
	prefs.OpenCell:    {input.Enter, input.PadA},
	prefs.FlagCell:    {input.PadX},
	prefs.ChordCell:   {input.PadY},
	prefs.AskHint:     {input.PadRT, input.RT(input.PadA)},
	prefs.ToggleOdds:  {input.RT(input.PadX)},
	prefs.Pause:       {input.PadStart},
	prefs.SameBoard:   {input.RT(input.PadB)},
	prefs.UndoClick:   {input.Ctrl("z"), input.RT(input.PadLeft)},
	prefs.WatchReplay: {input.RT(input.PadRight)},
	prefs.OpenLesson:  {input.RT(input.PadSelect)},
	prefs.NextNumber:  {input.LT(input.PadY)},
	prefs.ReadAround:  {input.LT(input.PadA)},
	prefs.ReadRow:     {input.LT(input.PadX)},
	prefs.ReadCount:   {input.LT(input.PadB)},
}

// KeyName returns the name of a key, for a sentence or a button.
func KeyName(e *shell.Env, key input.Key) string { return e.KeyCap(key) }

// steps are the commands that move the focus, and the arrows that do the same.
var steps = map[prefs.Command]input.Key{
	prefs.MoveUp: input.ArrowUp, prefs.MoveLeft: input.ArrowLeft, prefs.MoveDown: input.ArrowDown, prefs.MoveRight: input.ArrowRight,
}

// standardKey returns the key that always does what one of the player's own does.
// For a key that belongs to a command of the screen's, it returns none.
func standardKey(keys prefs.Keys, key input.Key) input.Key {
	for command, arrow := range steps {
		if letter := keys[command]; letter != "" && key == letter {
			return arrow
		} else if letter != "" && key == input.Shift(letter) {
			return input.Ctrl(arrow)
		}
	}
	switch command, held := keys.Holder(key); {
	case !held:
		return key
	case command == prefs.OpenCell:
		return input.Enter
	}
	return ""
}

// jumps are the keys that go past a run of cells.
var jumps = map[input.Key]input.Direction{
	input.Ctrl(input.ArrowUp): {Y: -1}, input.Ctrl(input.ArrowLeft): {X: -1},
	input.Ctrl(input.ArrowDown): {Y: 1}, input.Ctrl(input.ArrowRight): {X: 1},
}

// key moves the focus as the screen shows the board, and acts on Enter.
func (b *Board) key(l layout, a input.Action) bool {
	a.Key = standardKey(prefs.Of(b.env.Settings()).MinesKeys, a.Key)
	rows, columns := b.view.shape()
	at, page := b.view.shown(b.cursor), max(1, int(l.window.H/l.cell)-1)
	d, isStep := a.Direction()
	switch jump, isJump := jumps[a.Key]; {
	case isStep:
		at.Row, at.Col = at.Row+d.Y, at.Col+d.X
		if atEdge := !b.state.Game.Size().Contains(b.view.shown(at)); atEdge && a.LeavesBoard() && b.state.Game.Status().Over() {
			return false
		}
	case isJump:
		at = b.endOfRun(at, jump)
	case a.Is(input.Home, input.LT(input.PadLeft)):
		at.Col = 0
	case a.Is(input.End, input.LT(input.PadRight)):
		at.Col = columns
	case a.Is(input.PageUp, input.LT(input.PadUp)):
		at.Row -= page
	case a.Is(input.PageDown, input.LT(input.PadDown)):
		at.Row += page
	case a.Confirms() && b.state.Play != nil:
		if !a.Repeat {
			b.activate(b.cursor)
		}
		return true
	default:
		return false
	}
	b.MoveTo(b.view.shown(minesweeper.Cell{Row: max(0, min(at.Row, rows-1)), Col: max(0, min(at.Col, columns-1))}))
	return true
}

// endOfRun returns the first open cell beyond covered ones, or the first covered
// cell beyond open ones, which may be just off the board. Both are as shown.
func (b *Board) endOfRun(from minesweeper.Cell, d input.Direction) minesweeper.Cell {
	game, at := b.state.Game, from
	isOpen := func(c minesweeper.Cell) bool { return game.Face(b.view.shown(c)).IsOpen() }
	for game.Size().Contains(b.view.shown(at)) && isOpen(at) == isOpen(from) {
		at.Row, at.Col = at.Row+d.Y, at.Col+d.X
	}
	return at
}

// Commands returns the board's keys, for a scene to put among its own. Those
// that act on a cell bring the focus to the board first.
func (b *Board) Commands() []ui.Command {
	var moves []ui.Command
	if b.state.Play != nil {
		moves = b.playCommands()
	}
	if previous, next := b.stepCommands(); len(b.explained.steps) > 1 {
		moves = append(moves, previous, next)
	}
	return slices.Concat(moves, b.moveCommands(), b.ZoomCommands(), b.questions())
}

func (b *Board) playCommands() []ui.Command {
	e := b.env
	chordPointer := e.T("board.chordPointer")
	if !prefs.Of(e.Settings()).LeftChord {
		chordPointer = e.T("board.chordButtons")
	}
	return []ui.Command{
		{Name: e.T("board.open"), Keys: Keys(e, prefs.OpenCell), Pointer: e.T("board.openPointer")},
		{Name: e.T("board.flag"), Keys: Keys(e, prefs.FlagCell), Pointer: e.T("board.flagPointer"), Do: b.onCursor(minesweeper.Flag)},
		{Name: e.T("board.chord"), Keys: Keys(e, prefs.ChordCell), Pointer: chordPointer, Do: b.onCursor(minesweeper.Chord)},
		{
			Name:    e.T("board.openAnyway"),
			Keys:    ui.Keys(input.Shift(input.Enter), input.LT(input.PadRB)),
			Pointer: e.T("board.openAnywayPointer"),
			Do:      b.onCursor(minesweeper.Open),
		},
	}
}

// moveCommands lists the keys that move the focus, which the board handles itself.
func (b *Board) moveCommands() []ui.Command {
	e := b.env
	var letters []input.Key
	for command := prefs.MoveUp; command <= prefs.MoveRight; command++ {
		letters = append(letters, Keys(e, command)...)
	}
	return []ui.Command{
		{Name: e.T("board.step"), Keys: append(shell.Arrows(), letters...)},
		{
			Name: e.T("board.jump"),
			Keys: ui.Keys(input.Ctrl(input.ArrowLeft), input.Ctrl(input.ArrowRight),
				input.Ctrl(input.ArrowUp), input.Ctrl(input.ArrowDown)),
		},
		{Name: e.T("board.rowEnds"), Keys: ui.Keys(input.Home, input.End, input.LT(input.PadLeft), input.LT(input.PadRight))},
		{
			Name:    e.T("board.page"),
			Keys:    ui.Keys(input.PageUp, input.PageDown, input.LT(input.PadUp), input.LT(input.PadDown)),
			Pointer: e.T("controls.scrollPointer"),
		},
	}
}

func (b *Board) onCursor(action minesweeper.Action) func() {
	return func() {
		b.env.Focus(ID)
		b.MoveTo(b.cursor)
		b.play(action, b.cursor)
	}
}

// Prompt returns a line on how to play a game with the device last used.
func (b *Board) Prompt(game *minesweeper.Game, flagMode bool) string {
	e := b.env
	plain, flagging := "board.promptMouse", "board.promptMouseFlags"
	switch e.Device {
	case input.Gamepad:
		plain, flagging = "board.promptPad", "board.promptPadFlags"
	case input.Keyboard:
		plain, flagging = "board.promptKeys", "board.promptKeysFlags"
	case input.Touch:
		plain, flagging = "board.promptTouch", "board.promptTouchFlags"
	case input.Mouse:
		if !prefs.Of(e.Settings()).LeftChord {
			flagging = "board.promptMouseFlagsOnly"
		}
	}
	if flagMode && !untouched(game) {
		return e.T(flagging)
	}
	if flagMode {
		return e.T("mines.hintFirst")
	}
	return e.T(plain, KeyNames(e))
}

// KeyNames returns the player's keys for a message, as {flag}, {chord} and {mode}.
func KeyNames(e *shell.Env) i18n.Args {
	keys := prefs.Of(e.Settings()).MinesKeys
	return i18n.Args{
		"flag": KeyName(e, keys[prefs.FlagCell]), "chord": KeyName(e, keys[prefs.ChordCell]),
		"mode": KeyName(e, keys[prefs.ToggleFlagMode]),
	}
}
