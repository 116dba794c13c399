package analysis

import (
	"slices"
	"time"

	"minemill/ai"
	"minemill/game/morris/history"
	"minemill/game/morris/reason"
	"minemill/morris"
	"minemill/morris/pgn"
)

// A missed position comes back after a day. Each time that it is solved at once
// the wait is longer, and after the last wait it is learnt.
func waits() []time.Duration {
	// A day is short of 24 hours, so that one who plays each evening finds it due.
	const day = 20 * time.Hour
	return []time.Duration{day, 3 * day, 8 * day}
}

// Remember keeps the position before a mistake for later, unless it is kept
// already. It leaves out a mistake that makes a poor puzzle, or may rest on a
// repetition, as a puzzle has no history.
func Remember(st *history.History, mistake *pgn.Node, better morris.Move, now time.Time) {
	before, game := mistake.Parent().Position(), GameAt(mistake)
	if game.Occurrences(before) > 1 || game.Occurrences(mistake.Position()) > 1 || !reason.WorthSolving(before, mistake.Move(), better) {
		return
	}
	missed := history.NewMissed(before, mistake.Move(), better, now, now.Add(waits()[0]))
	if !slices.ContainsFunc(st.Missed(), func(kept history.Missed) bool { return kept.ID == missed.ID }) {
		st.SaveMissed(missed)
	}
}

// RememberMistakes keeps, for later, the mistakes that the review is sure of in a
// game that the player has just had against the computer. What was missed in an
// older one may have been learnt since.
func (b *Notebook) RememberMistakes(now time.Time) {
	if !b.game.Opponent.IsComputer() || !b.game.Ended.IsZero() && now.Sub(b.game.Ended) >= 48*time.Hour {
		return
	}
	for _, n := range b.OwnMistakes() {
		if v := b.verdicts[n]; v.Exact || v.Decisive || v.Slip.Kind != ai.NoSlip {
			Remember(b.history, n, v.Better, now)
		}
	}
}

// Puzzles returns the missed positions that are worth solving, the first due first.
// The others stay in the store.
func Puzzles(st *history.History) []history.Missed { return worthSolving(st.Missed()) }

// Due returns the [Puzzles] whose time has come.
func Due(st *history.History, now time.Time) []history.Missed {
	return worthSolving(slices.DeleteFunc(st.Missed(), func(m history.Missed) bool { return m.Due.After(now) }))
}

func worthSolving(missed []history.Missed) []history.Missed {
	return slices.DeleteFunc(missed, func(m history.Missed) bool { return !reason.WorthSolving(m.Position, m.Played, m.Better) })
}

// Reschedule sets when a position that has been solved comes back. One that is
// solved before its time keeps that time, unless it took help.
func Reschedule(st *history.History, m history.Missed, unaided bool, now time.Time) {
	switch {
	case !unaided:
		m.Streak = 0
	case m.Due.After(now):
		return
	default:
		m.Streak++
	}
	m.Tried = now
	m.Learnt = m.Streak >= len(waits())
	if !m.Learnt {
		m.Due = now.Add(waits()[m.Streak])
	}
	st.SaveMissed(m)
}
