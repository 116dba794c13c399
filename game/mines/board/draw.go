package board

import (
	"cmp"
	"slices"
	"strconv"

	"minemill/game/geom"
	"minemill/game/mines/prefs"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// roomForUnit is the least cell whose odds have a per cent sign.
const roomForUnit = 36

// leastFineArt is the least size, in screen pixels, at which the edges of the meadow's flag and blast show.
const leastFineArt = 30

// painter draws one frame of a board.
type painter struct {
	*ui.Painter
	layout
	palette
	board  *Board
	marks  Marks
	motion motion
	wave   float64 // see waveFront
	// sample is the one cell off the frontier that shows the odds of them all.
	sample minesweeper.Cell
}

func (b *Board) paint(p *ui.Painter, w *ui.Widget) {
	skin := cmp.Or(b.skin, prefs.Of(b.env.Settings()).Skin)
	d := &painter{Painter: p, palette: paletteOf(p.Theme, skin), board: b, marks: b.marks()}
	if !d.square {
		d.motion = b.motion
	}
	room, game := w.Rect, b.state.Game
	if b.state.Shifted != 0 {
		room.X -= b.state.Shifted * (1 - p.Progress(d.motion.start, slideTime))
	}
	d.layout = b.layout(room)
	d.wave = d.waveFront()
	if !b.view.shrinks {
		d.frame(game.Status())
	}
	if b.state.Hidden {
		d.paused()
		return
	}
	if b.numberless && d.cellRect(minesweeper.Cell{}).W < leastDrawnCell {
		p.Batch(d.sketch)
		return
	}
	hovered, pressed := minesweeper.Cell{Row: -1}, b.pressedCells()
	if at, over := p.Hover(w); over && b.state.Play != nil && !game.Status().Over() && d.window.Contains(at) {
		hovered = d.cellAt(at)
	}
	if b.state.Odds != nil {
		first, last := d.inView(0.01)
		d.sample = middleOf(interior(game, first, last))
	}
	ground := func(c minesweeper.Cell, face minesweeper.Face, r geom.Rect) {
		d.ground(c, face, r, c == hovered, slices.Contains(pressed, c))
	}
	p.Clip(d.window, func() {
		if d.field != nil {
			p.Batch(func() { d.eachCell(d.soil) })
		}
		p.Batch(func() { d.eachCell(ground) })
		p.Batch(func() { d.eachCell(d.content) })
		d.uncover()
		if len(d.marks) > 0 {
			d.eachCell(d.surround)
		}
		d.scatter()
	})
	d.bars()
}

// eachCell draws the cells that are in view.
func (d *painter) eachCell(draw func(minesweeper.Cell, minesweeper.Face, geom.Rect)) {
	game := d.board.state.Game
	first, last := d.inView(0.01)
	for row := max(0, first.Row); row <= min(last.Row, game.Size().Height-1); row++ {
		for col := max(0, first.Col); col <= min(last.Col, game.Size().Width-1); col++ {
			c := minesweeper.Cell{Row: row, Col: col}
			draw(c, game.Face(c), d.cellRect(c))
		}
	}
}

// frame paints the panel. A plain one is ringed in the colour of the result once there is one.
func (d *painter) frame(status minesweeper.Status) {
	if d.field != nil {
		d.hedge()
		return
	}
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

func (d *painter) paused() {
	if d.field != nil {
		d.Round(d.window, 8, d.covered)
	}
	button := resumeButton(d.panel)
	d.Circle(button.Center(), button.W/2, d.Theme.Accent)
	d.Tinted(button.Inset(button.W*0.28), ui.IconPlay, d.Theme.OnAccent)
	if label := d.board.env.T("board.pausedShort"); d.panel.H >= 160 {
		font := paint.Font{Size: ui.HeadingSize, Bold: true}.Fitted(label, d.window.W)
		d.Text(label, geom.Pt(button.Center().X, button.Bottom()+24), font, paint.Center, d.ink)
	}
}

func (d *painter) ground(c minesweeper.Cell, face minesweeper.Face, r geom.Rect, hovered, pressed bool) {
	color := d.openAt(c)
	switch {
	case face == minesweeper.Exploded:
		color = d.blast
	case pressed:
		color = paint.Mix(color, d.covered, 0.25)
	case face.IsOpen():
	case d.sunken(c, face):
		color = d.marked(d.marks[c], color)
	default:
		d.raisedGround(c, r, hovered)
		return
	}
	if d.field != nil {
		d.Fill(r, d.sunlit(c, color))
	} else {
		d.Tinted(r, d.flat, d.sunlit(c, color))
	}
}

func (d *painter) raisedGround(c minesweeper.Cell, r geom.Rect, hovered bool) {
	color := d.coveredAt(c)
	if odds := d.board.state.Odds; odds != nil {
		color = d.heat(odds.At(c))
	}
	color = d.marked(d.marks[c], color)
	if hovered {
		color = d.lit(color)
	}
	d.Tinted(r, d.raised, d.sunlit(c, color))
	if d.square {
		d.Art(r, bevel{})
	}
}

// sunken reports whether a cell that is not open is drawn as if it were.
func (d *painter) sunken(c minesweeper.Cell, face minesweeper.Face) bool {
	return face == minesweeper.Mine || face == minesweeper.WrongFlag || face == minesweeper.Covered && d.marks[c] == KnownSafe
}

// marked returns the colour of a cell under a mark, given its colour with none.
func (d *painter) marked(mark Mark, plain paint.Color) paint.Color {
	switch mark {
	case Safe:
		return d.safe
	case Danger:
		return d.risky
	case KnownMine:
		return paint.Mix(plain, d.risky, 0.4)
	case WouldBeSafe, SupposedSafe:
		return paint.Mix(plain, d.safe, 0.6)
	case WouldBeMine, SupposedMine:
		return paint.Mix(plain, d.risky, 0.6)
	case Shared:
		return d.shade
	}
	return plain
}

// flag paints the skin's flag, struck if it is wrong.
func (d *painter) flag(r geom.Rect, struck bool) {
	d.Mark("flag", func() {
		switch {
		case d.square:
			d.Art(r, classicFlag{struck})
		case d.field == nil, r.W*d.Scale() < leastFineArt:
			d.Art(r, flag{d.cloth, d.ink, struck})
		case struck:
			d.Art(r.Inset(0.06*r.W), art.WrongFlag)
		default:
			d.Art(r.Inset(0.06*r.W), art.Flag)
		}
	})
}

// mine paints the skin's mine.
func (d *painter) mine(r geom.Rect, exploded bool) {
	d.Mark("mine", func() {
		switch {
		case d.field != nil && exploded && r.W*d.Scale() >= leastFineArt:
			d.Art(r, art.Exploded)
		case d.field != nil && !exploded:
			d.Art(r.Inset(0.08*r.W), art.Mine)
		case exploded:
			d.Art(r, mine{body: paint.Hex(0x14181f), glint: paint.White(), exploded: true})
		default:
			d.Art(r, mine{body: paint.Mix(d.ink, d.open, 0.1), glint: d.open})
		}
	})
}

// lit returns the colour of a covered cell under the mouse. It is as light as the ink allows.
func (p *palette) lit(cover paint.Color) paint.Color {
	if p.field != nil && p.ink != paint.White() {
		return paint.Mix(cover, paint.White(), 0.3)
	}
	return paint.Mix(cover, paint.White(), 0.08)
}

// heat returns the colour of a covered cell with a chance of a mine.
func (d *painter) heat(chance float64) paint.Color {
	if chance == 0 {
		return d.safe
	}
	return paint.Mix(d.covered, d.risky, chance)
}

func (d *painter) content(c minesweeper.Cell, face minesweeper.Face, r geom.Rect) {
	r = d.lifted(c, r)
	switch {
	case face == 0, face.IsOpen() && d.board.numberless:
	case face.IsOpen() && d.square:
		d.Tinted(r, classicDigit(face), d.numbers[face-1])
	case face.IsOpen():
		d.label(strconv.Itoa(int(face)), r, 0.62, d.numbers[face-1])
	case face == minesweeper.Mine, face == minesweeper.Exploded:
		d.mine(r, face == minesweeper.Exploded)
	case face == minesweeper.WrongFlag:
		d.flag(r, true)
	default:
		d.Tinted(r, tileEdge, d.edge)
		d.cover(c, face, r, d.marks[c])
	}
}

// cover paints what stands on a covered cell.
func (d *painter) cover(c minesweeper.Cell, face minesweeper.Face, r geom.Rect, mark Mark) {
	odds := d.board.state.Odds
	if odds != nil && c != d.sample && !onFrontier(d.board.state.Game, c) {
		odds = nil
	}
	switch {
	case mark == WouldBeSafe:
		d.Mark("supposed tick", func() { d.Tinted(r.Inset(r.W*0.2), ui.IconTick, d.ink) })
	case mark == SupposedSafe:
		d.Mark("small supposed tick", func() { d.Tinted(r.Inset(r.W*0.3), ui.IconTick, d.ink) })
	case mark == WouldBeMine:
		d.mine(r.Inset(r.W*0.14), false)
	case mark == SupposedMine:
		d.mine(r.Inset(r.W*0.18), false)
	case face == minesweeper.Flagged && (odds == nil || odds.At(c) == 1):
		d.flag(r, false)
	case mark == Safe:
		d.Mark("tick", func() { d.Tinted(r.Inset(r.W*0.22), ui.IconTick, d.ink) })
	case mark == KnownSafe:
		d.Mark("small tick", func() { d.Tinted(r.Inset(r.W*0.32), ui.IconTick, d.ink) })
	case mark == Danger:
		d.mine(r, false)
	case mark == KnownMine:
		d.mine(r.Inset(r.W*0.16), false)
	case mark == Start:
		d.Mark("start", func() { d.Tinted(r, target{}, d.ink) })
	case odds != nil && face == minesweeper.Flagged:
		// A flag that is not proved shares its cell with its odds.
		d.flag(geom.R(r.X+r.W*0.24, r.Y-r.H*0.04, r.W*0.52, r.H*0.52), false)
		d.label(percent(odds.At(c)), r.Add(geom.Pt(0, r.H*0.18)), 0.38, d.ink)
	case odds != nil && (c == d.sample || r.W >= roomForUnit):
		// A bare figure far from the numbers would pass for an open cell.
		d.label(percent(odds.At(c))+"%", r, 0.36, d.ink)
	case odds != nil:
		d.label(percent(odds.At(c)), r, 0.44, d.ink)
	case face == minesweeper.Questioned, mark == Guess:
		d.label("?", r, 0.6, d.ink)
	case mark == 0:
		d.tuft(c, r)
	}
}

// label paints text in the middle of a cell, at a share of its size. Small
// cells give their text a larger share.
func (d *painter) label(text string, r geom.Rect, share float64, color paint.Color) {
	font := paint.Font{Size: share * max(r.W, min(1.3*r.W, 22)), Bold: true}
	d.Text(text, r.Center().Sub(geom.Pt(0, r.H*0.02)), font.Fitted(text, r.W*0.8), paint.Center, color)
}

// surround paints the marks that surround a cell. None is a rounded square, which is the focus.
func (d *painter) surround(c minesweeper.Cell, face minesweeper.Face, r geom.Rect) {
	width, look := max(2, r.W/15), d.look
	if !face.IsOpen() && !d.sunken(c, face) {
		look = d.ink
	}
	if face == minesweeper.Exploded {
		look = paint.White()
	}
	switch d.marks[c] {
	case Look, Guess:
		d.Mark("ring", func() { d.Ring(r.Center(), r.W*0.45, width, look) })
	case Shared:
		d.Mark("hatching", func() { d.Tinted(r, hatching{}, paint.Fade(d.ink, 0.8)) })
	case Other:
		d.Mark("diamond", func() { d.Tinted(r, diamond{}, d.other) })
	case Misplaced:
		d.Mark("misplaced flag", func() { d.Ring(r.Center(), r.W*0.48, width, d.bad) })
	case WouldBeSafe, WouldBeMine:
		d.Mark("supposed", func() { d.DashedRing(r.Center(), r.W*0.46, width, 8, look) })
	case SupposedSafe, SupposedMine:
		d.DashedRing(r.Center(), r.W*0.46, width/2, 8, paint.Fade(look, 0.45)) // faint, so that this step stands out
	case Clicked:
		d.Mark("last click", func() { d.DashedRing(r.Center(), r.W*0.48, width, 8, look) })
	}
}

// bars paints, in the panel's margin, how much of the board is in view.
func (d *painter) bars() {
	color, w, g := paint.Fade(d.Theme.Soft, 0.8), d.window, d.grid
	if d.field != nil {
		color = paint.White()
	}
	if d.scrollsAcross() {
		d.Round(geom.R(w.X+(w.X-g.X)*w.W/g.W, w.Bottom()+2, w.W*w.W/g.W, 4), 2, color)
	}
	if d.scrollsDown() {
		d.Round(geom.R(w.Right()+2, w.Y+(w.Y-g.Y)*w.H/g.H, 4, w.H*w.H/g.H), 2, color)
	}
}
