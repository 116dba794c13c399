package art

import (
	"image"
	"io/fs"
	"path"
	"strings"
	"testing"

	"minemill/assets"
	"minemill/game/geom"
	"minemill/game/ui/paint"
)

// inked returns the share of a room that a picture paints, and the rectangle round that.
func inked(picture paint.Art, width, height int) (share float64, bounds image.Rectangle) {
	var c paint.Canvas
	c.Begin(image.Pt(width, height), 1)
	c.Art(geom.R(0, 0, float64(width), float64(height)), picture)
	img := c.End().Shapes()
	for y := range height {
		for x := range width {
			if alpha := img.RGBAAt(x, y).A; alpha > 0 {
				share += float64(alpha) / 255 / float64(width*height)
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return share, bounds
}

func TestEveryFileDrawsAlikeSmallAndLarge(t *testing.T) {
	files, err := fs.Glob(assets.Art, "art/*.svg")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %v: %v", files, err)
	}
	for _, file := range files {
		picture := Picture(strings.TrimSuffix(path.Base(file), ".svg"))
		small, _ := inked(picture, 48, 48)
		large, _ := inked(picture, 240, 240)
		if large == 0 || small > 1.2*large+0.01 || small < 0.8*large-0.01 {
			t.Errorf("%s covers %.3f when small and %.3f when large", picture, small, large)
		}
	}
}

func TestAPictureKeepsItsShapeAndATextureFillsItsRoom(t *testing.T) {
	if _, got := inked(Clock, 300, 100); got != image.Rect(105, 5, 195, 95) {
		t.Errorf("the clock lies in %v", got)
	}
	if _, got := inked(Ridge, 300, 100); got.Dx() != 300 || got.Dy() < 97 {
		t.Errorf("the ridge lies in %v", got)
	}
}
