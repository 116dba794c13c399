package screen_test

import (
	"testing"

	"minemill/game/input"
	"minemill/minesweeper"
)

func TestHomeSketchesAHugeGameAndFollowsItsMoves(t *testing.T) {
	size := minesweeper.Size{Width: 100, Height: 100, Mines: 1200}
	d := sit(t, size, new(uint64(1)))
	d.Key(input.Enter, input.Escape)
	d.expectText("1200 mines left")
	d.Click("mines")
	d.Key(input.PageUp, input.Home, "f", input.Escape)
	d.expectText("1199 mines left")
	if shapes := len(d.Shown().Quads); shapes > size.Area()/4 {
		t.Errorf("Home draws %d shapes", shapes)
	}
}
