package session

import (
	"context"

	"minemill/game/play/job"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Odds keeps the chance of a mine in each cell of a changing position. It never
// has figures for any position but the latest. The zero value is hidden.
type Odds struct {
	on, tooHard bool
	chances     *solver.Chances
	counting    job.Job[solver.Chances]
}

// Show starts counting a position.
func (o *Odds) Show(p minesweeper.Position) {
	o.on, o.tooHard, o.chances = true, false, nil
	o.counting.Start(withTimeout(func(ctx context.Context) (solver.Chances, error) { return solver.Odds(ctx, p) }))
}

// Hide drops the figures.
func (o *Odds) Hide() {
	o.counting.Cancel()
	*o = Odds{}
}

// On reports whether the odds are asked for.
func (o *Odds) On() bool { return o.on }

// TooHard reports whether the solver gave up on the position.
func (o *Odds) TooHard() bool { return o.tooHard }

// Chances returns the figures, or nil while there are none.
func (o *Odds) Chances() *solver.Chances { return o.chances }

// Update reports whether the count has just ended.
func (o *Odds) Update() bool {
	return o.counting.Poll(func(chances solver.Chances, err error) {
		if o.tooHard = err != nil; err == nil {
			o.chances = &chances
		}
	})
}
