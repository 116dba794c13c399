package storetest

import (
	"math/rand/v2"
	"time"

	mines "minemill/game/mines/history"
	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/minesweeper"
	"minemill/morris"
)

// Played returns a game that ends in result when the clock shows ms.
func Played(size minesweeper.Size, result play.Result, ms int) mines.Game {
	const seed = 7
	layout, err := minesweeper.Generate(size, size.Middle(), seed)
	must(err)
	at := time.Duration(ms) * time.Millisecond
	g := minesweeper.NewGameOn(layout)
	g.Play(minesweeper.Move{Cell: size.Middle()})
	switch result {
	case play.Won:
		for c := range size.Cells() {
			if !layout.IsMine(c) && !g.Face(c).IsOpen() {
				g.Play(minesweeper.Move{Cell: c, At: at})
			}
		}
	case play.Lost:
		g.Play(minesweeper.Move{Cell: layout.Mines()[0], At: at})
	}
	return mines.Game{Facts: mines.Facts{ID: store.NewID()}, Replay: g.Replay(), Elapsed: at, Seed: seed}
}

// Win returns a won Beginner game.
func Win(ms int) mines.Game { return Played(minesweeper.Beginner(), play.Won, ms) }

// Loss returns a lost Beginner game.
func Loss() mines.Game { return Played(minesweeper.Beginner(), play.Lost, 900) }

// Begun returns a Beginner game with one opening.
func Begun(ms int) mines.Game { return Played(minesweeper.Beginner(), play.GivenUp, ms) }

// Moves reads moves with spaces between them.
func Moves(text string) (list history.MoveList) {
	must(list.UnmarshalText([]byte(text)))
	return list
}

// Morris returns a game with these moves, under the standard rules.
func Morris(opponent history.Opponent, moves string) history.Game {
	return history.Game{Facts: history.Facts{ID: store.NewID(), Opponent: opponent}, Start: morris.Standard.Start(), Moves: Moves(moves)}
}

// Resigned returns a game with the outcome of a resignation.
func Resigned(game history.Game, winner morris.Result) history.Game {
	game.Outcome = morris.Outcome{Result: winner, Reason: morris.Resigned}
	return game
}

// History returns the entries of many games, an hour apart. Nine in ten are of
// Minesweeper, and all of those on one board: the worst case for a list. Their
// figures vary, though their games are few and do not give those figures.
func History(size minesweeper.Size, games int) []store.Entry {
	var samples []store.Entry
	var briefs []mines.Record
	for _, result := range []play.Result{play.Won, play.Lost, play.Won, play.GivenUp} {
		game := Played(size, result, 54_321)
		e, _ := game.Entry(time.Time{})
		brief, _ := game.Record(time.Time{})
		samples, briefs = append(samples, e), append(briefs, brief)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	entries := make([]store.Entry, games)
	for i := range entries {
		ended := time.Date(2015, 1, 1, i, 0, 0, 0, time.UTC)
		if i%10 == 9 {
			game := Morris(history.Opponents()[rng.IntN(5)], "b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5")
			entries[i], _ = Resigned(game, []morris.Result{morris.WhiteWins, morris.BlackWins}[rng.IntN(2)]).Entry(ended)
			continue
		}
		sample := rng.IntN(len(samples))
		r := briefs[sample]
		r.ID, r.Ended = store.NewID(), ended
		r.Ms = 40_000 + rng.Int64N(200_000)
		r.Clicks = 150 + rng.IntN(200)
		r.ThreeBV = 120 + rng.IntN(120)
		r.Solved = min(r.ThreeBV, r.Solved*r.ThreeBV/briefs[sample].ThreeBV+1)
		entries[i] = samples[sample]
		entries[i].ID, entries[i].Brief = r.ID, store.JSON(r)
	}
	return entries
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
