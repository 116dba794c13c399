package access

import (
	"context"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Values from the Windows SDK.
const (
	wmDestroy       = 0x0002
	wmGetObject     = 0x003D
	gwlpWndProc     = -4
	uiaRootObjectID = -25

	notificationKindOther           = 4
	notificationImportantAll        = 0
	notificationImportantMostRecent = 1
)

// automation is the announcer on Windows. It gives the window a provider, and
// raises UI Automation notifications on that.
type automation struct {
	provider *provider

	clientsAreListening, raiseNotification, returnProvider, hostProvider *windows.LazyProc
	allocString, freeString                                              *windows.LazyProc
	enumThreadWindows, setWindowLong, callWindowProc                     *windows.LazyProc
}

func (b *Bridge) serveScreenReader(ctx context.Context, options Options) {
	if options.OnMainThread == nil {
		return
	}
	a, ok := loadAutomation()
	if !ok {
		return
	}
	// Making a callback uses up one of a fixed number, so it is made once.
	var window windows.HWND
	firstVisible := windows.NewCallback(func(w windows.HWND, _ uintptr) uintptr {
		if !windows.IsWindowVisible(w) {
			return 1
		}
		window = w
		return 0
	})
	for a.provider == nil {
		// The window of a player with no reader is left as it is.
		if a.readerRunning() {
			options.OnMainThread(func() {
				_, _, _ = a.enumThreadWindows.Call(uintptr(windows.GetCurrentThreadId()), firstVisible, 0)
				if window != 0 {
					a.adopt(window)
				}
			})
		}
		if a.provider == nil && !pause(ctx, readerPoll) {
			return
		}
	}
	b.serveAnnouncer(ctx, a)
}

// loadAutomation reports false before Windows 10 1709, which brought
// notifications.
func loadAutomation() (*automation, bool) {
	ok := true
	find := func(dll, name string) *windows.LazyProc {
		proc := windows.NewLazySystemDLL(dll).NewProc(name)
		ok = ok && proc.Find() == nil
		return proc
	}
	a := &automation{
		clientsAreListening: find("uiautomationcore.dll", "UiaClientsAreListening"),
		raiseNotification:   find("uiautomationcore.dll", "UiaRaiseNotificationEvent"),
		returnProvider:      find("uiautomationcore.dll", "UiaReturnRawElementProvider"),
		hostProvider:        find("uiautomationcore.dll", "UiaHostProviderFromHwnd"),
		allocString:         find("oleaut32.dll", "SysAllocString"),
		freeString:          find("oleaut32.dll", "SysFreeString"),
		enumThreadWindows:   find("user32.dll", "EnumThreadWindows"),
		setWindowLong:       find("user32.dll", "SetWindowLongPtrW"),
		callWindowProc:      find("user32.dll", "CallWindowProcW"),
	}
	return a, ok
}

// adopt puts a procedure in front of the window's own, to answer the message
// by which UI Automation asks for a provider. It runs on the window's thread.
func (a *automation) adopt(window windows.HWND) {
	a.provider = newProvider(window, a.hostProvider)
	var inner uintptr
	outer := windows.NewCallback(func(w, message, wParam, lParam uintptr) uintptr {
		switch {
		case uint32(message) == wmGetObject && int32(lParam) == uiaRootObjectID:
			result, _, _ := a.returnProvider.Call(w, wParam, lParam, uintptr(unsafe.Pointer(a.provider)))
			return result
		case uint32(message) == wmDestroy:
			_, _, _ = a.returnProvider.Call(w, 0, 0, 0)
		}
		result, _, _ := syscall.SyscallN(a.callWindowProc.Addr(), inner, w, message, wParam, lParam)
		return result
	})
	index := gwlpWndProc
	inner, _, _ = a.setWindowLong.Call(uintptr(window), uintptr(index), outer)
}

func (a *automation) readerRunning() bool {
	listening, _, _ := a.clientsAreListening.Call()
	return uint32(listening) != 0
}

func (a *automation) announce(text string, interrupt bool) {
	processing := uintptr(notificationImportantAll)
	if interrupt {
		processing = notificationImportantMostRecent
	}
	display, activity := a.bstr(text), a.bstr("Minemill")
	_, _, _ = a.raiseNotification.Call(uintptr(unsafe.Pointer(a.provider)), notificationKindOther, processing, display, activity)
	_, _, _ = a.freeString.Call(display)
	_, _, _ = a.freeString.Call(activity)
}

// bstr returns s as a COM string, which the caller frees.
func (a *automation) bstr(s string) uintptr {
	wide, err := windows.UTF16PtrFromString(s)
	if err != nil {
		return 0
	}
	bstr, _, _ := a.allocString.Call(uintptr(unsafe.Pointer(wide)))
	return bstr
}
