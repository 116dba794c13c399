package screen

import (
	"errors"
	"log/slog"
	"math"

	"minemill/ai/tablebase"
	"minemill/game/morris/tables"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
)

func (e *Env) openTables() {
	e.OpenDialog(shell.Dialog{Title: e.T("tables.title"), Text: e.T("tables.about"), Width: 500, Cross: true, View: e.tablesView})
}

// tablesView is the dialog that solves Morris. Its first button keeps its place,
// and so the focus, through all that it turns into.
func (e *Env) tablesView() *ui.Widget {
	state := e.Tables.State()
	status, verb := e.tablesStatus(state)
	act := e.Tables.Solve
	if state.Activity == tables.Solving {
		act = e.Tables.Pause
	}
	do := ui.Button("solve", e.T(verb), act).Disable(!state.Known || state.Activity == tables.Deleting)
	buttons := []*ui.Widget{do}
	if state.Used > 0 && state.Activity != tables.Solving {
		buttons = append(buttons, ui.Button("deleteTables", e.T("tables.delete"), e.deleteTables).Destructive())
	}
	lines := []*ui.Widget{ui.Body(status)}
	if state.Failure != nil {
		lines = append(lines, ui.Text(e.explainTables(state.Failure), ui.Style{Ink: ui.BadInk}))
	}
	underWay := state.Activity == tables.Solving || state.Tables > 0 && !state.Complete()
	return ui.Column(14,
		ui.If(state.Known, ui.Column(4, lines...).Readable("tables")),
		ui.If(underWay, ui.Progress(ui.AccentInk, state.Share).Decoration()),
		ui.Tiles(ui.Gap, buttons...),
	)
}

// tablesStatus returns a line on the tables, and the message for their button.
func (e *Env) tablesStatus(state tables.State) (status, verb string) {
	minutes := max(1, int(math.Round(state.Time.Minutes())))
	figures := i18n.Args{
		"done": e.Text.Percent(math.Floor(100*state.Share)/100, 0), "time": e.N("tables.minutes", minutes),
		"disk": e.gigabytes(state.Missing), "memory": e.gigabytes(state.Memory),
		"used": e.gigabytes(state.Used), "compressed": e.gigabytes(state.Disk),
	}
	switch {
	case state.Activity == tables.Solving:
		return e.T("tables.working", figures), "tables.pause"
	case state.Tables == 0:
		return e.T("tables.needs", figures), "tables.solve"
	case !state.Complete():
		return e.T("tables.paused", figures), "tables.resume"
	case state.Damaged:
		return e.T("tables.damaged"), "tables.repair"
	case state.Plain:
		return e.T("tables.plain", figures), "tables.compress"
	}
	return e.T("tables.solved", figures), "tables.check"
}

// gigabytes never writes a size as none.
func (e *Env) gigabytes(bytes int64) string {
	return e.T("tables.gigabytes", i18n.Args{"size": e.Text.Decimal(max(0.1, float64(bytes)/1e9), 1)})
}

func (e *Env) explainTables(err error) string {
	if short, ok := errors.AsType[*tablebase.ShortageError](err); ok {
		figures := i18n.Args{"need": e.gigabytes(short.Need), "free": e.gigabytes(short.Free)}
		if short.Dir == "" {
			return e.T("tables.noMemory", figures)
		}
		return e.T("tables.noDisk", figures)
	}
	if errors.Is(err, tablebase.ErrBusy) {
		return e.T("tables.busy")
	}
	return shell.Cause(e.Env, err)
}

func (e *Env) deleteTables() {
	text := e.T("tables.deleteText", i18n.Args{"used": e.gigabytes(e.Tables.State().Used)})
	e.ConfirmErase(e.T("tables.deleteTitle"), text, e.T("common.cancel"), e.T("tables.delete"), func() {
		e.Tables.Delete()
		e.Focus("solve")
	})
}

// UpdateTables tells of the solved tables on whatever screen the player is. It is
// only ever a toast, which interrupts no game.
func (e *Env) UpdateTables() (changed bool) {
	changed, news := e.Tables.Poll()
	switch news {
	case tables.NoNews:
	case tables.Solved:
		e.Notify(ui.Good, e.T("tables.solvedNews"))
	case tables.Deleted:
		e.Notify(ui.Good, e.T("tables.deletedNews"))
	case tables.FoundDamaged:
		e.Notify(ui.Bad, e.T("tables.damagedNews"))
	case tables.Failed:
		slog.Warn("work on the solved tables failed", "error", e.Tables.State().Failure)
		e.Notify(ui.Bad, e.T("tables.failedNews"))
	}
	return changed
}
