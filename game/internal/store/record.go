package store

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"time"

	"minemill/game/internal/records"
)

// A record is one thing that the player has earned. Records are never changed,
// and all sums follow from them, so two collections merge by their ids alone.
type record struct {
	head
	Game json.RawMessage `json:"game,omitempty"` // a MinesGame or a MorrisGame
}

// A head is the part of a record that the sums need. It has exactly one field.
type head struct {
	Mines  *records.MinesRecord  `json:"mines,omitempty"`
	Morris *records.MorrisRecord `json:"morris,omitempty"`
	Lesson *lessonRecord         `json:"lesson,omitempty"`
	Puzzle *puzzleRecord         `json:"puzzle,omitempty"`
}

func (h head) id() records.ID {
	id, _ := h.identity()
	return id
}

func (h head) ended() *time.Time {
	_, ended := h.identity()
	return ended
}

func (h head) identity() (records.ID, *time.Time) {
	switch {
	case h.Mines != nil:
		return h.Mines.ID, &h.Mines.Ended
	case h.Morris != nil:
		return h.Morris.ID, &h.Morris.Ended
	case h.Lesson != nil:
		return lessonPrefix + records.ID(h.Lesson.Lesson), &h.Lesson.Ended
	case h.Puzzle != nil:
		return h.Puzzle.ID, &h.Puzzle.Ended
	}
	return "", new(time.Time)
}

const (
	lessonPrefix = "lesson:"
)

// check refuses a head that no play could have earned.
func (h head) Check() error {
	switch h {
	case head{}:
		return errors.New("it is neither a game, a lesson nor a puzzle")
	case head{Mines: h.Mines}:
		return h.Mines.Check()
	case head{Morris: h.Morris}:
		return h.Morris.Check()
	case head{Lesson: h.Lesson}:
		return records.CheckName("lesson", h.Lesson.Lesson)
	case head{Puzzle: h.Puzzle}:
		return errors.Join(h.Puzzle.ID.Check(), records.CheckName("kind", h.Puzzle.Kind))
	}
	return errors.New("it is two kinds of record at once")
}

// must stops a caller from storing what could never be read back.
func must(err error) {
	if err != nil {
		panic("store: " + err.Error())
	}
}

// ErrNoSuchGame reports an id that is not in the records.
var ErrNoSuchGame = errors.New("the game is not in the records")

// EraseRecords deletes every finished game, from the backup too. Lessons,
// puzzles, unfinished games and settings stay.
func (s *Store) EraseRecords() { s.do(erase{}) }

// readGame reads a recorded game. One that still waits to be written can be
// watched too, even while nothing can be saved.
func (s *Store) readGame(ctx context.Context, id records.ID, game json.Unmarshaler) error {
	var rec record
	_, changes, _ := s.waiting()
	erased := false
	for _, c := range changes {
		if c == change(erase{}) {
			rec, erased = record{}, true
		} else if e, ok := c.(earn); ok && e.id() == id && rec.Game == nil {
			var err error
			if rec, err = e.record(); err != nil {
				return err
			}
		}
	}
	if rec.Game == nil && !erased {
		err := s.read(ctx, func(q querier) error {
			return scanRows(ctx, q, func(r row) (err error) {
				rec, err = r.record()
				return err
			}, "WHERE id = ?", id)
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if len(rec.Game) == 0 {
		return ErrNoSuchGame
	}
	return game.UnmarshalJSON(rec.Game)
}

// read runs work on a connection of its own, so that it holds up no write. It
// has the writer repair any damage that it meets, and then tries once more.
func (s *Store) read(ctx context.Context, work func(querier) error) error {
	err := read(ctx, s.dirs.database(), work)
	if !isDamage(err) {
		return err
	}
	select {
	case s.damage <- err:
	case <-s.closed:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
	// The writer takes this up only once the repair is over.
	_ = s.Flush(ctx)
	return read(ctx, s.dirs.database(), work)
}
