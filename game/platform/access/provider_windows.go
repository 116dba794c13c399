package access

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Values from the Windows SDK.
const (
	resultOK                  = uintptr(windows.S_OK)
	resultNoInterface         = uintptr(windows.E_NOINTERFACE)
	providerOptionsServerSide = 2
	windowPatternID           = 10009
	readyForUserInteraction   = 2

	visualStateNormal, visualStateMinimised = 0, 2
	wsPopup, wsMinimise                     = 0x80000000, 0x20000000
	gwlStyle, wmClose                       = -16, 0x0010
)

var (
	unknownID        = windows.GUID{Data4: [8]byte{0xC0, 0, 0, 0, 0, 0, 0, 0x46}}
	simpleProviderID = windows.GUID{
		Data1: 0xD6DD68D1, Data2: 0x86FD, Data3: 0x4332, Data4: [8]byte{0x86, 0x66, 0x9A, 0xBE, 0xDE, 0xA2, 0xD2, 0x4C},
	}
	windowProviderID = windows.GUID{
		Data1: 0x987DF77B, Data2: 0xDB06, Data3: 0x4D77, Data4: [8]byte{0x8F, 0x8A, 0x86, 0xA9, 0xC3, 0xBB, 0x90, 0xB9},
	}

	user32          = windows.NewLazySystemDLL("user32.dll")
	getWindowLong   = user32.NewProc("GetWindowLongW")
	postMessage     = user32.NewProc("PostMessageW")
	showWindowAsync = user32.NewProc("ShowWindowAsync")
)

// unknownMethods is IUnknown, with which each method table starts.
type unknownMethods struct{ queryInterface, addRef, release uintptr }

// newUnknown is for an object with one interface, that lasts as long as the
// program: Windows may hold on to it after the window has gone. The callbacks,
// which are never freed, keep it alive, so it need not count references.
func newUnknown(object unsafe.Pointer, interfaceID windows.GUID) unknownMethods {
	count := windows.NewCallback(func(uintptr) uintptr { return 1 })
	query := windows.NewCallback(func(_ uintptr, id *windows.GUID, out *uintptr) uintptr {
		if *id != unknownID && *id != interfaceID {
			*out = 0
			return resultNoInterface
		}
		*out = uintptr(object)
		return resultOK
	})
	return unknownMethods{query, count, count}
}

// constant returns a method that gives one number, or a BOOL.
func constant(value int32) uintptr {
	return windows.NewCallback(func(_ uintptr, out *int32) uintptr {
		*out = value
		return resultOK
	})
}

// provider is a COM object with the least that IRawElementProviderSimple
// asks for. The window's own provider supplies its name, role and place.
type provider struct {
	methods *providerMethods // first, where COM looks for it
	pin     runtime.Pinner
}

// providerMethods is the interface's method table, in its declared order.
type providerMethods struct {
	unknownMethods
	options, patternProvider, property, hostRaw uintptr
}

// variant is a VARIANT. Its zero value is empty, and means "use the default".
type variant struct {
	_ [4]uint16
	_ [2]uintptr
}

func newProvider(window windows.HWND, hostProvider *windows.LazyProc) *provider {
	p, pattern := new(provider), newWindowPattern(window)
	p.methods = &providerMethods{
		unknownMethods: newUnknown(unsafe.Pointer(p), simpleProviderID),
		options:        constant(providerOptionsServerSide),
		patternProvider: windows.NewCallback(func(_, id uintptr, out *uintptr) uintptr {
			*out = 0
			if int32(id) == windowPatternID && hasStyle(window, wsPopup) {
				*out = uintptr(unsafe.Pointer(pattern))
			}
			return resultOK
		}),
		property: windows.NewCallback(func(_, _ uintptr, out *variant) uintptr {
			*out = variant{}
			return resultOK
		}),
		hostRaw: windows.NewCallback(func(_, out uintptr) uintptr {
			result, _, _ := hostProvider.Call(uintptr(window), out)
			return result
		}),
	}
	p.pin.Pin(p)
	p.pin.Pin(p.methods)
	p.pin.Pin(pattern)
	p.pin.Pin(pattern.methods)
	return p
}

func hasStyle(window windows.HWND, style uint32) bool {
	index := gwlStyle
	styles, _, _ := getWindowLong.Call(uintptr(window), uintptr(index))
	return uint32(styles)&style != 0
}

// windowPattern is an IWindowProvider. Windows supplies none for a pop-up window,
// which one in full screen is, and Narrator then ignores its notifications.
type windowPattern struct{ methods *windowMethods }

// windowMethods is the interface's method table, in its declared order.
type windowMethods struct {
	unknownMethods
	setVisualState, close, waitForInputIdle                                     uintptr
	canMaximise, canMinimise, isModal, visualState, interactionState, isTopmost uintptr
}

func newWindowPattern(window windows.HWND) *windowPattern {
	const no, yes = 0, 1
	p := new(windowPattern)
	p.methods = &windowMethods{
		unknownMethods: newUnknown(unsafe.Pointer(p), windowProviderID),
		setVisualState: windows.NewCallback(func(_, state uintptr) uintptr {
			command := uintptr(windows.SW_RESTORE)
			if int32(state) == visualStateMinimised {
				command = windows.SW_MINIMIZE
			}
			_, _, _ = showWindowAsync.Call(uintptr(window), command)
			return resultOK
		}),
		close: windows.NewCallback(func(uintptr) uintptr {
			_, _, _ = postMessage.Call(uintptr(window), wmClose, 0, 0)
			return resultOK
		}),
		waitForInputIdle: windows.NewCallback(func(_, _ uintptr, idle *int32) uintptr {
			*idle = yes
			return resultOK
		}),
		canMaximise: constant(no),
		canMinimise: constant(yes),
		isModal:     constant(no),
		visualState: windows.NewCallback(func(_ uintptr, out *int32) uintptr {
			*out = visualStateNormal
			if hasStyle(window, wsMinimise) {
				*out = visualStateMinimised
			}
			return resultOK
		}),
		interactionState: constant(readyForUserInteraction),
		isTopmost:        constant(no),
	}
	return p
}
