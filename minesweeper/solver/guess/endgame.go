package guess

import (
	"context"
	"math/bits"
	"slices"

	"minemill/minesweeper/seeded"
	"minemill/minesweeper/solver/grid"
)

// mine is what a layout shows at a mined cell, after the numbers 0 to 8.
const mine = 9

// endgame plays every way against every layout, when those are few. A state of
// the search is the set of layouts that fit what has been seen, and its value
// is how many of them the best play wins.
type endgame struct {
	shows [][]uint8 // by cell and layout
	tags  []uint64  // by layout; a set's key is the sum of its tags
	known map[uint64]bound
	work  int // what is left of the budget

	// Stacks for the sets and the options of the states being searched.
	sets    []uint16
	options []option
}

// bound is a state's value, or if not exact, no less than it.
type bound struct {
	wins  int32
	exact bool
}

// option is a cell that can still tell layouts apart.
type option struct {
	cell, safe int16 // safe counts the layouts that have no mine there
}

// endgame returns the cell that wins the most layouts with the best play, or
// zero if there are too many to search.
func (g *guesser) endgame(ctx context.Context) grid.Spot {
	if g.total.Float() > endgameLayouts || g.board.Unknowns > endgameCells || ctx.Err() != nil {
		return 0
	}
	spots := slices.Collect(g.board.All(grid.Unknown))
	e := g.newEndgame(spots)
	set := make([]uint16, len(e.tags))
	options := make([]option, len(spots))
	for i := range set {
		set[i] = uint16(i)
	}
	for i := range options {
		options[i].cell = int16(i)
	}
	_, cell := e.bestGuess(set, e.informative(set, options), 0)
	if e.work < 0 || cell < 0 {
		return 0
	}
	return spots[cell]
}

func (g *guesser) newEndgame(spots []grid.Spot) *endgame {
	b := g.board
	e := &endgame{shows: make([][]uint8, len(spots)), known: map[uint64]bound{}, work: endgameWork}
	for i := range e.shows {
		e.shows[i] = make([]uint8, 0, int(g.total.Float())+1)
	}
	var source seeded.Source
	numbers := make([]uint8, b.Len())
	g.odds.Layouts(func(mines []grid.Spot) {
		clear(numbers)
		for _, s := range mines {
			numbers[s] += mine
			for _, step := range b.Around() {
				numbers[s+step]++
			}
		}
		for i, s := range spots {
			e.shows[i] = append(e.shows[i], min(numbers[s], mine))
		}
		e.tags = append(e.tags, source.Uint64())
	})
	return e
}

// wins returns the value of a set if that is over toBeat. Otherwise it returns
// a number from the value up to toBeat.
func (e *endgame) wins(set []uint16, options []option, toBeat int) int {
	if len(set) == 1 || len(set) <= toBeat || e.work < 0 {
		return len(set)
	}
	var key uint64
	for _, layout := range set {
		key += e.tags[layout]
	}
	if b, ok := e.known[key]; ok && (b.exact || int(b.wins) <= toBeat) {
		return int(b.wins)
	}
	height := len(e.options)
	options = e.informative(set, options)
	var wins int
	if len(options) > 0 && int(options[0].safe) == len(set) {
		wins = e.winsAfter(set, options, options[0], toBeat)
	} else {
		wins, _ = e.bestGuess(set, options, toBeat)
	}
	e.options = e.options[:height]
	e.known[key] = bound{int32(wins), wins > toBeat}
	return wins
}

// informative returns the options that can show two numbers or more, safest first.
// Any other is never worth its risk. Once it meets one that is safe, and so is
// the move, it passes the rest on unseen.
func (e *endgame) informative(set []uint16, options []option) []option {
	start := len(e.options)
	for i, o := range options {
		e.work -= len(set) + 4
		shows := e.shows[o.cell]
		var seen, mines uint
		for _, layout := range set {
			bit := uint(1) << (shows[layout] & 15)
			seen |= bit
			mines += bit >> mine
		}
		if bits.OnesCount(seen&^(1<<mine)) < 2 {
			continue
		}
		e.options = append(e.options, option{o.cell, int16(len(set) - int(mines))})
		if last := len(e.options) - 1; mines == 0 {
			e.options[start], e.options[last] = e.options[last], e.options[start]
			e.options = append(e.options, options[i+1:]...)
			return e.options[start:]
		}
	}
	slices.SortStableFunc(e.options[start:], func(o, p option) int { return int(p.safe - o.safe) })
	return e.options[start:]
}

// bestGuess returns the value of a set with no safe option, as wins does, and
// the cell that gives it. With no option at all, one layout wins by luck.
func (e *endgame) bestGuess(set []uint16, options []option, toBeat int) (wins, cell int) {
	wins, cell = 1, -1
	for _, o := range options {
		bar := max(wins, toBeat)
		if int(o.safe) <= bar {
			return max(wins, int(o.safe)), cell
		}
		w := e.winsAfter(set, options, o, bar)
		if w > wins {
			wins, cell = w, int(o.cell)
		}
	}
	return wins, cell
}

// winsAfter returns the value of opening a cell, as wins does.
func (e *endgame) winsAfter(set []uint16, options []option, o option, toBeat int) int {
	e.work -= 2*len(set) + 40
	shows := e.shows[o.cell]
	var sizes, ends [16]int
	for _, layout := range set {
		sizes[shows[layout]&15]++
	}
	height := len(e.sets)
	e.sets = append(e.sets, set...)
	parts := e.sets[height:]
	for number := 1; number <= mine; number++ {
		ends[number] = ends[number-1] + sizes[number-1]
	}
	for _, layout := range set {
		number := shows[layout] & 15
		parts[ends[number]] = layout
		ends[number]++
	}
	hope := int(o.safe)
	for number, size := range sizes[:mine] {
		if size > 1 && hope > toBeat {
			hope -= size
			hope += e.wins(parts[ends[number]-size:ends[number]], options, toBeat-hope)
		}
	}
	e.sets = e.sets[:height]
	return hope
}
