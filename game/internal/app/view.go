package app

import (
	"minemill/game/internal/geom"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/ui"
	"minemill/game/internal/ui/paint"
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
	if !a.stale {
		return
	}
	a.stale, a.unpainted, a.unpublished = false, true, true
	a.env.Window, a.env.Scale = geom.Size{W: a.room().W, H: a.room().H}, a.scale
	a.build(a.top(), a.page)
	if front := a.front(); front.scene == nil {
		a.build(front, a.modal)
	}
	a.wanted = nil
	a.buildToast()
}

func (a *App) build(l *layer, view func(*layer) *ui.Widget) {
	l.tree.Set(view(l), a.room(), a.wanted...)
}

func (a *App) page(l *layer) *ui.Widget {
	margin := a.margin()
	room := geom.Size{W: a.room().W - 2*margin.W, H: a.room().H - 2*margin.H}
	parts := a.banners()
	for _, banner := range parts {
		room.H -= banner.HeightIn(room.W) + ui.Gap
	}
	parts = append(parts, ui.Column(0, l.scene.View(room).Grow()).Grow())
	return ui.Scroll("page", ui.Column(ui.Gap, parts...).Pad(margin.W, margin.H))
}

func (a *App) modal(l *layer) *ui.Widget {
	d, margin := l.dialog, a.margin()
	if d.Width == 0 {
		d.Width = 460
	}
	title := ui.Row(ui.Gap, ui.Heading(d.Title).Decoration().Grow(), ui.If(d.Cross, a.env.CloseButton().Icon(ui.IconCross)))
	content := ui.Column(14, title, ui.If(d.Text != "", ui.Body(d.Text).Decoration()), d.View())
	content.Pad(margin.W+2, margin.H+4).As(access.RoleDialog, d.Title).Describe(d.Text)
	return ui.Modal(dialogID, d.Width, content).Pad(margin.W/2, margin.H)
}

// Frame returns a new picture of the window, or false if the last one still holds.
func (a *App) Frame() (paint.Frame, bool) {
	if !a.unpainted {
		return paint.Frame{}, false
	}
	theme := a.env.Theme
	p := ui.Painter{Canvas: &a.canvas, Theme: theme, Device: a.env.Device, Now: a.env.Now, ReducedMotion: a.applied.ReducedMotion}
	p.Begin(a.tick.Size, a.scale)
	p.Fill(a.room(), theme.Background)
	if len(a.stack) > 0 {
		a.paint(&p)
	}
	a.unpainted = p.Moving()
	return p.End(), true
}

func (a *App) paint(p *ui.Painter) {
	// A pointer needs no ring, except where low vision has asked for everything plain.
	ring := !a.env.Device.Points() || p.Theme.Look == ui.HighContrast
	top, front := a.top(), a.front()
	top.tree.Paint(p, ring && front == top)
	if front != top {
		p.Veil(a.room(), paint.Shadow(0.55))
		front.tree.Paint(p, ring)
	}
	if a.messages.toast != "" {
		a.messages.toastTree.Paint(p, false)
	}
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
