package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"minemill/ai"
	"minemill/ai/heuristic"
	"minemill/morris"
)

// A step of the ladder scores between these percentages against the one below.
const leastStep, mostStep = 60, 85

// ladder plays each level up to Hard against the one below, and prints the scores and then
// the habits that each level showed in those games. It fails on a step that is too short
// or too long, and on a line that is not true.
func (l *lab) ladder() error {
	levels := ai.Levels()[:ai.Master]
	seen := make([]habits, len(levels))
	var faults []error
	fmt.Println("match               won drawn  lost  score")
	for _, level := range levels[1:] {
		l.rng = rand.New(rand.NewPCG(l.seed, 0))
		below := level - 1
		games := l.matchBetween(seen[level].of(l.level(level)), seen[below].of(l.level(below)), nil)
		score := games.percent()
		fmt.Printf("%-18s %4d  %4d  %4d %5.1f%%\n", level.Animal()+":"+below.Animal(), games[1], games[0.5], games[0], score)
		if score < leastStep || score > mostStep {
			faults = append(faults, fmt.Errorf("the %s scores %.1f%% against the %s", level.Animal(), score, below.Animal()))
		}
	}
	for _, level := range levels {
		fmt.Println(level.Animal())
		for h := range habitCount {
			fmt.Printf("  %-17v %v\n", h, seen[level][h])
		}
		faults = append(faults, seen[level].against(level)...)
	}
	return errors.Join(faults...)
}

// habits counts how often a player did each thing, of the turns on which it had the choice.
// Turns are counted while nobody flies.
type habits [habitCount]tally

// of returns p, with its moves counted.
func (h *habits) of(p player) player {
	return func(g *morris.Game) morris.Move {
		m := p(g)
		h.count(g.Position(), m)
		return m
	}
}

func (h *habits) count(p morris.Position, played morris.Move) {
	side, moves := p.Turn(), p.AppendMoves(nil)
	if p.Phase(side) == morris.Flying || p.Phase(side.Other()) == morris.Flying {
		return
	}
	note := func(kind habit, shows func(morris.Move) bool) {
		if slices.ContainsFunc(moves, shows) && slices.ContainsFunc(moves, func(m morris.Move) bool { return !shows(m) }) {
			h[kind].add(shows(played))
		}
	}
	switch {
	case canCloseMill(p):
		note(closing, closesMill)
	case heuristic.MillThreats(p, side.Other()) != 0:
		note(blocking, func(m morris.Move) bool { return !canCloseMill(p.After(m)) })
	case canTrap(p):
		note(trapping, func(m morris.Move) bool { return isTrapped(p.After(m)) })
	default:
		note(dodging, func(m morris.Move) bool { return !canTrap(p.After(m)) })
		if p.Hand(side) > 0 {
			note(crossing, func(m morris.Move) bool { return p.Rules().Neighbours(m.To.Set()).Count() == 4 })
		}
	}
}

func closesMill(m morris.Move) bool { return m.Take != morris.NoPoint }

func canCloseMill(p morris.Position) bool { return slices.ContainsFunc(p.AppendMoves(nil), closesMill) }

func canTrap(p morris.Position) bool {
	return slices.ContainsFunc(p.AppendMoves(nil), func(m morris.Move) bool { return isTrapped(p.After(m)) })
}

// isTrapped reports whether the side to move can neither close a mill nor stop one.
func isTrapped(p morris.Position) bool {
	return !slices.ContainsFunc(p.AppendMoves(nil), func(m morris.Move) bool { return closesMill(m) || !canCloseMill(p.After(m)) })
}
