package replayfile

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	avfEvent = 8 // bytes
	// avfReach is how far past the mines the text in brackets is looked for.
	avfReach   = 256
	avfMarksOn = 17
)

var (
	avfText = regexp.MustCompile(`\[[0-3]\|[^\]]*\]`)
	// avfStart is day.month.year.hour:minute:second:fraction. The fraction's
	// last three digits are the milliseconds.
	avfStart = regexp.MustCompile(`(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)(?::\d?(\d{3}))?`)

	avfKinds = [256]Kind{
		1: Move, 3: LeftDown, 5: LeftUp, 9: RightDown, 17: RightUp, 33: MiddleDown, 65: MiddleUp,
		11: ShiftLeftDown, 21: LeftUp, 145: RightUp, 193: MiddleUp,
	}
)

// decodeAVF decodes a replay of Minesweeper Arbiter. The format has no signature,
// so it is known by its mines, and the text in brackets after them. The time in
// that text can be wrong, and is left out.
func decodeAVF(data []byte) (Recording, error) {
	in, r := reader{format: "AVF", data: data}, Recording{CellSize: classicCell}
	version := in.u8()
	in.take(4)
	var mines int
	switch in.u8() {
	case 3:
		r.Width, r.Height, mines = 8, 8, 10
	case 4:
		r.Width, r.Height, mines = 16, 16, 40
	case 5:
		r.Width, r.Height, mines = 30, 16, 99
	case 6:
		r.Width, r.Height, mines = in.u8()+1, in.u8()+1, in.u16()
	}
	if r.Mines = in.cells(&r, mines, cellOrder{rowFirst: true, from: 1}); in.failed {
		return r, ErrNotReplay
	}
	near := data[in.at:min(in.at+avfReach, len(data))]
	text := avfText.FindIndex(near)
	if text == nil {
		if version < 49 || version > 52 {
			return r, ErrNotReplay
		}
		return in.refuse(Damaged, in.at)
	}
	r.Marks = data[in.at+text[0]-2] == avfMarksOn
	r.Started, r.WallClock = ArbiterDate(string(near[text[0]:text[1]])), true
	in.take(text[1])
	r.avfEvents(&in)
	r.avfNames(data[in.at:])
	return in.result(r)
}

// ArbiterDate returns the first date in text that has Arbiter's form, as though
// it were UTC, or the zero time.
func ArbiterDate(text string) time.Time {
	fields := avfStart.FindStringSubmatch(text)
	if fields == nil {
		return time.Time{}
	}
	var n [7]int
	for i, field := range fields[1:] {
		n[i], _ = strconv.Atoi(field)
	}
	return date(n[2], n[1], n[0], n[3], n[4], n[5], n[6])
}

// avfFiller returns the length of the filler before the first event. That event is
// in the first second, and but for very wide boards under 512 pixels from the left.
func avfFiller(rest []byte) int {
	const longest = 16
	for _, xHigh := range []byte{1, 0xff} {
		for i := range min(longest, len(rest)-2) {
			if rest[i+1] <= xHigh && rest[i+2] == 1 && avfKinds[rest[i]] != 0 {
				return i
			}
		}
	}
	return len(rest)
}

func (r *Recording) avfEvents(in *reader) {
	in.take(avfFiller(in.data[in.at:]))
	r.Events = make([]Event, 0, in.left()/avfEvent)
	for e := in.take(avfEvent); !in.failed; e = in.take(avfEvent) {
		seconds := int64(e[6])<<8 | int64(e[2]) // one too high
		if seconds == 0 {
			return
		}
		if kind := avfKinds[e[0]]; kind != 0 {
			x, y := int16(e[1])<<8|int16(e[3]), int16(e[5])<<8|int16(e[7])
			r.add(kind, (seconds-1)*1000+int64(e[4])*10, int(x), int(y))
		}
	}
}

// avfNames reads the last two lines after the checksum: the player and the program.
func (r *Recording) avfNames(rest []byte) {
	const checksum = 17
	_, rest, _ = bytes.Cut(rest, []byte("cs="))
	if len(rest) < checksum {
		return
	}
	lines := strings.SplitN(strings.TrimRight(string(rest[checksum:]), "\r\n"), "\r", 8)
	if n := len(lines); n >= 2 {
		r.Player, r.Program = lines[n-2], withoutCopyright(lines[n-1])
	}
}
