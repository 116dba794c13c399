package shell

import "minemill/game/ui"

// layer is an open screen or dialog.
type layer struct {
	number     int
	scene      Scene // nil for a dialog
	dialog     Dialog
	tree       ui.Tree
	outOfSight bool
}

func (a *App) newLayer() *layer {
	a.opened++
	a.stale = true
	return &layer{number: a.opened}
}

func (a *App) top() *layer { return a.stack[len(a.stack)-1] }

// Top returns the screen that is shown.
func (a *App) Top() Scene { return a.top().scene }

// front returns what takes the input: the last dialog, or else the screen.
func (a *App) front() *layer {
	if len(a.dialogs) > 0 {
		return a.dialogs[len(a.dialogs)-1]
	}
	return a.top()
}

func (a *App) push(s Scene) {
	l := a.newLayer()
	l.scene = s
	a.stack = append(a.stack, l)
}

// Go opens a screen over the present one, which waits.
func (a *App) Go(s Scene) {
	a.dialogs = nil
	a.push(s)
}

// GoHome closes every screen but Home.
func (a *App) GoHome() {
	a.dialogs = nil
	a.stale = true
	for len(a.stack) > 1 {
		a.pop()
	}
}

// Back closes the present screen, unless it is Home.
func (a *App) Back() {
	if len(a.stack) > 1 {
		a.pop()
	}
}

func (a *App) pop() {
	closing := a.top().scene
	a.stack[len(a.stack)-1] = nil
	a.stack = a.stack[:len(a.stack)-1]
	a.dialogs = nil
	a.stale = true
	if s, ok := closing.(Closer); ok {
		s.Close()
	}
}

// Quit ends the program. It asks first if that would lose games that could not be saved.
func (a *App) Quit() {
	if len(a.stack) == 0 || !a.options.Store.Unsaved() {
		a.quit = true
		return
	}
	e := &a.env
	title := e.T("store.quitTitle")
	if a.front().dialog.Title == title {
		return
	}
	a.OpenDialog(Dialog{Title: title, Text: e.T("store.quitText"), Focus: "export", View: func() *ui.Widget {
		return ui.Tiles(ui.Gap,
			ui.Button("no", e.T("common.cancel"), e.CloseDialog),
			ui.Button("yes", e.T("store.quitAnyway"), func() { a.quit = true }).Destructive(),
			ui.Button("export", e.T("settings.export"), e.Closing(a.exportRecords)).Primary())
	}})
}

// OpenDialog opens a dialog over whatever is shown.
func (a *App) OpenDialog(d Dialog) {
	l := a.newLayer()
	l.dialog = d
	a.dialogs = append(a.dialogs, l)
}

// CloseDialog closes the dialog in front.
func (a *App) CloseDialog() {
	if len(a.dialogs) > 0 {
		a.dialogs = a.dialogs[:len(a.dialogs)-1]
		a.stale = true
	}
}

func (a *App) dismissDialog() {
	dismissed := a.front().dialog.Dismissed
	a.CloseDialog()
	if dismissed != nil {
		dismissed()
	}
}

// Focus moves the focus once the widgets have been built again.
func (a *App) Focus(id string) {
	a.wanted = append(a.wanted, id)
	a.stale = true
}

// watchSight tells each screen that has come into sight or gone out of it.
func (a *App) watchSight() {
	for _, l := range a.stack {
		if out := l != a.front() || a.tick.Minimised; out != l.outOfSight {
			l.outOfSight = out
			a.stale = true
			if s, ok := l.scene.(Watcher); ok {
				s.SetInSight(!out)
			}
		}
	}
}
