package app

import (
	"log/slog"

	"minemill/game/morris/tables"
	"minemill/game/ui"
)

// pollTables tells of the solved tables on whatever screen the player is. It is
// only ever a toast, which interrupts no game.
func (a *App) pollTables() {
	e := &a.env
	changed, news := e.Tables.Poll()
	a.stale = a.stale || changed
	switch news {
	case tables.NoNews:
	case tables.Solved:
		a.Notify(ui.Good, e.T("tables.solvedNews"))
	case tables.Deleted:
		a.Notify(ui.Good, e.T("tables.deletedNews"))
	case tables.FoundDamaged:
		a.Notify(ui.Bad, e.T("tables.damagedNews"))
	case tables.Failed:
		slog.Warn("work on the solved tables failed", "error", e.Tables.State().Failure)
		a.Notify(ui.Bad, e.T("tables.failedNews"))
	}
}
