package access

import (
	"context"
	"strings"
	"time"
	"unicode"

	"github.com/godbus/dbus/v5"
)

// deviceEvent is a key as the registry passes it to readers. The registry
// describes Code and Modifiers as unsigned, and refuses them if they are.
type deviceEvent struct {
	Released  uint32
	Symbol    int32
	Code      int32
	Modifiers int32
	Time      int32
	Text      string
	IsText    bool
}

// X11's modifier masks and special key symbols.
const (
	maskShift   = 1 << 0
	maskControl = 1 << 2
	maskAlt     = 1 << 3
	maskNumLock = 1 << 14 // AT-SPI's own

	symbolVoid    = 0xFFFFFF
	symbolKeypad0 = 0xFFB0
	symbolUnicode = 0x1000000
)

// key hands a key to a reader that sees none but those that programs pass
// on. It waits, since Orca falls silent at a key, and must do so before it
// hears what the key did.
func (a *application) key(key Key) {
	if key.Down {
		a.lastKey = key.Name
	}
	if event, ok := deviceEventOf(key); ok {
		a.notify(event)
	}
}

// hush presses a key that has no name and no use. From release 46, Orca on X11
// takes keys from the X server and not from us, so it is also asked outright.
func (a *application) hush() {
	const unusedCode = 8
	a.lastKey = ""
	a.notify(deviceEvent{Symbol: symbolVoid, Code: unusedCode})
	interruptOrca(a.conn.Context(), a.session)
}

func (a *application) notify(event deviceEvent) {
	// Orca ignores an event with no time, or with the time of the one before.
	a.lastTime = max(a.lastTime+1, int32(time.Since(a.began).Milliseconds()))
	event.Time = a.lastTime
	a.call(devicesPath, atspi+"DeviceEventController.NotifyListenersSync", event)
}

func deviceEventOf(key Key) (deviceEvent, bool) {
	code, symbol := x11Key(key.Name)
	event := deviceEvent{Code: code, Symbol: symbol}
	keypad := strings.HasPrefix(key.Name, "Numpad")
	switch {
	case keypad && key.isDigit():
		event.Symbol, event.Modifiers = symbolKeypad0+key.Char-'0', maskNumLock
	case !keypad && key.Char != ' ' && unicode.IsPrint(key.Char):
		event.Symbol, event.Text, event.IsText = key.Char, string(key.Char), true
		if key.Char > unicode.MaxLatin1 {
			event.Symbol += symbolUnicode
		}
	}
	for mask, held := range map[int32]bool{maskShift: key.Shift, maskControl: key.Control, maskAlt: key.Alt} {
		if held {
			event.Modifiers |= mask
		}
	}
	if !key.Down {
		event.Released = 1
	}
	return event, event.Symbol != 0
}

// x11Key returns the code of a key, which tells its place and is what Orca's
// commands go by, and its symbol on a US keyboard with Num Lock off. Both are
// 0 for a key that no reader has a use for.
func x11Key(name string) (code, symbol int32) {
	if c := strings.ToLower(strings.TrimPrefix(name, "Digit")); len(c) == 1 {
		for first, row := range map[int32]string{10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"} {
			if i := strings.Index(row, c); i >= 0 {
				return first + int32(i), int32(c[0])
			}
		}
	}
	key := map[string]struct{ code, symbol int32 }{
		"Escape": {9, 0xFF1B}, "Backspace": {22, 0xFF08}, "Tab": {23, 0xFF09}, "Enter": {36, 0xFF0D}, "Space": {65, ' '},
		"Minus": {20, '-'}, "Equal": {21, '='}, "BracketLeft": {34, '['}, "BracketRight": {35, ']'},
		"Semicolon": {47, ';'}, "Quote": {48, '\''}, "Backquote": {49, '`'}, "Backslash": {51, '\\'},
		"Comma": {59, ','}, "Period": {60, '.'}, "Slash": {61, '/'}, "IntlBackslash": {94, '<'},

		"ShiftLeft": {50, 0xFFE1}, "ShiftRight": {62, 0xFFE2}, "ControlLeft": {37, 0xFFE3}, "ControlRight": {105, 0xFFE4},
		"AltLeft": {64, 0xFFE9}, "AltRight": {108, 0xFFEA}, "MetaLeft": {133, 0xFFEB}, "MetaRight": {134, 0xFFEC},
		"CapsLock": {66, 0xFFE5}, "NumLock": {77, 0xFF7F}, "ContextMenu": {135, 0xFF67},

		"F1": {67, 0xFFBE}, "F2": {68, 0xFFBF}, "F3": {69, 0xFFC0}, "F4": {70, 0xFFC1}, "F5": {71, 0xFFC2}, "F6": {72, 0xFFC3},
		"F7": {73, 0xFFC4}, "F8": {74, 0xFFC5}, "F9": {75, 0xFFC6}, "F10": {76, 0xFFC7}, "F11": {95, 0xFFC8}, "F12": {96, 0xFFC9},

		"Home": {110, 0xFF50}, "ArrowLeft": {113, 0xFF51}, "ArrowUp": {111, 0xFF52}, "ArrowRight": {114, 0xFF53},
		"ArrowDown": {116, 0xFF54}, "PageUp": {112, 0xFF55}, "PageDown": {117, 0xFF56}, "End": {115, 0xFF57},
		"Insert": {118, 0xFF63}, "Delete": {119, 0xFFFF},

		"Numpad7": {79, 0xFF95}, "Numpad8": {80, 0xFF97}, "Numpad9": {81, 0xFF9A},
		"Numpad4": {83, 0xFF96}, "Numpad5": {84, 0xFF9D}, "Numpad6": {85, 0xFF98},
		"Numpad1": {87, 0xFF9C}, "Numpad2": {88, 0xFF99}, "Numpad3": {89, 0xFF9B},
		"Numpad0": {90, 0xFF9E}, "NumpadDecimal": {91, 0xFF9F}, "NumpadEnter": {104, 0xFF8D},
		"NumpadMultiply": {63, 0xFFAA}, "NumpadAdd": {86, 0xFFAB}, "NumpadSubtract": {82, 0xFFAD}, "NumpadDivide": {106, 0xFFAF},
	}[name]
	return key.code, key.symbol
}

// interruptOrca asks Orca to stop speaking, through the service that it has on
// the session bus from release 49. The service was renamed twice; a call to one
// that is not there fails at once, and starts no program.
func interruptOrca(ctx context.Context, session *dbus.Conn) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	const (
		command    = "InterruptSpeech"
		execute    = "org.gnome.Orca.Module.ExecuteCommand"
		direct     = "org.gnome.Orca1.SpeechManager." + command
		notifyUser = false
	)
	for _, service := range []struct {
		name   string
		path   dbus.ObjectPath
		method string
		args   []any
	}{
		{"org.gnome.Orca1.Service", "/org/gnome/Orca1/Service/SpeechManager", direct, []any{notifyUser}},
		{"org.gnome.Orca.Service", "/org/gnome/Orca/Service/SpeechManager", execute, []any{command, notifyUser}},
		{"org.gnome.Orca.Service", "/org/gnome/Orca/Service/SpeechAndVerbosityManager", execute, []any{command, notifyUser}},
	} {
		orca := session.Object(service.name, service.path)
		if orca.CallWithContext(ctx, service.method, dbus.FlagNoAutoStart, service.args...).Err == nil {
			return
		}
	}
}
