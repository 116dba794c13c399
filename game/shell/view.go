package shell

import (
	"cmp"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

const dialogID = "dialog"

// room returns the window in interface pixels.
func (a *App) room() geom.Rect {
	return geom.R(0, 0, float64(a.tick.Size.X)/a.scale, float64(a.tick.Size.Y)/a.scale)
}

// margin returns the room left round a page, which a small window has less of.
func (a *App) margin() geom.Size {
	if a.room().W < 520 {
		return geom.Size{W: 10, H: 10}
	}
	return geom.Size{W: 20, H: 16}
}

// refresh builds the widgets again if anything has changed.
func (a *App) refresh() {
	a.applySettings()
	a.watchSight()
	if fonts := paint.FontRevision(); fonts != a.fonts {
		a.fonts = fonts
		a.stale = true
	}
	if !a.stale {
		return
	}
	a.stale = false
	a.unpainted = true
	a.unpublished = true
	a.env.Window = geom.Size{W: a.room().W, H: a.room().H}
	a.env.Scale = a.scale
	a.checkToast()
	a.build()
	if a.placeToast() {
		a.build()
	}
	a.wanted = nil
}

// build lays out the screen and the dialogs over it.
func (a *App) build() {
	room, below := a.roomAboveToast(), a.top()
	below.tree.Set(a.page(below), room, a.wanted...)
	for _, l := range a.dialogs {
		wanted := a.wanted
		if l.tree.Root() == nil {
			wanted = append([]string{l.dialog.Focus}, wanted...)
		}
		l.tree.Set(a.modal(l, below.tree.Find(l.dialog.Beside)), room, wanted...)
		below = l
	}
}

// page returns a screen's widgets. A header stays in view unless the window is too low to spare the room.
func (a *App) page(l *layer) *ui.Widget {
	margin, height := a.margin(), a.room().H
	room := geom.Size{W: a.room().W - 2*margin.W, H: height - 2*margin.H}
	above := a.banners()
	headed, hasHeader := l.scene.(Headed)
	if hasHeader {
		above = append(above, headed.Header())
	}
	for _, part := range above {
		room.H -= part.HeightIn(room.W) + ui.Gap
	}
	body := ui.Column(0, l.scene.View(room).Grow()).Grow()
	if !hasHeader || a.env.Cramped() {
		return ui.Scroll(ui.PageID, ui.Column(ui.Gap, append(above, body)...).Pad(margin.W, margin.H).MinHeight(height))
	}
	top := ui.Column(0, new(ui.Widget).MinHeight(margin.H), ui.Column(ui.Gap, above...)).Pad(margin.W, 0)
	return ui.Column(ui.Gap, top, ui.Scroll(ui.PageID, body.Pad(margin.W, margin.H/2)).Grow())
}

// modal returns a dialog's widgets. button is what a menu opens from, or nil.
func (a *App) modal(l *layer, button *ui.Widget) *ui.Widget {
	d, margin := l.dialog, a.margin()
	title := ui.Row(ui.Gap, ui.Heading(d.Title).Decoration().Grow(), ui.If(d.Cross, a.env.CloseButton().Icon(ui.IconCross)))
	if d.Beside != "" {
		var from geom.Rect
		if button != nil {
			from = button.Rect
		}
		menu := ui.Column(0, ui.If(d.Cross, title.Pad(10, 0)), d.View()).Pad(ui.Gap, ui.Gap).As(access.RoleDialog, d.Title)
		return ui.Popup(dialogID, from, menu).Pad(ui.Gap, ui.Gap)
	}
	content := ui.Column(14, title, ui.If(d.Text != "", ui.Body(d.Text).Decoration()), d.View())
	content.Pad(margin.W+2, margin.H+4).As(access.RoleDialog, d.Title).Describe(d.Text)
	return ui.Modal(dialogID, cmp.Or(d.Width, 460), content).Pad(margin.W/2, margin.H)
}

// Frame returns a new picture of the window, or false if the last one still holds.
func (a *App) Frame() (paint.Frame, bool) {
	if !a.unpainted {
		return paint.Frame{}, false
	}
	p := ui.Painter{
		Canvas: &a.canvas, Theme: a.env.Theme, Now: a.env.Now, ReducedMotion: a.applied.ReducedMotion,
		Device: a.env.Device, KeyUsed: a.keyUsed, Caps: a.env.KeyCap,
	}
	p.Begin(a.tick.Size, a.scale)
	p.Backdrop(a.room(), a.scenery())
	if len(a.stack) > 0 {
		a.paint(&p)
	}
	a.unpainted = p.Moving()
	return p.End(), true
}

// scenery returns the whole meadow for Home, and a quiet one for any other screen that does not choose.
func (a *App) scenery() ui.Scenery {
	if len(a.stack) > 0 {
		if scenic, ok := a.Top().(Scenic); ok {
			return scenic.Scenery()
		}
	}
	if len(a.stack) > 1 || len(a.stack) == 0 && a.options.Start != nil {
		return ui.QuietMeadow
	}
	return ui.RichMeadow
}

func (a *App) paint(p *ui.Painter) {
	// A pointer needs no ring, except where low vision has asked for everything plain.
	keys := a.env.Device == input.Gamepad || a.env.Device == input.Keyboard && a.keyUsed
	ring := keys || p.Theme.Look == ui.HighContrast
	top, front := a.top(), a.front()
	top.tree.Paint(p, ring && front == top)
	for i, l := range a.dialogs {
		p.Veil(a.room(), paint.Shadow(a.veil(i)))
		l.tree.Paint(p, ring && l == front)
	}
	if t := &a.messages.toast; t.text != "" {
		a.paintTrophyConfetti(p)
		t.tree.Paint(p, false)
	}
}

// veil returns how much a dialog darkens what is behind it. A menu leaves the
// screen readable, but must stand out from dark cards.
func (a *App) veil(dialog int) float64 {
	switch isMenu := a.dialogs[dialog].dialog.Beside != ""; {
	case isMenu && a.env.Theme.Look == ui.Light:
		return 0.12
	case isMenu || dialog > 0:
		return 0.35
	}
	return 0.55
}

// Screen returns a number that changes when another screen is shown, so that
// the window can fade from one to the next.
func (a *App) Screen() int {
	if len(a.stack) == 0 {
		return 0
	}
	return a.top().number
}

// Widgets returns the tree that takes the input, or nil before the first screen.
func (a *App) Widgets() *ui.Tree {
	if len(a.stack) == 0 {
		return nil
	}
	return &a.front().tree
}

// Scale returns the number of screen pixels to an interface pixel.
func (a *App) Scale() float64 { return a.scale }

// Theme returns the colours in use.
func (a *App) Theme() *ui.Theme { return a.env.Theme }
