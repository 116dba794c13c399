package archive

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"minemill/game/store"
	"minemill/internal/textfile"
)

// An ExportError says why an export cannot be imported.
type ExportError struct {
	Fault ExportFault
	Line  int   // from 1, for Malformed and BadRecord
	Err   error // the cause, for the same two
}

// ExportFault is what is wrong with a file.
type ExportFault int

// The faults.
const (
	NotAnExport ExportFault = iota + 1
	NewerExport
	UnknownRecords
	Malformed
	BadRecord
)

func (e *ExportError) Error() string {
	switch e.Fault {
	case NotAnExport:
		return "this is not a file that 'minemill export' wrote"
	case NewerExport:
		return "a newer version of Minemill wrote this export"
	case UnknownRecords:
		return "the records under \"unknown\" are from a newer version of Minemill, and are left out"
	case BadRecord:
		return fmt.Sprintf("line %d: bad record: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Err)
}

// exportStart is how many bytes IsExport needs.
const exportStart = 256

// IsExport reports whether data begins as an export does, whatever the order of its keys.
func IsExport(data []byte) bool {
	start := textfile.Decode(data[:min(len(data), exportStart)])
	return firstKey.MatchString(start)
}

var firstKey = regexp.MustCompile(`^\s*\{\s*"(minemill|mines|morris|lessons|puzzles|settings|earned|unknown)"\s*:`)

// ReadExport reads an export, and checks every record in it. Its errors are
// those of r, textfile.ErrTooLarge, ErrStreamTooLarge and *ExportError. With a
// Warning, the entries are returned too.
func ReadExport(r io.Reader, tables store.Tables) ([]store.Entry, error) {
	data, err := readAll(r)
	if err != nil {
		return nil, err
	}
	text := textfile.Decode(data)
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return nil, &ExportError{Fault: NotAnExport}
	}
	p := exportParser{tables: tables, text: text, in: json.NewDecoder(strings.NewReader(text))}
	if err := p.parse(); err != nil {
		if _, ok := errors.AsType[*ExportError](err); ok {
			return nil, err
		}
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return nil, &ExportError{Malformed, p.lineAt(len(text) - 1), errors.New("the file is cut off")}
		}
		return nil, &ExportError{Malformed, p.lineAt(p.syntaxFault()), err}
	}
	if p.unknown > 0 {
		return p.records, Warning{&ExportError{Fault: UnknownRecords}}
	}
	return p.records, nil
}

// readAll reads on past the limit for files only in one that began as an
// export, and is still listing records there.
func readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, textfile.MaxSize+1))
	if err != nil || len(data) <= textfile.MaxSize {
		return data, err
	}
	if !IsExport(data) || !bytes.Contains(bytes.ReplaceAll(data[len(data)-1<<20:], []byte{0}, nil), []byte(`"ended"`)) {
		return nil, textfile.ErrTooLarge
	}
	all := bytes.NewBuffer(data)
	if _, err := all.ReadFrom(io.LimitReader(r, MaxStream+1-int64(len(data)))); err != nil {
		return nil, err
	}
	if all.Len() > MaxStream {
		return nil, ErrStreamTooLarge
	}
	return all.Bytes(), nil
}

// An exportParser walks the export a record at a time, so that it can name the
// line of a bad one.
type exportParser struct {
	tables  store.Tables
	text    string
	unknown int // the entries that the release which wrote it did not know
	in      *json.Decoder
	records []store.Entry
	bad     error // the first bad record, which a version further on may explain
}

func (p *exportParser) parse() error {
	if _, err := p.in.Token(); err != nil {
		return err
	}
	version, listed := 0, false
	for p.in.More() {
		key, err := p.in.Token()
		if err != nil {
			return err
		}
		switch key {
		case "minemill":
			version, err = p.parseVersion()
		case "earned":
			listed = true
			err = p.parseRecords()
		case "unknown":
			var unknown []json.RawMessage
			err = p.in.Decode(&unknown)
			p.unknown = len(unknown)
		default:
			err = p.in.Decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
	if _, err := p.in.Token(); err != nil {
		return err
	}
	if _, err := p.in.Token(); !errors.Is(err, io.EOF) {
		return errors.New("more text follows the export")
	}
	if version < 1 || !listed {
		return &ExportError{Fault: NotAnExport}
	}
	return p.bad
}

func (p *exportParser) parseVersion() (version int, err error) {
	err = p.in.Decode(&version)
	if _, wrongType := errors.AsType[*json.UnmarshalTypeError](err); wrongType {
		return 0, &ExportError{Fault: NotAnExport}
	}
	if version > exportVersion {
		return 0, &ExportError{Fault: NewerExport}
	}
	return version, err
}

func (p *exportParser) parseRecords() error {
	token, err := p.in.Token()
	if err != nil {
		return err
	}
	if token != json.Delim('[') {
		return &ExportError{Fault: NotAnExport}
	}
	for p.in.More() {
		var raw json.RawMessage
		if err := p.in.Decode(&raw); err != nil {
			return err
		}
		if p.bad != nil {
			continue
		}
		rec, err := p.tables.ParseLine(raw)
		if err != nil {
			p.bad = &ExportError{BadRecord, p.lineAt(int(p.in.InputOffset()) - len(raw)), err}
		}
		p.records = append(p.records, rec)
	}
	_, err = p.in.Token()
	return err
}

// syntaxFault returns the offset of the first byte that is not JSON.
func (p *exportParser) syntaxFault() int {
	if fault, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(p.text), new(struct{}))); ok {
		return int(fault.Offset) - 1
	}
	return int(p.in.InputOffset())
}

func (p *exportParser) lineAt(offset int) int {
	return 1 + strings.Count(p.text[:min(max(offset, 0), len(p.text))], "\n")
}
