package shell

import (
	"bytes"
	"context"
	"errors"
	"strconv"
	"sync/atomic"
	"time"

	"minemill/game/archive"
	"minemill/game/store"

	"minemill/game/geom"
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

// importRecords asks for a file or a folder, and adds its games to the records. It
// then calls show with the last game read.
func (a *App) importRecords(show func(store.Entry)) {
	a.files.ChooseFileOrFolder(a.env.T("records.importTitle"), func(path string) {
		im := &importing{app: a, show: show}
		im.start(path)
	})
}

// progressInterval is how often the bar of an import moves.
const progressInterval = 100 * time.Millisecond

// importing is an import under way, behind a dialog that can stop it.
type importing struct {
	app        *App
	show       func(store.Entry)
	progress   atomic.Pointer[archive.Totals]
	faults     []fault // the import's own until it has ended
	dialogOpen bool
}

type fault struct {
	path string
	err  error
}

func (im *importing) start(path string) {
	e := &im.app.env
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
		return run.Run(running, path)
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
	bar := ui.Custom(geom.Size{H: 8}, func(p *ui.Painter, w *ui.Widget) {
		p.Round(w.Rect, 4, p.Theme.Line)
		if t.Done > 0 {
			p.Round(geom.R(w.Rect.X, w.Rect.Y, max(8, w.Rect.W*float64(t.Done)/float64(t.Files)), w.Rect.H), 4, p.Theme.Accent)
		}
	})
	return ui.Column(ui.Gap, ui.Body(text), bar).As(access.RoleLabel, text).Readable("progress")
}

func (im *importing) ended(totals archive.Totals, err error) {
	e := &im.app.env
	if im.dialogOpen {
		im.dialogOpen = false
		e.CloseDialog()
		if totals.Latest.ID != "" {
			im.show(totals.Latest)
		}
	}
	news := e.N("file.imported", totals.Added)
	if totals.Known > 0 {
		news += " " + e.N("records.known", totals.Known)
	}
	switch {
	case errors.Is(err, context.Canceled):
		e.Toast(e.T("records.importStopped") + " " + news)
	case err != nil:
		e.Alert(e.T("file.notImported"), Cause(e, err))
	case len(im.faults) == 0:
		e.Notify(ui.Good, news)
	default:
		im.listFaults(news)
	}
}

func (im *importing) listFaults(news string) {
	const faultHeight, mostShown = 56, 4
	e := &im.app.env
	title := e.N("records.filesFailed", len(im.faults))
	e.OpenDialog(Dialog{Title: title, Text: news, Width: 560, Focus: "close", View: func() *ui.Widget {
		list := ui.List("faults", title, len(im.faults), faultHeight, func(i int) *ui.Widget {
			name := ui.Line(baseName(im.faults[i].path), ui.Style{Size: 15, Bold: true})
			return ui.Column(0, name, ui.Note(im.app.explain(im.faults[i].err))).Pad(4, 4).Readable("fault/" + strconv.Itoa(i))
		})
		return ui.Column(14, list.MinHeight(faultHeight*float64(min(len(im.faults)+1, mostShown))), e.CloseButton().Primary())
	}})
}
