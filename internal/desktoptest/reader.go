//go:build linux

package desktoptest

import (
	"errors"
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/godbus/dbus/v5"
)

const (
	atspi        = "org.a11y.atspi."
	registryName = atspi + "Registry"
	registryPath = "/org/a11y/atspi/registry"
	rootPath     = "/org/a11y/atspi/accessible/root"
)

// Reader stands in for a screen reader: it reads the tree of the one program
// on the desktop, and keeps a list of its events.
type Reader struct {
	Conn *dbus.Conn

	mu     sync.Mutex
	events []Event
}

// Event is an AT-SPI event.
type Event struct {
	Source Element
	Type   string // such as "StateChanged:focused"
	Detail int
	Text   string // the event's data, if that is text
}

// NewReader connects to the accessibility bus, until the bus ends.
func (d *Desktop) NewReader() (*Reader, error) {
	address, err := d.accessibilityAddress()
	if err != nil {
		return nil, err
	}
	r := new(Reader)
	// An interceptor sees each event before any reply that was sent after it.
	r.Conn, err = dbus.Connect(address, dbus.WithIncomingInterceptor(r.note))
	if err != nil {
		return nil, err
	}
	return r, errors.Join(
		r.Conn.AddMatchSignal(dbus.WithMatchInterface(atspi+"Event.Object")),
		r.Conn.AddMatchSignal(dbus.WithMatchInterface(atspi+"Event.Window")))
}

func (r *Reader) note(message *dbus.Message) {
	header := func(field dbus.HeaderField) string {
		s, _ := message.Headers[field].Value().(string)
		return s
	}
	if message.Type != dbus.TypeSignal || !strings.HasPrefix(header(dbus.FieldInterface), atspi+"Event.") {
		return
	}
	var (
		kind          string
		detail, other int32
		data          dbus.Variant
	)
	if len(message.Body) < 4 || dbus.Store(message.Body[:4], &kind, &detail, &other, &data) != nil {
		return
	}
	path, _ := message.Headers[dbus.FieldPath].Value().(dbus.ObjectPath)
	text, _ := data.Value().(string)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.events = append(r.events, Event{
		Source: Element{r, reference{header(dbus.FieldSender), path}},
		Type:   strings.TrimSuffix(header(dbus.FieldMember)+":"+kind, ":"), Detail: int(detail), Text: text,
	})
}

// Events returns all events so far, oldest first.
func (r *Reader) Events() []Event {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clip(r.events)
}

// Register tells the registry that the reader wants an event, such as
// "object:announcement". It gets every event regardless.
func (r *Reader) Register(event string) error {
	return r.Conn.Object(registryName, registryPath).Call(registryName+".RegisterEvent", 0, event, []string{}, "").Err
}

// Application returns the latest Minemill on the desktop that answers.
func (r *Reader) Application() (Element, bool) {
	for _, app := range slices.Backward(r.Desktop().Children()) {
		if app.Name() == "Minemill" {
			return app, true
		}
	}
	return Element{}, false
}

// Key is a key that a program has passed on to its reader.
type Key struct {
	Released                      uint32
	Symbol, Code, Modifiers, Time int32
	Text                          string
	IsText                        bool
}

// ListenForKeys has heard called with each key that has no modifier. The
// program waits for it to return.
func (r *Reader) ListenForKeys(heard func(Key)) error {
	const (
		path               = dbus.ObjectPath("/keys")
		pressesAndReleases = uint32(3)
	)
	notify := func(key Key) (taken bool, _ *dbus.Error) {
		heard(key)
		return false, nil
	}
	if err := r.Conn.ExportMethodTable(map[string]any{"NotifyEvent": notify}, path, atspi+"DeviceEventListener"); err != nil {
		return err
	}
	var everyKey []struct {
		Code, Symbol int32
		Text         string
		Unused       int32
	}
	mode := struct{ Synchronous, Preemptive, Global bool }{true, true, false}
	return r.Conn.Object(registryName, registryPath+"/deviceeventcontroller").
		Call(atspi+"DeviceEventController.RegisterKeystrokeListener", 0, path, everyKey, uint32(0), pressesAndReleases, mode).Err
}

