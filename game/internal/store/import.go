package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
	"minemill/internal/textfile"
)

// maxExport is the size of the largest export that is read. Years of replays
// pass the limit that holds for every other file, and must still come along.
const maxExport = 1 << 30

// An Archive is the records of an export, read and checked.
type Archive struct{ records []records.Entry }

// Len returns the number of games, lessons and puzzles.
func (a Archive) Len() int { return len(a.records) }

// An ArchiveError says why a file cannot be imported.
type ArchiveError struct {
	Fault ArchiveFault
	Line  int   // from 1, for Malformed and BadRecord
	Err   error // the cause, for the same two
}

// ArchiveFault is what is wrong with a file.
type ArchiveFault int

// The faults.
const (
	NotAnExport ArchiveFault = iota + 1
	NewerExport
	ExportTooLarge
	Malformed
	BadRecord
)

func (e *ArchiveError) Error() string {
	switch e.Fault {
	case NotAnExport:
		return "this is not a file that 'minemill export' wrote"
	case NewerExport:
		return "a newer version of Minemill wrote this export"
	case ExportTooLarge:
		return "the export is larger than the limit of 1 GB"
	case BadRecord:
		return fmt.Sprintf("line %d: bad record: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Err)
}

// IsExport reports whether data begins as an export does, whatever the order of its keys.
func IsExport(data []byte) bool {
	start := textfile.Decode(data[:min(len(data), 256)])
	return regexp.MustCompile(`^\s*\{\s*"(minemill|mines|morris|lessons|puzzles|settings|earned|unknown)"\s*:`).MatchString(start)
}

// ReadArchive reads an export, and checks every record in it. Its errors are
// those of r, textfile.ErrTooLarge and *ArchiveError.
func ReadArchive(r io.Reader) (Archive, error) {
	data, err := readExport(r)
	if err != nil {
		return Archive{}, err
	}
	text := textfile.Decode(data)
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return Archive{}, &ArchiveError{Fault: NotAnExport}
	}
	p := archiveParser{text: text, in: json.NewDecoder(strings.NewReader(text))}
	if err := p.parse(); err != nil {
		if _, ok := errors.AsType[*ArchiveError](err); ok {
			return Archive{}, err
		}
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return Archive{}, &ArchiveError{Malformed, p.lineAt(len(text) - 1), errors.New("the file is cut off")}
		}
		return Archive{}, &ArchiveError{Malformed, p.lineAt(p.syntaxFault()), err}
	}
	return Archive{p.records}, nil
}

// readExport reads on past the limit for files only in one that began as an
// export, and is still listing records there.
func readExport(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, textfile.MaxSize+1))
	if err != nil || len(data) <= textfile.MaxSize {
		return data, err
	}
	if !IsExport(data) || !bytes.Contains(bytes.ReplaceAll(data[len(data)-1<<20:], []byte{0}, nil), []byte(`"ended"`)) {
		return nil, textfile.ErrTooLarge
	}
	all := bytes.NewBuffer(data)
	if _, err := all.ReadFrom(io.LimitReader(r, maxExport+1-int64(len(data)))); err != nil {
		return nil, err
	}
	if all.Len() > maxExport {
		return nil, &ArchiveError{Fault: ExportTooLarge}
	}
	return all.Bytes(), nil
}

// An archiveParser walks the export a record at a time, so that it can name the
// line of a bad one.
type archiveParser struct {
	text    string
	in      *json.Decoder
	records []records.Entry
	bad     error // the first bad record, which a version further on may explain
}

func (p *archiveParser) parse() error {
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
			if err = p.in.Decode(&version); isWrongType(err) {
				err = &ArchiveError{Fault: NotAnExport}
			} else if version > sqlite.Format {
				err = &ArchiveError{Fault: NewerExport}
			}
		case "earned":
			listed, err = true, p.parseRecords()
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
		return &ArchiveError{Fault: NotAnExport}
	}
	return p.bad
}

func (p *archiveParser) parseRecords() error {
	if token, err := p.in.Token(); err != nil {
		return err
	} else if token != json.Delim('[') {
		return &ArchiveError{Fault: NotAnExport}
	}
	for p.in.More() {
		var raw json.RawMessage
		if err := p.in.Decode(&raw); err != nil {
			return err
		}
		if p.bad != nil {
			continue
		}
		rec, err := records.ParseEntry(raw)
		if err != nil {
			p.bad = &ArchiveError{BadRecord, p.lineAt(int(p.in.InputOffset()) - len(raw)), err}
		}
		p.records = append(p.records, rec)
	}
	_, err := p.in.Token()
	return err
}

// syntaxFault returns the offset of the first byte that is not JSON.
func (p *archiveParser) syntaxFault() int {
	if fault, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(p.text), new(struct{}))); ok {
		return int(fault.Offset) - 1
	}
	return int(p.in.InputOffset())
}

func (p *archiveParser) lineAt(offset int) int {
	return 1 + strings.Count(p.text[:min(max(offset, 0), len(p.text))], "\n")
}

func isWrongType(err error) bool {
	_, ok := errors.AsType[*json.UnmarshalTypeError](err)
	return ok
}

// Import adds the records of an archive that are not here yet, all or none, and
// returns how many those were. It leaves the settings and the unfinished games.
func (s *Store) Import(ctx context.Context, a Archive) (added int, err error) {
	return s.Add(ctx, a.records)
}
