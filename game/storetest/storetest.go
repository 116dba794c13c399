// Package storetest opens stores with both games in them, and makes games to put there.
package storetest

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minemill/game/archive"
	mines "minemill/game/mines/history"
	minesprefs "minemill/game/mines/prefs"
	morris "minemill/game/morris/history"
	morrisprefs "minemill/game/morris/prefs"
	"minemill/game/play"
	"minemill/game/settings"
	"minemill/game/store"
)

// Tables returns every kind of entry.
func Tables() store.Tables { return slices.Concat(mines.Tables(), morris.Tables(), play.Tables()) }

// Contents returns all that both games keep.
func Contents() store.Contents {
	return store.Contents{Tables: Tables(), Settings: []settings.Section{minesprefs.Default(), morrisprefs.Default()}}
}

// Games returns each game's part in importing and exporting.
func Games() []archive.Game { return []archive.Game{mines.Archive(), morris.Archive()} }

// A Window is a store as one running program sees it.
type Window struct {
	*store.Store
	*play.Progress
	Dirs   store.Dirs
	Mines  *mines.History
	Morris *morris.History
}

// Start opens a store, and does not wait for it.
func Start(dirs store.Dirs) *Window { return On(store.Open(dirs, Contents()), dirs) }

// On returns the window on a store that is open.
func On(s *store.Store, dirs store.Dirs) *Window {
	return &Window{s, play.NewProgress(s), dirs, mines.New(s), morris.New(s)}
}

// Open returns a store whose records have been read, and closes it when the test ends.
func Open(t testing.TB, dirs store.Dirs) *Window {
	t.Helper()
	w := Start(dirs)
	t.Cleanup(func() { _ = w.Close() })
	_ = w.Flush(t.Context()) // nothing waits to be written
	return w
}

// New is Open in a new folder.
func New(t testing.TB) *Window {
	t.Helper()
	return Open(t, store.DirsIn(t.TempDir()))
}

// Reopen closes the store, and opens its files again.
func (w *Window) Reopen(t testing.TB) *Window {
	t.Helper()
	OK(t, w.Close())
	return Open(t, w.Dirs)
}

// Export returns all that is stored.
func (w *Window) Export(t testing.TB) string {
	t.Helper()
	var out bytes.Buffer
	OK(t, archive.Export(t.Context(), w.Store, Games(), &out))
	return out.String()
}

// Earned returns the entries of an export, sorted.
func (w *Window) Earned(t testing.TB) []string {
	t.Helper()
	var lines []string
	OK(t, w.Entries(t.Context(), func(e store.Entry) error {
		lines = append(lines, string(e.ExportLine()))
		return nil
	}))
	slices.Sort(lines)
	return lines
}

// ImportText imports a text, in which there must be no fault.
func (w *Window) ImportText(t testing.TB, text string) store.Counts {
	t.Helper()
	im := w.importer(func(_ string, err error) {
		if !archive.IsWarning(err) {
			t.Errorf("importing %.200q: %v", text, err)
		}
	})
	im.Stdin = strings.NewReader(text)
	totals, err := im.Run(t.Context(), "-")
	OK(t, err)
	return totals.Counts
}

// ImportPaths imports files, and also returns each fault and warning, by the name of its file.
func (w *Window) ImportPaths(t testing.TB, paths ...string) (archive.Totals, map[string][]error) {
	t.Helper()
	reports := map[string][]error{}
	im := w.importer(func(path string, err error) { reports[filepath.Base(path)] = append(reports[filepath.Base(path)], err) })
	totals, err := im.Run(t.Context(), paths...)
	OK(t, err)
	return totals, reports
}

func (w *Window) importer(report func(string, error)) *archive.Import {
	return &archive.Import{Store: w.Store, Games: Games(), Progress: func(archive.Totals) {}, Report: report}
}

// CopyOf returns a new folder with what another holds.
func CopyOf(t testing.TB, folder string) string {
	t.Helper()
	root := t.TempDir()
	OK(t, os.CopyFS(root, os.DirFS(folder)))
	return root
}

// OK ends the test at an error.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
