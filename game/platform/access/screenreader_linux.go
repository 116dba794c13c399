package access

import (
	"context"
	"os"
	"time"

	"github.com/godbus/dbus/v5"
)

// The accessibility bus is found, and switched on, through the session bus.
const (
	launcherName        = "org.a11y.Bus"
	launcherPath        = "/org/a11y/bus"
	statusInterface     = "org.a11y.Status"
	propertiesInterface = "org.freedesktop.DBus.Properties"
)

const (
	// A bus that is missing or lost is tried again, less and less often.
	firstRetry = 250 * time.Millisecond
	lastRetry  = 30 * time.Second
	// callTimeout is how long another program may take to answer.
	callTimeout = 5 * time.Second
)

// serveScreenReader serves the tree whenever the desktop has accessibility on.
func (b *Bridge) serveScreenReader(ctx context.Context, _ Options) {
	for retry := firstRetry; ; retry = min(2*retry, lastRetry) {
		began := time.Now()
		b.followSession(ctx)
		if time.Since(began) > lastRetry {
			retry = firstRetry
		}
		if !pause(ctx, retry) {
			return
		}
	}
}

// followSession returns when either bus fails.
func (b *Bridge) followSession(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	session, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return
	}
	defer session.Close()
	if session.Auth(nil) != nil || session.Hello() != nil {
		return
	}
	changed, err := watch(session,
		[]dbus.MatchOption{dbus.WithMatchObjectPath(launcherPath), dbus.WithMatchInterface(propertiesInterface)},
		[]dbus.MatchOption{dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, launcherName)})
	if err != nil {
		return
	}
	launcher := session.Object(launcherName, launcherPath)
	// await waits until accessibility is as wanted, or the session bus is lost.
	await := func(ctx context.Context, wanted bool) bool {
		for isEnabled(ctx, launcher) != wanted {
			select {
			case <-changed:
			case <-ctx.Done():
				return false
			}
		}
		return true
	}
	for await(session.Context(), true) {
		enabled, disable := context.WithCancel(session.Context())
		switchedOff := make(chan bool)
		go func() {
			off := await(enabled, false) && enabled.Err() == nil
			disable()
			switchedOff <- off
		}()
		b.serveBus(enabled, session, busAddress(enabled, launcher))
		disable()
		if !<-switchedOff {
			return
		}
	}
}

func isEnabled(ctx context.Context, launcher dbus.BusObject) bool {
	var enabled bool
	return call(ctx, launcher, propertiesInterface+".Get", statusInterface, "IsEnabled").Store(&enabled) == nil && enabled
}

// busAddress returns "" if there is none. A sandbox names its own.
func busAddress(ctx context.Context, launcher dbus.BusObject) string {
	address := os.Getenv("AT_SPI_BUS_ADDRESS")
	if address == "" && call(ctx, launcher, launcherName+".GetAddress").Store(&address) != nil {
		return ""
	}
	return address
}

func call(ctx context.Context, object dbus.BusObject, method string, args ...any) *dbus.Call {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	return object.CallWithContext(ctx, method, 0, args...)
}

// watch returns a channel that is ready after any signal that fits a rule.
func watch(conn *dbus.Conn, rules ...[]dbus.MatchOption) (<-chan struct{}, error) {
	signals, changed := make(chan *dbus.Signal, 16), make(chan struct{}, 1)
	conn.Signal(signals)
	go func() {
		for range signals {
			signal(changed)
		}
	}()
	for _, rule := range rules {
		if err := conn.AddMatchSignal(rule...); err != nil {
			return nil, err
		}
	}
	return changed, nil
}
