package ui

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
)

var looks = []Look{Light, Dark, HighContrast}

func painterOf(look Look, size image.Point, scale float64) *Painter {
	p := &Painter{Canvas: new(paint.Canvas), Theme: NewTheme(look), Device: input.Mouse}
	p.Begin(size, scale)
	return p
}

func TestTheMeadowCoversAnyWindow(t *testing.T) {
	for size, scale := range map[image.Point]float64{{360, 560}: 1, {1121, 741}: 1.25, {1500, 601}: 1.1, {701, 1303}: 1.75} {
		for _, scenery := range []Scenery{QuietMeadow, RichMeadow} {
			p := painterOf(Light, size, scale)
			p.Backdrop(p.View(), scenery)
			if !p.End().Shapes().Opaque() {
				t.Errorf("scenery %d leaves a gap in %v", scenery, size)
			}
		}
	}
}

func TestEveryInkCanBeReadAnywhereOnTheQuietMeadow(t *testing.T) {
	for _, look := range looks {
		p := painterOf(look, image.Pt(800, 560), 1)
		p.Backdrop(p.View(), QuietMeadow)
		grounds := map[paint.Color]bool{}
		for pixel := range slices.Chunk(p.End().Shapes().Pix, 4) {
			grounds[paint.Color{R: pixel[0], G: pixel[1], B: pixel[2], A: 255}] = true
		}
		for _, ink := range []Ink{PlainInk, SoftInk, AccentInk, GoodInk, BadInk} {
			least := 21.0
			for ground := range grounds {
				least = min(least, paint.Contrast(p.Theme.Color(ink), ground))
			}
			if least < p.Theme.LeastContrast() {
				t.Errorf("look %d: ink %d has a contrast of %.2f", look, ink, least)
			}
		}
	}
}

func TestTheFieldAndTheRedButtonCanBeRead(t *testing.T) {
	for _, look := range looks {
		theme := NewTheme(look)
		pairs := [][2]paint.Color{{theme.OnDanger, theme.Danger}}
		for i, sand := range theme.Field.Sand {
			pairs = append(pairs, [2]paint.Color{theme.Field.OnGrass, theme.Field.Grass[i]})
			for _, number := range theme.Field.Numbers[1:] {
				pairs = append(pairs, [2]paint.Color{number, sand})
			}
		}
		for _, pair := range pairs {
			if got := paint.Contrast(pair[0], pair[1]); got < theme.LeastContrast() {
				t.Errorf("look %d: %v has a contrast of %.2f", look, pair, got)
			}
		}
	}
}

func TestThePicturesStandOutOnTheirGrounds(t *testing.T) {
	for _, look := range looks {
		theme := NewTheme(look)
		check := func(ground paint.Color, pictures ...art.Picture) {
			for _, picture := range pictures {
				for _, side := range []float64{22, 64} {
					p := painterOf(look, image.Pt(80, 80), 1)
					p.Fill(p.View(), ground)
					p.Mark(string(picture), func() { p.Art(geom.R(4, 4, side, side), picture) })
					if faults := p.End().Faint(0); faults != nil {
						t.Errorf("look %d, %g pixels on %v: %v", look, side, ground, faults)
					}
				}
			}
		}
		for _, ground := range slices.Concat(theme.Field.Grass[:], theme.Field.Sand[:]) {
			check(ground, art.Flag, art.WrongFlag, art.Mine, art.Exploded)
		}
		check(theme.Card, art.WhitePiece, theme.BlackPiece(), art.Star, art.Flag, art.Mine)
		if look != HighContrast {
			check(theme.Surface(Wood).Bottom, art.WhitePiece, art.BlackPiece)
			check(theme.Surface(Stone).Bottom, art.WhitePiece, art.BlackPiece)
		}
	}
}

func TestTheAuditFindsAMarkThatOnlyTheColourBlindMiss(t *testing.T) {
	red, black := paint.Hex(0xe00000), paint.Hex(0)
	if got := paint.Contrast(red, black); got < 4 {
		t.Fatalf("with full vision the contrast is only %.2f", got)
	}
	for color, want := range map[paint.Color]int{red: 1, paint.White(): 0} {
		p := painterOf(Dark, image.Pt(40, 40), 1)
		p.Fill(p.View(), black)
		p.Mark("ring", func() { p.Ring(geom.Pt(20, 20), 12, 3, color) })
		if faults := p.End().Faint(0); len(faults) != want {
			t.Errorf("%v: got %v", color, faults)
		}
	}
}

