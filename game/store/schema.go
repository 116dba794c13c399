package store

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
)

// format is the version of the database that this release writes.
// docs/dev/storage.md describes it.
const format = 3

const tablesSQL = `
CREATE TABLE entries (
	seq INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT, id TEXT NOT NULL UNIQUE, key TEXT, added_by TEXT, changed_by TEXT,
	brief_sum INTEGER, sum INTEGER, brief TEXT, game TEXT, replay BLOB);
CREATE TABLE replaced (
	import TEXT, kind TEXT, id TEXT, key TEXT, added_by TEXT, changed_by TEXT,
	brief_sum INTEGER, sum INTEGER, brief TEXT, game TEXT, replay BLOB, UNIQUE (id, import));
CREATE TABLE removed (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE slots (slot TEXT PRIMARY KEY, kind TEXT, saved INTEGER, sum INTEGER, game TEXT);
CREATE TABLE slot_pieces (seq INTEGER PRIMARY KEY, slot TEXT, piece BLOB);
CREATE TABLE cache (id TEXT PRIMARY KEY, sum INTEGER, data BLOB);
`

// The index briefs lets the start read every brief and no game.
const indexesSQL = `
CREATE INDEX briefs ON entries (seq, kind, id, brief, brief_sum);
CREATE INDEX entries_by_kind ON entries (kind);
CREATE INDEX entries_by_key ON entries (key);
`

// sentinelStep times a file's format is its schema_version. Any other value means
// that a program altered the schema.
const sentinelStep = 1_000_000

// finishSchema follows the tables, and any rows that they start with.
func (tx *transaction) finishSchema(ctx context.Context) error {
	_, err := tx.ExecContext(ctx, indexesSQL+fmt.Sprintf(
		"PRAGMA user_version = %d; PRAGMA application_id = %d; PRAGMA schema_version = %d", format, rand.Int32(), format*sentinelStep))
	return err
}

// checksum guards the values of a row. SQLite notices damage to its own structure,
// but not to the values that it holds.
func checksum(values ...any) int64 {
	var sum uint32
	for _, value := range values {
		var number int64
		var data []byte
		switch v := value.(type) {
		case int64:
			number = v
		case string:
			number, data = int64(len(v)), []byte(v)
		case []byte:
			number, data = int64(len(v)), v
		}
		sum = crc32.Update(sum, crc32.IEEETable, binary.AppendVarint(nil, number))
		sum = crc32.Update(sum, crc32.IEEETable, data)
	}
	return int64(sum)
}

// errChecksum is damage that leaves the other rows readable.
var errChecksum = fmt.Errorf("%w: a record fails its checksum", errDamaged)

// values is a row as SQLite gives it. A value of the wrong type reads as zero, and
// so fails the row's checksum.
type values []any

func (v values) number(i int) int64 {
	n, _ := v[i].(int64)
	return n
}

func (v values) text(i int) string {
	s, _ := v[i].(string)
	return s
}

func (v values) blob(i int) []byte {
	b, _ := v[i].([]byte)
	return b
}
