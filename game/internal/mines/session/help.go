package session

import (
	"context"

	"minemill/game/internal/job"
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
func (m *Session) Hint() (solver.Hint, HintStage) { return m.help.hint, m.help.stage }

// AskHint shows the numbers to look at, and when asked again, the cell and why.
func (m *Session) AskHint() {
	h := &m.help
	switch {
	case m.Hidden() || m.Laying() || m.game.Status().Over():
	case m.game.Status() == minesweeper.Ready && (m.meta.Marked || m.game.Layout() == nil):
		m.showHint(HintToOpen)
	case h.stage != NoHint:
		m.showHint(HintWhy)
	case h.hinting.Running():
		h.presses++
	default:
		position, near := m.game.Position(), m.meta.Focus
		h.presses = 1
		h.hinting.Start(withTimeout(func(ctx context.Context) (solver.Hint, error) { return solver.NextHint(ctx, position, near) }))
	}
}

func (m *Session) showHint(stage HintStage) {
	m.help.stage = stage
	m.report(Hinted)
}

func (m *Session) hinted(hint solver.Hint, err error) {
	if err != nil {
		m.report(TooHard)
		return
	}
	m.help.hint = hint
	if hint.Kind == solver.TakeGuess || m.help.presses > 1 {
		m.showHint(HintWhy)
	} else {
		m.showHint(HintWhere)
	}
	m.markHelped()
}

func (m *Session) markHelped() {
	if !m.meta.Helped && !m.game.Status().Over() {
		m.meta.Helped = true
		m.save()
		m.report(Helped)
	}
}

// Odds returns the overlay of odds.
func (m *Session) Odds() *Odds { return &m.help.odds }

// ToggleOdds shows or hides the odds. They count as help once they have been worked out.
func (m *Session) ToggleOdds() {
	if m.help.odds.On() {
		m.help.odds.Hide()
		return
	}
	m.help.odds.Show(m.game.Position())
}

// Verdict returns what kind of click lost the game, or nil until that is known.
func (m *Session) Verdict() *solver.Verdict { return m.help.verdict }

// afterChange drops what no longer holds, and asks what now needs asking.
func (m *Session) afterChange(opened bool) {
	h := &m.help
	h.hinting.Cancel()
	h.stage = NoHint
	switch status := m.game.Status(); {
	case status.Over():
		h.odds.Hide()
		if replay := m.game.Replay(); status == minesweeper.Lost {
			h.judging.Start(withTimeout(func(ctx context.Context) (solver.Verdict, error) { return solver.Judge(ctx, replay) }))
		}
	case opened && h.odds.On():
		h.odds.Show(m.game.Position())
	}
}

func (m *Session) pollHelp() bool {
	h := &m.help
	counted := h.odds.Update()
	switch {
	case !counted:
	case h.odds.TooHard():
		h.odds.Hide()
		m.report(TooHard)
	case m.game.Status() == minesweeper.Playing:
		m.markHelped()
	}
	judged := h.judging.Poll(func(verdict solver.Verdict, err error) {
		if err != nil {
			m.report(TooHard)
			return
		}
		h.verdict = &verdict
		m.report(Judged)
	})
	return h.hinting.Poll(m.hinted) || counted || judged
}
