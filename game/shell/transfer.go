package shell

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"minemill/game/archive"
	"minemill/game/play/job"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/i18n"
)

// exportRecords asks where to save all the records, and saves them.
func (a *App) exportRecords() {
	a.ShowSave(a.env.FileName("minemill", ".json"), func() ([]byte, error) {
		var data bytes.Buffer
		err := archive.Export(context.Background(), a.options.Store, Archives(a.options.Games), &data)
		return data.Bytes(), err
	})
}

// importRecords asks for a file or a folder, and adds its games to the records.
func (a *App) importRecords() {
	a.files.ChooseFileOrFolder(a.env.T("records.importTitle"), func(path string) {
		a.runImport(func(ctx context.Context, im *archive.Import) (archive.Totals, error) { return im.Run(ctx, path) })
	})
}

func (a *App) undoImportCommand() ui.Command {
	e, stored := &a.env, a.options.Store
	last, found := stored.LastImport()
	undo := func() {
		work := func(ctx context.Context) (store.ID, error) { return last.ID, stored.UndoImport(ctx, last.ID) }
		job.Run(e.Jobs, work, func(_ store.ID, err error) {
			if err != nil {
				e.Alert(e.T("records.undoFailed"), Cause(e, err))
				return
			}
			e.Notify(ui.Good, e.T("records.undoDone"))
		})
	}
	return ui.Command{Name: e.T("records.undoImport"), Disabled: !found, Do: func() {
		from := e.T("records.undoFrom", i18n.Args{"name": last.Source, "date": e.Date(last.Began.Local())})
		text := sentences(from, e.countIfAny("records.undoAdded", last.Added), e.countIfAny("records.undoUpdated", last.Updated))
		e.ConfirmErase(e.T("records.undoTitle"), text, e.T("common.cancel"), e.T("records.undoYes"), undo)
	}}
}

func (e *Env) countIfAny(id string, n int) string {
	if n == 0 {
		return ""
	}
	return e.N(id, n)
}

func sentences(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " ")
}

// importing is an import under way.
type importing struct {
	app    *App
	totals atomic.Pointer[archive.Totals]
	faults []fault // the import's own until it has ended
}

type fault struct {
	path string
	err  error
}

// runImport runs an import, says what it did, and opens Records where its games are.
func (a *App) runImport(work func(context.Context, *archive.Import) (archive.Totals, error)) {
	im := &importing{app: a}
	im.totals.Store(&archive.Totals{})
	run := &archive.Import{
		Store:    a.options.Store,
		Games:    Archives(a.options.Games),
		Progress: func(t archive.Totals) { im.totals.Store(&t) },
		Report:   func(path string, err error) { im.faults = append(im.faults, fault{path, err}) },
	}
	start := func(ctx context.Context) (archive.Totals, error) { return work(ctx, run) }
	runWithProgress(&a.env, a.env.T("records.importing"), im.progress, start, im.ended)
}

func (im *importing) progress() (text string, share float64) {
	e, t := &im.app.env, im.totals.Load()
	if t.Files == 0 {
		return e.T("records.searching"), 0
	}
	text = e.T("records.filesDone", i18n.Args{"done": e.Whole(t.Done), "files": e.Whole(t.Files)})
	if games := t.Added + t.Updated + t.Known; games > 0 {
		text += " · " + e.N("records.found", games)
	}
	return text, float64(t.Done) / float64(t.Files)
}

func (im *importing) ended(totals archive.Totals, err error) {
	e := &im.app.env
	if totals.Latest.ID != "" && !errors.Is(err, context.Canceled) {
		im.app.showRecordsLike(totals.Latest)
	}
	news := sentences(
		e.N("file.imported", totals.Added),
		e.countIfAny("records.updated", totals.Updated),
		e.countIfAny("records.known", totals.Known),
		e.countIfAny("records.passedOver", totals.PassedOver))
	switch {
	case errors.Is(err, context.Canceled):
		e.Toast(sentences(e.T("records.importStopped"), news))
	case err != nil:
		e.Alert(e.T("records.importStopped"), sentences(Cause(e, err), news))
	case totals.Faults > 0:
		im.listFaults(e.N("records.faults", totals.Faults), news)
	case len(im.faults) > 0:
		im.listFaults(e.N("records.warnings", len(im.faults)), news)
	default:
		e.Notify(ui.Good, news)
	}
}

func (im *importing) listFaults(title, news string) {
	const faultHeight, mostShown = 56, 4
	e := &im.app.env
	e.OpenDialog(Dialog{Title: title, Text: news, Width: 560, Focus: "close", View: func() *ui.Widget {
		list := ui.List("faults", title, len(im.faults), faultHeight, func(i int) *ui.Widget {
			name := ui.Line(baseName(im.faults[i].path), ui.Style{Size: 15, Bold: true})
			return ui.Column(0, name, ui.Note(im.explain(im.faults[i].err))).Pad(4, 4).Readable("fault/" + strconv.Itoa(i))
		})
		return ui.Column(14, list.MinHeight(faultHeight*float64(min(len(im.faults)+1, mostShown))), e.CloseButton().Primary())
	}})
}

func (im *importing) explain(err error) string {
	e := &im.app.env
	export, ofExport := errors.AsType[*archive.ExportError](err)
	switch {
	case errors.Is(err, archive.ErrZipTooLarge):
		return e.T("records.zipTooLarge")
	case errors.Is(err, archive.ErrNoBackup):
		return e.T("records.noBackup")
	case ofExport && export.Fault == archive.UnknownRecords:
		return e.T("records.unknownLeftOut")
	}
	return im.app.explain(err)
}
