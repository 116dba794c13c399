package access

import (
	"math"

	"github.com/godbus/dbus/v5"

	"minemill/internal/version"
)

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
