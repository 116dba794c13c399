package ui

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui/paint"
)

func laidOut(width, height float64, root *Widget) *Tree {
	var t Tree
	t.Set(root, geom.R(0, 0, width, height))
	return &t
}

func painted(tree *Tree) paint.Frame {
	p := Painter{Canvas: new(paint.Canvas), Theme: NewTheme(Light), Device: input.Mouse}
	p.Begin(tree.Root().Rect.Pixels(1).Size(), 1)
	tree.Paint(&p, false)
	return p.End()
}

func paintedTexts(tree *Tree) []paint.Quad {
	return slices.DeleteFunc(painted(tree).Quads, func(quad paint.Quad) bool { return quad.Text == nil })
}

func paintedLines(tree *Tree) (lines []string) {
	for _, quad := range paintedTexts(tree) {
		lines = append(lines, quad.Text.Line)
	}
	return lines
}

func described(tree *Tree) []access.Node {
	return tree.Describe("", 1, func(*Widget) string { return "" })
}

func press(tree *Tree, key input.Key) {
	a := input.Action{Kind: input.KeyPress, Key: key}
	if letter, types := key.Char(); types {
		a.Char = letter
	}
	if !tree.Offer(a) {
		tree.Navigate(a)
	}
}

func click(tree *Tree, device input.Device, at geom.Point) {
	tree.Offer(input.Action{Kind: input.Press, Device: device, At: at, Button: input.Left, Held: input.Left})
	tree.Offer(input.Action{Kind: input.Release, Device: device, At: at, Button: input.Left})
}

func TestEveryInkCanBeReadOnEveryGround(t *testing.T) {
	for _, look := range []Look{Light, Dark, HighContrast} {
		theme := NewTheme(look)
		check := func(ink, ground paint.Color, least float64) {
			if got := paint.Contrast(ink, ground); got < least {
				t.Errorf("look %d: %v on %v has a contrast of %.2f", look, ink, ground, got)
			}
		}
		for _, ground := range []paint.Color{theme.Background, theme.Card, theme.Raised} {
			for _, ink := range []Ink{PlainInk, SoftInk, AccentInk, GoodInk, BadInk} {
				check(theme.Color(ink), ground, theme.LeastContrast())
			}
			check(theme.Focus, ground, 3)
		}
		for _, ground := range []paint.Color{theme.Accent, paint.Mix(theme.Accent, theme.Ink, 0.3), theme.Good, theme.Bad} {
			check(theme.OnAccent, ground, theme.LeastContrast())
		}
	}
}

func TestControlsReflowWithoutFaults(t *testing.T) {
	for width := 160.0; width < 900; width += 7 {
		buttons := func(prefix string) (all []*Widget) {
			for i, label := range []string{"Nytt spill", "Innstillinger", "Tips", "Spill videre herfra"} {
				all = append(all, Button(prefix+strconv.Itoa(i), label, nil))
			}
			return all
		}
		tree := laidOut(width, 300, Scroll("page", Column(Gap,
			Fit(Row(Gap, buttons("a")...), Flow(Gap, buttons("a")...)), Tiles(Gap, buttons("b")...),
			Body("Gemt som /home/someone/Dokumenter/Minemill/minesweeper-2026-03-14-120000.rawvf").Card())))
		if faults := tree.Faults(); len(faults) > 0 {
			t.Fatalf("%v wide: %q", width, faults)
		}
	}
}

func TestAPathOfAnyLengthIsBrokenAndNotSqueezed(t *testing.T) {
	for length := longestWord + 1; length < 3*longestWord; length++ {
		path := "/" + strings.Repeat("m", length-1)
		text := Note("Saved as " + path)
		laidOut(120, 300, text)
		if text.textBlock().font.Size != SmallSize {
			t.Errorf("%d letters are drawn at size %.1f", length, text.textBlock().font.Size)
		}
		if lines := text.textBlock().lines; !strings.HasSuffix(strings.Join(lines, ""), path) {
			t.Errorf("%d letters are broken into %q", length, lines)
		}
	}
}

