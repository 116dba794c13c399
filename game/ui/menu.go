package ui

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui/paint"
)

// MenuRowHeight is the height of a menu's row.
const MenuRowHeight = 34

// LongestMenu is the most entries that a menu may have.
const LongestMenu = 9

// MenuItem returns the command as a row of a menu: its name, its key on the
// device where there is room for that, and a switch or an arrow if it has one.
func (c Command) MenuItem(id string, device input.Device, caps Caps) *Widget {
	style := Style{Size: 15}
	switch {
	case c.Disabled:
		style.Ink = SoftInk
	case c.Destroys:
		style.Ink = BadInk
	}
	var key, end *Widget
	if k, ok := promptFor(device, c.Keys); ok && !c.Disabled {
		key = Custom(geom.Size{W: capWidth(caps(k)), H: capHeight}, func(p *Painter, w *Widget) {
			if p.showsPrompts() {
				p.keyCap(w.Rect, caps(k), p.Theme.Soft)
			}
		})
	}
	switch {
	case c.On != nil:
		end = switchKnob(*c.On)
	case c.Opens:
		end = Symbol(IconForward, 14, SoftInk)
	}
	name := Text(c.Name, style)
	if c.Note != "" {
		name = Column(0, name, Text(c.Note, Style{Size: 13, Ink: SoftInk}))
	}
	name.Grow()
	w := Fit(Row(12, name, key, end), Row(Gap, name, end)).Pad(10, 3).MinHeight(MenuRowHeight)
	w.Label, w.Disabled = c.Name, c.Disabled
	for _, alternative := range w.layout.(fit).alternatives {
		alternative.Decorative = true
	}
	w.Pressable(id, c.Do).Describe(c.Note)
	if c.On != nil {
		w.Role, w.Checked = access.RoleSwitch, *c.On
	}
	return w
}

// Divider returns a thin line across a column.
func Divider() *Widget {
	return Custom(geom.Size{H: 9}, func(p *Painter, w *Widget) {
		p.Fill(geom.R(w.Rect.X, w.Rect.Y+4, w.Rect.W, 1), p.Theme.Line)
	})
}

// Modal returns content on a card in the middle of its room, as high as it
// needs to be and scrolling if that is too high.
func Modal(id string, width float64, content *Widget) *Widget {
	return container(modal{}, []*Widget{floating(id, content).MaxWidth(width)})
}

// Popup is a Modal as wide as its content, which stands beside a button if
// there is one.
func Popup(id string, button geom.Rect, content *Widget) *Widget {
	return container(modal{button: button, popup: true}, []*Widget{floating(id, content)})
}

func floating(id string, content *Widget) *Widget {
	card := Scroll(id, content)
	card.Paint = func(p *Painter, w *Widget) {
		line := p.Theme.Line
		if p.Theme.Look == Dark {
			line = paint.Mix(line, p.Theme.Soft, 0.3) // a shadow does not show there
		}
		p.Floating(w.Rect, CardRadius, line)
	}
	return card
}

type modal struct {
	sizeless
	button geom.Rect
	popup  bool
}

func (m modal) arrange(w *Widget, r geom.Rect) {
	card := w.Children[0]
	if !m.popup {
		height := min(r.H, card.Children[0].HeightIn(card.widthIn(r.W)))
		card.place(geom.Around(r.Center(), r.W, height))
		return
	}
	width := min(r.W, card.widths().natural)
	size := geom.Size{W: width, H: min(r.H, card.Children[0].HeightIn(width))}
	if m.button.Empty() {
		card.place(geom.Around(r.Center(), size.W, size.H))
	} else {
		card.place(beside(m.button, size, r))
	}
}

// beside returns a place of some size in a room: under a button, over it, or
// to one side, whichever fits first.
func beside(button geom.Rect, size geom.Size, room geom.Rect) geom.Rect {
	const gap = 6
	r := geom.R(button.X, button.Bottom()+gap, size.W, size.H)
	side := button.Right() + gap
	if button.Center().X > room.Center().X {
		r.X, side = button.Right()-size.W, button.X-gap-size.W
	}
	switch above := button.Y - gap - size.H; {
	case r.Bottom() <= room.Bottom():
	case above >= room.Y:
		r.Y = above
	default:
		r.X = side
	}
	r.X, r.Y = geom.Clamp(r.X, room.X, room.Right()-size.W), geom.Clamp(r.Y, room.Y, room.Bottom()-size.H)
	return r
}

// CloseID is the ID of the button that closes a dialog.
const CloseID = "close"

// confirmDialog presses a dialog's primary button, or else closes it, and reports
// whether it did. Enter does so from everything but another button.
func (t *Tree) confirmDialog() bool {
	focused := t.Focused()
	if _, inDialog := t.root.layout.(modal); !inDialog || focused == nil || focused.Role == access.RoleButton {
		return false
	}
	for _, w := range t.stops {
		if b, ok := w.layout.(*button); ok && b.primary && w.Role == access.RoleButton {
			// An option that the arrows have moved to is the one that is meant.
			if focused.Role == access.RoleRadio && !focused.Checked {
				w = focused
			}
			w.activate()
			return true
		}
	}
	if focused.Activate == nil && t.byID[CloseID] != nil {
		t.byID[CloseID].activate()
		return true
	}
	return false
}
