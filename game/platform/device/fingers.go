package device

import (
	"slices"

	"minemill/game/input"
)

// fingers makes up for the fingers whose lifting Windows never tells of, as when
// a gesture of the system's takes one over. It needs no Windows, so that it is
// tested everywhere.
type fingers struct{ down []int }

// follow returns the events that a finger's event stands for. A finger is primary
// if no other touched the screen when it landed, so any other is then lost.
func (f *fingers) follow(e input.Event, primary bool) (events []input.Event) {
	switch e.Kind {
	case input.FingerDown:
		if primary && len(f.down) > 0 {
			f.down = nil
			events = append(events, input.Event{Kind: input.Interrupted})
		}
		f.down = append(f.down, e.Finger)
	case input.FingerUp:
		f.down = slices.DeleteFunc(f.down, func(id int) bool { return id == e.Finger })
	case input.Interrupted:
		f.down = nil
	}
	return append(events, e)
}
