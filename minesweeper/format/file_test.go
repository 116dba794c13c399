package format_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/minesweeper/gametest"
)

const (
	aPosition = "3x2x2\n1HF\n12H\n"
	aLayout   = "3x2x2\n.*.\n..*\n"
	anMBF     = "\x03\x02\x00\x02\x01\x00\x02\x01"
	aRAWVF    = "Width: 3\nHeight: 2\nMines: 2\nBoard:\n0*0\n00*\nEvents:\n0.00 lc (3 3)\n0.00 lr (3 3)\n"
)

// at returns a cell, counted from 1.
func at(row, col int) minesweeper.Cell { return minesweeper.Cell{Row: row - 1, Col: col - 1} }

// content sums up a file, or its error.
func content(text string) string {
	file, err := format.Read([]byte(text))
	switch {
	case err != nil:
		return err.Error()
	case file.Position != nil:
		return file.Position.String() + "\n"
	case file.Replay != nil:
		return file.Layout.String() + "\n" + gametest.Shown(file.Replay.Game())
	}
	return file.Layout.String() + "\n"
}

// asSaved returns text as editors and other programs may have saved it.
func asSaved(text string) map[string]string {
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
	return map[string]string{
		"as it is": text, "no last line end": strings.TrimSpace(text), "marked": "\ufeff" + text,
		"CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
		"upper": strings.ToUpper(text), "lower": strings.ToLower(text),
		"spaced":    "\n \n" + strings.ReplaceAll(text, "\n", "\u00a0\t\n\n  "),
		"UTF-16 LE": utf16(unicode.LittleEndian, unicode.UseBOM), "UTF-16 BE": utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 LE, bare": utf16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16 BE, bare": utf16(unicode.BigEndian, unicode.IgnoreBOM),
	}
}

func TestTextFormsAreReadHoweverSaved(t *testing.T) {
	for text, want := range map[string]string{
		aPosition: aPosition, aLayout: aLayout, aRAWVF: aLayout + "1HH HHH",
		"03 02 00 02 01 00 02 01\n": aLayout, "0302000201000201\n": aLayout,
		"My board\n" + aLayout + "Made on a Monday\n": aLayout,
		"3x2x2\n1 H F\n1 2 H\n":                       aPosition,
	} {
		for name, saved := range asSaved(text) {
			if got := content(saved); got != want {
				t.Errorf("%q, %s: got %q", text, name, got)
			}
		}
	}
}

func TestAPlayersNameMayBeInAnyEncoding(t *testing.T) {
	if got := content("Player: \xcb\xab\xbb\xf7\x81\nSkin: \xff\n" + aRAWVF); got != aLayout+"1HH HHH" {
		t.Errorf("got %q", got)
	}
}

func TestMBFGoesBothWays(t *testing.T) {
	if got := content(anMBF); got != aLayout {
		t.Errorf("read %q", got)
	}
	for _, size := range []minesweeper.Size{
		{Width: 9, Height: 10, Mines: 13}, {Width: 32, Height: 32, Mines: 0}, {Width: 100, Height: 100, Mines: 9991},
	} {
		layout, _ := minesweeper.Generate(size, size.Middle(), 1)
		for _, text := range []string{string(format.MBF(layout)), fmt.Sprintf("% x", format.MBF(layout))} {
			if got := content(text); got != layout.String()+"\n" {
				t.Errorf("%v: got %.80q", size, got)
			}
		}
	}
}

func TestAPositionKeepsItsGivenMinesApart(t *testing.T) {
	file, err := format.Read([]byte("6x1x3\n?MIOHF"))
	if err != nil || file.Position.String() != "6x1x3\nHHFFHF" ||
		!slices.Equal(file.Mines, []minesweeper.Cell{at(1, 1), at(1, 2), at(1, 3)}) {
		t.Errorf("got %+v, %v", file, err)
	}
}

