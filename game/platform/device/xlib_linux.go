package device

import (
	"fmt"
	"slices"
	"unsafe"

	"github.com/ebitengine/purego"
)

// The C types, where long is as wide as a pointer.
type (
	xDisplay uintptr
	xWindow  uintptr
	xAtom    uintptr

	// xEvent is the union XEvent, seen as an XKeyEvent.
	xEvent struct {
		kind                    int32
		serial                  uintptr
		sent                    int32
		display                 xDisplay
		window, root, subwindow xWindow
		time                    uintptr
		x, y, rootX, rootY      int32
		state, keycode          uint32
		_                       [24]uintptr
	}

	// xClientMessage is the union XEvent, seen as an XClientMessageEvent.
	xClientMessage struct {
		kind   int32
		_      uintptr
		_      int32
		_      xDisplay
		window xWindow
		name   xAtom
		format int32
		data   [5]uintptr
		_      [24]uintptr
	}

	// xCookie is XGenericEventCookie.
	xCookie struct {
		kind              int32
		serial            uintptr
		sent              int32
		display           xDisplay
		extension, evtype int32
		cookie            uint32
		data              *xiEvent
	}

	// xiEvent is XIDeviceEvent. XILeaveEvent is the same as far as y, and
	// nothing after that may be read from one.
	//
	//nolint:unused // The layout is that of the C struct.
	xiEvent struct {
		kind                   int32
		serial                 uintptr
		sent                   int32
		display                xDisplay
		extension, evtype      int32
		time                   uintptr
		device, source, detail int32
		root, window, child    xWindow
		rootX, rootY, x, y     float64
		flags                  int32
		buttons                struct {
			length int32
			mask   uintptr
		}
		valuators struct {
			length int32
			mask   *byte
			values uintptr
		}
		modifiers struct{ base, latched, locked, effective uint32 }
	}

	// xError is the start of an error as the server sends it.
	xError struct{ _, code byte }

	xiEventMask struct {
		device, length int32
		mask           *[4]byte
	}
)

// moves reports whether the event has one of the first two axes of its device.
func (e *xiEvent) moves() bool { return e.valuators.length > 0 && *e.valuators.mask&3 != 0 }

// xlib is the part of libX11 and libXi that is used. Ebitengine needs both too.
type xlib struct {
	openDisplay       func(name *byte) xDisplay
	closeDisplay      func(xDisplay) int32
	addExtension      func(xDisplay) (number *int32) // the start of an XExtCodes
	setErrorHook      func(d xDisplay, extension int32, hook uintptr) uintptr
	defaultRootWindow func(xDisplay) xWindow
	grabServer        func(xDisplay) int32
	ungrabServer      func(xDisplay) int32
	sync              func(d xDisplay, discard bool) int32
	queryTree         func(d xDisplay, w xWindow, root, parent *xWindow, children **xWindow, count *uint32) int32
	internAtom        func(d xDisplay, name string, onlyIfExists bool) xAtom
	getWindowProperty func(d xDisplay, w xWindow, name xAtom, offset, length int, remove bool, want xAtom,
		kind *xAtom, format *int32, count, left *uint, data *unsafe.Pointer) int32
	free                func(unsafe.Pointer) int32
	selectInput         func(d xDisplay, w xWindow, mask int) int32
	pending             func(xDisplay) int32
	nextEvent           func(xDisplay, *xEvent) int32
	getEventData        func(xDisplay, *xCookie) int32
	freeEventData       func(xDisplay, *xCookie)
	setDetectableRepeat func(d xDisplay, detectable bool, supported *int32) int32
	refreshMapping      func(*xEvent) int32
	lookupKeysym        func(e *xEvent, index int32) uintptr
	supportsLocale      func() int32
	setLocaleModifiers  func(string) uintptr
	openIM              func(d xDisplay, database, name, class uintptr) uintptr
	createIC            func(im uintptr, styleName string, style uintptr, windowName string, w xWindow, end uintptr) uintptr
	filterEvent         func(*xEvent, xWindow) int32
	utf8LookupString    func(ic uintptr, e *xEvent, text *byte, size int32, keysym *uintptr, status *int32) int32
	createWindow        func(d xDisplay, parent xWindow, x, y int32, width, height, border uint32, depth int32, class uint32,
		visual, valueMask, attributes uintptr) xWindow
	mapWindow        func(xDisplay, xWindow) int32
	moveResizeWindow func(d xDisplay, w xWindow, x, y int32, width, height uint32) int32
	grabPointer      func(d xDisplay, w xWindow, ownerEvents bool, mask uint32, pointerMode, keyboardMode int32,
		confineTo xWindow, cursor, time uintptr) int32
	ungrabPointer        func(d xDisplay, time uintptr) int32
	sendEvent            func(d xDisplay, to xWindow, propagate bool, mask int, e *xClientMessage) int32
	translateCoordinates func(d xDisplay, from, to xWindow, x, y int32, toX, toY *int32, child *xWindow) int32
	xiQueryVersion       func(d xDisplay, major, minor *int32) int32
	xiSelectEvents       func(d xDisplay, w xWindow, masks *xiEventMask, count int32) int32
}

