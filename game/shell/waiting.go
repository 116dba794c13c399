package shell

import (
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// showWaiting says why the first screen is late, if the records are being moved
// to a newer format. Any other wait is too short to speak of.
func (a *App) showWaiting() {
	if !a.options.Store.Upgrading() || a.waiting.Root() != nil && !a.stale && a.listening == a.options.ScreenReader.Listening() {
		return
	}
	a.stale, a.unpainted, a.listening = false, true, a.options.ScreenReader.Listening()
	line := ui.Text(a.env.T("store.upgrading"), ui.Style{Align: paint.Center}).Readable("waiting")
	a.waiting.Set(ui.Column(0, line.Grow()).Pad(24, 24), a.room())
	if a.listening {
		a.options.ScreenReader.Publish(a.describe(&a.waiting, ""))
	}
}
