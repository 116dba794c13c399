package input

import (
	"cmp"
	"slices"
	"testing"

	"minemill/game/geom"
)

func stick(x, y float64) Batch { return Batch{Pads: []Pad{{Left: geom.Pt(x, y)}}} }

func buttons(down ...Key) Batch { return Batch{Pads: []Pad{{Down: down}}} }

func twoPads(first, second []Key) Batch {
	return Batch{Pads: []Pad{{Down: first}, {ID: 1, Down: second}}}
}

func unknown(x float64, down ...Key) Batch {
	return Batch{Pads: []Pad{{ID: 3, Unknown: true, Left: geom.Pt(x, 0), Down: down}}}
}

// play decodes batches that are some milliseconds apart.
func play(frame int, batches ...[]Batch) (actions []Action) {
	var d Decoder
	for i, b := range slices.Concat(batches...) {
		b.Now = at(frame * i)
		actions = append(actions, d.Decode(b, options)...)
	}
	return actions
}

func held(b Batch, ticks int) []Batch { return slices.Repeat([]Batch{b}, ticks) }

func TestWhatAGamepadMeans(t *testing.T) {
	rest, a := buttons(), []Key{PadA}
	for name, c := range map[string]struct {
		batches []Batch // 40 ms apart
		want    []string
	}{
		"a stick has a dead zone, and does not flutter at its edge": {
			[]Batch{rest, stick(0.3, 0.3), stick(0.6, 0), stick(0.5, 0), stick(0.6, 0.3), rest, stick(0, -1)}, []string{"Pad →", "Pad ↑"},
		},
		"a stick that is let go may swing back": {[]Batch{rest, stick(1, 0), stick(-0.6, 0), rest}, []string{"Pad →"}},
		"but may also be turned round":          {[]Batch{rest, stick(1, 0), stick(-1, 0), stick(-1, 0)}, []string{"Pad →", "Pad ←"}},
		"of a diagonal the lesser direction is aslant": {
			[]Batch{rest, stick(0.6, -0.7), stick(0.7, -0.6)}, []string{"Pad → aslant", "Pad ↑"},
		},
		"on the D-pad that is the older one": {
			append(held(buttons(PadDown), 5), held(buttons(PadDown, PadRight), 3)...), []string{"Pad ↓", "Pad →", "Pad ↓ aslant"},
		},
		"a stick repeats until the pad is pulled out": {
			slices.Concat([]Batch{rest}, held(stick(0, 1), 8), held(Batch{}, 9)), []string{"Pad ↓", "Pad ↓ again", "unplugged 0"},
		},
		"a stick that was never at rest is none": {held(Batch{Pads: []Pad{{Left: geom.Pt(0, -1), Right: geom.Pt(1, 0)}}}, 20), nil},
		"a trigger modifies":                     {[]Batch{buttons(PadLT), buttons(PadLT, PadA), buttons(PadLT), rest}, []string{"Pad LT+A"}},
		"and is a button when tapped alone":      {[]Batch{buttons(PadRT), buttons(PadRT), rest}, []string{"Pad RT"}},
		"but not when held long":                 {append(held(buttons(PadRT), 20), rest), nil},
		"nor with the other":                     {[]Batch{buttons(PadRT), buttons(PadLT, PadRT), buttons(PadLT), rest}, nil},
		"one pad's trigger leaves another alone": {[]Batch{twoPads([]Key{PadLT}, a)}, []string{"Pad A"}},
		"a pad that shows as two presses once":   {[]Batch{twoPads(a, nil), twoPads(a, a)}, []string{"Pad A"}},
		"two pads press twice":                   {[]Batch{twoPads(a, nil), twoPads(a, nil), twoPads(a, a)}, []string{"Pad A", "Pad A"}},
		"a pad is ignored behind another window": {[]Batch{{Unfocused: true, Pads: buttons(PadA).Pads}, buttons(PadA)}, nil},
		"an unknown pad counts from its first button until it is pulled out": {
			[]Batch{unknown(0), unknown(1), unknown(0, PadA), unknown(-1), {}, unknown(0), unknown(1)},
			[]string{"Pad A", "Pad ←", "unplugged 3"},
		},
	} {
		if got := brief(play(40, c.batches)); !slices.Equal(got, c.want) {
			t.Errorf("%s:\ngot  %q\nwant %q", name, got, c.want)
		}
	}
}

