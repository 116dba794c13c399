package main

import (
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// These flags make this program an empty window.
const (
	emptyFlag   = "empty"
	tickingFlag = "ticking"
)

// emptyWindow is the least that Ebitengine can do: one colour, drawn once. If it
// ticks, it also sets a pixel each second, the least that a running clock can do.
type emptyWindow struct {
	ticks bool
	drawn time.Time
}

func showEmptyWindow(ticks bool) error {
	ebiten.SetWindowSize(1120, 740)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGame(&emptyWindow{ticks: ticks})
}

func (*emptyWindow) Update() error { return nil }

func (w *emptyWindow) Draw(screen *ebiten.Image) {
	switch {
	case w.drawn.IsZero():
		screen.Fill(color.White)
	case w.ticks && time.Since(w.drawn) >= time.Second:
		screen.Set(0, 0, color.Black)
	default:
		return
	}
	w.drawn = time.Now()
}

func (*emptyWindow) Layout(width, height int) (int, int) { return width, height }
