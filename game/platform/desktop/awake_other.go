//go:build !windows && !darwin

package desktop

import (
	"context"

	"github.com/godbus/dbus/v5"
)

const screenSaver, screenSaverPath = "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver"

// inhibitScreenSaver uses freedesktop.org's Idle Inhibition Service. An inhibition
// also ends with the connection, and so with ctx or the program.
func inhibitScreenSaver(ctx context.Context, reason string) (release func(), err error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	saver := bus.Object(screenSaver, screenSaverPath)
	var cookie uint32
	err = bus.Auth(nil)
	if err == nil {
		err = bus.Hello()
	}
	if err == nil {
		err = saver.Call(screenSaver+".Inhibit", 0, "Minemill", reason).Store(&cookie)
	}
	if err != nil {
		bus.Close()
		return nil, err
	}
	return func() {
		saver.Call(screenSaver+".UnInhibit", 0, cookie)
		bus.Close()
	}, nil
}
