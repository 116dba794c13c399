package minesweeper

import "encoding/binary"

// varints reads a stored replay. After a fault it gives only zeros.
type varints struct {
	rest   []byte
	failed bool
}

func (v *varints) fail() {
	v.rest = nil
	v.failed = true
}

func (v *varints) upTo(limit uint64) uint64 {
	n, length := binary.Uvarint(v.rest)
	if length <= 0 || n > limit {
		v.fail()
		return 0
	}
	v.rest = v.rest[length:]
	return n
}

// within reads a signed number, from -limit to limit.
func (v *varints) within(limit uint64) int64 {
	zigzag := int64(v.upTo(2 * limit))
	return zigzag>>1 ^ -(zigzag & 1)
}

func (v *varints) byte() byte {
	b := v.take(1)
	if len(b) == 0 {
		return 0
	}
	return b[0]
}

func (v *varints) take(n uint64) []byte {
	if n > uint64(len(v.rest)) {
		v.fail()
		return nil
	}
	taken := v.rest[:n]
	v.rest = v.rest[n:]
	return taken
}

// counted reads a length, and that many bytes.
func (v *varints) counted() []byte { return v.take(v.upTo(uint64(len(v.rest)))) }

func appendCounted[T string | []byte](data []byte, field T) []byte {
	return append(binary.AppendUvarint(data, uint64(len(field))), field...)
}

func appendNumbers(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return data
}
