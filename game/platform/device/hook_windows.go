package device

import (
	"slices"
	"sync/atomic"
	"time"
	"unicode"
	"unicode/utf16"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/windows"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
)

var (
	user32               = windows.NewLazySystemDLL("user32.dll")
	setWindowsHookEx     = user32.NewProc("SetWindowsHookExW")
	callNextHookEx       = user32.NewProc("CallNextHookEx")
	screenToClient       = user32.NewProc("ScreenToClient")
	getKeyState          = user32.NewProc("GetKeyState")
	mapVirtualKey        = user32.NewProc("MapVirtualKeyW")
	getPointerType       = user32.NewProc("GetPointerType")
	getMouseMovePointsEx = user32.NewProc("GetMouseMovePointsEx")
)

// From WinUser.h.
const (
	wmNull, wmMouseMove, wmMouseLeave                    = 0x000, 0x200, 0x2A3
	wmKeyDown, wmKeyUp, wmChar, wmSysKeyDown, wmSysKeyUp = 0x100, 0x101, 0x102, 0x104, 0x105
	wmLeftDown, wmLeftUp, wmRightDown, wmRightUp         = 0x201, 0x202, 0x204, 0x205
	wmMiddleDown, wmMiddleUp, wmWheel, wmSidewaysWheel   = 0x207, 0x208, 0x20A, 0x20E
	wmPointerUpdate, wmPointerDown, wmPointerUp          = 0x245, 0x246, 0x247
	whGetMessage, pmRemove, wheelDelta                   = 3, 1, 120
	pointerIsPrimary, pointerIsCancelled                 = 0x2000, 0x8000
	vkShift, vkControl, vkAlt                            = 0x10, 0x11, 0x12
)

var (
	windowsButtons = map[uint32]input.Event{
		wmLeftDown: {Kind: input.ButtonDown, Button: input.Left}, wmLeftUp: {Kind: input.ButtonUp, Button: input.Left},
		wmRightDown: {Kind: input.ButtonDown, Button: input.Right}, wmRightUp: {Kind: input.ButtonUp, Button: input.Right},
		wmMiddleDown: {Kind: input.ButtonDown, Button: input.Middle}, wmMiddleUp: {Kind: input.ButtonUp, Button: input.Middle},
	}
	windowsTouches = map[uint32]input.EventKind{
		wmPointerDown: input.FingerDown, wmPointerUpdate: input.FingerMoved, wmPointerUp: input.FingerUp,
	}
	virtualKeyNames = keyNames(map[int]string{
		0x08: "Backspace Tab", 0x0D: "Enter", 0x1B: "Escape", 0x2E: "Delete", 0x70: "F1 F2", 0x7A: "F11",
		0x20: "Space PageUp PageDown End Home ArrowLeft ArrowUp ArrowRight ArrowDown",
	})
)

// message is MSG.
type message struct {
	window         windows.HWND
	kind           uint32
	wParam, lParam uintptr
	time           uint32
	screen         point
}

type point struct{ x, y int32 }

// pointOf unpacks an LPARAM.
func pointOf(lParam uintptr) point { return point{int32(int16(lParam)), int32(int16(lParam >> 16))} }

func (p point) place() geom.Point { return geom.Pt(float64(p.x), float64(p.y)) }

// inWindow returns where a point of the screen is in the message's window.
func (m *message) inWindow(p point) geom.Point {
	_, _, _ = screenToClient.Call(uintptr(m.window), uintptr(unsafe.Pointer(&p)))
	return p.place()
}

// mousePoint is MOUSEMOVEPOINT.
type mousePoint struct {
	point
	time uint32
	_    uintptr
}

// hook sees each message as the window's thread takes it from its own queue.
type hook struct {
	queue     *queue
	clock     clock
	fingers   fingers
	lastMove  mousePoint     // zero while the mouse is elsewhere
	surrogate rune           // the first half of a character
	window    atomic.Uintptr // the game's, from its first message
	holding   bool           // the pointer
}

func openSystemSource(_ string, q *queue) (source, error) {
	h := &hook{queue: q, clock: clock{uint32(windows.DurationSinceBoot().Milliseconds()), time.Now()}}
	callback := windows.NewCallback(func(code, removal uintptr, m *message) uintptr {
		if int32(code) == 0 && removal&pmRemove != 0 && isGameWindow(m.window) {
			h.window.Store(uintptr(m.window))
			h.take(m)
		}
		result, _, _ := callNextHookEx.Call(0, code, removal, uintptr(unsafe.Pointer(m)))
		return result
	})
	var failure error
	ebiten.RunOnMainThread(func() {
		if handle, _, err := setWindowsHookEx.Call(whGetMessage, callback, 0, uintptr(windows.GetCurrentThreadId())); handle == 0 {
			failure = err
		}
	})
	return h, failure
}

// isGameWindow tells Ebitengine's window from those of input methods and message boxes.
func isGameWindow(window windows.HWND) bool {
	var class [16]uint16
	_, err := windows.GetClassName(window, &class[0], int32(len(class)))
	return err == nil && windows.UTF16ToString(class[:]) == "GLFW30"
}

