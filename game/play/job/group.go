package job

import (
	"context"
	"slices"
)

// Group is jobs that outlive the screen that began them, such as the saving of a
// file. The zero value is empty.
type Group struct{ members []member }

type member struct {
	poll   func() bool
	cancel func()
	// finished, unless it is nil, is closed when work that Close waits for has ended.
	finished chan struct{}
}

// Run begins work in a group, whose Poll hands the answer to use.
func Run[T any](g *Group, work func(context.Context) (T, error), use func(T, error)) {
	g.members = append(g.members, start(work, use))
}

// RunToEnd is Run for work that Close waits for.
func RunToEnd[T any](g *Group, work func(context.Context) (T, error), use func(T, error)) {
	finished := make(chan struct{})
	m := start(func(ctx context.Context) (T, error) {
		defer close(finished)
		return work(ctx)
	}, use)
	m.finished = finished
	g.members = append(g.members, m)
}

func start[T any](work func(context.Context) (T, error), use func(T, error)) member {
	j := new(Job[T])
	j.Start(work)
	return member{poll: func() bool { return j.Poll(use) }, cancel: j.Cancel}
}

// Poll hands on the answers that have come, and reports whether any had.
func (g *Group) Poll() (answered bool) {
	// An answer may add a member, which goes at the end.
	for i := 0; i < len(g.members); {
		if g.members[i].poll() {
			g.members = slices.Delete(g.members, i, i+1)
			answered = true
		} else {
			i++
		}
	}
	return answered
}

// Close waits for the work that must end, and cancels the rest.
func (g *Group) Close() {
	for _, m := range g.members {
		if m.finished != nil {
			<-m.finished
		}
		m.cancel()
	}
	g.members = nil
}
