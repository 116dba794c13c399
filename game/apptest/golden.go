package apptest

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"minemill/game/ui/paint"
)

// DrawnText is a line of text as the frame has it.
type DrawnText struct {
	Text  string
	Rect  image.Rectangle // the part that shows, in screen pixels
	Color paint.Color
}

// Texts returns the lines of text that are drawn, from the back to the front.
func (d *Driver) Texts() (texts []DrawnText) {
	for _, quad := range d.frame.Quads {
		if quad.Text != nil {
			texts = append(texts, DrawnText{quad.Text.Line, quad.To, quad.Tint})
		}
	}
	return texts
}

// Shapes returns a picture of all that is drawn but the text. It needs no display.
func (d *Driver) Shapes() *image.RGBA { return d.frame.Shapes() }

// Golden compares the frame with two files in testdata/golden: a thumbnail of its
// shapes with NAME.png, and its texts with NAME.txt.
// MINEMILL_GOLDEN=update writes them.
func (d *Driver) Golden(name string) {
	d.t.Helper()
	d.Shoot(name)
	path := filepath.Join("testdata", "golden", name)
	if os.Getenv("MINEMILL_GOLDEN") == "update" {
		d.writeGolden(path)
	}
	for _, err := range []error{compareShapes(path+".png", thumbnail(d.Shapes())), compareTexts(path+".txt", d.Texts())} {
		if err != nil {
			d.t.Errorf("golden frame %s: %v (if that is meant, run with MINEMILL_GOLDEN=update)", name, err)
		}
	}
}

// textFormat is a line of a golden file: left, top, right, bottom, colour, text.
const textFormat = "%d %d %d %d #%02x%02x%02x%02x %q\n"

func (d *Driver) writeGolden(path string) {
	d.t.Helper()
	var lines []byte
	for _, t := range d.Texts() {
		r, c := t.Rect, t.Color
		lines = fmt.Appendf(lines, textFormat, r.Min.X, r.Min.Y, r.Max.X, r.Max.Y, c.R, c.G, c.B, c.A, t.Text)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		d.t.Fatalf("%v", err)
	}
	if err := os.WriteFile(path+".txt", lines, 0o644); err != nil {
		d.t.Fatalf("%v", err)
	}
	d.savePNG(path+".png", thumbnail(d.Shapes()))
}

// block is how many pixels, each way, become one in a thumbnail.
const block = 4

// thumbnail returns the mean colour of each block. A line of one pixel still shows in it.
func thumbnail(img *image.RGBA) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: img.Rect.Size().Div(block)})
	for i := range small.Pix {
		x, y, sum := i%small.Stride/4*block, i/small.Stride*block, 0
		for j := range block * block {
			sum += int(img.Pix[img.PixOffset(x+j%block, y+j/block)+i%4])
		}
		small.Pix[i] = uint8(sum / (block * block))
	}
	return small
}

// Processors round differently, so a golden frame may be off by this much.
const (
	placeTolerance   = 1 // pixel, for each edge of a text
	channelTolerance = 3 // of 255
)

func compareTexts(path string, got []DrawnText) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(file)) {
		var want DrawnText
		r, c := &want.Rect, &want.Color
		if _, err := fmt.Sscanf(line, textFormat, &r.Min.X, &r.Min.Y, &r.Max.X, &r.Max.Y, &c.R, &c.G, &c.B, &c.A, &want.Text); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if len(got) == 0 {
			return fmt.Errorf("%q is not drawn", want.Text)
		}
		t := got[0]
		if t.Text != want.Text || t.Color != want.Color || !t.Rect.In(r.Inset(-placeTolerance)) || !r.In(t.Rect.Inset(-placeTolerance)) {
			return fmt.Errorf("got the text %v, want %v", t, want)
		}
		got = got[1:]
	}
	if len(got) > 0 {
		return fmt.Errorf("%q is drawn too", got[0].Text)
	}
	return nil
}

func compareShapes(path string, got *image.RGBA) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	decoded, err := png.Decode(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if decoded.Bounds() != got.Rect {
		return fmt.Errorf("got a thumbnail of %v, want %v", got.Rect.Size(), decoded.Bounds().Size())
	}
	want := image.NewRGBA(got.Rect)
	draw.Draw(want, want.Rect, decoded, image.Point{}, draw.Src)
	var differs image.Rectangle
	for i, channel := range got.Pix {
		if max(channel, want.Pix[i])-min(channel, want.Pix[i]) > channelTolerance {
			x, y := i%got.Stride/4, i/got.Stride
			differs = differs.Union(image.Rect(x*block, y*block, (x+1)*block, (y+1)*block))
		}
	}
	if !differs.Empty() {
		return fmt.Errorf("the shapes differ within %v", differs)
	}
	return nil
}
