package shell

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/play/job"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// recentFiles stands in the place of a folder while the recent files are listed.
const recentFiles = ""

// browser is one dialog: some places, a folder's list, and a name.
type browser struct {
	*fileDialogs
	title, verb  string
	folderVerb   string
	extension    string // of the file to save, or empty when reading
	choose       func(path string)
	chooseFolder func(path string) // nil unless a folder may be chosen

	folder   string
	entries  []entry
	listed   []entry // those of the entries that are shown
	reading  bool
	visits   int // tells the answer for this folder from a late one
	allFiles bool
	name     string
	problem  string
}

func (b *browser) saving() bool { return b.extension != "" }

func (b *browser) open() {
	b.show()
	b.enter(b.last)
}

func (b *browser) show() {
	focus := "places"
	if b.saving() || b.name != "" {
		focus = "name"
	}
	b.env.OpenDialog(Dialog{Title: b.title, Width: 620, View: b.view, Focus: focus})
}

// reopen brings the dialog back as it was, to say what is wrong with a path.
func (b *browser) reopen(path string, err error) {
	b.show()
	b.complain(path, err)
}

func (b *browser) reopenIn(folder string) {
	b.name = ""
	b.show()
	b.enter(folder)
}

func (b *browser) complain(path string, err error) {
	b.problem = baseName(path) + ": " + Cause(b.env, err)
	b.env.Announce(b.problem)
}

// enter lists a folder, or the recent files.
func (b *browser) enter(folder string) {
	b.folder = folder
	b.entries, b.listed = nil, nil
	b.problem = ""
	b.reading = true
	b.visits++
	visit := b.visits
	read := func(context.Context) ([]entry, error) {
		if folder == recentFiles {
			return entriesAt(b.recent.read()), nil
		}
		entries, err := list(folder)
		if errors.Is(err, fs.ErrNotExist) && b.folders.offers(folder) {
			err = nil
		}
		return entries, err
	}
	job.Run(b.env.Jobs, read, func(entries []entry, err error) {
		if visit != b.visits {
			return
		}
		b.entries = entries
		b.reading = false
		b.filter(b.allFiles)
		if err != nil {
			b.complain(folder, err)
		} else if visit > 1 {
			b.env.Announce(ui.Join(b.place(), b.env.N("file.count", len(b.listed))))
		}
	})
}

// browse enters a folder from the list, whose rows the focus cannot outlive.
func (b *browser) browse(folder string) {
	b.enter(folder)
	b.env.Focus("up")
}

func (b *browser) filter(allFiles bool) {
	wanted := b.extensions
	if b.saving() {
		wanted = []string{b.extension}
	}
	b.allFiles = allFiles
	b.listed = slices.DeleteFunc(slices.Clone(b.entries), func(e entry) bool {
		return !allFiles && !e.isFolder && b.folder != recentFiles && !slices.Contains(wanted, strings.ToLower(filepath.Ext(e.path)))
	})
}

func (b *browser) place() string {
	if b.folder == recentFiles {
		return b.env.T("file.recentFiles")
	}
	return baseName(b.folder)
}

const rowHeight = 44

func (b *browser) view() *ui.Widget {
	e := b.env
	places := []ui.Option[string]{
		{Value: b.folders.Documents, Label: e.T("file.documents")},
		{Value: b.folders.Downloads, Label: e.T("file.downloads")},
		{Value: b.folders.Home, Label: e.T("file.home")},
	}
	if !b.saving() {
		places = append(places, ui.Option[string]{Value: recentFiles, Label: e.T("file.recent")})
	}
	rows := geom.Clamp(float64(int(e.Window.H-450)/rowHeight), 3, 8)
	list := ui.List("files", b.place(), len(b.listed), rowHeight, b.row)
	if len(b.listed) == 0 {
		list = ui.Column(0, ui.If(!b.reading && b.problem == "", ui.Note(e.T("file.none")))).Pad(12, 12)
	}
	dialog := ui.Column(ui.Gap,
		ui.Choice("places", e.T("file.places"), b.folder, b.enter, places...),
		b.pathBar(),
		list.MinHeight(rows*rowHeight),
		e.Field("name", e.T("file.name"), b.name, 1024, func(name string) { b.name, b.problem = name, "" }),
		ui.If(b.problem != "", ui.Text(b.problem, ui.Style{Size: ui.SmallSize, Ink: ui.BadInk})),
		ui.Tiles(ui.Gap, e.CancelButton(), b.confirmButton().Primary()),
	)
	dialog.Handle = func(_ *ui.Widget, a input.Action) bool { return ui.Run([]ui.Command{b.upCommand()}, a) }
	return dialog
}

func (b *browser) upCommand() ui.Command {
	above := filepath.Dir(b.folder)
	return ui.Command{
		Name: b.env.T("file.up"), Keys: ui.Keys(input.Backspace, input.PadY), Do: func() { b.browse(above) },
		Disabled: b.folder == recentFiles || above == b.folder,
	}
}

func (b *browser) pathBar() *ui.Widget {
	e, where := b.env, ui.Column(0, ui.Line(b.place(), ui.Style{Bold: true}))
	if above := filepath.Dir(b.folder); b.folder != recentFiles && above != b.folder {
		where = ui.Column(0, where, ui.Line(printable(above), ui.Style{Size: 13, Ink: ui.SoftInk}))
	}
	up := b.upCommand().Button("up").Icon(ui.IconUp).Describe(e.T("file.inFolder", i18n.Args{"name": b.place()}))
	all := ui.If(!b.saving(), ui.Switch("all", e.T("file.allFiles"), b.allFiles, b.filter))
	return ui.Flow(ui.Gap, ui.Row(ui.Gap, up, where.Grow()).MinWidth(130).Grow(), all)
}

func (b *browser) row(i int) *ui.Widget {
	e, item := b.env, b.listed[i]
	icon, note, do := ui.IconFile, e.Date(item.changed), func() { b.choose(item.path) }
	kind := note
	if item.isFolder {
		icon = ui.IconFolder
		note, kind = "", e.T("file.folder")
		do = func() { b.browse(item.path) }
	}
	dateStyle := ui.Style{Size: ui.SmallSize, Ink: ui.SoftInk, Align: paint.Right}
	date := ui.If(note != "" && e.Window.W >= 480, ui.Line(note, dateStyle).Width(100))
	row := ui.Row(10, ui.Symbol(icon, 20, ui.SoftInk), ui.Line(baseName(item.path), ui.Style{}).Grow(), date).Pad(10, 0)
	row.Label = baseName(item.path)
	return row.Pressable("file/"+strconv.Itoa(i), do).Describe(kind)
}

func (b *browser) confirmButton() *ui.Widget {
	e, unnamed := b.env, strings.TrimSpace(b.name) == ""
	if unnamed && b.chooseFolder != nil {
		choose := e.Closing(func() { b.chooseFolder(b.folder) })
		return ui.Button("confirm", b.folderVerb, choose).Disable(b.folder == recentFiles)
	}
	return ui.Button("confirm", b.verb, func() { b.choose(b.folders.resolve(cmp.Or(b.folder, b.last), b.name)) }).Disable(unnamed)
}