func loadXlib() (*xlib, error) {
	// libXi is linked with libX11, so it gives the functions of both.
	library, err := purego.Dlopen("libXi.so.6", purego.RTLD_LAZY)
	if err != nil {
		return nil, err
	}
	x := new(xlib)
	for name, function := range map[string]any{
		"XOpenDisplay": &x.openDisplay, "XCloseDisplay": &x.closeDisplay, "XDefaultRootWindow": &x.defaultRootWindow,
		"XAddExtension": &x.addExtension, "XESetError": &x.setErrorHook,
		"XGrabServer": &x.grabServer, "XUngrabServer": &x.ungrabServer, "XSync": &x.sync, "XQueryTree": &x.queryTree,
		"XInternAtom": &x.internAtom, "XGetWindowProperty": &x.getWindowProperty, "XFree": &x.free,
		"XSelectInput": &x.selectInput, "XPending": &x.pending, "XNextEvent": &x.nextEvent,
		"XGetEventData": &x.getEventData, "XFreeEventData": &x.freeEventData,
		"XkbSetDetectableAutoRepeat": &x.setDetectableRepeat, "XRefreshKeyboardMapping": &x.refreshMapping,
		"XLookupKeysym": &x.lookupKeysym, "XSupportsLocale": &x.supportsLocale,
		"XSetLocaleModifiers": &x.setLocaleModifiers, "XOpenIM": &x.openIM,
		"XCreateIC": &x.createIC, "XFilterEvent": &x.filterEvent, "Xutf8LookupString": &x.utf8LookupString,
		"XCreateWindow": &x.createWindow, "XMapWindow": &x.mapWindow, "XMoveResizeWindow": &x.moveResizeWindow,
		"XGrabPointer": &x.grabPointer, "XUngrabPointer": &x.ungrabPointer,
		"XSendEvent": &x.sendEvent, "XTranslateCoordinates": &x.translateCoordinates,
		"XIQueryVersion": &x.xiQueryVersion, "XISelectEvents": &x.xiSelectEvents,
	} {
		address, err := purego.Dlsym(library, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		purego.RegisterFunc(function, address)
	}
	return x, nil
}

// connect opens the display, or returns 0. Xlib ends the program at any error, so this
// connection has a hook of its own: a question about a window that is gone just fails.
func (x *xlib) connect() xDisplay {
	d := x.openDisplay(nil)
	if d != 0 {
		x.setErrorHook(d, *x.addExtension(d), purego.NewCallback(forgiveBadWindow))
	}
	return d
}

func forgiveBadWindow(_ xDisplay, e *xError, _ uintptr, status *int32) (forgiven int32) {
	const badWindow = 3
	if e.code != badWindow {
		return 0
	}
	*status = 0
	return 1
}

// xProperty returns a property of a window: bytes, or longs for a format of 32.
func xProperty[T byte | uint](x *xlib, d xDisplay, w xWindow, name xAtom, wantFormat int32) []T {
	const anyType, maxLength = 0, 64
	var (
		kind        xAtom
		format      int32
		count, left uint
		data        unsafe.Pointer
	)
	if x.getWindowProperty(d, w, name, 0, maxLength, false, anyType, &kind, &format, &count, &left, &data) != 0 || data == nil {
		return nil
	}
	defer x.free(data)
	if format != wantFormat {
		return nil
	}
	return slices.Clone(unsafe.Slice((*T)(data), count))
}

func (x *xlib) children(d xDisplay, w xWindow) []xWindow {
	var (
		root, parent xWindow
		first        *xWindow
		count        uint32
	)
	if x.queryTree(d, w, &root, &parent, &first, &count) == 0 || first == nil {
		return nil
	}
	defer x.free(unsafe.Pointer(first))
	return slices.Clone(unsafe.Slice(first, count))
}
