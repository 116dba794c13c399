package main

import (
	"fmt"

	"minemill/ai"
)

// A habit is a thing that a player may do on a turn.
// A trap is a move after which no answer can stop a mill.
type habit int

const (
	closing  habit = iota
	blocking       // with no mill of its own to close
	trapping       // with no mill for either side to close
	dodging        // likewise, and with no trap of its own to set
	crossing       // likewise, while it places: a point with four neighbours
	habitCount
)

func (h habit) String() string {
	return [...]string{"closes a mill", "blocks a mill", "sets a trap", "avoids a trap", "takes a crossing"}[h]
}

// A claim is the share of its chances, in per cent, on which a level shows a habit.
type claim struct {
	habit       habit
	least, most float64
}

// manners has what each level's line in morris-ladder.toml says, in figures.
var manners = map[ai.Level][]claim{
	ai.Duckling: {{closing, 85, 100}, {blocking, 0, 25}},
	ai.Easy:     {{blocking, 40, 60}, {closing, 0, 95}},
	ai.Hedgehog: {{closing, 85, 100}, {blocking, 0, 67}},
	ai.Hare:     {{closing, 85, 100}, {blocking, 68, 82}},
	ai.Cat:      {{blocking, 85, 100}, {dodging, 0, 85}},
	ai.Otter:    {{blocking, 97, 100}, {dodging, 0, 90}},
	ai.Badger:   {{blocking, 97, 100}, {crossing, 40, 100}}, // one point in six is a crossing,
	ai.Medium:   {{trapping, 90, 100}, {dodging, 95, 100}},
	ai.Hard:     {{closing, 0, 80}},
}

// against returns each way in which the counts belie a level's line.
func (h *habits) against(level ai.Level) (faults []error) {
	for _, c := range manners[level] {
		if percent := 100 * h[c.habit].share(); percent < c.least || percent > c.most {
			faults = append(faults, fmt.Errorf("the %s %v in %v, but its line says %v to %v%%", level.Animal(), c.habit, h[c.habit], c.least, c.most))
		}
	}
	return faults
}
