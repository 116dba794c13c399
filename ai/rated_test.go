package ai

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minemill/morris"
)

// shareOf returns on what share of its turns a rating finds a move, whatever it takes.
func shareOf(t *testing.T, rating Rating, g *morris.Game, wanted string) (share float64) {
	t.Helper()
	const turns = 20
	player := NewRatedPlayer(rating, 1)
	unhurried(t, func(ctx context.Context) {
		for range turns {
			if m, _ := player.Move(ctx, g); strings.HasPrefix(m.String(), wanted) {
				share++
			}
		}
	})
	return share / turns
}

func TestWeakPlayMissesDeepThingsBeforePlainOnes(t *testing.T) {
	// Each game has one good move, and they are ever harder to see.
	tasks := []struct{ game, move string }{
		{"WW.......W....WBB..B...B w 0 0", "g4-g7"},
		{"a1 d6 d1", "g1"},
		{"...BBW...WW.B......WBW.. b 4 5", "c4"},
	}
	for rating, seen := range map[Rating]int{400: 1, 1400: 2, 2000: 3} {
		for i, task := range tasks {
			if share := shareOf(t, rating, gameOf(t, task.game), task.move); share >= 0.8 != (i < seen) {
				t.Errorf("%v finds %s after %s on %.2f of its turns", rating, task.move, task.game, share)
			}
		}
	}
}

func TestSkillGrowsWithTheRating(t *testing.T) {
	for r := MinRating; r < MaxRating; r++ {
		if a, b := skillAt(r), skillAt(r+1); a == b || a.depth > b.depth || a.knowledge > b.knowledge || a.blur < b.blur {
			t.Fatalf("%v has %+v, and the next %+v", r, a, b)
		}
	}
}

func TestEveryPlayerFinishesAGameUnderAnyRules(t *testing.T) {
	for _, name := range []string{"lasker+take-any", "twelve", "twelve+no-flying", "fifty-moves"} {
		rules, err := morris.ParseRules(name)
		if err != nil {
			t.Fatal(err)
		}
		// A deadline that has passed keeps Hard and Master to their first depth.
		late, stop := context.WithTimeout(t.Context(), 0)
		defer stop()
		players := []*Player{NewRatedPlayer(MaxRating, 1)}
		for _, level := range Levels() {
			players = append(players, NewPlayer(level, 1))
		}
		for g := morris.NewGame(rules.Start()); !g.Outcome().Over() && g.Len() < 200; {
			m, err := players[g.Len()%len(players)].Move(late, g)
			if err == nil {
				err = g.Play(m)
			}
			if err != nil {
				t.Fatalf("%v, %v: %v: %v", rules, g.Position(), m, err)
			}
		}
	}
}

func TestADiagonalIsBlockedWhereItIsALine(t *testing.T) {
	g := gameOf(t, `[Variant "twelve"] a7 d2 b6`)
	block := morris.Move{From: morris.NoPoint, To: morris.PointAt(2, 4), Take: morris.NoPoint}
	if got := choicesOf(t, Medium, g, 5); !slices.Equal(got, []string{"c5"}) {
		t.Errorf("Medium plays %v", got)
	}
	if share := shareOf(t, 1400, g, "c5"); share < 1 {
		t.Errorf("a rated player blocks on %.2f of its turns", share)
	}
	if got := Explain(g.Position(), block); got.Motive != BlocksMill || pointNames(got.Points) != "a7 b6 c5" {
		t.Errorf("the block is explained as %+v", got)
	}
}

func TestARatedPlayerFollowsItsSeed(t *testing.T) {
	play := func(seed uint64) []morris.Move {
		g, player := morris.NewGame(morris.Standard.Start()), NewRatedPlayer(1000, seed)
		unhurried(t, func(ctx context.Context) {
			for range 12 {
				m, _ := player.Move(ctx, g)
				_ = g.Play(m) // a short game shows any error
			}
		})
		return g.Moves()
	}
	if first := play(1); len(first) != 12 || !slices.Equal(first, play(1)) || slices.Equal(first, play(2)) {
		t.Errorf("got %v, again %v, and with another seed %v", first, play(1), play(2))
	}
}

func TestMyLevelFindsAPlayersStrengthWithinTenGames(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, strength := range []Rating{500, 900, 1500} {
		const players = 400
		var score float64
		for range players {
			rating := FirstRating
			for n := range 9 {
				var won float64
				if rng.Float64() < strength.expected(rating) {
					won = 1
				}
				rating = rating.After(n, rating, won)
			}
			score += strength.expected(rating) / players
		}
		if score < 0.42 || score > 0.6 {
			t.Errorf("a player of %v scores %.2f in the tenth game", strength, score)
		}
	}
}

func TestRatingsStayOnTheScale(t *testing.T) {
	for want, got := range map[string]Rating{
		"400": MinRating.After(0, MinRating, 0), "2000": MaxRating.After(0, MaxRating, 1), "1000": Rating(1000).After(5, 1000, 0.5),
		"1015": Rating(1000).After(100, 1200, 0.5), "2000+": Master.Rating(), "<400": 399,
	} {
		if got.String() != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
