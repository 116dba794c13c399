package main

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"minemill/internal/desktoptest"
)

// answer times clicks on an Expert board, each from the press to the first change of a pixel in its cell.
func (b *bench) answer() {
	const clicks = 40
	layout := b.expertLayout()
	numbers, _ := targets(layout)
	p := b.open(subject{b.program, must(desktop.WriteFile("layout.mine", layout.String()))})
	defer p.Stop()
	field := b.minefield()
	check(desktop.SetAccessibility(false))
	var waits []time.Duration
	for _, middle := range field.Middles(numbers[:clicks]...) {
		waits = append(waits, b.timeClick(middle))
	}
	fmt.Printf("from a click to its changed pixel: median %.1f ms, worst %.1f ms, of %d\n",
		1000*median(waits).Seconds(), 1000*slices.Max(waits).Seconds(), clicks)
}

func (b *bench) timeClick(place image.Point) time.Duration {
	const rest = 500 * time.Millisecond // for the cell to light up under the pointer
	check(desktop.PlayMouse(desktoptest.Script{{Place: place.Sub(image.Pt(1, 0))}, {At: time.Millisecond, Place: place}}))
	time.Sleep(rest)
	watched := place.Sub(image.Pt(8, 8)) // clear of the pointer's arrow
	before := b.screen.Colour(watched)
	began := time.Now()
	check(desktop.PlayMouse(desktoptest.Script{}.Click(0, place, desktoptest.LeftButton)))
	for b.screen.Colour(watched) == before {
		if time.Since(began) > desktoptest.Patience {
			check(errors.New("a click changed nothing"))
		}
		time.Sleep(time.Millisecond / 4)
	}
	return time.Since(began)
}
