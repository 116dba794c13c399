package store

import (
	"context"
	"encoding/json"

	"minemill/game/internal/records"
)

// A change is something that the player did. It is shown in memory at once, and
// written when its turn comes. Writing it twice does no more than writing it
// once, so a write whose fate is in doubt is simply tried again.
type change interface {
	show(c *contents)
	write(ctx context.Context, q querier) error
}

// keepMines replaces the unfinished Minesweeper game, or drops it if nil.
type keepMines struct{ game *records.MinesGame }

func (k keepMines) show(c *contents) { c.mines = k.game }

func (k keepMines) write(ctx context.Context, q querier) error {
	return save(ctx, q, minesDocument, k.game)
}

// keepMorris replaces the unfinished Morris game, or drops it if nil.
type keepMorris struct{ game *records.MorrisGame }

func (k keepMorris) show(c *contents) { c.morris = k.game }

func (k keepMorris) write(ctx context.Context, q querier) error {
	return save(ctx, q, morrisDocument, k.game)
}

// supersedes reports whether writing later makes writing earlier needless.
func supersedes(later, earlier change) (same bool) {
	switch later.(type) {
	case keepMines:
		_, same = earlier.(keepMines)
	case keepMorris:
		_, same = earlier.(keepMorris)
	}
	return same
}

// end drops an unfinished game, but not another that has taken its place.
type end struct{ id records.ID }

func (e end) show(c *contents) {
	if c.mines != nil && c.mines.ID == e.id {
		c.mines = nil
	}
	if c.morris != nil && c.morris.ID == e.id {
		c.morris = nil
	}
}

func (e end) write(ctx context.Context, q querier) error {
	_, err := q.ExecContext(ctx, "DELETE FROM documents WHERE name IN (?, ?) AND json_extract(body, '$.id') = ?",
		minesDocument, morrisDocument, e.id)
	return err
}

// earn adds a record, unless its id has been counted. A finished game comes
// with its moves.
type earn struct {
	head
	mines  *records.MinesGame
	morris *records.MorrisGame
}

func (e earn) show(c *contents) {
	if !c.counts(e.head) {
		c.add(e.head)
	}
}

func (e earn) record() (rec record, err error) {
	rec.head = e.head
	switch {
	case e.mines != nil:
		rec.Game, err = json.Marshal(e.mines)
	case e.morris != nil:
		rec.Game, err = json.Marshal(e.morris)
	}
	return rec, err
}

func (e earn) write(ctx context.Context, q querier) error {
	rec, err := e.record()
	if err != nil {
		return err
	}
	if added, err := insert(ctx, q, rec); !added {
		return err
	}
	sum, err := loadSummary(ctx, q)
	if err != nil {
		return err
	}
	sum.add(e.head)
	return save(ctx, q, summaryDocument, sum)
}

// erase deletes the finished games, and leaves lessons and puzzles.
type erase struct{}

func (erase) show(c *contents) {
	c.summary = &summary{Lessons: c.Lessons, Puzzles: c.Puzzles}
}

func (erase) write(ctx context.Context, q querier) error {
	if _, err := q.ExecContext(ctx, "DELETE FROM records WHERE game != ''"); err != nil {
		return err
	}
	return resummarise(ctx, q)
}

// merge adds records from another computer. They show once they are written.
type merge struct {
	records []record
	added   int
}

func (*merge) show(*contents) {}

func (m *merge) write(ctx context.Context, q querier) error {
	m.added = 0
	for _, rec := range m.records {
		added, err := insert(ctx, q, rec)
		if err != nil {
			return err
		}
		if added {
			m.added++
		}
	}
	if m.added == 0 {
		return nil
	}
	return resummarise(ctx, q)
}

func resummarise(ctx context.Context, q querier) error {
	sum, err := summarise(ctx, q)
	if err != nil {
		return err
	}
	return save(ctx, q, summaryDocument, sum)
}
