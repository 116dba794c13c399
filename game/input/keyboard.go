package input

import (
	"slices"
	"time"
	"unicode"
)

type keyboard struct {
	repeater repeater
	held     Key // the repeater's key with its modifiers
}

// movesFocus reports whether a key moves the focus. Such a key repeats at the
// game's own pace, which is the same on every system.
func movesFocus(key Key) bool {
	return slices.Contains([]Key{ArrowLeft, ArrowRight, ArrowUp, ArrowDown, PageUp, PageDown, Tab}, key)
}

// repeatsAsTyped reports whether a key repeats when the system says so.
func repeatsAsTyped(key Key) bool {
	_, types := key.Char()
	return types || key == Backspace || key == Delete
}

func (k *keyboard) decode(o *output, e Event) {
	if e.Kind == KeyUp {
		if e.Key == k.repeater.key {
			k.repeater.stop()
		}
		return
	}
	if e.Repeat && !repeatsAsTyped(e.Key) {
		return
	}
	a := Action{Kind: KeyPress, Device: Keyboard, Key: e.Key, Char: e.Char, Repeat: e.Repeat}
	if r, types := e.Key.Char(); e.Shift && (e.Key == Tab || e.Key == Enter || types && unicode.IsLetter(r)) {
		a.Key = Shift(a.Key)
	}
	if e.Control {
		a.Key, a.Char = Ctrl(a.Key), 0
	}
	if a.Key == Ctrl(Shift("z")) {
		a.Key = Ctrl("y") // Each is the usual key for Redo on some system.
	}
	if movesFocus(e.Key) {
		k.repeater.start(e.Key, o.now)
		k.held = a.Key
	}
	o.emit(a)
}

func (k *keyboard) repeat(o *output) {
	if k.repeater.due(o.now) {
		o.emit(Action{Kind: KeyPress, Device: Keyboard, Key: k.held, Repeat: true})
	}
}

// The pace of a held key.
const (
	repeatDelay    = 350 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
)

// repeater repeats the key that was pressed last for as long as it is held.
type repeater struct {
	key  Key
	next time.Time
}

func (r *repeater) start(key Key, now time.Time) { *r = repeater{key, now.Add(repeatDelay)} }

func (r *repeater) stop() { r.key = "" }

// due reports whether it is time for another repeat.
func (r *repeater) due(now time.Time) bool {
	if r.key == "" || now.Before(r.next) {
		return false
	}
	r.next = now.Add(repeatInterval)
	return true
}
