// Package device takes snapshots of the input devices. Nothing else asks
// Ebitengine about a key or a button.
package device

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/platform/access"
)

// Poll returns the state of every device, but not whether the window has the
// focus. Call it once in each Update. Keys go to the screen reader first, and
// those that it takes go no further.
func Poll(now time.Time, reader *access.Bridge) input.Snapshot {
	return input.Snapshot{
		Now:     now,
		Mouse:   mouse(),
		Touches: touches(),
		Keys:    keyboard(reader),
		Pads:    pads(),
	}
}

func mouse() input.MouseState {
	s := input.MouseState{At: geom.Pt(ebiten.CursorPositionF()), Wheel: geom.Pt(ebiten.Wheel())}
	for theirs, ours := range [...]input.Buttons{
		ebiten.MouseButtonLeft:   input.Left,
		ebiten.MouseButtonMiddle: input.Middle,
		ebiten.MouseButtonRight:  input.Right,
	} {
		button := ebiten.MouseButton(theirs)
		// IsMouseButtonPressed also holds for a click that is already over.
		if inpututil.MouseButtonPressDuration(button) > 0 {
			s.Down |= ours
		}
		if inpututil.IsMouseButtonJustPressed(button) {
			s.Pressed |= ours
		}
		if inpututil.IsMouseButtonJustReleased(button) {
			s.Released |= ours
		}
	}
	return s
}

func touches() (fingers []input.Finger) {
	for _, id := range ebiten.AppendTouchIDs(nil) {
		fingers = append(fingers, input.Finger{ID: int(id), At: geom.Pt(ebiten.TouchPositionF(id))})
	}
	return fingers
}
