package store

import (
	"context"
	"encoding/json"
	"hash/crc32"
	"time"
)

// format2 is that of release 1.1.0, which had a table for each game, with a column
// for each field of a brief.
func format2() layout {
	return layout{
		entryTables: []entryTable{
			{"mines", 26, readFormat2Mines},
			{"morris", 19, readFormat2Morris},
			{"learning", 5, readFormat2Learning},
		},
		readSlots: readFormat2Slots,
		cleanUp: `INSERT INTO cache SELECT id, sum, notes FROM coach;
			DROP TABLE mines; DROP TABLE morris; DROP TABLE learning; DROP TABLE unfinished; DROP TABLE pieces; DROP TABLE coach`,
	}
}

// format2Sound checks a row that begins with seq, id, ended and sum.
func format2Sound(v values) bool {
	return checksum(append(values{v[1], v[2]}, v[4:]...)...) == v.number(3)
}

// A format2Field is a key of a brief, and the column that held it.
type format2Field struct {
	key    string
	column int
	yesNo  bool
}

// format2Brief leaves out the keys whose values are false or empty, as an export does.
func format2Brief(v values, fields []format2Field) []byte {
	ended, _ := time.UnixMilli(v.number(2)).UTC().MarshalText() // a time that fails makes an entry of no known kind
	brief := append([]byte(`{"id":`), JSON(v.text(1))...)
	add := func(key string, value json.RawMessage) {
		brief = append(brief, `,"`+key+`":`...)
		brief = append(brief, value...)
	}
	add("ended", JSON(string(ended)))
	for _, f := range fields {
		switch value := v[f.column]; {
		case value == "", f.yesNo && value == int64(0):
		case f.yesNo:
			add(f.key, JSON(true))
		default:
			add(f.key, JSON(value))
		}
	}
	return append(brief, '}')
}

var format2MinesFields = []format2Field{
	{"size", 4, false}, {"noGuess", 5, true}, {"daily", 6, false}, {"late", 7, true}, {"result", 8, false},
	{"ms", 13, false}, {"3bv", 14, false}, {"solved", 15, false}, {"clicks", 16, false}, {"right", 17, false}, {"double", 18, false},
	{"helped", 9, true}, {"ranked", 10, true}, {"imported", 11, true}, {"player", 12, false},
}

func readFormat2Mines(v values, _ Tables) (r row, sound bool) {
	if !format2Sound(v) {
		return row{}, false
	}
	r.Entry = Entry{Kind: "mines", ID: ID(v.text(1)), Brief: format2Brief(v, format2MinesFields), Game: []byte(v.text(24))}
	r.Replay = v.blob(25)
	return r, true
}

var format2MorrisFields = []format2Field{
	{"rules", 4, false}, {"opponent", 5, false}, {"rating", 6, false}, {"ratingAfter", 7, false}, {"black", 8, true},
	{"whiteName", 9, false}, {"blackName", 10, false}, {"result", 12, false}, {"reason", 13, false}, {"moves", 14, false},
	{"blackBegan", 15, true}, {"hinted", 16, true}, {"undone", 17, true},
}

func readFormat2Morris(v values, _ Tables) (r row, sound bool) {
	if !format2Sound(v) {
		return row{}, false
	}
	r.Entry = Entry{Kind: "morris", ID: ID(v.text(1)), Brief: format2Brief(v, format2MorrisFields), Game: []byte(v.text(18))}
	return r, true
}

func readFormat2Learning(v values, tables Tables) (r row, sound bool) {
	return oldEntry(v.text(1), []byte(v.text(4)), tables), format2Sound(v)
}

func readFormat2Slots(ctx context.Context, tx *transaction) (rows []slotRow, err error) {
	replays, err := readPieces(ctx, tx, "pieces")
	if err != nil {
		return nil, err
	}
	var damage error
	err = tx.eachValues(ctx, 4, func(v values) error {
		slot := Slot(v.text(0))
		r := slotRow{slot: slot, kind: oldSlotKind(slot), at: v.number(1), game: []byte(v.text(3)), replay: replays[slot]}
		r.replaySum = crc32.ChecksumIEEE(r.replay)
		if checksum(string(slot), r.at, r.game, int64(r.replaySum)) == v.number(2) {
			rows = append(rows, r)
		} else {
			damage = errChecksum
		}
		return nil
	}, "SELECT * FROM unfinished")
	if err != nil {
		return rows, err
	}
	return rows, damage
}
