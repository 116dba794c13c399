package tablebase

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// A table is its stored words, least byte first, cut into pages that are
// compressed one by one, so that a question costs one small read. Its file
// begins with an index entry for each page, and the pages follow as zstd frames.
const (
	pageWords = 4096
	pageBytes = 8 * pageWords
	// An index entry is a frame's offset, length and checksum.
	entryBytes = 3 * 4

	compressedSuffix = ".pages"
)

// ErrDamaged reports a table whose contents are not what the solver wrote.
var ErrDamaged = errors.New("the table is damaged")

func (s *shape) pages() int { return (s.words() + pageWords - 1) / pageWords }

// page returns the range of words in a page. The last page may be short.
func (s *shape) page(n int) (from, to int) { return n * pageWords, min((n+1)*pageWords, s.words()) }

// checksum covers the place of the data too, so that no piece passes for another.
func checksum(sp space, number int, data []byte) uint32 {
	name := ((sp.stage*2+int(sp.mover))*10+sp.material[attacker])*10 + sp.material[defender]
	return crc32.Update(uint32(name+1)*0x9e3779b1+uint32(number), crc32.IEEETable, data)
}

func compressedPath(dir string, sp space) string { return plainPath(dir, sp) + compressedSuffix }

func plainPath(dir string, sp space) string { return filepath.Join(dir, sp.String()) }

// The options are valid, so making these cannot fail.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderCRC(false), zstd.WithWindowSize(pageBytes))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(0), zstd.WithDecoderMaxMemory(pageBytes))
		return d
	})
)

// writeTable writes compressed pages under a temporary name first, so that a
// table is whole or absent.
func writeTable(dir string, sp space, frames [][]byte) error {
	var index []byte
	offset := len(frames) * entryBytes
	for n, frame := range frames {
		for _, field := range []uint32{uint32(offset), uint32(len(frame)), checksum(sp, n, frame)} {
			index = binary.LittleEndian.AppendUint32(index, field)
		}
		offset += len(frame)
	}
	file, err := os.Create(filepath.Join(dir, partName))
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	out := bufio.NewWriterSize(file, 1<<20)
	for _, data := range append([][]byte{index}, frames...) {
		out.Write(data) //nolint:errcheck // Flush reports it.
	}
	if err := errors.Join(out.Flush(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), compressedPath(dir, sp))
}

// tableFile is an open table.
type tableFile struct {
	*os.File
	space space
	shape *shape
}

func openTable(path string, sp space, stored *shape) (*tableFile, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return &tableFile{file, sp, stored}, nil
}

// pageBuffer is the room that reading a page takes.
type pageBuffer struct {
	raw  [2 * pageBytes]byte
	data [pageBytes + 64]byte // the decoder is quicker with a little to spare
}

var pageBuffers = sync.Pool{New: func() any { return new(pageBuffer) }}

// readPage returns the bytes of page n, in b.
func (f *tableFile) readPage(n int, b *pageBuffer) ([]byte, error) {
	frame, err := f.readFrame(n, b)
	if err != nil {
		return nil, err
	}
	data, err := decoder().DecodeAll(frame, b.data[:0])
	if from, to := f.shape.page(n); err != nil || len(data) != 8*(to-from) {
		return nil, f.damaged()
	}
	return data, nil
}

// readFrame returns page n as it is stored, once its checksum holds.
func (f *tableFile) readFrame(n int, b *pageBuffer) ([]byte, error) {
	entry := b.data[:entryBytes]
	if err := f.readAt(entry, int64(n)*entryBytes); err != nil {
		return nil, err
	}
	offset := binary.LittleEndian.Uint32(entry)
	length := binary.LittleEndian.Uint32(entry[4:])
	sum := binary.LittleEndian.Uint32(entry[8:])
	if length == 0 || length > uint32(len(b.raw)) {
		return nil, f.damaged()
	}
	frame := b.raw[:length]
	if err := f.readAt(frame, int64(offset)); err != nil {
		return nil, err
	}
	if checksum(f.space, n, frame) != sum {
		return nil, f.damaged()
	}
	return frame, nil
}

func (f *tableFile) readAt(data []byte, offset int64) error {
	_, err := f.ReadAt(data, offset)
	if errors.Is(err, io.EOF) {
		return f.damaged()
	}
	return err
}

func (f *tableFile) damaged() error { return fmt.Errorf("%s: %w", f.Name(), ErrDamaged) }
