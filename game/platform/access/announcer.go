//go:build windows || darwin

package access

import (
	"context"
	"time"
)

// An announcer passes sentences to a screen reader that cannot see the tree.
type announcer interface {
	readerRunning() bool
	// announce with interrupt set replaces what is being said.
	announce(text string, interrupt bool)
}

// readerPoll is how often the system is asked whether a reader is running.
const readerPoll = time.Second

// serveAnnouncer narrates through h for as long as a reader runs.
func (b *Bridge) serveAnnouncer(ctx context.Context, h announcer) {
	for ctx.Err() == nil {
		if !h.readerRunning() {
			pause(ctx, readerPoll)
			continue
		}
		running, stop := context.WithCancel(ctx)
		go func() {
			defer stop()
			for h.readerRunning() {
				if !pause(running, readerPoll) {
					return
				}
			}
		}()
		b.attach(&b.screenReader)
		b.screenReader.deliver(running, &announcerListener{announcer: h})
		b.detach(&b.screenReader)
	}
}

type announcerListener struct {
	announcer announcer
	narrator  narrator
	interrupt bool
}

func (l *announcerListener) key(key Key) { l.interrupt = l.interrupt || key.Down }

func (l *announcerListener) hush() { l.interrupt = true }

func (l *announcerListener) change(tree *Tree, news []string) {
	if text := sentence(l.narrator.tell(tree, news)); text != "" {
		l.announcer.announce(text, l.interrupt)
		l.interrupt = false
	}
}
