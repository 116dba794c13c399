package replayfile

import (
	"strconv"
	"time"
)

const (
	evfLatest = 4
	// evfForeseen is the last version that is named as one, if its head is as the latest's.
	evfForeseen  = 9
	evfConverted = 8 // a bit of the summary
)

// The codes of EVF's events, besides the first seven of the mouse.
const (
	evfEnd          = 0
	evfEarlyFlag    = 8
	evfBothDown     = 9
	evfToggleLeft   = 10
	evfToggleRight  = 11
	evfToggleMiddle = 12
	evfFirstState   = 81
	evfFirstLook    = 100
	evfLastLook     = 121
	evfNumber       = 200
	evfText         = 201
	evfPause        = 255 // up to version 3, an end with no checksum
)

// decodeEVF decodes a replay of Metasweeper. The format has no signature, so it
// is known by a head whose count of mines agrees with its board. It is played
// without question marks, as real files are wrong about that setting.
func decodeEVF(data []byte) (Recording, error) {
	in := reader{format: "EVF", data: data}
	var r Recording
	version, summary := in.u8(), in.u8()
	if version > evfForeseen {
		return r, ErrNotReplay
	}
	if version >= 3 {
		in.take(1) // the settings
	}
	r.Height, r.Width = in.u8(), in.u8()
	mines := in.u16()
	r.CellSize = in.u8()
	mode := in.u16()
	in.take(2) // the 3BV
	if version < 4 {
		r.StatedTime = time.Duration(in.number(3)) * time.Millisecond
		r.evfOldNames(&in, version)
	} else {
		r.StatedTime = time.Duration(in.number(4)) * time.Millisecond
		r.evfNames(&in, summary&evfConverted != 0)
	}
	r.Mines = minesOfBits(in.take((r.Width*r.Height+7)/8), r.Width, r.Height)
	switch {
	case in.failed || r.CellSize == 0 || mines == 0 || len(r.Mines) != mines:
		return r, ErrNotReplay
	case version > evfLatest:
		return in.refuse(UnknownVersion, version)
	case mode >= firstRecursiveMode:
		return in.refuse(UnknownMode, mode)
	}
	r.Events = make([]Event, 0, in.left()/6)
	if version < 4 {
		r.evfOldEvents(&in)
	} else {
		r.evfEvents(&in)
	}
	return in.result(r)
}

func (r *Recording) evfOldNames(in *reader, version int) {
	r.Program, r.Player = in.terminated(), in.terminated()
	in.terminated() // the contest
	in.terminated() // the unique name
	if micros, err := strconv.ParseInt(in.terminated(), 10, 64); err == nil {
		r.Started = time.UnixMicro(micros)
	}
	in.terminated() // the end
	in.terminated() // the country
	if version >= 2 {
		in.terminated() // the device id
	}
}

func (r *Recording) evfNames(in *reader, converted bool) {
	in.take(2) // the country
	r.Started = time.UnixMicro(in.number(8))
	in.take(8) // the end
	if r.Program = in.terminated(); converted {
		in.terminated()
		in.terminated()
	}
	r.Player = in.terminated()
	in.terminated()   // the contest
	in.terminated()   // the unique name
	in.take(in.u16()) // the device id
}

// minesOfBits reads a bit for each cell, row by row, highest bit first.
func minesOfBits(bits []byte, width, height int) []Cell {
	var mines []Cell
	for i := range min(width*height, 8*len(bits)) {
		if bits[i/8]<<(i%8)&0x80 != 0 {
			mines = append(mines, Cell{i / width, i % width})
		}
	}
	return mines
}

func (r *Recording) evfOldEvents(in *reader) {
	var held buttons
	for code := in.u8(); code != evfEnd && code != evfPause; code = in.u8() {
		if code > evfToggleMiddle {
			in.fail()
		}
		r.evfMouse(&held, code, in.number(3), in.i16(), in.i16())
	}
}

// evfEvents reads the events of version 4, whose times and places are steps.
func (r *Recording) evfEvents(in *reader) {
	for range in.u16() {
		in.terminated() // the name of a custom figure
	}
	var held buttons
	var millis int64
	var x, y int
	for code := in.u8(); code != evfEnd; code = in.u8() {
		if code == evfPause {
			millis += in.number(2)
			continue
		}
		switch millis += in.number(1); {
		case code <= evfToggleMiddle:
			x, y = x+in.i16(), y+in.i16()
			r.evfMouse(&held, code, millis, x, y)
		case code >= evfFirstState && code < evfFirstLook:
		case code >= evfFirstLook && code <= evfLastLook:
			in.take(2)
		case code == evfNumber:
			in.take(10)
		case code == evfText:
			in.take(2)
			in.terminated()
		default:
			in.fail()
		}
	}
}

func (r *Recording) evfMouse(held *buttons, code int, millis int64, x, y int) {
	was := *held
	switch code {
	case int(LeftDown), int(LeftUp):
		held.left = code == int(LeftDown)
	case int(RightDown), int(RightUp):
		held.right = code == int(RightDown)
	case int(MiddleDown), int(MiddleUp):
		held.middle = code == int(MiddleDown)
	case evfEarlyFlag:
		r.add(RightDown, millis, x, y)
		code = int(RightUp)
	case evfBothDown:
		held.left, held.right = true, true
	case evfToggleLeft:
		held.left = !held.left
	case evfToggleRight:
		held.right = !held.right
	case evfToggleMiddle:
		held.middle = !held.middle
	}
	if code <= int(MiddleUp) {
		r.add(Kind(code), millis, x, y)
	} else {
		r.addSample(was, *held, millis, x, y)
	}
}
