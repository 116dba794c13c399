package screen

import (
	"errors"
	"math"

	"minemill/ai/tablebase"
	"minemill/game/files"
	"minemill/game/geom"
	"minemill/game/morris/tables"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// solvedTables is the card that solves Morris. Its first button keeps its place,
// and so the focus, through all that it turns into.
func (s *Scene) solvedTables() *ui.Widget {
	e, state := s.env, s.env.Tables.State()
	status, verb := s.tablesStatus(state)
	act := e.Tables.Solve
	if state.Activity == tables.Solving {
		act = e.Tables.Pause
	}
	do := ui.Button("solve", e.T(verb), act).Disable(!state.Known || state.Activity == tables.Deleting)
	buttons := []*ui.Widget{do.Describe(e.T("tables.about"))}
	if state.Used > 0 && state.Activity != tables.Solving {
		buttons = append(buttons, ui.Button("deleteTables", e.T("tables.delete"), s.deleteTables))
	}
	lines := []*ui.Widget{ui.Body(status)}
	if state.Failure != nil {
		lines = append(lines, ui.Text(s.explainTables(state.Failure), ui.Style{Ink: ui.BadInk}))
	}
	return card(e.T("tables.title"),
		ui.Note(e.T("tables.about")).Decoration(),
		ui.If(state.Known, ui.Column(4, lines...).Readable("tables")),
		ui.If(state.Activity == tables.Solving || state.Tables > 0 && !state.Complete(), progressBar(state.Share)),
		ui.Tiles(ui.Gap, buttons...),
	)
}

// tablesStatus returns a line on the tables, and the message for their button.
func (s *Scene) tablesStatus(state tables.State) (status, verb string) {
	e := s.env
	minutes := max(1, int(math.Round(state.Time.Minutes())))
	figures := i18n.Args{
		"done": e.Text.Percent(math.Floor(100*state.Share)/100, 0), "time": e.N("tables.minutes", minutes),
		"disk": s.gigabytes(state.Missing), "memory": s.gigabytes(state.Memory),
		"used": s.gigabytes(state.Used), "compressed": s.gigabytes(state.Disk),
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
func (s *Scene) gigabytes(bytes int64) string {
	return s.env.T("tables.gigabytes", i18n.Args{"size": s.env.Text.Decimal(max(0.1, float64(bytes)/1e9), 1)})
}

func (s *Scene) explainTables(err error) string {
	e := s.env
	if short, ok := errors.AsType[*tablebase.ShortageError](err); ok {
		figures := i18n.Args{"need": s.gigabytes(short.Need), "free": s.gigabytes(short.Free)}
		if short.Dir == "" {
			return e.T("tables.noMemory", figures)
		}
		return e.T("tables.noDisk", figures)
	}
	if errors.Is(err, tablebase.ErrBusy) {
		return e.T("tables.busy")
	}
	return files.Cause(e, err)
}

func (s *Scene) deleteTables() {
	e := s.env
	text := e.T("tables.deleteText", i18n.Args{"used": s.gigabytes(e.Tables.State().Used)})
	e.ConfirmErase(e.T("tables.deleteTitle"), text, e.T("common.cancel"), e.T("tables.delete"), func() {
		e.Tables.Delete()
		e.Focus("solve")
	})
}

// progressBar only repeats a figure that stands in the text above it.
func progressBar(share float64) *ui.Widget {
	const height = 6
	return ui.Custom(geom.Size{W: 120, H: height}, func(p *ui.Painter, w *ui.Widget) {
		done := w.Rect
		done.W = max(height, done.W*share)
		p.Round(w.Rect, height/2, paint.Mix(p.Theme.Line, p.Theme.Soft, 0.3))
		p.Round(done, height/2, p.Theme.Accent)
	}).Decoration()
}
