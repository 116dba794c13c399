package solver_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"minemill/minesweeper"
)

// This counts hard steps as the rules define them, with none of the solver's code.

// rule says that some cells, by their index, hold so many mines.
type rule struct {
	cells []int
	mines int
}

func (r rule) without(other rule) []int {
	return slices.DeleteFunc(slices.Clone(r.cells), func(c int) bool { return slices.Contains(other.cells, c) })
}

func (r rule) overlaps(other rule) bool {
	return slices.ContainsFunc(r.cells, func(c int) bool { return slices.Contains(other.cells, c) })
}

// checker plays a game, and flags only the mines that the simple proofs show.
type checker struct{ *minesweeper.Game }

// hardSteps fails if a board needs a guess, or has a hard step that a person cannot follow.
func hardSteps(layout *minesweeper.Layout, first minesweeper.Cell) (int, error) {
	c := checker{minesweeper.NewGameOn(layout)}
	c.Play(minesweeper.Move{Cell: first})
	steps := 0
	for !c.Status().Over() {
		if c.playSimple() {
			continue
		}
		steps++
		rules, covered := c.rules(), c.covered()
		safe := provedSafe(rules, covered, c.MinesLeft())
		if len(safe) == 0 {
			return steps, fmt.Errorf("a guess is needed in\n%v", c.Position())
		}
		if !sixNumbersProve(rules, safe) && !countProves(rules, c.MinesLeft(), len(covered)) {
			return steps, fmt.Errorf("no proof can be followed in\n%v", c.Position())
		}
		c.play(minesweeper.Open, safe)
	}
	if c.Status() == minesweeper.Lost {
		return steps, errors.New("a mine was taken for safe")
	}
	return steps, nil
}

// play makes a move on each cell that is still covered, and reports whether there was any.
func (c checker) play(action minesweeper.Action, cells []int) bool {
	before := c.Clicks()
	for _, i := range cells {
		if cell := c.Size().Cell(i); c.Face(cell) == minesweeper.Covered {
			c.Play(minesweeper.Move{Action: action, Cell: cell})
		}
	}
	return c.Clicks() > before
}

func (c checker) covered() (cells []int) {
	for cell := range c.Size().Cells() {
		if c.Face(cell) == minesweeper.Covered {
			cells = append(cells, c.Size().Index(cell))
		}
	}
	return cells
}

func (c checker) rules() (rules []rule) {
	for cell := range c.Size().Cells() {
		if !c.IsOpen(cell) {
			continue
		}
		r := rule{mines: int(c.Face(cell))}
		for n := range c.Size().Neighbours(cell) {
			if c.Face(n) == minesweeper.Flagged {
				r.mines--
			} else if !c.IsOpen(n) {
				r.cells = append(r.cells, c.Size().Index(n))
			}
		}
		if len(r.cells) > 0 {
			rules = append(rules, r)
		}
	}
	return rules
}

// playSimple plays what one number, two, or no mines being left prove, and reports whether there was any.
func (c checker) playSimple() bool {
	if c.MinesLeft() == 0 {
		return c.play(minesweeper.Open, c.covered())
	}
	rules, before := c.rules(), c.Clicks()
	rules = append(rules, rule{}) // so that one number is a pair too
	for _, more := range rules {
		for _, less := range rules {
			if own := more.without(less); more.mines-less.mines == len(own) {
				c.play(minesweeper.Flag, own)
				c.play(minesweeper.Open, less.without(more))
			}
		}
	}
	return c.Clicks() > before
}

// eachWay calls visit with the mines of every way to meet some rules.
func eachWay(rules []rule, visit func(mines []int)) {
	var cells, mines []int
	rulesOf := map[int][]int{}
	need, room := make([]int, len(rules)), make([]int, len(rules))
	for i, r := range rules {
		need[i], room[i] = r.mines, len(r.cells)
		for _, c := range r.cells {
			if rulesOf[c] == nil {
				cells = append(cells, c)
			}
			rulesOf[c] = append(rulesOf[c], i)
		}
	}
	var try func(rest []int)
	try = func(rest []int) {
		if len(rest) == 0 {
			visit(mines)
			return
		}
		own, before := rulesOf[rest[0]], len(mines)
		for mine := range 2 {
			fits := true
			for _, i := range own {
				need[i] -= mine
				room[i]--
				fits = fits && need[i] >= 0 && need[i] <= room[i]
			}
			if fits {
				mines = append(mines, rest[:mine]...)
				try(rest[1:])
				mines = mines[:before]
			}
			for _, i := range own {
				need[i] += mine
				room[i]++
			}
		}
	}
	try(cells)
}

