package access

import (
	"image"
	"math"

	"github.com/godbus/dbus/v5"

	"minemill/internal/version"
)

// methods is a D-Bus interface: functions by name, each in the form that
// godbus calls.
type methods = map[string]any

// export answers calls on every object, present or to come.
func (a *application) export() error {
	for name, table := range map[string]methods{
		propertiesInterface:    a.propertyMethods(),
		atspi + "Accessible":   a.accessibleMethods(),
		atspi + "Application":  a.applicationMethods(),
		atspi + "Component":    a.componentMethods(),
		atspi + "Action":       a.actionMethods(),
		atspi + "Table":        a.tableMethods(),
		atspi + "Text":         a.textMethods(),
		atspi + "EditableText": a.editableTextMethods(),
	} {
		if err := a.conn.ExportSubtreeMethodTable(table, objectsPath, name); err != nil {
			return err
		}
	}
	// With nothing to remember in advance, readers ask as they go.
	noItems := func() ([]cacheItem, *dbus.Error) { return nil, nil }
	return a.conn.ExportMethodTable(methods{"GetItems": noItems}, cachePath, atspi+"Cache")
}

type cacheItem struct {
	Object, Application, Parent reference
	Index, ChildCount           int32
	Interfaces                  []string
	Name                        string
	Role                        uint32
	Description                 string
	States                      []uint32
}

// target is the object that a call is made on, in the snapshot that has it.
type target struct {
	*object
	in *snapshot
}

func (a *application) target(call dbus.Message) (target, *dbus.Error) {
	path, _ := call.Headers[dbus.FieldPath].Value().(dbus.ObjectPath)
	if s := a.current.Load(); s != nil {
		if o := s.find(path); o != nil {
			return target{o, s}, nil
		}
	}
	return target{}, dbus.NewError("org.freedesktop.DBus.Error.UnknownObject", []any{string(path)})
}

// method0, method1 and method2 make a D-Bus method of a function of the target
// and that many arguments.
func method0[R any](a *application, f func(target) R) func(dbus.Message) (R, *dbus.Error) {
	return func(call dbus.Message) (result R, err *dbus.Error) {
		t, err := a.target(call)
		if err != nil {
			return result, err
		}
		return f(t), nil
	}
}

func method1[A, R any](a *application, f func(target, A) R) func(dbus.Message, A) (R, *dbus.Error) {
	return func(call dbus.Message, x A) (R, *dbus.Error) {
		return method0(a, func(t target) R { return f(t, x) })(call)
	}
}

func method2[A, R any](a *application, f func(target, A, A) R) func(dbus.Message, A, A) (R, *dbus.Error) {
	return func(call dbus.Message, x, y A) (R, *dbus.Error) {
		return method0(a, func(t target) R { return f(t, x, y) })(call)
	}
}

func (a *application) accessibleMethods() methods {
	roleName := method0(a, func(t target) string { return t.role.String() })
	return methods{
		"GetRole":              method0(a, func(t target) uint32 { return uint32(t.role) }),
		"GetRoleName":          roleName,
		"GetLocalizedRoleName": roleName, // Readers translate the standard roles themselves.
		"GetIndexInParent":     method0(a, func(t target) int32 { return int32(t.index) }),
		"GetApplication":       method0(a, func(target) reference { return a.reference(rootPath) }),
		"GetInterfaces":        method0(a, target.interfaces),
		"GetRelationSet":       method0(a, a.relations),
		"GetChildAtIndex":      method1(a, func(t target, i int32) reference { return a.reference(t.childPath(int(i))) }),
		"GetChildren": method0(a, func(t target) []reference {
			children := make([]reference, t.childCount())
			for i := range children {
				children[i] = a.reference(t.childPath(i))
			}
			return children
		}),
		"GetState": method0(a, func(t target) []uint32 {
			s := t.in.statesOf(t.object)
			return []uint32{uint32(s), uint32(s >> 32)}
		}),
		"GetAttributes": method0(a, func(t target) map[string]string {
			attributes := map[string]string{"id": t.id}
			if t.slider != nil {
				attributes["valuetext"] = plainText(t.slider.Text)
			}
			return attributes
		}),
	}
}

func (t target) interfaces() []string {
	if t.role == roleApplication {
		return []string{atspi + "Accessible", atspi + "Application"}
	}
	names := []string{atspi + "Accessible", atspi + "Component"}
	if t.canActivate() {
		names = append(names, atspi+"Action")
	}
	if t.slider != nil {
		names = append(names, atspi+"Value")
	}
	if t.entry != nil {
		names = append(names, atspi+"Text", atspi+"EditableText")
	}
	if t.role == roleTable {
		names = append(names, atspi+"Table")
	}
	return names
}

type relation struct {
	Kind    uint32
	Targets []reference
}

