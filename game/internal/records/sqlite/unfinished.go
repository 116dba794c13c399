package sqlite

import (
	"bytes"
	"context"
	"hash/crc32"

	"minemill/game/internal/records"
	"minemill/minesweeper"
)

// kept is an unfinished game as it is on disk. A Minesweeper game has its replay
// in pieces, one for each save, so that saving costs the same all through it.
type kept struct {
	records.Saved
	sum    int64  // of its row
	pieces uint32 // the CRC-32 of its pieces, joined
}

// loadSlots returns the unfinished games, or that of one slot. It leaves out any
// that only a later release can read, and goes on past a damaged one.
func loadSlots(ctx context.Context, q querier, only records.Slot) (games []kept, err error) {
	var slot records.Slot
	var piece, text []byte
	replays := map[records.Slot][]byte{}
	err = each(ctx, q, []any{&slot, &piece}, func() { replays[slot] = append(replays[slot], piece...) },
		"SELECT slot, piece FROM pieces WHERE ? IN ('', slot) ORDER BY seq", only)
	if err != nil {
		return nil, err
	}
	var at, sum int64
	var damage error
	err = each(ctx, q, []any{&slot, &at, &sum, &text}, func() {
		game := kept{sum: sum, pieces: crc32.ChecksumIEEE(replays[slot])}
		var ok bool
		if checksum(string(slot), at, text, int64(game.pieces)) != sum {
			damage = errChecksum
		} else if game.Saved, ok = readSaved(slot, text, replays[slot]); ok {
			game.At = timeOf(at)
			games = append(games, game)
		}
	}, "SELECT slot, saved, sum, game FROM unfinished WHERE ? IN ('', slot)", only)
	if err != nil {
		return games, err
	}
	return games, damage
}

func readSaved(slot records.Slot, text, replay []byte) (_ records.Saved, ok bool) {
	if slot == records.MorrisSlot {
		game, err := records.ReadMorris(text)
		return records.Saved{Morris: &game}, err == nil
	}
	game, err := records.ReadMines(text, bytes.Clone(replay))
	return records.Saved{Mines: &game}, err == nil
}

// slots remembers what one connection last wrote to each slot.
type slots map[records.Slot]kept

// holds returns what a slot holds. It reads the game only if another window has
// written it, or the last transaction was undone.
func (s slots) holds(ctx context.Context, q querier, slot records.Slot) (kept, error) {
	var sum int64
	if err := each(ctx, q, []any{&sum}, func() {}, "SELECT sum FROM unfinished WHERE slot = ?", slot); err != nil {
		return kept{}, err
	}
	if last, ok := s[slot]; ok && last.sum == sum {
		return last, nil
	}
	games, err := loadSlots(ctx, q, slot)
	if len(games) == 0 {
		return kept{}, err
	}
	return games[0], err
}

// save keeps an unfinished game, unless its end has been counted.
func (s slots) save(ctx context.Context, tx *transaction, game records.Saved) error {
	if counted, err := has(ctx, tx, game.ID()); err != nil || counted && game.MayCount() {
		return err
	}
	slot := game.Slot()
	old, err := s.holds(ctx, tx, slot)
	if err != nil {
		return err
	}
	next := kept{Saved: game.Over(old.Saved)}
	var text []byte
	if next.Morris != nil {
		text = next.Morris.JSON()
	} else {
		text = next.Mines.Header()
		if next.pieces, err = savePiece(ctx, tx, old, next.Saved); err != nil {
			return err
		}
	}
	at := next.At.UnixMilli()
	next.sum = checksum(string(slot), at, text, int64(next.pieces))
	s[slot] = next
	_, err = tx.run(ctx, "INSERT OR REPLACE INTO unfinished (slot, saved, sum, game) VALUES (?, ?, ?, ?)", slot, at, next.sum, string(text))
	return err
}

// savePiece writes what is new in a replay, and returns the CRC-32 of all its pieces.
func savePiece(ctx context.Context, tx *transaction, old kept, game records.Saved) (crc uint32, err error) {
	var written minesweeper.Replay
	if old.ID() == game.ID() {
		written = old.Mines.Replay
	}
	piece, first := game.Mines.Replay.MarshalSince(written)
	if first {
		old.pieces = 0
		_, err = tx.run(ctx, "DELETE FROM pieces WHERE slot = ?", game.Slot())
	}
	if err == nil && len(piece) > 0 {
		_, err = tx.run(ctx, "INSERT INTO pieces (slot, piece) VALUES (?, ?)", game.Slot(), piece)
	}
	return crc32.Update(old.pieces, crc32.IEEETable, piece), err
}

// end drops an unfinished game, but not another that has taken its place, and
// adds its entry.
func (s slots) end(ctx context.Context, tx *transaction, game records.Saved) error {
	old, err := s.holds(ctx, tx, game.Slot())
	if err == nil && old.ID() == game.ID() {
		_, err = tx.ExecContext(ctx, "DELETE FROM unfinished WHERE slot = ?1; DELETE FROM pieces WHERE slot = ?1", game.Slot())
	}
	if entry, counts := game.WithHelpOf(old.Saved).Entry(); err == nil && counts {
		_, err = insert(ctx, tx, entry, keepOld)
	}
	return err
}
