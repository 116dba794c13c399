package replayfile

import (
	"crypto/sha1"
	"crypto/subtle"
	"encoding/hex"
	"slices"
	"strconv"
)

// TathamMines returns the mines in the hex digits of a game id of Simon Tatham's
// Mines, which are a bit for each cell. It fails unless they fit the board.
func TathamMines(width, height int, digits string, masked bool) ([]Cell, bool) {
	cells := width * height
	bits, err := hex.DecodeString(digits + "0"[:len(digits)%2])
	if err != nil || len(digits) != (cells+3)/4 {
		return nil, false
	}
	if masked {
		front, back := bits[:len(bits)/2], bits[len(bits)/2:]
		unmask(back, front)
		back[len(back)-1] &= 0xff << (8*len(bits) - cells)
		unmask(front, back)
	}
	return minesOfBits(bits, width, height), true
}

// unmask XORs half with SHA-1(seed + "0"), SHA-1(seed + "1") and so on.
func unmask(half, seed []byte) {
	for i := 0; len(half) > 0; i++ {
		mask := sha1.Sum(strconv.AppendInt(slices.Clone(seed), int64(i), 10))
		half = half[subtle.XORBytes(half, half, mask[:]):]
	}
}
