package tablebase

import (
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"os"
)

// Minemill 1.0 wrote plain tables: the words uncompressed, in chunks that each end
// with a checksum. Solving converts them, and nothing else reads them.
const (
	chunkWords = 32
	chunkBytes = 8*chunkWords + crc32.Size
)

func chunks(words int) int { return (words + chunkWords - 1) / chunkWords }

// convertPlain replaces a plain table, if there is one, by a compressed one. One that is damaged is only removed.
func (s *Solver) convertPlain(ctx context.Context, sp space) error {
	f, err := openTable(plainPath(s.dir, sp), sp, s.stored(sp))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	err = errors.Join(s.write(ctx, sp, f.readPlainPage), f.Close())
	if err != nil && !errors.Is(err, ErrDamaged) {
		return err
	}
	// Windows refuses while an older Minemill has the file open, and the next run then tries again.
	_ = os.Remove(f.Name())
	return nil
}

func (f *tableFile) readPlainPage(n int, b *pageBuffer) ([]byte, error) {
	from, to := f.shape.page(n)
	first, count := chunks(from), chunks(to-from)
	if err := f.readAt(b.raw[:count*chunkBytes], int64(first)*chunkBytes); err != nil {
		return nil, err
	}
	for i := range count {
		words, sum := b.raw[i*chunkBytes:][:8*chunkWords], b.raw[i*chunkBytes+8*chunkWords:]
		if checksum(f.space, first+i, words) != binary.LittleEndian.Uint32(sum) {
			return nil, f.damaged()
		}
		copy(b.data[8*chunkWords*i:], words)
	}
	return b.data[:8*(to-from)], nil
}
