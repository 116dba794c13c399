package desktop

import (
	"context"
	"log/slog"
)

// An inhibitor stops the screen from blanking or locking, until release is called.
type inhibitor func(ctx context.Context, reason string) (release func(), err error)

// Waker keeps the screen awake during play by gamepad, which desktops do not count as activity.
type Waker struct {
	ctx     context.Context
	reason  func() string
	inhibit inhibitor
	stop    context.CancelFunc // nil while the screen may sleep
}

// NewWaker returns a Waker that works until ctx ends. The desktop may show the reason.
func NewWaker(ctx context.Context, reason func() string) *Waker {
	return &Waker{ctx: ctx, reason: reason, inhibit: inhibitScreenSaver}
}

// KeepAwake says whether the screen must stay awake. It never waits for the
// desktop, and may be called on every tick.
func (w *Waker) KeepAwake(awake bool) {
	switch {
	case awake && w.stop == nil:
		var wanted context.Context
		wanted, w.stop = context.WithCancel(w.ctx)
		go w.hold(wanted, w.reason())
	case !awake && w.stop != nil:
		w.stop()
		w.stop = nil
	}
}

func (w *Waker) hold(wanted context.Context, reason string) {
	release, err := w.inhibit(w.ctx, reason)
	if err != nil {
		slog.Warn("the screen cannot be kept awake", "error", err)
		return
	}
	<-wanted.Done()
	release()
}
