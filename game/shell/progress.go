package shell

import (
	"context"
	"time"

	"minemill/game/platform/access"
	"minemill/game/play/job"
	"minemill/game/ui"
)

// progressInterval is how often the bar of long work moves.
const progressInterval = 100 * time.Millisecond

// runWithProgress runs long work behind a dialog that shows how far it has come, and can stop it.
func runWithProgress[T any](
	e *Env, title string, progress func() (text string, share float64), work func(context.Context) (T, error), ended func(T, error),
) {
	running, stop := context.WithCancel(context.Background())
	dialogOpen := true
	dismissed := func() {
		dialogOpen = false
		stop()
	}
	e.OpenDialog(Dialog{Title: title, Dismissed: dismissed, View: func() *ui.Widget {
		text, share := progress()
		bar := ui.Column(ui.Gap, ui.Body(text), ui.Progress(ui.AccentInk, share)).As(access.RoleLabel, text).Readable("progress")
		return ui.Column(14, bar, ui.Button("cancel", e.T("common.cancel"), e.Closing(dismissed)))
	}})
	job.Run(e.Jobs, func(quitting context.Context) (T, error) {
		defer stop()
		defer context.AfterFunc(quitting, stop)()
		return work(running)
	}, func(result T, err error) {
		if dialogOpen {
			dialogOpen = false
			e.CloseDialog()
		}
		ended(result, err)
	})
	redrawWhile(e, func() bool { return dialogOpen })
}

// redrawWhile keeps a bar moving, as the window redraws whenever a job ends.
func redrawWhile(e *Env, shown func() bool) {
	if shown() {
		wait := func(context.Context) (time.Time, error) { return <-time.After(progressInterval), nil }
		job.Run(e.Jobs, wait, func(time.Time, error) { redrawWhile(e, shown) })
	}
}
