package app

import (
	"context"
	"slices"

	"minemill/game/job"
	"minemill/game/scene"
)

// task is a scene.Task under way.
type task struct {
	job.Job[func()]
	finished chan struct{} // closed at its end, if quitting waits for it
}

// Background runs a task, which quitting cancels.
func (a *App) Background(work scene.Task) { a.start(work) }

// mustFinish runs a task that quitting waits for.
func (a *App) mustFinish(work scene.Task) {
	finished := make(chan struct{})
	a.start(func(ctx context.Context) func() {
		defer close(finished)
		return work(ctx)
	}).finished = finished
}

func (a *App) start(work scene.Task) *task {
	t := new(task)
	t.Start(func(ctx context.Context) (func(), error) { return work(ctx), nil })
	a.tasks = append(a.tasks, t)
	return t
}

func (a *App) pollTasks() {
	for _, t := range slices.Clone(a.tasks) {
		a.stale = t.Poll(func(then func(), _ error) { then() }) || a.stale
	}
	a.tasks = slices.DeleteFunc(a.tasks, func(t *task) bool { return !t.Running() })
}

func (a *App) endTasks() {
	for _, t := range a.tasks {
		if t.finished != nil {
			<-t.finished
		}
		t.Cancel()
	}
}
