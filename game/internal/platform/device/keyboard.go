package device

import (
	"slices"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"minemill/game/internal/input"
	"minemill/game/internal/platform/access"
)

func keyboard(reader *access.Bridge) input.KeyState {
	alt := ebiten.IsKeyPressed(ebiten.KeyAlt)
	s := input.KeyState{
		Typed: ebiten.AppendInputChars(nil),
		Shift: ebiten.IsKeyPressed(ebiten.KeyShift),
		// Windows reports AltGr, which types characters, as Control and Alt.
		Control: !alt && (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)),
	}
	down, pressed := inpututil.AppendPressedKeys(nil), inpututil.AppendJustPressedKeys(nil)
	s.Stale = len(down) > 0 && len(pressed) == 0
	if reader.Listening() {
		// A key that the reader took must not reach the game by repeating.
		if s.Stale {
			s.Typed = nil
		}
		pressed = offer(reader, &s, pressed, alt)
	}
	if alt { // Alt+Tab and its kin are the desktop's
		return s
	}
	for _, key := range down {
		if name := nameOf(key, false); name != "" && inpututil.KeyPressDuration(key) > 0 {
			s.Down = append(s.Down, name)
		}
	}
	for _, key := range pressed {
		if name := nameOf(key, s.Control); name != "" {
			s.Pressed = append(s.Pressed, name)
		}
	}
	return s
}

// offer tells the screen reader of every key that went down or came up, and
// returns the pressed keys that it left for the game.
func offer(reader *access.Bridge, s *input.KeyState, pressed []ebiten.Key, alt bool) []ebiten.Key {
	event := access.Key{Shift: s.Shift, Control: s.Control, Alt: alt, Down: true}
	if len(s.Typed) == 1 && len(pressed) == 1 {
		event.Char = s.Typed[0]
	}
	// The reader's own modifier must reach it before the key that it modifies.
	holds := func(key ebiten.Key) bool {
		return key == ebiten.KeyInsert || key == ebiten.KeyCapsLock || key == ebiten.KeyNumpad0
	}
	if i := slices.IndexFunc(pressed, holds); i > 0 {
		pressed[0], pressed[i] = pressed[i], pressed[0]
	}
	pressed = slices.DeleteFunc(pressed, func(key ebiten.Key) bool {
		event.Name = key.String()
		taken := reader.Key(event)
		if taken {
			s.Typed = nil
		}
		return taken
	})
	event.Down, event.Char = false, 0
	for _, key := range inpututil.AppendJustReleasedKeys(nil) {
		event.Name = key.String()
		reader.Key(event)
	}
	return pressed
}

// nameOf returns the name of a key that types nothing, which with Control held
// is any key.
func nameOf(key ebiten.Key, control bool) input.Key {
	switch key {
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter:
		return input.Enter
	case ebiten.KeyEscape:
		return input.Escape
	case ebiten.KeyPageUp:
		return input.PageUp
	case ebiten.KeyPageDown:
		return input.PageDown
	case ebiten.KeyArrowLeft:
		return input.ArrowLeft
	case ebiten.KeyArrowRight:
		return input.ArrowRight
	case ebiten.KeyArrowUp:
		return input.ArrowUp
	case ebiten.KeyArrowDown:
		return input.ArrowDown
	case ebiten.KeySpace, ebiten.KeyTab, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyHome, ebiten.KeyEnd,
		ebiten.KeyF1, ebiten.KeyF2, ebiten.KeyF11:
		return input.Key(key.String())
	}
	if !control {
		return ""
	}
	if name := ebiten.KeyName(key); utf8.RuneCountInString(name) == 1 {
		return input.Key(name)
	}
	if key >= ebiten.KeyA && key <= ebiten.KeyZ {
		return input.Key(rune('a' + key - ebiten.KeyA))
	}
	return ""
}
