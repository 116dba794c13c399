package store

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strings"
)

// format1 is that of release 1.0.0, which held each entry and each unfinished game as JSON.
func format1() layout {
	return layout{
		entryTables: []entryTable{{"records", 5, readFormat1Entry}},
		readSlots:   readFormat1Slots,
		cleanUp:     "DROP TABLE records; DROP TABLE documents",
	}
}

func format1Sum(text string) int64 { return int64(crc32.ChecksumIEEE([]byte(text))) }

func readFormat1Entry(v values, tables Tables) (r row, sound bool) {
	id, head, sum, game := v.text(1), v.text(2), v.number(3), v.text(4)
	if format1Sum(id+head+game) != sum {
		return row{}, false
	}
	r = oldEntry(id, []byte(head), tables)
	r.Game = []byte(game)
	if r.Kind == "mines" && game != "" {
		right, double := format1Clicks(game)
		r.Brief = fmt.Appendf(bytes.TrimSuffix(r.Brief, []byte("}")), `,"right":%d,"double":%d}`, right, double)
	}
	return r, true
}

// format1Clicks counts the kinds of click that format 1 left out of a brief.
// Decoding and playing every game would make the migration several times as slow.
func format1Clicks(game string) (right, double int) {
	_, text, _ := strings.Cut(game, `"replay":`)
	text, _, _ = strings.Cut(strings.TrimLeft(text, ` "`), `"`)
	replay, _ := base64.StdEncoding.DecodeString(text) // a game that cannot be read counts no clicks
	rest := replay[:max(len(replay)-crc32.Size, 0)]
	next := func() uint64 {
		n, size := binary.Uvarint(rest)
		rest = rest[min(max(size, 1), len(rest)):]
		return n
	}
	next() // the version
	next() // the width
	next() // the height
	mines := next()
	laid := next()
	for i := uint64(0); i < mines*laid && len(rest) > 0; i++ {
		next()
	}
	const chord, flag, mark, actions = 1, 2, 3, 8
	for len(rest) > 0 {
		switch next() % actions {
		case flag, mark:
			right++
		case chord:
			double++
		}
		next() // the time
	}
	return right, double
}

func readFormat1Slots(ctx context.Context, tx *transaction) (rows []slotRow, err error) {
	var damage error
	err = tx.eachValues(ctx, 3, func(v values) error {
		name, sum, body := v.text(0), v.number(1), v.text(2)
		switch {
		case name == "summary":
		case format1Sum(name+body) != sum:
			damage = errChecksum
		default:
			rows = append(rows, slotRow{slot: Slot(name), kind: oldSlotKind(Slot(name)), at: Now().UnixMilli(), game: []byte(body)})
		}
		return nil
	}, "SELECT * FROM documents")
	if err != nil {
		return rows, err
	}
	return rows, damage
}
