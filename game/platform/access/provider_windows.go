package access

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	providerOptionsServerSide = 2
	resultOK                  = uintptr(windows.S_OK)
	resultNoInterface         = uintptr(windows.E_NOINTERFACE)
)

// provider is a COM object with the least that IRawElementProviderSimple
// asks for. The window's own provider supplies its name, role and place.
type provider struct {
	methods *providerMethods // first, where COM looks for it
	pin     *runtime.Pinner
}

// providerMethods is the interface's method table, in its declared order.
type providerMethods struct {
	queryInterface, addRef, release             uintptr
	options, patternProvider, property, hostRaw uintptr
}

// variant is a VARIANT. Its zero value is empty, and means "use the default".
type variant struct {
	_ [4]uint16
	_ [2]uintptr
}

// newProvider returns a provider that lasts as long as the program, since
// Windows may hold on to it after the window has gone. The callbacks, which
// are never freed, keep it alive, so it need not count references.
func newProvider(window windows.HWND, hostProvider *windows.LazyProc) *provider {
	unknown := windows.GUID{Data4: [8]byte{0xC0, 0, 0, 0, 0, 0, 0, 0x46}}
	simple := windows.GUID{
		Data1: 0xD6DD68D1, Data2: 0x86FD, Data3: 0x4332,
		Data4: [8]byte{0x86, 0x66, 0x9A, 0xBE, 0xDE, 0xA2, 0xD2, 0x4C},
	}
	p := &provider{pin: new(runtime.Pinner)}
	count := windows.NewCallback(func(uintptr) uintptr { return 1 })
	p.methods = &providerMethods{
		queryInterface: windows.NewCallback(func(_ uintptr, id *windows.GUID, out *uintptr) uintptr {
			if *id != unknown && *id != simple {
				*out = 0
				return resultNoInterface
			}
			*out = uintptr(unsafe.Pointer(p))
			return resultOK
		}),
		addRef:  count,
		release: count,
		options: windows.NewCallback(func(_ uintptr, out *int32) uintptr {
			*out = providerOptionsServerSide
			return resultOK
		}),
		patternProvider: windows.NewCallback(func(_, _ uintptr, out *uintptr) uintptr {
			*out = 0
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
	return p
}
