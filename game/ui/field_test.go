package ui

import (
	"runtime"
	"strings"
	"testing"
	"unicode/utf8"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
)

var hugeText = "First " + strings.Repeat("Hvid lukker møllen på d2,\nog sort må flytte. ", 1<<20/48) + "last"

// editor is a Field that is built anew after each step, as a scene's is.
type editor struct {
	Tree
	text  string
	limit int
}

func newEditor(text string, room int) *editor {
	e := &editor{text: text, limit: utf8.RuneCountInString(text) + room}
	e.rebuild()
	return e
}

func (e *editor) rebuild() {
	e.Set(Field("field", "Comment", Entry{Text: e.text, Limit: e.limit, Set: func(text string) { e.text = text }}), geom.R(0, 0, 500, 40))
	painted(&e.Tree)
	described(&e.Tree)
}

func (e *editor) press(keys ...input.Key) {
	for _, key := range keys {
		press(&e.Tree, key)
		e.rebuild()
	}
}

func allocatedBy(do func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestEditingAHugeTextCostsLittleMoreThanACopy(t *testing.T) {
	newEditor("The fonts are loaded.", 0)
	var e *editor
	for _, step := range []struct {
		name string
		do   func()
	}{
		{"opening", func() { e = newEditor(hugeText, 10) }},
		{"moving", func() { e.press(input.End) }},
		{"typing", func() { e.press("x") }},
		{"clicking", func() { click(&e.Tree, input.Mouse, geom.Pt(250, 20)) }},
		{"erasing", func() { e.press(input.Backspace) }},
		{"going to the start", func() { e.press(input.Home) }},
	} {
		if got := allocatedBy(step.do); got > 4*len(hugeText) {
			t.Errorf("%s takes %d kB", step.name, got>>10)
		}
	}
}

func TestEditingKeepsAllOtherText(t *testing.T) {
	for _, middle := range []string{"a\tb\nc\x00d\xff\xfee", hugeText} {
		e := newEditor("æ"+middle+"å", 1)
		e.press(input.End, input.Backspace, "ø", input.Home, input.Delete, "é", input.ArrowLeft, "1", "2")
		if e.text != "1é"+middle+"ø" {
			t.Errorf("the keys leave %.20q, of %d bytes", e.text, len(e.text))
		}
		e.Serve(access.Request{Kind: access.RequestReplaceText, ID: "field", From: 1, To: 2, Text: "too long"})
		if e.text != "1t"+middle+"ø" {
			t.Errorf("a screen reader leaves %.20q, of %d bytes", e.text, len(e.text))
		}
	}
}

func TestAFieldShowsTheTextAtItsCaret(t *testing.T) {
	e := newEditor(hugeText, 1)
	e.press(input.Home)
	if shown := paintedLines(&e.Tree)[0]; !strings.HasPrefix(shown, "First Hvid") {
		t.Errorf("at the start it shows %.20q", shown)
	}
	e.press(input.End)
	if shown := paintedTexts(&e.Tree)[0]; !strings.HasSuffix(shown.Text.Line, "last") || shown.To.Max.X > 500-fieldPad+2 {
		t.Errorf("at the end it shows %.20q, up to %d", shown.Text.Line, shown.To.Max.X)
	}
	click(&e.Tree, input.Mouse, geom.Pt(500-fieldPad-Style{}.font().Width("last"), 20))
	e.press("!")
	if !strings.HasSuffix(e.text, " !last") {
		t.Errorf("after a click and a key it ends in %q", e.text[len(e.text)-20:])
	}
	if entry := described(&e.Tree)[0].Entry; entry.Text != e.text || entry.Caret != e.limit-len("last") {
		t.Errorf("a screen reader finds the caret at letter %d of %d", entry.Caret, e.limit)
	}
}

var textWidgets = map[string]func(text string) *Widget{
	"label": func(text string) *Widget {
		return Scroll("page", Column(0, Heading("Comment"), Body(text)).Readable("text"))
	},
	"button": func(text string) *Widget { return Scroll("page", Button("button", text, nil)) },
	"option": func(text string) *Widget {
		return Scroll("page", Choice("choice", "Name", 0, nil, Option[int]{Value: 0, Label: text}))
	},
	"row": func(text string) *Widget {
		return List("list", "Games", 1, 40, func(int) *Widget {
			return Row(0, Note("1"), Line(text, Style{}).Rest()).Pressable("row", nil)
		})
	},
}

func show(w *Widget) {
	tree := laidOut(500, 300, w)
	painted(tree)
	described(tree)
}

func TestShowingAHugeTextCostsWhatIsVisible(t *testing.T) {
	show(Column(0, Heading("The fonts"), Body("are loaded.")))
	for _, text := range []string{strings.Repeat(hugeText, 8), strings.Repeat("m", 8<<20), strings.Repeat("\n", 8<<20)} {
		for name, build := range textWidgets {
			if got := allocatedBy(func() { show(build(text)) }); got > len(text)/2 {
				t.Errorf("a %s of %.9q takes %d kB", name, text, got>>10)
			}
		}
	}
}

func TestAllOfAHugeLabelCanBeScrolledTo(t *testing.T) {
	for _, text := range []string{hugeText, strings.Repeat("ø€", 20_000) + " last"} {
		label := Body(text)
		tree := laidOut(300, 200, Scroll("page", label))
		var all strings.Builder
		for i := range label.textBlock().lineCount() {
			line := label.textBlock().line(i)
			if !utf8.ValidString(line) {
				t.Fatalf("line %d parts a letter: %q", i, line)
			}
			all.WriteString(line)
		}
		if all.String() != strings.ReplaceAll(text, "\n", " ") {
			t.Errorf("the lines hold %d bytes of %d", all.Len(), len(text))
		}
		tree.Offer(input.Action{Kind: input.Scroll, At: geom.Pt(50, 50), Delta: geom.Pt(0, -1e9)})
		if lines := paintedLines(tree); len(lines) < 9 || !strings.HasSuffix(strings.Join(lines, ""), "last") {
			t.Errorf("at the end it shows %q", lines)
		}
	}
}

func BenchmarkHugeText(b *testing.B) {
	b.Run("typing", func(b *testing.B) {
		e := newEditor(hugeText, b.N)
		e.press(input.End)
		b.ReportAllocs()
		b.ResetTimer()
		for i := range b.N {
			e.press(input.Key(rune('a' + i%23)))
		}
	})
	for name, build := range textWidgets {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				show(build(hugeText))
			}
		})
	}
}
