package replayfile

import (
	"bytes"
	"slices"
)

// The lengths of the parts of an MVF file up to version 0.96.
const (
	oldSample   = 8
	oldTime     = 3
	oldName     = 100
	oldDigits   = 10 // the checksum up to 0.76
	oldChecksum = 22 // from 0.8: it starts and ends with 0
)

// decodeOldMVF decodes a replay of Minesweeper Clone up to 0.96. It starts just
// as an MBF board does, and is known by the samples that follow, and by its end.
func decodeOldMVF(data []byte) (Recording, error) {
	in, r := reader{format: "MVF", data: data}, Recording{CellSize: classicCell, Program: mvfProgram}
	in.board(&r, cellOrder{})
	marks := in.u8()
	in.take(1)
	if in.failed || len(r.Mines) == 0 || in.left() < oldSample+oldTime+oldDigits {
		return r, ErrNotReplay
	}
	r.Marks = marks != 0
	name, checksum := oldEnd(data[in.at:])
	if checksum == 0 {
		// A game starts in its first second, with a button down.
		if first := data[in.at:]; in.left() > oldTime+oldName+oldChecksum && first[0] == 0 && first[2] >= 1 && first[2] <= 7 {
			return in.refuse(Damaged, len(data))
		}
		return r, ErrNotReplay
	}
	samples := reader{data: in.take(in.left() - oldTime - name - checksum)}
	r.StatedTime = in.hundredths()
	r.Player = string(in.take(name))

	r.Events = make([]Event, 0, samples.left()/oldSample)
	var was buttons
	var clock int64
	var x, y int
	for samples.left() >= oldSample {
		millis := samples.number(1)*1000 + samples.number(1)*10
		if millis < clock || millis > r.StatedTime.Milliseconds() {
			break
		}
		held := samples.u8()
		now := buttons{left: held&1 != 0, middle: held&2 != 0, right: held&4 != 0}
		clock, x, y = millis, samples.i16(), samples.i16()
		samples.take(1)
		r.addSample(was, now, clock, x, y)
		was = now
	}
	// The release that ended the game is not sampled.
	r.addSample(was, buttons{}, r.StatedTime.Milliseconds(), x, y)
	return in.result(r)
}

// oldEnd returns the lengths of the name and the checksum that a file ends
// with, or zeros if it ends as no version does.
func oldEnd(rest []byte) (name, checksum int) {
	n := len(rest)
	// Samples are full of small numbers, and a name has none.
	named := func(checksum int) bool {
		return n > oldTime+oldName+checksum &&
			!slices.ContainsFunc(rest[n-checksum-oldName:n-checksum], func(b byte) bool { return b > 0 && b < ' ' })
	}
	switch {
	case named(oldChecksum) && rest[n-1] == 0 && rest[n-oldChecksum] == 0:
		return oldName, oldChecksum
	case len(bytes.Trim(rest[n-oldDigits:], "0123456789")) > 0:
		return 0, 0
	case named(oldDigits):
		return oldName, oldDigits
	}
	return 0, oldDigits
}
