// Package recordstest makes games to put in the records, for tests and benchmarks.
package recordstest

import (
	"time"

	"minemill/game/internal/records"
	"minemill/minesweeper"
	"minemill/morris"
)

// Played returns a game that ends in result when the clock shows ms.
func Played(size minesweeper.Size, result records.Result, ms int) records.MinesGame {
	const seed = 7
	layout, err := minesweeper.Generate(size, size.Middle(), seed)
	must(err)
	at := time.Duration(ms) * time.Millisecond
	g := minesweeper.NewGameOn(layout)
	g.Play(minesweeper.Move{Cell: size.Middle()})
	switch result {
	case records.Won:
		for c := range size.Cells() {
			if !layout.IsMine(c) && !g.Face(c).IsOpen() {
				g.Play(minesweeper.Move{Cell: c, At: at})
			}
		}
	case records.Lost:
		g.Play(minesweeper.Move{Cell: layout.Mines()[0], At: at})
	}
	return records.MinesGame{ID: records.NewID(), Replay: g.Replay(), Elapsed: at, Seed: seed}
}

// Win returns a won Beginner game.
func Win(ms int) records.MinesGame { return Played(minesweeper.Beginner(), records.Won, ms) }

// Loss returns a lost Beginner game.
func Loss() records.MinesGame { return Played(minesweeper.Beginner(), records.Lost, 900) }

// Begun returns a Beginner game with one opening.
func Begun(ms int) records.MinesGame { return Played(minesweeper.Beginner(), records.GivenUp, ms) }

// Moves reads moves with spaces between them.
func Moves(text string) []morris.Move {
	var list records.MoveList
	must(list.UnmarshalText([]byte(text)))
	return list
}

// Morris returns a game with these moves, under the standard rules.
func Morris(opponent records.Opponent, text string) records.MorrisGame {
	return records.MorrisGame{ID: records.NewID(), Start: morris.Start(), Opponent: opponent, Moves: Moves(text)}
}

// Resigned returns the outcome of a resignation.
func Resigned(winner morris.Result) morris.Outcome {
	return morris.Outcome{Result: winner, Reason: morris.Resigned}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
