// Package trophy works out trophies from the records. No trophy is stored, so the games of
// an earlier release or of an export earn them as new games do.
package trophy

import (
	"time"

	"minemill/game/store"
	"minemill/game/ui/paint"
)

// A Trophy is a feat, and how the player stands with it.
type Trophy struct {
	Name, How string // the ids of its name, and of how it is earned
	Emblem    paint.Art
	Metal     Metal
	Goal      Goal

	Best   int       // the score nearest to the goal, or 0 with none
	Earned time.Time // zero until it is earned
	By     store.ID  // the game that earned it; empty for what the days earn
}

// A Metal says how hard a trophy is to earn.
type Metal int

// The metals.
const (
	Bronze Metal = iota
	Silver
	Gold
)

// A Goal is the score that earns a trophy.
type Goal struct {
	Score int
	Unit  Unit
}

// Once returns the goal of a feat that has no halfway.
func Once() Goal { return CountTo(1) }

// CountTo returns the goal of reaching a number.
func CountTo(n int) Goal { return Goal{n, Count} }

// A Unit is what a score measures.
type Unit int

// The units.
const (
	Count Unit = iota
	Percent
	Milliseconds // the score must be below the goal
)

// IsEarned reports whether the player has the trophy.
func (t Trophy) IsEarned() bool { return !t.Earned.IsZero() }

// Share returns how far the player has come, from 0 to 1.
func (t Trophy) Share() float64 {
	switch {
	case t.IsEarned():
		return 1
	case t.Best == 0:
		return 0
	case t.Goal.Unit == Milliseconds:
		return float64(t.Goal.Score) / float64(t.Best)
	}
	return float64(t.Best) / float64(t.Goal.Score)
}

// take takes in a score above 0, and reports whether the score meets the goal.
func (t *Trophy) take(score int) (met bool) {
	if t.Goal.Unit != Milliseconds {
		t.Best = max(t.Best, score)
		return score >= t.Goal.Score
	}
	if t.Best == 0 || score < t.Best {
		t.Best = score
	}
	return score < t.Goal.Score
}

// A Rule is a trophy, and the score of a game towards it, which is 0 for a game that has no
// bearing on it. Score sees the games oldest first, so it may keep a count.
type Rule[R store.Brief] struct {
	Trophy
	Score func(R) int
}

// Award returns the trophy of each rule, as some records have earned it.
func Award[R store.Brief](records []R, rules ...Rule[R]) []Trophy {
	trophies := make([]Trophy, len(rules))
	for i, rule := range rules {
		trophies[i] = rule.Trophy
	}
	for _, r := range records {
		for i := range rules {
			t := &trophies[i]
			if t.IsEarned() {
				continue
			}
			score := rules[i].Score(r)
			if score <= 0 {
				continue
			}
			if met := t.take(score); met {
				t.By, t.Earned = r.Identity()
			}
		}
	}
	return trophies
}

// When returns the score of a feat that has no halfway.
func When(done bool) int {
	if done {
		return 1
	}
	return 0
}
