package device

import (
	"fmt"
	"slices"
	"testing"

	"minemill/game/geom"
	"minemill/game/input"
)

func TestClicksThatWaitedForTheWindowManagerAreMended(t *testing.T) {
	event := func(kind input.EventKind, button input.Buttons) func(uint32, float64) stampedEvent {
		return func(stamp uint32, x float64) stampedEvent {
			return stampedEvent{input.Event{Kind: kind, Button: button, At: geom.Pt(x, 0)}, stamp, true}
		}
	}
	down, up, move := event(input.ButtonDown, input.Left), event(input.ButtonUp, input.Left), event(input.MouseMoved, 0)
	byPen := down(1, 10)
	byPen.exact = false
	type events = []stampedEvent
	for name, c := range map[string]struct {
		mouse, pointer events
		want           []string
	}{
		"moved": {
			events{down(1, 10), up(2, 11), down(3, 20), up(3, 21)}, events{down(1, 10), up(3, 99), down(4, 99), up(4, 99)},
			[]string{"down 10", "up 11", "down 20", "up 21"},
		},
		"lost": {
			events{down(1, 10), up(2, 11), down(4, 20), up(5, 21)}, events{down(1, 10), move(3, 20), up(5, 21)},
			[]string{"down 10", "up 11", "move 20", "down 20", "up 21"},
		},
		"lost with no move between": {
			events{down(1, 10), up(2, 10), down(6, 10), up(7, 10)}, events{down(1, 10), up(7, 10)},
			[]string{"down 10", "up 10", "down 10", "up 10"},
		},
		"lost within a millisecond": {
			events{down(1, 10), up(2, 11), down(2, 20), up(3, 21)}, events{down(2, 10), move(2, 20), up(3, 21), move(25, 30)},
			[]string{"down 10", "move 20", "up 11", "down 20", "up 21", "move 30"},
		},
		"meant for a menu that has the pointer": {events{down(1, 10), up(2, 10)}, events{move(9, 50)}, []string{"move 50"}},
		"made by a pen as it moved":             {events{byPen}, events{down(1, 30)}, []string{"down 30"}},
	} {
		var g grabMender
		var got []string
		for _, e := range c.mouse {
			g.fromMouse(e)
		}
		for _, e := range c.pointer {
			for _, e := range g.fromPointer(e) {
				names := map[input.EventKind]string{input.ButtonDown: "down ", input.ButtonUp: "up ", input.MouseMoved: "move "}
				got = append(got, fmt.Sprint(names[e.Kind], e.At.X))
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
