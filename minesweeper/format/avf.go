package format

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"time"

	"minemill/minesweeper"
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

	avfKinds = [256]eventKind{
		1: movement, 3: leftDown, 5: leftUp, 9: rightDown, 17: rightUp, 33: middleDown, 65: middleUp,
		11: shiftLeftDown, 21: leftUp, 145: rightUp, 193: middleUp,
	}
)

// decodeAVF decodes a replay of Minesweeper Arbiter. The form has no signature,
// so it is known by its mines, and the text in brackets after them. The time in
// that text can be wrong, and is left out.
func (r *recording) decodeAVF(data []byte) error {
	in := reader{form: "AVF", data: data}
	version := in.u8()
	in.take(4)
	switch in.u8() {
	case 3:
		r.size = minesweeper.ClassicBeginner()
	case 4:
		r.size = minesweeper.Intermediate()
	case 5:
		r.size = minesweeper.Expert()
	case 6:
		r.size = in.size()
		r.size.Width++
		r.size.Height++
	}
	r.mines = in.cells(r.size, r.size.Mines, cellOrder{rowFirst: true, from: 1})
	if in.failed {
		return ErrUnknownForm
	}
	near := data[in.at:min(in.at+avfReach, len(data))]
	text := avfText.FindIndex(near)
	if text == nil {
		if version < 49 || version > 52 {
			return ErrUnknownForm
		}
		return in.fault(Damaged, in.at)
	}
	r.marks = data[in.at+text[0]-2] == avfMarksOn
	r.origin.Started = arbiterDate(string(near[text[0]:text[1]]))
	r.origin.WallClock = true
	in.take(text[1])
	r.avfEvents(&in)
	r.avfNames(data[in.at:])
	return in.err()
}

// arbiterDate returns the first date in text that has Arbiter's form, as though
// it were UTC, or the zero time.
func arbiterDate(text string) time.Time {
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
			if rest[i+1] <= xHigh && rest[i+2] == 1 && avfKinds[rest[i]] != noEvent {
				return i
			}
		}
	}
	return len(rest)
}

func (r *recording) avfEvents(in *reader) {
	in.take(avfFiller(in.data[in.at:]))
	r.events = make([]event, 0, in.left()/avfEvent)
	for {
		e := in.take(avfEvent)
		if in.failed {
			return
		}
		seconds := int64(e[6])<<8 | int64(e[2]) // one too high
		if seconds == 0 {
			return
		}
		if kind := avfKinds[e[0]]; kind != noEvent {
			x, y := int16(e[1])<<8|int16(e[3]), int16(e[5])<<8|int16(e[7])
			r.add(kind, (seconds-1)*1000+int64(e[4])*10, int(x), int(y))
		}
	}
}

// avfNames reads the last two lines after the checksum: the player and the program.
func (r *recording) avfNames(rest []byte) {
	const checksum = 17
	_, rest, _ = bytes.Cut(rest, []byte("cs="))
	if len(rest) < checksum {
		return
	}
	lines := strings.SplitN(strings.TrimRight(string(rest[checksum:]), "\r\n"), "\r", 8)
	if n := len(lines); n >= 2 {
		r.origin.Player = lines[n-2]
		r.origin.Program = withoutCopyright(lines[n-1])
	}
}