// poll has nothing to do: Ebitengine has just emptied the thread's queue.
func (*hook) poll() {}

func (h *hook) take(m *message) {
	switch m.kind {
	case wmMouseMove:
		h.addSkippedMoves(m)
		h.add(m.time, input.Event{Kind: input.MouseMoved, At: pointOf(m.lParam).place()})
	case wmMouseLeave:
		h.lastMove = mousePoint{}
		h.add(m.time, input.Event{Kind: input.MouseMoved, At: m.inWindow(m.screen)})
	case wmLeftDown, wmLeftUp, wmRightDown, wmRightUp, wmMiddleDown, wmMiddleUp:
		e := windowsButtons[m.kind]
		e.At = pointOf(m.lParam).place()
		h.add(m.time, e)
	case wmWheel, wmSidewaysWheel:
		notches := geom.Pt(0, float64(int16(m.wParam>>16))/wheelDelta)
		if m.kind == wmSidewaysWheel {
			notches = geom.Pt(-notches.Y, 0)
		}
		e := input.Event{Kind: input.WheelTurned, At: m.inWindow(pointOf(m.lParam)), Notches: notches}
		e.Shift, e.Control = isDown(vkShift), isDown(vkControl)
		h.add(m.time, e)
	case wmPointerDown, wmPointerUpdate, wmPointerUp:
		h.finger(m)
	case wmKeyDown, wmKeyUp, wmSysKeyDown, wmSysKeyUp, wmChar:
		h.key(m)
	}
}

func (h *hook) add(stamp uint32, e input.Event) {
	e.Time = h.clock.time(stamp, time.Now())
	h.queue.add(e)
}

// addSkippedMoves adds the way that the mouse took since its last move in the
// window: Windows merges moves that wait in the queue, but remembers 64 of them.
func (h *hook) addSkippedMoves(m *message) {
	const displayPoints = 1
	last := h.lastMove
	h.lastMove = mousePoint{point: m.screen, time: m.time}
	latest := mousePoint{point: point{m.screen.x & 0xFFFF, m.screen.y & 0xFFFF}, time: m.time}
	var history [64]mousePoint // the latest first
	n, _, _ := getMouseMovePointsEx.Call(unsafe.Sizeof(latest), uintptr(unsafe.Pointer(&latest)),
		uintptr(unsafe.Pointer(&history)), uintptr(len(history)), displayPoints)
	onScreen := func(p mousePoint) point { return point{int32(int16(p.x)), int32(int16(p.y))} }
	isLast := func(p mousePoint) bool { return onScreen(p) == last.point && p.time == last.time }
	seen := slices.IndexFunc(history[:max(0, int32(n))], isLast)
	for i := seen - 1; i > 0; i-- {
		h.add(history[i].time, input.Event{Kind: input.MouseMoved, At: m.inWindow(onScreen(history[i]))})
	}
}

// finger keeps a finger's messages from Windows, which would make a late left
// click of a tap and a right click of a long press.
func (h *hook) finger(m *message) {
	const touch = 2 // PT_TOUCH
	id := m.wParam & 0xFFFF
	var kind uint32
	if ok, _, _ := getPointerType.Call(id, uintptr(unsafe.Pointer(&kind))); uint32(ok) == 0 || kind != touch {
		return
	}
	e := input.Event{Kind: windowsTouches[m.kind], Finger: int(id), At: m.inWindow(pointOf(m.lParam))}
	flags := m.wParam >> 16
	if flags&pointerIsCancelled != 0 {
		e.Kind = input.Interrupted
	}
	for _, e := range h.fingers.follow(e, flags&pointerIsPrimary != 0) {
		h.add(m.time, e)
	}
	m.kind = wmNull
}

// key takes a key that types twice: as it goes down, and with its character.
func (h *hook) key(m *message) {
	const wasDown, toCharacter = 1 << 30, 2
	k := keystroke{time: h.clock.time(m.time, time.Now()), repeat: m.lParam&wasDown != 0, Key: access.Key{
		Name: scanCodeNames[int(m.lParam>>16&0x1FF)], Down: m.kind != wmKeyUp && m.kind != wmSysKeyUp,
		Shift: isDown(vkShift), Control: isDown(vkControl), Alt: isDown(vkAlt),
	}}
	switch code := rune(m.wParam); {
	case m.kind != wmChar && virtualKeyNames[int(code)] != "":
		k.Name = virtualKeyNames[int(code)]
	case m.kind != wmChar && k.Control && !k.Alt: // Both together are AltGr, which types.
		char, _, _ := mapVirtualKey.Call(m.wParam, toCharacter)
		k.Char = unicode.ToLower(rune(uint16(char)))
	case m.kind != wmChar:
	case !utf16.IsSurrogate(code):
		k.Char = code
	case h.surrogate == 0:
		h.surrogate = code
	default:
		k.Char = utf16.DecodeRune(h.surrogate, code)
		h.surrogate = 0
	}
	h.queue.addKey(k)
}

// isDown reports whether a key was down at the time of the message in hand.
func isDown(key uintptr) bool {
	state, _, _ := getKeyState.Call(key)
	return int16(state) < 0
}
