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
func (b *bench) clicks() error {
	layout, err := b.expertLayout()
	if err != nil {
		return err
	}
	numbers, others := targets(layout)
	if len(numbers) < 2*tries || len(others) <= tries {
		return errors.New("the board has too few covered cells")
	}
	flags, spare := others[:tries], others[tries]
	p, err := b.open(b.expert())
	if err != nil {
		return err
	}
	field, err := b.minefield()
	if err != nil {
		return err
	}
	for _, script := range []desktoptest.Script{
		desktoptest.Script{}.Click(0, field.Middles(layout.Size().Middle())[0], desktoptest.LeftButton),
		desktoptest.FleetingFlags(field.Middles(flags...), field.Middles(spare)[0]),
		desktoptest.ClickPairs(field.Middles(numbers...), desktoptest.LeftButton),
	} {
		if err := b.desktop.PlayMouse(script); err != nil {
			return err
		}
	}
	time.Sleep(3 * time.Second) // for the last clicks to be taken
	p.Stop()

	saved, err := b.savedPosition()
	if err != nil {
		return err
	}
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
	return b.desktop.SetAccessibility(false)
}

func (b *bench) expertLayout() (*minesweeper.Layout, error) {
	text, err := b.desktop.Output(b.program, "mines", "generate", "--seed", seed, "--size", "expert")
	if err != nil {
		return nil, err
	}
	file, err := format.Read([]byte(text))
	return file.Layout, err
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
func (b *bench) minefield() (desktoptest.Minefield, error) {
	if err := b.desktop.SetAccessibility(true); err != nil {
		return desktoptest.Minefield{}, err
	}
	var board desktoptest.Element
	if !desktoptest.Await(func() bool {
		app, found := b.reader.Application()
		if found {
			board, found = app.Find(func(e desktoptest.Element) bool { return e.Role() == "table" })
		}
		return found
	}) {
		return desktoptest.Minefield{}, errors.New("the window shows no board")
	}
	time.Sleep(time.Second) // for the window manager to have placed the window
	return desktoptest.MinefieldOf(board), nil
}

func (b *bench) savedPosition() (*minesweeper.Position, error) {
	out, err := b.desktop.Output(b.program, "export")
	if err != nil {
		return nil, err
	}
	var stored struct{ Mines struct{ Current string } }
	if err := json.Unmarshal([]byte(out), &stored); err != nil {
		return nil, err
	}
	if stored.Mines.Current == "" {
		return nil, errors.New("the game did not outlast the clicks")
	}
	file, err := format.Read([]byte(stored.Mines.Current))
	return file.Position, err
}