// minedByTotal holds, for each total of mines that a region can have, the cells that can then be mined.
type minedByTotal map[int]map[int]bool

// regions parts the rules into those linked by shared cells, and tries each part.
func regions(rules []rule) (all []minedByTotal) {
	rules = slices.Clone(rules)
	for len(rules) > 0 {
		linked := []rule{rules[0]}
		rules = rules[1:]
		for i := 0; i < len(linked); i++ {
			for j := slices.IndexFunc(rules, linked[i].overlaps); j >= 0; j = slices.IndexFunc(rules, linked[i].overlaps) {
				linked = append(linked, rules[j])
				rules = slices.Delete(rules, j, j+1)
			}
		}
		region := minedByTotal{}
		eachWay(linked, func(mines []int) {
			if region[len(mines)] == nil {
				region[len(mines)] = map[int]bool{}
			}
			for _, c := range mines {
				region[len(mines)][c] = true
			}
		})
		all = append(all, region)
	}
	return all
}

// provedSafe returns the covered cells that no layout has a mine in.
func provedSafe(rules []rule, covered []int, minesLeft int) []int {
	untouched := map[int]bool{}
	for _, c := range covered {
		if !slices.ContainsFunc(rules, rule{cells: []int{c}}.overlaps) {
			untouched[c] = true
		}
	}
	interior := minedByTotal{0: nil}
	for total := 1; total <= len(untouched); total++ {
		interior[total] = untouched
	}
	all, mined := append(regions(rules), interior), map[int]bool{}
	for i, region := range all {
		others := totals(slices.Concat(all[:i], all[i+1:]))
		for total, cells := range region {
			if others[minesLeft-total] {
				maps.Copy(mined, cells)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(covered), func(c int) bool { return mined[c] })
}

// totals returns the numbers of mines that some regions can have between them.
func totals(all []minedByTotal) map[int]bool {
	sums := map[int]bool{0: true}
	for _, region := range all {
		next := map[int]bool{}
		for sum := range sums {
			for total := range region {
				next[sum+total] = true
			}
		}
		sums = next
	}
	return sums
}

// sixNumbersProve reports whether at most six linked rules leave no way to have a mine in one of the cells.
func sixNumbersProve(rules []rule, cells []int) bool {
	type trial struct {
		cell  int
		rules [6]int // sorted, counted from 1, with zeros for none
	}
	var queue []trial
	for _, c := range cells {
		queue = append(queue, trial{cell: c})
	}
	seen := map[trial]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		chosen := []rule{{cells: []int{queue[0].cell}, mines: 1}}
		for _, number := range queue[0].rules {
			if number > 0 {
				chosen = append(chosen, rules[number-1])
			}
		}
		possible := false
		eachWay(chosen, func([]int) { possible = true })
		if !possible {
			return true
		}
		for i, r := range rules {
			next := queue[0]
			if next.rules[0] != 0 || slices.Contains(next.rules[:], i+1) || !slices.ContainsFunc(chosen, r.overlaps) {
				continue
			}
			next.rules[0] = i + 1
			slices.Sort(next.rules[:])
			if !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return false
}

// countProves reports whether rules that share no cell need all the mines left, and leave some covered cells over.
func countProves(rules []rule, minesLeft, covered int) bool {
	if minesLeft <= 0 {
		return minesLeft == 0 && covered > 0
	}
	for i, r := range rules {
		if countProves(slices.DeleteFunc(slices.Clone(rules[i+1:]), r.overlaps), minesLeft-r.mines, covered-len(r.cells)) {
			return true
		}
	}
	return false
}
