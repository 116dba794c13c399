package shell_test

import (
	"testing"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/platform/access"
)

func inDialog(d *apptest.Driver) bool { return d.Has("dialog") }

func TestBothBoardsHaveAMenuBesideItsButtonWithRecordsSettingsAndSound(t *testing.T) {
	for _, screen := range []apptest.Screen{apptest.Mines, apptest.Morris} {
		for _, size := range windows()[:2] {
			d := apptest.Start(t, apptest.Setup{Start: screen})
			d.Resize(size.X, size.Y)
			button := d.Widget("more").Rect
			d.Click("more")
			if menu := d.Widget("dialog").Rect; menu.Inset(-8).Intersect(button).Empty() {
				t.Errorf("%s at %v: the menu is at %v, and its button at %v", d.Title(), size, menu, button)
			}
			d.Choose("Records and settings")
			d.Choose("Sound")
			if d.Store.Settings().Sound || !inDialog(d) {
				t.Errorf("%s at %v: Sound should switch, and leave the menu open", d.Title(), size)
			}
			d.Key(input.Escape)
			for _, name := range []string{"Records", "Settings"} {
				d.Click("more")
				d.Choose("Records and settings")
				d.Choose(name)
				if d.Title() != name+" – Minemill" {
					t.Errorf("%s at %v: %s leads to %q", d.Title(), size, name, d.Title())
				}
				d.Key(input.Escape)
			}
		}
	}
}

func TestEnterConfirmsADialogFromAnyOptionInIt(t *testing.T) {
	for name, c := range map[string]struct {
		screen apptest.Screen
		button string
	}{
		"the controls": {apptest.Settings, "controls"},
		"the primer":   {apptest.Morris, "controls"},
	} {
		d := apptest.Start(t, apptest.Setup{Start: c.screen})
		for tabs := range 6 {
			d.Click(c.button)
			if !inDialog(d) {
				t.Fatalf("%s: no dialog opens", name)
			}
			for range tabs {
				d.Key(input.Tab)
			}
			from := d.Widgets().Focused()
			if from.Role == access.RoleButton && tabs > 0 {
				d.Key(input.Escape) // Enter presses that button.
				continue
			}
			d.Key(input.Enter)
			if inDialog(d) {
				t.Errorf("%s: Enter on %q leaves it open", name, from.ID)
				d.Key(input.Escape)
			}
		}
	}
}
