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

// Destructive makes a button red, as one that deletes or gives up is.
func (w *Widget) Destructive() *Widget {
	b := w.layout.(*button)
	b.destroys, b.text.style.Bold = true, true
	return w
}

// Noted gives a button a second, smaller line, such as what pressing it costs.
func (w *Widget) Noted(note string) *Widget {
	if note == "" {
		return w
	}
	w.layout.(*button).note = &textBlock{text: note, style: Style{Size: 12, Align: paint.Center}}
	return w.Describe(note)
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
// on the device last used. A player who has used only the mouse sees none. On any
// other control, only a gamepad's is shown.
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
	text     textBlock
	note     *textBlock
	primary  bool
	destroys bool
	narrow   bool
	icon     Icon
	face     paint.Art
}

func (b *button) showsText() bool { return b.icon == 0 && b.face == nil }

const (
	buttonPad = 16
	tightPad  = 6
	notePad   = 3
)

// span leaves room for a one-letter prompt whatever the device, so that
// nothing moves when the player changes device.
func (b *button) span(w *Widget) span {
	if !b.showsText() {
		return span{ControlHeight, ControlHeight}
	}
	s := b.text.span(w)
	if b.note != nil {
		note := b.note.span(w)
		s = span{max(s.least, note.least), max(s.natural, note.natural)}
	}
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
	room := width - 2*tightPad
	if b.note != nil {
		return max(ControlHeight, b.text.height(w, room)+b.note.height(w, room)+notePad)
	}
	return max(ControlHeight, b.text.height(w, room)+2*tightPad)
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
	case b.destroys:
		fill, line, lit = t.Danger, t.Danger, paint.Mix(t.Danger, paint.Hex(0), 0.15)
		ink, soft = t.OnDanger, t.OnDanger
	case b.primary:
		fill, line, lit = t.Accent, t.Accent, paint.Mix(t.Accent, t.Ink, 0.3)
		ink, soft = t.OnAccent, t.OnAccent
	}
	if _, over := p.Hover(w); p.Pressed(w) {
		fill = lit
	} else if over {
		fill = paint.Mix(fill, lit, 0.5)
	}
	face := w.Rect
	switch {
	case w.Disabled:
	case p.Pressed(w):
		face.Y += 1.5
	case line == t.Line:
		p.lip(face, ControlRadius, 2.5, paint.Shadow(0.1))
	default:
		p.lip(face, ControlRadius, 2.5, paint.Mix(line, paint.Hex(0), 0.35))
	}
	p.Box(face, ControlRadius, fill, line)
	prompt := p.promptOf(w)
	if b.face != nil {
		p.Art(face.Square().Inset(5), b.face)
		return
	}
	if b.icon != 0 {
		if w.Disabled {
			ink = paint.Mix(ink, t.Background, 0.4)
		}
		p.Tinted(geom.Around(face.Center(), 19, 19), b.icon, ink)
		p.cornerCap(face, prompt)
		return
	}
	room := face.Inset(tightPad)
	if b.note != nil {
		label, note := b.text.height(w, room.W), b.note.height(w, room.W)
		room = geom.R(room.X, face.Center().Y-(label+note)/2, room.W, label)
		b.note.paint(p, geom.R(room.X, room.Bottom(), room.W, note), soft)
	}
	if prompt != "" {
		width, text := capWidth(prompt), b.text.span(w).natural
		if text+width+tightPad <= room.W {
			// The label stays in the middle if it can.
			edge := min(room.Right()-width, max(room.Right()-width-4, room.X+text+tightPad))
			p.keyCap(geom.R(edge, room.Center().Y-capHeight/2, width, capHeight), prompt, soft)
			room.X -= max(0, room.Center().X+text/2+tightPad-edge)
		} else {
			p.cornerCap(face, prompt)
		}
	}
	b.text.paint(p, room, ink)
}

// Command is something that a scene does on a key. The same list runs the keys,
// labels the buttons and fills the page of controls.
type Command struct {
	Name     string
	Keys     []input.Key // keyboard and gamepad alike
	Pointer  string      // how a mouse or a finger does it, if not by a button
	Do       func()      // nil if a widget handles the keys, and they are only listed
	Disabled bool
	Repeats  bool      // while the key is held
	On       *bool     // if not nil, a menu shows a switch in this state
	Opens    bool      // a menu shows that it leads to another
	Note     string    // a smaller line under the name, such as what the command costs
	Destroys bool      // it is shown in red
	Items    []Command // of a Submenu
}

// Submenu returns a menu's entry that leads to more commands, whose keys work
// without it. open shows them.
func Submenu(name string, open func(items []Command), items ...Command) Command {
	return Command{Name: name, Opens: true, Items: items, Do: func() { open(items) }}
}

// Keys is short for a list of keys.
func Keys(keys ...input.Key) []input.Key { return keys }

// Button returns a button for the command, with its prompt.
func (c Command) Button(id string) *Widget {
	w := Button(id, c.Name, c.Do).Prompt(c.Keys...).Noted(c.Note).Disable(c.Disabled)
	if c.Destroys {
		w.Destructive()
	}
	return w
}

// Run does the command that an action's key is bound to, if there is one.
func Run(commands []Command, a input.Action) bool {
	for _, c := range commands {
		if !c.Disabled && Run(c.Items, a) {
			return true
		}
		if c.Do != nil && !c.Disabled && a.Is(c.Keys...) {
			if c.Repeats || !a.Repeat {
				c.Do()
			}
			return true
		}
	}
	return false
}
