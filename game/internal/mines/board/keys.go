package board

import (
	"slices"

	"minemill/game/internal/input"
	"minemill/game/internal/scene"
	"minemill/game/internal/settings"
	"minemill/game/internal/ui"
	"minemill/minesweeper"
)

const zoomStep = 1.25

// Keys returns the key that the player has chosen for a command, and those that
// always do it.
func Keys(e *scene.Env, c settings.MinesCommand) []input.Key {
	fixed := [settings.MinesCommands][]input.Key{
		settings.FlagCell:    {input.PadX},
		settings.ChordCell:   {input.PadY},
		settings.AskHint:     {input.RT(input.PadA)},
		settings.ToggleOdds:  {input.RT(input.PadX)},
		settings.Pause:       {input.PadStart},
		settings.SameBoard:   {input.RT(input.PadB)},
		settings.UndoClick:   {input.Ctrl("z"), input.RT(input.PadLeft)},
		settings.WatchReplay: {input.RT(input.PadRight)},
		settings.OpenLesson:  {input.RT(input.PadSelect)},
		settings.NextNumber:  {input.LT(input.PadY)},
		settings.ReadAround:  {input.LT(input.PadA)},
		settings.ReadRow:     {input.LT(input.PadX)},
		settings.ReadCount:   {input.LT(input.PadB)},
	}[c]
	if key := e.Settings().MinesKeys[c]; key != "" {
		return append(ui.Keys(key), fixed...)
	}
	return fixed
}

// key moves the focus as the screen shows the board, and opens on Enter.
func (b *Board) key(l layout, a input.Action) bool {
	rows, columns := b.view.shape()
	at, page := b.view.shown(b.cursor), max(1, int(l.window.H/l.cell)-1)
	d, travels := a.Direction()
	switch {
	case travels:
		at.Row, at.Col = at.Row+d.Y, at.Col+d.X
	case a.Is(input.Home, input.LT(input.PadLeft)):
		at.Col = 0
	case a.Is(input.End, input.LT(input.PadRight)):
		at.Col = columns
	case a.Is(input.PageUp, input.LT(input.PadUp)):
		at.Row -= page
	case a.Is(input.PageDown, input.LT(input.PadDown)):
		at.Row += page
	case a.Confirms() && b.state.Play != nil:
		b.activate(b.cursor)
		return true
	default:
		return false
	}
	b.MoveTo(b.view.shown(minesweeper.Cell{Row: max(0, min(at.Row, rows-1)), Col: max(0, min(at.Col, columns-1))}))
	return true
}

// Commands returns the board's keys, for a scene to put among its own. Those
// that act on a cell bring the focus to the board first.
func (b *Board) Commands() []ui.Command {
	e := b.env
	moves := []ui.Command{
		{Name: e.T("board.open"), Keys: ui.Keys(input.Enter, input.Space, input.PadA), Pointer: e.T("board.openPointer")},
		{Name: e.T("board.flag"), Keys: Keys(e, settings.FlagCell), Pointer: e.T("board.flagPointer"), Do: b.onCursor(minesweeper.Flag)},
		{Name: e.T("board.chord"), Keys: Keys(e, settings.ChordCell), Pointer: e.T("board.chordPointer"), Do: b.onCursor(minesweeper.Chord)},
	}
	if b.state.Play == nil {
		moves = nil
	}
	if previous, next := b.stepCommands(); len(b.explained.steps) > 1 {
		moves = append(moves, previous, next)
	}
	return slices.Concat(moves, []ui.Command{
		{Name: e.T("board.step"), Keys: scene.Arrows()},
		{Name: e.T("board.rowEnds"), Keys: ui.Keys(input.Home, input.End, input.LT(input.PadLeft), input.LT(input.PadRight))},
		{Name: e.T("board.page"), Keys: ui.Keys(input.PageUp, input.PageDown, input.LT(input.PadUp), input.LT(input.PadDown)), Pointer: e.T("controls.scrollPointer")},
	}, b.ZoomCommands(), b.questions())
}

// ZoomCommands returns the commands that zoom in and out, for a menu.
func (b *Board) ZoomCommands() []ui.Command {
	e := b.env
	return []ui.Command{
		{Name: e.T("board.zoomIn"), Keys: ui.Keys("+", input.RT(input.PadUp)), Pointer: e.T("board.zoomPointer"), Repeats: true, Do: func() { b.zoomBy(zoomStep) }},
		{Name: e.T("board.zoomOut"), Keys: ui.Keys("-", input.RT(input.PadDown)), Pointer: e.T("board.zoomPointer"), Repeats: true, Do: func() { b.zoomBy(1 / zoomStep) }},
	}
}

func (b *Board) onCursor(action minesweeper.Action) func() {
	return func() {
		b.env.Focus(ID)
		b.MoveTo(b.cursor)
		b.play(action, b.cursor)
	}
}

// Prompt returns a line on how to play with the device last used.
func (b *Board) Prompt(flagMode bool) string {
	switch device := b.env.Device; {
	case device == input.Gamepad:
		return b.env.T("board.promptPad")
	case device == input.Keyboard:
		return b.env.T("board.promptKeys")
	case flagMode && device == input.Touch:
		return b.env.T("board.promptTouchFlags")
	case flagMode:
		return b.env.T("board.promptMouseFlags")
	case device == input.Touch:
		return b.env.T("board.promptTouch")
	}
	return b.env.T("board.promptMouse")
}
