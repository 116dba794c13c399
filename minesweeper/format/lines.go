package format

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"minemill/internal/textfile"
)

// maxLine is the length of the longest line, in bytes.
const maxLine = 1 << 20

// lines reads text a line at a time. It never waits for more than the line it
// returns, and holds no more than that in memory.
type lines struct {
	scanner *bufio.Scanner
	afterCR bool
	text    string // the current line, trimmed
	number  int
	err     error
}

func newLines(r io.Reader) *lines {
	in := &lines{scanner: bufio.NewScanner(textfile.Stream(r))}
	in.scanner.Buffer(nil, maxLine)
	in.scanner.Split(in.split)
	return in
}

// split ends a line at LF, CR or both, without looking past a CR.
func (in *lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := 0
	if in.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	if i := bytes.IndexAny(data[start:], "\r\n"); i >= 0 {
		in.afterCR = data[start+i] == '\r'
		return start + i + 1, data[start : start+i], nil
	}
	if atEOF && len(data) > start {
		return len(data), data[start:], nil
	}
	return 0, nil, nil
}

// next moves to the next line that is not blank, and reports whether there is one.
func (in *lines) next() bool {
	for in.err == nil && in.scanner.Scan() {
		in.number++
		if len(in.scanner.Bytes()) == 0 {
			continue
		}
		in.text = plain(in.scanner.Text())
		if in.text != "" {
			return true
		}
	}
	in.err = in.scanner.Err()
	if errors.Is(in.err, bufio.ErrTooLong) {
		in.err = &FileError{Fault: LongLine, Line: in.number + 1, Want: maxLine}
	}
	return false
}

// plain trims a line, and turns odd spaces, byte-order marks and DOS's closing
// Ctrl+Z into spaces. A line that is not UTF-8 is taken as Latin-1.
func plain(line string) string {
	if !utf8.ValidString(line) {
		line, _ = charmap.ISO8859_1.NewDecoder().String(line) // every byte is a letter there
	}
	return strings.TrimSpace(strings.Map(func(letter rune) rune {
		switch letter {
		case '\t', '\u00a0', '\u202f', '\ufeff', '\x1a':
			return ' '
		}
		return letter
	}, line))
}

func (in *lines) fault(fault FileFault) *FileError {
	return &FileError{Fault: fault, Line: in.number}
}

// ended returns why there is no next line, where one must come.
func (in *lines) ended() error { return in.endedAfter(0, 0) }

func (in *lines) endedAfter(rows, of int) error {
	if in.err != nil {
		return in.err
	}
	return &FileError{Fault: CutOff, Line: in.number, Got: rows, Want: of}
}

// parseNumber reads a whole number. One too long for an int comes out as the
// nearest that fits, to be refused by whichever limit it passes.
func parseNumber(text string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}
