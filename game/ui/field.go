package ui

import (
	"slices"
	"strings"
	"unicode"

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
	Entry
	appends bool
	*caret  // the tree's, which outlives a build
}

// caret is where typing goes, in letters from the start. What lies between at
// and anchor is selected.
type caret struct {
	at, anchor int
	of         string     // the text that it was last placed in
	scrolled   float64    // how far the text is moved left to keep it in view
	font       paint.Font // as it was last painted
}

const fieldPad = 12

func (*field) span(*Widget) span { return span{60, 160} }

func (*field) height(*Widget, float64) float64 { return 0 }

func (*field) arrange(*Widget, geom.Rect) {}

// restoreCaret gives a rebuilt Field its caret. A text that the player has not
// touched is selected, so that typing replaces it.
func (t *Tree) restoreCaret(w *Widget, f *field) {
	if f.caret = t.carets[w.ID]; f.caret == nil || f.of != f.Text {
		f.caret = &caret{at: len([]rune(f.Text)), of: f.Text, font: Style{}.font()}
		f.moveTo(f.at, !f.appends)
		t.carets[w.ID] = f.caret
	}
	x, room := f.offsetOf(f.at), w.Rect.W-2*fieldPad
	f.scrolled = geom.Clamp(geom.Clamp(f.scrolled, x-room, x), 0, f.font.Width(f.Text)-room)
}

func (f *field) offsetOf(letter int) float64 {
	return f.font.Width(string([]rune(f.Text)[:letter]))
}

func (f *field) letterAt(w *Widget, x float64) int {
	x -= w.Rect.X + fieldPad - f.scrolled
	letter := 0
	for letter < len([]rune(f.Text)) && x > (f.offsetOf(letter)+f.offsetOf(letter+1))/2 {
		letter++
	}
	return letter
}

func (f *field) selection() (from, to int) { return min(f.at, f.anchor), max(f.at, f.anchor) }

// replace puts as much of text as the limit allows in place of some letters.
func (f *field) replace(from, to int, text string) {
	letters := []rune(f.Text)
	from, to = max(from, 0), min(to, len(letters))
	added := slices.DeleteFunc([]rune(text), unicode.IsControl)
	added = added[:min(len(added), max(0, f.Limit-len(letters)+to-from))]
	f.Text = string(slices.Concat(letters[:from], added, letters[to:]))
	f.of = f.Text
	f.moveTo(from+len(added), false)
	f.Set(f.Text)
}

func (f *field) insert(text string) {
	from, to := f.selection()
	f.replace(from, to, text)
}

func (f *field) moveTo(letter int, selecting bool) {
	if f.at = min(max(letter, 0), len([]rune(f.Text))); !selecting {
		f.anchor = f.at
	}
}

func (f *field) handle(w *Widget, a input.Action) bool {
	switch {
	case a.Kind == input.KeyPress:
		return f.edit(a) || f.travel(a)
	case a.Kind == input.Press:
		f.moveTo(f.letterAt(w, a.At.X), false)
	case a.Kind == input.Move && a.Held == input.Left && a.Device == input.Mouse:
		f.moveTo(f.letterAt(w, a.At.X), true)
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
		f.replace(from-1, to, "")
	case a.Is(input.Delete):
		f.replace(from, to+1, "")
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
		f.moveTo(f.at-1, selecting)
	case key == input.ArrowRight:
		f.moveTo(f.at+1, selecting)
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
			p.Fill(geom.R(start.X+f.offsetOf(from), start.Y-11, f.offsetOf(to)-f.offsetOf(from), 22), paint.Fade(t.Accent, 0.28))
			p.Fill(geom.R(start.X+f.offsetOf(f.at), start.Y-11, 1.5, 22), t.Ink)
		}
		p.Text(f.Text, start, f.font, paint.Left, t.Ink)
	})
}
