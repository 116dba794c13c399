package coach

import (
	"math"
	"slices"
	"time"

	"minemill/minesweeper"
)

// timeClicks sets how long each click took, and how much of that was travel.
func timeClicks(clicks []Click, path []minesweeper.Pointer) {
	var from time.Duration
	for i := range clicks {
		c := &clicks[i]
		c.Took = c.At - from
		end := 0
		for end < len(path) && path[end].At <= c.At {
			end++
		}
		if end > 0 {
			c.Travel = min(c.Took, travel(stridesOf(path[:end], from), c.Cell))
			path = path[end-1:]
		}
		from = c.At
	}
}

// A stride is a move of the pointer from one sample of its path to the next.
type stride struct {
	from, to minesweeper.Pointer
	gap      time.Duration // since the pointer last moved
}

// stridesOf returns the moves in a path after some time.
func stridesOf(path []minesweeper.Pointer, since time.Duration) []stride {
	var strides []stride
	last := path[0]
	for _, p := range path[1:] {
		if p.X == last.X && p.Y == last.Y {
			continue
		}
		if p.At > since {
			strides = append(strides, stride{last, p, p.At - max(last.At, since)})
		}
		last = p
	}
	return strides
}

// A path has samples only where the pointer moved. So a gap between two is a rest
// if it is very long, or long and unlike the gaps beside it.
const (
	shortestRest  = 100 * time.Millisecond
	longestStride = 300 * time.Millisecond
)

// moving returns how long the pointer moved in one of some strides, and whether it rested first.
func moving(strides []stride, i int) (moved time.Duration, rested bool) {
	var beside time.Duration
	for _, j := range []int{i - 1, i + 1} {
		if j >= 0 && j < len(strides) && strides[j].gap <= longestStride {
			beside = max(beside, strides[j].gap)
		}
	}
	if gap := strides[i].gap; gap <= min(max(2*beside, shortestRest), longestStride) {
		return gap, false
	}
	return beside, true
}

// travel returns the time in which some strides took the pointer to a cell. A stride
// counts if the pointer never again was so far off, which leaves out wandering. The trip
// ends when the pointer comes to rest in the cell.
func travel(strides []stride, cell minesweeper.Cell) time.Duration {
	inCell := func(p minesweeper.Pointer) bool {
		return int(math.Floor(p.X)) == cell.Col && int(math.Floor(p.Y)) == cell.Row
	}
	end := 0
	for i, s := range strides {
		if !inCell(s.from) && inCell(s.to) {
			end = i + 1
		}
	}
	if end == 0 {
		return 0 // it was there already, or the click was made with a key
	}
	for end < len(strides) && inCell(strides[end].to) {
		if _, rested := moving(strides, end); rested {
			break
		}
		end++
	}
	var spent time.Duration
	var farthest float64
	goal := strides[end-1].to
	for i, s := range slices.Backward(strides[:end]) {
		if distance := math.Hypot(s.from.X-goal.X, s.from.Y-goal.Y); distance > farthest {
			moved, _ := moving(strides, i)
			spent += moved
			farthest = distance
		}
	}
	return spent
}
