package storetest

import (
	"strings"

	"minemill/game/trophy"
)

// EarnedTrophy stands in Standings for the score of a trophy that is earned.
const EarnedTrophy = -1

// Standings returns the best score towards each trophy that has one, by the middle of its name's id.
func Standings(trophies []trophy.Trophy) map[string]int {
	got := map[string]int{}
	for _, t := range trophies {
		name := strings.Split(t.Name, ".")[1]
		if t.IsEarned() {
			got[name] = EarnedTrophy
		} else if t.Best > 0 {
			got[name] = t.Best
		}
	}
	return got
}
