package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"minemill/game/internal/records"
)

// backupLife is how old a backup may grow with no new record. Making one checks
// the whole database, so this also bounds how long damage can go unnoticed.
const backupLife = 7 * 24 * time.Hour

// backUp replaces the backup with a checked copy of the database, unless it is
// up to date. An error that isDamage is about the database.
//
// Records only ever go when they are erased, and the backup goes with them. So
// a database that lacks the latest record of its backup has lost some.
func backUp(ctx context.Context, dirs Dirs, tell func(Notice)) error {
	if !exists(dirs.database()) {
		return nil
	}
	return locked(ctx, dirs, func() error {
		kept, err := latest(ctx, dirs.backup())
		if isDamage(err) || errors.Is(err, errNewer) {
			err = setAsideDatabase(dirs.backup(), tell)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		var fresh bool
		err = use(ctx, dirs.database(), reading, func(q querier) (err error) {
			fresh, err = endsWith(ctx, q, kept)
			return err
		})
		if err != nil || fresh && age(dirs.backup()) < backupLife {
			return err
		}
		return draftBackup(dirs, func(draft string) error {
			if err := copyDatabase(ctx, dirs.database(), draft); err != nil {
				return err
			}
			return use(ctx, draft, peeking, func(q querier) error { return verify(ctx, q) })
		})
	})
}

// draftBackup replaces the backup with the file that write makes. The caller
// holds the lock, so any draft that lies about is left from a kill.
func draftBackup(dirs Dirs, write func(draft string) error) error {
	entries, err := os.ReadDir(dirs.Data)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if strings.Contains(entry.Name(), ".db"+draftMark) {
			if err := remove(filepath.Join(dirs.Data, entry.Name())); err != nil {
				return err
			}
		}
	}
	draft := dirs.backup() + draftMark
	defer os.Remove(draft)
	if err := write(draft); err != nil {
		return err
	}
	return promote(draft, dirs.backup())
}

func copyDatabase(ctx context.Context, from, to string) error {
	db, err := connect(from, reading)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := checkStructure(ctx, db); err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", to)
	return err
}

func checkStructure(ctx context.Context, q querier) error {
	var verdict string
	if err := q.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return damaged(errors.New(verdict))
	}
	return nil
}

// verify checks a whole database: its structure, every checksum, and that no
// record is missing.
func verify(ctx context.Context, q querier) error {
	if err := checkStructure(ctx, q); err != nil {
		return err
	}
	c, err := loadContents(ctx, q)
	if err != nil {
		return err
	}
	count := 0
	if err := scanRows(ctx, q, func(r row) error { count++; return r.Check() }, ""); err != nil {
		return err
	}
	if count != c.Records {
		return damaged(fmt.Errorf("it has %d of its %d records", count, c.Records))
	}
	return nil
}

// latest returns the id of a backup's last record, which is empty if it has none.
func latest(ctx context.Context, backup string) (id records.ID, err error) {
	if _, err := os.Stat(backup); err != nil {
		return "", err
	}
	err = use(ctx, backup, peeking, func(q querier) error {
		if _, err := loadContents(ctx, q); err != nil {
			return err
		}
		return scanRows(ctx, q, func(r row) error {
			if err := r.Check(); err != nil {
				return err
			}
			id = r.id
			return nil
		}, "ORDER BY seq DESC LIMIT 1")
	})
	return id, err
}

// endsWith reports whether id is the last record. It must be there somewhere.
func endsWith(ctx context.Context, q querier, id records.ID) (bool, error) {
	var at, last int64
	err := q.QueryRowContext(ctx, `SELECT
		ifnull((SELECT seq FROM records WHERE id = ?), 0),
		ifnull((SELECT max(seq) FROM records), 0)`, id).Scan(&at, &last)
	if err == nil && id != "" && at == 0 {
		return false, damaged(errors.New("it lacks records that its backup has"))
	}
	return at == last, err
}

func age(path string) time.Duration {
	info, err := os.Stat(path)
	if err != nil {
		return backupLife
	}
	return time.Since(info.ModTime()).Abs()
}
