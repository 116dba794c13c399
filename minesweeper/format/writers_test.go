package format_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"

	"minemill/minesweeper"
)

// These write one short game in each binary format, from the formats' descriptions.

// mouseEvent has the code that RMV and EVF give it, and its place in a cell of 16 pixels.
type mouseEvent struct{ ms, code, x, y int }

const (
	mv = iota + 1
	lc
	lr
	rc
	rr
	mc
	mr
)

// script wins on the board corners with each button, and a chord by both.
var script = []mouseEvent{
	{0, lc, 8, 24}, {0, lr, 8, 24},
	{100, mv, 6, 20}, {200, rc, 4, 4}, {260, rr, 5, 4},
	{400, lc, 7, 22}, {450, rc, 7, 22}, {500, rr, 7, 22}, {520, lr, 7, 22},
	{1500, mc, 20, 20}, {1560, mr, 20, 20},
	{2000, lc, 72, 8}, {2340, lr, 72, 8},
}

const (
	scriptMillis = 2340
	scriptPlayer = "Åse"
)

var (
	scriptStart = time.Date(2019, 3, 4, 5, 6, 7, 0, time.UTC)
	scriptMines = []minesweeper.Cell{at(1, 1), at(1, 3), at(4, 5)}
)

func scriptRAWVF() string {
	text := rawvfHead
	for _, e := range script {
		text += fmt.Sprintf("%.3f %s (%d %d)\n", float64(e.ms)/1000, strings.Fields("- mv lc lr rc rr mc mr")[e.code], e.x, e.y)
	}
	return text
}

// fields builds a file.
type fields []byte

// put adds numbers of some length in bytes, high byte first.
func (f fields) put(length int, numbers ...int) fields {
	for _, n := range numbers {
		for i := length - 1; i >= 0; i-- {
			f = append(f, byte(int64(n)>>(8*i)))
		}
	}
	return f
}

func (f fields) text(texts ...string) fields { return append(f, strings.Join(texts, "")...) }
func (f fields) counted(text string) fields  { return f.put(1, len(text)).text(text) }
func (f fields) skip(n int) fields           { return append(f, make([]byte, n)...) }

func (f fields) board(from int) fields {
	f = f.put(1, 5, 4).put(2, len(scriptMines))
	for _, c := range scriptMines {
		f = f.put(1, c.Col+from, c.Row+from)
	}
	return f
}

// samples yields each event with the buttons held after it: 1 left, 2 middle, 4 right.
func samples(yield func(mouseEvent, int) bool) {
	held := 0
	for _, e := range script {
		held ^= []int{0, 0, 1, 1, 4, 4, 2, 2}[e.code]
		if !yield(e, held) {
			return
		}
	}
}

func writeAVF() fields {
	f := fields{52, 9, 9, 9, 9, 6}.put(1, 4, 3).put(2, len(scriptMines))
	for _, c := range scriptMines {
		f = f.put(1, c.Row+1, c.Col+1)
	}
	f = f.text("filler with a [ in it\x7f").counted("[3|W5H4M3|4.3.2019.05:06:07:0000|4.05:06:09:3340|B4T9,99]").put(1, 9, 8, 7, 6, 5)
	for _, e := range script {
		f = f.put(1, []int{0, 1, 3, 5, 9, 17, 33, 65}[e.code], 0, e.ms/1000+1, e.x, e.ms%1000/10, 0, 0, e.y)
	}
	return f.skip(16).text("cs=", strings.Repeat("\r", 17), "RealTime: 2.34\rSkin: 3\r\xc5se\rMinesweeper Arbiter 0.52. Copyright")
}

func writeRMV(version, mode int, earlyFlags ...int) fields {
	program, player := fields("Vienna Minesweeper (c) 2008"), fields{}.put(2, 2).counted(scriptPlayer).counted("secret token")
	board, flags := fields{}.put(4, int(scriptStart.Unix())).board(0), fields{}.put(2, len(earlyFlags)/2).put(1, earlyFlags...)
	properties, events := fields{}.put(1, 0, 0, mode, 3), fields{}
	for i, e := range script[1:] {
		switch before := script[i]; {
		case version == 1:
			events = events.put(1, e.code).put(3, e.ms).skip(1).put(2, e.x+12, e.y+56)
		case e.code == mv:
			events = events.put(1, 28, e.ms-before.ms, (e.x-before.x)*2<<4|(e.y-before.y)*2&15)
		default:
			events = events.put(1, e.code).put(3, e.ms).skip(1).put(2, 2*e.x, 2*e.y)
		}
		events = events.put(1, 18, 0, 0)
	}
	events = events.put(1, 16).put(3, scriptMillis).skip(5)
	f := fields("*rmv").put(2, version)
	if version == 1 {
		f = f.skip(4).put(2, 6, len(program), len(player), len(board), len(flags), len(properties)).put(4, len(events)).
			put(2, 18).text("3BV:4#")
		return slices.Concat(f, program, player, board, flags, properties, events).skip(18)
	}
	properties = properties.put(1, 4, 0, 32)
	f = f.skip(6).put(2, len(program), len(player), len(board), len(flags), len(properties), 2).put(4, len(events)).put(2, 18)
	return slices.Concat(f, program, player, board, flags, properties, fields{0, 0}, events).skip(18)
}

