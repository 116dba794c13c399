// Package job runs work off the window's goroutine. Each job has its own
// context and its own channel, so an answer that comes after Cancel is dropped.
package job

import (
	"context"
	"fmt"
	"runtime/debug"
)

// Job is at most one piece of work at a time. The zero value is idle.
type Job[T any] struct {
	cancel context.CancelFunc
	answer chan answer[T]
}

type answer[T any] struct {
	value T
	err   error
	panic string
}

// Start cancels what the job was doing, and begins work.
func (j *Job[T]) Start(work func(context.Context) (T, error)) {
	j.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan answer[T], 1)
	j.cancel, j.answer = cancel, done
	go func() {
		var a answer[T]
		defer func() {
			if cause := recover(); cause != nil {
				a.panic = fmt.Sprintf("%v\n\nin the background:\n%s", cause, debug.Stack())
			}
			done <- a
		}()
		a.value, a.err = work(ctx)
	}()
}

// Running reports whether an answer is still to come.
func (j *Job[T]) Running() bool { return j.answer != nil }

// Cancel stops the work and drops its answer. It does not wait.
func (j *Job[T]) Cancel() {
	if j.Running() {
		j.cancel()
		*j = Job[T]{}
	}
}

// Poll hands the answer to use if it has come, and reports whether it had. A
// panic in the work is raised here, where the window can save the games.
func (j *Job[T]) Poll(use func(T, error)) bool {
	select {
	case a := <-j.answer:
		j.Cancel()
		if a.panic != "" {
			panic(a.panic)
		}
		use(a.value, a.err)
		return true
	default:
		return false
	}
}
