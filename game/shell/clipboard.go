package shell

import (
	"context"
	"errors"
	"strings"

	"minemill/game/platform/desktop"
	"minemill/game/play/job"
	"minemill/game/ui"
)

// Clipboard is the system's clipboard. Its methods may take their time.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// Copy puts text on the clipboard.
func (a *App) Copy(text string) {
	write := func(context.Context) (struct{}, error) { return struct{}{}, a.options.Clipboard.Write(text) }
	job.RunToEnd(a.env.Jobs, write, func(_ struct{}, err error) {
		if err != nil {
			a.clipboardFailed(err)
			return
		}
		a.Notify(ui.Good, a.env.T("file.copied"))
	})
}

// ReadClipboard hands on the clipboard's text.
func (a *App) ReadClipboard(use func(text string)) {
	read := func(context.Context) (string, error) { return a.options.Clipboard.Read() }
	job.Run(a.env.Jobs, read, func(text string, err error) {
		if err != nil {
			a.clipboardFailed(err)
			return
		}
		use(text)
	})
}

func (a *App) clipboardFailed(err error) { a.Notify(ui.Bad, desktop.ExplainClipboard(a.env.Text, err)) }

// Paste opens what is on the clipboard.
func (a *App) Paste() {
	seed := a.env.Seeds.Seed()
	a.ReadClipboard(func(text string) {
		read := func(context.Context) (Opener, error) {
			return readStream(a.options.Games, strings.NewReader(text), Document{Seed: seed})
		}
		job.Run(a.env.Jobs, read, func(open Opener, err error) {
			switch {
			case errors.Is(err, ErrUnknownForm):
				a.env.Alert(a.env.T("file.nothingToPaste"), a.env.T("file.unknownText"))
			case err != nil:
				a.env.Alert(a.env.T("file.cannotPaste"), a.explain(err))
			default:
				open(a)
			}
		})
	})
}
