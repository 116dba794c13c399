package session

import (
	"context"

	"minemill/game/play/job"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// HintStage is how much of a hint the player has asked to see.
type HintStage int

// The stages of a hint.
const (
	NoHint     HintStage = iota
	HintToOpen           // nothing is open yet, and the first cell is safe
	HintWhere            // the numbers to look at
	HintWhy              // the cell and the reason
)

// help is what the solver has been asked about a game.
type help struct {
	hint    solver.Hint
	stage   HintStage
	hinting job.Job[solver.Hint]
	presses int // of Hint while it was being worked out

	odds    Odds
	verdict *solver.Verdict
	judging job.Job[solver.Verdict]
}

func (h *help) stop() {
	h.hinting.Cancel()
	h.judging.Cancel()
	h.odds.Hide()
}

// Hint returns the hint on show.
func (s *Session) Hint() (solver.Hint, HintStage) { return s.help.hint, s.help.stage }

// AllowsHelp reports whether the rules let the solver be asked. Those of a tournament do once the game is over.
func (s *Session) AllowsHelp() bool { return !s.Tournament() || s.game.Status().Over() }

// AskHint shows the numbers to look at, and when asked again, the cell and why.
func (s *Session) AskHint() {
	h := &s.help
	switch {
	case s.Hidden() || s.Laying() || !s.AllowsHelp() || s.game.Status().Over():
	case s.game.Status() == minesweeper.Ready && (s.meta.Marked || s.game.Layout() == nil):
		s.showHint(HintToOpen)
	case h.stage != NoHint:
		s.showHint(HintWhy)
	case h.hinting.Running():
		h.presses++
	default:
		position, near := s.game.Position(), s.meta.Focus
		h.presses = 1
		h.hinting.Start(withTimeout(func(ctx context.Context) (solver.Hint, error) { return solver.NextHint(ctx, position, near) }))
	}
}

func (s *Session) showHint(stage HintStage) {
	s.help.stage = stage
	s.report(Hinted)
}

func (s *Session) hinted(hint solver.Hint, err error) {
	if err != nil {
		s.report(TooHard)
		return
	}
	s.help.hint = hint
	if hint.Kind == solver.TakeGuess || s.help.presses > 1 {
		s.showHint(HintWhy)
	} else {
		s.showHint(HintWhere)
	}
	s.markHelped()
}

func (s *Session) markHelped() {
	if !s.meta.Helped && !s.game.Status().Over() {
		s.meta.Helped = true
		s.save()
		s.report(Helped)
	}
}

// Odds returns the overlay of odds.
func (s *Session) Odds() *Odds { return &s.help.odds }

// ToggleOdds shows or hides the odds. They count as help once they have been worked out.
func (s *Session) ToggleOdds() {
	if s.help.odds.On() {
		s.help.odds.Hide()
	} else if s.AllowsHelp() {
		s.help.odds.Show(s.game.Position())
	}
}

// Verdict returns what kind of click lost the game, or nil until that is known.
func (s *Session) Verdict() *solver.Verdict { return s.help.verdict }

// afterChange drops what no longer holds, and asks what now needs asking.
func (s *Session) afterChange(opened bool) {
	h := &s.help
	h.hinting.Cancel()
	h.stage = NoHint
	switch status := s.game.Status(); {
	case status.Over():
		h.odds.Hide()
		if replay := s.game.Replay(); status == minesweeper.Lost {
			h.judging.Start(withTimeout(func(ctx context.Context) (solver.Verdict, error) { return solver.Judge(ctx, replay) }))
		}
	case opened && h.odds.On():
		h.odds.Show(s.game.Position())
	}
}

func (s *Session) pollHelp() bool {
	h := &s.help
	counted := h.odds.Update()
	switch {
	case !counted:
	case h.odds.TooHard():
		h.odds.Hide()
		s.report(TooHard)
	case s.game.Status() == minesweeper.Playing:
		s.markHelped()
	}
	judged := h.judging.Poll(func(verdict solver.Verdict, err error) {
		if err != nil {
			s.report(TooHard)
			return
		}
		h.verdict = &verdict
		s.report(Judged)
	})
	return h.hinting.Poll(s.hinted) || counted || judged
}

// Odds keeps the chance of a mine in each cell of a changing position. It never
// has figures for any position but the latest. The zero value is hidden.
type Odds struct {
	on, tooHard bool
	chances     *solver.Chances
	counting    job.Job[solver.Chances]
}

// Show starts counting a position.
func (o *Odds) Show(p minesweeper.Position) {
	o.Hide()
	o.on = true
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
		o.tooHard = err != nil
		if err == nil {
			o.chances = &chances
		}
	})
}