// Desktop returns the element whose children are the programs.
func (r *Reader) Desktop() Element { return Element{r, reference{registryName, rootPath}} }

type reference struct {
	Bus  string
	Path dbus.ObjectPath
}

// Element is an object in a program's tree. Each method asks the program, and
// gives the zero value for an object that is gone.
type Element struct {
	reader *Reader
	ref    reference
}

// Call calls a method, named without the "org.a11y.atspi." in front.
func (e Element) Call(method string, args ...any) *dbus.Call {
	return e.Object().Call(atspi+method, 0, args...)
}

// Object returns the element as an object on the bus.
func (e Element) Object() dbus.BusObject { return e.reader.Conn.Object(e.ref.Bus, e.ref.Path) }

// Ask returns the one result of a method.
func Ask[T any](e Element, method string, args ...any) (result T) {
	_ = e.Call(method, args...).Store(&result)
	return result
}

// Property returns a property, such as "Table.NRows".
func Property[T any](e Element, name string) (value T) {
	_ = e.Object().StoreProperty(atspi+name, &value)
	return value
}

// Follow returns the element that a method gives.
func (e Element) Follow(method string, args ...any) Element {
	return Element{e.reader, Ask[reference](e, method, args...)}
}

// ID returns the widget's id. A cell's is its board's, a slash and its index.
func (e Element) ID() string { return Property[string](e, "Accessible.AccessibleId") }

// Name returns what a reader calls the element.
func (e Element) Name() string { return Property[string](e, "Accessible.Name") }

// Role returns the role's name, such as "push button".
func (e Element) Role() string { return Ask[string](e, "Accessible.GetRoleName") }

// Index returns the element's place among its parent's children.
func (e Element) Index() int { return int(Ask[int32](e, "Accessible.GetIndexInParent")) }

// Parent returns the element that holds this one.
func (e Element) Parent() Element {
	return Element{e.reader, Property[reference](e, "Accessible.Parent")}
}

// Child returns child i.
func (e Element) Child(i int) Element { return e.Follow("Accessible.GetChildAtIndex", int32(i)) }

// Children returns all children.
func (e Element) Children() []Element {
	var children []Element
	for _, ref := range Ask[[]reference](e, "Accessible.GetChildren") {
		children = append(children, Element{e.reader, ref})
	}
	return children
}

// State is a value of AtspiStateType.
type State uint

// The states that tests ask about.
const (
	Active    State = 1
	Checked   State = 4
	Enabled   State = 8
	Focusable State = 11
	Focused   State = 12
	Selected  State = 23
	Transient State = 28
)

// Is reports whether the element is in a state.
func (e Element) Is(state State) bool {
	words := Ask[[]uint32](e, "Accessible.GetState")
	return len(words) == 2 && words[state/32]&(1<<(state%32)) != 0
}

// Bounds returns the element's place in its window.
func (e Element) Bounds() image.Rectangle { return e.extents(1) }

// ScreenBounds returns the element's place on the screen.
func (e Element) ScreenBounds() image.Rectangle { return e.extents(0) }

func (e Element) extents(coordinates uint32) image.Rectangle {
	r := Ask[struct{ X, Y, W, H int32 }](e, "Component.GetExtents", coordinates)
	return image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H))
}

// Activate presses the element, and reports whether the program took that.
func (e Element) Activate() bool { return Ask[bool](e, "Action.DoAction", int32(0)) }

// Find returns the first element, from e down, that fits. It does not look at
// the cells of a board.
func (e Element) Find(fits func(Element) bool) (Element, bool) {
	if fits(e) {
		return e, true
	}
	for _, child := range e.Children() {
		if strings.HasPrefix(string(child.ref.Path), string(e.ref.Path)+"/") {
			break
		}
		if found, ok := child.Find(fits); ok {
			return found, true
		}
	}
	return Element{}, false
}

// ByID returns the element under e that has an id.
func (e Element) ByID(id string) (Element, bool) {
	return e.Find(func(e Element) bool { return e.ID() == id })
}
