package archive

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"minemill/game/store"
	"minemill/internal/textfile"
)

// Totals is how far an import has come.
type Totals struct {
	store.Counts
	Files, Done int
	PassedOver  int // files that were only found, and are no game
	Faults      int // files and games that could not be read
	// Latest is the last game that was read. Its ID is empty if there was none.
	Latest store.Entry
}

// An Import adds files to the records. It writes their games some hundreds at a
// time, so one that is stopped keeps what it had read, and can simply be run again.
type Import struct {
	Store    *store.Store
	Games    []Game
	Stdin    io.Reader                    // what the path "-" stands for, if set
	Progress func(Totals)                 // is called after each file, and each batch
	Report   func(path string, err error) // is called for each fault and each Warning

	totals     Totals
	run        store.Import
	batch      []store.Entry
	batchBytes int
	writing    chan written // not nil while a batch is being written
	storeErr   error
}

type written struct {
	run store.Import
	err error
}

// The size of a batch, which is one transaction. An export is never split.
const (
	batchEntries = 1000
	batchBytes   = 4 << 20
)

// Run imports files, zip files, and folders to any depth. A bad file stops no other.
// The error is that of the store or of ctx.
func (im *Import) Run(ctx context.Context, paths ...string) (Totals, error) {
	im.run = store.NewImport(filepath.Base(paths[0]))
	files := search{entered: map[string]bool{}, fail: im.report}
	for _, path := range paths {
		if path == "-" && im.Stdin != nil {
			open := func() (io.ReadCloser, error) { return io.NopCloser(im.Stdin), nil }
			files.sources = append(files.sources, source{path: path, modified: time.Now(), open: open})
		} else {
			files.add(ctx, path, false)
		}
	}
	im.totals.PassedOver = files.other
	im.readAll(ctx, files.sources)
	return im.finish(ctx)
}

// Add imports entries that have been read already, all or none.
func (im *Import) Add(ctx context.Context, name string, entries []store.Entry) (Totals, error) {
	im.run = store.NewImport(name)
	im.queue(entries...)
	return im.finish(ctx)
}

func (im *Import) finish(ctx context.Context) (Totals, error) {
	im.writeBatch()
	im.awaitWrite()
	if im.storeErr == nil && im.totals.Added+im.totals.Updated > 0 {
		if err := im.Store.BackUp(context.WithoutCancel(ctx)); err != nil {
			im.report(im.run.Source, Warning{fmt.Errorf("%w: %w", ErrNoBackup, err)})
		}
	}
	return im.totals, cmp.Or(im.storeErr, ctx.Err())
}

// ErrNoBackup is the Warning of an import whose games are in no backup yet.
var ErrNoBackup = errors.New("the games were added, but the backup could not be renewed")

func (im *Import) stopped(ctx context.Context) bool { return ctx.Err() != nil || im.storeErr != nil }

func (im *Import) report(path string, err error) {
	if !IsWarning(err) {
		im.totals.Faults++
	}
	im.Report(path, err)
}

func (im *Import) readAll(ctx context.Context, sources []source) {
	im.totals.Files += len(sources)
	for _, src := range sources {
		if im.stopped(ctx) {
			return
		}
		switch err := im.read(ctx, src); {
		case src.found && (errors.Is(err, ErrUnknownForm) || errors.Is(err, ErrNoGame)):
			im.totals.PassedOver++
		case err != nil:
			im.report(src.path, err)
		}
		im.writeIfFull()
		im.totals.Done++
		im.Progress(im.totals)
	}
}

