package main

import (
	"encoding/binary"
	"fmt"
	"slices"

	"minemill/minesweeper"
)

const playerName = "Generated"

func appendU16(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint16(data, uint16(n))
	}
	return data
}

func appendU24(data []byte, n int) []byte { return appendU16(append(data, byte(n>>16)), n) }

// avf returns the game as Arbiter 0.52 writes it, with zeros for the checksum.
func (g *game) avf() []byte {
	const marksOff = 127
	data := []byte{52, 0, 0, 0, 0, byte(3 + g.level)}
	for _, c := range g.Layout().Mines() {
		data = append(data, byte(c.Row+1), byte(c.Col+1))
	}
	seconds := g.Elapsed().Seconds()
	text := fmt.Sprintf("[%d|%s:0000|%s:0000|B%dT%.2f]", g.level,
		g.started.Format("2.1.2006.15:04:05"), g.started.Add(g.Elapsed()).Format("2.15:04:05"), g.Layout().ThreeBV(), seconds+1)
	data = slices.Concat(data, make([]byte, 24), []byte{marksOff, byte(len(text))}, []byte(text), []byte{9, 9, 9, 9, 9})
	for _, e := range g.events {
		kind := 1 | byte(1)<<(e.kind-moved) // Arbiter has a bit for each kind, and always sets the first.
		second := e.ms/1000 + 1
		data = append(data, kind, byte(e.x>>8), byte(second), byte(e.x), byte(e.ms%1000/10), byte(e.y>>8), byte(second>>8), byte(e.y))
	}
	data = slices.Concat(data, make([]byte, 16), []byte("cs="), make([]byte, 17))
	return fmt.Appendf(data, "RealTime: %.2f\rSkin: 1\r%s\rMinesweeper Arbiter 0.52", seconds, playerName)
}

// rmv returns the game in version 1 of Viennasweeper's format, with zeros for the
// checksum and without the records of how the cells look.
func (g *game) rmv() []byte {
	const (
		lost, won           = 15, 16
		frameLeft, frameTop = 12, 56
		headLength          = 28
	)
	size := g.Size()
	board := binary.BigEndian.AppendUint32(nil, uint32(g.started.Unix()))
	board = appendU16(append(board, byte(size.Width), byte(size.Height)), size.Mines)
	for _, c := range g.Layout().Mines() {
		board = append(board, byte(c.Col), byte(c.Row))
	}
	var events []byte
	var held byte
	for _, e := range g.events {
		switch e.kind {
		case leftDown, leftUp:
			held ^= 1
		case rightDown, rightUp:
			held ^= 2
		}
		events = appendU24(append(events, byte(e.kind)), e.ms)
		events = appendU16(append(events, held), e.x+frameLeft, e.y+frameTop)
	}
	end := byte(won)
	if g.Status() == minesweeper.Lost {
		end = lost
	}
	events = appendU24(append(events, end), int(g.Elapsed().Milliseconds()))

	summary, program := fmt.Appendf(nil, "3BV:%d#", g.Layout().ThreeBV()), []byte("Vienna Minesweeper")
	player := append([]byte{0, 1, byte(len(playerName))}, playerName...)
	earlyFlags, properties, checksum := []byte{0, 0}, []byte{0, 0, 0, byte(g.level)}, make([]byte, 18)
	body := slices.Concat(summary, program, player, board, earlyFlags, properties, events, checksum)
	head := binary.BigEndian.AppendUint32(appendU16([]byte("*rmv"), 1), uint32(headLength+len(body)))
	head = appendU16(head, len(summary), len(program), len(player), len(board), len(earlyFlags), len(properties))
	return append(appendU16(binary.BigEndian.AppendUint32(head, uint32(len(events))), len(checksum)), body...)
}
