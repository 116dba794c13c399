package paint

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"
)

// Faults lists the texts in front that lack a glyph, or that another text or a
// solid shape is painted over. What lies within except may be painted over.
func (f Frame) Faults(except image.Rectangle) (faults []string) {
	front := f.Quads[f.Veiled:]
	for i, quad := range front {
		if quad.Text == nil {
			continue
		}
		if quad.Text.Incomplete {
			faults = append(faults, fmt.Sprintf("%q has a letter that the Go fonts lack", quad.Text.Line))
		}
		// A batch paints nothing over itself, and may hold thousands of texts.
		if quad.Batch == 0 && !quad.To.Overlaps(except) && slices.ContainsFunc(front[i+1:], quad.coveredBy) {
			faults = append(faults, fmt.Sprintf("%q is painted over", quad.Text.Line))
		}
	}
	return faults
}

// coveredBy lets a caret, a line or a ring cross a text, as they hide no letter.
func (q Quad) coveredBy(over Quad) bool {
	shared := q.To.Intersect(over.To)
	solid := over.Text != nil || over.Sprite == nil && over.Tint.A == 255
	return solid && 2*min(shared.Dx(), shared.Dy()) > q.Text.Bounds.Dy()
}

// Faint lists the texts in front with less than some contrast to their ground,
// and the marks with less than MarkContrast.
func (f Frame) Faint(least float64) (faults []string) {
	img := image.NewRGBA(image.Rectangle{Max: f.Size})
	marks := map[int][]Mark{}
	for _, mark := range f.Marks {
		marks[mark.First] = append(marks[mark.First], mark)
	}
	for i, quad := range f.Quads {
		for _, mark := range marks[i] {
			if i >= f.Veiled && !standsOut(f.Quads[mark.First:mark.End], img) {
				faults = append(faults, fmt.Sprintf("the mark %q has a contrast below %d", mark.Name, MarkContrast))
			}
		}
		if i >= f.Veiled && quad.Text != nil {
			if contrast := quad.contrastOn(img); contrast < least {
				faults = append(faults, fmt.Sprintf("%q has a contrast of %.2f", quad.Text.Line, contrast))
			}
		}
		quad.DrawOn(img)
	}
	return faults
}

// contrastOn returns the least contrast of a text to the ground under the middle of its glyphs.
func (q Quad) contrastOn(img *image.RGBA) float64 {
	least, seen := 21.0, map[Color]bool{}
	for _, glyph := range q.Text.Glyphs {
		box := q.Glyph(glyph).To.Inset(2)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if ground := img.RGBAAt(x, y); !seen[ground] {
					seen[ground] = true
					least = min(least, Contrast(q.Tint, ground))
				}
			}
		}
	}
	return least
}

// MarkContrast is the contrast that every mark has with its ground.
const MarkContrast = 3

// standsOut reports whether enough of a mark has MarkContrast with its ground:
// as many pixels as would make about a third of a thin line round it.
func standsOut(mark []Quad, ground *image.RGBA) bool {
	marked := image.NewRGBA(extent(mark))
	draw.Draw(marked, marked.Rect, ground, marked.Rect.Min, draw.Src)
	for _, quad := range mark {
		quad.DrawOn(marked)
	}
	changes := map[[2]Color]int{}
	for y := marked.Rect.Min.Y; y < marked.Rect.Max.Y; y++ {
		for x := marked.Rect.Min.X; x < marked.Rect.Max.X; x++ {
			if before, after := ground.RGBAAt(x, y), marked.RGBAAt(x, y); before != after {
				changes[[2]Color{before, after}]++
			}
		}
	}
	changed, strong := 0, 0
	for change, pixels := range changes {
		changed += pixels
		if ContrastForAll(change[0], change[1]) >= MarkContrast {
			strong += pixels
		}
	}
	return strong > 0 && float64(strong) >= math.Sqrt(float64(changed))
}
