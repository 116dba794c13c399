package history

import (
	"cmp"
	"context"
	"slices"

	"minemill/game/store"
)

// latestForCoach is how many of the latest games on a board the coach goes by.
const latestForCoach = 200

// CoachGames is the player's own games on one board that the coach goes by.
type CoachGames struct {
	Latest []*Record // the latest that got somewhere, newest first
	Wins   []*Record // all the comparable wins, fastest first
}

// gotSomewhere reports whether the clock ran, and a quarter of the 3BV was solved.
func (r *Record) gotSomewhere() bool { return r.Ms > 0 && 4*r.Solved >= r.ThreeBV }

// CoachGames waits for the records to be read, and picks the coach's games from them.
func (h *History) CoachGames(ctx context.Context, board Board) (CoachGames, error) {
	_ = h.store.Flush(ctx) // it only waits for the records to be read
	if err := h.store.ListError(); err != nil {
		return CoachGames{}, err
	}
	own := Filter{Board: board}.Pick(h.Records(), h.Claims())
	games := CoachGames{Latest: only(own, (*Record).gotSomewhere), Wins: OnlyComparable.Pick(own)}
	slices.Reverse(games.Latest)
	games.Latest = games.Latest[:min(len(games.Latest), latestForCoach)]
	slices.SortStableFunc(games.Wins, func(a, b *Record) int { return cmp.Compare(a.Ms, b.Ms) })
	return games, nil
}

// CoachNotes is what the coach has worked out about some games, in the coach's own form.
type CoachNotes map[store.ID][]byte

// CoachNotes returns the notes on those of some games that have any.
func (h *History) CoachNotes(ctx context.Context, games []store.ID) (CoachNotes, error) {
	return h.store.Cached(ctx, games)
}

// SaveCoachNotes keeps notes until their games are deleted.
func (h *History) SaveCoachNotes(ctx context.Context, notes CoachNotes) error {
	return h.store.Cache(ctx, notes)
}