func TestWhereALineMayBreak(t *testing.T) {
	for _, want := range []string{
		"as |/|home/|someone/|share/|games.db",
		"Play |a1-a4 |at |2.1 |3BV/s |on |the |twenty-|fourth",
		"Gem\u00a0… |5\u00a0% |(now)",
		"白|方|赢|了|这|一|盘|九|子|棋。",
	} {
		if got := strings.Join(words(strings.ReplaceAll(want, "|", "")), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestACentredTextLeavesNoWordAlone(t *testing.T) {
	text := Text("That cell is a mine, so you can flag it.", Style{Align: paint.Center})
	laidOut(260, 100, text)
	if got, want := strings.Join(text.textBlock().lines, "|"), "That cell is a mine,|so you can flag it."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAShortenedLineKeepsEachAccentWithItsLetter(t *testing.T) {
	for width := 30.0; width < 90; width++ {
		if got := shortened(strings.Repeat("a\u030a", 20), Style{}.font(), width); !strings.HasSuffix(got, "a\u030a…") {
			t.Errorf("in %v pixels: %q", width, got)
		}
	}
}

// stacked puts all children in one place.
type stacked struct{ sizeless }

func (stacked) arrange(w *Widget, r geom.Rect) {
	for _, child := range w.Children {
		child.place(r)
	}
}

func overlapping() *Widget {
	return container(stacked{}, []*Widget{Note("x"), Button("a", "1", func() {})})
}

func TestAFileNameIsNotTakenForAMessage(t *testing.T) {
	for text, want := range map[string]bool{"expert.rawvf": false, "records.json": false, "spoken.rows": true, "Hej {name}": true} {
		if isRaw(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestFaultsAreFound(t *testing.T) {
	moves := Column(0, Note("a1"), Note("a4"), Note("a7"), Note("b2"), Note("b4"))
	for want, root := range map[string]*Widget{
		"squeezed":      Body("Brætstørrelse"),
		"lacks an ID":   Button("", "OK", nil),
		"ID of another": Column(0, Button("a", "1", nil), Button("a", "2", nil)),
		"no real text":  Note("common.back"),
		"only in part":  Column(0, Column(0, Scroll("moves", moves).MinHeight(50))),
		"is covered":    overlapping(),
		"does not hold": Column(0, Custom(geom.Size{H: 200}, nil)),
	} {
		if faults := laidOut(50, 100, root).Faults(); !strings.Contains(strings.Join(faults, "\n"), want) {
			t.Errorf("want %q, got %q", want, faults)
		}
	}
}

func form(pressed *[]string) *Widget {
	button := func(id string) *Widget { return Button(id, id, func() { *pressed = append(*pressed, id) }) }
	return Scroll("page", Column(Gap,
		Even(Gap, button("left"), button("right").Disable(true)),
		Choice("choice", "Choice", 1, func(int) {},
			Option[int]{Value: 0, Label: "A"}, Option[int]{Value: 1, Label: "B"}, Option[int]{Value: 2, Label: "C"}),
		Column(0, button("first"), button("second")).As(access.RoleList, "List"),
		Custom(geom.Size{H: 400}, nil), button("far")))
}

func TestTheFocusGoesWhereTheKeysPoint(t *testing.T) {
	for want, keys := range map[string][]input.Key{
		"left right choice/1 first far left": slices.Repeat([]input.Key{input.Tab}, 5),
		"left far first choice/1":            slices.Repeat([]input.Key{input.PadLB}, 3),
		"left left choice/1 choice/2 choice/2 first second far far": {
			input.ArrowUp, input.PadDown, input.ArrowRight, input.ArrowRight, input.PadDown, input.PadDown, input.PadDown, input.PadDown,
		},
	} {
		var pressed []string
		tree := laidOut(300, 200, form(&pressed))
		got := []string{tree.Focused().ID}
		for _, key := range keys {
			tree.Navigate(input.Action{Key: key})
			tree.Set(form(&pressed), tree.Root().Rect)
			got = append(got, tree.Focused().ID)
			if sticksOut(tree.Focused(), tree.Root()) {
				t.Errorf("%s is out of view", tree.Focused().ID)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAButtonActsOnlyWhenPressedAndReleasedOnIt(t *testing.T) {
	on, off, disabled := geom.Pt(20, 20), geom.Pt(20, 2), geom.Pt(280, 20)
	for name, c := range map[string]struct {
		device   input.Device
		from, to geom.Point
		presses  int
		scrolls  bool
	}{
		"click":       {input.Mouse, on, on, 1, false},
		"tap":         {input.Touch, on, on, 1, false},
		"slide off":   {input.Mouse, on, disabled, 0, false},
		"disabled":    {input.Mouse, disabled, disabled, 0, false},
		"finger drag": {input.Touch, on, off, 0, true},
	} {
		var pressed []string
		tree := laidOut(300, 200, form(&pressed))
		tree.Offer(input.Action{Kind: input.Press, Device: c.device, At: c.from, Button: input.Left, Held: input.Left})
		way := c.to.Sub(c.from)
		tree.Offer(input.Action{Kind: input.Move, Device: c.device, At: c.to, Delta: way, Held: input.Left, Dragged: way.Len() > 0})
		tree.Offer(input.Action{Kind: input.Release, Device: c.device, At: c.to, Button: input.Left})
		if scrolled := tree.Find("left").Rect.Y < 0; len(pressed) != c.presses || scrolled != c.scrolls {
			t.Errorf("%s: pressed %q, scrolled %v", name, pressed, scrolled)
		}
	}
}
