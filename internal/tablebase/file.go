package tablebase

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
)

// A table's file is its stored words, least byte first, in chunks that each end
// with a checksum. So one small read gives a value and vouches for it.
const (
	chunkWords = 32
	chunkBytes = 8*chunkWords + crc32.Size
	bufferSize = 1 << 20
)

// ErrDamaged reports a table whose contents are not what the solver wrote.
var ErrDamaged = errors.New("the table is damaged")

type chunk [chunkBytes]byte

// sum covers the chunk's place too, so that no chunk passes for another.
func (c *chunk) sum(sp space, number int) uint32 {
	name := ((sp.stage*2+int(sp.mover))*10+sp.material[attacker])*10 + sp.material[defender]
	return crc32.Update(uint32(name+1)*0x9e3779b1+uint32(number), crc32.IEEETable, c[:8*chunkWords])
}

func (c *chunk) seal(sp space, number int) {
	binary.LittleEndian.PutUint32(c[8*chunkWords:], c.sum(sp, number))
}

func (c *chunk) intact(sp space, number int) bool {
	return binary.LittleEndian.Uint32(c[8*chunkWords:]) == c.sum(sp, number)
}

func (c *chunk) word(n int) uint64 { return binary.LittleEndian.Uint64(c[8*n:]) }

func (s *shape) chunks() int { return (s.words() + chunkWords - 1) / chunkWords }

func (s *shape) fileSize() int64 { return int64(s.chunks()) * chunkBytes }

func (s *Solver) path(sp space) string { return filepath.Join(s.dir, sp.String()) }

// storedTiles yields the words of each tile of p that its file holds, in order.
func (g *geometry) storedTiles(p *plane, yield func([]uint64)) {
	for block, middle := range g.middles {
		for _, t := range p.tiles[middle.class()] {
			if t.outer <= t.inner {
				yield(p.from(block, middle.class(), t.inner)[:t.words()])
			}
		}
	}
}

// save writes a plane under a temporary name first, so that a table is whole or
// absent. It refuses one whose sweeps were cut short.
func (s *Solver) save(ctx context.Context, sp space, p *plane) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	file, err := os.Create(s.path(sp) + ".part")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	out := bufio.NewWriterSize(file, bufferSize)
	var c chunk
	written := 0
	put := func(words []uint64) {
		for _, word := range words {
			binary.LittleEndian.PutUint64(c[written%chunkWords*8:], word)
			if written++; written%chunkWords == 0 {
				c.seal(sp, written/chunkWords-1)
				out.Write(c[:]) //nolint:errcheck // Flush reports it.
			}
		}
	}
	s.storedTiles(p, put)
	put(make([]uint64, -written&(chunkWords-1)))
	if err := errors.Join(out.Flush(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), s.path(sp))
}

// wordReader reads a table's file from the start, and keeps the first error.
type wordReader struct {
	in    *bufio.Reader
	space space
	chunk chunk
	read  int
	err   error
}

func (r *wordReader) next() {
	if r.err != nil {
		return
	}
	if _, r.err = io.ReadFull(r.in, r.chunk[:]); r.err == nil && !r.chunk.intact(r.space, r.read/chunkWords) {
		r.err = ErrDamaged
	}
}

func (r *wordReader) fill(words []uint64) {
	for i := range words {
		if r.read%chunkWords == 0 {
			r.next()
		}
		words[i] = r.chunk.word(r.read % chunkWords)
		r.read++
	}
}

// read hands use a reader of a table's file, and reports what went wrong.
func (s *Solver) read(sp space, use func(*wordReader)) error {
	file, err := os.Open(s.path(sp))
	if err != nil {
		return err
	}
	defer file.Close()
	r := &wordReader{in: bufio.NewReaderSize(file, bufferSize), space: sp}
	use(r)
	if _, err := r.in.ReadByte(); r.err == nil && err == nil {
		r.err = ErrDamaged
	}
	if r.err != nil {
		return fmt.Errorf("%s: %w", file.Name(), r.err)
	}
	return nil
}

// intact reports whether a table is on disk, and every checksum in it holds.
func (s *Solver) intact(sp space) bool {
	return s.read(sp, func(r *wordReader) {
		for range s.newShape(sp.material, true).chunks() {
			r.next()
			r.read += chunkWords
		}
	}) == nil
}

// load reads a table into buffer, and restores the tiles that its file leaves out.
func (s *Solver) load(ctx context.Context, sp space, buffer []uint64) (*plane, error) {
	p := s.newPlane(sp.material, buffer)
	if err := s.read(sp, func(r *wordReader) { s.storedTiles(p, r.fill) }); err != nil {
		return nil, err
	}
	s.eachBlock(ctx, func(_ *scratch, block int) {
		middle := s.middles[block].class()
		for _, t := range p.tiles[middle] {
			if t.outer < t.inner {
				transpose(p.from(block, middle, t.outer), p.from(block, middle, t.inner), t.rows, len(s.states[t.inner]))
			}
		}
	})
	return p, nil
}
