package sqlite

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"

	"minemill/game/internal/records"
	"minemill/minesweeper"
)

// migrate turns a database of format 1 into this one, in one transaction. The old
// one is kept first, under a name of its own.
func (db *DB) migrate(ctx context.Context) error {
	db.events.Upgrading(true)
	defer db.events.Upgrading(false)
	return db.locked(ctx, func() error {
		err := transact(ctx, db.conn, func(tx *transaction) error {
			if tx.format == Format {
				return nil // another window was first
			}
			// The first pragma fails early for a file that cannot be written. The second
			// keeps the games in memory, as each index is a pass over them.
			if _, err := tx.ExecContext(ctx, "PRAGMA user_version = 1; PRAGMA cache_size = -160000"); err != nil {
				return err
			}
			if err := checkStructure(ctx, tx, quick); err != nil {
				return err
			}
			if err := db.draft(db.oldBackup(), func(draft string) error { return copyDatabase(ctx, db.Path(), draft) }); err != nil {
				return err
			}
			if err := convert(ctx, tx, tablesSQL); err != nil {
				return err
			}
			if _, err := tx.ExecContext(ctx, "DROP TABLE records; DROP TABLE documents"); err != nil {
				return err
			}
			return finishSchema(ctx, tx)
		})
		if err == nil {
			_, _ = db.conn.ExecContext(ctx, "PRAGMA cache_size = -16000; PRAGMA wal_checkpoint(TRUNCATE)") // these only free room
		}
		return err
	})
}

// asCurrent lets a file of format 1 that cannot be written be read as this one,
// through tables that last as long as the connection.
func asCurrent(ctx context.Context, tx *transaction) error {
	if tx.format == Format {
		return nil
	}
	if err := convert(ctx, tx, strings.ReplaceAll(tablesSQL, "CREATE TABLE", "CREATE TEMP TABLE")); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, indexesSQL)
	return err
}

// convert makes the tables, and fills them from those of format 1.
func convert(ctx context.Context, tx *transaction, create string) error {
	if _, err := tx.ExecContext(ctx, create); err != nil {
		return err
	}
	err := scanOld(ctx, tx, 0, func(_ int64, e records.Entry, err error) error {
		if err == nil {
			_, err = insert(ctx, tx, e, keepOld)
		}
		return err
	})
	if err != nil {
		return err
	}
	games, err := loadOldSlots(ctx, tx)
	for _, game := range games {
		if err == nil {
			err = slots{}.save(ctx, tx, game.Saved)
		}
	}
	return err
}

// scanOld calls visit on each record of format 1 from a place on, with
// errChecksum for one that is damaged.
func scanOld(ctx context.Context, q querier, from int64, visit func(seq int64, e records.Entry, damage error) error) error {
	rows, err := q.QueryContext(ctx, "SELECT seq, id, head, game, sum FROM records WHERE seq >= ? ORDER BY seq", from)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var seq, sum int64
		var id, head, game string
		if rows.Scan(&seq, &id, &head, &game, &sum) == nil && oldChecksum(id+head+game) == sum {
			err = visit(seq, oldEntry(records.ID(id), head, game), nil)
		} else if err = ctx.Err(); err == nil {
			err = visit(seq, records.Entry{}, errChecksum)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}

func oldChecksum(text string) int64 { return int64(crc32.ChecksumIEEE([]byte(text))) }

// oldEntry reads a record of format 1. Its game stays as it was written.
func oldEntry(id records.ID, head, game string) records.Entry {
	var e records.Entry
	switch {
	case json.Unmarshal([]byte(head), &e) != nil || e.ID() != id:
	case e.Mines == nil && e.Morris == nil:
		return e
	case game != "":
		if e.Game = []byte(game); e.Mines != nil {
			clicks := oldClicks(game)
			e.Mines.Right, e.Mines.Double = clicks[minesweeper.Flag]+clicks[minesweeper.Mark], clicks[minesweeper.Chord]
		}
		return e
	}
	if game != "" {
		head = fmt.Sprintf(`%s,"game":%s}`, strings.TrimSuffix(head, "}"), game)
	}
	return records.Entry{Unknown: &records.Unknown{ID: id, JSON: []byte(head)}}
}

// oldClicks counts the clicks of each kind in a game of format 1, whose replay
// minesweeper.Replay.MarshalBinary describes. Decoding and playing every game
// would make the migration several times as slow.
func oldClicks(game string) (clicks [8]int) {
	_, text, _ := strings.Cut(game, `"replay":`)
	text, _, _ = strings.Cut(strings.TrimLeft(text, ` "`), `"`)
	replay, _ := base64.StdEncoding.DecodeString(text) // a game that cannot be read counts no clicks
	rest := replay[:max(len(replay)-crc32.Size, 0)]
	next := func() uint64 {
		n, size := binary.Uvarint(rest)
		rest = rest[min(max(size, 1), len(rest)):]
		return n
	}
	_, _, _, mines, laid := next(), next(), next(), next(), next()
	for i := uint64(0); i < mines*laid && len(rest) > 0; i++ {
		next()
	}
	for ; len(rest) > 0; next() {
		clicks[next()%uint64(len(clicks))]++
	}
	return clicks
}

// loadOldSlots returns the unfinished games of format 1, as loadSlots does.
func loadOldSlots(ctx context.Context, q querier) (games []kept, damage error) {
	var name, body string
	var sum int64
	err := each(ctx, q, []any{&name, &body, &sum}, func() {
		if oldChecksum(name+body) != sum {
			damage = errChecksum
		} else if game, ok := readSaved(records.Slot(name), []byte(body), nil); ok {
			game.At = records.Now()
			games = append(games, kept{Saved: game})
		}
	}, "SELECT name, body, sum FROM documents WHERE name != 'summary'")
	if err != nil {
		return games, err
	}
	return games, damage
}
