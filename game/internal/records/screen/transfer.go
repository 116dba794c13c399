package screen

import (
	"bytes"
	"context"
	"errors"
	"strconv"
	"sync/atomic"
	"time"

	"minemill/game/files"
	"minemill/game/geom"
	"minemill/game/internal/records"
	"minemill/game/internal/records/archive"
	minesscreen "minemill/game/mines/screen"
	morrisscreen "minemill/game/morris/screen"
	"minemill/game/platform/access"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/internal/textfile"
)

// Export asks where to save all the records, and saves them.
func Export(e *scene.Env) {
	stored := e.Store
	e.ShowSave(e.FileName("minemill", ".json"), func() ([]byte, error) {
		var data bytes.Buffer
		err := archive.Export(context.Background(), stored, &data)
		return data.Bytes(), err
	})
}

// Import asks for a file or a folder, and adds its games to the records.
func Import(e *scene.Env) { chooseImport(e, func(records.Played) {}) }

// chooseImport is Import, and then calls show with the kind of the last game read.
func chooseImport(e *scene.Env, show func(records.Played)) {
	e.ChooseFileOrFolder(e.T("records.importTitle"), func(path string) { (&importing{env: e, show: show}).start(path) })
}

// progressInterval is how often the bar of an import moves.
const progressInterval = 100 * time.Millisecond

// importing is an import under way, behind a dialog that can stop it.
type importing struct {
	env      *scene.Env
	show     func(records.Played)
	progress atomic.Pointer[archive.Totals]
	faults   []fault // the import's own until it has ended
	open     bool    // the dialog is
}

type fault struct {
	path string
	err  error
}

func (im *importing) start(path string) {
	e, stored := im.env, im.env.Store
	running, stop := context.WithCancel(context.Background())
	dismissed := func() { im.open = false; stop() }
	im.open = true
	im.progress.Store(&archive.Totals{})
	e.OpenDialog(scene.Dialog{Title: e.T("records.importing"), Dismissed: dismissed, View: func() *ui.Widget {
		return ui.Column(14, im.bar(), ui.Button("cancel", e.T("common.cancel"), e.Closing(dismissed)))
	}})
	e.Background(func(quitting context.Context) func() {
		defer stop()
		defer context.AfterFunc(quitting, stop)()
		run := archive.Import{
			Store: stored, Progress: func(t archive.Totals) { im.progress.Store(&t) },
			Failed: func(path string, err error) { im.faults = append(im.faults, fault{path, err}) },
		}
		totals, err := run.Run(running, path)
		return func() { im.ended(totals, err) }
	})
	im.redrawSoon()
}

// redrawSoon keeps the bar moving, as the window redraws whenever a task ends.
func (im *importing) redrawSoon() {
	if im.open {
		im.env.Background(func(context.Context) func() {
			time.Sleep(progressInterval)
			return im.redrawSoon
		})
	}
}

func (im *importing) bar() *ui.Widget {
	e, t := im.env, im.progress.Load()
	text := e.T("records.searching")
	if t.Files > 0 {
		text = e.T("records.filesDone", i18n.Args{"done": whole(e, t.Done), "files": whole(e, t.Files)})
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
	e := im.env
	if im.open {
		im.open = false
		e.CloseDialog()
		if !totals.Last.At.IsZero() {
			im.show(totals.Last)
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
		e.Alert(e.T("file.notImported"), files.Cause(e, err))
	case len(im.faults) == 0:
		e.Notify(ui.Good, news)
	default:
		im.listFaults(news)
	}
}

func (im *importing) listFaults(news string) {
	const faultHeight, mostShown = 56, 4
	e := im.env
	e.OpenDialog(scene.Dialog{Title: e.N("records.filesFailed", len(im.faults)), Text: news, Width: 560, Focus: "close", View: func() *ui.Widget {
		list := ui.List("faults", e.N("records.filesFailed", len(im.faults)), len(im.faults), faultHeight, func(i int) *ui.Widget {
			return ui.Column(0, ui.Line(files.Name(im.faults[i].path), ui.Style{Size: 15, Bold: true}), ui.Note(ExplainFile(e, im.faults[i].err))).
				Pad(4, 4).Readable("fault/" + strconv.Itoa(i))
		})
		return ui.Column(14, list.MinHeight(faultHeight*float64(min(len(im.faults)+1, mostShown))), e.CloseButton().Primary())
	}})
}

// ExplainFile says in the player's language why a file of games could not be read.
func ExplainFile(e *scene.Env, err error) string {
	if text := minesscreen.ExplainFile(e, err); text != "" {
		return text
	}
	if text, ok := morrisscreen.Explain(e, err); ok {
		return text
	}
	fault, ofExport := errors.AsType[*archive.ExportError](err)
	switch {
	case ofExport && fault.Fault == archive.NewerExport:
		return e.T("file.newerExport")
	case ofExport && fault.Fault == archive.ExportTooLarge:
		return e.T("records.exportTooLarge")
	case ofExport && fault.Line > 0:
		return e.T("file.badExport", i18n.Args{"line": fault.Line})
	case ofExport, errors.Is(err, archive.ErrUnknownForm):
		return e.T("file.unknown")
	case errors.Is(err, archive.ErrNoGame):
		return e.T("records.noGame")
	case errors.Is(err, textfile.ErrTooLarge):
		return e.T("file.tooLarge")
	}
	return files.Cause(e, err)
}
