package coach

import (
	"cmp"
	"context"
	"slices"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Hesitation is a long wait between two clicks that changed the board.
type Hesitation struct {
	// Click is the place in the review of the click that ended it. The board
	// stood as it does after that many moves.
	Click int
	// From is when it began, and Wait how long it lasted.
	From, Wait time.Duration
	// Lost is Wait less the game's median wait.
	Lost time.Duration
	// Pattern is what was there to be seen, and Steps its proof.
	Pattern Pattern
	Steps   solver.Steps

	after minesweeper.Cell // the click before it
}

// A wait is a hesitation if it is both some times the game's median wait, and
// some way above it. Only the longest of a game are studied.
const (
	hesitationFactor = 2.5
	leastLost        = 500 * time.Millisecond
	mostHesitations  = 15
)

// fieldOfView is how far from a click, in cells, the player is taken to be looking.
const fieldOfView = 2

func hesitations(ctx context.Context, replay minesweeper.Replay, clicks []Click) []Hesitation {
	waits := longWaits(clicks, replay.After(0).Status() != minesweeper.Ready)
	slices.SortFunc(waits, func(a, b Hesitation) int { return a.Click - b.Click })
	game, studied := replay.After(0), waits[:0]
	for _, h := range waits {
		for game.Clicks() < h.Click {
			game.Play(replay.Move(game.Clicks()))
		}
		if clicks[h.Click].Verdict == Unknown {
			continue
		}
		if steps, err := overlooked(ctx, game, h.after, clicks[h.Click]); err == nil {
			h.Steps = steps
			h.Pattern = patternOf(steps)
			studied = append(studied, h)
		}
	}
	slices.SortStableFunc(studied, longestFirst)
	return studied
}

func longestFirst(a, b Hesitation) int { return cmp.Compare(b.Wait, a.Wait) }

// longWaits returns the hesitations, with no pattern yet. running says whether
// the clock runs from before the first click.
func longWaits(clicks []Click, running bool) []Hesitation {
	var waits []Hesitation
	var last minesweeper.Move
	for i, c := range clicks {
		if c.Verdict == Wasted {
			continue
		}
		if running {
			waits = append(waits, Hesitation{Click: i, From: last.At, Wait: c.At - last.At, after: last.Cell})
		}
		last = c.Move
		running = running || c.Verdict == First
	}
	if len(waits) == 0 {
		return nil
	}
	slices.SortStableFunc(waits, longestFirst)
	median := waits[len(waits)/2].Wait
	long := 0
	for ; long < min(len(waits), mostHesitations); long++ {
		h := &waits[long]
		h.Lost = h.Wait - median
		if h.Lost < leastLost || h.Wait.Seconds() < hesitationFactor*median.Seconds() {
			break
		}
	}
	return waits[:long]
}

// overlooked returns the proof that was there to be seen during a wait, or no
// steps if no cell was safe. That is the proof of the click that ended the wait.
// But a player who then guessed, or left for an easy click elsewhere, missed the
// proof nearest to hand.
func overlooked(ctx context.Context, game *minesweeper.Game, after minesweeper.Cell, ended Click) (solver.Steps, error) {
	position := game.Position()
	var own solver.Steps
	if ended.Verdict == Safe || ended.Verdict == Right {
		var err error
		own, err = solver.Prove(ctx, position, cellsOf(game, ended.Move)[0])
		if err != nil {
			return nil, err
		}
		if len(own) > 0 && (own.Grade() > solver.OneNumber || ended.Cell.Distance(after) <= fieldOfView) {
			return own, nil
		}
	}
	odds, err := solver.Odds(ctx, position)
	safe := odds.Safe()
	if err != nil || len(safe) == 0 {
		return own, err
	}
	if len(own) == 0 {
		return solver.Prove(ctx, position, nearest(safe, ended.Cell))
	}
	if near := nearest(safe, after); near.Distance(after) <= fieldOfView {
		return solver.Prove(ctx, position, near)
	}
	return own, nil
}

// SafeInstead returns the proof of the safe cell nearest to a needless guess,
// which is the click with some place in the review.
func SafeInstead(ctx context.Context, r Review, click int) (solver.Steps, error) {
	return overlooked(ctx, r.Replay.After(click), r.Clicks[click].Cell, r.Clicks[click])
}

func nearest(cells []minesweeper.Cell, to minesweeper.Cell) minesweeper.Cell {
	return slices.MinFunc(cells, func(a, b minesweeper.Cell) int { return a.Distance(to) - b.Distance(to) })
}

// Pattern is what a player had to see to go on. Its numbers are what each still
// lacks, so a 2-3-2 that touches known mines can be a 1-2-1.
type Pattern uint8

// The patterns, from the simplest up.
const (
	OneNumber    Pattern = iota // a number with all its mines, or just enough cells
	OneOne                      // a 1 whose cells all touch another 1
	OneTwo                      // a 2 that can share only one mine with a 1
	OneTwoOne                   // along a straight edge
	OneTwoTwoOne                // likewise
	TwoNumbers                  // any other pair
	MinesLeft                   // the count of mines left
	ManyNumbers                 // three numbers or more, tried every way
	NoPattern                   // no cell was safe, so there was only a guess to choose
)

// patternOf names the hardest step of a proof.
func patternOf(steps solver.Steps) Pattern {
	switch p := steps.Hardest(); {
	case len(steps) == 0:
		return NoPattern
	case p.Reason.Grade() == solver.OneNumber:
		return OneNumber
	case p.Reason == solver.OneTwoOne:
		return OneTwoOne
	case p.Reason == solver.OneTwoTwoOne:
		return OneTwoTwoOne
	case p.Reason == solver.Subset && p.Needs[0] == 1:
		return OneOne
	case p.Reason == solver.Difference && slices.Equal(p.Needs, []int{2, 1}):
		return OneTwo
	case p.Reason.Grade() == solver.TwoNumbers:
		return TwoNumbers
	case p.Reason == solver.EveryLayout:
		return ManyNumbers
	}
	return MinesLeft
}
