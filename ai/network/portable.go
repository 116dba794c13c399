package network

import "math"

// portable is the weights for processors with no vector path. It packs several to
// a word, so that ordinary arithmetic works on them together, and gives the
// very same sums.
type portable struct {
	first [Rows][Wide / 8]uint64 // eight weights, each raised by 128
	heads [Heads]portableHead
}

// pairs is the weights from one input, two outputs to a word.
type pairs [Narrow / 2]int64

type portableHead struct {
	second [Wide]pairs
	third  [Narrow]pairs
}

func newPortable(w *Weights) *portable {
	p := new(portable)
	for row := range w.First {
		for i, weight := range w.First[row] {
			p.first[row][i/8] |= uint64(int(weight)+128) << (i % 8 * 8)
		}
	}
	for h := range w.Heads {
		pack(p.heads[h].second[:], w.Heads[h].Second[:])
		pack(p.heads[h].third[:], w.Heads[h].Third[:])
	}
	return p
}

func pack(to []pairs, quads [][Narrow]Quad) {
	for in := range to {
		for out := range Narrow {
			to[in][out/2] += int64(quads[in/4][out][in%4]) << (out % 2 * 32)
		}
	}
}

// inputs lists those of a layer that are not zero, which is the lesser part.
type inputs struct {
	list  [Wide]struct{ index, value uint8 }
	count int
}

// add clips a sum, and lists it unless that leaves nothing. It writes either way,
// since a branch here could not be foreseen.
func (in *inputs) add(index int, sum int32) {
	slot := &in.list[in.count%Wide]
	slot.index, slot.value = uint8(index), uint8(min(sum, math.MaxInt8))
	in.count += int(uint32(-sum) >> 31)
}

func (p *portable) forward(f *Features, h *Head, out *[Outputs]int32) {
	const alternate = 0x00ff00ff00ff00ff
	var even, odd [Wide / 8]uint64
	for _, row := range f.Rows() {
		for i, word := range &p.first[row] {
			even[i] += word & alternate
			odd[i] += word >> 8 & alternate
		}
	}
	var in inputs
	raised := 128 * int32(len(f.Rows()))
	for i := range even {
		for n, e, o := 8*i, even[i], odd[i]; n < 8*i+8; n, e, o = n+2, e>>16, o>>16 {
			in.add(n, int32(uint16(e))-raised)
			in.add(n+1, int32(uint16(o))-raised)
		}
	}
	in.through(p.heads[f.Head].second[:], &h.SecondBias)
	in.through(p.heads[f.Head].third[:], &h.ThirdBias)
	*out = h.LastBias
	for _, x := range in.list[:in.count] {
		for o := range out {
			out[o] += int32(x.value) * int32(h.Last[x.index/4][o][x.index%4])
		}
	}
}

// through replaces the inputs by the outputs of a narrow layer.
func (in *inputs) through(weights []pairs, bias *[Narrow]int32) {
	var sums pairs
	for at := 0; at < len(sums); at += 8 {
		var a, b, c, d, e, f, g, h int64
		for _, input := range in.list[:in.count] {
			x, w := int64(input.value), (*[8]int64)(weights[input.index][at:])
			a, b, c, d = a+x*w[0], b+x*w[1], c+x*w[2], d+x*w[3]
			e, f, g, h = e+x*w[4], f+x*w[5], g+x*w[6], h+x*w[7]
		}
		*(*[8]int64)(sums[at:]) = [8]int64{a, b, c, d, e, f, g, h}
	}
	in.count = 0
	for i, sum := range sums {
		low := int32(sum)
		in.add(2*i, (low+bias[2*i])>>oneBits)
		in.add(2*i+1, (int32((sum-int64(low))>>32)+bias[2*i+1])>>oneBits)
	}
}
