package store

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"minemill/game/internal/records"
)

// rebuild makes a new database from whatever is sound in the old one and in the
// backup. With neither, it makes the first, empty one. suspect is the file that
// was found wanting, or nil if there was none; if another has taken its place,
// a second window has done the work already.
//
// The result becomes the backup before anything is moved. A kill at any later
// step then leaves a missing database beside a complete backup, which the next
// start restores.
func rebuild(ctx context.Context, dirs Dirs, suspect os.FileInfo, tell func(Notice)) error {
	return locked(ctx, dirs, func() error {
		path := dirs.database()
		if now, err := os.Stat(path); err == nil && (suspect == nil || !os.SameFile(now, suspect)) {
			return nil
		}
		var restored bool
		err := draftBackup(dirs, func(draft string) (err error) {
			restored, err = gather(ctx, dirs, draft, tell)
			return err
		})
		if err != nil {
			return err
		}
		if err := setAsideDatabase(path, tell); err != nil {
			return err
		}
		backup, err := os.Open(dirs.backup())
		if err != nil {
			return err
		}
		defer backup.Close()
		if err := replace(path, backup); err != nil {
			return err
		}
		if restored {
			tell(Notice{Kind: Restored, Path: dirs.backup()})
		}
		return nil
	})
}

// gather writes a new database at draft, and reports whether the backup had
// anything to give.
func gather(ctx context.Context, dirs Dirs, draft string, tell func(Notice)) (restored bool, err error) {
	db, err := connect(draft, drafting)
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if _, err := db.ExecContext(ctx, schema); err != nil {
		return false, err
	}
	err = db.transact(ctx, func(q querier) error {
		// The backup goes first, so that the later unfinished games prevail.
		if exists(dirs.backup()) {
			verdict := use(ctx, dirs.backup(), peeking, func(q querier) error { return verify(ctx, q) })
			if verdict != nil && !isDamage(verdict) {
				return verdict
			}
			found, err := salvage(ctx, dirs.backup(), peeking+lenient, q)
			if err != nil {
				return err
			}
			restored = found > 0
			if verdict != nil {
				if err := setAsideDatabase(dirs.backup(), tell); err != nil {
					return err
				}
			}
		}
		if _, err := salvage(ctx, dirs.database(), reading+lenient, q); err != nil {
			return err
		}
		// An unfinished game from the backup may have ended since.
		_, err := q.ExecContext(ctx, `DELETE FROM documents
			WHERE json_extract(body, '$.id') IN (SELECT id FROM records)
			AND json_extract(body, '$.scored') IS NULL AND json_extract(body, '$.practice') IS NULL`)
		if err != nil {
			return err
		}
		return resummarise(ctx, q)
	})
	return restored, err
}

// longestLeap bounds the search for sound records beyond a spoilt page.
const longestLeap = 1 << 22

// salvage copies every sound record and unfinished game of a file, and returns
// how many there were. Damage in that file is no error.
func salvage(ctx context.Context, path string, how mode, to querier) (found int, err error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist), err == nil && info.Size() == 0:
		return 0, nil
	case err != nil:
		return 0, err
	}
	from, err := connect(path, how)
	if err != nil {
		return 0, err
	}
	defer from.Close()

	// A scan stops at a spoilt page. Leap ever further to get past it.
	var last int64
	for leap := int64(1); leap <= longestLeap; leap += 1 + leap/8 {
		var writeErr error
		err := scanRows(ctx, from, func(r row) error {
			if rec, err := r.record(); err == nil {
				found++
				if r.seq > last {
					last, leap = r.seq, 1
				}
				_, writeErr = insert(ctx, to, rec)
			}
			return writeErr
		}, "WHERE seq >= ? ORDER BY seq", last+leap)
		if err == nil {
			break
		}
		if writeErr != nil || !isDamage(err) {
			return found, err
		}
	}
	mines, err := salvageDocument[records.MinesGame](ctx, from, to, minesDocument)
	if err != nil {
		return found, err
	}
	morris, err := salvageDocument[records.MorrisGame](ctx, from, to, morrisDocument)
	return found + mines + morris, err
}

func salvageDocument[T any](ctx context.Context, from, to querier, name document) (found int, err error) {
	value, err := load[T](ctx, from, name)
	switch {
	case isDamage(err):
		return 0, nil
	case value == nil:
		return 0, err
	}
	return 1, save(ctx, to, name, value)
}

// setAsideDatabase sets a database aside, if it is there, and its log with it:
// a new file must never meet an old log.
func setAsideDatabase(path string, tell func(Notice)) error {
	log := path + "-wal"
	if exists(path) {
		aside, err := setAside(path)
		if err != nil {
			return err
		}
		tell(Notice{Kind: SetAside, Path: aside})
		if exists(log) {
			if err := os.Rename(log, aside+"-wal"); err != nil {
				return err
			}
		}
	} else if exists(log) {
		if _, err := setAside(log); err != nil {
			return err
		}
	}
	return errors.Join(remove(path+"-shm"), remove(path+"-journal"))
}
