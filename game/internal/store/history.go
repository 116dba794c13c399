package store

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
)

// ErrNoSuchGame reports an id that is not in the records.
var ErrNoSuchGame = errors.New("the game is not in the records")

// Read runs queries on the records, with every change that can be written. If
// nothing has ever been stored, work is not run. If it meets damage, it is run
// once more after a repair.
func (s *Store) Read(ctx context.Context, work func(sqlite.Reader) error) error {
	var loadErr error
	// What cannot be written is not stored, and has had its notice.
	if err := s.call(ctx, func(w *writer) error { _ = w.report(w.write()); loadErr = w.loadErr; return nil }); err != nil {
		return err
	}
	err := s.db.Read(ctx, work)
	if sqlite.IsDamage(err) && s.call(ctx, func(w *writer) error { w.mend(err); return nil }) == nil {
		err = s.db.Read(ctx, work)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return loadErr
	}
	return err
}

// Add adds the entries that are not here yet, all or none, and returns how many
// those were.
func (s *Store) Add(ctx context.Context, entries []records.Entry) (added int, err error) {
	if len(entries) == 0 {
		return 0, nil
	}
	err = s.call(ctx, func(w *writer) (err error) {
		_ = w.report(w.write()) // what was asked for earlier, such as erasing, goes first
		if added, err = w.db.Add(ctx, entries); err != nil || added == 0 {
			return err
		}
		w.backups.owe()
		if w.revision.Add(1); slices.ContainsFunc(entries, func(e records.Entry) bool { return !e.Imported() }) {
			w.refresh(ctx)
		}
		return nil
	})
	return added, err
}

// finished returns the entry of a game. One that still waits to be written is
// found too, even while nothing can be saved.
func (s *Store) finished(ctx context.Context, id records.ID) (found records.Entry, err error) {
	err = s.Read(ctx, func(r sqlite.Reader) (err error) {
		found, err = r.Game(ctx, id)
		return err
	})
	defer s.lock()()
	for _, c := range s.queue {
		switch {
		case c.Erase:
			found = records.Entry{}
		case c.Put != nil && c.Put.ID() == id:
			found, err = *c.Put, nil
		case c.End != nil && c.End.ID() == id && found.Game == nil:
			if entry, counts := c.End.Entry(); counts {
				found, err = entry, nil
			}
		}
	}
	if err == nil && found.Game == nil {
		err = ErrNoSuchGame
	}
	return found, err
}

// FinishedMines reads a recorded game. The error is ErrNoSuchGame if it has been erased.
func (s *Store) FinishedMines(ctx context.Context, id records.ID) (records.MinesGame, error) {
	entry, err := s.finished(ctx, id)
	if err != nil {
		return records.MinesGame{}, err
	}
	return records.ReadMines(entry.Game, entry.Replay)
}

// FinishedMorris reads a recorded game. The error is ErrNoSuchGame if it has been erased.
func (s *Store) FinishedMorris(ctx context.Context, id records.ID) (game records.MorrisGame, rec records.MorrisRecord, err error) {
	entry, err := s.finished(ctx, id)
	if err == nil && entry.Morris == nil {
		err = ErrNoSuchGame
	}
	if err != nil {
		return game, rec, err
	}
	game, err = records.ReadMorris(entry.Game)
	return game, *entry.Morris, err
}

// CoachNotes returns the notes on the latest Minesweeper games that were won or
// lost, imported ones too, newest first. A limit of 0 gives all.
func (s *Store) CoachNotes(ctx context.Context, limit int) (notes []records.CoachNote, err error) {
	err = s.Read(ctx, func(r sqlite.Reader) (err error) {
		notes, err = r.CoachNotes(ctx, limit)
		return err
	})
	return notes, err
}

// SaveCoachNotes keeps notes until their games are erased.
func (s *Store) SaveCoachNotes(ctx context.Context, notes []records.CoachNote) error {
	return s.call(ctx, func(w *writer) error { return w.db.SaveCoachNotes(ctx, notes) })
}
