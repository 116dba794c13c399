package replayfile

import "time"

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
func decodeRMV(data []byte) (Recording, error) {
	in, r := reader{format: "RMV", data: data}, Recording{CellSize: classicCell}
	if string(in.take(4)) != "*rmv" {
		return r, ErrNotReplay
	}
	version := in.u16()
	var summary, extensions, mode int
	switch {
	case version == 1:
		in.take(4) // the file's length
		summary = in.u16()
	case version == 2:
		in.take(6) // the program's number and version, and the file's length
	case !in.failed:
		return in.refuse(UnknownVersion, version)
	}
	program, player, board, earlyFlags, properties := in.u16(), in.u16(), in.u16(), in.u16(), in.u16()
	if version == 2 {
		extensions = in.u16()
	}
	events := int(in.number(4))
	in.take(2 + summary) // the checksum's length

	r.Program = withoutCopyright(string(in.take(program)))
	in.section(player, func() {
		if in.left() > 2 && in.u16() > 0 {
			r.Player = in.counted()
		}
	})
	in.section(board, func() {
		r.Started = time.Unix(in.number(4), 0)
		in.board(&r, cellOrder{})
	})
	in.section(earlyFlags, func() {
		if in.left() > 0 {
			r.EarlyFlags = in.cells(&r, in.u16(), cellOrder{})
		}
	})
	in.section(properties, func() {
		r.Marks = in.u8() != 0
		in.take(1) // no flags used
		if mode = in.u8(); version == 2 {
			in.take(3) // the level and the 3BV
			if r.CellSize = in.u8(); r.CellSize == 0 {
				in.fail()
			}
		}
	})
	if mode >= firstRecursiveMode {
		return in.refuse(UnknownMode, mode)
	}
	in.take(extensions)
	in.section(events, func() { r.rmvEvents(&in, version) })
	return in.result(r)
}

func (r *Recording) rmvEvents(in *reader, version int) {
	var left, top int
	if version == 1 {
		left, top = 12, 56 // the window's frame
	}
	r.Events = make([]Event, 0, in.left()/9)
	var millis int64
	var x, y int
	for in.left() > 0 && !in.failed {
		switch code := in.u8(); {
		case code == rmvPadding:
			in.take(4)
		case code <= int(MiddleUp):
			millis = in.number(3)
			in.take(1) // the buttons held
			x, y = in.i16()-left, in.i16()-top
			r.add(Kind(code), millis, x, y)
		case code == rmvShortMove:
			millis += in.number(1)
			step := int8(in.u8())
			x, y = x+int(step>>4), y+int(step<<4>>4)
			r.add(Move, millis, x, y)
		case code >= rmvLost && code <= rmvGivenUp:
			r.StatedTime = time.Duration(in.number(3)) * time.Millisecond
			return
		case code >= rmvFirstLook && code <= rmvLastLook:
			in.take(2)
		default:
			in.fail()
		}
	}
}
