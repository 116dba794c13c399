package ui

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui/paint"
)

// Entry is a line of text that the player can change.
type Entry struct {
	Text  string
	Limit int // in letters
	Set   func(text string)
	// Keyboard, which may be nil, opens a keyboard on the screen. A finger's
	// tap and the gamepad's A call it.
	Keyboard func()
	// Paste, which may be nil, reads the clipboard and hands over its text.
	Paste func(use func(text string))
}

// Field returns a box to type an Entry in.
func Field(id, label string, entry Entry) *Widget {
	f := &field{Entry: entry}
	w := &Widget{ID: id, Role: access.RoleEntry, Label: label, Focusable: true, layout: f, Paint: f.paint, Handle: f.handle}
	return w.MinHeight(ControlHeight)
}

// CaretAtEnd makes a Field start with nothing selected, for a text that is being added to.
func (w *Widget) CaretAtEnd() *Widget {
	w.layout.(*field).appends = true
	return w
}

type field struct {
	sizeless
	Entry
	appends bool
	*caret  // the tree's, which outlives a build
}

// caret is where typing goes, in bytes from the start. What lies between at and
// anchor is selected.
type caret struct {
	at, anchor int
	text       string     // that it was last placed in
	partStart  int        // where the part of the text that is laid out starts
	scrolled   float64    // how far that part is moved left to keep the caret in view
	font       paint.Font // as it was last painted
}

const (
	fieldPad = 12
	// lineBytes is more text than one line has room for. A field lays out twice
	// that around its caret, however long its text is.
	lineBytes = 512
)

func (*field) span(*Widget) span { return span{60, 160} }

// restoreCaret gives a rebuilt Field its caret. A text that the player has not
// touched is selected, so that typing replaces it.
func (t *Tree) restoreCaret(w *Widget, f *field) {
	f.caret = t.carets[w.ID]
	if f.caret == nil || f.text != f.Text {
		f.caret = &caret{text: f.Text, font: Style{}.font()}
		f.moveTo(len(f.Text), !f.appends)
		t.carets[w.ID] = f.caret
	}
	x, room := f.xOf(f.at), w.Rect.W-2*fieldPad
	f.scrolled = geom.Clamp(geom.Clamp(f.scrolled, x-room, x), 0, f.font.Width(f.part())-room)
}

// part returns the part of the text that is laid out.
func (f *field) part() string {
	return lineBreaks.Replace(f.Text[f.partStart:letterStart(f.Text, f.partStart+2*lineBytes)])
}

// xOf returns how far into the part an offset of the text lies.
func (f *field) xOf(offset int) float64 {
	part := f.part()
	return f.font.Width(part[:letterStart(part, offset-f.partStart)])
}

// offsetAt returns the gap between two letters that is nearest to the pointer.
func (f *field) offsetAt(w *Widget, x float64) int {
	x -= w.Rect.X + fieldPad - f.scrolled
	return f.partStart + sort.Search(len(f.part()), func(i int) bool {
		start := letterStart(f.Text, f.partStart+i)
		return x <= (f.xOf(start)+f.xOf(f.after(start)))/2
	})
}

// before returns the offset one letter earlier, if there is one.
func (f *field) before(offset int) int {
	_, size := utf8.DecodeLastRuneInString(f.Text[:offset])
	return offset - size
}

// after returns the offset one letter later, if there is one.
func (f *field) after(offset int) int {
	_, size := utf8.DecodeRuneInString(f.Text[offset:])
	return offset + size
}

func (f *field) selection() (from, to int) { return min(f.at, f.anchor), max(f.at, f.anchor) }

// replace puts as much of text as the limit allows in place of some bytes. The
// rest of the field stays as it is, even if that is over the limit.
func (f *field) replace(from, to int, text string) {
	head, tail := f.Text[:from], f.Text[to:]
	room := f.Limit - utf8.RuneCountInString(head) - utf8.RuneCountInString(tail)
	added := strings.Join(strings.FieldsFunc(text, unicode.IsControl), "")
	added = added[:access.ByteOffset(added, room)]
	f.Text = head + added + tail
	f.text = f.Text
	f.moveTo(from+len(added), false)
	f.Set(f.Text)
}

