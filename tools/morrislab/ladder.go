package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"minemill/ai"
	"minemill/ai/heuristic"
	"minemill/morris"
)

// ladder plays each level up to Hard against the one below, and prints the scores and then
// the habits that each level showed in those games.
func (l *lab) ladder() {
	levels := ai.Levels()[:ai.Master]
	seen := make([]habits, len(levels))
	fmt.Println("match               won drawn  lost  score")
	for _, level := range levels[1:] {
		l.rng = rand.New(rand.NewPCG(l.seed, 0))
		below := level - 1
		games := l.matchBetween(seen[level].of(l.level(level)), seen[below].of(l.level(below)), nil)
		fmt.Printf("%-18s %4d  %4d  %4d %5.1f%%\n", level.Animal()+":"+below.Animal(), games[1], games[0.5], games[0], games.percent())
	}
	for _, level := range levels {
		h := seen[level]
		fmt.Printf("%s\n  closes a mill  %v\n  blocks a mill  %v\n  sets a trap    %v\n  avoids a trap  %v\n  takes a crossing %v\n",
			level.Animal(), h.mills, h.blocks, h.trapsSet, h.trapsAvoided, h.crossings)
	}
}

// habits counts how often a player did a thing, of the turns on which it had the choice.
// A trap is a move after which no answer can stop a mill. Turns are counted while nobody flies.
type habits struct {
	mills        tally
	blocks       tally // with no mill of its own to close
	trapsSet     tally // with no mill for either side to close
	trapsAvoided tally // likewise, and with no trap of its own to set
	crossings    tally // likewise, while it places: points with four neighbours
}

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
	note := func(habit *tally, shows func(morris.Move) bool) {
		if slices.ContainsFunc(moves, shows) && slices.ContainsFunc(moves, func(m morris.Move) bool { return !shows(m) }) {
			habit.add(shows(played))
		}
	}
	switch {
	case canCloseMill(p):
		note(&h.mills, closesMill)
	case heuristic.MillThreats(p, side.Other()) != 0:
		note(&h.blocks, func(m morris.Move) bool { return !canCloseMill(p.After(m)) })
	case canTrap(p):
		note(&h.trapsSet, func(m morris.Move) bool { return isTrapped(p.After(m)) })
	default:
		note(&h.trapsAvoided, func(m morris.Move) bool { return !canTrap(p.After(m)) })
		if p.Hand(side) > 0 {
			note(&h.crossings, func(m morris.Move) bool { return p.Rules().Neighbours(m.To.Set()).Count() == 4 })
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
