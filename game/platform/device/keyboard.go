package device

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"minemill/game/input"
	"minemill/game/platform/access"
)

// keystroke is a key going down or up, as every system can tell of it. With
// Control held, its Char is what the key would type without.
type keystroke struct {
	access.Key
	time   time.Time
	repeat bool
}

// addTyped adds a keystroke with the text that it types. Any characters before
// the last are of no key: a dead key's accent that did not join the letter, say.
func (q *queue) addTyped(k keystroke, text string) {
	last, size := utf8.DecodeLastRuneInString(text)
	for _, char := range text[:len(text)-size] {
		q.addKey(keystroke{Key: access.Key{Char: char, Down: k.Down}, time: k.time})
	}
	if size > 0 {
		k.Char = last
	}
	q.addKey(k)
}

// event returns the keystroke as the game sees it, if it does.
func (k keystroke) event() (input.Event, bool) {
	e := input.Event{Kind: input.KeyDown, Time: k.time, Repeat: k.repeat, Shift: k.Shift, Control: k.Control && !k.Alt}
	e.Key = commandKeys[k.Name]
	if key, ok := keypadKeys[k.Name]; ok && !unicode.IsPrint(k.Char) {
		e.Key = key
	}
	if !k.Down {
		e.Kind = input.KeyUp
		return e, e.Key != ""
	}
	if e.Key != "" {
		return e, !k.Alt // Alt+Tab and its kin are the desktop's.
	}
	if !unicode.IsPrint(k.Char) || k.Char == ' ' {
		return e, false
	}
	e.Key, e.Char = input.Key(unicode.ToLower(k.Char)), k.Char
	// On a Russian or Greek keyboard the commands are where a US one has them.
	if us := usCharacter(k.Name); us != 0 && unicode.IsLetter(k.Char) && !unicode.Is(unicode.Latin, k.Char) {
		e.Key = input.Key(us)
	}
	return e, true
}

// commandKeys has the game's name for each key that types nothing.
var commandKeys = map[string]input.Key{
	"Enter": input.Enter, "NumpadEnter": input.Enter, "Space": input.Space, "Escape": input.Escape, "Tab": input.Tab,
	"Backspace": input.Backspace, "Delete": input.Delete, "F1": input.F1, "F2": input.F2, "F11": input.F11,
	"Home": input.Home, "End": input.End, "PageUp": input.PageUp, "PageDown": input.PageDown,
	"ArrowLeft": input.ArrowLeft, "ArrowRight": input.ArrowRight, "ArrowUp": input.ArrowUp, "ArrowDown": input.ArrowDown,
}

// keypadKeys has what the keypad does while it types nothing, as with Num Lock off.
var keypadKeys = map[string]input.Key{
	"Numpad7": input.Home, "Numpad8": input.ArrowUp, "Numpad9": input.PageUp,
	"Numpad4": input.ArrowLeft, "Numpad6": input.ArrowRight,
	"Numpad1": input.End, "Numpad2": input.ArrowDown, "Numpad3": input.PageDown,
	"NumpadDecimal": input.Delete,
}

// usCharacter returns what a letter key, the comma or the full stop types on a
// US keyboard, or 0 for any other key.
func usCharacter(name string) rune {
	switch {
	case len(name) == 1:
		return unicode.ToLower(rune(name[0]))
	case name == "Comma":
		return ','
	case name == "Period":
		return '.'
	}
	return 0
}

// scanCodeNames names the keys that type, by their scan code on a PC keyboard.
var scanCodeNames = keyNames(map[int]string{
	2:  "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal",
	16: "Q W E R T Y U I O P BracketLeft BracketRight",
	30: "A S D F G H J K L Semicolon Quote Backquote",
	43: "Backslash Z X C V B N M Comma Period Slash",
	86: "IntlBackslash",
})

// keyNames makes a table from runs of names, each under the code of its first.
func keyNames(runs map[int]string) map[int]string {
	names := map[int]string{}
	for first, run := range runs {
		for i, name := range strings.Fields(run) {
			names[first+i] = name
		}
	}
	return names
}
