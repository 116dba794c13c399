package minesweeper_test

import (
	"testing"

	"minemill/minesweeper"
)

func TestPendingIsWhatLettingGoWouldDo(t *testing.T) {
	const left, right, middle = minesweeper.LeftButton, minesweeper.RightButton, minesweeper.MiddleButton
	for _, test := range []struct {
		name     string
		pressed  []minesweeper.Buttons
		released minesweeper.Buttons
		action   minesweeper.Action
		moved    bool
	}{
		{name: "no button"},
		{name: "left", pressed: []minesweeper.Buttons{left}, action: minesweeper.Open, moved: true},
		{name: "right", pressed: []minesweeper.Buttons{right}},
		{name: "middle", pressed: []minesweeper.Buttons{middle}, action: minesweeper.Chord, moved: true},
		{name: "both", pressed: []minesweeper.Buttons{right, left}, action: minesweeper.Chord, moved: true},
		{name: "left after a chord", pressed: []minesweeper.Buttons{left, right}, released: right},
	} {
		game := minesweeper.NewGameOn(layoutOf(t, corners))
		var mouse minesweeper.Mouse
		for _, button := range test.pressed {
			mouse.Press(game, button, at(2, 2))
		}
		if test.released != 0 {
			mouse.Release(game, test.released, at(2, 2))
		}
		before := mouse
		move, moved := mouse.Pending(game, at(2, 2))
		if moved != test.moved || moved && move.Action != test.action || mouse != before {
			t.Errorf("%s: got %v, %v", test.name, move, moved)
		}
	}
}
