// Package chance deals the seeds of new games and puzzles.
package chance

import "math/rand/v2"

// Seeds deals the seeds of new games and puzzles, on one goroutine. The zero
// value deals seeds that nobody can foresee.
type Seeds struct {
	Fixed  *uint64     // from --seed: the seed of every game
	Source rand.Source // if set, other seeds come from here
}

// Seed returns the seed of the next game.
func (s Seeds) Seed() uint64 {
	switch {
	case s.Fixed != nil:
		return *s.Fixed
	case s.Source != nil:
		return s.Source.Uint64()
	}
	return rand.Uint64()
}
