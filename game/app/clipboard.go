package app

import (
	"context"
	"errors"
	"strings"

	"minemill/game/platform/desktop"
	"minemill/game/ui"
)

// Clipboard is the system's clipboard. Its methods may take their time.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// Copy puts text on the clipboard.
func (a *App) Copy(text string) {
	a.mustFinish(func(context.Context) func() {
		if err := a.options.Clipboard.Write(text); err != nil {
			return func() { a.clipboardFailed(err) }
		}
		return func() { a.Notify(ui.Good, a.env.T("file.copied")) }
	})
}

// ReadClipboard hands on the clipboard's text.
func (a *App) ReadClipboard(use func(text string)) {
	a.Background(func(context.Context) func() {
		text, err := a.options.Clipboard.Read()
		if err != nil {
			return func() { a.clipboardFailed(err) }
		}
		return func() { use(text) }
	})
}

func (a *App) clipboardFailed(err error) { a.Notify(ui.Bad, desktop.ExplainClipboard(a.env.Text, err)) }

// Paste opens what is on the clipboard.
func (a *App) Paste() {
	seed := a.env.Seeds.Seed()
	a.ReadClipboard(func(text string) {
		a.Background(func(context.Context) func() {
			document, err := readDocument(strings.NewReader(text), seed)
			switch {
			case errors.Is(err, errUnknownForm):
				return func() { a.env.Alert(a.env.T("file.nothingToPaste"), a.env.T("file.unknownText")) }
			case err != nil:
				return func() { a.env.Alert(a.env.T("file.cannotPaste"), a.explain(err)) }
			}
			return func() { document.open(a) }
		})
	})
}
