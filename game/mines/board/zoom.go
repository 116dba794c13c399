package board

import (
	"cmp"
	"math"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/settings"
	"minemill/game/ui"
)

const zoomStep = 1.25

// limitZoom returns the nearest zoom that gives cells of a size that can be chosen.
func (l layout) limitZoom(zoom, scale float64) float64 {
	least, most := prefs.MinCellSize/scale/l.plain, max(prefs.MaxCellSize/scale, largestCell)/l.plain
	return geom.Clamp(zoom, min(least, 1), max(most, 2))
}

// followSettings gives the board the player's cell size and zoom. A Large board
// is a part of its page, and has a zoom of its own.
func (b *Board) followSettings() {
	chosen, v := prefs.Of(b.env.Settings()), &b.view
	if !v.large && (v.fixed != chosen.CellSize || v.zoom != chosen.Zoom) {
		v.fixed = chosen.CellSize
		v.zoom = chosen.Zoom
		v.chase = true
	}
}

func (b *Board) zoom() float64 { return b.view.last.limitZoom(cmp.Or(b.view.zoom, 1), b.env.Scale) }

func (b *Board) setZoom(zoom float64) {
	b.view.zoom = geom.Clamp(b.view.last.limitZoom(zoom, b.env.Scale), prefs.MinZoom, prefs.MaxZoom)
	if !b.view.large {
		b.env.Change(settings.InSection(func(s *prefs.Settings) { s.Zoom = b.view.zoom }))
	}
}

// zoomAt makes the cells larger or smaller, and keeps a point where it is.
func (b *Board) zoomAt(room geom.Rect, at geom.Point, factor float64) {
	before := b.layout(room)
	b.setZoom(stoppingAtOne(b.zoom(), factor))
	after := b.layout(room)
	moved := after.grid.Min().Add(at.Sub(before.grid.Min()).Mul(after.cell / before.cell))
	b.pan(room, at.Sub(moved))
}

// zoomTo zooms around the focus.
func (b *Board) zoomTo(zoom float64) {
	l, before := b.view.last, b.zoom()
	if l.cell == 0 { // It has yet to be laid out.
		return
	}
	b.setZoom(zoom)
	middle := l.cellRect(b.cursor).Center().Sub(l.grid.Min())
	b.view.offset = b.view.offset.Add(middle.Mul(b.zoom()/before - 1))
	b.view.chase = true
}

// stoppingAtOne multiplies a zoom, but stops on its way past no zoom at all, which
// would otherwise be hard to find again.
func stoppingAtOne(zoom, factor float64) float64 {
	next := zoom * factor
	if (zoom-1)*(next-1) < 0 || math.Abs(next-1) < 1e-6 {
		return 1
	}
	return next
}

// ZoomCommands returns the commands that zoom, for a menu.
func (b *Board) ZoomCommands() []ui.Command {
	e := b.env
	by := func(factor float64) func() { return func() { b.zoomTo(stoppingAtOne(b.zoom(), factor)) } }
	commands := []ui.Command{
		{
			Name:    e.T("board.zoomIn"),
			Keys:    ui.Keys("+", input.RT(input.PadUp)),
			Pointer: e.T("board.zoomPointer"),
			Repeats: true,
			Do:      by(zoomStep),
		},
		{
			Name:    e.T("board.zoomOut"),
			Keys:    ui.Keys("-", input.RT(input.PadDown)),
			Pointer: e.T("board.zoomPointer"),
			Repeats: true,
			Do:      by(1 / zoomStep),
		},
	}
	if cmp.Or(b.view.zoom, 1) != 1 {
		commands = append(commands, ui.Command{Name: e.T("board.zoomReset"), Keys: ui.Keys("0"), Do: func() { b.zoomTo(1) }})
	}
	return commands
}
