package device

import (
	"log/slog"
	"time"

	"minemill/game/platform/access"
)

// keysymNames names the keys that type nothing, and the keypad, from keysymdef.h.
var keysymNames = keyNames(map[int]string{
	0x0020: "Space", 0xFF08: "Backspace Tab", 0xFF0D: "Enter", 0xFF1B: "Escape", 0xFFFF: "Delete",
	0xFF50: "Home ArrowLeft ArrowUp ArrowRight ArrowDown PageUp PageDown End",
	0xFF63: "Insert", 0xFF67: "ContextMenu", 0xFF7F: "NumLock", 0xFF8D: "NumpadEnter",
	0xFF95: "Numpad7 Numpad4 Numpad8 Numpad6 Numpad2 Numpad9 Numpad3 Numpad1 Numpad5 Numpad0 NumpadDecimal",
	0xFFAA: "NumpadMultiply NumpadAdd", 0xFFAD: "NumpadSubtract", 0xFFAF: "NumpadDivide",
	0xFFBE: "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12",
	0xFFE1: "ShiftLeft ShiftRight ControlLeft ControlRight CapsLock",
	0xFFE9: "AltLeft AltRight MetaLeft MetaRight",
})

// openInputMethod opens Xlib's own, which knows dead keys and Compose, and answers at once.
func (x *x11) openInputMethod(window xWindow) (context uintptr) {
	const preeditNothing, statusNothing = 0x0008, 0x0400
	x.setLocaleModifiers("@im=none")
	defer x.setLocaleModifiers("")
	if method := x.openIM(x.display, 0, 0, 0); method != 0 {
		context = x.createIC(method, "inputStyle", preeditNothing|statusNothing, "clientWindow", window, 0)
	}
	if context == 0 {
		slog.Error("nothing can be typed, as Xlib gives no input method")
	}
	return context
}

func (x *x11) key(e *xEvent) {
	const firstCode = 8 // a key code is the scan code and this
	code := byte(e.keycode)
	k := keystroke{time: x.clock.time(uint32(e.time), time.Now()), Key: access.Key{
		Name: keysymNames[int(x.lookupKeysym(e, 0))], Down: e.kind == xKeyPress,
		Shift: e.state&xShiftMask != 0, Control: e.state&(xControlMask|xSuperMask) != 0, Alt: e.state&xAltMask != 0,
	}}
	if k.Name == "" {
		k.Name = scanCodeNames[int(code)-firstCode]
	}
	// What a dead key has composed comes as one more press, of key code 0.
	k.repeat, x.down[code] = k.Down && x.down[code], k.Down && code != 0
	e.state &^= xControlMask
	text, context := "", x.textContext()
	if composing := x.filterEvent(e, 0) != 0; k.Down && !composing && !k.Alt && context != 0 {
		text = x.text(context, e)
	}
	if text == "" {
		x.queue.addKey(k)
	}
	for _, k.Char = range text {
		x.queue.addKey(k)
	}
}

func (x *x11) text(context uintptr, e *xEvent) string {
	var (
		text   [64]byte
		status int32
	)
	if n := x.utf8LookupString(context, e, &text[0], int32(len(text)), nil, &status); int(n) <= len(text) {
		return string(text[:n])
	}
	return ""
}
