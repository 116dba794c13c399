// Package textfile reads files as players really have them: of bounded size,
// and in UTF-8, UTF-16 or Windows-1252.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MaxSize is the size of the largest file that Minemill reads whole, in bytes.
const MaxSize = 16 << 20

// ErrTooLarge reports a file past MaxSize.
var ErrTooLarge = errors.New("the file is larger than the limit of 16 MB")

// ReadAll reads r to its end, and stops with ErrTooLarge as soon as it passes
// MaxSize.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	return data, err
}

// plainForms are the pairs of what a file may have and what Decode gives for it.
var plainForms = [][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\ufeff", ""}, {"\u00a0", " "}, {"\u202f", " "}}

// Decode returns data as UTF-8 with LF line ends, plain spaces and no
// byte-order mark. It takes UTF-8, UTF-16 in either order with or without a
// mark, and anything else as Windows-1252, so it never fails.
func Decode(data []byte) string {
	text := decode(data, encodingOf(data))
	for _, form := range plainForms {
		text = strings.ReplaceAll(text, form[0], form[1])
	}
	return text
}

func decode(data []byte, enc encoding.Encoding) string {
	if enc == encoding.Nop {
		return string(data)
	}
	// These decoders put U+FFFD for what they cannot read, and never fail.
	decoded, _ := enc.NewDecoder().Bytes(data)
	return string(decoded)
}

// Stream returns r with UTF-16 turned into UTF-8, for input that is answered as
// it comes. It waits for two bytes, and leaves a byte-order mark in place.
func Stream(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	start, _ := buffered.Peek(2)
	if enc := utf16Of(start); enc != nil {
		return enc.NewDecoder().Reader(buffered)
	}
	return buffered
}

// Chunks yields the text of r a part at a time, each as Decode gives it.
func Chunks(r io.Reader) iter.Seq2[string, error] {
	const size = 128 << 10
	return func(yield func(string, error) bool) {
		parts := bufio.NewScanner(Stream(r))
		parts.Buffer(nil, size)
		parts.Split(func(data []byte, atEOF bool) (int, []byte, error) {
			if len(data) == 0 || len(data) < size && !atEOF {
				return 0, nil, nil
			}
			// A part ends between two characters, and not inside a CRLF.
			if last := bytes.LastIndexAny(data, " \n"); last >= 0 && !atEOF {
				data = data[:last+1]
			}
			return len(data), data, nil
		})
		for parts.Scan() {
			if !yield(Decode(parts.Bytes()), nil) {
				return
			}
		}
		if err := parts.Err(); err != nil {
			yield("", err)
		}
	}
}

// Splice returns data with text in place of Decode(data)[start:end], and all
// other bytes as they were. The text gets the file's line ends and encoding. A
// file whose encoding cannot hold the text becomes UTF-8.
func Splice(data []byte, start, end int, text string) []byte {
	enc := encodingOf(data)
	old := decode(data, enc)
	switch {
	case strings.Contains(old, "\r\n"):
		text = strings.ReplaceAll(text, "\n", "\r\n")
	case strings.Contains(old, "\r"):
		text = strings.ReplaceAll(text, "\n", "\r")
	}
	before, through := old[:offsetIn(old, start)], old[:offsetIn(old, end)]
	encoded, err := enc.NewEncoder().String(text)
	if err != nil {
		return []byte(before + text + old[len(through):])
	}
	return slices.Concat(data[:min(len(data), sizeIn(enc, before))], []byte(encoded), data[min(len(data), sizeIn(enc, through)):])
}

// offsetIn returns the offset in a text that is the given one in its plain form.
func offsetIn(text string, plainOffset int) int {
	offset := 0
	for plainOffset > 0 || strings.HasPrefix(text[offset:], "\ufeff") {
		size, plainSize := 1, 1
		for _, form := range plainForms {
			if strings.HasPrefix(text[offset:], form[0]) {
				size, plainSize = len(form[0]), len(form[1])
				break
			}
		}
		offset += size
		plainOffset -= plainSize
	}
	return offset
}

// sizeIn returns the number of bytes that a text was decoded from.
func sizeIn(enc encoding.Encoding, text string) int {
	switch enc {
	case encoding.Nop:
		return len(text)
	case charmap.Windows1252:
		return utf8.RuneCountInString(text)
	}
	return 2 * len(utf16.Encode([]rune(text)))
}

// encodingOf returns the encoding of data, which for UTF-8 is encoding.Nop.
func encodingOf(data []byte) encoding.Encoding {
	if enc := utf16Of(data); enc != nil {
		return enc
	}
	if bytes.HasPrefix(data, []byte("\ufeff")) || utf8.Valid(data) {
		return encoding.Nop
	}
	return charmap.Windows1252
}

// utf16Of returns the kind of UTF-16 that a text's first two bytes show, by a mark
// or by the zero half of a Latin letter, or nil.
func utf16Of(start []byte) encoding.Encoding {
	switch {
	case len(start) < 2:
	case start[1] == 0, string(start[:2]) == "\xff\xfe":
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case start[0] == 0, string(start[:2]) == "\xfe\xff":
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}
