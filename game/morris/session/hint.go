package session

import (
	"context"
	"time"

	"minemill/ai"
	"minemill/game/morris/reason"
	"minemill/game/play/job"
	"minemill/morris"
)

// Hint is the best move in a position, and why. The zero value is no hint.
type Hint struct {
	Seeking, Found bool
	ai.Analysis
	Why reason.Reason
}

// hinter finds hints in the background.
type hinter struct {
	analyst *ai.Analyst
	finder  reason.Finder
	search  job.Job[Hint]
	hint    Hint
}

// hintThinking leaves time to find the reason within the second.
const hintThinking = 700 * time.Millisecond

func newHinter(tables ai.Tables) hinter {
	analyst := ai.NewAnalyst(tables)
	analyst.Pace.Time = hintThinking
	return hinter{analyst: analyst, finder: reason.NewFinder(tables)}
}

// ask starts on a hint for an unfinished game, which becomes the hinter's own.
func (h *hinter) ask(game *morris.Game, turn Turn) {
	if h.hint.Seeking {
		return
	}
	analyst, finder, position := h.analyst, h.finder, game.Position()
	h.hint = Hint{Seeking: true}
	h.search.Start(func(ctx context.Context) (Hint, error) {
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
		return Hint{Found: true, Analysis: best, Why: finder.OfMove(ctx, position, best.Move)}, nil
	})
}

// bestTaking finishes a move that has closed a mill, sharing one search's time
// among the pieces that it may take.
func bestTaking(ctx context.Context, analyst *ai.Analyst, g *morris.Game, turn Turn) (best ai.Analysis, err error) {
	move, _ := turn.Pending()
	mover, slips, first := g.Position().Turn(), ai.Slips(g.Position()), true
	// Of the takings that lose, a slip is the worst.
	worth := func(a ai.Analysis) float64 {
		score := a.Score * (1 - 2*float64(mover))
		if a.For(mover) < 0 {
			score -= 2 * float64(slips[a.Move].Kind)
		}
		return score
	}
	for move.Take = range turn.Takeable().All() {
		if err := g.Play(move); err != nil {
			return best, err
		}
		reply := ai.Analysis{Standing: finalStanding(g.Outcome())}
		if !g.Outcome().Over() {
			share, stop := context.WithTimeout(ctx, hintThinking/time.Duration(turn.Takeable().Count()))
			reply, err = analyst.Analyse(share, g)
			stop()
			if err != nil {
				return best, err
			}
		}
		g.Undo()
		taking := ai.Analysis{Move: move, Standing: reply.Standing}
		taking.WinIn = 0 // only the mover's chances are compared, so no distance is promised
		if first || worth(taking) > worth(best) {
			best = taking
			first = false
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
func (h *hinter) poll() bool {
	return h.search.Poll(func(hint Hint, _ error) { h.hint = hint })
}

// narrow keeps a hint only if it agrees with the half of a move that is made.
func (h *hinter) narrow(made morris.Move) {
	if !h.hint.Found || h.hint.Move.From != made.From || h.hint.Move.To != made.To {
		h.forget()
	}
}

func (h *hinter) forget() {
	h.search.Cancel()
	h.hint = Hint{}
}
