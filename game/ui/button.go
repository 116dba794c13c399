package ui

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui/paint"
)

// Button returns an ordinary button.
func Button(id, label string, do func()) *Widget {
	b := &button{text: textBlock{text: label, style: Style{Align: paint.Center}}}
	return &Widget{ID: id, Role: access.RoleButton, Label: label, Focusable: true, Activate: do, layout: b, Paint: b.paint}
}

// Primary makes a button the one that the screen suggests.
func (w *Widget) Primary() *Widget {
	b := w.layout.(*button)
	b.primary, b.text.style.Bold = true, true
	return w
}

// Icon makes a button show a symbol in place of its label.
func (w *Widget) Icon(icon Icon) *Widget {
	w.layout.(*button).icon = icon
	return w
}

// Face makes a button show a picture, in its own colours, in place of its label.
func (w *Widget) Face(art paint.Art) *Widget {
	w.layout.(*button).face = art
	return w
}

// Narrow makes a button no wider than it must be, as a key of a keyboard is.
func (w *Widget) Narrow() *Widget {
	w.layout.(*button).narrow = true
	return w
}

// Toggled makes a button a switch, which is lit while it is on.
func (w *Widget) Toggled(on bool) *Widget {
	w.Role, w.Checked = access.RoleSwitch, on
	w.layout.(*button).primary = on
	return w
}

// Prompt shows, where there is room on a button, the first of the keys that is
// on the device last used.
func (w *Widget) Prompt(keys ...input.Key) *Widget {
	w.keys = keys
	return w
}

// Pressable makes a button of a whole group, such as a line in a list. It reads
// as the texts inside it.
func (w *Widget) Pressable(id string, do func()) *Widget {
	w.Readable(id)
	w.Role, w.Activate = access.RoleButton, do
	w.Paint = func(p *Painter, w *Widget) {
		if _, over := p.Hover(w); over || w.Selected || p.Pressed(w) {
			p.Round(w.Rect, ControlRadius, p.Theme.Raised)
		}
		if w.Selected {
			p.Outline(w.Rect, ControlRadius, 1.5, p.Theme.Accent)
		}
	}
	return w
}

type button struct {
	text    textBlock
	primary bool
	narrow  bool
	icon    Icon
	face    paint.Art
}

func (b *button) showsText() bool { return b.icon == 0 && b.face == nil }

const (
	buttonPad   = 16
	tightPad    = 6
	capPad      = 6
	capHeight   = 20
	capTextSize = 12
)

func capWidth(key input.Key) float64 {
	return max(capHeight, paint.Font{Size: capTextSize}.Width(key.Cap())+2*capPad)
}

// span leaves room for a one-letter prompt whatever the device, so that
// nothing moves when the player changes device.
func (b *button) span(w *Widget) span {
	if !b.showsText() {
		return span{ControlHeight, ControlHeight}
	}
	s := b.text.span(w)
	if b.narrow {
		width := max(leastControlWidth, s.natural+2*tightPad)
		return span{width, width}
	}
	if len(w.keys) > 0 {
		s.natural += capHeight
	}
	return span{s.least + 2*tightPad, s.natural + 2*buttonPad}
}

func (b *button) height(w *Widget, width float64) float64 {
	if !b.showsText() {
		return ControlHeight
	}
	return max(ControlHeight, b.text.height(w, width-2*tightPad)+2*tightPad)
}

func (b *button) arrange(_ *Widget, r geom.Rect) {
	if b.showsText() {
		b.text.wrap(r.W - 2*tightPad)
	}
}

func (b *button) paint(p *Painter, w *Widget) {
	t := p.Theme
	fill, line, lit := t.Card, t.Line, t.Raised
	ink, soft := t.Ink, t.Soft
	switch {
	case w.Disabled:
		fill, line, ink = t.Background, paint.Fade(t.Soft, 0.18), t.Soft
	case b.primary:
		fill, line, lit = t.Accent, t.Accent, paint.Mix(t.Accent, t.Ink, 0.3)
		ink, soft = t.OnAccent, t.OnAccent
	}
	if _, over := p.Hover(w); p.Pressed(w) {
		fill = lit
	} else if over {
		fill = paint.Mix(fill, lit, 0.5)
	}
	p.Box(w.Rect, ControlRadius, fill, line)
	if b.face != nil {
		p.Art(w.Rect.Square().Inset(5), b.face)
		return
	}
	if b.icon != 0 {
		if w.Disabled {
			ink = paint.Mix(ink, t.Background, 0.4)
		}
		p.Tinted(geom.Around(w.Rect.Center(), 19, 19), b.icon, ink)
		return
	}
	room := w.Rect.Inset(tightPad)
	if key, ok := promptFor(p.Device, w.keys); ok && !w.Disabled {
		width, text := capWidth(key), b.text.span(w).natural
		if text+width+tightPad <= room.W {
			// The label stays in the middle if it can.
			edge := min(room.Right()-width, max(room.Right()-width-4, room.X+text+tightPad))
			paintCap(p, geom.R(edge, room.Center().Y-capHeight/2, width, capHeight), key, soft)
			room.X -= max(0, room.Center().X+text/2+tightPad-edge)
		}
	}
	b.text.paint(p, room, ink)
}

// promptFor returns the first of the keys that a device has. A mouse player
// has a keyboard at hand; a finger has no keys.
func promptFor(device input.Device, keys []input.Key) (input.Key, bool) {
	for _, key := range keys {
		if device != input.Touch && key.OnPad() == (device == input.Gamepad) {
			return key, true
		}
	}
	return "", false
}

func paintCap(p *Painter, r geom.Rect, key input.Key, ink paint.Color) {
	radius := 5.0
	if key.OnPad() {
		radius = capHeight / 2
	}
	p.Outline(r, radius, 1, paint.Fade(ink, 0.5))
	p.Text(key.Cap(), r.Center(), paint.Font{Size: capTextSize}, paint.Center, ink)
}

// Command is something that a scene does on a key. The same list runs the keys,
// labels the buttons and fills the page of controls.
type Command struct {
	Name     string
	Keys     []input.Key // keyboard and gamepad alike
	Pointer  string      // how a mouse or a finger does it, if not by a button
	Do       func()      // nil if a widget handles the keys, and they are only listed
	Disabled bool
	Repeats  bool  // while the key is held
	On       *bool // if not nil, a menu shows a switch in this state
	Opens    bool  // a menu shows that it leads to another
}

// Keys is short for a list of keys.
func Keys(keys ...input.Key) []input.Key { return keys }

// Button returns a button for the command, with its prompt.
func (c Command) Button(id string) *Widget {
	return Button(id, c.Name, c.Do).Prompt(c.Keys...).Disable(c.Disabled)
}

// Run does the command that an action's key is bound to, if there is one.
func Run(commands []Command, a input.Action) bool {
	for _, c := range commands {
		if c.Do != nil && !c.Disabled && a.Is(c.Keys...) {
			if c.Repeats || !a.Repeat {
				c.Do()
			}
			return true
		}
	}
	return false
}
