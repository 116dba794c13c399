package format

import (
	"bytes"
	"time"
)

const rmvSignature = "*rmv"

// The codes of RMV's events, besides those of the mouse.
const (
	rmvPadding   = 0
	rmvFirstLook = 9 // up to rmvLastLook, but for the ends: how a cell now looks
	rmvLost      = 15
	rmvGivenUp   = 17
	rmvLastLook  = 27
	rmvShortMove = 28
)

// decodeRMV decodes a replay of Viennasweeper. Its head gives the length of each section.
func (r *recording) decodeRMV(data []byte) error {
	in := reader{form: "RMV", data: data}
	if !bytes.HasPrefix(data, []byte(rmvSignature)) {
		return ErrUnknownForm
	}
	in.take(len(rmvSignature))
	version := in.u16()
	var summary, extensions, mode int
	switch {
	case version == 1:
		in.take(4) // the file's length
		summary = in.u16()
	case version == 2:
		in.take(6) // the program's number and version, and the file's length
	case !in.failed:
		return in.fault(UnknownVersion, version)
	}
	program := in.u16()
	player := in.u16()
	board := in.u16()
	earlyFlags := in.u16()
	properties := in.u16()
	if version == 2 {
		extensions = in.u16()
	}
	events := int(in.number(4))
	in.take(2 + summary) // the checksum's length

	r.origin.Program = withoutCopyright(string(in.take(program)))
	in.section(player, func() {
		if in.left() <= 2 {
			return
		}
		names := in.u16()
		if names > 0 {
			r.origin.Player = in.counted()
		}
	})
	in.section(board, func() {
		r.origin.Started = time.Unix(in.number(4), 0)
		r.size = in.size()
		r.mines = in.cells(r.size, r.size.Mines, cellOrder{})
	})
	in.section(earlyFlags, func() {
		if in.left() > 0 {
			r.earlyFlags = in.cells(r.size, in.u16(), cellOrder{})
		}
	})
	in.section(properties, func() {
		r.marks = in.u8() != 0
		in.take(1) // no flags used
		mode = in.u8()
		if version == 2 {
			in.take(3) // the level and the 3BV
			r.cellSide = in.u8()
			if r.cellSide == 0 {
				in.fail()
			}
		}
	})
	if mode >= firstRecursiveMode {
		return in.fault(UnknownMode, mode)
	}
	r.origin.Mode = numberedMode(mode)
	in.take(extensions)
	in.section(events, func() { r.rmvEvents(&in, version) })
	return in.err()
}

func (r *recording) rmvEvents(in *reader, version int) {
	var left, top int
	if version == 1 {
		left, top = 12, 56 // the window's frame
	}
	r.events = make([]event, 0, in.left()/9)
	var millis int64
	var x, y int
	for in.left() > 0 && !in.failed {
		code := in.u8()
		switch {
		case code == rmvPadding:
			in.take(4)
		case code <= int(middleUp):
			millis = in.number(3)
			in.take(1) // the buttons held
			x = in.i16() - left
			y = in.i16() - top
			r.add(eventKind(code), millis, x, y)
		case code == rmvShortMove:
			millis += in.number(1)
			step := int8(in.u8())
			x += int(step >> 4)
			y += int(step << 4 >> 4)
			r.add(movement, millis, x, y)
		case code >= rmvLost && code <= rmvGivenUp:
			r.statedTime = time.Duration(in.number(3)) * time.Millisecond
			return
		case code >= rmvFirstLook && code <= rmvLastLook:
			in.take(2)
		default:
			in.fail()
		}
	}
}
