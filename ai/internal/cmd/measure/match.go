package main

import (
	"context"
	"fmt"
	"log"
	"math"

	"minemill/ai"
	"minemill/morris"
)

// player picks a move in an unfinished game.
type player func(*morris.Game) morris.Move

// longestGame is 100 moves each, after which a game counts as drawn.
const longestGame = 200

func play(start morris.Position, players [2]player) *morris.Game {
	g := morris.NewGame(start)
	for g.Len() < longestGame && !g.Outcome().Over() {
		check(g.Play(players[g.Position().Turn()](g)))
	}
	return g
}

func (b *bench) master() player {
	engine := b.engine()
	return func(g *morris.Game) morris.Move { return engine.Choose(context.Background(), g, b.thinking(), b.rng) }
}

func (b *bench) level(l ai.Level) player {
	computer := ai.NewPlayer(l, b.rng.Uint64())
	return func(g *morris.Game) morris.Move {
		m, err := computer.Move(context.Background(), g)
		check(err)
		return m
	}
}

// trapper keeps the value, with the move that has the largest share of losing
// replies, give or take a little.
func (b *bench) trapper(g *morris.Game) (choice morris.Move) {
	most := math.Inf(-1)
	for _, m := range b.keeping(g.Position()) {
		losing := b.losingReplies(g.Position().After(m))
		if losing.of == 0 {
			return m
		}
		if share := float64(losing.good)/float64(losing.of) + 0.15*b.rng.Float64(); share > most {
			choice, most = m, share
		}
	}
	return choice
}

func (b *bench) perfect() { b.match(func(b *bench) player { return b.trapper }) }

func (b *bench) hard() { b.match(func(b *bench) player { return b.level(ai.Hard) }) }

// match plays Master with each colour by turns. The tables tell in how many games
// it ever stood lost or won, whatever came of it.
func (b *bench) match(opponent func(*bench) player) {
	var won, lost, stoodWon, stoodLost tally
	for n, g := range each(b, b.count, func(b *bench, n int) *morris.Game {
		var players [2]player
		players[n%2], players[1-n%2] = b.master(), opponent(b)
		return play(morris.Standard.Start(), players)
	}) {
		side := morris.Side(n % 2)
		winner, decided := g.Outcome().Result.Winner()
		won.add(decided && winner == side)
		lost.add(decided && winner != side)
		stood := map[int]bool{}
		for i := int(side); i <= g.Len(); i += 2 {
			value := b.value(g.PositionAt(i))
			if value < 0 && !stood[value] {
				log.Printf("game %d: %v was lost by %v", n+1, g.PositionAt(i-2), g.Moves()[i-2])
			}
			stood[value] = true
		}
		stoodWon.add(stood[1])
		stoodLost.add(stood[-1])
	}
	fmt.Printf("won %v, lost %v; ever stood won in %d, lost in %d\n", won, lost, stoodWon.good, stoodLost.good)
}

// other plays Master against Hard as a match of internal/cmd/levels does, but with counted time.
func (b *bench) other() {
	const openingMoves, longestGame = 2, 150
	var results [3]int
	for _, result := range each(b, b.count, func(b *bench, n int) int {
		side, g := morris.Side(n%2), morris.NewGame(b.rules.Start())
		for range openingMoves {
			moves := g.Position().AppendMoves(nil)
			check(g.Play(moves[b.rng.IntN(len(moves))]))
		}
		players := [2]player{b.master(), b.level(ai.Hard)}
		for g.Len() < longestGame && !g.Outcome().Over() {
			check(g.Play(players[g.Position().Turn()^side](g)))
		}
		return ai.Standing{Result: g.Outcome().Result}.For(side)
	}) {
		results[result+1]++
	}
	fmt.Printf("won %d, drew %d, lost %d: %.1f%%\n", results[2], results[1], results[0], 50*float64(2*results[2]+results[1])/float64(b.count))
}

func (b *bench) convert(start func(*bench) morris.Position) {
	var won tally
	moves := 0
	for _, g := range each(b, b.count, func(b *bench, _ int) *morris.Game {
		return play(start(b), [2]player{b.master(), b.master()})
	}) {
		winner, decided := g.Outcome().Result.Winner()
		converted := decided && winner == g.PositionAt(0).Turn()
		if won.add(converted); converted {
			moves += (g.Len() + 1) / 2
		} else {
			log.Printf("%v was not won: after %d moves %v", g.PositionAt(0), g.Len(), g.Position())
		}
	}
	fmt.Printf("won %v, in %.1f moves on average\n", won, float64(moves)/float64(max(won.good, 1)))
}

// wonPosition returns the first won moving-phase position of a careless game,
// which is as a rule the furthest from the win.
func (b *bench) wonPosition() morris.Position {
	for {
		for _, p := range b.carelessGame(60) {
			if p.Phase(p.Turn()) != morris.Placing && b.value(p) > 0 {
				return p
			}
		}
	}
}

// narrowWin returns a won moving-phase position that is hard, as those of a suite are.
func (b *bench) narrowWin() morris.Position {
	for {
		if p := b.wonPosition(); b.isHard(p) {
			return p
		}
	}
}
