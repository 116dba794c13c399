package replayfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"
)

const (
	mvfSignature = "\x11Minesweeper Clone"
	mvfProgram   = "Minesweeper Clone"
	// mvfYear is where the last digit of the copyright year is, which tells the versions apart.
	mvfYear = 27
)

// buttons is the state of the mouse buttons, which MVF samples.
type buttons struct{ left, right, middle bool }

// addSample adds the events that lead from one state of the buttons to the next:
// the presses and then the releases, or else a move.
func (r *Recording) addSample(was, now buttons, millis int64, x, y int) {
	if was == now {
		r.add(Move, millis, x, y)
		return
	}
	for _, edge := range [...]struct {
		happened bool
		kind     Kind
	}{
		{now.left && !was.left, LeftDown}, {now.right && !was.right, RightDown}, {now.middle && !was.middle, MiddleDown},
		{was.left && !now.left, LeftUp}, {was.right && !now.right, RightUp}, {was.middle && !now.middle, MiddleUp},
	} {
		if edge.happened {
			r.add(edge.kind, millis, x, y)
		}
	}
}

// decodeMVF decodes a replay of Minesweeper Clone 0.97, 2006 or 2007.
func decodeMVF(data []byte) (Recording, error) {
	in, r := reader{format: "MVF", data: data}, Recording{CellSize: classicCell}
	if string(in.take(len(mvfSignature))) != mvfSignature {
		return r, ErrNotReplay
	}
	in.take(mvfYear - in.at)
	version := in.u8()
	is097 := version == '5' || version == '8'
	switch {
	case is097:
		r.Program = mvfProgram + " 0.97"
		in.take(74 - in.at)
	case version == '6' || version == '7':
		r.Program = mvfProgram + " 200" + string(rune(version))
		in.take(71 - in.at)
	case version >= '0' && version <= '9':
		return in.refuse(UnknownVersion, 2000+version-'0')
	default:
		in.fail()
	}
	month, day, year := in.u8(), in.u8(), in.u16()
	r.Started, r.WallClock = date(year, month, day, in.u8(), in.u8(), in.u8(), 0), true
	in.take(2) // the level and the mode
	sampleBytes := 6
	if is097 {
		r.StatedTime, sampleBytes = in.hundredths(), 5
		in.take(10) // 3BV and clicks
	} else {
		r.StatedTime = time.Duration(in.number(3)) * time.Millisecond
	}
	r.Marks = in.u8() != 0
	in.board(&r, cellOrder{from: 1})
	r.Player = in.counted()
	order := mvfBitOrder(in.u16(), sampleBytes)
	samples := in.take(int(in.number(3)) * sampleBytes)

	r.Events = make([]Event, 0, len(samples)/sampleBytes)
	var was buttons
	for sample := range slices.Chunk(samples, sampleBytes) {
		var bits uint64
		for i, j := range order {
			bits |= uint64(sample[j/8]>>(j%8)&1) << i
		}
		field := func(from, length int) int { return int(bits >> from & (1<<length - 1)) }
		now := buttons{right: field(0, 1) == 1, middle: field(1, 1) == 1, left: field(2, 1) == 1}
		if is097 {
			r.addSample(was, now, int64(field(28, 10)*1000+field(21, 7)*10), field(12, 9), field(3, 9))
		} else {
			r.addSample(was, now, int64(field(25, 22)), field(14, 11)-32, field(3, 11)-32)
		}
		was = now
	}
	return in.result(r)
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
	waves := []float64{math.Cos(c + 1000), math.Sin(math.Sqrt(b)), math.Cos(c), math.Sin(math.Sqrt(a) + 1000), math.Cos(d), math.Sin(d)}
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
