package ai

import "strings"

// Level is a step on the ladder of opponents. Each is an animal, and four have a plain name too.
type Level uint8

// The levels, weakest first. Those with no comment are the rated player at a fixed strength.
const (
	Duckling Level = iota
	Easy           // looks barely ahead, and overlooks things as a beginner does
	Hedgehog
	Hare
	Cat
	Otter
	Badger
	Medium // looks four moves ahead
	Hard   // looks up to six moves ahead
	Master // plays as well as it can
)

// ladder has each level's names, and its strength from its matches.
var ladder = [...]struct {
	name, animal string
	rating       Rating
}{
	Duckling: {"duckling", "duckling", 400},
	Easy:     {"easy", "mouse", 550},
	Hedgehog: {"hedgehog", "hedgehog", 750},
	Hare:     {"hare", "hare", 950},
	Cat:      {"cat", "cat", 1150},
	Otter:    {"otter", "otter", 1350},
	Badger:   {"badger", "badger", 1525},
	Medium:   {"medium", "fox", 1700},
	Hard:     {"hard", "wolf", 1900},
	Master:   {"master", "owl", 2500},
}

// Levels returns every level, weakest first.
func Levels() []Level {
	levels := make([]Level, len(ladder))
	for i := range levels {
		levels[i] = Level(i)
	}
	return levels
}

// String returns "easy", "medium", "hard" or "master", or else the level's animal.
func (l Level) String() string { return ladder[l].name }

// Animal returns the level's animal, from "duckling" to "owl".
func (l Level) Animal() string { return ladder[l].animal }

// Rating returns the level's strength. It may lie past an end of the scale.
func (l Level) Rating() Rating { return ladder[l].rating }

// ParseLevel returns the level with the given name or animal, in either letter case.
func ParseLevel(name string) (level Level, ok bool) {
	for i, step := range ladder {
		if strings.EqualFold(name, step.name) || strings.EqualFold(name, step.animal) {
			return Level(i), true
		}
	}
	return Easy, false
}
