//go:build windows || darwin

package access

import (
	"context"
	"time"
)

// A herald passes sentences to a screen reader that cannot see the tree.
type herald interface {
	readerRunning() bool
	// announce with interrupt set replaces what is being said.
	announce(text string, interrupt bool)
}

// readerPoll is how often the system is asked whether a reader is running.
const readerPoll = time.Second

// serveHerald narrates through h for as long as a reader runs.
func (b *Bridge) serveHerald(ctx context.Context, h herald) {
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
		b.attach(&b.reader)
		b.reader.deliver(running, &heraldListener{herald: h})
		b.detach(&b.reader)
	}
}

type heraldListener struct {
	herald    herald
	narrator  narrator
	interrupt bool
}

func (l *heraldListener) key(key Key) { l.interrupt = l.interrupt || key.Down }

func (l *heraldListener) hush() { l.interrupt = true }

func (l *heraldListener) change(tree *Tree, news []string) {
	if text := sentence(l.narrator.tell(tree, news)); text != "" {
		l.herald.announce(text, l.interrupt)
		l.interrupt = false
	}
}
