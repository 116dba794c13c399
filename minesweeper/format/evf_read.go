package format

import (
	"strconv"
	"time"

	"minemill/minesweeper"
)

const (
	evfLatest = 4
	// evfForeseen is the last version that is named as one, if its head is as the latest's.
	evfForeseen = 9

	// The bits of the summary.
	evfConverted = 8
	evfNoFlags   = 16
	evfFair      = 32
	evfOfficial  = 64
	evfCleared   = 128

	// The bits of the settings.
	evfPointerHeld = 64
	evfMarksOff    = 128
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

// decodeEVF decodes a replay of Metasweeper. The form has no signature, so it
// is known by a head whose count of mines agrees with its board. It is played
// without question marks, as real files are wrong about that setting.
func (r *recording) decodeEVF(data []byte) error {
	in := reader{form: "EVF", data: data}
	version := in.u8()
	summary := in.u8()
	if version > evfForeseen {
		return ErrUnknownForm
	}
	if version >= 3 {
		in.take(1) // the settings
	}
	r.size = minesweeper.Size{Height: in.u8(), Width: in.u8(), Mines: in.u16()}
	r.cellSide = in.u8()
	mode := in.u16()
	in.take(2) // the 3BV
	if version < 4 {
		r.statedTime = time.Duration(in.number(3)) * time.Millisecond
		r.evfOldNames(&in, version)
	} else {
		r.statedTime = time.Duration(in.number(4)) * time.Millisecond
		r.evfNames(&in, summary&evfConverted != 0)
	}
	r.mines = minesOfBits(in.take((r.size.Area()+7)/8), r.size)
	switch {
	case in.failed || r.cellSide == 0 || r.size.Mines == 0 || len(r.mines) != r.size.Mines:
		return ErrUnknownForm
	case version > evfLatest:
		return in.fault(UnknownVersion, version)
	case mode >= firstRecursiveMode:
		return in.fault(UnknownMode, mode)
	}
	r.origin.Mode = numberedMode(mode)
	r.unfair = summary&evfFair == 0
	r.events = make([]event, 0, in.left()/6)
	if version < 4 {
		r.evfOldEvents(&in)
	} else {
		r.evfEvents(&in)
	}
	return in.err()
}

func (r *recording) evfOldNames(in *reader, version int) {
	r.origin.Program = in.terminated()
	r.origin.Player = in.terminated()
	in.terminated() // the contest
	in.terminated() // the unique name
	start := in.terminated()
	if micros, err := strconv.ParseInt(start, 10, 64); err == nil {
		r.origin.Started = time.UnixMicro(micros)
	}
	in.terminated() // the end
	in.terminated() // the country
	if version >= 2 {
		in.terminated() // the device id
	}
}

func (r *recording) evfNames(in *reader, converted bool) {
	in.take(2) // the country
	r.origin.Started = time.UnixMicro(in.number(8))
	in.take(8) // the end
	r.origin.Program = in.terminated()
	if converted {
		in.terminated()
		in.terminated()
	}
	r.origin.Player = in.terminated()
	in.terminated()   // the contest
	in.terminated()   // the unique name
	in.take(in.u16()) // the device id
}

func (r *recording) evfOldEvents(in *reader) {
	var held minesweeper.Buttons
	for code := in.u8(); code != evfEnd && code != evfPause; code = in.u8() {
		if code > evfToggleMiddle {
			in.fail()
		}
		millis := in.number(3)
		x, y := in.i16(), in.i16()
		held = r.evfMouse(held, code, millis, x, y)
	}
}

// evfEvents reads the events of version 4, whose times and places are steps.
func (r *recording) evfEvents(in *reader) {
	for range in.u16() {
		in.terminated() // the name of a custom figure
	}
	var held minesweeper.Buttons
	var millis int64
	var x, y int
	for code := in.u8(); code != evfEnd; code = in.u8() {
		if code == evfPause {
			millis += in.number(2)
			continue
		}
		millis += in.number(1)
		switch {
		case code <= evfToggleMiddle:
			x += in.i16()
			y += in.i16()
			held = r.evfMouse(held, code, millis, x, y)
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

// evfMouse adds the events of a mouse code, and returns the buttons held after it.
func (r *recording) evfMouse(was minesweeper.Buttons, code int, millis int64, x, y int) minesweeper.Buttons {
	now := was
	switch code {
	case evfEarlyFlag:
		r.add(rightDown, millis, x, y)
		r.add(rightUp, millis, x, y)
		return was
	case evfBothDown:
		now |= minesweeper.LeftButton | minesweeper.RightButton
	case evfToggleLeft:
		now ^= minesweeper.LeftButton
	case evfToggleRight:
		now ^= minesweeper.RightButton
	case evfToggleMiddle:
		now ^= minesweeper.MiddleButton
	default:
		kind := eventKind(code)
		r.add(kind, millis, x, y)
		if kind.isRelease() {
			return was &^ kind.button()
		}
		return was | kind.button()
	}
	r.addSample(was, now, millis, x, y)
	return now
}
