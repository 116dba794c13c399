package device

import (
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
)

// From X.h.
const (
	xKeyPress, xKeyRelease, xFocusOut, xExpose, xMappingNotify, xGenericEvent = 2, 3, 10, 12, 34, 35

	xKeyPressMask, xKeyReleaseMask, xExposureMask, xFocusChangeMask = 1 << 0, 1 << 1, 1 << 15, 1 << 21

	xShiftMask, xControlMask, xAltMask, xSuperMask = 1 << 0, 1 << 2, 1 << 3, 1 << 6
)

// From XI2.h.
const (
	xiButtonPress, xiButtonRelease, xiMotion, xiLeave = 4, 5, 6, 8
	xiTouchBegin, xiTouchUpdate, xiTouchEnd           = 18, 19, 20

	xiAllDevices, xiAllMasterDevices = 0, 1
)

// x11 is a connection of our own to the X server, on which it asks for the
// events of our window. Those of the pointer come through XInput 2.2, which
// tells of fingers too; Ebitengine then gets none of them.
type x11 struct {
	*xlib
	display xDisplay
	window  xWindow
	fence   fence
	queue   *queue
	clock   clock
	grabs   grabMender
	// textContext returns an XIC, which turns keys into text. It waits for the
	// first key, as it would hold up the first frame.
	textContext func() uintptr
	down        [256]bool // by key code
}

func openSystemSource(class string, q *queue) (source, error) {
	lib, err := loadXlib()
	if err != nil {
		return nil, err
	}
	x := &x11{xlib: lib, display: lib.connect(), queue: q}
	if x.display == 0 {
		return nil, errors.New("no X display")
	}
	if err := x.listen(class); err != nil {
		x.closeDisplay(x.display)
		return nil, err
	}
	// A server on this computer stamps its events with this clock.
	var now unix.Timespec
	if unix.ClockGettime(unix.CLOCK_MONOTONIC, &now) == nil {
		x.clock = clock{uint32(now.Nano() / 1e6), time.Now()}
	}
	return x, nil
}

func (x *x11) listen(class string) error {
	major, minor := int32(2), int32(2)
	if x.xiQueryVersion(x.display, &major, &minor) != 0 || major == 2 && minor < 2 {
		return errors.New("no XInput 2.2")
	}
	if x.supportsLocale() == 0 {
		return errors.New("no X input method for the locale")
	}
	// The window manager must not move our window into a frame during the search.
	x.grabServer(x.display)
	windows := x.ownWindows(x.defaultRootWindow(x.display), class)
	x.ungrabServer(x.display)
	x.sync(x.display, false)
	if len(windows) != 1 {
		return fmt.Errorf("%d windows seem to be ours", len(windows))
	}
	x.window = windows[0]
	x.textContext = sync.OnceValue(func() uintptr { return x.openInputMethod(windows[0]) })
	for devices, events := range map[int32]uint32{
		xiAllDevices:       1<<xiButtonPress | 1<<xiButtonRelease,
		xiAllMasterDevices: 1<<xiMotion | 1<<xiLeave | 1<<xiTouchBegin | 1<<xiTouchUpdate | 1<<xiTouchEnd,
	} {
		var mask [4]byte
		binary.LittleEndian.PutUint32(mask[:], events)
		x.xiSelectEvents(x.display, windows[0], &xiEventMask{devices, int32(len(mask)), &mask}, 1)
	}
	x.selectInput(x.display, windows[0], xKeyPressMask|xKeyReleaseMask|xExposureMask|xFocusChangeMask)
	x.setDetectableRepeat(x.display, true, nil)
	x.sync(x.display, false)
	return nil
}

// ownWindows returns the windows under parent that have our class and process id.
func (x *x11) ownWindows(parent xWindow, class string) (own []xWindow) {
	classAtom, processAtom := x.atom("WM_CLASS"), x.atom("_NET_WM_PID")
	for _, w := range x.children(x.display, parent) {
		names := string(xProperty[byte](x.xlib, x.display, w, classAtom, 8))
		switch {
		case names == "": // a window manager's frame, perhaps
			own = append(own, x.ownWindows(w, class)...)
		case strings.HasPrefix(names, class+"\x00"):
			if slices.Contains(xProperty[uint](x.xlib, x.display, w, processAtom, 32), uint(os.Getpid())) {
				own = append(own, w)
			}
		}
	}
	return own
}

func (x *x11) poll() {
	var e xEvent
	for x.pending(x.display) > 0 {
		x.nextEvent(x.display, &e)
		switch e.kind {
		case xKeyPress, xKeyRelease:
			x.key(&e)
		case xFocusOut:
			x.down, x.grabs.held = [256]bool{}, 0
			x.queue.add(input.Event{Kind: input.Interrupted, Time: time.Now()})
		case xExpose:
			x.queue.exposed = true
		case xMappingNotify:
			x.refreshMapping(&e)
		case xGenericEvent:
			if cookie := (*xCookie)(unsafe.Pointer(&e)); x.getEventData(x.display, cookie) != 0 {
				x.pointer(cookie.data)
				x.freeEventData(x.display, cookie)
			}
		}
	}
}

var (
	xButtons = map[int32]input.Buttons{1: input.Left, 2: input.Middle, 3: input.Right}
	xWheel   = map[int32]geom.Point{4: {Y: 1}, 5: {Y: -1}, 6: {X: 1}, 7: {X: -1}}
	xTouches = map[int32]input.EventKind{xiTouchBegin: input.FingerDown, xiTouchUpdate: input.FingerMoved, xiTouchEnd: input.FingerUp}
)

func (x *x11) pointer(raw *xiEvent) {
	e := input.Event{Time: x.clock.time(uint32(raw.time), time.Now()), At: geom.Pt(raw.x, raw.y)}
	button := xButtons[raw.detail]
	notches, isWheel := xWheel[raw.detail]
	kind, isTouch := xTouches[raw.evtype]
	switch {
	case isTouch:
		e.Kind, e.Finger = kind, int(raw.detail)
	case raw.evtype == xiMotion, raw.evtype == xiLeave:
		e.Kind, e.MaybeFinger = input.MouseMoved, true
	case raw.evtype == xiButtonPress && button != 0:
		e.Kind, e.Button = input.ButtonDown, button
	case raw.evtype == xiButtonRelease && button != 0:
		e.Kind, e.Button = input.ButtonUp, button
	case raw.evtype == xiButtonPress && isWheel:
		e.Kind, e.Notches = input.WheelTurned, notches
		e.Shift, e.Control = raw.modifiers.effective&xShiftMask != 0, raw.modifiers.effective&xControlMask != 0
	default:
		return
	}
	stamped := stampedEvent{Event: e, stamp: uint32(raw.time)}
	if ofMouse := raw.device == raw.source && (raw.evtype == xiButtonPress || raw.evtype == xiButtonRelease); ofMouse {
		if e.Button != 0 {
			stamped.exact = !raw.moves()
			x.grabs.fromMouse(stamped)
		}
		return
	}
	for _, e := range x.grabs.fromPointer(stamped) {
		x.queue.add(e)
	}
}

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
	k.repeat = k.Down && x.down[code]
	x.down[code] = k.Down && code != 0
	e.state &^= xControlMask
	text, context := "", x.textContext()
	composing := x.filterEvent(e, 0) != 0
	if k.Down && !composing && !k.Alt && context != 0 {
		text = x.text(context, e)
	}
	x.queue.addTyped(k, text)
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
