package minesweeper

import (
	"errors"
	"fmt"
	"slices"
)

// RAWVF returns the replay as a RAWVF file, with a press and a release in the
// middle of the cell for each move. It fails if no mines have been laid.
func (r Replay) RAWVF() ([]byte, error) {
	if r.layout == nil {
		return nil, errors.New("a game with no mines laid cannot be written as RAWVF")
	}
	marks := slices.ContainsFunc(r.moves, func(m Move) bool { return m.Action == Mark })
	setting := "Off"
	if marks {
		setting = "On"
	}
	text := fmt.Appendf(nil, "RawVF_Version: Rev5\nProgram: Minemill\nLevel: %s\nWidth: %d\nHeight: %d\nMines: %d\n",
		rawvfLevel(r.size), r.size.Width, r.size.Height, r.size.Mines)
	text = fmt.Appendf(text, "Marks: %s\nTime: %.3f\nBBBV: %d\nMode: Classic\nBoard:%s\nEvents:\n",
		setting, r.Duration().Seconds(), r.layout.ThreeBV(), r.layout.drawRows('0'))

	for _, m := range r.moves {
		add := func(id string) {
			text = fmt.Appendf(text, "%.3f %s %d %d (%d %d)\n", m.At.Seconds(), id, m.Cell.Col+1, m.Cell.Row+1,
				m.Cell.Col*rawvfCell+rawvfCell/2, m.Cell.Row*rawvfCell+rawvfCell/2)
		}
		if m.Action == Flag && marks || m.Action == Mark && !marks {
			add("mt")
			marks = !marks
		}
		button := [...]string{Open: "l", Chord: "m", Flag: "r", Mark: "r"}[m.Action]
		add(button + "c")
		add(button + "r")
	}
	return text, nil
}

// rawvfLevel names a size as RAWVF does, where Beginner is 8 × 8.
func rawvfLevel(size Size) string {
	switch size {
	case classicBeginner:
		return "Beginner"
	case Intermediate():
		return "Intermediate"
	case Expert():
		return "Expert"
	}
	return "Custom"
}