// read imports one file, and returns the fault that concerns all of it.
func (im *Import) read(ctx context.Context, src source) error {
	// Films and the like are not worth reading, and macOS leaves a "._" file beside each other one.
	tooLarge := src.size > textfile.MaxSize && !src.hasExtension(".pgn", ".txt", ".json", ".zip", ".rawvf", ".evfs")
	if src.found && (tooLarge || strings.HasPrefix(filepath.Base(src.path), "._")) {
		return ErrUnknownForm
	}
	in, err := src.open()
	if err != nil {
		return err
	}
	defer in.Close()
	start, whole, err := readStart(in, src.size)
	if err != nil {
		return err
	}
	file := File{Stream: &limitedStream{Reader: io.MultiReader(start, in)}, Modified: src.modified, Found: src.found}
	if whole {
		file.Data = start.Bytes()
	}
	switch {
	case isZip(start.Bytes()):
		return im.readZip(ctx, src, in, file.Data)
	case src.zipped && file.Data == nil:
		return textfile.ErrTooLarge
	case src.size > MaxStream:
		return ErrStreamTooLarge
	case IsExport(start.Bytes()):
		return im.readExport(src, file)
	}
	for _, game := range im.Games {
		if err := im.readGames(ctx, src, file, game); !errors.Is(err, ErrUnknownForm) {
			return err
		}
	}
	if file.Data == nil && !src.found {
		return textfile.ErrTooLarge
	}
	return ErrUnknownForm
}

// readStart reads all of a file within the usual limit, and else enough to tell its form.
func readStart(in io.Reader, size int64) (start *bytes.Buffer, whole bool, err error) {
	limit := int64(textfile.MaxSize + 1)
	if size >= limit {
		limit = exportStart
	}
	start = bytes.NewBuffer(make([]byte, 0, min(size, limit)+bytes.MinRead))
	read, err := start.ReadFrom(io.LimitReader(in, limit))
	return start, read < limit, err
}

func (im *Import) readZip(ctx context.Context, src source, in io.Reader, data []byte) error {
	// Many kinds of document are zip files inside.
	if src.zipped || src.found && !src.hasExtension(".zip") {
		return ErrUnknownForm
	}
	var whole io.ReaderAt = bytes.NewReader(data)
	size := int64(len(data))
	if data == nil {
		file, onDisk := in.(*os.File)
		if !onDisk {
			return textfile.ErrTooLarge
		}
		whole, size = file, src.size
	}
	sources, err := zipSources(src.path, whole, size)
	im.readAll(ctx, sources)
	return err
}

func (im *Import) readExport(src source, file File) error {
	entries, err := ReadExport(file.Stream, im.Store.Tables())
	if fault, ok := errors.AsType[*ExportError](err); ok && fault.Fault == NotAnExport && src.found {
		return ErrUnknownForm
	}
	im.queue(entries...)
	return err
}

// readGames queues the good games of a file, and reports the others. It returns the
// error of a file that holds no game at all.
func (im *Import) readGames(ctx context.Context, src source, file File, game Game) error {
	first := true
	for e, err := range game.Import(file) {
		switch {
		case err == nil:
			im.queue(e)
			im.writeIfFull()
		case first && (errors.Is(err, ErrUnknownForm) || errors.Is(err, ErrNoGame)):
			return err
		default:
			im.report(src.path, err)
		}
		if im.stopped(ctx) {
			break
		}
		first = false
	}
	return nil
}

func (im *Import) queue(entries ...store.Entry) {
	for _, e := range entries {
		im.batch = append(im.batch, e)
		im.batchBytes += len(e.Game) + len(e.Replay)
		if len(e.Game) > 0 {
			im.totals.Latest = e
		}
	}
}

func (im *Import) writeIfFull() {
	if len(im.batch) >= batchEntries || im.batchBytes >= batchBytes {
		im.writeBatch()
		im.Progress(im.totals)
	}
}

// writeBatch starts writing the batch, so that the next is read meanwhile.
func (im *Import) writeBatch() {
	im.awaitWrite()
	if im.storeErr != nil {
		return
	}
	run, batch, done := im.run, im.batch, make(chan written, 1)
	im.writing = done
	im.batch, im.batchBytes = nil, 0
	go func() {
		run, err := im.Store.Import(context.Background(), run, batch)
		done <- written{run, err}
	}()
}

func (im *Import) awaitWrite() {
	if im.writing == nil {
		return
	}
	result := <-im.writing
	im.writing = nil
	im.run, im.storeErr = result.run, result.err
	im.totals.Counts = im.run.Counts
}
