package screen

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/shell"
	"minemill/game/ui"
)

// layout is how a room is shared between the board and all the rest. The
// board's size follows from the room alone, so it never moves under the pointer.
type layout struct {
	wide  bool // the rest stands beside the board, and not under it
	roomy bool // and has room for everything at full size
	tiny  bool // there is room for little but the board
	board float64
	panel float64
	gap   float64
	bar   *ui.Widget // beside the board in a roomy window, or nil
	under *ui.Widget // under the board in a roomy window, or nil
}

const (
	// headerRoom is the header and the gap under it.
	headerRoom = ui.ControlHeight + 16
	// narrowRoom is what a narrow window shows with the board, with no
	// scrolling: the header, the players, the status and a row of buttons.
	narrowRoom  = 2*ui.ControlHeight + stripHeight + statusHeight + 4*ui.Gap + 4
	stripHeight = 50
	// statusHeight has room for a detail of two lines, so that what is below it keeps still.
	statusHeight = 62
	// leastBoard is the board that keeps its points apart, where a window is wide enough.
	leastBoard = 260
	// panelMargin leaves room for the focus ring and the bar inside the panel's scroll.
	panelMargin = 8
)

func layoutFor(room geom.Size) layout {
	if room.W < 480 || room.W < 1.1*room.H {
		return layout{board: min(room.W, max(room.H-narrowRoom, leastBoard)), tiny: room.W < 300, gap: ui.Gap}
	}
	l := layout{wide: true, roomy: room.W >= 860 && room.H >= 640, gap: ui.Gap}
	least := geom.Clamp(room.W*0.42, 230, 350)
	if l.roomy {
		l.gap = 12
	}
	l.board = min(max(room.H-headerRoom, leastBoard), room.W-least-2*l.gap)
	l.panel = min(room.W-l.board-2*l.gap, 400)
	return l
}

// barWidth is that of the bar beside a board.
const barWidth = 14

// underHeight is that of the card under a board.
const underHeight = 84

// layoutBeside is layoutFor with a bar beside the board and a card's height under it,
// where there is room for them.
func layoutBeside(bar *ui.Widget, room geom.Size) layout {
	l := layoutFor(geom.Size{W: room.W - barWidth - ui.Gap, H: room.H})
	if !l.roomy {
		return layoutFor(room)
	}
	l.gap = ui.Gap
	l.board = min(l.board, room.H-headerRoom-underHeight-l.gap)
	l.panel = min(room.W-barWidth-ui.Gap-l.board-2*l.gap, 460)
	l.bar = bar.MinHeight(l.board)
	return l
}

// page puts a screen together. above, which may be nil, stands over the board in
// a narrow window.
func (l layout) page(header, above, table *ui.Widget, panel ...*ui.Widget) *ui.Widget {
	table.Width(l.board).MinHeight(l.board)
	switch {
	case l.tiny:
		return ui.Column(l.gap, slices.Concat([]*ui.Widget{header, table}, panel[:1], []*ui.Widget{above}, panel[1:])...)
	case !l.wide:
		return ui.Column(l.gap, slices.Concat([]*ui.Widget{header, above, table}, panel)...)
	}
	side, margin := ui.Column(l.gap, panel...), 0.0
	if !l.roomy {
		// The panel scrolls by itself, so that the board stays in view.
		side, margin = ui.Scroll("side", side.Pad(panelMargin, panelMargin)), panelMargin
	}
	stage := ui.Row(ui.Gap, l.bar, table)
	if l.under != nil {
		stage = ui.Column(l.gap, stage, l.under.MinHeight(underHeight)).Width(l.board + barWidth + ui.Gap)
	}
	body := ui.Split(0, ui.Spacer(), stage, new(ui.Widget).Width(2*l.gap), side.Width(l.panel), ui.Spacer())
	return ui.Column(headerRoom-ui.ControlHeight-2*margin, header, body.MinHeight(l.board+2*margin).Grow())
}

// header returns the top of a screen with its menu, and then the menu's button
// once more if there was no room for it there, for the foot of the page. Any actions
// stand before Help and the menu.
func (e *Env) header(l layout, title string, menu func() []shell.Group, actions ...*ui.Widget) (top, foot *ui.Widget) {
	more := e.MoreMenu(menu).Button("more")
	if l.tiny {
		return e.Header(title, nil), more
	}
	more.Icon(ui.IconMore)
	if len(actions) == 0 {
		return e.Header(title, nil, more), nil
	}
	back := ui.Button("back", e.T("common.back"), e.Back).Icon(ui.IconBack).Prompt(input.PadB)
	help := ui.Button("controls", e.T("common.help"), e.ShowHelp).Icon(ui.IconHelp).Prompt(input.PadSelect)
	name, tools := ui.Row(14, back, ui.Title(title).Grow()).Grow(), ui.Flow(ui.Gap, append(actions, help, more)...)
	return ui.Fit(ui.Row(ui.Gap, name, tools).Squeezable(), ui.Column(ui.Gap, name, tools)), nil
}

// buttons sets buttons in one row if they fit at all, and else in several.
func buttons(row ...*ui.Widget) *ui.Widget {
	return ui.Fit(ui.Even(ui.Gap, row...).Squeezable(), ui.Tiles(ui.Gap, row...))
}
