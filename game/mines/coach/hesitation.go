package coach

import (
	"cmp"
	"context"
	"slices"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Hesitation is a long time that one click spent on one cause.
type Hesitation struct {
	// Click is the place in the review of the click that ended it. The board
	// stood as it does after that many moves.
	Click int
	Cause Cause
	// From is the time of the click before, and Wait how long went on the cause.
	From, Wait time.Duration
	// Lost is Wait less the usual time of the game's clicks.
	Lost time.Duration
	// Pattern is what was there to be seen, and Steps its proof. Only thinking has one.
	Pattern Pattern
	Steps   solver.Steps
}

// A wait is a hesitation if it is both some times the usual time of a click, and
// some way above it. Only the longest of a game are studied.
const (
	hesitationFactor = 2.5
	leastLost        = 300 * time.Millisecond
	mostHesitations  = 15
)

// fieldOfView is how far from a click, in cells, the player is taken to be looking.
const fieldOfView = 2

func hesitations(ctx context.Context, replay minesweeper.Replay, clicks []Click, usual time.Duration) []Hesitation {
	waits := longWaits(clicks, usual)
	slices.SortFunc(waits, func(a, b Hesitation) int { return a.Click - b.Click })
	game, studied := replay.After(0), waits[:0]
	for _, h := range waits {
		if h.Cause == Thinking {
			for game.Clicks() < h.Click {
				game.Play(replay.Move(game.Clicks()))
			}
			steps, err := thoughtOver(ctx, game, clicks[max(h.Click-1, 0)].Cell, clicks[h.Click].Move)
			if err != nil || len(steps) == 0 {
				continue
			}
			h.Steps = steps
			h.Pattern = patternOf(steps)
		}
		studied = append(studied, h)
	}
	slices.SortStableFunc(studied, longestFirst)
	return studied
}

func longestFirst(a, b Hesitation) int { return cmp.Compare(b.Wait, a.Wait) }

// longWaits returns the hesitations, with no pattern yet.
func longWaits(clicks []Click, usual time.Duration) []Hesitation {
	var waits []Hesitation
	for i, c := range clicks {
		times := c.Times()
		cause := times.Largest()
		wait := times[cause]
		// A pointer that creeps a short way tells of no slow hand: its owner is reading the board.
		creeps := cause == Travelling && c.Cell.Distance(clicks[max(i-1, 0)].Cell) < longTrip
		if c.Verdict != Unknown && !creeps && wait-usual >= leastLost && wait.Seconds() >= hesitationFactor*usual.Seconds() {
			h := Hesitation{Click: i, Cause: cause, From: c.At - c.Took, Wait: wait, Lost: wait - usual, Pattern: NoPattern}
			waits = append(waits, h)
		}
	}
	slices.SortStableFunc(waits, longestFirst)
	return waits[:min(len(waits), mostHesitations)]
}

// thoughtOver returns the proof that was there to be seen before a safe move. That is
// the move's own. But a player who left for an easy click elsewhere missed the proof
// nearest to the click before.
func thoughtOver(ctx context.Context, game *minesweeper.Game, before minesweeper.Cell, move minesweeper.Move) (solver.Steps, error) {
	position := game.Position()
	own, err := solver.Prove(ctx, position, cellsOf(game, move)[0])
	if err != nil || patternOf(own) != OneNumber || move.Cell.Distance(before) <= fieldOfView {
		return own, err
	}
	odds, err := solver.Odds(ctx, position)
	if err != nil {
		return own, ctx.Err()
	}
	if near := nearest(odds.Safe(), before); near.Distance(before) <= fieldOfView {
		return solver.Prove(ctx, position, near)
	}
	return own, nil
}

// SafeInstead returns the proof of the safe cell nearest to a needless guess,
// which is the click with some place in the review.
func SafeInstead(ctx context.Context, r Review, click int) (solver.Steps, error) {
	position := r.Replay.After(click).Position()
	odds, err := solver.Odds(ctx, position)
	if err != nil {
		return nil, err
	}
	return solver.Prove(ctx, position, nearest(odds.Safe(), r.Clicks[click].Cell))
}

func nearest(cells []minesweeper.Cell, to minesweeper.Cell) minesweeper.Cell {
	return slices.MinFunc(cells, func(a, b minesweeper.Cell) int { return a.Distance(to) - b.Distance(to) })
}
