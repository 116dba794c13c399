package board

import (
	"slices"
	"strconv"
	"time"

	"minemill/game/geom"
	"minemill/game/mines/prefs"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// An opening reaches a cell rippleStep later for each cell of distance, up to
// rippleReach of them, and the cover then takes rippleFade to go.
const (
	rippleStep  = 11 * time.Millisecond
	rippleReach = 14
	rippleFade  = 90 * time.Millisecond
)

// roomForUnit is the least cell whose odds have a per cent sign.
const roomForUnit = 36

// painter draws one frame of a board.
type painter struct {
	*ui.Painter
	layout
	palette
	board *Board
	marks Marks
	// sample is the one cell off the frontier that shows the odds of them all.
	sample minesweeper.Cell
}

func (b *Board) paint(p *ui.Painter, w *ui.Widget) {
	colors := paletteOf(p.Theme.Look, prefs.Of(b.env.Settings()).Skin)
	d := painter{Painter: p, layout: b.layout(w.Rect), palette: colors, board: b, marks: b.marks()}
	game := b.state.Game
	if !b.view.shrinks {
		d.frame(game.Status())
	}
	if b.state.Hidden {
		d.paused()
		return
	}
	hovered, pressed := minesweeper.Cell{Row: -1}, b.pressedCells()
	if at, over := p.Hover(w); over && b.state.Play != nil && !game.Status().Over() && d.window.Contains(at) {
		hovered = d.cellAt(at)
	}
	first, last := d.inView(0.01)
	if b.state.Odds != nil {
		d.sample = middleOf(interior(game, first, last))
	}
	each := func(draw func(minesweeper.Cell, minesweeper.Face, geom.Rect)) {
		for row := max(0, first.Row); row <= min(last.Row, game.Size().Height-1); row++ {
			for col := max(0, first.Col); col <= min(last.Col, game.Size().Width-1); col++ {
				c := minesweeper.Cell{Row: row, Col: col}
				draw(c, game.Face(c), d.cellRect(c))
			}
		}
	}
	ground := func(c minesweeper.Cell, face minesweeper.Face, r geom.Rect) {
		d.ground(c, face, r, c == hovered, slices.Contains(pressed, c))
	}
	p.Clip(d.window, func() {
		p.Batch(func() { each(ground) })
		p.Batch(func() { each(d.content) })
		if len(d.marks) > 0 || d.rippling() {
			each(d.overlay)
		}
	})
	d.bars()
}

// frame paints the panel, ringed in the colour of the result once there is one.
func (d painter) frame(status minesweeper.Status) {
	radius := float64(ui.CardRadius)
	if d.square {
		radius = 1
		d.classicFrame()
	} else {
		d.Box(d.panel, radius, d.Theme.Card, paint.Mix(d.Theme.Card, d.Theme.Line, 0.5))
	}
	switch status {
	case minesweeper.Won:
		d.Outline(d.panel, radius, 3, d.Theme.Good)
	case minesweeper.Lost:
		d.Outline(d.panel, radius, 3, d.Theme.Bad)
	}
}

func resumeButton(panel geom.Rect) geom.Rect {
	side := min(72, panel.W-20, panel.H-20)
	return geom.Around(panel.Center(), side, side)
}

func (d painter) paused() {
	button := resumeButton(d.panel)
	d.Circle(button.Center(), button.W/2, d.Theme.Accent)
	d.Tinted(button.Inset(button.W*0.28), ui.IconPlay, d.Theme.OnAccent)
	if label := d.board.env.T("board.pausedShort"); d.panel.H >= 160 {
		font := paint.Font{Size: ui.HeadingSize, Bold: true}.Fitted(label, d.window.W)
		d.Text(label, geom.Pt(button.Center().X, button.Bottom()+24), font, paint.Center, d.ink)
	}
}

func (d painter) ground(c minesweeper.Cell, face minesweeper.Face, r geom.Rect, hovered, pressed bool) {
	mark, art, color := d.marks[c], d.flat, d.open
	switch {
	case face == minesweeper.Exploded:
		color = d.blast
	case pressed:
		color = paint.Mix(d.open, d.covered, 0.25)
	case face.IsOpen():
	case d.sunken(c, face):
		color = d.marked(mark, color)
	default:
		art, color = d.raised, d.covered
		if odds := d.board.state.Odds; odds != nil {
			color = d.heat(odds.At(c))
		}
		color = d.marked(mark, color)
		if hovered {
			color = lit(color)
		}
	}
	d.Tinted(r, art, color)
	if d.square && art == d.raised {
		d.Art(r, bevel{})
	}
}

// sunken reports whether a cell that is not open is drawn as if it were.
func (d painter) sunken(c minesweeper.Cell, face minesweeper.Face) bool {
	return face == minesweeper.Mine || face == minesweeper.WrongFlag || face == minesweeper.Covered && d.marks[c] == KnownSafe
}

// marked returns the colour of a cell under a mark, given its colour with none.
func (d painter) marked(mark Mark, plain paint.Color) paint.Color {
	switch mark {
	case Safe:
		return d.safe
	case Danger:
		return d.risky
	case KnownMine:
		return paint.Mix(plain, d.risky, 0.4)
	case Shared:
		return d.shade
	}
	return plain
}

// flag returns the skin's flag, struck if it is wrong.
func (d painter) flag(struck bool) paint.Art {
	if d.square {
		return classicFlag{struck}
	}
	return flag{d.cloth, d.ink, struck}
}

// lit returns the colour of a covered cell under the mouse.
func lit(cover paint.Color) paint.Color { return paint.Mix(cover, paint.White(), 0.08) }

// heat returns the colour of a covered cell with a chance of a mine.
func (d painter) heat(chance float64) paint.Color {
	if chance == 0 {
		return d.safe
	}
	return paint.Mix(d.covered, d.risky, chance)
}

func (d painter) content(c minesweeper.Cell, face minesweeper.Face, r geom.Rect) {
	switch {
	case face == 0:
	case face.IsOpen():
		d.label(strconv.Itoa(int(face)), r, 0.6, d.numbers[face-1])
	case face == minesweeper.Mine:
		d.Art(r, mine{body: paint.Mix(d.ink, d.open, 0.2), glint: d.open})
	case face == minesweeper.Exploded:
		d.Art(r, mine{body: paint.Hex(0x14181f), glint: paint.White(), exploded: true})
	case face == minesweeper.WrongFlag:
		d.Art(r, d.flag(true))
	default:
		d.Tinted(r, tileEdge, d.edge)
		d.cover(c, face, r, d.marks[c])
	}
}

// cover paints what stands on a covered cell.
func (d painter) cover(c minesweeper.Cell, face minesweeper.Face, r geom.Rect, mark Mark) {
	odds := d.board.state.Odds
	if odds != nil && c != d.sample && !onFrontier(d.board.state.Game, c) {
		odds = nil
	}
	switch {
	case face == minesweeper.Flagged && (odds == nil || odds.At(c) == 1):
		d.Art(r, d.flag(false))
	case mark == Safe:
		d.Tinted(r.Inset(r.W*0.22), ui.IconTick, d.ink)
	case mark == KnownSafe:
		d.Tinted(r.Inset(r.W*0.32), ui.IconTick, paint.Fade(d.ink, 0.6))
	case mark == Danger:
		d.Tinted(r, mineOutline{}, d.ink)
	case mark == KnownMine:
		d.Tinted(r.Inset(r.W*0.16), mineOutline{}, paint.Fade(d.ink, 0.7))
	case mark == Start:
		d.Tinted(r, target{}, d.ink)
	case odds != nil && face == minesweeper.Flagged:
		// A flag that is not proved shares its cell with its odds.
		d.Art(geom.R(r.X+r.W*0.22, r.Y-r.H*0.04, r.W*0.56, r.H*0.56), d.flag(false))
		d.label(percent(odds.At(c)), r.Add(geom.Pt(0, r.H*0.18)), 0.38, d.ink)
	case odds != nil && (c == d.sample || r.W >= roomForUnit):
		// A bare figure far from the numbers would pass for an open cell.
		d.label(percent(odds.At(c))+"%", r, 0.36, d.ink)
	case odds != nil:
		d.label(percent(odds.At(c)), r, 0.44, d.ink)
	case face == minesweeper.Questioned, mark == Guess:
		d.label("?", r, 0.6, d.ink)
	}
}

// label paints text in the middle of a cell, at a share of its size. Small
// cells give their text a larger share.
func (d painter) label(text string, r geom.Rect, share float64, color paint.Color) {
	font := paint.Font{Size: share * max(r.W, min(1.3*r.W, 22)), Bold: true}
	d.Text(text, r.Center().Sub(geom.Pt(0, r.H*0.02)), font.Fitted(text, r.W*0.8), paint.Center, color)
}

// rippling reports whether an opening is still spreading. The classic skin opens at once.
func (d painter) rippling() bool {
	return !d.square && d.Now.Sub(d.board.ripple.start) < rippleReach*rippleStep+rippleFade
}

// overlay paints the cover that an opening has not yet lifted, and the marks that
// surround a cell. None is a rounded square, which is the focus.
func (d painter) overlay(c minesweeper.Cell, _ minesweeper.Face, r geom.Rect) {
	if ripple := d.board.ripple; d.rippling() && ripple.cells[c] {
		delay := time.Duration(min(c.Distance(ripple.from), rippleReach)) * rippleStep
		d.Tinted(r, d.raised, paint.Fade(d.covered, 1-d.Progress(ripple.start.Add(delay), rippleFade)))
	}
	width := max(1.5, r.W/15)
	switch d.marks[c] {
	case Look, Guess:
		d.Ring(r.Center(), r.W*0.45, width, d.look)
	case Shared:
		d.Tinted(r, hatching{}, paint.Fade(d.ink, 0.45))
	case Other:
		d.Tinted(r, diamond{}, d.other)
	case Misplaced:
		d.Ring(r.Center(), r.W*0.48, width, d.bad)
	case Clicked:
		d.DashedRing(r.Center(), r.W*0.48, width, 8, d.look)
	}
}

// bars paints, in the panel's margin, how much of the board is in view.
func (d painter) bars() {
	color, w, g := paint.Fade(d.Theme.Soft, 0.8), d.window, d.grid
	if d.scrollsAcross() {
		d.Round(geom.R(w.X+(w.X-g.X)*w.W/g.W, w.Bottom()+2, w.W*w.W/g.W, 4), 2, color)
	}
	if d.scrollsDown() {
		d.Round(geom.R(w.Right()+2, w.Y+(w.Y-g.Y)*w.H/g.H, 4, w.H*w.H/g.H), 2, color)
	}
}