const relationMemberOf = 5

// relations ties radio buttons to their fellows, for "2 of 3". It does the
// same for labels that take the focus, as Orca would else read out every one of
// them on entering their dialog.
func (a *application) relations(t target) []relation {
	grouped := func(o *object) bool {
		return o.role == t.role && (o.role == roleRadioButton || o.role == roleLabel && o.states&stateFocusable != 0)
	}
	if !grouped(t.object) {
		return nil
	}
	group := relation{Kind: relationMemberOf}
	for _, o := range t.parent.children {
		if grouped(o) {
			group.Targets = append(group.Targets, a.reference(o.path))
		}
	}
	return []relation{group}
}

func (a *application) applicationMethods() methods {
	return methods{
		"GetLocale":                method1(a, func(t target, _ uint32) string { return t.in.tree.Language }),
		"GetApplicationBusAddress": method0(a, func(target) string { return "" }), // none but this bus
	}
}

// coordinates is a value of AtspiCoordType.
type coordinates uint32

const (
	onScreen coordinates = iota
	inWindow
	inParent
)

const (
	layerWidget uint32 = 3
	layerWindow uint32 = 7
)

// offset is what turns a point of the window into the given coordinates.
func (t target) offset(c coordinates) image.Point {
	switch {
	case c == onScreen:
		return t.in.tree.Window.Min
	case c == inParent && t.parent != nil:
		return t.parent.bounds.Min.Mul(-1)
	}
	return image.Point{}
}

type extents struct{ X, Y, Width, Height int32 }

func (t target) extents(c coordinates) extents {
	r := t.bounds.Add(t.offset(c))
	return extents{int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy())}
}

func (a *application) componentMethods() methods {
	extentsOf := method1(a, target.extents)
	return methods{
		"GetExtents": extentsOf,
		"GetPosition": func(call dbus.Message, c coordinates) (int32, int32, *dbus.Error) {
			e, err := extentsOf(call, c)
			return e.X, e.Y, err
		},
		"GetSize": func(call dbus.Message) (int32, int32, *dbus.Error) {
			e, err := extentsOf(call, inWindow)
			return e.Width, e.Height, err
		},
		"Contains": func(call dbus.Message, x, y int32, c coordinates) (bool, *dbus.Error) {
			return method0(a, func(t target) bool {
				return image.Pt(int(x), int(y)).Sub(t.offset(c)).In(t.bounds)
			})(call)
		},
		"GetAccessibleAtPoint": func(call dbus.Message, x, y int32, c coordinates) (reference, *dbus.Error) {
			return method0(a, func(t target) reference {
				if o := t.at(image.Pt(int(x), int(y)).Sub(t.offset(c))); o != nil {
					return a.reference(o.path)
				}
				return a.reference(nullPath)
			})(call)
		},
		"GetLayer": method0(a, func(t target) uint32 {
			if t.role == roleFrame {
				return layerWindow
			}
			return layerWidget
		}),
		"GetMDIZOrder": method0(a, func(target) int16 { return 0 }),
		"GetAlpha":     method0(a, func(target) float64 { return 1 }),
		"GrabFocus": method0(a, func(t target) bool {
			return t.states&stateFocusable != 0 && a.ask(t, t.request(RequestFocus))
		}),
	}
}

// ask passes a request on, unless its target is disabled or gone.
func (a *application) ask(t target, r Request) bool {
	return t.states&stateEnabled != 0 && t.in.present(t.object) && a.request(r)
}

type action struct{ Name, Description, KeyBinding string }

func (a *application) actionMethods() methods {
	const name = "click"
	text := func(s string) any { return method1(a, func(target, int32) string { return s }) }
	return methods{
		"GetName":          text(name),
		"GetLocalizedName": text(name),
		"GetDescription":   text(""),
		"GetKeyBinding":    text(""),
		"GetActions":       method0(a, func(target) []action { return []action{{Name: name}} }),
		"DoAction": method1(a, func(t target, i int32) bool {
			return i == 0 && t.canActivate() && a.ask(t, t.request(RequestActivate))
		}),
	}
}

// indexAt returns the cell in a row and column of a table, or -1.
func (t target) indexAt(row, column int32) int32 {
	if t.role != roleTable || row < 0 || column < 0 || int(row) >= t.grid.Rows || int(column) >= t.grid.Columns {
		return -1
	}
	return row*int32(t.grid.Columns) + column
}

// placeOf returns the row and column of a cell of a table, or -1 for both.
func (t target) placeOf(index int32) (row, column int32) {
	if t.role != roleTable || !t.grid.holds(int(index)) {
		return -1, -1
	}
	return index / int32(t.grid.Columns), index % int32(t.grid.Columns)
}

