package replaytest

import (
	"strings"
	"testing"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// Script returns a game on a layout whose rows are parted by spaces. A move is written
// as "o1,2@1.5": open, chord, flag or mark, a cell, and the seconds since the move
// before if not 0.2.
func Script(t testing.TB, rows, moves string) minesweeper.Replay {
	t.Helper()
	size := minesweeper.Size{Width: len(strings.Fields(rows)[0]), Height: len(strings.Fields(rows)), Mines: strings.Count(rows, "*")}
	file, err := format.Read([]byte(size.String() + "\n" + strings.ReplaceAll(rows, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	game := minesweeper.NewGameOn(file.Layout)
	for move := range strings.FieldsSeq(moves) {
		cell, seconds, timed := strings.Cut(move[1:], "@")
		if !timed {
			seconds = "0.2"
		}
		c, _ := minesweeper.ParseCell(cell)
		wait, _ := time.ParseDuration(seconds + "s")
		game.Play(minesweeper.Move{Action: minesweeper.Action(strings.IndexByte("ocfm", move[0])), Cell: c, At: game.Elapsed() + wait})
	}
	return game.Replay()
}
