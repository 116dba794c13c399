package board

import (
	"math"
	"time"

	"minemill/game/geom"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/morris"
)

// Each ending has an emblem in the centre of the board, where no point is, and a
// motion of its own. A win bursts outward while the winner's pieces hop, a loss
// sinks as the board darkens, and a draw's two halves slide together.

const endingTime = 1100 * time.Millisecond

func gold() paint.Color { return paint.Hex(0xffc83d) }

// endingProgress runs from 0 to 1, and is 1 at once under reduced motion.
func (d drawing) endingProgress() float64 { return d.Progress(d.motion.endedSince, endingTime) }

// underEnding paints what an ending puts under the lines and the pieces.
func (d drawing) underEnding() {
	switch d.view.Ending {
	case session.Won:
		for p := range d.view.Pieces[d.view.Winner].All() {
			d.Circle(d.at(p), d.radius*(1+0.34*d.endingProgress()), gold())
		}
	case session.Lost:
		d.Round(d.Rect, d.corner(), paint.Shadow(0.12*d.endingProgress()))
	}
}

// hop returns how high a piece is lifted as a win runs across the board.
func (d drawing) hop(side morris.Side, p morris.Point) float64 {
	if d.view.Ending != session.Won || side != d.view.Winner {
		return 0
	}
	const height, share = 3, 0.45 // of the motion that one hop takes
	start := (1 - share) * float64(p.File()) / 6
	return height * math.Sin(math.Pi*geom.Clamp((d.endingProgress()-start)/share, 0, 1))
}

// overEnding paints the emblem.
func (d drawing) overEnding() {
	if d.view.Ending == session.NotOver {
		return
	}
	done, centre := d.endingProgress(), d.Center()
	switch d.view.Ending {
	case session.Won:
		d.sparks(done)
		d.emblem(centre, ui.IconStar, gold(), paint.Hex(0x4a3016))
	case session.Lost:
		d.emblem(centre.Sub(geom.Pt(0, d.unit*0.6*(1-done))), ui.IconCross, paint.Hex(0x8f120c), paint.White())
	case session.Drawn:
		for _, way := range []float64{-1, 1} {
			at := centre.Add(geom.Pt(way*d.unit*0.6*(1-done), 0))
			half := geom.Around(at.Add(geom.Pt(way*d.unit/2, 0)), d.unit, 2*d.unit)
			d.Clip(half, func() { d.emblem(at, ui.IconEquals, paint.Hex(0x3d5a80), paint.White()) })
		}
	}
}

func (d drawing) emblem(at geom.Point, symbol ui.Icon, fill, ink paint.Color) {
	radius, opacity := d.unit*0.48, min(1, 3*d.endingProgress())
	d.markIf(d.endingProgress() == 1, "ending", func() {
		d.Circle(at, radius, paint.Fade(fill, opacity))
		d.Ring(at, radius, d.pen()*0.7, paint.Fade(ink, opacity))
		d.Tinted(geom.Around(at, radius*1.1, radius*1.1), symbol, paint.Fade(ink, opacity))
	})
}

func (d drawing) sparks(done float64) {
	const count = 16
	for i := 0; i < count && done < 1; i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / count)
		reach := d.unit * (0.5 + done*(1.7+0.9*float64(i%2)))
		spark := geom.Around(d.Center().Add(geom.Pt(cos, sin).Mul(reach)), d.radius*0.8, d.radius*0.8)
		d.Tinted(spark, art.Star, paint.Fade(paint.White(), min(1, 3*(1-done))))
	}
}
