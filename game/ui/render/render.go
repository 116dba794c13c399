// Package render draws frames with Ebitengine. It must be used while a game runs.
package render

import (
	"bytes"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/ui/paint"
)

// textureBudget is how many bytes of textures are kept beyond those in the frame.
const textureBudget = 16 << 20

// largestShared is the longest side of a sprite that goes into Ebitengine's
// atlas. A longer one would make the whole atlas grow and be copied.
const largestShared = 768

// Renderer keeps the sprites of its frames on the graphics card. The glyphs are
// kept there by text/v2. The zero value is ready for use.
type Renderer struct {
	textures map[*paint.Sprite]*ebiten.Image
	added    int // bytes since the last sweep
	white    *ebiten.Image
	meshes   []mesh // waiting to be drawn
	batch    int    // of those meshes
}

// Draw draws the part of a frame that lies within area.
func (r *Renderer) Draw(target *ebiten.Image, frame paint.Frame, area image.Rectangle) {
	if r.white == nil {
		r.white, r.textures = ebiten.NewImage(3, 3), map[*paint.Sprite]*ebiten.Image{}
		r.white.WritePixels(bytes.Repeat([]byte{255}, 3*3*4))
	}
	quads := make([]paint.Quad, 0, len(frame.Quads))
	for _, quad := range frame.Quads {
		quad = quad.Within(area)
		if !quad.To.Empty() {
			quads = append(quads, quad)
		}
	}
	// All new images go to the graphics card first, in one transfer.
	for _, quad := range quads {
		r.eachImage(quad, func(*ebiten.Image, paint.Quad) {})
	}
	for _, quad := range quads {
		r.eachImage(quad, func(img *ebiten.Image, part paint.Quad) { r.add(target, img, part, quad.Batch) })
	}
	r.flush(target)
	r.sweep(frame)
}

// Picture returns a whole frame as pixels.
func (r *Renderer) Picture(frame paint.Frame) *image.RGBA {
	target, picture := ebiten.NewImage(frame.Size.X, frame.Size.Y), image.NewRGBA(image.Rectangle{Max: frame.Size})
	defer target.Deallocate()
	r.Draw(target, frame, picture.Rect)
	target.ReadPixels(picture.Pix)
	return picture
}

// eachImage visits the images that a quad is made of, each with the part that it fills.
func (r *Renderer) eachImage(quad paint.Quad, visit func(*ebiten.Image, paint.Quad)) {
	switch {
	case quad.Text != nil:
		for _, glyph := range quad.Text.Glyphs {
			part := quad.Glyph(glyph)
			if part.To.Empty() {
				continue
			}
			if glyph.Colored() {
				part.Tint = paint.Color{R: part.Tint.A, G: part.Tint.A, B: part.Tint.A, A: part.Tint.A}
			}
			if img := glyph.Image(); img != nil {
				visit(img, part)
			}
		}
	case quad.Sprite != nil:
		visit(r.texture(quad.Sprite), quad)
	default:
		visit(r.white, quad)
	}
}

// add queues a quad. What shares an image is drawn in one call, if it comes in
// a row or in one batch.
func (r *Renderer) add(target, img *ebiten.Image, quad paint.Quad, batch int) {
	i := slices.IndexFunc(r.meshes, func(m mesh) bool { return m.image == img })
	if batch != r.batch || batch == 0 && i < 0 {
		r.flush(target)
		r.batch, i = batch, -1
	}
	if i < 0 {
		// The mesh that was here before leaves its memory to this one.
		i = len(r.meshes)
		r.meshes = slices.Grow(r.meshes, 1)[:i+1]
		r.meshes[i].image = img
	}
	r.meshes[i].add(quad, img == r.white)
}

func (r *Renderer) flush(target *ebiten.Image) {
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	for i, m := range r.meshes {
		target.DrawTriangles32(m.vertices, m.indices, m.image, &options)
		r.meshes[i] = mesh{vertices: m.vertices[:0], indices: m.indices[:0]}
	}
	r.meshes = r.meshes[:0]
}

// mesh is quads of one image as triangles.
type mesh struct {
	image    *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32
}

func (m *mesh) add(q paint.Quad, plain bool) {
	n := uint32(len(m.vertices))
	m.indices = append(m.indices, n, n+1, n+2, n+1, n+3, n+2)
	// Plain colour is the middle of the white image.
	v := ebiten.Vertex{
		SrcX: 1.5, SrcY: 1.5,
		ColorR: float32(q.Tint.R) / 255, ColorG: float32(q.Tint.G) / 255, ColorB: float32(q.Tint.B) / 255, ColorA: float32(q.Tint.A) / 255,
	}
	for _, corner := range [...]image.Point{{0, 0}, {q.To.Dx(), 0}, {0, q.To.Dy()}, q.To.Size()} {
		v.DstX, v.DstY = float32(q.To.Min.X+corner.X), float32(q.To.Min.Y+corner.Y)
		if !plain {
			v.SrcX, v.SrcY = float32(q.From.X+corner.X), float32(q.From.Y+corner.Y)
		}
		m.vertices = append(m.vertices, v)
	}
}

func (r *Renderer) texture(sprite *paint.Sprite) *ebiten.Image {
	texture := r.textures[sprite]
	if texture == nil {
		size := sprite.Pixels.Rect.Size()
		options := ebiten.NewImageFromImageOptions{Unmanaged: max(size.X, size.Y) > largestShared}
		texture = ebiten.NewImageFromImageWithOptions(sprite.Pixels, &options)
		r.textures[sprite] = texture
		r.added += len(sprite.Pixels.Pix) + 4096
	}
	return texture
}

// sweep frees the textures that a frame does not use, once enough have piled up.
func (r *Renderer) sweep(frame paint.Frame) {
	if r.added < textureBudget {
		return
	}
	kept := map[*paint.Sprite]*ebiten.Image{}
	for _, quad := range frame.Quads {
		if texture := r.textures[quad.Sprite]; texture != nil {
			kept[quad.Sprite] = texture
			delete(r.textures, quad.Sprite)
		}
	}
	for _, texture := range r.textures {
		texture.Deallocate()
	}
	r.textures, r.added = kept, 0
}
