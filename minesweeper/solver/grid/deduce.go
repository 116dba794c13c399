package grid

// queues says which of a board's lists a number is waiting in.
type queues uint8

const (
	inSingles queues = 1 << iota
	inPairs
)

// changed has the rules look at the number at s again.
func (b *Board) changed(s Spot) {
	if c := &b.cells[s]; c.queued&inSingles == 0 && (c.unknown != 0 || c.need != 0) {
		c.queued |= inSingles
		b.singles = append(b.singles, s)
	}
}

// Deduce settles all that follows from one number or two at a time. The result
// does not depend on the order. It stops at a number that cannot be met.
func (b *Board) Deduce() {
	for more := true; more; {
		more = b.Advance()
	}
}

// Advance settles some cells, by one number if it can and else by two, and
// reports whether there were any.
func (b *Board) Advance() bool {
	before := b.Unknowns
	b.DeduceByOneNumber()
	for len(b.pairs) > 0 && b.Unknowns == before && b.Broken == 0 {
		b.tryPairs(pop(&b.pairs))
	}
	return b.Unknowns < before
}

// DeduceByOneNumber settles all that follows from one number at a time.
func (b *Board) DeduceByOneNumber() {
	for len(b.singles) > 0 && b.Broken == 0 {
		b.trySingle(pop(&b.singles))
	}
}

func pop(stack *[]Spot) Spot {
	s := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return s
}

func (b *Board) trySingle(s Spot) {
	c := &b.cells[s]
	switch need, room := int(c.need), c.unknown.Len(); {
	case need < 0 || need > room:
		b.Broken = s
	case need == 0:
		b.settleAll(s, c.unknown, Safe)
	case need == room:
		b.settleAll(s, c.unknown, Mine)
	default:
		b.awaitPairs(s)
	}
	c.queued &^= inSingles
}

func (b *Board) awaitPairs(s Spot) {
	if c := &b.cells[s]; c.queued&inPairs == 0 {
		c.queued |= inPairs
		b.pairs = append(b.pairs, s)
	}
}

func (b *Board) tryPairs(s Spot) {
	b.cells[s].queued &^= inPairs
	b.Pairs(s, func(p Pair) bool {
		b.settleAll(p.More, p.Mines, Mine)
		b.settleAll(p.Less, p.Safe, Safe)
		b.awaitPairs(s)
		return false
	})
}

func (b *Board) settleAll(s Spot, p Patch, state State) {
	for n := range b.Spots(s, p) {
		b.Settle(n, state)
	}
}

// Pair is the proof from two numbers. If one lacks more mines than the other
// by just as many as it has cells to itself, those cells are all mines, and
// the cells that the other has to itself are all safe.
type Pair struct {
	More, Less Spot
	Mines      Patch // around More
	Safe       Patch // around Less
}

// Pairs yields the proofs that the number at s makes with another number.
func (b *Board) Pairs(s Spot, yield func(Pair) bool) {
	b.Overlaps(s, func(p Pair) bool { return b.Slack(p) != 0 || yield(p) })
}

// Slack returns by how many mines a pair falls short of being a proof. Below zero,
// its two numbers cannot both be met.
func (b *Board) Slack(p Pair) int { return p.Mines.Len() - b.Need(p.More) + b.Need(p.Less) }

// Overlaps yields the pairs with no slack, or less, that the number at s makes with another number.
func (b *Board) Overlaps(s Spot, yield func(Pair) bool) {
	this := b.cells[s]
	if this.unknown == 0 {
		return
	}
	for down := -2; down <= 2; down++ {
		for right := -2; right <= 2; right++ {
			o := s + b.Step(down, right)
			if !b.IsClue(o) {
				continue
			}
			other := b.cells[o]
			shared := this.unknown & other.unknown.moved(down, right)
			if shared == 0 {
				continue
			}
			own, others := this.unknown&^shared, other.unknown&^shared.moved(-down, -right)
			lead := int(this.need - other.need)
			if own|others == 0 && lead == 0 {
				continue
			}
			if lead >= own.Len() && !yield(Pair{s, o, own, others}) {
				return
			}
			if -lead >= others.Len() && !yield(Pair{o, s, others, own}) {
				return
			}
		}
	}
}

// SettleByTotal settles every unknown cell if no mines are left, or only mines,
// and reports whether it settled any.
func (b *Board) SettleByTotal() bool {
	if b.Unknowns == 0 || b.MinesLeft != 0 && b.MinesLeft != b.Unknowns {
		return false
	}
	state := Mine
	if b.MinesLeft == 0 {
		state = Safe
	}
	for s := range b.All(Unknown) {
		b.Settle(s, state)
	}
	return true
}

// IsDead reports whether the number under the covered cell s is plain already,
// should it be safe: s has no unknown neighbour, or just those of one number.
func (b *Board) IsDead(s Spot) bool {
	own := b.cells[s].unknown
	if own == 0 {
		return true
	}
	for down := -2; down <= 2; down++ {
		for right := -2; right <= 2; right++ {
			if o := s + b.Step(down, right); b.IsClue(o) {
				other := b.cells[o].unknown
				if seen := other.moved(down, right); seen&^middle == own && seen.Len() == other.Len() {
					return true
				}
			}
		}
	}
	return false
}
