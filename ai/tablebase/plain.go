package tablebase

import (
	"encoding/binary"
	"hash/crc32"
)

// The first release wrote plain tables: the words uncompressed, in chunks that
// each end with a checksum. They are still read, and solving compresses them.
const (
	chunkWords = 32
	chunkBytes = 8*chunkWords + crc32.Size
)

func chunks(words int) int { return (words + chunkWords - 1) / chunkWords }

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
