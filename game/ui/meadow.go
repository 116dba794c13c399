package ui

import (
	"math"

	"minemill/game/geom"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
)

// Scenery is how much of the meadow a screen shows.
type Scenery int

// The kinds of scenery.
const (
	QuietMeadow Scenery = iota // low, soft hills, on which every ink can be read
	RichMeadow                 // for Home: text stands on cards, or in PlainInk in the middle of the sky
	OpenMeadow                 // the rich hills, bare for a screen to put things on, under a sky on which PlainInk can be read
	NoScenery
)

// landscape is the colours of the meadow, and where its hills begin.
type landscape struct {
	zenith, haze paint.Color
	hills        [3]paint.Color // from far to near
	horizon      float64        // as a share of the height
}

func landscapeOf(look Look, scenery Scenery) landscape {
	hex, quiet := paint.Hex, scenery == QuietMeadow
	switch {
	case look == Dark && !quiet:
		return landscape{hex(0x0f1730), hex(0x2c3a62), [3]paint.Color{hex(0x24414f), hex(0x1d3a40), hex(0x173032)}, 0.21}
	case look == Dark:
		return landscape{hex(0x111930), hex(0x27344f), [3]paint.Color{hex(0x213848), hex(0x1b323c), hex(0x162a30)}, 0.6}
	case !quiet:
		return landscape{hex(0xaedcf2), hex(0xe9f1e4), [3]paint.Color{hex(0xbcd99a), hex(0x98c775), hex(0x74b05c)}, 0.21}
	}
	return landscape{hex(0xbfe3f2), hex(0xf7f1de), [3]paint.Color{hex(0xd3e7b2), hex(0xbedd98), hex(0xacd685)}, 0.6}
}

// Backdrop paints all of r, the window, with the meadow. High contrast has none.
//
// All but the hills' edges is plain rectangles and small pictures, and the three
// edges share one sprite, so a large window costs little more than a flat colour.
func (p *Painter) Backdrop(r geom.Rect, scenery Scenery) {
	if scenery == NoScenery || p.Theme.Look == HighContrast {
		p.Fill(r, p.Theme.Background)
		return
	}
	land := landscapeOf(p.Theme.Look, scenery)
	wave := max(r.W*0.8, 620)
	rise := p.Whole(min(wave*0.05, r.H*0.07))
	top := p.Whole(r.H * land.horizon)
	step := p.Whole((r.H - top) * 0.29)

	sky := geom.R(r.X, r.Y, r.W, top+rise)
	p.Gradient(sky, land.zenith, land.haze)
	p.heavens(sky, scenery)
	for i, color := range land.hills {
		y := r.Y + top + float64(i)*step
		p.Strip(geom.R(r.X, y, r.W, rise), art.Ridge, wave, spread(i+1, goldenStep)*0.9, color)
		depth := step
		if i == len(land.hills)-1 {
			depth = r.Bottom() - y - rise
		}
		p.Fill(geom.R(r.X, y+rise, r.W, depth), color)
	}
	if scenery == RichMeadow {
		p.plants(geom.R(r.X, sky.Bottom(), r.W, r.Bottom()-sky.Bottom()))
	}
}

// Steps that spread places evenly, in no pattern that an eye finds.
const (
	goldenStep = 0.6180340
	acrossStep = 0.7548777
	downStep   = 0.5698403
)

// spread returns the nth of a series of shares from 0 to 1.
func spread(n int, step float64) float64 {
	_, share := math.Modf(float64(n) * step)
	return share
}

func placeAt(r geom.Rect, across, down float64) geom.Point {
	return geom.Pt(r.X+across*r.W, r.Y+down*r.H)
}

// wideSky is the width from which the sky has room beside a title.
const wideSky = 760

func (p *Painter) heavens(sky geom.Rect, scenery Scenery) {
	rich := scenery == RichMeadow && sky.W >= wideSky
	size := min(sky.H*0.55, sky.W*0.1)
	orb := geom.Around(placeAt(sky, 0.15, 0.46), size, size)
	if p.Theme.Look == Dark {
		p.nightStars(sky, rich)
		if rich {
			p.Art(orb, art.Moon)
		}
		return
	}
	if scenery != RichMeadow {
		return
	}
	if rich {
		p.Art(orb, art.Sun)
	}
	white := paint.Fade(paint.White(), 0.85)
	p.Tinted(geom.Around(placeAt(sky, 0.21, 0.6), size*1.2, size*0.6), art.Cloud, white)
	p.Tinted(geom.Around(placeAt(sky, 0.85, 0.55), size*0.9, size*0.45), art.Cloud, white)
}

// nightStars keeps a star dim wherever text may stand on it.
func (p *Painter) nightStars(sky geom.Rect, rich bool) {
	for i := range 56 {
		across, down := spread(i*i+1, acrossStep), 0.8*spread(i+1, downStep)
		color := paint.Hex(0x384468)
		if rich && math.Abs(across-0.5) > 0.27 && down*sky.H > 60 {
			color = paint.Hex(0xc9d3ee)
		}
		p.Circle(placeAt(sky, across, down), 1+float64(i%3)/2, color)
	}
}

// plants stand at the sides of the land, where cards leave it in view.
func (p *Painter) plants(land geom.Rect) {
	if land.W < wideSky {
		return
	}
	size := min(land.H*0.13, land.W*0.065)
	plant := func(picture art.Picture, across, down, scale float64) {
		p.Plant(geom.Around(placeAt(land, across, down), size*scale, size*scale), picture)
	}
	plant(art.Tree, 0.03, 0.08, 0.7)
	plant(art.Tree, 0.972, 0.03, 0.7)
	plant(art.Tree, 0.975, 0.36, 1)
	plant(art.Tree, 0.025, 0.46, 1)
	plant(art.Flowers, 0.025, 0.88, 0.55)
	plant(art.Flowers, 0.972, 0.76, 0.55)
	plant(art.Flowers, 0.975, 0.94, 0.55)
}

// Plant paints a tree or some flowers in the light of the day or the night.
func (p *Painter) Plant(r geom.Rect, picture art.Picture) {
	tint := paint.White()
	if p.Theme.Look == Dark {
		tint = paint.Hex(0x6f8cb8)
	}
	p.Tinted(r, picture, tint)
}

// LookPreview returns a small picture of the meadow in each of some looks, side by side.
func LookPreview(looks ...Look) *Widget {
	const radius, gap = 7, 2
	return Custom(geom.Size{W: 64, H: 58}, func(p *Painter, w *Widget) {
		step := (w.Rect.W + gap) / float64(len(looks))
		for i, look := range looks {
			r, theme := geom.R(w.Rect.X+float64(i)*step, w.Rect.Y, step-gap, w.Rect.H), NewTheme(look)
			land := landscapeOf(look, RichMeadow)
			sky, ground := land.zenith, land.hills[1]
			if look == HighContrast {
				sky, ground = theme.Background, theme.Accent
			}
			p.Round(r, radius, sky)
			p.lip(r, radius, 0, ground)
			p.Art(r.Inset(4), theme.Windmill())
		}
	})
}