func TestABadgeShowsOnlyOnceItsDeviceIsUsed(t *testing.T) {
	for _, c := range []struct {
		device  input.Device
		keyUsed bool
		want    []string
	}{
		{input.Mouse, false, []string{"Hint"}},
		{input.Mouse, true, []string{"H", "Hint"}},
		{input.Keyboard, false, []string{"Hint"}},
		{input.Keyboard, true, []string{"H", "Hint"}},
		{input.Gamepad, false, []string{"A", "Hint"}},
		{input.Touch, true, []string{"Hint"}},
	} {
		p := painterOf(Light, image.Pt(200, 40), 1)
		p.Device, p.KeyUsed = c.device, c.keyUsed
		p.Caps = input.Legend{}.Cap
		laidOut(200, 40, Button("hint", "Hint", nil).Prompt("h", input.PadA)).Paint(p, false)
		var got []string
		for _, quad := range p.End().Quads {
			if quad.Text != nil {
				got = append(got, quad.Text.Line)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestASubmenuOpensAndItsKeysWorkWithoutIt(t *testing.T) {
	var done []string
	save := Command{Name: "Save", Keys: Keys("s"), Do: func() { done = append(done, "saved") }}
	files := Submenu("Files", func(items []Command) { done = append(done, items[0].Name) }, save)
	Run([]Command{files}, input.Action{Kind: input.KeyPress, Key: "s"})
	press(laidOut(300, 40, files.MenuItem("files", input.Keyboard, input.Legend{}.Cap)), input.Enter)
	if want := []string{"saved", "Save"}; !slices.Equal(done, want) {
		t.Errorf("got %v, want %v", done, want)
	}
}

func TestAnExplainedOptionIsChosenAndDescribed(t *testing.T) {
	chosen := 0
	tree := laidOut(330, 300, Choice("kind", "Kind", 0, func(v int) { chosen = v },
		Option[int]{Value: 0, Label: "Classic", Detail: "You may have to guess."},
		Option[int]{Value: 1, Label: "No guessing", Detail: "Logic is enough.", Preview: Picture(art.Flag, 40)}))
	press(tree, input.ArrowDown)
	press(tree, input.Enter)
	if got := described(tree)[0].Children[1]; chosen != 1 || got.Name != "No guessing" || got.Description != "Logic is enough." {
		t.Errorf("chose %d, and the reader has %+v", chosen, got)
	}
	if faults := tree.Faults(); faults != nil {
		t.Error(faults)
	}
}

func TestConfettiAndGrassEndAndRespectReducedMotion(t *testing.T) {
	start := time.Unix(1000, 0)
	for _, c := range []struct {
		after         time.Duration
		reduced, want bool
	}{{200 * time.Millisecond, false, true}, {200 * time.Millisecond, true, false}, {3 * time.Second, false, false}} {
		p := painterOf(Light, image.Pt(200, 200), 1)
		p.Now, p.ReducedMotion = start.Add(c.after), c.reduced
		p.Confetti(p.View(), start)
		p.Scatter(geom.R(80, 80, 40, 40), start, 1)
		if quads := len(p.End().Quads); (quads > 0) != c.want || p.Moving() != c.want {
			t.Errorf("%+v: %d quads, moving %v", c, quads, p.Moving())
		}
	}
}

func TestZeroHasNoSlash(t *testing.T) {
	for _, bold := range []bool{false, true} {
		if got := paintedTexts(laidOut(99, 40, Text("0", Style{Bold: bold})))[0].Text.Glyphs[0].GID; got != 711 {
			t.Errorf("bold %v: zero is glyph %d", bold, got)
		}
	}
}

// BenchmarkFirstPaint measures scenery with nothing cached.
func BenchmarkFirstPaint(b *testing.B) {
	for _, scale := range []float64{1, 3} {
		for name, draw := range map[string]func(*Painter){
			"quiet": func(p *Painter) { p.Backdrop(p.View(), QuietMeadow) },
			"rich":  func(p *Painter) { p.Backdrop(p.View(), RichMeadow) },
			"wood":  func(p *Painter) { p.Slab(geom.R(0, 0, 640, 640), Wood) },
		} {
			size := image.Pt(1280, 720).Mul(int(scale))
			b.Run(fmt.Sprint(name, size), func(b *testing.B) {
				for b.Loop() {
					draw(painterOf(Light, size, scale))
				}
			})
		}
	}
}