// tableMethods describes a table with no headers, spans or selection.
func (a *application) tableMethods() methods {
	noText := method1(a, func(target, int32) string { return "" })
	noHeader := method1(a, func(target, int32) reference { return a.reference(nullPath) })
	noSpan := method2(a, func(target, int32, int32) int32 { return 1 })
	noneSelected := method0(a, func(target) []int32 { return nil })
	notSelected := method1(a, func(target, int32) bool { return false })
	return methods{
		"GetIndexAt": method2(a, target.indexAt),
		"GetAccessibleAt": method2(a, func(t target, row, column int32) reference {
			return a.reference(t.childPath(int(t.indexAt(row, column))))
		}),
		"GetRowAtIndex": method1(a, func(t target, i int32) int32 {
			row, _ := t.placeOf(i)
			return row
		}),
		"GetColumnAtIndex": method1(a, func(t target, i int32) int32 {
			_, column := t.placeOf(i)
			return column
		}),
		"GetRowColumnExtentsAtIndex": func(call dbus.Message, i int32) (bool, int32, int32, int32, int32, bool, *dbus.Error) {
			t, err := a.target(call)
			if err != nil {
				return false, 0, 0, 0, 0, false, err
			}
			row, column := t.placeOf(i)
			return row >= 0, row, column, 1, 1, false, nil // found, where, its span, and selected
		},
		"GetRowDescription":    noText,
		"GetColumnDescription": noText,
		"GetRowHeader":         noHeader,
		"GetColumnHeader":      noHeader,
		"GetRowExtentAt":       noSpan,
		"GetColumnExtentAt":    noSpan,
		"GetSelectedRows":      noneSelected,
		"GetSelectedColumns":   noneSelected,
		"IsRowSelected":        notSelected,
		"IsColumnSelected":     notSelected,
		"IsSelected":           method2(a, func(target, int32, int32) bool { return false }),
	}
}

type properties = map[string]dbus.Variant

func (a *application) propertyMethods() methods {
	getAll := method1(a, a.properties)
	return methods{
		"GetAll": getAll,
		"Set":    a.setProperty,
		"Get": func(call dbus.Message, iface, name string) (dbus.Variant, *dbus.Error) {
			all, err := getAll(call, iface)
			value, ok := all[name]
			if err == nil && !ok {
				err = dbus.NewError("org.freedesktop.DBus.Error.UnknownProperty", []any{name})
			}
			return value, err
		},
	}
}

func (a *application) properties(t target, iface string) properties {
	v := dbus.MakeVariant
	switch {
	case iface == atspi+"Accessible":
		parent := *a.desktop.Load()
		if t.parent != nil {
			parent = a.reference(t.parent.path)
		}
		return properties{
			"Name": v(t.name), "Description": v(t.description), "HelpText": v(""), "AccessibleId": v(t.id),
			"Parent": v(parent), "ChildCount": v(int32(t.childCount())), "Locale": v(t.in.tree.Language),
		}
	case iface == atspi+"Application":
		return properties{
			"ToolkitName": v("Minemill"), "Version": v(version.Number), "AtspiVersion": v("2.1"), "Id": v(a.id.Load()),
		}
	case iface == atspi+"Action" && t.canActivate():
		return properties{"NActions": v(int32(1))}
	case iface == atspi+"Value" && t.slider != nil:
		return properties{
			"MinimumValue": v(t.slider.Min), "MaximumValue": v(t.slider.Max), "MinimumIncrement": v(t.slider.Step),
			"CurrentValue": v(t.slider.Value), "Text": v(plainText(t.slider.Text)),
		}
	case iface == atspi+"Text" && t.entry != nil:
		return properties{"CharacterCount": v(int32(t.entry.length())), "CaretOffset": v(int32(t.entry.Caret))}
	case iface == atspi+"Table" && t.role == roleTable:
		return properties{
			"NRows": v(int32(t.grid.Rows)), "NColumns": v(int32(t.grid.Columns)),
			"NSelectedRows": v(int32(0)), "NSelectedColumns": v(int32(0)),
			"Caption": v(a.reference(nullPath)), "Summary": v(a.reference(nullPath)),
		}
	}
	return properties{}
}

func (a *application) setProperty(call dbus.Message, iface, name string, value dbus.Variant) *dbus.Error {
	t, err := a.target(call)
	if err != nil {
		return err
	}
	switch n := value.Value().(type) {
	case int32:
		if iface == atspi+"Application" && name == "Id" {
			a.id.Store(n)
			return nil
		}
	case float64:
		if iface == atspi+"Value" && name == "CurrentValue" && t.slider != nil && !math.IsNaN(n) {
			r := t.request(RequestSetValue)
			r.Value = min(max(n, t.slider.Min), t.slider.Max)
			a.ask(t, r)
			return nil
		}
	}
	return dbus.NewError("org.freedesktop.DBus.Error.InvalidArgs", []any{name})
}
