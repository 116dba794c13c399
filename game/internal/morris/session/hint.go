package session

import (
	"context"
	"time"

	"minemill/ai"
	"minemill/game/internal/job"
	"minemill/morris"
)

// Hint is the best move in a position, and why. The zero value is no hint.
type Hint struct {
	Seeking, Found bool
	ai.Analysis
	ai.Explanation
}

// coach finds hints in the background.
type coach struct {
	analyst *ai.Analyst
	search  job.Job[Hint]
	hint    Hint
}

func newCoach(tables ai.Tables) coach { return coach{analyst: ai.NewAnalyst(tables)} }

// ask starts on a hint for an unfinished game, which becomes the coach's own.
func (c *coach) ask(game *morris.Game, turn Turn) {
	if c.hint.Seeking {
		return
	}
	analyst, position := c.analyst, game.Position()
	c.hint = Hint{Seeking: true}
	c.search.Start(func(ctx context.Context) (Hint, error) {
		analyse := analyst.Analyse
		if _, taking := turn.Pending(); taking {
			analyse = func(ctx context.Context, g *morris.Game) (ai.Analysis, error) {
				return bestTaking(ctx, analyst, g, turn)
			}
		}
		best, err := analyse(ctx, game)
		if err != nil {
			return Hint{}, err
		}
		return Hint{Found: true, Analysis: best, Explanation: ai.Explain(position, best.Move)}, nil
	})
}

// bestTaking finishes a move that has closed a mill, sharing one search's time
// among the pieces that it may take.
func bestTaking(ctx context.Context, analyst *ai.Analyst, g *morris.Game, turn Turn) (best ai.Analysis, err error) {
	const timeInAll = 700 * time.Millisecond
	move, _ := turn.Pending()
	sign, first := 1-2*float64(g.Position().Turn()), true
	for move.Take = range turn.Takeable().All() {
		if err := g.Play(move); err != nil {
			return best, err
		}
		reply := ai.Analysis{Standing: finalStanding(g.Outcome())}
		if !g.Outcome().Over() {
			share, stop := context.WithTimeout(ctx, timeInAll/time.Duration(turn.Takeable().Count()))
			reply, err = analyst.Analyse(share, g)
			if stop(); err != nil {
				return best, err
			}
		}
		if g.Undo(); first || sign*reply.Score > sign*best.Score {
			// Only the mover's chances were compared, so no distance is promised.
			reply.WinIn = 0
			best, first = ai.Analysis{Move: move, Standing: reply.Standing}, false
		}
	}
	return best, nil
}

// finalStanding returns how a finished game stands.
func finalStanding(outcome morris.Outcome) ai.Standing {
	s := ai.Standing{Result: outcome.Result, Exact: true}
	if winner, ok := outcome.Result.Winner(); ok {
		s.Score = 1 - 2*float64(winner)
	}
	return s
}

// poll reports whether a hint has just been found.
func (c *coach) poll() bool {
	return c.search.Poll(func(hint Hint, _ error) { c.hint = hint })
}

// narrow keeps a hint only if it agrees with the half of a move that is made.
func (c *coach) narrow(made morris.Move) {
	if !c.hint.Found || c.hint.Move.From != made.From || c.hint.Move.To != made.To {
		c.forget()
	}
}

func (c *coach) forget() {
	c.search.Cancel()
	c.hint = Hint{}
}
