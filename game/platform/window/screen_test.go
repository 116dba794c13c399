package window

import (
	"fmt"
	"image"
	"image/draw"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	mineshistory "minemill/game/mines/history"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/game/ui/paint"
	"minemill/game/ui/render"
	"minemill/minesweeper"
)

// host runs the tests within one Update, where the graphics card can be used.
type host struct {
	m      *testing.M
	status int
}

func (h *host) Update() error {
	h.status = h.m.Run()
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image) {}

func (*host) Layout(int, int) (int, int) { return 64, 64 }

func hasDisplay() bool { return runtime.GOOS == "linux" && os.Getenv("DISPLAY") != "" }

func TestMain(m *testing.M) {
	if !hasDisplay() {
		os.Exit(m.Run())
	}
	h := &host{m: m}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(h); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(h.status)
}

// nearlyCleared opens the Minesweeper screen on a board with every mine flagged
// and all but one safe cell open, which is the most that there can be to draw.
func nearlyCleared(tb testing.TB, size minesweeper.Size) *apptest.Driver {
	if !hasDisplay() {
		tb.Skip("needs an X display")
	}
	layout, err := minesweeper.Generate(size, size.Middle(), 1)
	if err != nil {
		tb.Fatal(err)
	}
	game := minesweeper.NewGameOn(layout)
	for c := range size.Cells() {
		if layout.IsMine(c) {
			game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c})
		} else if !game.Face(c).IsOpen() && game.SafeLeft() > 1 {
			game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
		}
	}
	d := apptest.Start(tb, apptest.Setup{Start: apptest.Mines, Prepare: func(s *storetest.Window) {
		s.Save(mineshistory.Game{Facts: mineshistory.Facts{ID: store.NewID()}, Replay: game.Replay(), Focus: size.Middle()})
	}})
	d.Reader.Away = true
	return d
}

func TestDrawingWhatChangedGivesTheWholePicture(t *testing.T) {
	d := nearlyCleared(t, minesweeper.Expert())
	target := ebiten.NewImage(d.Window.Size.X, d.Window.Size.Y)
	var s Screen
	for _, key := range []input.Key{input.ArrowLeft, input.ArrowUp, "?", input.Escape, "p", input.Escape} {
		d.Key(key)
		s.Show(target, d.Shown(), d.Screen(), false)
		s.Draw(target)
		want := new(render.Renderer).Picture(d.Shown()).Pix
		got := make([]byte, len(want))
		target.ReadPixels(got)
		for i := range want {
			if got[i] != want[i] {
				t.Fatalf("after %s, pixel %d, %d is left over", key, i/4%d.Window.Size.X, i/4/d.Window.Size.X)
			}
		}
	}
}

func TestTheGraphicsCardDrawsWhatTheTestsSee(t *testing.T) {
	d := nearlyCleared(t, minesweeper.Expert())
	picture, shapes := new(render.Renderer).Picture(d.Shown()), d.Shapes()
	for _, text := range d.Texts() {
		if differences(picture, shapes, text.Rect) == 0 {
			t.Errorf("%q is not drawn", text.Text)
		}
	}
	for _, text := range d.Texts() {
		draw.Draw(picture, text.Rect, shapes, text.Rect.Min, draw.Src)
	}
	if n := differences(picture, shapes, picture.Rect); n > 0 {
		t.Errorf("%d pixels differ outside the texts", n)
	}
}

// differences counts the pixels that differ by more than rounding.
func differences(a, b *image.RGBA, within image.Rectangle) (n int) {
	apart := func(a, b uint8) bool { return max(a, b)-min(a, b) > 3 }
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if p, q := a.RGBAAt(x, y), b.RGBAAt(x, y); apart(p.R, q.R) || apart(p.G, q.G) || apart(p.B, q.B) {
				n++
			}
		}
	}
	return n
}

// benchmarkFrames times an action, the Update that it causes and a Draw of the
// whole window, up to where Ebitengine's commands are handed to the driver.
func benchmarkFrames(b *testing.B, d *apptest.Driver, act func(i int)) {
	target := ebiten.NewImage(d.Window.Size.X, d.Window.Size.Y)
	var s Screen
	for i := 0; b.Loop(); i++ {
		act(i)
		s.Show(target, d.Shown(), 1, false)
		s.drawn = paint.Frame{}
		s.Draw(target)
		b.StopTimer()
		target.At(0, 0)
		b.StartTimer()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(time.Millisecond)/float64(b.N), "ms/frame")
}

func BenchmarkExpertFrame(b *testing.B) {
	d := nearlyCleared(b, minesweeper.Expert())
	benchmarkFrames(b, d, func(i int) { d.Key([]input.Key{input.ArrowLeft, input.ArrowRight}[i%2]) })
}

// huge is the largest board, as densely mined as Expert.
func huge() minesweeper.Size { return minesweeper.Size{Width: 100, Height: 100, Mines: 2060} }

// BenchmarkPan pans two boards at one size of cell, and the larger at the least size too.
func BenchmarkPan(b *testing.B) {
	for _, c := range []struct {
		size minesweeper.Size
		cell float64
	}{{minesweeper.Expert(), 40}, {huge(), 40}, {huge(), 14}} {
		b.Run(fmt.Sprintf("%v/%vpx", c.size, c.cell), func(b *testing.B) {
			d := nearlyCleared(b, c.size)
			for d.Widget("board").FocusRect().W < c.cell {
				d.Key("+")
			}
			benchmarkFrames(b, d, func(i int) {
				d.TiltRightStick(geom.Pt(1, 1).Mul(float64(i/4%2*2 - 1)))
			})
		})
	}
}

// BenchmarkHomeFrame moves the mouse on Home while a long game waits to be finished.
func BenchmarkHomeFrame(b *testing.B) {
	d := nearlyCleared(b, huge())
	d.Key(input.Escape)
	benchmarkFrames(b, d, func(i int) { d.MoveTo(geom.Pt(float64(100+i%2), 100)) })
}
