package shell

import (
	"slices"
	"strconv"

	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/settings"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// Group is commands that belong together in a menu. Its Title may be empty.
type Group struct {
	Title string
	Items []ui.Command
}

// CommandsOf returns the commands of some groups in one list.
func CommandsOf(groups ...Group) (commands []ui.Command) {
	for _, group := range groups {
		commands = append(commands, group.Items...)
	}
	return commands
}

// GeneralGroup returns what every board keeps within reach, as one entry: the
// records, the settings and the sound.
func (e *Env) GeneralGroup() Group {
	return Group{Items: []ui.Command{e.Submenu(e.T("common.general"),
		ui.Command{Name: e.T("common.records"), Do: e.ShowRecords},
		ui.Command{Name: e.T("common.settings"), Do: e.ShowSettings},
		ui.Command{Name: e.T("common.sound"), Keys: ui.Keys(input.Ctrl("m")), On: new(e.Settings().Sound), Do: e.toggleSound},
	)}}
}

// Submenu returns an entry that leads to more commands, which take its menu's place.
func (e *Env) Submenu(name string, items ...ui.Command) ui.Command {
	open := func(items []ui.Command) {
		e.OpenMenu("more", name, func() []Group { return []Group{{Title: name, Items: items}} })
	}
	return ui.Submenu(name, open, items...)
}

func (e *Env) toggleSound() {
	e.Change(func(s *settings.Settings) { s.Sound = !s.Sound })
	if e.Settings().Sound {
		e.Toast(e.T("common.soundOn"))
	} else {
		e.Toast(e.T("common.soundOff"))
	}
}

// MoreMenu returns the command that opens a menu beside the button "more". It
// gives a finger and a gamepad what has no button on the screen.
func (e *Env) MoreMenu(groups func() []Group) ui.Command {
	return ui.Command{
		Name: e.T("common.more"),
		Keys: ui.Keys("m", input.PadLT, input.RT(input.PadStart)),
		Do:   func() { e.OpenMenu("more", e.T("common.more"), groups) },
	}
}

// OpenMenu offers commands beside a button. Choosing one closes the menu, but
// flipping a switch does not.
func (e *Env) OpenMenu(buttonID, title string, groups func() []Group) {
	// A finger has no Escape, and in a small window little room beside the menu.
	device, cross := e.Device, e.Device == input.Touch
	e.OpenDialog(Dialog{Title: title, Beside: buttonID, Cross: cross, View: func() *ui.Widget {
		all := e.withLiveSubmenus(buttonID, groups)
		menu := e.menuColumns(e.menuGroups(title, all, device))
		menu.Handle = e.keysOf(CommandsOf(all...))
		return menu
	}})
}

// withLiveSubmenus returns the groups with submenus that open beside the same
// button, and that ask for their entries anew, so that a switch shows its state.
func (e *Env) withLiveSubmenus(buttonID string, groups func() []Group) []Group {
	all := slices.Clone(groups())
	for i, group := range all {
		all[i].Items = slices.Clone(group.Items)
		for j, item := range group.Items {
			if len(item.Items) > 0 {
				all[i].Items[j].Do = func() {
					e.OpenMenu(buttonID, item.Name, func() []Group { return submenuOf(groups(), item.Name) })
				}
			}
		}
	}
	return all
}

func submenuOf(groups []Group, name string) []Group {
	for _, c := range CommandsOf(groups...) {
		if c.Name == name {
			return []Group{{Title: name, Items: c.Items}}
		}
	}
	return nil
}

const menuWidth = 250

func (e *Env) menuGroups(title string, groups []Group, device input.Device) (lists []*ui.Widget) {
	n := 0
	for _, group := range groups {
		if len(group.Items) == 0 {
			continue
		}
		var rows []*ui.Widget
		name := title
		if group.Title != "" {
			name = group.Title
			rows = append(rows, ui.Text(group.Title, ui.Style{Size: 13, Bold: true, Ink: ui.SoftInk}).Pad(10, 3).Decoration())
		}
		for _, item := range group.Items {
			rows = append(rows, e.chosenFromMenu(item).MenuItem("item/"+strconv.Itoa(n), device, e.KeyCap))
			n++
		}
		lists = append(lists, ui.Column(0, rows...).As(access.RoleList, name))
	}
	return lists
}

// chosenFromMenu returns a command that closes its menu first, unless it is a switch.
func (e *Env) chosenFromMenu(c ui.Command) ui.Command {
	if c.On == nil && c.Do != nil {
		c.Do = e.Closing(c.Do)
	}
	c.Items = slices.Clone(c.Items)
	for i, item := range c.Items {
		c.Items[i] = e.chosenFromMenu(item)
	}
	return c
}

// menuColumns sets the groups in one column, or in two where a wide window is
// too low for one.
func (e *Env) menuColumns(groups []*ui.Widget) *ui.Widget {
	column := func(groups []*ui.Widget) *ui.Widget {
		var parts []*ui.Widget
		for i, group := range groups {
			parts = append(parts, ui.If(i > 0, ui.Divider()), group)
		}
		return ui.Column(0, parts...).MinWidth(min(menuWidth, e.Window.W-40))
	}
	height := func(groups []*ui.Widget) float64 { return column(groups).HeightIn(2 * menuWidth) }
	if len(groups) < 2 || height(groups) < e.Window.H-2*ui.ControlHeight-20 || e.Window.W < 2.6*menuWidth {
		return column(groups)
	}
	split := 1
	for split < len(groups)-1 && height(groups[:split+1]) < height(groups[split:]) {
		split++
	}
	return ui.Split(ui.Gap, column(groups[:split]), column(groups[split:])).Hug(paint.Left)
}

// keysOf returns a handler that runs a menu's commands on their keys.
func (e *Env) keysOf(items []ui.Command) func(*ui.Widget, input.Action) bool {
	var commands []ui.Command
	for _, item := range items {
		commands = append(commands, e.chosenFromMenu(item))
	}
	return func(_ *ui.Widget, a input.Action) bool {
		_, travels := a.Direction()
		return !travels && !a.Confirms() && !a.GoesBack() && ui.Run(commands, a)
	}
}
