package tablebase

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io/fs"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// eachRun visits, in order, the runs of a plane's words that make up page n of its table.
func (g *geometry) eachRun(p *plane, stored *shape, n int, visit func([]uint64)) {
	from, to := stored.page(n)
	after, _ := slices.BinarySearch(stored.starts, from+1)
	for block := after - 1; stored.starts[block] < to; block++ {
		middle := g.middles[block].class()
		for _, t := range stored.tiles[middle] {
			at := stored.starts[block] + t.at
			if first, end := max(from, at), min(to, at+t.words()); first < end {
				visit(p.from(block, middle, t.inner)[first-at : end-at])
			}
		}
	}
}

// eachPage calls do for every page of a table, on all cores, until one fails.
func eachPage(ctx context.Context, stored *shape, do func(n int, b *pageBuffer) error) error {
	group, ctx := errgroup.WithContext(ctx)
	workers := runtime.GOMAXPROCS(0)
	for first := range workers {
		group.Go(func() (err error) {
			b := new(pageBuffer)
			for n := first; n < stored.pages() && err == nil; n += workers {
				err = errors.Join(ctx.Err(), do(n, b))
			}
			return err
		})
	}
	return group.Wait()
}

// write compresses a table's pages to disk. It refuses once the context is
// done, as the sweeps may have been cut short.
func (s *Solver) write(ctx context.Context, sp space, page func(n int, b *pageBuffer) ([]byte, error)) error {
	stored := s.stored(sp)
	frames := make([][]byte, stored.pages())
	err := eachPage(ctx, stored, func(n int, b *pageBuffer) error {
		data, err := page(n, b)
		frames[n] = bytes.Clone(encoder().EncodeAll(data, b.raw[:0]))
		return err
	})
	if err != nil {
		return err
	}
	return writeTable(s.dir, sp, frames)
}

func (s *Solver) save(ctx context.Context, sp space, p *plane) error {
	stored := s.stored(sp)
	return s.write(ctx, sp, func(n int, b *pageBuffer) ([]byte, error) {
		data := b.data[:0]
		s.eachRun(p, stored, n, func(words []uint64) {
			for _, word := range words {
				data = binary.LittleEndian.AppendUint64(data, word)
			}
		})
		return data, nil
	})
}

// isWhole reports whether a table is on disk with every checksum holding.
func (s *Solver) isWhole(ctx context.Context, sp space) (bool, error) {
	f, err := openTable(compressedPath(s.dir, sp), sp, s.stored(sp))
	if err == nil {
		defer f.Close()
		err = eachPage(ctx, f.shape, func(n int, b *pageBuffer) error {
			_, err := f.readFrame(n, b)
			return err
		})
	}
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrDamaged) {
		return false, nil
	}
	return err == nil, err
}

// load reads a table into buffer, and restores the tiles that its file leaves out.
func (s *Solver) load(ctx context.Context, sp space, buffer []uint64) (*plane, error) {
	f, err := openTable(compressedPath(s.dir, sp), sp, s.stored(sp))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	p := s.newPlane(sp.material, buffer)
	err = eachPage(ctx, f.shape, func(n int, b *pageBuffer) error {
		data, err := f.readPage(n, b)
		if err != nil {
			return err
		}
		s.eachRun(p, f.shape, n, func(words []uint64) {
			for i := range words {
				words[i] = binary.LittleEndian.Uint64(data[8*i:])
			}
			data = data[8*len(words):]
		})
		return nil
	})
	if err != nil {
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
