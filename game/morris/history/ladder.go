package history

import (
	"minemill/game/play"
	"minemill/game/store"
)

// BeatsOpponent reports whether the game is a win against a step of the ladder, with no
// hint and no Undo. Any rules count.
func (r *Record) BeatsOpponent() bool {
	return r.Opponent.OnLadder() && r.Result == play.Won && !r.Hinted && !r.Undone
}

// Beaten reports whether a game has beaten the opponent.
func (h *History) Beaten(o Opponent) bool { return h.sums.Get().firstWins[o] != nil }

// FirstToBeat returns the game that first beat the opponent, or "".
func (h *History) FirstToBeat(o Opponent) store.ID {
	if r := h.sums.Get().firstWins[o]; r != nil {
		return r.ID
	}
	return ""
}

// LossesRunning returns how many of the latest games against the opponent were lost, under any rules.
func (h *History) LossesRunning(o Opponent) int { return h.sums.Get().lossesRunning[o] }

// BeatenCount returns how many of the ladder's opponents are beaten.
func (h *History) BeatenCount() int { return len(h.sums.Get().firstWins) }

// NextOpponent returns the step above the strongest that is beaten. Once the top is
// beaten it is the strongest that is not, and ok is false when none is left, or the records are unread.
func (h *History) NextOpponent() (next Opponent, ok bool) {
	next, ok = Master, false
	climbing := true // the step below is beaten, or there is none
	for _, o := range Ladder() {
		beaten := h.Beaten(o)
		if !beaten && (climbing || h.Beaten(Master)) {
			next, ok = o, true
		}
		climbing = beaten
	}
	return next, ok && h.Whole()
}
