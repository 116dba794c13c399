package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	// ErrNewer reports a file in a format that only a later release knows.
	ErrNewer = errors.New("a newer version of Minemill wrote it, so it is left untouched")

	errForeign = errors.New("it is in no format that Minemill knows, so it is left untouched")
	errDamaged = errors.New("the file is damaged")
)

// IsDamage reports corruption or a failed checksum. Nothing else is damage.
func IsDamage(err error) bool {
	code := resultCode(err)
	return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || errors.Is(err, errDamaged)
}

// resultCode returns the primary result code of an error from SQLite, or 0.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// A mode is a way to open a database, as the parameters of its URI.
type mode string

const (
	// reading changes nothing in the file.
	reading mode = "mode=ro&_pragma=busy_timeout(3000)&_pragma=temp_store(MEMORY)"
	// peeking needs no file beside the database, and so works on a full or
	// read-only disk, but misses whatever is still in the write-ahead log.
	peeking mode = "mode=ro&immutable=1&_pragma=temp_store(MEMORY)"
	// lenient, added to either, reads a file that is shorter than it claims.
	lenient mode = "&_pragma=writable_schema(ON)"
	// writing has each transaction on disk before it ends.
	writing mode = "mode=rw&_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=cache_size(-16000)"
	// drafting makes a file that counts for nothing until it is promoted.
	drafting mode = "mode=rwc&_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)"
)

// A querier is a connection or a transaction.
type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func connect(path string, how mode) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: string(how)}
	db, err := sql.Open("sqlite", uri.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// useWriteAheadLog switches a database to WAL mode. When two windows do so at
// once, SQLite fails one of them without waiting.
func useWriteAheadLog(ctx context.Context, db *sql.DB) (err error) {
	for range 5 {
		if _, err = db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); resultCode(err) != sqlite3.SQLITE_BUSY {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	return err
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

// A transaction knows the format of its file, and prepares each statement once.
type transaction struct {
	*sql.Tx
	format   int
	prepared map[string]*sql.Stmt
}

func (tx *transaction) run(ctx context.Context, query string, args ...any) (_ sql.Result, err error) {
	if tx.prepared[query] == nil {
		if tx.prepared[query], err = tx.PrepareContext(ctx, query); err != nil {
			return nil, err
		}
	}
	// The driver would start a goroutine for each row, to watch the context.
	return tx.prepared[query].ExecContext(context.WithoutCancel(ctx), args...)
}

// transact runs work in one transaction, which an error undoes. It makes sure
// of the format first, as a later release may have taken the file over.
func transact(ctx context.Context, db *sql.DB, work func(*transaction) error) (err error) {
	tx := &transaction{prepared: map[string]*sql.Stmt{}}
	if tx.Tx, err = db.BeginTx(ctx, nil); err != nil {
		return diagnose(ctx, db, err)
	}
	switch err = tx.QueryRowContext(ctx, "PRAGMA user_version").Scan(&tx.format); {
	case err != nil:
	case tx.format > Format:
		err = ErrNewer
	case tx.format < 1:
		err = errForeign
	default:
		err = work(tx)
	}
	if err == nil {
		return tx.Commit()
	}
	_ = tx.Rollback() // the first error says more
	return diagnose(ctx, db, err)
}

// diagnose looks for the corruption that SQLite reports as something else: a
// spoilt header, or a schema that has changed though no program changed it.
func diagnose(ctx context.Context, db *sql.DB, err error) error {
	if code := resultCode(err); code != sqlite3.SQLITE_ERROR && code != sqlite3.SQLITE_READONLY && !errors.Is(err, errForeign) {
		return err
	}
	var spoilt bool
	failure := db.QueryRowContext(ctx, `SELECT (SELECT substr(data, 19, 1) > x'02' FROM sqlite_dbpage WHERE pgno = 1)
		OR schema_version = ? AND (user_version != ? OR (SELECT count(*) FROM sqlite_schema WHERE instr(?, sql || ';')) != ?)
		FROM pragma_schema_version, pragma_user_version`, schemaCookie, Format, tablesSQL+indexesSQL, strings.Count(tablesSQL+indexesSQL, ";")).Scan(&spoilt)
	if spoilt || IsDamage(failure) || failure != nil && strings.Contains(failure.Error(), "unsupported file format") {
		return fmt.Errorf("%w: %w", errDamaged, err)
	}
	return err
}

// use opens a database for one transaction.
func use(ctx context.Context, path string, how mode, work func(*transaction) error) error {
	db, err := connect(path, how)
	if err != nil {
		return err
	}
	return errors.Join(transact(ctx, db, work), db.Close())
}

// look runs work on a database that it leaves untouched.
func look(ctx context.Context, path string, work func(*transaction) error) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Size() == 0 {
		// SQLite would take it for new, and delete its log.
		return fmt.Errorf("%w: it is empty", errDamaged)
	}
	err = use(ctx, path, reading, work)
	switch resultCode(err) {
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL:
		if log, statErr := os.Stat(path + "-wal"); (statErr != nil || log.Size() == 0) && use(ctx, path, peeking, work) == nil {
			return nil
		}
	}
	return err
}

// each scans each row of an answer into fields, and calls visit. A value that does not fit
// is damage, as no release writes one.
func each(ctx context.Context, q querier, fields []any, visit func(), query string, args ...any) error {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			return fmt.Errorf("%w: %w", errDamaged, err)
		}
		visit()
	}
	return rows.Err()
}
