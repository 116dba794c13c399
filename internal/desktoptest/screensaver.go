//go:build linux

package desktoptest

import (
	"sync"

	"github.com/godbus/dbus/v5"
)

// ScreenSaver stands in for a desktop's Idle Inhibition Service.
type ScreenSaver struct {
	mu        sync.Mutex
	cookie    uint32
	inhibitor string
}

// StartScreenSaver puts a ScreenSaver on the session bus, until the bus ends.
func (d *Desktop) StartScreenSaver() (*ScreenSaver, error) {
	const name = "org.freedesktop.ScreenSaver"
	bus, err := dbus.Connect(d.env["DBUS_SESSION_BUS_ADDRESS"])
	if err != nil {
		return nil, err
	}
	s := new(ScreenSaver)
	methods := map[string]any{"Inhibit": s.inhibit, "UnInhibit": s.unInhibit}
	if err := bus.ExportMethodTable(methods, "/org/freedesktop/ScreenSaver", name); err != nil {
		return nil, err
	}
	_, err = bus.RequestName(name, dbus.NameFlagDoNotQueue)
	return s, err
}

// Inhibitor returns the program that keeps the screen awake and its reason, or "".
func (s *ScreenSaver) Inhibitor() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.inhibitor
}

func (s *ScreenSaver) inhibit(program, reason string) (uint32, *dbus.Error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cookie++
	s.inhibitor = program + ": " + reason
	return s.cookie, nil
}

func (s *ScreenSaver) unInhibit(cookie uint32) *dbus.Error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if cookie == s.cookie {
		s.inhibitor = ""
	}
	return nil
}
