package store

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

// isDamage reports corruption or a failed checksum. Nothing else is damage.
func isDamage(err error) bool {
	code := resultCode(err)
	return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || errors.Is(err, errDamaged)
}

// isMisfit reports a statement that does not fit the file's tables.
func isMisfit(err error) bool { return resultCode(err) == sqlite3.SQLITE_ERROR }

// isDiskFault reports a failure to open or write a file.
func isDiskFault(err error) bool {
	switch resultCode(err) {
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL:
		return true
	}
	return false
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
	// readOnly changes nothing in the file.
	readOnly mode = "mode=ro&_pragma=busy_timeout(3000)&_pragma=temp_store(MEMORY)"
	// immutable needs no file beside the database, and so works on a full or
	// read-only disk, but misses whatever is still in the write-ahead log.
	immutable mode = "mode=ro&immutable=1&_pragma=temp_store(MEMORY)"
	// lenient, added to either, reads a file that is shorter than it claims.
	lenient mode = "&_pragma=writable_schema(ON)"
	// durable has each transaction on disk before it ends.
	durable mode = "mode=rw&_txlock=immediate&_pragma=busy_timeout(10000)" +
		"&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=cache_size(-16000)"
	// noJournal makes a file that counts for nothing until it is promoted.
	noJournal mode = "mode=rwc&_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)"
)

func connect(path string, how mode) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: string(how)}
	conn, err := sql.Open("sqlite", uri.String())
	if err == nil {
		conn.SetMaxOpenConns(1)
	}
	return conn, err
}

// useWriteAheadLog switches a database to WAL mode. When two windows do so at
// once, SQLite fails one of them without waiting.
func useWriteAheadLog(ctx context.Context, conn *sql.DB) (err error) {
	for range 5 {
		_, err = conn.ExecContext(ctx, "PRAGMA journal_mode = WAL")
		if resultCode(err) != sqlite3.SQLITE_BUSY {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	return diagnose(ctx, conn, err)
}

// A querier is a transaction, or the connection to a file too damaged for one.
type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
}

// A transaction knows the format of its file, and prepares each statement once.
type transaction struct {
	querier
	format   int
	prepared map[string]*sql.Stmt
}

func newTransaction(q querier) *transaction {
	return &transaction{querier: q, prepared: map[string]*sql.Stmt{}}
}

func (tx *transaction) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement := tx.prepared[query]; statement != nil {
		return statement, nil
	}
	statement, err := tx.PrepareContext(ctx, query)
	tx.prepared[query] = statement
	return statement, err
}

func (tx *transaction) run(ctx context.Context, query string, args ...any) error {
	statement, err := tx.prepare(ctx, query)
	if err != nil {
		return err
	}
	// The driver would start a goroutine for each row, to watch the context.
	_, err = statement.ExecContext(context.WithoutCancel(ctx), args...)
	return err
}

// runAll runs statements that all take one argument.
func (tx *transaction) runAll(ctx context.Context, arg any, queries ...string) error {
	for _, query := range queries {
		if err := tx.run(ctx, query, arg); err != nil {
			return err
		}
	}
	return nil
}

// each scans each row of an answer into fields, and calls visit. A row that does
// not fit is damage, as no release writes one.
func (tx *transaction) each(ctx context.Context, fields []any, visit func() error, query string, args ...any) error {
	statement, err := tx.prepare(ctx, query)
	if err != nil {
		return err
	}
	rows, err := statement.QueryContext(ctx, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		err := rows.Scan(fields...)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			return fmt.Errorf("%w: %w", errDamaged, err)
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}

// eachValues is each for rows of a known width, whose values may be of any type.
func (tx *transaction) eachValues(ctx context.Context, width int, visit func(values) error, query string, args ...any) error {
	row := make(values, width)
	fields := make([]any, width)
	for i := range row {
		fields[i] = &row[i]
	}
	return tx.each(ctx, fields, func() error { return visit(row) }, query, args...)
}

// inTransaction runs work in one transaction, which an error undoes.
func inTransaction(ctx context.Context, conn *sql.DB, work func(*transaction) error) error {
	sqlTx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return diagnose(ctx, conn, err)
	}
	err = work(newTransaction(sqlTx))
	if err == nil {
		return sqlTx.Commit()
	}
	_ = sqlTx.Rollback() // the first error says more
	return diagnose(ctx, conn, err)
}

