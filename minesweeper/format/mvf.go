package format

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"minemill/minesweeper"
)

const (
	mvfSignature = "\x11Minesweeper Clone"
	mvfProgram   = "Minesweeper Clone"
	// mvfYear is where the last digit of the copyright year is, which tells the versions apart.
	mvfYear = 27
)

// mvfButtons returns the buttons that are down in a sample. All versions have the middle
// one in the second bit, and the others in the first and the third.
func mvfButtons(bits, leftBit, rightBit int) (held minesweeper.Buttons) {
	if bits&leftBit != 0 {
		held |= minesweeper.LeftButton
	}
	if bits&2 != 0 {
		held |= minesweeper.MiddleButton
	}
	if bits&rightBit != 0 {
		held |= minesweeper.RightButton
	}
	return held
}

// decodeMVF decodes a replay of Minesweeper Clone 0.97, 2006 or 2007.
func (r *recording) decodeMVF(data []byte) error {
	in := reader{form: "MVF", data: data}
	if !bytes.HasPrefix(data, []byte(mvfSignature)) {
		return ErrUnknownForm
	}
	in.take(len(mvfSignature))
	in.take(mvfYear - in.at)
	version := in.u8()
	is097 := version == '5' || version == '8'
	switch {
	case is097:
		r.origin.Program = mvfProgram + " 0.97"
		in.take(74 - in.at)
	case version == '6' || version == '7':
		r.origin.Program = mvfProgram + " 200" + string(rune(version))
		in.take(71 - in.at)
	case version >= '0' && version <= '9':
		return in.fault(UnknownVersion, 2000+version-'0')
	default:
		in.fail()
	}
	month, day, year := in.u8(), in.u8(), in.u16()
	hour, minute, second := in.u8(), in.u8(), in.u8()
	r.origin.Started = date(year, month, day, hour, minute, second, 0)
	r.origin.WallClock = true
	in.take(1) // the level
	r.origin.Mode = mvfMode(in.u8())
	sampleBytes := 6
	if is097 {
		sampleBytes = 5
		r.statedTime = in.hundredths()
		in.take(10) // 3BV and clicks
	} else {
		r.statedTime = time.Duration(in.number(3)) * time.Millisecond
	}
	r.marks = in.u8() != 0
	r.size = in.size()
	r.mines = in.cells(r.size, r.size.Mines, cellOrder{from: 1})
	r.origin.Player = in.counted()
	order := mvfBitOrder(in.u16(), sampleBytes)
	samples := in.take(int(in.number(3)) * sampleBytes)

	r.events = make([]event, 0, len(samples)/sampleBytes)
	var was minesweeper.Buttons
	for sample := range slices.Chunk(samples, sampleBytes) {
		var bits uint64
		for i, j := range order {
			bits |= uint64(sample[j/8]>>(j%8)&1) << i
		}
		field := func(from, length int) int { return int(bits >> from & (1<<length - 1)) }
		now := mvfButtons(field(0, 3), 4, 1)
		if is097 {
			r.addSample(was, now, int64(field(28, 10)*1000+field(21, 7)*10), field(12, 9), field(3, 9))
		} else {
			r.addSample(was, now, int64(field(25, 22)), field(14, 11)-32, field(3, 11)-32)
		}
		was = now
	}
	return in.err()
}

// hundredths reads seconds in two bytes and hundredths in one.
func (in *reader) hundredths() time.Duration {
	return time.Duration(in.u16()*1000+in.u8()*10) * time.Millisecond
}

// mvfBitOrder returns where each bit of a sample has been shuffled to. The key
// gives a digit to each place, and the places are sorted by their digits.
func mvfBitOrder(key, sampleBytes int) []uint8 {
	a, b := math.Sqrt(float64(key)), math.Sqrt(float64(key)+1000)
	c, d := math.Sqrt(a+1000), math.Sqrt(b+1000)
	waves := []float64{
		math.Cos(c + 1000), math.Sin(math.Sqrt(b)), math.Cos(c), math.Sin(math.Sqrt(a) + 1000), math.Cos(d), math.Sin(d),
	}
	var digits []byte
	for _, wave := range waves[:sampleBytes] {
		digits = fmt.Appendf(digits, "%08d", int(math.Round(math.Abs(wave)*1e8)))
	}
	order := make([]uint8, 8*sampleBytes)
	for i := range order {
		order[i] = uint8(i)
	}
	slices.SortStableFunc(order, func(i, j uint8) int { return cmp.Compare(digits[i], digits[j]) })
	return order
}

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
func (r *recording) decodeOldMVF(data []byte) error {
	in := reader{form: "MVF", data: data}
	r.origin.Program = mvfProgram
	r.size = in.size()
	r.mines = in.cells(r.size, r.size.Mines, cellOrder{})
	marks := in.u8()
	in.take(1)
	if in.failed || len(r.mines) == 0 || in.left() < oldSample+oldTime+oldDigits {
		return ErrUnknownForm
	}
	r.marks = marks != 0
	name, checksum := oldEnd(data[in.at:])
	if checksum == 0 {
		// A game starts in its first second, with a button down.
		if first := data[in.at:]; in.left() > oldTime+oldName+oldChecksum && first[0] == 0 && first[2] >= 1 && first[2] <= 7 {
			return in.fault(Damaged, len(data))
		}
		return ErrUnknownForm
	}
	samples := reader{data: in.take(in.left() - oldTime - name - checksum)}
	r.statedTime = in.hundredths()
	r.origin.Player = string(in.take(name))

	r.events = make([]event, 0, samples.left()/oldSample)
	var was minesweeper.Buttons
	var clock int64
	var x, y int
	for samples.left() >= oldSample {
		millis := samples.number(1)*1000 + samples.number(1)*10
		if millis < clock || millis > r.statedTime.Milliseconds() {
			break
		}
		clock = millis
		now := mvfButtons(samples.u8(), 1, 4)
		x, y = samples.i16(), samples.i16()
		samples.take(1)
		r.addSample(was, now, clock, x, y)
		was = now
	}
	// The release that ended the game is not sampled.
	r.addSample(was, 0, r.statedTime.Milliseconds(), x, y)
	return in.err()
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
