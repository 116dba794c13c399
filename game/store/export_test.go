package store

import "context"

// What the tests need of the store's insides.
const (
	Format       = format
	PollInterval = pollInterval
	WriteDelay   = writeDelay
)

func (s *Store) Repair(ctx context.Context) error {
	return s.call(ctx, func(w *writer) error { return w.db.repair(ctx) })
}

// Look reads what another window has written, with this one's changes still waiting.
func (s *Store) Look(ctx context.Context) error {
	return s.call(ctx, func(w *writer) error {
		w.db.changed(ctx)
		w.refresh(ctx, nil)
		return nil
	})
}
