// Package device collects what the input devices do, as a queue of timed events.
//
// Ebitengine keeps one place, and one press of each button, for each frame. That
// moves and merges the clicks of a fast player, so the events are taken from the
// system, by a small source for each. Where there is no such source, Ebitengine's
// samples feed the same queue. Gamepads always come from Ebitengine.
package device

import (
	"image"
	"log/slog"
	"sync"
	"time"

	"minemill/game/input"
	"minemill/game/platform/access"
)

// A source puts the window's events in a queue. It sees no other window's.
type source interface {
	// poll is called once in each tick.
	poll()
}

// A pointerHolder is a source that can keep the mouse pointer in a part of the window.
type pointerHolder interface {
	// holdPointer is as Devices.HoldPointer.
	holdPointer(area image.Rectangle) (held bool)
}

// ScreenReader hears of each key before the game does, and may take it.
type ScreenReader interface {
	Key(access.Key) (taken bool)
}

// Devices are the mouse, the touch screen, the keyboard and the gamepads.
type Devices struct {
	source   source
	queue    *queue
	gamepads gamepads
}

// Open starts to listen to this program's window, whose X11 class is given. Call
// it in the first Update. It listens for as long as the program runs.
func Open(class string, reader ScreenReader) *Devices {
	q := &queue{reader: reader}
	s, err := openSystemSource(class, q)
	if err != nil {
		slog.Warn("input is sampled once a frame, as the system's events cannot be had", "error", err)
		s = newSampler(q)
	}
	return &Devices{source: s, queue: q}
}

// Poll returns the input since the last call, but not whether the window has
// the focus. Call it once in each Update.
func (d *Devices) Poll() input.Batch {
	b := input.Batch{Now: time.Now(), Pads: d.gamepads.poll()}
	d.source.poll()
	b.Events = d.queue.take()
	for _, e := range b.Events {
		if e.Time.After(b.Now) {
			b.Now = e.Time
		}
	}
	return b
}

// CanHoldPointer reports whether HoldPointer works on this system.
func (d *Devices) CanHoldPointer() bool {
	_, ok := d.source.(pointerHolder)
	return ok
}

// HoldPointer keeps the mouse pointer in some pixels of the window, or with an empty
// area lets go of it. Call it in each Update, as the system may refuse for a while.
func (d *Devices) HoldPointer(area image.Rectangle) (held bool) {
	holder, ok := d.source.(pointerHolder)
	return ok && holder.holdPointer(area)
}

// Exposed reports whether the system has lost a part of the window's picture
// since the last call.
func (d *Devices) Exposed() bool {
	exposed := d.queue.exposed
	d.queue.exposed = false
	return exposed
}

// queue holds the events that the game has yet to see. On Windows and macOS
// they are added on the main thread.
type queue struct {
	reader  ScreenReader
	exposed bool // set in poll only

	mu     sync.Mutex
	events []input.Event
}

func (q *queue) add(e input.Event) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.events = append(q.events, e)
}

// addKey offers a key to the screen reader, and adds it unless that takes it.
func (q *queue) addKey(k keystroke) {
	taken := q.reader.Key(k.Key)
	if e, ok := k.event(); ok && !taken {
		q.add(e)
	}
}

func (q *queue) take() []input.Event {
	q.mu.Lock()
	defer q.mu.Unlock()
	events := q.events
	q.events = nil
	return events
}

// maxDelay is the longest that an event is believed to have waited.
const maxDelay = time.Minute

// clock turns the stamps of X11 and Windows, which count milliseconds from no
// known moment and wrap around, into times.
type clock struct {
	stamp uint32
	at    time.Time // when the stamp was made
}

// time returns when an event happened that is received now. A stamp that cannot
// be right sets the clock, which so comes to go by the least delayed event.
func (c *clock) time(stamp uint32, now time.Time) time.Time {
	if stamp == 0 { // made up by another program
		return now
	}
	age := now.Sub(c.at.Add(time.Duration(int32(stamp-c.stamp)) * time.Millisecond))
	if age < 0 || age > maxDelay {
		age = 0
	}
	// Counting back from now keeps the date right after the computer has slept.
	c.stamp, c.at = stamp, now.Add(-age)
	return c.at
}
