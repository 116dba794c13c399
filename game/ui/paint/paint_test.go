package paint

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"minemill/game/geom"
)

// scribble paints the shapes that some seeds stand for.
func scribble(c *Canvas, seeds []uint64) Frame {
	c.Begin(image.Pt(150, 150), 1.5)
	c.Fill(geom.R(0, 0, 100, 100), White())
	for _, seed := range seeds {
		rng := rand.New(rand.NewPCG(seed, 0))
		r := geom.R(rng.Float64()*110-10, rng.Float64()*110-10, rng.Float64()*30, rng.Float64()*30)
		color := Fade(Hex(rng.Uint32()), 0.7)
		switch seed % 5 {
		case 0:
			c.Round(r, 6, color)
		case 1:
			c.Outline(r, 6, 2, color)
		case 2:
			c.DashedRing(r.Center(), r.W, 2, 8, color)
		case 3:
			c.Line(r.Min(), geom.Pt(r.Right(), r.Y-r.H), 3, color)
		case 4:
			c.Text("Mølle", r.Min(), Font{Size: 14}, Center, color)
		}
	}
	return c.End()
}

func TestRedrawingTheDamageGivesTheWholeFrame(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var c Canvas
	seeds := []uint64{1, 2, 3, 4, 5}
	old := scribble(&c, seeds)
	screen := old.Shapes()
	for range 300 {
		i := rng.IntN(len(seeds))
		switch n := rng.IntN(3); {
		case n == 0 && len(seeds) < 12:
			seeds = append(seeds[:i+1], seeds[i:]...)
		case n == 1 && len(seeds) > 2:
			seeds, i = append(seeds[:i], seeds[i+1:]...), 0
		}
		seeds[i] = rng.Uint64()
		if j := rng.IntN(len(seeds)); rng.IntN(2) == 0 {
			seeds[0], seeds[j] = seeds[j], seeds[0]
		}
		frame := scribble(&c, seeds)
		for _, quad := range frame.Quads {
			quad = quad.Within(frame.Damage(old))
			if !quad.To.Empty() {
				quad.DrawOn(screen)
			}
		}
		if !bytes.Equal(screen.Pix, frame.Shapes().Pix) {
			t.Fatalf("something is left over after %v", seeds)
		}
		old = frame
	}
	if damage := scribble(&c, seeds).Damage(old); !damage.Empty() {
		t.Errorf("the same frame again has the damage %v", damage)
	}
}

func TestEdgesAreSharpAtEveryScale(t *testing.T) {
	for _, scale := range []float64{1, 1.25, 1.5, 2} {
		var c Canvas
		c.Begin(image.Pt(100, 100), scale)
		c.Outline(geom.R(3.3, 3.7, 40.1, 40.1), 8, 1, White())
		img := c.End().Shapes()
		for y := range 100 {
			if a := img.RGBAAt(int(23*scale), y).A; a != 0 && a != 255 {
				t.Errorf("at %v×, row %d is blurred", scale, y)
			}
		}
	}
}

func TestTheCacheStaysBounded(t *testing.T) {
	var c Canvas
	for i := range 200 {
		c.Begin(image.Pt(400, 400), 1)
		c.Circle(geom.Pt(200, 200), 100+float64(i)/2, White())
		c.End()
	}
	kept := 0
	for _, sprite := range c.sprites.entries {
		kept += len(sprite.value.Pixels.Pix)
	}
	if kept > cacheBudget+4*400*400 {
		t.Errorf("%d bytes are kept", kept)
	}
}

func TestContrastIsTheWCAGRatio(t *testing.T) {
	for grey, want := range map[uint32]float64{0: 21, 0x767676: 4.54, 0xffffff: 1} {
		if got := Contrast(Hex(grey), White()); math.Abs(got-want) > 0.01 {
			t.Errorf("%06x on white: got %.2f, want %.2f", grey, got, want)
		}
	}
}

func TestOnlyWhatComesOrGoesIsDamage(t *testing.T) {
	var quads []Quad
	for x := range 9 {
		quads = append(quads, Quad{To: image.Rect(x, 0, x+1, 1)})
	}
	old := Frame{Quads: quads}
	moved := Frame{Quads: append(slices.Delete(slices.Clone(quads), 2, 3), Quad{To: image.Rect(3, 0, 4, 2)})}
	if got := moved.Damage(old); got != image.Rect(2, 0, 4, 2) {
		t.Errorf("got %v", got)
	}
}
