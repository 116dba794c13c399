package access

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"
)

// A step is a key, a hush, or else a change: the tree as it was then, and any news.
type step struct {
	key  *Key
	hush bool
	tree *Tree
	news []string
}

func (s step) isChange() bool { return s.key == nil && !s.hush }

// A listener is a reader or a voice. It may take its time.
type listener interface {
	key(Key)
	hush()
	// change is given the present tree, which may be the same as last time.
	change(tree *Tree, news []string)
}

const (
	// settle is how long a change waits for the rest of its tick, so that news
	// follows the focus whichever of them was posted first.
	settle = 10 * time.Millisecond
	// firstTreeWait is how long a new listener waits for the window to replace a
	// tree that may date from when it last listened.
	firstTreeWait = 50 * time.Millisecond
	// sameActionWithin is how long after news or a hush a move of the focus is taken
	// to belong to it.
	sameActionWithin = 50 * time.Millisecond
	// backlog bounds the steps, and the news in a step, kept for a listener
	// that has hung. The oldest go first.
	backlog = 256
)

// A mailbox carries steps from the UI goroutine to one listener, in order.
// Changes with no key between them merge, so a slow listener skips old trees.
type mailbox struct {
	wake chan struct{}

	mu     sync.Mutex
	isOpen bool
	tree   *Tree // the latest, kept also while shut
	steps  []step
}

// open begins with the latest tree, since the window sees no change in
// Listening when another mailbox is open already.
func (m *mailbox) open() {
	m.mu.Lock()
	m.isOpen = true
	m.mu.Unlock()
	m.post(step{})
}

func (m *mailbox) shut() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.isOpen, m.steps = false, nil
}

func (m *mailbox) post(s step) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tree = cmp.Or(s.tree, m.tree)
	if !m.isOpen {
		return
	}
	s.tree = m.tree
	if n := len(m.steps); n > 0 && s.isChange() && m.steps[n-1].isChange() {
		last := &m.steps[n-1]
		last.tree = s.tree
		last.news = newest(append(last.news, s.news...))
		return
	}
	m.steps = newest(append(m.steps, s))
	signal(m.wake)
}

func newest[T any](list []T) []T { return list[max(0, len(list)-backlog):] }

// next waits for a step. It reports false once ctx is done.
func (m *mailbox) next(ctx context.Context) (step, bool) {
	settled := false
	for ctx.Err() == nil {
		m.mu.Lock()
		n := len(m.steps)
		mayGrow := n == 1 && m.steps[0].isChange() && !settled
		if n > 0 && !mayGrow {
			s := m.steps[0]
			m.steps = m.steps[1:]
			m.mu.Unlock()
			return s, true
		}
		m.mu.Unlock()
		if mayGrow {
			settled = pause(ctx, settle)
			continue
		}
		select {
		case <-m.wake:
		case <-ctx.Done():
		}
	}
	return step{}, false
}

// deliver hands steps to l until ctx is done.
//
// A held arrow or stick crosses a board with no new key press to cut speech
// short, so each such move hushes the cell before it.
func (m *mailbox) deliver(ctx context.Context, l listener) {
	var (
		was     focus
		waiting []string  // news from before the first tree
		guarded time.Time // no hush is called for until then
	)
	pause(ctx, firstTreeWait)
	for {
		s, ok := m.next(ctx)
		switch {
		case !ok:
			return
		case s.key != nil:
			l.key(*s.key)
			if s.key.Down {
				guarded = time.Now().Add(sameActionWithin)
			}
		case s.hush:
			l.hush()
			guarded = time.Now().Add(sameActionWithin)
		default:
			waiting = newest(append(waiting, s.news...))
			if s.tree == nil {
				continue
			}
			now := focusOf(s.tree)
			if len(waiting) > 0 {
				guarded = time.Now().Add(sameActionWithin)
			} else if now.crossed(was) && time.Now().After(guarded) {
				l.hush()
			}
			l.change(s.tree, slices.Compact(waiting))
			was, waiting = now, nil
		}
	}
}
