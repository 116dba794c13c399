package ui_test

import (
	"slices"
	"strconv"
	"testing"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/ui"
)

func TestAMenuOfMoreThanNineEntriesIsAFault(t *testing.T) {
	for entries, want := range map[int][]string{9: nil, 10: {"the menu has 10 entries"}} {
		var rows []*ui.Widget
		for i := range entries {
			rows = append(rows, ui.Command{Name: "Entry", Do: func() {}}.MenuItem(strconv.Itoa(i), input.Mouse, input.Legend{}.Cap))
		}
		var tree ui.Tree
		tree.Set(ui.Popup("menu", geom.Rect{}, ui.Column(0, rows...)), geom.R(0, 0, 800, 600))
		if got := tree.Faults(); !slices.Equal(got, want) {
			t.Errorf("%d entries: got %q", entries, got)
		}
	}
}
