package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"minemill/internal/desktoptest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

const (
	seed  = "1"
	tries = 100
)

// clicks opens an Expert board, sets flags in passing, clicks in pairs on numbers
// that each open alone, and counts what the saved game has of them.
func (b *bench) clicks() {
	layout := b.expertLayout()
	numbers, others := targets(layout)
	flags, spare := others[:tries], others[tries]
	p := b.open(b.expert())
	field := b.minefield()
	check(desktop.PlayMouse(desktoptest.Script{}.Click(0, field.Middles(layout.Size().Middle())[0], desktoptest.LeftButton)))
	check(desktop.PlayMouse(desktoptest.FleetingFlags(field.Middles(flags...), field.Middles(spare)[0])))
	check(desktop.PlayMouse(desktoptest.ClickPairs(field.Middles(numbers...), desktoptest.LeftButton)))
	time.Sleep(3 * time.Second) // for the last clicks to be taken
	p.Stop()

	saved := b.savedPosition()
	flagged, pairs := 0, 0
	for i := range tries {
		if saved.Face(flags[i]) == minesweeper.Flagged {
			flagged++
		}
		if saved.Face(numbers[2*i]).IsOpen() && saved.Face(numbers[2*i+1]).IsOpen() {
			pairs++
		}
	}
	fmt.Printf("flags left 3 ms after the press: %d of %d on their cell\n", flagged, tries)
	fmt.Printf("pairs of clicks 5 ms apart: %d of %d count as two\n", pairs, tries)
	check(desktop.SetAccessibility(false))
}

func (b *bench) expertLayout() *minesweeper.Layout {
	text := must(desktop.Output(b.program, "mines", "generate", "--seed", seed, "--size", "expert"))
	return must(format.Read([]byte(text))).Layout
}

// targets parts the cells that the first click leaves covered into enough
// numbers for the pairs, and the rest.
func targets(layout *minesweeper.Layout) (numbers, others []minesweeper.Cell) {
	game := minesweeper.NewGameOn(layout)
	game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: layout.Size().Middle()})
	for c := range layout.Size().Cells() {
		switch {
		case game.Face(c).IsOpen():
		case !layout.IsMine(c) && layout.Face(c) > 0 && len(numbers) < 2*tries:
			numbers = append(numbers, c)
		default:
			others = append(others, c)
		}
	}
	return numbers, others
}

// minefield asks the window for its board, as a screen reader would.
func (b *bench) minefield() desktoptest.Minefield {
	check(desktop.SetAccessibility(true))
	var board desktoptest.Element
	shown := desktoptest.Await(func() bool {
		app, found := b.reader.Application()
		if found {
			board, found = app.Find(func(e desktoptest.Element) bool { return e.Role() == "table" })
		}
		return found
	})
	if !shown {
		check(errors.New("the window shows no board"))
	}
	time.Sleep(time.Second) // for the window manager to have placed the window
	return desktoptest.MinefieldOf(board)
}

func (b *bench) savedPosition() *minesweeper.Position {
	var stored struct{ Mines struct{ Current string } }
	check(json.Unmarshal([]byte(must(desktop.Output(b.program, "export"))), &stored))
	if stored.Mines.Current == "" {
		check(errors.New("the game did not outlast the clicks"))
	}
	return must(format.Read([]byte(stored.Mines.Current))).Position
}
