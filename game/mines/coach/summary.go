package coach

import (
	"cmp"
	"slices"
	"time"
)

// Summary adds up the reviews of many games. The zero value holds none. Its times
// are for a whole board, so two games that were lost half way count as one.
type Summary struct {
	Games    int
	Guesses  int // forced and needless
	Needless int

	boards float64 // the shares of their boards that the games solved
	times  Times
	gains  [habitCount]time.Duration
	costs  [NoPattern]Cost
}

// Cost is the time that thinking over one pattern has cost.
type Cost struct {
	Pattern Pattern
	Count   int // hesitations
	Games   int // that had one
	Lost    time.Duration
}

// Advice needs LeastGames games, and a pattern LeastCount hesitations from as many.
const (
	LeastCount = 5
	LeastGames = 3
)

func (s *Summary) add(n notes, solved float64) {
	s.Games++
	s.Guesses += int(n.Guesses)
	s.Needless += int(n.Needless)
	s.boards += solved
	s.times.add(n.Times)
	for habit, gain := range n.Gains {
		s.gains[habit] += gain
	}
	for pattern, note := range n.Patterns {
		cost := &s.costs[pattern]
		cost.Pattern = Pattern(pattern)
		cost.Count += int(note.Count)
		cost.Games += min(int(note.Count), 1)
		cost.Lost += note.Lost
	}
}

func (s Summary) perBoard(sum time.Duration) time.Duration {
	if s.boards == 0 {
		return 0
	}
	return time.Duration(float64(sum) / s.boards)
}

// Times returns where the time of a whole board goes.
func (s Summary) Times() Times {
	var times Times
	for cause, sum := range s.times {
		times[cause] = s.perBoard(sum)
	}
	return times
}

// Leaks returns what dropping each habit would gain on a whole board, the most first.
func (s Summary) Leaks() []Leak {
	if s.Games < LeastGames {
		return nil
	}
	leaks := make([]Leak, habitCount)
	for habit, sum := range s.gains {
		leaks[habit] = Leak{Habit: Habit(habit), Gain: s.perBoard(sum)}
	}
	return costliestFirst(leaks)
}

// Costs returns the patterns with enough hesitations to go by, and what they cost on a
// whole board, the most first.
func (s Summary) Costs() []Cost {
	var costs []Cost
	for _, cost := range s.costs {
		if cost.Count >= LeastCount && cost.Games >= LeastGames {
			cost.Lost = s.perBoard(cost.Lost)
			costs = append(costs, cost)
		}
	}
	slices.SortStableFunc(costs, func(a, b Cost) int { return cmp.Compare(b.Lost, a.Lost) })
	return costs
}