// transact is inTransaction for a file that has its tables. It makes sure of the
// format first, as a later release may have taken the file over.
func transact(ctx context.Context, conn *sql.DB, work func(*transaction) error) error {
	return inTransaction(ctx, conn, func(tx *transaction) error {
		err := tx.QueryRowContext(ctx, "PRAGMA user_version").Scan(&tx.format)
		switch {
		case err != nil:
			return err
		case tx.format > format:
			return ErrNewer
		case tx.format < 1:
			return errForeign
		}
		return work(tx)
	})
}

// diagnose looks for the corruption that SQLite reports as something else: a
// spoilt header, or a schema that does not fit though no program altered it.
func diagnose(ctx context.Context, conn *sql.DB, fault error) error {
	if !isMisfit(fault) && resultCode(fault) != sqlite3.SQLITE_READONLY && !errors.Is(fault, errForeign) {
		return fault
	}
	const schemaSQL = tablesSQL + indexesSQL
	var headerSpoilt bool
	var sentinel, statedFormat, soundStatements int
	err := conn.QueryRowContext(ctx, `SELECT
		(SELECT substr(data, 19, 1) > x'02' FROM sqlite_dbpage WHERE pgno = 1),
		schema_version, user_version,
		(SELECT count(*) FROM sqlite_schema WHERE instr(?, sql || ';'))
		FROM pragma_schema_version, pragma_user_version`, schemaSQL).Scan(&headerSpoilt, &sentinel, &statedFormat, &soundStatements)

	var spoilt bool
	switch {
	case err != nil:
		spoilt = isDamage(err) || strings.Contains(err.Error(), "unsupported file format")
	case headerSpoilt:
		spoilt = true
	case sentinel == format*sentinelStep:
		spoilt = statedFormat != format || soundStatements != strings.Count(schemaSQL, ";")
	case sentinel > 0 && sentinel%sentinelStep == 0:
		spoilt = resultCode(fault) != sqlite3.SQLITE_READONLY // an earlier format, unaltered
	}
	if spoilt {
		return fmt.Errorf("%w: %w", errDamaged, fault)
	}
	return fault
}

// withTx opens a database for one transaction.
func withTx(ctx context.Context, path string, how mode, work func(*transaction) error) error {
	conn, err := connect(path, how)
	if err != nil {
		return err
	}
	err = transact(ctx, conn, work)
	return errors.Join(err, conn.Close())
}

// withReadTx runs work on a database that it leaves untouched.
func withReadTx(ctx context.Context, path string, work func(*transaction) error) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Size() == 0 {
		// SQLite would take it for new, and delete its log.
		return fmt.Errorf("%w: it is empty", errDamaged)
	}
	err = withTx(ctx, path, readOnly, work)
	if !isDiskFault(err) {
		return err
	}
	if log, statErr := os.Stat(path + "-wal"); statErr == nil && log.Size() > 0 {
		return err
	}
	if withTx(ctx, path, immutable, work) != nil {
		return err
	}
	return nil
}

// SQLite's checks of a file. The quick one does not compare the indexes with the tables.
const (
	thoroughCheck = "PRAGMA integrity_check(1)"
	quickCheck    = "PRAGMA quick_check(1)"
)

func (tx *transaction) checkStructure(ctx context.Context, check string) error {
	var verdict string
	if err := tx.QueryRowContext(ctx, check).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: %s", errDamaged, verdict)
	}
	return nil
}
