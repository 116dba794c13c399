package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/ui/paint"
	"minemill/game/ui/render"
)

const fadeLength = 130 * time.Millisecond

// Screen draws frames with the graphics card, and only where they differ.
type Screen struct {
	renderer     render.Renderer
	frame, drawn paint.Frame
	target       *ebiten.Image // what drawn was drawn on
	fresh        bool

	number    int // of the screen in the frame
	last      *ebiten.Image
	fadeStart time.Time
}

// Show takes a new frame, and starts a cross-fade if it is of another screen.
func (s *Screen) Show(target *ebiten.Image, frame paint.Frame, number int, fades bool) {
	if number != s.number && s.number != 0 && fades && target == s.target {
		s.endFade()
		s.last = ebiten.NewImage(target.Bounds().Dx(), target.Bounds().Dy())
		s.fadeStart = time.Now()
		s.last.DrawImage(target, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	}
	s.frame = frame
	s.number = number
	s.fresh = true
}

func (s *Screen) endFade() {
	if s.last != nil {
		s.last.Deallocate()
		s.last = nil
	}
}

// Invalidate has all of the next frame drawn, as when the window has been uncovered.
func (s *Screen) Invalidate() { s.target = nil }

// Draw draws what has changed since it was last called.
func (s *Screen) Draw(target *ebiten.Image) {
	damage := target.Bounds()
	if s.last == nil && target == s.target {
		if !s.fresh {
			return
		}
		damage = s.frame.Damage(s.drawn)
	}
	s.renderer.Draw(target, s.frame, damage)
	s.drawn = s.frame
	s.target = target
	s.fresh = false
	if left := 1 - float32(time.Since(s.fadeStart))/float32(fadeLength); s.last != nil && left > 0 {
		var options ebiten.DrawImageOptions
		options.ColorScale.ScaleAlpha(left)
		target.DrawImage(s.last, &options)
	} else {
		s.endFade()
	}
}
