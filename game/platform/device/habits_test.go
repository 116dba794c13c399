package device

import (
	"slices"
	"testing"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
)

type noReader struct{}

func (noReader) Key(access.Key) bool { return false }

func decode(events []input.Event) []input.Action {
	return new(input.Decoder).Decode(input.Batch{Events: events}, input.Options{Scale: 1})
}

// keysOf returns what the game makes of a key that goes down and types a text.
func keysOf(name, text string) (keys []input.Key) {
	q := queue{reader: noReader{}}
	q.addTyped(keystroke{Key: access.Key{Name: name, Down: true}}, text)
	for _, a := range decode(q.take()) {
		keys = append(keys, a.Key)
	}
	return keys
}

func TestAKeyGivesAllThatItTypes(t *testing.T) {
	for _, c := range []struct {
		what, name, text string
		want             []input.Key
	}{
		{"the keypad with Num Lock off", "Numpad8", "", []input.Key{input.ArrowUp}},
		{"and its corner", "Numpad3", "", []input.Key{input.PageDown}},
		{"the keypad with Num Lock on", "Numpad8", "8", []input.Key{"8"}},
		{"and its comma", "NumpadDecimal", ",", []input.Key{","}},
		{"a dead key and a letter that do not join", "X", "´x", []input.Key{"´", "x"}},
		{"a dead key and Enter", "Enter", "´\r", []input.Key{"´", input.Enter}},
	} {
		if got := keysOf(c.name, c.text); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.what, got, c.want)
		}
	}
}

func TestAMacsMenuKeepsItsKeys(t *testing.T) {
	for _, c := range []struct {
		text             string
		command, control bool
		want             bool
	}{
		{"m", true, false, true}, {"H", true, false, true}, {"q", true, false, true}, {"f", true, true, true},
		{"m", false, false, false}, {"f", true, false, false}, {"f", false, true, false}, {"z", true, false, false},
	} {
		if got := isMacMenuKey(c.text, c.command, c.control); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}

func TestASlowNotchOfAMacsWheelIsAWholeOne(t *testing.T) {
	for delta, want := range map[geom.Point]geom.Point{{Y: 0.1}: {Y: 1}, {X: -0.1}: {X: -1}, {Y: -2.4}: {Y: -3}} {
		if got := new(macMouse).scroll(delta, false).Notches; got != want {
			t.Errorf("%v gives %v, want %v", delta, got, want)
		}
	}
}

func TestALostFingerStopsNoLaterTap(t *testing.T) {
	var (
		f      fingers
		events []input.Event
	)
	touch := func(kind input.EventKind, id int, primary bool) {
		events = append(events, f.follow(input.Event{Kind: kind, Finger: id, At: geom.Pt(float64(100*id), 0)}, primary)...)
	}
	touch(input.FingerDown, 1, true)
	touch(input.FingerDown, 2, true)
	touch(input.FingerUp, 2, true)
	pressed := func(a input.Action) bool { return a.Kind == input.Press && a.At.X == 200 }
	if !slices.ContainsFunc(decode(events), pressed) {
		t.Errorf("the second finger pressed nothing: %+v", events)
	}

	events = nil
	touch(input.FingerDown, 3, true)
	touch(input.FingerDown, 4, false)
	if len(events) != 2 {
		t.Errorf("a pinch is interrupted: %+v", events)
	}
}