func faultyFiles() map[string]string {
	return map[string]string{
		"3x2x2\n":                  "line 1: the board is cut off after 0 of its 2 rows",
		"3x2x2\n1HF\n" + aPosition: "line 3: the board is cut off after 1 of its 2 rows",
		"3x2x2\r\n\r\n1HF\r\n12":   "line 4: row 2 has 2 cells, but the board has 3 columns",
		"3x2x2\n1HFH\n12H":         "line 2: row 1 has 4 cells, but the board has 3 columns",
		"3x2x2\n1HF\n19H":          "line 3: '9' at row 2, column 2 is not a cell of this form",
		"3x2x2\n.*.\n.H*":          "line 3: 'H' at row 2, column 2 is not a cell of this form",
		aPosition + "HHH":          "line 4: the board has more rows than its size says",
		aLayout + "\n" + aLayout:   "line 5: a second board begins here, but the file must hold just one",
		"3x2x3\n.*.\n..*":          "line 3: the size says 3 mines, but the board has 2",
		"101x2x2\n":                "size 101x2x2: a board is from 1 x 1 up to the limit of 100 x 100",
		"3x2x7\nHHH\nHHH":          "size 3x2x7: the mines must number from 0 up to the limit of 6",

		anMBF[:7]:                  "the file is cut off after 1 of its 2 mines",
		"03 02 00 02 01 00 0":      "the file is cut off after 1 of its 2 mines",
		anMBF + "\x00\x00":         "the size says 2 mines, but the board has 3",
		anMBF[:6] + "\x01\x00":     "the mine at row 1, column 2 is off the board or given twice",
		anMBF[:6] + "\x03\x00":     "the mine at row 1, column 4 is off the board or given twice",
		"\xc8\x02\x00\x01\x00\x00": "size 200x2x1: a board is from 1 x 1 up to the limit of 100 x 100",

		aRAWVF[:19]:            "line 2: the file is cut off before its board",
		aRAWVF[:39]:            "line 5: the board is cut off after 1 of its 2 rows",
		aRAWVF[9:]:             "line 3: expected the board's size: its columns, rows and mines (WxHxM)",
		aRAWVF[:len(aRAWVF)-2]: "line 9: a mouse event is cut off or unreadable: expected SECONDS ID [COL ROW] (X Y)",
		aRAWVF + "1.5":         "line 10: a mouse event is cut off or unreadable: expected SECONDS ID [COL ROW] (X Y)",
		aRAWVF + "x lc (1 1)":  "line 10: a mouse event is cut off or unreadable: expected SECONDS ID [COL ROW] (X Y)",
		aRAWVF[:43] + "000":    "line 7: the board has more rows than its size says",
	}
}

func TestFaultsAreNamedAndPlaced(t *testing.T) {
	for text, want := range faultyFiles() {
		if got := content(text); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
	if got := content("3x2x2\n" + strings.Repeat("H", 2<<20)); !strings.HasPrefix(got, "line 2: the line is longer than the limit") {
		t.Errorf("a long line: got %s", got)
	}
}

func TestOtherFilesAreNotTakenForMinesweeper(t *testing.T) {
	for _, text := range []string{
		"", "\n", "d6 f4 d2 b4", "d6 f4", "1. 5 14 2. 20 11 5-8x22", "14 20 11 12 13", "[Event \"Club\"]\n\n1. d6 f4 *",
		"Board:\nd6 f4", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "\x00\x00\x00\x00\x00\x00",
	} {
		for name, saved := range asSaved(text) {
			if _, err := format.Read([]byte(saved)); !errors.Is(err, format.ErrUnknownForm) {
				t.Errorf("%q, %s: got %v", text, name, err)
			}
		}
	}
}

func TestPositionsComeWithoutReadingAhead(t *testing.T) {
	readOn := errors.New("read past the second position")
	for name, saved := range asSaved(aPosition + "Game created by Minesweeper Coach\nSeed 1\n" + aPosition) {
		if name == "no last line end" {
			continue
		}
		var got []string
		for p, err := range format.Positions(io.MultiReader(iotest.OneByteReader(strings.NewReader(saved)), iotest.ErrReader(readOn))) {
			if err != nil {
				got = append(got, err.Error())
			} else {
				got = append(got, p.String()+"\n")
			}
		}
		if !slices.Equal(got, []string{aPosition, aPosition, readOn.Error()}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range faultyFiles() {
		f.Add(text)
	}
	for _, text := range []string{
		aPosition, aLayout, anMBF, "0302000201000201", aRAWVF + "1 rc 2 1 (20 3) (r)\n2 mt\n3 sc (3 3)\n4 mr (0 0)\n",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, err := range format.Positions(strings.NewReader(text)) {
			if err != nil && strings.Contains(err.Error(), "\n") {
				t.Errorf("an error of several lines: %q", err)
			}
		}
		file, err := format.Read([]byte(text))
		switch {
		case err != nil:
			if !errors.Is(err, format.ErrUnknownForm) && !errors.As(err, new(*format.FileError)) &&
				!errors.As(err, new(*minesweeper.SizeError)) {
				t.Errorf("an error of no promised type: %v", err)
			}
		case file.Replay != nil:
			gametest.SameGame(t, gametest.ThroughBytes(t, *file.Replay), *file.Replay)
			gametest.SameGame(t, throughRAWVF(t, *file.Replay), *file.Replay)
		case file.Layout != nil && content(string(format.MBF(file.Layout))) != content(text), content(content(text)) != content(text):
			t.Errorf("%q does not come back the same", content(text))
		}
	})
}
