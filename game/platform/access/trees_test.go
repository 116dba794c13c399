package access

import (
	"fmt"
	"image"
	"sync"

	"minemill/i18n"
)

// screen is a small game screen, of which tests make one tree after another.
type screen struct {
	focus    string
	cell     int
	opened   int // the first cells, which are open
	sound    bool
	dark     bool
	size     float64
	name     Entry
	asking   bool
	inactive bool
	language string
}

const boardSide = 30

var english = sync.OnceValue(func() *i18n.Catalog { return i18n.Load(i18n.English) })

func (s screen) tree() Tree {
	node := func(id string, role Role, name string, checked bool) Node {
		n := Node{ID: id, Role: role, Name: name, State: Focusable}
		if id == s.focus {
			n.State |= Focused
		}
		if checked {
			n.State |= Checked
		}
		return n
	}
	sound := node("sound", RoleSwitch, "Sound", s.sound)
	sound.Spoken = map[bool]string{true: "on", false: "off"}[s.sound]
	dark := node("dark", RoleRadio, "Dark", s.dark)
	dark.Spoken = map[bool]string{true: "chosen", false: "not chosen"}[s.dark]
	size := node("size", RoleSlider, "Size", false)
	size.Range = &Range{Min: 0, Max: 200, Step: 25, Value: s.size, Text: fmt.Sprintf("%g%%", s.size)}
	board := node("board", RoleBoard, "Minefield", false)
	board.Bounds = image.Rect(0, 100, 300, 400)
	board.Grid = &Grid{Rows: boardSide, Columns: boardSide, Count: boardSide * boardSide, Focus: s.cell, Cell: s.cellAt}
	name := node("name", RoleEntry, "Name", false)
	name.Entry = &s.name
	undo := node("undo", RoleButton, "Undo", false)
	undo.State |= Disabled

	root := Node{ID: "screen", Bounds: image.Rect(0, 0, 300, 400), Children: []Node{
		sound, {ID: "theme", Role: RoleRadioGroup, Name: "Theme", Children: []Node{dark}}, size, undo,
		node("move", RoleLabel, fmt.Sprint("Move ", s.opened), false), board, name,
	}}
	if s.asking {
		root.Children = []Node{{ID: "ask", Role: RoleDialog, Name: "New game?", Children: []Node{
			{ID: "why", Role: RoleLabel, Name: "This game will be lost."}, node("yes", RoleButton, "Yes", false),
			{ID: "tip", Role: RoleLabel, Name: "Undo, U", State: Focusable, Children: []Node{{ID: "key", Role: RoleLabel, Name: "U"}}},
		}}}
	}
	return Tree{
		Title: "Minemill", Language: s.language, Text: english(),
		Window: image.Rect(40, 50, 340, 450), Active: !s.inactive, Root: root,
	}
}

func (s screen) cellAt(i int) Cell {
	row, column, state := i/boardSide, i%boardSide, "covered"
	if i < s.opened {
		state = "open"
	}
	return Cell{
		Name:   fmt.Sprintf("Row %d, column %d, %s", row+1, column+1, state),
		Bounds: image.Rect(0, 0, 10, 10).Add(image.Pt(10*column, 100+10*row)),
	}
}
