package shell

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"minemill/game/archive"
	"minemill/game/store"

	"minemill/game/platform/access"
	"minemill/game/play/job"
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

// progressInterval is how often the bar of an import moves.
const progressInterval = 100 * time.Millisecond

// importing is an import under way, behind a dialog that can stop it.
type importing struct {
	app        *App
	progress   atomic.Pointer[archive.Totals]
	faults     []fault // the import's own until it has ended
	dialogOpen bool
}

type fault struct {
	path string
	err  error
}

// runImport runs an import, says what it did, and opens Records where its games are.
func (a *App) runImport(work func(context.Context, *archive.Import) (archive.Totals, error)) {
	e, im := &a.env, &importing{app: a}
	running, stop := context.WithCancel(context.Background())
	dismissed := func() {
		im.dialogOpen = false
		stop()
	}
	im.dialogOpen = true
	im.progress.Store(&archive.Totals{})
	e.OpenDialog(Dialog{Title: e.T("records.importing"), Dismissed: dismissed, View: func() *ui.Widget {
		return ui.Column(14, im.bar(), ui.Button("cancel", e.T("common.cancel"), e.Closing(dismissed)))
	}})
	job.Run(e.Jobs, func(quitting context.Context) (archive.Totals, error) {
		defer stop()
		defer context.AfterFunc(quitting, stop)()
		run := archive.Import{
			Store: im.app.options.Store, Games: Archives(im.app.options.Games),
			Progress: func(t archive.Totals) { im.progress.Store(&t) },
			Report:   func(path string, err error) { im.faults = append(im.faults, fault{path, err}) },
		}
		return work(running, &run)
	}, im.ended)
	im.redrawSoon()
}

// redrawSoon keeps the bar moving, as the window redraws whenever a job ends.
func (im *importing) redrawSoon() {
	if !im.dialogOpen {
		return
	}
	wait := func(context.Context) (time.Time, error) { return <-time.After(progressInterval), nil }
	job.Run(im.app.env.Jobs, wait, func(time.Time, error) { im.redrawSoon() })
}

func (im *importing) bar() *ui.Widget {
	e, t := &im.app.env, im.progress.Load()
	text := e.T("records.searching")
	if t.Files > 0 {
		text = e.T("records.filesDone", i18n.Args{"done": e.Whole(t.Done), "files": e.Whole(t.Files)})
	}
	bar := ui.Progress(ui.AccentInk, float64(t.Done)/float64(max(t.Files, 1)))
	games := e.countIfAny("records.found", t.Added+t.Updated+t.Known)
	return ui.Column(ui.Gap, ui.Body(text), bar, ui.Note(games)).As(access.RoleLabel, text).Readable("progress")
}

func (im *importing) ended(totals archive.Totals, err error) {
	e := &im.app.env
	if im.dialogOpen {
		im.dialogOpen = false
		e.CloseDialog()
		if totals.Latest.ID != "" {
			im.app.showRecordsLike(totals.Latest)
		}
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