func TestAHeldDirectionSpeedsUpAndStopsAtOnce(t *testing.T) {
	for name, c := range map[string]struct {
		held Batch
		want int // steps in two seconds
	}{"D-pad": {buttons(PadRight), 42}, "stick": {stick(1, 0), 42}, "stick half tilted": {stick(0.6, 0), 14}} {
		for _, frame := range []int{4, 10, 16} {
			ticks := 2000 / frame
			steps := play(frame, held(buttons(), 1), held(c.held, ticks), held(buttons(), ticks))
			if len(steps) < c.want-1 || len(steps) > c.want {
				t.Errorf("%s, frames of %d ms: %d steps, want %d", name, frame, len(steps), c.want)
			}
			if last := steps[len(steps)-1].Time; last.After(at(frame * ticks)) {
				t.Errorf("%s: a step came %v after the release", name, last.Sub(at(frame*ticks)))
			}
		}
	}
}

// thumb steers a focus to a cell that lies some way off. It does not count on its timing: it lets go
// of the stick when the focus is near, and makes the last steps one at a time.
type thumb struct {
	decoder Decoder
	now     int // in milliseconds
	off     Direction
}

// hold has the stick one way for some frames.
func (h *thumb) hold(way Direction, frames int) {
	const frame = 16
	for range frames {
		h.now += frame
		b := stick(float64(way.X), float64(way.Y))
		b.Now = at(h.now)
		for _, a := range h.decoder.Decode(b, options) {
			step, _ := a.Direction()
			h.off = Direction{h.off.X - step.X, h.off.Y - step.Y}
		}
	}
}

func (h *thumb) steer() {
	const near, halfTap = 2, 6
	beyond := func(limit int) Direction {
		way := func(off int) int { return cmp.Compare(off, max(-limit, min(off, limit))) }
		return Direction{way(h.off.X), way(h.off.Y)}
	}
	h.hold(Direction{}, 1)
	for beyond(near) != (Direction{}) {
		h.hold(beyond(near), 1)
	}
	for h.off != (Direction{}) {
		way := beyond(0)
		if way.X != 0 {
			way.Y = 0
		}
		h.hold(Direction{}, halfTap)
		h.hold(way, halfTap)
	}
}

func TestAnyExpertCellIsReachedFromAnyOtherInUnderTwoAndAHalfSeconds(t *testing.T) {
	const columns, rows = 30, 16
	longest := 0
	for x := 1 - columns; x < columns; x++ {
		for y := 1 - rows; y < rows; y++ {
			h := thumb{off: Direction{x, y}}
			h.steer()
			if h.now >= 2500 {
				t.Fatalf("%d across and %d down takes %d ms", x, y, h.now)
			}
			longest = max(longest, h.now)
		}
	}
	t.Logf("the longest way takes %d ms", longest)
}

func TestASlowFrameMakesOneStep(t *testing.T) {
	if got := len(play(500, held(buttons(PadRight), 4))); got != 4 {
		t.Errorf("four frames made %d steps", got)
	}
}

func TestCapIsWhatIsPrintedOnTheKey(t *testing.T) {
	mac := Legend{Mac: true}
	for _, c := range []struct {
		legend Legend
		key    Key
		want   string
	}{
		{Legend{}, "f", "F"}, {Legend{}, "+", "+"}, {Legend{}, Ctrl("z"), "Ctrl+Z"}, {Legend{}, F11, "F11"},
		{Legend{}, LT(PadA), "LT+A"}, {Legend{}, PadStart, "☰"},
		{Legend{Family: PlayStation}, LT(PadA), "L2+✕"}, {Legend{Family: Nintendo}, RT(PadSelect), "ZR+⊖"},
		{mac, Ctrl(ArrowLeft), "Cmd+←"}, {mac, Ctrl("m"), "Ctrl+M"}, {mac, F11, "Ctrl+Cmd+F"},
	} {
		if got := c.legend.Cap(c.key); got != c.want {
			t.Errorf("%q with %+v: got %q, want %q", c.key, c.legend, got, c.want)
		}
	}
}
