package device

import "minemill/game/input"

const (
	maxLogged  = 1024 // far more presses and releases than can wait for a window manager
	maxTwinAge = 100  // milliseconds
)

// A stampedEvent is an event with the X server's own time.
type stampedEvent struct {
	input.Event
	stamp uint32
	// exact says that a mouse's press or release has its true place. One that
	// also moves the pointer, as a pen's may, has the place before the move.
	exact bool
}

// grabMender mends two faults of the X server. Some window managers, such as
// Openbox, hold the pointer at every press until they have looked at it. The
// events that wait meanwhile get the place where the pointer is when they are
// let through, and if a button is down again by then, its release and press are lost.
//
// XInput tells of each button twice: at once for the mouse, and then for the
// pointer that the mouse drives. Only the pointer's events are known to be meant
// for our window, so they decide, and the mouse's fill in what they lack.
type grabMender struct {
	log     []stampedEvent // the mouse's, which the pointer's have yet to catch up with
	held    input.Buttons  // by the pointer, on our window
	release stampedEvent   // the pointer's last
}

func (g *grabMender) fromMouse(e stampedEvent) {
	g.log = append(g.log[max(0, len(g.log)-maxLogged):], e)
}

// twinOf returns where the log has the mouse's side of an event, or -1. The server
// may stamp the pointer's side a little later, so the twin is the last that fits.
// Of several within a millisecond, it is the first.
func (g *grabMender) twinOf(e stampedEvent) int {
	twin := -1
	for i, logged := range g.log {
		fits := logged.Kind == e.Kind && logged.Button == e.Button && e.stamp-logged.stamp <= maxTwinAge
		if fits && (twin < 0 || logged.stamp-g.log[twin].stamp > 1) {
			twin = i
		}
	}
	return twin
}

// isBeforeRelease reports whether an event came while the pointer still had its
// button down on our window, though the release has been handed on: two releases
// within a millisecond cannot be told apart, and the first was taken for its twin.
func (g *grabMender) isBeforeRelease(logged stampedEvent) bool {
	return logged.Button == g.release.Button && int32(logged.stamp-g.release.stamp) <= 0
}

// fromPointer returns an event with its true place, after any that were lost before it.
func (g *grabMender) fromPointer(e stampedEvent) (events []input.Event) {
	twin := g.twinOf(e)
	passed := twin
	if twin < 0 {
		for passed = 0; passed < len(g.log) && int32(g.log[passed].stamp-e.stamp) < 0; {
			passed++
		}
	}
	for _, logged := range g.log[:passed] {
		if g.held&logged.Button != 0 || g.isBeforeRelease(logged) {
			events = append(events, logged.Event)
		}
	}
	g.log = g.log[passed:]
	if twin >= 0 {
		if g.log[0].exact {
			e.At = g.log[0].At
		}
		g.log = g.log[1:]
	}
	switch e.Kind {
	case input.ButtonDown:
		g.held |= e.Button
	case input.ButtonUp:
		g.held &^= e.Button
		g.release = e
	}
	return append(events, e.Event)
}
