package board

import (
	"strconv"
	"strings"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// namer puts cells into words. It holds nothing that changes.
type namer struct {
	text    *i18n.Catalog
	upright bool
	marks   Marks
	odds    *solver.Chances
}

func (b *Board) namer() namer { return namer{b.env.Text, b.view.upright, b.marks(), b.state.Odds} }

// Place returns a cell's row and column as the screen shows them, in words.
func (b *Board) Place(c minesweeper.Cell) string { return b.namer().place(c) }

func (n namer) place(c minesweeper.Cell) string {
	c = turned(c, n.upright)
	return n.text.Get("board.place", i18n.Args{"row": c.Row + 1, "column": c.Col + 1})
}

func (n namer) face(face minesweeper.Face) string {
	switch face {
	case 0:
		return n.text.Get("board.empty")
	case minesweeper.Covered:
		return n.text.Get("board.covered")
	case minesweeper.Flagged:
		return n.text.Get("board.flagged")
	case minesweeper.Questioned:
		return n.text.Get("board.questioned")
	case minesweeper.Mine:
		return n.text.Get("board.mine")
	case minesweeper.Exploded:
		return n.text.Get("board.exploded")
	case minesweeper.WrongFlag:
		return n.text.Get("board.wrongFlag")
	}
	return strconv.Itoa(int(face))
}

// markMessages has the message that names each mark.
var markMessages = map[Mark]string{
	Look: "board.markLook", Safe: "board.markSafe", Danger: "board.markDanger",
	Guess: "board.markGuess", Start: "board.markStart", Clicked: "board.markClicked",
	Other: "board.markOther", Shared: "board.markShared",
	KnownSafe: "board.markKnownSafe", KnownMine: "board.markKnownMine", Misplaced: "board.markMisplaced",
	WouldBeSafe: "board.markWouldBeSafe", WouldBeMine: "board.markWouldBeMine",
	SupposedSafe: "board.markSupposedSafe", SupposedMine: "board.markSupposedMine",
}

// state returns all that can be seen of a cell.
func (n namer) state(c minesweeper.Cell, face minesweeper.Face) string {
	words := n.face(face)
	shownMine := face == minesweeper.Mine || face == minesweeper.Exploded
	if mark := n.marks[c]; mark != 0 && (mark != Danger || !shownMine) {
		words = ui.Join(words, n.text.Get(markMessages[mark]))
	}
	if n.odds != nil && !face.IsOpen() {
		words = ui.Join(words, n.text.Get("board.risk", i18n.Args{"chance": Chance(n.text, n.odds.At(c))}))
	}
	return words
}

// Describe names the marked cells of a game, for one who cannot see them.
func (b *Board) Describe(game *minesweeper.Game, marks Marks) string {
	n := namer{text: b.env.Text, upright: b.view.upright, marks: marks}
	var parts []string
	for c := range game.Size().Cells() {
		if marks[c] != 0 {
			parts = append(parts, n.place(c)+": "+n.state(c, game.Face(c))+".")
		}
	}
	return strings.Join(parts, " ")
}

// Chance returns a chance as a percentage, which is 0 or 100 only if it is so exactly.
func Chance(text *i18n.Catalog, chance float64) string {
	if chance == 0 || chance == 1 {
		return text.Percent(chance, 0)
	}
	return text.Percent(geom.Clamp(chance, 0.001, 0.999), 1)
}

func (b *Board) cells(room geom.Rect) func(int) ui.Cell {
	n, l, view, game := b.namer(), b.layout(room), b.view, b.state.Game
	faces := make([]minesweeper.Face, 0, view.size.Area())
	for c := range view.size.Cells() {
		faces = append(faces, game.Face(c))
	}
	return func(i int) ui.Cell {
		c := view.cell(i)
		return ui.Cell{Label: n.place(c) + ": " + n.state(c, faces[view.size.Index(c)]), Rect: l.cellRect(c)}
	}
}

// questions returns what a player can ask of the board.
func (b *Board) questions() []ui.Command {
	e, hidden := b.env, b.state.Hidden
	previous := ui.Keys(input.Shift(prefs.Of(e.Settings()).MinesKeys[prefs.NextNumber]), input.LT(input.PadLB))
	return []ui.Command{
		{Name: e.T("board.askAround"), Keys: Keys(e, prefs.ReadAround), Disabled: hidden, Do: func() { e.Toast(b.around()) }},
		{Name: e.T("board.askRow"), Keys: Keys(e, prefs.ReadRow), Disabled: hidden, Do: func() { e.Toast(b.row()) }},
		{Name: e.T("board.askNext"), Keys: Keys(e, prefs.NextNumber), Disabled: hidden, Repeats: true, Do: func() { b.seekNumber(1) }},
		{Name: e.T("board.askPrevious"), Keys: previous, Disabled: hidden, Repeats: true, Do: func() { b.seekNumber(-1) }},
	}
}

// around names the neighbours of the focus, row by row.
func (b *Board) around() string {
	n, game, at := b.namer(), b.state.Game, b.view.shown(b.cursor)
	var parts []string
	for i, side := range [...]string{
		"board.upLeft", "board.up", "board.upRight", "board.left", "", "board.right", "board.downLeft", "board.down", "board.downRight",
	} {
		c := b.view.shown(minesweeper.Cell{Row: at.Row + i/3 - 1, Col: at.Col + i%3 - 1})
		if side != "" && game.Size().Contains(c) {
			parts = append(parts, b.env.T(side, i18n.Args{"state": n.state(c, game.Face(c))}))
		}
	}
	return strings.Join(parts, " ")
}

// row names the cells of the focus's row, with runs of the same cut short.
func (b *Board) row() string {
	n, game, at := b.namer(), b.state.Game, b.view.shown(b.cursor)
	_, columns := b.view.shape()
	face := func(col int) minesweeper.Face {
		return game.Face(b.view.shown(minesweeper.Cell{Row: at.Row, Col: col}))
	}
	var parts []string
	for col := 0; col < columns; {
		run, isNumber := 1, face(col).IsOpen() && face(col) > 0
		for !isNumber && col+run < columns && face(col+run) == face(col) {
			run++
		}
		part := n.face(face(col))
		if run > 1 {
			part = b.env.T("board.run", i18n.Args{"state": part, "count": run})
		}
		parts = append(parts, part)
		col += run
	}
	return b.env.T("board.row", i18n.Args{"row": at.Row + 1, "cells": strings.Join(parts, ", ")})
}

// seekNumber moves the focus on (1) or back (-1) to a number with an unflagged covered neighbour.
func (b *Board) seekNumber(way int) {
	game, from, area := b.state.Game, b.view.index(b.cursor), b.state.Game.Size().Area()
	for i := 1; i <= area; i++ {
		c := b.view.cell((from + way*i + area) % area)
		if covered, _ := game.ChordCells(c); game.Face(c).IsOpen() && len(covered) > 0 {
			b.env.Focus(ID)
			b.MoveTo(c)
			b.env.Announce(b.env.N("board.coveredNeighbours", len(covered)))
			return
		}
	}
	b.env.Toast(b.env.T("board.noNumber"))
}
