// Package archive moves games into the records and out of them: exports, folders
// of replays, files of Morris games, and the history as a table.
package archive

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
	"minemill/game/settings"
	"minemill/internal/textfile"
	"minemill/minesweeper/format"
	"minemill/morris/pgn"
)

// Store is what this package needs of store.Store.
type Store interface {
	Read(ctx context.Context, work func(sqlite.Reader) error) error
	Add(ctx context.Context, entries []records.Entry) (added int, err error)
	Settings() settings.Settings
}

// What can be wrong with a file, beside the faults of its form.
var (
	ErrUnknownForm = errors.New("this is not an export, a Minesweeper replay or a Morris record")
	ErrNoGame      = errors.New("it holds a board or a position, but no game that was played")
)

// Totals is how far an import has come.
type Totals struct {
	Files, Done, Failed int
	Added, Known        int // games, lessons and puzzles that were new, and that were not
	// Last is the kind of the last game read. Its time is zero if there was none.
	Last records.Played
}

// An Import adds files to the records. It writes them some hundreds at a time, so
// one that is stopped keeps what it had written, and can simply be run again.
type Import struct {
	Store    Store
	Stdin    io.Reader                    // what the path "-" stands for, if set
	Progress func(Totals)                 // is called after each file
	Failed   func(path string, err error) // is called once for each file that cannot be read

	totals Totals
	batch  []records.Entry
	bytes  int
}

// The size of a batch, which is one transaction. An export is never split.
const (
	batchEntries = 1000
	batchBytes   = 4 << 20
)

// Run imports files, and folders to any depth. A bad file stops no other. The
// error is that of the store or of ctx.
func (im *Import) Run(ctx context.Context, paths ...string) (Totals, error) {
	var files []string
	for _, path := range paths {
		files = append(files, im.list(ctx, path)...)
	}
	im.totals.Files = len(files)
	for _, path := range files {
		if ctx.Err() != nil {
			break
		}
		if err := im.read(ctx, path); err != nil {
			im.fail(path, err)
		}
		if len(im.batch) >= batchEntries || im.bytes >= batchBytes {
			if err := im.write(ctx); err != nil {
				return im.totals, err
			}
		}
		im.totals.Done++
		im.Progress(im.totals)
	}
	err := cmp.Or(im.write(context.WithoutCancel(ctx)), ctx.Err())
	return im.totals, err
}

func (im *Import) fail(path string, err error) {
	im.totals.Failed++
	im.Failed(path, err)
}

// list returns the files under a path, less those that file managers leave about.
func (im *Import) list(ctx context.Context, root string) (files []string) {
	if info, err := os.Stat(root); root == "-" && im.Stdin != nil || err != nil || !info.IsDir() {
		return []string{root}
	}
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		switch {
		case err != nil:
			im.fail(path, err)
		case name != "." && isLitter(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Type().IsRegular():
			files = append(files, path)
		case entry.Type()&fs.ModeSymlink != 0:
			if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
				files = append(files, path)
			}
		}
		return ctx.Err()
	})
	return files
}

func isLitter(name string) bool {
	return strings.HasPrefix(name, "._") || slices.Contains([]string{".ds_store", "thumbs.db", "desktop.ini", ".git"}, strings.ToLower(name))
}

// read adds a file's entries to the batch.
func (im *Import) read(ctx context.Context, path string) error {
	source, modified := im.Stdin, time.Now()
	if path != "-" || source == nil {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil {
			modified = info.ModTime()
		}
		source = file
	}
	in := bufio.NewReader(source)
	if start, _ := in.Peek(exportStart); IsExport(start) {
		entries, err := ReadExport(in)
		im.queue(entries...)
		return err
	}
	// textfile.ReadAll would set aside room for the largest file, thousands of times over.
	data, err := io.ReadAll(io.LimitReader(in, textfile.MaxSize+1))
	if err != nil {
		return err
	} else if len(data) > textfile.MaxSize {
		return textfile.ErrTooLarge
	}
	switch file, err := format.Read(data); {
	case errors.Is(err, format.ErrUnknownForm):
		return im.readMorris(ctx, data, modified)
	case err != nil:
		return err
	case file.Replay != nil:
		if entry, begun := records.ImportedMines(*file.Replay, modified); begun {
			im.queue(entry)
			return nil
		}
	}
	return ErrNoGame
}

// readMorris takes every good game of a file, and returns the first fault.
func (im *Import) readMorris(ctx context.Context, data []byte, modified time.Time) (first error) {
	games, faults := 0, 0
	for tree, err := range pgn.ReadTrees(data) {
		switch {
		case ctx.Err() != nil:
			return nil
		case errors.Is(err, pgn.ErrNotRecord):
			return ErrUnknownForm
		case err != nil:
			first, faults = cmp.Or(first, err), faults+1
		case tree.Root().Next() != nil:
			im.queue(treeEntry(tree, modified))
			games++
		}
	}
	switch {
	case faults > 1:
		return fmt.Errorf("%w (%d games in the file could not be read)", first, faults)
	case games+faults == 0:
		return ErrNoGame
	}
	return first
}

func treeEntry(tree *pgn.Tree, undated time.Time) records.Entry {
	game, rec := records.ImportedMorris(tree, undated)
	return records.MorrisEntry(rec, game)
}

func (im *Import) queue(entries ...records.Entry) {
	for _, e := range entries {
		im.batch, im.bytes = append(im.batch, e), im.bytes+len(e.Game)+len(e.Replay)
		if e.Mines != nil {
			im.totals.Last = records.Played{At: e.Ended(), Board: e.Mines.Board()}
		} else if e.Morris != nil {
			im.totals.Last = records.Played{At: e.Ended(), Morris: true, Rules: e.Morris.Rules}
		}
	}
}

func (im *Import) write(ctx context.Context) error {
	added, err := Add(ctx, im.Store, im.batch)
	if err == nil {
		im.totals.Added, im.totals.Known = im.totals.Added+added, im.totals.Known+len(im.batch)-added
	}
	im.batch, im.bytes = nil, 0
	return err
}

// Add adds the entries that are not in the records yet, all or none, and returns
// how many those were. The saved file of a game that was played here is not new.
func Add(ctx context.Context, to Store, entries []records.Entry) (added int, err error) {
	fresh := entries
	err = to.Read(ctx, func(r sqlite.Reader) (err error) {
		fresh, err = r.NotPlayedHere(ctx, entries)
		return err
	})
	if err != nil {
		return 0, err
	}
	return to.Add(ctx, fresh)
}

// AddTrees is Add for games of Morris that have been read from a file.
func AddTrees(ctx context.Context, to Store, trees []*pgn.Tree) (added int, err error) {
	entries := make([]records.Entry, len(trees))
	for i, tree := range trees {
		entries[i] = treeEntry(tree, time.Now())
	}
	return Add(ctx, to, entries)
}
