// Package gametest draws and compares games, for the tests of the rules and the file forms.
package gametest

import (
	"errors"
	"time"

	"pgregory.net/rapid"

	"minemill/minesweeper"
)

// Shown draws a game's faces, with a space between rows.
func Shown(game *minesweeper.Game) string {
	var text []byte
	for c := range game.Size().Cells() {
		if c.Col == 0 && c.Row > 0 {
			text = append(text, ' ')
		}
		text = append(text, "012345678HF?*!X"[game.Face(c)])
	}
	return string(text)
}

// AnyGame draws a game on a small board, with moves of every kind.
func AnyGame(t *rapid.T) *minesweeper.Game {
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

// SameGame fails unless two replays hold the same board and moves.
func SameGame(t rapid.TB, got, want minesweeper.Replay) {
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

// Wander moves the pointer about, pressing any buttons.
func Wander(t *rapid.T, game *minesweeper.Game) {
	p := minesweeper.Pointer{At: game.Elapsed(), X: 2, Y: 2}
	for range rapid.IntRange(0, 6).Draw(t, "samples") {
		p.At += time.Duration(rapid.IntRange(0, 300).Draw(t, "wait")) * time.Millisecond
		p.X += rapid.Float64Range(-3, 3).Draw(t, "dx")
		p.Y += rapid.Float64Range(-3, 3).Draw(t, "dy")
		p.Held ^= minesweeper.Buttons(rapid.IntRange(0, 7).Draw(t, "buttons"))
		game.Track(p)
	}
}

// ThroughBytes returns a replay as it comes back from its stored form.
func ThroughBytes(t rapid.TB, replay minesweeper.Replay) minesweeper.Replay {
	t.Helper()
	data, err := replay.MarshalBinary()
	var read minesweeper.Replay
	if err := errors.Join(err, read.UnmarshalBinary(data)); err != nil {
		t.Fatal(err)
	}
	return read
}
