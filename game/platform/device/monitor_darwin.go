package device

import (
	"errors"
	"time"

	"github.com/ebitengine/purego/objc"
	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
)

// NSEventType and NSEventModifierFlags, from NSEvent.h.
const (
	nsLeftDown, nsLeftUp, nsRightDown, nsRightUp, nsOtherDown, nsOtherUp = 1, 2, 3, 4, 25, 26
	nsMoved, nsLeftDragged, nsRightDragged, nsOtherDragged               = 5, 6, 7, 27
	nsKeyDown, nsKeyUp, nsScrollWheel, nsMagnify                         = 10, 11, 22, 30

	nsShift, nsControl, nsCommand = 1 << 17, 1 << 18, 1 << 20
)

var (
	macButtons = map[int]input.Buttons{0: input.Left, 1: input.Right, 2: input.Middle}
	// macKeyNames has the virtual key codes of HIToolbox's Events.h.
	macKeyNames = keyNames(map[int]string{
		0: "A S D F H G Z X C V", 11: "B Q W E R Y T", 31: "O U", 34: "I P Enter L J", 40: "K", 43: "Comma",
		45: "N M Period Tab Space", 51: "Backspace", 53: "Escape", 76: "NumpadEnter", 103: "F11",
		115: "Home PageUp Delete", 119: "End F2 PageDown F1 ArrowLeft ArrowRight ArrowDown ArrowUp",
	})
)

type (
	nsPoint struct{ X, Y float64 }
	nsRect  struct{ X, Y, Width, Height float64 }
)

// get returns a property of an object.
func get[T any](object objc.ID, name string) T { return objc.Send[T](object, objc.RegisterName(name)) }

// monitor is a local event monitor, which sees each event of this program before its window does.
type monitor struct {
	queue *queue
	mouse macMouse
}

func openSystemSource(_ string, q *queue) (source, error) {
	const mask = 1<<nsLeftDown | 1<<nsLeftUp | 1<<nsRightDown | 1<<nsRightUp | 1<<nsOtherDown | 1<<nsOtherUp |
		1<<nsMoved | 1<<nsLeftDragged | 1<<nsRightDragged | 1<<nsOtherDragged |
		1<<nsKeyDown | 1<<nsKeyUp | 1<<nsScrollWheel | 1<<nsMagnify
	m := &monitor{queue: q}
	handler := objc.NewBlock(func(_ objc.Block, event objc.ID) objc.ID {
		// The title bar in full screen is a window too, but can never be the main one.
		if window := get[objc.ID](event, "window"); window != 0 && get[bool](window, "canBecomeMainWindow") {
			m.take(event, window)
		}
		return event
	})
	var added objc.ID
	ebiten.RunOnMainThread(func() {
		events := objc.ID(objc.GetClass("NSEvent"))
		events.Send(objc.RegisterName("setMouseCoalescingEnabled:"), false)
		added = events.Send(objc.RegisterName("addLocalMonitorForEventsMatchingMask:handler:"), uint64(mask), handler)
		get[objc.ID](added, "retain")
	})
	if added == 0 {
		return nil, errors.New("AppKit gave no event monitor")
	}
	return m, nil
}

// poll has nothing to do: Ebitengine has just emptied the program's queue.
func (*monitor) poll() {}

func (m *monitor) take(event, window objc.ID) {
	process := get[objc.ID](objc.ID(objc.GetClass("NSProcessInfo")), "processInfo")
	age := max(0, get[float64](process, "systemUptime")-get[float64](event, "timestamp"))
	when := time.Now().Add(-min(time.Duration(age*float64(time.Second)), maxDelay))
	kind, flags := get[uint](event, "type"), get[uint](event, "modifierFlags")
	shift, control := flags&nsShift != 0, flags&(nsControl|nsCommand) != 0
	if kind == nsKeyDown || kind == nsKeyUp {
		// Option types characters, and so is not Alt.
		key := access.Key{Name: macKeyNames[int(get[uint16](event, "keyCode"))], Down: kind == nsKeyDown, Shift: shift, Control: control}
		if text := typedBy(event, control); !isMacMenuKey(text, flags&nsCommand != 0, flags&nsControl != 0) {
			m.queue.addTyped(keystroke{key, when, get[bool](event, "isARepeat")}, text)
		}
		return
	}
	// AppKit counts points from the bottom left corner.
	at, content := get[nsPoint](event, "locationInWindow"), get[nsRect](get[objc.ID](window, "contentView"), "frame")
	e := input.Event{Kind: input.MouseMoved}
	switch kind {
	case nsLeftDown, nsRightDown, nsOtherDown, nsLeftUp, nsRightUp, nsOtherUp:
		button := macButtons[get[int](event, "buttonNumber")]
		down := kind == nsLeftDown || kind == nsRightDown || kind == nsOtherDown
		if button == 0 || down && at.Y > content.Height { // in the title bar
			return
		}
		e = m.mouse.button(button, down, flags&nsControl != 0)
	case nsMoved:
		e = m.mouse.hover()
	case nsScrollWheel:
		delta := geom.Pt(get[float64](event, "scrollingDeltaX"), get[float64](event, "scrollingDeltaY"))
		e = m.mouse.scroll(delta, get[bool](event, "hasPreciseScrollingDeltas"))
	case nsMagnify:
		e = input.Event{Kind: input.Pinched, Factor: 1 + get[float64](event, "magnification")}
	}
	e.Time, e.Shift, e.Control = when, shift, control
	e.At = geom.Pt(at.X, content.Height-at.Y).Mul(get[float64](window, "backingScaleFactor"))
	m.queue.add(e)
}

// typedBy returns the characters of a key event.
func typedBy(event objc.ID, control bool) string {
	property := "characters"
	if control {
		property = "charactersIgnoringModifiers"
	}
	return get[string](get[objc.ID](event, property), "UTF8String")
}
