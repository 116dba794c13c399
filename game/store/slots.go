package store

import (
	"context"
	"hash/crc32"
	"time"
)

// A slotRow is an unfinished game as it is on disk. Its replay is stored in
// pieces, one for each save, so that saving costs the same all through a game.
type slotRow struct {
	slot      Slot
	kind      Kind
	at        int64 // in milliseconds
	game      []byte
	replay    []byte // the pieces, joined
	replaySum uint32
}

func (r slotRow) sum() int64 {
	return checksum(string(r.slot), string(r.kind), r.at, r.game, int64(r.replaySum))
}

// decode returns nothing for a game that only a later release can read.
func (r slotRow) decode(tables Tables) Saved {
	read := tables.of(r.kind).ReadUnfinished
	if read == nil {
		return Saved{}
	}
	game, err := read(r.game, r.replay)
	if err != nil {
		return Saved{}
	}
	return Saved{game, time.UnixMilli(r.at).UTC()}
}

// readSlots returns the sound slots, and errChecksum if any other is damaged.
func readSlots(ctx context.Context, tx *transaction) (rows []slotRow, err error) {
	replays, err := readPieces(ctx, tx, "slot_pieces")
	if err != nil {
		return nil, err
	}
	var damage error
	err = tx.eachValues(ctx, 5, func(v values) error {
		r := slotRow{slot: Slot(v.text(0)), kind: Kind(v.text(1)), at: v.number(2), game: []byte(v.text(4))}
		r.replay = replays[r.slot]
		r.replaySum = crc32.ChecksumIEEE(r.replay)
		if r.sum() == v.number(3) {
			rows = append(rows, r)
		} else {
			damage = errChecksum
		}
		return nil
	}, "SELECT * FROM slots")
	if err != nil {
		return rows, err
	}
	return rows, damage
}

func readPieces(ctx context.Context, tx *transaction, table string) (map[Slot][]byte, error) {
	replays := map[Slot][]byte{}
	err := tx.eachValues(ctx, 3, func(v values) error {
		slot := Slot(v.text(1))
		replays[slot] = append(replays[slot], v.blob(2)...)
		return nil
	}, "SELECT * FROM "+table+" ORDER BY rowid")
	return replays, err
}

// putSlot writes a slot. Unless whole is set, r.replay follows the pieces that are there.
func (tx *transaction) putSlot(ctx context.Context, r slotRow, whole bool) error {
	if whole {
		if err := tx.run(ctx, "DELETE FROM slot_pieces WHERE slot = ?", r.slot); err != nil {
			return err
		}
	}
	if len(r.replay) > 0 {
		if err := tx.run(ctx, "INSERT INTO slot_pieces (slot, piece) VALUES (?, ?)", r.slot, r.replay); err != nil {
			return err
		}
	}
	return tx.run(ctx, "INSERT OR REPLACE INTO slots VALUES (?, ?, ?, ?, ?)", r.slot, r.kind, r.at, r.sum(), string(r.game))
}

func decodeSlots(rows []slotRow, tables Tables) map[Slot]Saved {
	slots := map[Slot]Saved{}
	for _, r := range rows {
		if saved := r.decode(tables); saved.Game != nil {
			slots[saved.Game.Slot()] = saved
		}
	}
	return slots
}

// readUnfinished leaves out a game that has ended, as a backup may bring one back.
func (db *database) readUnfinished(ctx context.Context, tx *transaction) (map[Slot]Saved, error) {
	rows, err := readSlots(ctx, tx)
	if err != nil {
		return nil, err
	}
	slots := decodeSlots(rows, db.tables)
	for slot, saved := range slots {
		counted, err := tx.hasCounted(ctx, saved.Game)
		if err != nil {
			return nil, err
		}
		if counted {
			delete(slots, slot)
		}
	}
	return slots, nil
}

func (tx *transaction) hasCounted(ctx context.Context, game Unfinished) (bool, error) {
	if !game.MayCount() {
		return false, nil
	}
	return tx.hasMet(ctx, game.GameID())
}

// A writtenSlot is what a slot holds, with the sums that it has on disk.
type writtenSlot struct {
	Saved
	sum       int64
	replaySum uint32
}

// slot returns what a slot holds. It reads the game only if another window has
// written it, or the last transaction was undone.
func (db *database) slot(ctx context.Context, tx *transaction, slot Slot) (writtenSlot, error) {
	last := db.written[slot]
	unchanged, err := tx.exists(ctx, "SELECT 1 FROM slots WHERE slot = ? AND sum = ?", slot, last.sum)
	if err != nil || unchanged {
		return last, err
	}
	rows, err := readSlots(ctx, tx)
	for _, r := range rows {
		if r.slot == slot {
			return writtenSlot{r.decode(db.tables), r.sum(), r.replaySum}, err
		}
	}
	return writtenSlot{}, err
}

func (db *database) saveSlot(ctx context.Context, tx *transaction, saved Saved) error {
	counted, err := tx.hasCounted(ctx, saved.Game)
	if err != nil || counted {
		return err
	}
	slot := saved.Game.Slot()
	old, err := db.slot(ctx, tx, slot)
	if err != nil {
		return err
	}
	saved = saved.over(old.Saved)
	var earlier Unfinished
	if old.holds(saved.Game.GameID()) {
		earlier = old.Game
	}
	game, piece, whole := saved.Game.Encode(earlier)
	if whole {
		old.replaySum = 0
	}
	r := slotRow{slot: slot, kind: saved.Game.Kind(), at: saved.At.UnixMilli(), game: game, replay: piece}
	r.replaySum = crc32.Update(old.replaySum, crc32.IEEETable, piece)
	db.written[slot] = writtenSlot{saved, r.sum(), r.replaySum}
	return tx.putSlot(ctx, r, whole)
}

// endSlot drops an unfinished game, but not another that has taken its place, and
// adds its entry.
func (db *database) endSlot(ctx context.Context, tx *transaction, ended Saved) error {
	slot := ended.Game.Slot()
	old, err := db.slot(ctx, tx, slot)
	if err != nil {
		return err
	}
	if old.holds(ended.Game.GameID()) {
		if err := tx.runAll(ctx, slot, "DELETE FROM slots WHERE slot = ?", "DELETE FROM slot_pieces WHERE slot = ?"); err != nil {
			return err
		}
	}
	if e, counts := ended.entry(old.Saved); counts {
		_, err = tx.addEntry(ctx, db.tables, e, noImport)
	}
	return err
}
