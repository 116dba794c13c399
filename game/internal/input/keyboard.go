package input

import (
	"slices"
	"strings"
	"unicode"
)

// KeyState is the keyboard in one tick. With Control held nothing is typed, and
// Pressed then has the letter keys too.
type KeyState struct {
	Down, Pressed  []Key
	Typed          []rune
	Shift, Control bool
	// Stale says that keys are down and none is newly so: what is typed is then
	// the system repeating a held key.
	Stale bool
}

type keyboard struct {
	repeater repeater
	typed    rune
}

// travels reports whether a key moves the focus, and so repeats when held.
func travels(key Key) bool {
	return slices.Contains([]Key{ArrowLeft, ArrowRight, ArrowUp, ArrowDown, PageUp, PageDown, Tab}, key)
}

// read cannot know the order of keys within one tick, and takes the likely
// one: leave, go somewhere, type, confirm.
func (k *keyboard) read(t *tick) {
	s := t.Keys
	emit := func(key Key, repeat bool) {
		if r, types := key.Char(); s.Shift && (key == Tab || key == Enter || types && unicode.IsLetter(r)) {
			key = Shift(key)
		}
		if s.Control {
			key = Ctrl(key)
		}
		t.emit(Action{Kind: KeyPress, Device: Keyboard, Key: key, Repeat: repeat})
	}
	if slices.Contains(s.Pressed, Escape) {
		emit(Escape, false)
	}
	for _, key := range s.Pressed {
		if travels(key) {
			k.repeater.start(key, t.Now)
			emit(key, false)
		}
	}
	if k.repeater.due(slices.Contains(s.Down, k.repeater.key), t.Now) {
		emit(k.repeater.key, true)
	}
	for _, r := range s.Typed {
		if !s.Control && !unicode.IsSpace(r) {
			emit(Key(strings.ToLower(string(r))), s.Stale && r == k.typed)
			t.actions[len(t.actions)-1].Char, k.typed = r, r
		}
	}
	for _, key := range s.Pressed {
		if !travels(key) && key != Escape {
			emit(key, false)
		}
	}
}
