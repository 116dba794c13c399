package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"minemill/game/atomicfile"
)

// lockPatience is how long one window waits for another's backup, migration or
// repair before it tells the player that it is not saving.
const lockPatience = 30 * time.Second

// locked runs work while no other window backs up, migrates, repairs or erases
// the records. The system lets go of the lock if the program is killed.
func (db *database) locked(ctx context.Context, work func() error) error {
	// The XDG specification keeps a user's directories private.
	if err := os.MkdirAll(db.dir, 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(db.dir, "lock"))
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return fmt.Errorf("%s: %w", lock.Path(), err)
	}
	defer lock.Close()
	return work()
}

// replaceFile replaces a file with the one that write makes. The caller holds the
// lock, so any draft that lies about is left from a kill.
func (db *database) replaceFile(path string, write func(draft string) error) error {
	if err := removeMatching(db.dir, isDraft); err != nil {
		return err
	}
	draft := path + atomicfile.DraftMark
	defer os.Remove(draft)
	if err := write(draft); err != nil {
		return err
	}
	return atomicfile.Promote(draft, path)
}

// setAside sets a database aside, if it is there, and its log with it: a new
// file must never meet an old log.
func (db *database) setAside(path string) error {
	aside := atomicfile.AsideName(path)
	if exists(path) {
		if err := os.Rename(path, aside); err != nil {
			return err
		}
		db.tell(Notice{Kind: SetAside, Path: aside})
	}
	return errors.Join(
		unlessMissing(os.Rename(path+"-wal", aside+"-wal")),
		unlessMissing(os.Remove(path+"-shm")),
		unlessMissing(os.Remove(path+"-journal")),
	)
}

func isDraft(name string) bool { return strings.Contains(name, ".db"+atomicfile.DraftMark) }

func isSetAside(name string) bool { return strings.Contains(name, ".damaged-") }

func removeMatching(dir string, matches func(name string) bool) error {
	entries, err := os.ReadDir(dir)
	err = unlessMissing(err)
	for _, entry := range entries {
		if !entry.IsDir() && matches(entry.Name()) {
			err = errors.Join(err, unlessMissing(os.Remove(filepath.Join(dir, entry.Name()))))
		}
	}
	return err
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// identify returns the file that has a name now. Windows would look that up only
// when two files are first compared, by which time another may have the name.
func identify(path string) (os.FileInfo, error) {
	info, err := os.Stat(path)
	if err == nil {
		_ = os.SameFile(info, info)
	}
	return info, err
}

// probeDisk returns why a folder takes no more bytes, or nil if it does.
func probeDisk(dir string) error {
	file, err := os.CreateTemp(dir, "probe.db"+atomicfile.DraftMark)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	_, err = file.Write(make([]byte, 64<<10))
	return err
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

func copyDatabase(ctx context.Context, from, to string) error {
	conn, err := connect(from, readOnly)
	if err != nil {
		return err
	}
	defer conn.Close()
	_, err = conn.ExecContext(ctx, "VACUUM INTO ?", to)
	return diagnose(ctx, conn, err)
}
