package input

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"minemill/game/geom"
)

var options = Options{Scale: 2, LongPress: 400 * time.Millisecond}

func at(ms int) time.Time { return time.UnixMilli(1e6 + int64(ms)) }

func mouseAt(ms int, kind EventKind, button Buttons, x float64) Event {
	return Event{Kind: kind, Time: at(ms), At: geom.Pt(2*x, 0), Button: button, MaybeFinger: kind == MouseMoved}
}

func move(ms int, x float64) Event { return mouseAt(ms, MouseMoved, 0, x) }
func down(ms int, x float64) Event { return mouseAt(ms, ButtonDown, Left, x) }
func up(ms int, x float64) Event   { return mouseAt(ms, ButtonUp, Left, x) }

func fingerAt(ms int, kind EventKind, id int, x float64) Event {
	return Event{Kind: kind, Time: at(ms), Finger: id, At: geom.Pt(2*x, 0)}
}

func key(ms int, k Key) Event { return Event{Kind: KeyDown, Time: at(ms), Key: k} }

// decode takes events in a batch every frame milliseconds, for a second.
func decode(frame int, events []Event) (actions []Action) {
	var d Decoder
	for now := frame; now < 1000+frame; now += frame {
		n := 0
		for n < len(events) && !events[n].Time.After(at(now)) {
			n++
		}
		actions = append(actions, d.Decode(Batch{Now: at(now), Events: events[:n]}, options)...)
		events = events[n:]
	}
	return actions
}

// brief describes the actions other than moves.
func brief(actions []Action) (got []string) {
	for _, a := range actions {
		kind := map[Kind]string{Press: "press", Release: "release", LongPress: "long", Cancel: "cancel"}[a.Kind]
		switch {
		case a.Kind == Unplugged:
			got = append(got, fmt.Sprint("unplugged ", a.Pad))
		case a.Aslant:
			got = append(got, string(a.Key)+" aslant")
		case a.Kind == KeyPress && a.Repeat:
			got = append(got, string(a.Key)+" again")
		case a.Kind == KeyPress:
			got = append(got, string(a.Key))
		case a.Kind == Scroll:
			got = append(got, fmt.Sprint("scroll ", a.Delta.X, " ", a.Delta.Y))
		case a.Kind == Zoom:
			got = append(got, fmt.Sprint("zoom ", a.Factor))
		case kind != "":
			got = append(got, fmt.Sprint(kind, " ", a.At.X, " at ", a.Time.Sub(at(0)).Milliseconds()))
		}
	}
	return got
}

