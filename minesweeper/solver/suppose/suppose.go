// Package suppose finds short proofs by contradiction: suppose that a cell is a mine,
// go on by one number or two at a time, and come to a number that cannot be met.
//
// The search tries every set of numbers that the supposition can set off, smallest
// first. So a cell that has such a proof keeps one, whatever else is opened.
package suppose

import (
	"slices"

	"minemill/minesweeper/solver/grid"
)

// MaxNumbers is the most numbers in a proof that a person can be asked to follow.
const MaxNumbers = 6

// Step is what one number or two settle, or that they cannot be met. For one number,
// More and Less are the same.
type Step struct {
	grid.Pair
	Impossible bool
}

// Apply settles the step's cells.
func (s Step) Apply(b *grid.Board) {
	for spot := range b.Spots(s.More, s.Mines) {
		b.Settle(spot, grid.Mine)
	}
	for spot := range b.Spots(s.Less, s.Safe) {
		b.Settle(spot, grid.Safe)
	}
}

// Chain is the steps from a supposition about a cell. The last is impossible.
type Chain struct {
	Spot  grid.Spot
	Steps []Step
}

// Shortest supposes each of some unknown cells to be in a state, and returns the
// chain with the fewest numbers. Between equals it takes the earlier cell.
func Shortest(b *grid.Board, spots []grid.Spot, supposed grid.State) (Chain, bool) {
	var s search
	for limit := 1; limit <= MaxNumbers; limit++ {
		s.limit = limit
		for _, spot := range spots {
			if s.refutes(b, spot, supposed) {
				return Chain{spot, s.steps}, true
			}
		}
	}
	return Chain{}, false
}

// numbers is a set of numbers in descending order, filled up with zeros.
type numbers [MaxNumbers]grid.Spot

// with returns the set with another number, unless that would make more than limit.
func (n numbers) with(s grid.Spot, limit int) (numbers, bool) {
	if slices.Contains(n[:], s) {
		return n, true
	}
	if n[limit-1] != 0 {
		return n, false
	}
	n[limit-1] = s
	slices.Sort(n[:])
	slices.Reverse(n[:])
	return n, true
}

type search struct {
	limit  int
	boards [MaxNumbers + 1]grid.Board // by depth
	tried  map[numbers]bool
	steps  []Step
}

func (s *search) refutes(b *grid.Board, spot grid.Spot, supposed grid.State) bool {
	touched := appendNumbersBy(nil, b, spot)
	if len(touched) == 0 {
		return false
	}
	s.tried = map[numbers]bool{}
	s.boards[0].Set(b)
	s.boards[0].Settle(spot, supposed)
	return s.extend(0, numbers{}, touched)
}

// extend takes every step that the numbers in use allow, and then tries each step that
// brings in more. touched holds the numbers beside the cells settled since the supposition.
func (s *search) extend(depth int, used numbers, touched []grid.Spot) bool {
	b, before := &s.boards[depth], len(s.steps)
	isFree := func(step Step) bool {
		return slices.Contains(used[:], step.More) && slices.Contains(used[:], step.Less)
	}
	steps := stepsAt(b, touched)
	for i := slices.IndexFunc(steps, isFree); i >= 0; i = slices.IndexFunc(steps, isFree) {
		s.steps = append(s.steps, steps[i])
		if steps[i].Impossible {
			return true
		}
		touched = appendTouched(touched, b, steps[i])
		steps[i].Apply(b)
		steps = stepsAt(b, touched)
	}
	for _, step := range steps {
		more, moreFits := used.with(step.More, s.limit)
		more, lessFits := more.with(step.Less, s.limit)
		if !moreFits || !lessFits || s.tried[more] {
			continue
		}
		s.tried[more] = true
		s.boards[depth+1].Set(b)
		if s.extend(depth+1, more, slices.Clip(touched)) {
			return true
		}
	}
	s.steps = s.steps[:before]
	return false
}

// stepsAt returns the steps that some numbers have a part in. Those of one number come first.
func stepsAt(b *grid.Board, touched []grid.Spot) []Step {
	var impossible, singles, pairs []Step
	for _, n := range touched {
		alone := grid.Pair{More: n, Less: n}
		switch need, cells := b.Need(n), b.UnknownAround(n); {
		case need < 0 || need > cells.Len():
			impossible = append(impossible, Step{Pair: alone, Impossible: true})
		case cells == 0:
		case need == 0:
			alone.Safe = cells
			singles = append(singles, Step{Pair: alone})
		case need == cells.Len():
			alone.Mines = cells
			singles = append(singles, Step{Pair: alone})
		default:
			b.Overlaps(n, func(p grid.Pair) bool {
				pairs = append(pairs, Step{Pair: p, Impossible: b.Slack(p) < 0})
				return true
			})
		}
	}
	return slices.Concat(impossible, singles, pairs)
}

// appendTouched adds the numbers beside the cells that a step settles.
func appendTouched(touched []grid.Spot, b *grid.Board, step Step) []grid.Spot {
	for spot := range b.Spots(step.More, step.Mines) {
		touched = appendNumbersBy(touched, b, spot)
	}
	for spot := range b.Spots(step.Less, step.Safe) {
		touched = appendNumbersBy(touched, b, spot)
	}
	return touched
}

func appendNumbersBy(touched []grid.Spot, b *grid.Board, spot grid.Spot) []grid.Spot {
	for _, step := range b.Around() {
		if n := spot + step; b.State(n) == grid.Open && !slices.Contains(touched, n) {
			touched = append(touched, n)
		}
	}
	return touched
}
