package main

import (
	"math"
	"math/rand/v2"
	"time"

	"minemill/minesweeper"
)

// levels are the classic sizes, in the order that both formats number them.
var levels = [...]struct {
	name string
	size minesweeper.Size
}{
	{"beginner", minesweeper.Size{Width: 8, Height: 8, Mines: 10}},
	{"intermediate", minesweeper.Intermediate()},
	{"expert", minesweeper.Expert()},
}

// eventKind is what the mouse did, numbered as in RMV.
type eventKind uint8

const (
	moved eventKind = iota + 1
	leftDown
	leftUp
	rightDown
	rightUp
)

type event struct {
	kind     eventKind
	ms, x, y int
}

const (
	cellPixels = 16
	sampleMs   = 10 // between two events, as in Arbiter's files
)

// game is a board played by a hand that knows the mines, but sometimes slips.
type game struct {
	*minesweeper.Game
	level   int
	started time.Time
	events  []event

	random   *rand.Rand
	slowness float64
	pointer  event
}

func play(random *rand.Rand, level int, started time.Time, slowness float64) *game {
	size := levels[level].size
	at := size.Cell(random.IntN(size.Area()))
	layout := must(minesweeper.Generate(size, at, random.Uint64()))
	slowness *= 0.8 + 0.4*random.Float64()
	g := &game{Game: minesweeper.NewGameOn(layout), level: level, started: started, random: random, slowness: slowness}
	g.pointer.x, g.pointer.y = g.pixelIn(at)
	g.events = []event{{leftDown, 0, g.pointer.x, g.pointer.y}, {leftUp, 0, g.pointer.x, g.pointer.y}}
	g.Play(minesweeper.Move{Cell: at})
	for !g.Status().Over() {
		at = g.nearestCovered(at)
		g.clear(at)
	}
	return g
}

// nearestCovered returns the nearest safe cell that is not yet open.
func (g *game) nearestCovered(from minesweeper.Cell) (nearest minesweeper.Cell) {
	least := math.MaxInt
	for c := range g.Size().Cells() {
		if d := c.Distance(from); d < least && g.Face(c) == minesweeper.Covered && !g.Layout().IsMine(c) {
			nearest, least = c, d
		}
	}
	return nearest
}

// clear opens a safe cell with a click, or with flags and a chord beside it.
func (g *game) clear(c minesweeper.Cell) {
	for number := range g.Size().Neighbours(c) {
		if !g.Face(number).IsOpen() || g.random.IntN(4) > 0 {
			continue
		}
		for mine := range g.Size().Neighbours(number) {
			if !g.Layout().IsMine(mine) || g.Face(mine) == minesweeper.Flagged {
				continue
			}
			if slips := g.random.IntN(300) == 0; slips {
				g.click(minesweeper.Open, mine, leftDown, leftUp)
				return
			}
			g.click(minesweeper.Flag, mine, rightDown, rightUp)
		}
		g.click(minesweeper.Chord, number, leftDown, rightDown, rightUp)
		if !g.Status().Over() {
			g.add(leftUp)
		}
		return
	}
	g.click(minesweeper.Open, c, leftDown, leftUp)
}

// click takes the pointer to a cell, trembling on the way, and presses buttons there.
func (g *game) click(action minesweeper.Action, c minesweeper.Cell, buttons ...eventKind) {
	samples := int(g.slowness * (13 + 12*g.random.ExpFloat64()))
	if hesitates := g.random.IntN(30) == 0; hesitates {
		samples *= 5
	}
	x, y := g.pixelIn(c)
	for left := samples; left > 0; left-- {
		g.pointer.x = max(0, g.pointer.x+(x-g.pointer.x)/left+g.random.IntN(3)-1)
		g.pointer.y = max(0, g.pointer.y+(y-g.pointer.y)/left+g.random.IntN(3)-1)
		g.add(moved)
	}
	g.pointer.x, g.pointer.y = x, y
	for _, kind := range buttons {
		g.add(kind)
	}
	g.Play(minesweeper.Move{Action: action, Cell: c, At: time.Duration(g.pointer.ms) * time.Millisecond})
}

func (g *game) add(kind eventKind) {
	g.pointer.kind = kind
	g.pointer.ms += sampleMs
	g.events = append(g.events, g.pointer)
}

func (g *game) pixelIn(c minesweeper.Cell) (x, y int) {
	return c.Col*cellPixels + 2 + g.random.IntN(cellPixels-4), c.Row*cellPixels + 2 + g.random.IntN(cellPixels-4)
}
