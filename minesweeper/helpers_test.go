package minesweeper_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/minesweeper"
)

// at returns a cell, counted from 1.
func at(row, col int) minesweeper.Cell { return minesweeper.Cell{Row: row - 1, Col: col - 1} }

// layoutOf reads rows of '*' and '.', parted by spaces.
func layoutOf(t testing.TB, text string) *minesweeper.Layout {
	t.Helper()
	rows := strings.Fields(text)
	var mines []minesweeper.Cell
	for row, letters := range rows {
		for col, letter := range letters {
			if letter == '*' {
				mines = append(mines, minesweeper.Cell{Row: row, Col: col})
			}
		}
	}
	layout, err := minesweeper.NewLayout(len(rows[0]), len(rows), mines)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

// play makes moves such as "o1,2 f3,3", a second apart: open, chord, flag or
// mark. It returns the last outcome.
func play(t testing.TB, game *minesweeper.Game, moves string) (last minesweeper.Outcome) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		c, err := minesweeper.ParseCell(move[1:])
		if err != nil {
			t.Fatal(err)
		}
		action := minesweeper.Action(strings.IndexByte("ocfm", move[0]))
		last = game.Play(minesweeper.Move{Action: action, Cell: c, At: game.Elapsed() + time.Second})
	}
	return last
}

// shown draws a game's faces, with a space between rows.
func shown(game *minesweeper.Game) string {
	var text []byte
	for c := range game.Size().Cells() {
		if c.Col == 0 && c.Row > 0 {
			text = append(text, ' ')
		}
		text = append(text, "012345678HF?*!X"[game.Face(c)])
	}
	return string(text)
}

// anyGame draws a game on a small board, with moves of every kind.
func anyGame(t *rapid.T) *minesweeper.Game {
	size := minesweeper.Size{Width: rapid.IntRange(3, 9).Draw(t, "width"), Height: rapid.IntRange(4, 9).Draw(t, "height")}
	size.Mines = rapid.IntRange(0, size.MaxNewMines()/2).Draw(t, "mines")
	layout, err := minesweeper.Generate(size, size.Middle(), rapid.Uint64().Draw(t, "seed"))
	if err != nil {
		t.Fatal(err)
	}
	game := minesweeper.NewGameOn(layout)
	for range rapid.IntRange(0, 60).Draw(t, "moves") {
		game.Play(minesweeper.Move{
			Action: minesweeper.Action(rapid.IntRange(0, 3).Draw(t, "action")),
			Cell:   size.Cell(rapid.IntRange(0, size.Area()-1).Draw(t, "cell")),
			At:     game.Elapsed() + time.Duration(rapid.Int64Range(-1e6, 1e10).Draw(t, "wait")),
		})
	}
	return game
}

// sameGame fails unless two replays hold the same board and moves.
func sameGame(t rapid.TB, got, want minesweeper.Replay) {
	t.Helper()
	if got.Size() != want.Size() || got.Len() != want.Len() || (got.Layout() == nil) != (want.Layout() == nil) ||
		want.Layout() != nil && got.Layout().String() != want.Layout().String() {
		t.Fatalf("got %d moves on %v, want %d on %v", got.Len(), got.Layout(), want.Len(), want.Layout())
	}
	for i := range want.Len() {
		if got.Move(i) != want.Move(i) {
			t.Fatalf("move %d: got %v, want %v", i, got.Move(i), want.Move(i))
		}
	}
	if got, want := got.Game().Figures(), want.Game().Figures(); got != want {
		t.Fatalf("got %+v, want %+v", got, want)
	}
}
