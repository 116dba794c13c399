package access

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	atspi        = "org.a11y.atspi."
	registryName = atspi + "Registry"
	registryPath = "/org/a11y/atspi/registry"
	devicesPath  = registryPath + "/deviceeventcontroller"
	cachePath    = "/org/a11y/atspi/cache"
	objectsPath  = "/org/a11y/atspi/accessible"
	rootPath     = objectsPath + "/root"
	nullPath     = "/org/a11y/atspi/null"
)

// reference names an object of any program on the bus.
type reference struct {
	Bus  string
	Path dbus.ObjectPath
}

// application is Minemill on the accessibility bus. The bus's goroutines
// answer readers from the current snapshot; the mailbox's goroutine replaces
// the snapshot and tells readers what changed.
type application struct {
	conn    *dbus.Conn
	session *dbus.Conn // the session bus, where Orca has a service of its own
	name    string     // on the bus
	request func(Request) bool

	current       atomic.Pointer[snapshot]
	desktop       atomic.Pointer[reference]
	id            atomic.Int32  // given by the registry
	announcements atomic.Bool   // every reader listens for the Announcement event
	hasTree       chan struct{} // closed with the first snapshot

	// These belong to the mailbox's goroutine.
	began    time.Time
	lastTime int32
	lastKey  string
}

// serveBus returns when ctx is done or the bus is lost.
func (b *Bridge) serveBus(ctx context.Context, session *dbus.Conn, address string) {
	conn, err := dbus.Connect(address, dbus.WithContext(ctx))
	if err != nil {
		return
	}
	defer conn.Close()
	app := &application{
		conn: conn, session: session, name: conn.Names()[0],
		request: b.request, hasTree: make(chan struct{}), began: time.Now(),
	}
	app.desktop.Store(&reference{Path: nullPath})
	if app.export() != nil {
		return
	}
	changed, err := watch(conn,
		[]dbus.MatchOption{dbus.WithMatchInterface(registryName)},
		[]dbus.MatchOption{dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, registryName)})
	if err != nil {
		return
	}
	b.running.Go(func() { app.followRegistry(changed, &b.screenReaderKeys.inUse) })

	b.attach(&b.screenReader)
	defer b.detach(&b.screenReader)
	b.screenReader.deliver(conn.Context(), app)
}

// followRegistry keeps the application on the desktop, also when the registry
// restarts, and keeps track of what readers listen for.
func (a *application) followRegistry(changed <-chan struct{}, readerRuns *atomic.Bool) {
	ctx := a.conn.Context()
	defer readerRuns.Store(false)
	select {
	case <-a.hasTree:
	case <-ctx.Done():
		return
	}
	for {
		var registrations []registration
		_ = a.call(registryPath, registryName+".GetRegisteredEvents").Store(&registrations) // None, if it fails.
		readers, modern := listenersFor(registrations, ":focused"), listenersFor(registrations, "object:announcement")
		readerRuns.Store(len(readers) > 0)
		leftOut := slices.ContainsFunc(readers, func(bus string) bool { return !slices.Contains(modern, bus) })
		a.announcements.Store(len(modern) > 0 && !leftOut)
		a.embed()
		select {
		case <-changed:
		case <-ctx.Done():
			return
		}
	}
}

// A registration says that a program listens for an event.
type registration struct{ Bus, Event string }

func listenersFor(registrations []registration, event string) (buses []string) {
	for _, w := range registrations {
		if strings.Contains(strings.ToLower(w.Event), event) {
			buses = append(buses, w.Bus)
		}
	}
	return buses
}

// embed joins the desktop of a registry that does not know the application.
func (a *application) embed() {
	var owner string
	if call(a.conn.Context(), a.conn.BusObject(), "org.freedesktop.DBus.GetNameOwner", registryName).Store(&owner) != nil ||
		owner == a.desktop.Load().Bus {
		return
	}
	if a.call(rootPath, atspi+"Socket.Embed", a.reference(rootPath)).Err == nil {
		a.desktop.Store(&reference{owner, rootPath})
	}
}

// call calls the registry.
func (a *application) call(path dbus.ObjectPath, method string, args ...any) *dbus.Call {
	return call(a.conn.Context(), a.conn.Object(registryName, path), method, args...)
}

func (a *application) reference(path dbus.ObjectPath) reference { return reference{a.name, path} }