func TestEventsMeanTheSameHoweverSlowTheFrame(t *testing.T) {
	for name, c := range map[string]struct {
		events []Event
		want   []string
	}{
		"two clicks 5 ms apart": {
			[]Event{down(1, 50), up(2, 50), down(6, 90), up(7, 91), move(9, 200)},
			[]string{"press 50 at 1", "release 50 at 2", "press 90 at 6", "release 91 at 7"},
		},
		"a pointer that jumps as it is pressed is a finger": {
			[]Event{move(10, 50), down(10, 50), move(30, 52), up(900, 52)},
			[]string{"press 50 at 10", "long 52 at 410", "release 52 at 900"},
		},
		"and is so again on the same spot": {
			[]Event{move(10, 50), down(10, 50), up(60, 50), down(200, 50)},
			[]string{"press 50 at 10", "release 50 at 60", "press 50 at 200", "long 50 at 600"},
		},
		"a mouse that is pressed in full flight is not": {
			[]Event{move(8, 30), move(16, 60), move(24, 90), down(24, 90)},
			[]string{"press 90 at 24"},
		},
		"nor is one that jerks after a short rest": {
			[]Event{move(8, 30), move(16, 32), move(200, 90), down(200, 90)},
			[]string{"press 90 at 200"},
		},
		"nor is one that the system knows for a mouse": {[]Event{down(10, 50)}, []string{"press 50 at 10"}},
		"a finger that strays makes no long press":     {[]Event{move(10, 50), down(10, 50), move(300, 70)}, []string{"press 50 at 10"}},
		"a short tap makes none": {
			[]Event{fingerAt(10, FingerDown, 7, 50), fingerAt(390, FingerUp, 7, 0)}, []string{"press 50 at 10", "release 50 at 390"},
		},
		"an interrupted finger is void": {
			[]Event{fingerAt(1, FingerDown, 7, 50), {Kind: Interrupted, Time: at(5)}, fingerAt(9, FingerUp, 7, 0)},
			[]string{"press 50 at 1", "cancel 50 at 5"},
		},
		"a finger that never lifts keeps no later one from tapping": {
			[]Event{
				fingerAt(1, FingerDown, 7, 50), {Kind: Interrupted, Time: at(5)}, fingerAt(5, FingerDown, 8, 90), fingerAt(9, FingerUp, 8, 0),
			},
			[]string{"press 50 at 1", "cancel 50 at 5", "press 90 at 5", "release 90 at 9"},
		},
		"Ctrl+Shift+Z is the key for Redo": {[]Event{{Kind: KeyDown, Key: "z", Control: true, Shift: true}}, []string{"Ctrl+y"}},
		"a press whose release was lost is void": {
			[]Event{down(1, 50), down(100, 50)},
			[]string{"press 50 at 1", "cancel 50 at 100", "press 50 at 100"},
		},
		"a second finger voids the press, and the two pan together": {
			[]Event{
				fingerAt(1, FingerDown, 1, 50), fingerAt(2, FingerDown, 2, 70),
				fingerAt(20, FingerMoved, 1, 60), fingerAt(20, FingerMoved, 2, 80),
				fingerAt(50, FingerUp, 1, 0), fingerAt(60, FingerUp, 2, 0),
			},
			[]string{"press 50 at 1", "cancel 50 at 2", "scroll 10 0"},
		},
		"two fingers that part zoom": {
			[]Event{
				fingerAt(1, FingerDown, 1, 50), fingerAt(1, FingerDown, 2, 70),
				fingerAt(20, FingerMoved, 1, 40), fingerAt(20, FingerMoved, 2, 80),
			},
			[]string{"press 50 at 1", "cancel 50 at 1", "zoom 2"},
		},
		"keys keep their order, also among clicks": {
			[]Event{key(1, Enter), key(2, "f"), down(3, 5), key(4, Escape), key(5, "f")},
			[]string{"Enter", "f", "press 5 at 3", "Esc", "f"},
		},
		"a short press of an arrow does not repeat": {
			[]Event{key(1, ArrowLeft), {Kind: KeyUp, Time: at(300), Key: ArrowLeft}},
			[]string{"←"},
		},
		"the system repeats what types or erases, and nothing else": {
			[]Event{
				{Kind: KeyDown, Key: "ø", Repeat: true},
				{Kind: KeyDown, Key: Backspace, Repeat: true}, {Kind: KeyDown, Key: Enter, Repeat: true},
			},
			[]string{"ø again", "Backspace again"},
		},
		"modifiers": {
			[]Event{
				{Kind: KeyDown, Key: "n", Shift: true},
				{Kind: KeyDown, Key: "?", Shift: true}, {Kind: KeyDown, Key: "z", Control: true},
			},
			[]string{"Shift+n", "?", "Ctrl+z"},
		},
		"the wheel scrolls, sideways with Shift, and zooms with Control": {
			[]Event{
				{Kind: WheelTurned, Notches: geom.Pt(0, 0.5)}, {Kind: WheelTurned, Notches: geom.Pt(0, 1), Shift: true},
				{Kind: WheelTurned, Notches: geom.Pt(1, 0), Shift: true}, {Kind: WheelTurned, Notches: geom.Pt(0, 1), Control: true},
			},
			[]string{"scroll 0 24", "scroll 48 0", "scroll 48 0", "zoom 1.15"},
		},
	} {
		for _, frame := range []int{1, 16, 70, 1000} {
			if got := brief(decode(frame, c.events)); !slices.Equal(got, c.want) {
				t.Errorf("%s, in frames of %d ms:\ngot  %q\nwant %q", name, frame, got, c.want)
			}
		}
	}
}

func TestEveryMoveIsAnActionWithItsTime(t *testing.T) {
	var events []Event
	var want []Action
	for i := 1; i < 100; i++ {
		events = append(events, move(i, float64(i)))
		want = append(want, Action{Kind: Move, Device: Mouse, Time: at(i), At: geom.Pt(float64(i), 0), Delta: geom.Pt(1, 0)})
	}
	if got := decode(500, events); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestTimeNeverRunsBackwards(t *testing.T) {
	var d Decoder
	d.Decode(Batch{Now: at(20), Pads: []Pad{{Down: []Key{PadA}}}}, options)
	if got := d.Decode(Batch{Now: at(40), Events: []Event{key(18, Enter)}}, options); !got[0].Time.Equal(at(20)) {
		t.Errorf("a key that was heard of late came at %v", got[0].Time)
	}
}

func TestWhatIsHeld(t *testing.T) {
	events := func(e ...Event) Batch { return Batch{Events: e} }
	for name, c := range map[string]struct {
		batches []Batch // 100 ms apart
		want    []string
	}{
		"losing the focus voids a press": {
			[]Batch{events(down(0, 50)), {Unfocused: true}, events(up(200, 50))}, []string{"press 50 at 0", "cancel 50 at 100"},
		},
		"an arrow repeats after a while, with its modifier": {
			[]Batch{
				events(Event{Kind: KeyDown, Time: at(0), Key: ArrowLeft, Control: true}),
				{}, {}, {}, {}, {}, events(Event{Kind: KeyUp, Key: ArrowLeft}), {},
			},
			[]string{"Ctrl+←", "Ctrl+← again", "Ctrl+← again"},
		},
		"but not once the focus is lost": {[]Batch{events(key(0, ArrowLeft)), {Unfocused: true}, {}, {}, {}, {}}, []string{"←"}},
	} {
		var d Decoder
		var actions []Action
		for i, b := range c.batches {
			b.Now = at(100 * i)
			actions = append(actions, d.Decode(b, options)...)
		}
		if got := brief(actions); !slices.Equal(got, c.want) {
			t.Errorf("%s:\ngot  %q\nwant %q", name, got, c.want)
		}
	}
}
