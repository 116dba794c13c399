package main

import (
	"log"
	"math/rand/v2"
	"time"

	"minemill/ai"
	"minemill/morris"
)

const (
	// openingMoves are played at random before the players take over.
	openingMoves = 2
	// longestGame, in moves of both sides, is where a game is called a draw.
	longestGame = 150
	// Against My level a newcomer plays so many games, which count from the tenth on.
	seriesGames, firstCounted = 19, 10
)

// match counts the results and the time of the first of two players.
type match struct {
	rules            morris.Rules
	rng              *rand.Rand
	won, drawn, lost int
	answers          int
	thought, slowest time.Duration
}

func (m *match) games() int { return m.won + m.drawn + m.lost }

func (m *match) score() float64 { return (float64(m.won) + float64(m.drawn)/2) / float64(m.games()) }

func (m *match) count(score float64) {
	switch score {
	case 1:
		m.won++
	case 0:
		m.lost++
	default:
		m.drawn++
	}
}

// play plays each opening twice, with the colours swapped.
func (m *match) play(first, second mover, games int) {
	var opening *morris.Game
	for n := range games {
		if n%2 == 0 {
			opening = m.opening()
		}
		m.count(m.finish(opening.Clone(), first, second, morris.Side(n%2)))
	}
}

// playMyLevel lets the first player begin as a newcomer again and again, until
// enough games have counted.
func (m *match) playMyLevel(first mover, games int) {
	for m.games() < games {
		rating := ai.FirstRating
		for n := 0; n < seriesGames && m.games() < games; n++ {
			score := m.finish(m.opening(), first, computer(ai.NewRatedPlayer(rating, m.rng.Uint64())), morris.Side(n%2))
			if rating = rating.After(n, rating, score); n+1 >= firstCounted {
				m.count(score)
			}
		}
	}
}

func (m *match) opening() *morris.Game {
	g := morris.NewGame(m.rules.Start())
	for range openingMoves {
		mustPlay(g, anyOf(g.Position().AppendMoves(nil), m.rng))
	}
	return g
}

// finish plays a game out, and returns the score of the first player, who has the given side.
func (m *match) finish(g *morris.Game, first, second mover, side morris.Side) float64 {
	for !g.Outcome().Over() && g.Len() < longestGame {
		if g.Position().Turn() != side {
			mustPlay(g, second(g))
			continue
		}
		began := time.Now()
		mustPlay(g, first(g))
		took := time.Since(began)
		m.answers, m.thought, m.slowest = m.answers+1, m.thought+took, max(m.slowest, took)
	}
	switch winner, decided := g.Outcome().Result.Winner(); {
	case !decided:
		return 0.5
	case winner == side:
		return 1
	}
	return 0
}

func mustPlay(g *morris.Game, m morris.Move) {
	if err := g.Play(m); err != nil {
		log.Fatalf("levels: %v in %v: %v", m, g.Position(), err)
	}
}
