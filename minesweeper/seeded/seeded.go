// Package seeded turns a seed into random choices that are the same on every
// system and in every release. Seeded boards depend on every bit of it, which
// is why it does not lean on math/rand, whose sampling may change.
package seeded

import "math/bits"

// Source is a SplitMix64 generator. Convert a seed to make one.
type Source uint64

// Uint64 returns the next 64 random bits.
func (s *Source) Uint64() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns one of 0 to n-1, all exactly as likely, by Lemire's method.
func (s *Source) Below(n int) int {
	bound := uint64(n)
	for {
		high, low := bits.Mul64(s.Uint64(), bound)
		if low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}

// Fraction returns a number from 0 up to, but never, 1.
func (s *Source) Fraction() float64 {
	return float64(s.Uint64()>>11) / (1 << 53)
}

// Pick moves n of the items, chosen uniformly, to the front and returns them.
func Pick[T any](s *Source, items []T, n int) []T {
	for i := range n {
		j := i + s.Below(len(items)-i)
		items[i], items[j] = items[j], items[i]
	}
	return items[:n]
}
