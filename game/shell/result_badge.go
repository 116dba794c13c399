package shell

import (
	"math"
	"time"

	"minemill/game/geom"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// Outcome is what a game came to, for the player.
type Outcome int

// The outcomes.
const (
	Win Outcome = iota
	Loss
	Draw
)

func (o Outcome) ink() ui.Ink {
	switch o {
	case Win:
		return ui.GoodInk
	case Loss:
		return ui.BadInk
	}
	return ui.PlainInk
}

// badge returns the outcome's sign. Each has its own shape, and its own brief
// motion from the moment that the game ended.
func (o Outcome) badge(end *GameEnd, size float64) *ui.Widget {
	draw := paintDraw
	switch o {
	case Win:
		draw = paintWin
	case Loss:
		draw = paintLoss
	}
	var at time.Time
	if end != nil {
		at = end.at
	}
	return ui.Custom(geom.Size{W: size, H: size}, func(p *ui.Painter, w *ui.Widget) {
		draw(p, geom.Around(w.Rect.Center(), size, size), at)
	})
}

// paintWin is a star on a disc, which grows and throws sparks.
func paintWin(p *ui.Painter, r geom.Rect, at time.Time) {
	const sparks = 12
	flown := p.Progress(at, 900*time.Millisecond)
	for i := 0; i < sparks && flown < 1; i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		reach, color := 0.75, p.Theme.Good
		if i%2 == 1 {
			reach, color = 0.45, p.Theme.Accent
		}
		way := geom.Pt(sin, cos).Mul(r.W * (0.4 + flown*reach))
		p.Circle(r.Center().Add(way), 2.5, paint.Fade(color, 3*(1-flown)))
	}
	r = r.Inset(r.W * 0.3 * (1 - p.Progress(at, 350*time.Millisecond)))
	p.Circle(r.Center(), r.W/2, p.Theme.Good)
	p.Tinted(r.Inset(r.W*0.19), ui.IconStar, p.Theme.OnAccent)
}

// paintLoss is a cross on a square, which shakes.
func paintLoss(p *ui.Painter, r geom.Rect, at time.Time) {
	done := p.Progress(at, 600*time.Millisecond)
	r = r.Inset(1).Add(geom.Pt(7*math.Sin(done*6*math.Pi)*(1-done), 0))
	p.Round(r, r.W/5, p.Theme.Bad)
	p.Tinted(r.Inset(r.W*0.22), ui.IconCross, p.Theme.OnAccent)
}

// paintDraw is two bars in a ring, which come in from either side.
func paintDraw(p *ui.Painter, r geom.Rect, at time.Time) {
	done := p.Progress(at, 600*time.Millisecond)
	p.Ring(r.Center(), r.W/2, 2.5, p.Theme.Soft)
	for _, side := range []float64{-1, 1} {
		middle := r.Center().Add(geom.Pt(0.6*(1-done), 0.12).Mul(side * r.W))
		p.Round(geom.Around(middle, r.W*0.46, 4), 2, paint.Fade(p.Theme.Ink, done))
	}
}