// writeMVF takes the last digit of the copyright year, which names the version.
func writeMVF(year byte) fields {
	f := fields("\x11Minesweeper Clone\x092004-200").put(1, int(year))
	key, digits, head := 48385, "224830447178234693214962096669339199477139204109", 71
	if year == '5' {
		key, digits, head = 60590, "1455566604553889736215198161708371653276", 74
	}
	f = f.skip(head-len(f)).put(1, 3, 4).put(2, 2019).put(1, 5, 6, 7, 4, 1)
	if year == '5' {
		f = f.put(2, scriptMillis/1000).put(1, scriptMillis%1000/10).skip(10)
	} else {
		f = f.put(3, scriptMillis)
	}
	f = f.skip(1).board(1).counted(scriptPlayer).put(2, key).put(3, len(script))
	for e, held := range samples {
		bits := int64(held>>2 | held&2 | held&1<<2)
		if year == '5' {
			ms := max(e.ms, 10) // as Clone stamps the first release
			bits |= int64(e.y)<<3 | int64(e.x)<<12 | int64(ms%1000/10)<<21 | int64(ms/1000)<<28
		} else {
			bits |= int64(e.y+32)<<3 | int64(e.x+32)<<14 | int64(e.ms)<<25
		}
		sample := make([]byte, len(digits)/8)
		for digit := byte('0'); digit <= '9'; digit++ {
			for j := range digits {
				if digits[j] == digit {
					sample[j/8] |= byte(bits&1) << (j % 8)
					bits >>= 1
				}
			}
		}
		f = append(f, sample...)
	}
	return f.skip(32)
}

func writeOldMVF(named bool, checksum string) fields {
	f := fields{}.board(0).skip(2)
	for e, held := range samples {
		if e != script[len(script)-1] {
			f = f.put(1, e.ms/1000, e.ms%1000/10, held).put(2, e.x, e.y).skip(1)
		}
	}
	f = f.put(2, scriptMillis/1000).put(1, scriptMillis%1000/10)
	if named {
		f = append(f.text(scriptPlayer), bytes.Repeat([]byte{' '}, 100-len(scriptPlayer))...)
	}
	return f.text(checksum)
}

const deviceID = "device-0123456789"

func writeEVF(version, mode int) fields {
	const side, lead = 48, 60 // the events run from the first press
	f := fields{}.put(1, version, 128|32|8*(version/4))
	if version >= 3 {
		f = f.skip(1)
	}
	f = f.put(1, 4, 5).put(2, len(scriptMines)).put(1, side).put(2, mode, 4)
	mines := []int{0b10100000, 0, 0b00010000}
	if version < 4 {
		f = f.put(3, scriptMillis).text("Metasweeper\x00", scriptPlayer, "\x00\x00\x00", fmt.Sprint(scriptStart.UnixMicro()),
			"\x000\x00NO\x00")
		if version >= 2 {
			f = f.text(deviceID, "\x00")
		}
		f = f.put(1, mines...)
	} else {
		start := scriptStart.UnixMicro()
		f = f.put(4, scriptMillis).text("NO").put(4, int(start>>32), int(start)).skip(8).
			text("Metasweeper\x00from\x00utf-8\x00", scriptPlayer, "\x00\x00\x00")
		f = f.put(2, len(deviceID)).text(deviceID).put(1, mines...).put(2, 1).text("figure\x00")
		f = f.put(1, 81, 0, 100, 0, 1, 1, 200, 0).skip(10).put(1, 201, 0, 0, 0).text("note\x00")
	}
	before := mouseEvent{ms: -lead}
	for e, held := range samples {
		if held == 5 {
			e.code = 9
		} else if e.code >= mc && version == 2 {
			e.code = 12
		}
		if version < 4 {
			f = f.put(1, e.code).put(3, e.ms+lead).put(2, 3*e.x+2, 3*e.y)
		} else {
			f = f.put(1, 255).put(2, (e.ms-before.ms)/2).put(1, 255).put(2, (e.ms-before.ms)/2)
			f = f.put(1, e.code, 0).put(2, 3*(e.x-before.x), 3*(e.y-before.y))
		}
		before = e
	}
	if version == 0 {
		return f.put(1, 255)
	}
	return f.skip(33)
}
