// Package access tells screen readers what the window shows, and speaks for
// players who have none.
//
// The window publishes its whole widget tree whenever that changes, and
// announces what happened in words. Finding what is new in a tree, and all
// talk with the system, is left to other goroutines, so that a slow or dead
// reader never holds up the game.
//
// On Linux the tree is served over AT-SPI. On Windows and macOS, and for the
// system's own voice, a narrator turns each change of focus into a sentence.
package access

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Options is what the bridge needs from the window.
type Options struct {
	// OnMainThread runs a function on the window's thread and waits for it.
	// It is never called from the goroutine that calls the bridge. Without it,
	// readers on Windows and macOS are not reached.
	OnMainThread func(func())
}

// Bridge joins the window to the system's screen reader and voice. Its methods
// are for the UI goroutine, and only Close waits for anything.
type Bridge struct {
	screenReader     mailbox
	voice            mailbox
	listeners        atomic.Int32 // how many of the two mailboxes are open
	requests         chan Request
	screenReaderKeys screenReaderKeys

	ctx          context.Context
	stop         context.CancelFunc
	running      sync.WaitGroup
	stopVoice    context.CancelFunc // nil while Speak aloud is off
	voiceInUse   sync.Mutex
	voiceMissing atomic.Bool
}

const (
	// maxRequests is far more than a player can ask for between two ticks.
	maxRequests = 64
	// closeTimeout bounds Close, as a goroutine may be waiting for a main
	// thread that has already left its loop.
	closeTimeout = 200 * time.Millisecond
)

// Open returns a bridge at once, and looks for a reader in the background.
func Open(options Options) *Bridge {
	b := newBridge()
	b.running.Go(func() { b.serveScreenReader(b.ctx, options) })
	return b
}

func newBridge() *Bridge {
	b := &Bridge{requests: make(chan Request, maxRequests)}
	b.screenReader.wake = make(chan struct{}, 1)
	b.voice.wake = make(chan struct{}, 1)
	b.ctx, b.stop = context.WithCancel(context.Background())
	return b
}

// Listening reports whether a reader is attached or Speak aloud is on. When
// it turns true, publish the tree even if nothing in it has changed.
func (b *Bridge) Listening() bool { return b.listeners.Load() > 0 }

// Publish replaces the tree.
func (b *Bridge) Publish(tree Tree) {
	if !tree.Active {
		b.screenReaderKeys.releaseAll()
	}
	b.post(step{tree: &tree})
}

// Announce has text said once, after any change of focus in the same tick.
func (b *Bridge) Announce(text string) {
	if b.Listening() && strings.TrimSpace(text) != "" {
		b.post(step{news: []string{text}})
	}
}

// Key passes on a key, before the game acts on it. A key going down cuts
// speech short. Key reports whether this is one of the reader's commands,
// which the game should ignore.
func (b *Bridge) Key(key Key) (taken bool) {
	if b.Listening() {
		b.post(step{key: new(key)})
	}
	return b.screenReaderKeys.takes(key)
}

// Hush cuts speech short as a key does. It is for presses on other devices.
func (b *Bridge) Hush() {
	if b.Listening() {
		b.post(step{hush: true})
	}
}

// Requests delivers what the player does through the reader.
func (b *Bridge) Requests() <-chan Request { return b.requests }

// SetSpeakAloud turns the system's own voice on or off.
func (b *Bridge) SetSpeakAloud(on bool) {
	switch {
	case on && b.stopVoice == nil:
		ctx, stop := context.WithCancel(b.ctx)
		b.stopVoice = stop
		b.attach(&b.voice)
		b.running.Go(func() { b.serveVoice(ctx) })
	case !on && b.stopVoice != nil:
		b.stopVoice()
		b.stopVoice = nil
		b.detach(&b.voice)
	}
}

// VoiceMissing reports that Speak aloud is on and the system would not speak.
func (b *Bridge) VoiceMissing() bool { return b.stopVoice != nil && b.voiceMissing.Load() }

// Close detaches from the reader and silences the voice.
func (b *Bridge) Close() {
	b.SetSpeakAloud(false)
	b.stop()
	done := make(chan struct{})
	go func() {
		b.running.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(closeTimeout):
	}
}

func (b *Bridge) post(s step) {
	b.screenReader.post(s)
	b.voice.post(s)
}

func (b *Bridge) attach(box *mailbox) {
	box.open()
	b.listeners.Add(1)
}

func (b *Bridge) detach(box *mailbox) {
	b.listeners.Add(-1)
	box.shut()
}

// request reports whether there was room to pass r on to the window.
func (b *Bridge) request(r Request) bool {
	select {
	case b.requests <- r:
		return true
	default:
		return false
	}
}

// signal wakes whoever waits on a channel with room for one.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// pause waits for d, and reports whether ctx is still live.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// screenReaderKeys tells the reader's keys from the game's.
//
// Orca says whether it took a key, but too late for a game that must not wait.
// Its commands are easy to foresee, though: any key while one of its modifiers
// is held, and the keypad with Num Lock off. Readers on other systems take
// their keys before the window sees them.
type screenReaderKeys struct {
	inUse atomic.Bool // Orca or its like is running
	held  []string    // the reader's modifiers that are down
}

func (c *screenReaderKeys) takes(key Key) bool {
	modifier := key.Name == "Insert" || key.Name == "CapsLock" || key.Name == "Numpad0" && key.Char == 0
	c.held = slices.DeleteFunc(c.held, func(name string) bool { return name == key.Name })
	if modifier && key.Down {
		c.held = append(c.held, key.Name)
	}
	if !key.Down || !c.inUse.Load() {
		return false
	}
	return len(c.held) > 0 || strings.HasPrefix(key.Name, "Numpad") && !key.isDigit()
}

// releaseAll forgets held keys, whose release another window will get.
func (c *screenReaderKeys) releaseAll() { c.held = c.held[:0] }

func (k Key) isDigit() bool { return '0' <= k.Char && k.Char <= '9' }
