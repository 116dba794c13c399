package window

import (
	"bytes"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/internal/ui/paint"
)

const (
	fadeLength = 130 * time.Millisecond
	// textureBudget is how many bytes of textures are kept beyond those in the frame.
	textureBudget = 16 << 20
)

// screen draws frames with the graphics card, and only where they differ.
type screen struct {
	frame, drawn paint.Frame
	target       *ebiten.Image // what drawn was drawn on
	fresh        bool

	number    int // of the screen in the frame
	last      *ebiten.Image
	fadeStart time.Time

	textures map[*paint.Sprite]*ebiten.Image
	added    int // bytes since the last sweep
	white    *ebiten.Image
	meshes   []mesh // waiting to be drawn
}

// show takes a new frame, and starts a cross-fade if it is of another screen.
func (s *screen) show(target *ebiten.Image, frame paint.Frame, number int, fades bool) {
	if number != s.number && s.number != 0 && fades && target == s.target {
		s.endFade()
		s.last, s.fadeStart = ebiten.NewImage(target.Bounds().Dx(), target.Bounds().Dy()), time.Now()
		s.last.DrawImage(target, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	}
	s.frame, s.number, s.fresh = frame, number, true
}

func (s *screen) endFade() {
	if s.last != nil {
		s.last.Deallocate()
		s.last = nil
	}
}

func (s *screen) draw(target *ebiten.Image) {
	damage := target.Bounds()
	if s.last == nil && target == s.target {
		if !s.fresh {
			return
		}
		damage = s.frame.Damage(s.drawn)
	}
	s.quads(target, damage)
	s.drawn, s.target, s.fresh = s.frame, target, false
	if left := 1 - float32(time.Since(s.fadeStart))/float32(fadeLength); s.last != nil && left > 0 {
		var options ebiten.DrawImageOptions
		options.ColorScale.ScaleAlpha(left)
		target.DrawImage(s.last, &options)
	} else {
		s.endFade()
	}
	s.sweep()
}

// quads draws the part of the frame within damage, in one call for each run of
// quads that share a sprite, and in a batch for each sprite.
func (s *screen) quads(target *ebiten.Image, damage image.Rectangle) {
	batch := 0
	for _, quad := range s.frame.Quads {
		if quad = quad.Within(damage); quad.To.Empty() {
			continue
		}
		i := slices.IndexFunc(s.meshes, func(m mesh) bool { return m.sprite == quad.Sprite })
		if quad.Batch != batch || batch == 0 && i < 0 {
			s.flush(target)
			batch, i = quad.Batch, -1
		}
		if i < 0 {
			// The mesh that was here before leaves its memory to this one.
			i, s.meshes = len(s.meshes), slices.Grow(s.meshes, 1)[:len(s.meshes)+1]
			s.meshes[i].sprite = quad.Sprite
		}
		s.meshes[i].add(quad)
	}
	s.flush(target)
}

func (s *screen) flush(target *ebiten.Image) {
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	for i, m := range s.meshes {
		target.DrawTriangles32(m.vertices, m.indices, s.texture(m.sprite), &options)
		s.meshes[i] = mesh{vertices: m.vertices[:0], indices: m.indices[:0]}
	}
	s.meshes = s.meshes[:0]
}

// mesh is quads of one sprite as triangles.
type mesh struct {
	sprite   *paint.Sprite
	vertices []ebiten.Vertex
	indices  []uint32
}

func (m *mesh) add(q paint.Quad) {
	n := uint32(len(m.vertices))
	m.indices = append(m.indices, n, n+1, n+2, n+1, n+3, n+2)
	// Plain colour is the middle of a white texture.
	v := ebiten.Vertex{
		SrcX: 1.5, SrcY: 1.5,
		ColorR: float32(q.Tint.R) / 255, ColorG: float32(q.Tint.G) / 255, ColorB: float32(q.Tint.B) / 255, ColorA: float32(q.Tint.A) / 255,
	}
	for _, corner := range [...]image.Point{{0, 0}, {q.To.Dx(), 0}, {0, q.To.Dy()}, q.To.Size()} {
		v.DstX, v.DstY = float32(q.To.Min.X+corner.X), float32(q.To.Min.Y+corner.Y)
		if q.Sprite != nil {
			v.SrcX, v.SrcY = float32(q.From.X+corner.X), float32(q.From.Y+corner.Y)
		}
		m.vertices = append(m.vertices, v)
	}
}

// texture returns a sprite on the graphics card; for no sprite, plain white.
func (s *screen) texture(sprite *paint.Sprite) *ebiten.Image {
	if s.white == nil {
		s.white, s.textures = ebiten.NewImage(3, 3), map[*paint.Sprite]*ebiten.Image{}
		s.white.WritePixels(bytes.Repeat([]byte{255}, 3*3*4))
	}
	if sprite == nil {
		return s.white
	}
	if s.textures[sprite] == nil {
		s.textures[sprite] = ebiten.NewImageFromImage(sprite.Pixels)
		s.added += len(sprite.Pixels.Pix) + 4096
	}
	return s.textures[sprite]
}

// sweep frees the textures that the frame does not use, once enough have piled up.
func (s *screen) sweep() {
	if s.added < textureBudget {
		return
	}
	kept := map[*paint.Sprite]*ebiten.Image{}
	for _, quad := range s.frame.Quads {
		if texture := s.textures[quad.Sprite]; texture != nil {
			kept[quad.Sprite] = texture
			delete(s.textures, quad.Sprite)
		}
	}
	for _, texture := range s.textures {
		texture.Deallocate()
	}
	s.textures, s.added = kept, 0
}