func (f *field) insert(text string) {
	from, to := f.selection()
	f.replace(from, to, text)
}

func (f *field) moveTo(offset int, selecting bool) {
	f.at = offset
	if !selecting {
		f.anchor = offset
	}
	latest := min(offset, len(f.Text)-lineBytes)
	f.partStart = letterStart(f.Text, max(offset-lineBytes, min(f.partStart, latest)))
}

// describe returns the field as a screen reader has it, which counts letters.
func (f *field) describe() *access.Entry {
	return &access.Entry{Text: f.Text, Caret: utf8.RuneCountInString(f.Text[:f.at]), Anchor: utf8.RuneCountInString(f.Text[:f.anchor])}
}

func (f *field) handle(w *Widget, a input.Action) bool {
	switch {
	case a.Kind == input.KeyPress:
		return f.edit(a) || f.travel(a)
	case a.Kind == input.Press:
		f.moveTo(f.offsetAt(w, a.At.X), false)
	case a.Kind == input.Move && a.Held == input.Left && a.Device == input.Mouse:
		f.moveTo(f.offsetAt(w, a.At.X), true)
	case a.Kind == input.Release && a.Device == input.Touch && f.Keyboard != nil:
		f.Keyboard()
	default:
		return false
	}
	return true
}

// edit does what a key does to the text, and reports whether it is such a key.
func (f *field) edit(a input.Action) bool {
	from, to := f.selection()
	switch letter, typed := a.Typed(); {
	case typed:
		f.insert(string(letter))
	case from < to && a.Is(input.Backspace, input.Delete):
		f.insert("")
	case a.Is(input.Backspace):
		f.replace(f.before(from), to, "")
	case a.Is(input.Delete):
		f.replace(from, f.after(to), "")
	case a.Is(input.Ctrl(input.Backspace)):
		f.replace(0, to, "")
	case a.Is(input.Ctrl("v")) && f.Paste != nil:
		f.Paste(func(text string) { f.insert(strings.Join(strings.Fields(text), " ")) })
	case a.Is(input.PadA) && f.Keyboard != nil:
		f.Keyboard()
	default:
		return false
	}
	return true
}

// travel does what a key does to the caret, and reports whether it is such a key.
func (f *field) travel(a input.Action) bool {
	from, to := f.selection()
	name, selecting := strings.CutPrefix(string(a.Key), "Shift+")
	collapses := from < to && !selecting
	switch key := input.Key(name); {
	case key == input.ArrowLeft && collapses:
		f.moveTo(from, false)
	case key == input.ArrowRight && collapses:
		f.moveTo(to, false)
	case key == input.ArrowLeft:
		f.moveTo(f.before(f.at), selecting)
	case key == input.ArrowRight:
		f.moveTo(f.after(f.at), selecting)
	case key == input.Home:
		f.moveTo(0, selecting)
	case key == input.End:
		f.moveTo(len(f.Text), selecting)
	case key == input.Ctrl("a"):
		f.anchor = 0
		f.moveTo(len(f.Text), true)
	default:
		return false
	}
	return true
}

func (f *field) paint(p *Painter, w *Widget) {
	f.font = p.Snapped(Style{}.font())
	t, focused := p.Theme, p.Focused(w)
	line := paint.Mix(t.Line, t.Soft, 0.5)
	if focused {
		line = t.Accent
	}
	p.Box(w.Rect, ControlRadius, t.Background, line)
	start := geom.Pt(w.Rect.X+fieldPad-f.scrolled, w.Rect.Center().Y)
	p.Clip(w.Rect.Inset(4), func() {
		if from, to := f.selection(); focused {
			p.Fill(geom.R(start.X+f.xOf(from), start.Y-11, f.xOf(to)-f.xOf(from), 22), paint.Fade(t.Accent, 0.28))
			p.Fill(geom.R(start.X+f.xOf(f.at), start.Y-11, 1.5, 22), t.Ink)
		}
		// Drawn from far out of view, the letters would drift from their measured places.
		first := f.offsetAt(w, w.Rect.X-fieldPad)
		p.Text(f.part()[first-f.partStart:], start.Add(geom.Pt(f.xOf(first), 0)), f.font, paint.Left, t.Ink)
	})
}
