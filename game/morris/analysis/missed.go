package analysis

import (
	"slices"
	"time"

	"minemill/game/morris/history"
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
// already. It leaves out a mistake that may rest on a repetition, as a puzzle has
// no history.
func Remember(st *history.History, mistake *pgn.Node, better morris.Move, now time.Time) {
	before, game := mistake.Parent().Position(), GameAt(mistake)
	if game.Occurrences(before) > 1 || game.Occurrences(mistake.Position()) > 1 {
		return
	}
	missed := history.NewMissed(before, mistake.Move(), better, now, now.Add(waits()[0]))
	if !slices.ContainsFunc(st.Missed(), func(kept history.Missed) bool { return kept.ID == missed.ID }) {
		st.SaveMissed(missed)
	}
}

// Due returns the missed positions whose time has come, the first due first.
func Due(st *history.History, now time.Time) []history.Missed {
	return slices.DeleteFunc(st.Missed(), func(m history.Missed) bool { return m.Due.After(now) })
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
