package format_test

import (
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/minesweeper"
	"minemill/minesweeper/gametest"
)

// window plays a game through a Mouse, as the program's board does.
type window struct {
	game      *minesweeper.Game
	mouse     minesweeper.Mouse
	leftChord bool
	marks     bool
}

// point takes in the next state of the pointer, in which at most one button has changed.
func (w *window) point(p minesweeper.Pointer) {
	w.game.Track(p)
	c := minesweeper.Cell{Row: int(math.Floor(p.Y)), Col: int(math.Floor(p.X))}
	var move minesweeper.Move
	var moved bool
	switch changed := p.Held ^ w.mouse.Held(); {
	case changed&p.Held != 0:
		move, moved = w.mouse.Press(w.game, changed, c)
	case changed != 0:
		move, moved = w.mouse.Release(w.game, changed, c)
	}
	if !moved {
		return
	}
	switch {
	case move.Action == minesweeper.Open && w.leftChord && w.game.IsOpen(c):
		move.Action = minesweeper.Chord
	case move.Action == minesweeper.Flag && w.marks:
		move.Action = minesweeper.Mark
	}
	move.At = p.At
	w.game.Play(move)
}

func TestLivePlayCountsAsItsFileDoes(t *testing.T) {
	files := [][]byte{sample(t, "wasted-clicks.rawvf"), []byte(scriptRAWVF())}
	if outsideReplays != "" {
		paces, _ := fs.Glob(os.DirFS(filepath.Dir(outsideReplays)), "pace/*.rawvf")
		for _, name := range paces {
			files = append(files, readOutside(t, filepath.Join("..", name)))
		}
		for _, row := range expectedFigures(t) {
			files = append(files, readOutside(t, row["file"]))
		}
	}
	for _, data := range files {
		want := readReplay(t, string(data))
		w := window{game: minesweeper.NewGameOn(want.Layout())}
		w.marks = usesMarks(want)
		for p := range want.Path() {
			w.point(p)
		}
		gametest.SameGame(t, w.game.Replay(), want)
	}
}

func usesMarks(r minesweeper.Replay) bool {
	for i := range r.Len() {
		if r.Move(i).Action == minesweeper.Mark {
			return true
		}
	}
	return false
}

func TestAGamePlayedWithTheMouseIsWrittenWithNoJump(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		w := window{game: gametest.AnyGame(t).Replay().After(0)}
		w.leftChord = rapid.Bool().Draw(t, "left chord")
		w.marks = rapid.Bool().Draw(t, "marks")
		var p minesweeper.Pointer
		for range rapid.IntRange(0, 80).Draw(t, "events") {
			p.At += time.Duration(rapid.IntRange(1, 99).Draw(t, "wait")) * time.Millisecond
			p.X = rapid.Float64Range(-1, float64(w.game.Size().Width)).Draw(t, "x")
			p.Y = rapid.Float64Range(-1, float64(w.game.Size().Height)).Draw(t, "y")
			p.Held ^= rapid.SampledFrom([]minesweeper.Buttons{0, minesweeper.LeftButton, minesweeper.RightButton}).Draw(t, "button")
			if w.game.Status() == minesweeper.Ready {
				p.At = 0
			}
			w.point(p)
		}
		played := w.game.Replay()
		read := throughRAWVF(t, played)
		gametest.SameGame(t, read, played)
		samePlace := func(a, b minesweeper.Pointer) bool { return a.At == b.At && a.X == b.X && a.Y == b.Y }
		if got, want := slices.Collect(read.Path()), slices.Collect(played.Path()); !slices.EqualFunc(got, want, samePlace) {
			t.Fatalf("got the path %v, want %v", got, want)
		}
	})
}
