// Package coach finds where the time of a game of Minesweeper went, and its risks, by
// having the solver judge each click on what the player could see. It knows
// nothing of widgets or languages.
package coach

import (
	"context"
	"slices"

	"minemill/minesweeper"
)

// Review is what the coach makes of a game.
type Review struct {
	Replay minesweeper.Replay
	// Clicks has an entry for each move of the replay.
	Clicks []Click
	// Hesitations are the longest waits, from the longest down.
	Hesitations []Hesitation
	// Leaks are the habits that cost the game time, from the costliest down.
	Leaks []Leak
}

// Study reviews a game. It fails only if ctx ends.
func Study(ctx context.Context, replay minesweeper.Replay) (Review, error) {
	clicks, err := Judge(ctx, replay)
	if err != nil {
		return Review{}, err
	}
	usual := usualTime(clicks)
	return Review{replay, clicks, hesitations(ctx, replay, clicks, usual), leaks(clicks, usual)}, ctx.Err()
}

// With returns the places in Clicks of those with one of some verdicts.
func (r Review) With(verdicts ...Verdict) []int {
	var found []int
	for i, c := range r.Clicks {
		if slices.Contains(verdicts, c.Verdict) {
			found = append(found, i)
		}
	}
	return found
}

// Survival returns the chance of surviving all the game's guesses, which is 1
// if it had none. The lower it is, the more of a win was luck.
func (r Review) Survival() float64 {
	chance := 1.0
	for _, i := range r.With(Forced, Needless) {
		chance *= 1 - r.Clicks[i].Risk
	}
	return chance
}
