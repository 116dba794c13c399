package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"minemill/ai"
	"minemill/morris"
)

// player picks a move in an unfinished game.
type player func(*morris.Game) morris.Move

// play plays a game out, with the first player on the given side, and returns
// that player's score: 1, 0.5 or 0.
func (l *lab) play(g *morris.Game, side morris.Side, first, second player) float64 {
	for !g.Outcome().Over() && g.Len() < l.longest {
		mover := second
		if g.Position().Turn() == side {
			mover = first
		}
		check(g.Play(mover(g)))
	}
	return points(g, side)
}

func points(g *morris.Game, side morris.Side) float64 {
	return float64(ai.Standing{Result: g.Outcome().Result}.For(side)+1) / 2
}

// matches plays each pair, and prints its score and how long the first player thought.
func (l *lab) matches(pairs []string) {
	fmt.Println("match           won drawn  lost  score  mean ms  slowest ms")
	for _, pair := range pairs {
		l.rng = rand.New(rand.NewPCG(l.seed, 0))
		first, second, _ := strings.Cut(pair, ":")
		var thought timings
		games := l.match(thought.of(l.player(first)), second)
		fmt.Printf("%-14s %4d  %4d  %4d %5.1f%%  %7.1f  %10d\n", pair, games[1], games[0.5], games[0],
			games.percent(), 1000*thought.mean().Seconds(), slices.Max(thought).Milliseconds())
	}
}

// results counts games by the first player's score.
type results map[float64]int

// percent returns the first player's share of the points.
func (r results) percent() float64 { return 50 * float64(2*r[1]+r[0.5]) / float64(r[1]+r[0.5]+r[0]) }

// match plays against the opponent of that name.
func (l *lab) match(first player, opponent string) results {
	switch opponent {
	case "mylevel":
		return l.matchMyLevel(first)
	case "perfect":
		// The perfect player knows no distances, and may not finish a game that it has won.
		return l.matchBetween(first, l.perfect, l.logLosingMove)
	}
	return l.matchBetween(first, l.player(opponent), nil)
}

// matchBetween plays each opening twice, with the colours swapped. after, unless it is nil,
// is given each game's number, the game and the first player's side.
func (l *lab) matchBetween(first, second player, after func(int, *morris.Game, morris.Side)) results {
	games := results{}
	var opening *morris.Game
	for n := range l.count {
		if n%2 == 0 {
			opening = l.randomOpening()
		}
		g, side := opening.Clone(), morris.Side(n%2)
		games[l.play(g, side, first, second)]++
		if after != nil {
			after(n+1, g, side)
		}
	}
	return games
}

func (l *lab) logLosingMove(number int, g *morris.Game, side morris.Side) {
	if slip, ok := l.losingMove(g, side); ok {
		log.Printf("game %d: %v was lost by %v", number, g.PositionAt(slip), g.Moves()[slip])
	}
}

// matchMyLevel lets a player begin as a newcomer again and again, until enough games have counted.
func (l *lab) matchMyLevel(first player) results {
	const seriesGames, firstCounted = 19, 10
	games, rating := results{}, ai.FirstRating
	for n, counted := 0, 0; counted < l.count; n = (n + 1) % seriesGames {
		if n == 0 {
			rating = ai.FirstRating
		}
		score := l.play(l.randomOpening(), morris.Side(n%2), first, computer(ai.NewRatedPlayer(rating, l.rng.Uint64())))
		rating = rating.After(n, rating, score)
		if n+1 >= firstCounted {
			games[score]++
			counted++
		}
	}
	return games
}

func (l *lab) randomOpening() *morris.Game {
	g := morris.NewGame(l.rules.Start())
	for range l.opening {
		check(g.Play(l.random(g)))
	}
	return g
}

func (l *lab) player(name string) player {
	switch name {
	case "random":
		return l.random
	case "greedy":
		return l.greedy
	case "perfect":
		return l.perfect
	}
	if level, ok := ai.ParseLevel(name); ok {
		return l.level(level)
	}
	rating, err := strconv.Atoi(name)
	if err != nil || rating < int(ai.MinRating) || rating > int(ai.MaxRating) {
		check(fmt.Errorf("no player is called %q", name))
	}
	return computer(ai.NewRatedPlayer(ai.Rating(rating), l.rng.Uint64()))
}

func (l *lab) level(level ai.Level) player {
	p := ai.NewPlayer(level, l.rng.Uint64())
	switch {
	case level == ai.Master:
		p.Pace = l.pace
	case p.Pace.Speed == 0:
		p.Pace.Time = time.Hour // so that a busy machine cuts no search short of its depth
	}
	return computer(p)
}

func computer(p *ai.Player) player {
	return func(g *morris.Game) morris.Move { return must(p.Move(context.Background(), g)) }
}

func (l *lab) random(g *morris.Game) morris.Move {
	moves := g.Position().AppendMoves(nil)
	return moves[l.rng.IntN(len(moves))]
}

// greedy looks one move deep: it wins or takes when it can.
func (l *lab) greedy(g *morris.Game) morris.Move {
	return l.bestOf(g.Position().AppendMoves(nil), 1, func(m morris.Move) float64 {
		switch {
		case g.Position().After(m).Outcome().Over():
			return 2
		case m.Take != morris.NoPoint:
			return 1
		}
		return 0
	})
}

// perfect keeps the value, with the move that has about the largest share of losing replies.
func (l *lab) perfect(g *morris.Game) morris.Move {
	return l.bestOf(l.keeping(g.Position()), 0.15, func(m morris.Move) float64 {
		after := g.Position().After(m)
		if after.Outcome().Over() {
			return math.Inf(1)
		}
		return l.losingMoves(after).share()
	})
}

// bestOf returns the move that is worth most, once up to so much noise is added to each.
func (l *lab) bestOf(moves []morris.Move, noise float64, worth func(morris.Move) float64) (best morris.Move) {
	most := math.Inf(-1)
	for _, m := range moves {
		noisy := worth(m) + noise*l.rng.Float64()
		if noisy > most {
			best, most = m, noisy
		}
	}
	return best
}

// timings is how long each answer took.
type timings []time.Duration

// of returns p, with its answers timed.
func (t *timings) of(p player) player {
	return func(g *morris.Game) morris.Move {
		began := time.Now()
		m := p(g)
		*t = append(*t, time.Since(began))
		return m
	}
}

func (t timings) mean() time.Duration {
	var sum time.Duration
	for _, took := range t {
		sum += took
	}
	return sum / time.Duration(len(t))
}
