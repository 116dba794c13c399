package device

import (
	"math"
	"slices"
	"testing"
	"time"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
)

func TestStampsBecomeTimes(t *testing.T) {
	at := func(ms int64) time.Time { return time.UnixMilli(1e9 + ms) }
	c := clock{math.MaxUint32 - 9, at(0)}
	for _, step := range []struct {
		what           string
		stamp          uint32
		received, want int64
	}{
		{"an event that waited for a slow frame", math.MaxUint32 - 4, 300, 5},
		{"the count wraps around", 10, 300, 20},
		{"an event with no stamp", 0, 310, 310},
		{"leaves the clock alone", 30, 320, 40},
		{"a stamp from the future sets the clock", 5000, 400, 400},
		{"and the next goes by it", 5010, 500, 410},
		{"the stamps stood still while the computer slept", 5020, 3_600_000, 3_600_000},
	} {
		if got := c.time(step.stamp, at(step.received)); !got.Equal(at(step.want)) {
			t.Errorf("%s: got %v, want %d ms", step.what, got.Sub(at(0)), step.want)
		}
	}
}

// takesInsert is a screen reader whose one command is Insert+F.
type takesInsert struct{ held bool }

func (r *takesInsert) Key(k access.Key) bool {
	if k.Name == "Insert" {
		r.held = k.Down
	}
	return r.held
}

func TestKeystrokesBecomeKeys(t *testing.T) {
	type keys = []access.Key
	for name, c := range map[string]struct {
		pressed keys
		want    []input.Key
		text    string
	}{
		"a letter is what it types": {
			keys{{Name: "Q", Char: 'A', Shift: true}, {Name: "Quote", Char: 'ø'}}, []input.Key{"Shift+a", "ø"}, "Aø",
		},
		"a Russian letter is its place": {
			keys{{Name: "F", Char: 'а'}, {Name: "Comma", Char: 'б'}, {Name: "Quote", Char: 'э'}}, []input.Key{"f", ",", "э"}, "абэ",
		},
		"also with Control":               {keys{{Name: "Z", Char: 'я', Control: true}}, []input.Key{"Ctrl+z"}, ""},
		"AltGr types":                     {keys{{Name: "Digit2", Char: '@', Control: true, Alt: true}}, []input.Key{"@"}, "@"},
		"Alt+Tab is the desktop's":        {keys{{Name: "Tab", Alt: true}}, nil, ""},
		"a space is one key":              {keys{{Name: "Space"}, {Char: ' '}}, []input.Key{input.Space}, " "},
		"a dead key waits for its letter": {keys{{Name: "Equal"}, {Name: "E"}, {Char: 'é'}}, []input.Key{"é"}, "é"},
		"control characters are not typed": {
			keys{{Name: "Enter", Char: '\r'}, {Name: "Z", Char: 26}, {Char: 0xF704}}, []input.Key{input.Enter}, "",
		},
		"the screen reader has first choice": {keys{{Name: "Insert"}, {Name: "F", Char: 'f'}}, nil, ""},
	} {
		q := queue{reader: new(takesInsert)}
		for _, key := range c.pressed {
			key.Down = true
			q.addKey(keystroke{Key: key})
		}
		var got []input.Key
		var text []rune
		for _, a := range new(input.Decoder).Decode(input.Batch{Events: q.take()}, input.Options{Scale: 1}) {
			got = append(got, a.Key)
			if r, ok := a.Typed(); ok {
				text = append(text, r)
			}
		}
		if !slices.Equal(got, c.want) || string(text) != c.text {
			t.Errorf("%s: got %q typing %q, want %q typing %q", name, got, string(text), c.want, c.text)
		}
	}
}

func TestAMacsMouse(t *testing.T) {
	var m macMouse
	got := []input.Event{
		m.button(input.Left, true, true), m.button(input.Left, false, false), m.hover(),
		m.button(input.Left, true, false), m.hover(), m.hover(),
		m.scroll(geom.Pt(0, 2), false), m.scroll(geom.Pt(0, input.WheelStep), true),
	}
	want := []input.Event{
		{Kind: input.ButtonDown, Button: input.Right}, {Kind: input.ButtonUp, Button: input.Right}, {Kind: input.MouseMoved},
		{Kind: input.ButtonDown, Button: input.Left}, {Kind: input.Interrupted}, {Kind: input.MouseMoved},
		{Kind: input.WheelTurned, Notches: geom.Pt(0, 2)}, {Kind: input.WheelTurned, Notches: geom.Pt(0, 1)},
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("event %d: got %+v, want %+v", i, got[i], want[i])
		}
	}
}
