package tablebase

import (
	"context"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
)

// filter picks actions by whether their focus stands in a mill.
type filter uint8

const (
	loose filter = 1 << iota
	inMills
)

// pass asks of every position: does an action of this step lead to a clear bit
// of that plane? With no plane it asks whether there is such an action at all.
type pass struct {
	step   step
	filter filter
	to     *plane
}

// merge folds the answers for one tile into the plane's words, and reports
// whether that changed them. The answers come in two parts: for actions on the
// outer side of the board and on the inner.
type merge func(words, outer, inner []uint64, at int) bool

// sweep is one visit to every tile of a plane.
type sweep struct {
	passes []pass
	merge  merge
	// since, if set, limits the visit to tiles from which a move leads to one
	// that changed in this plane.
	since *plane
}

// maxWords is room for any tile.
const maxWords = maxRows * (maxRows/64 + 1)

// scratch is one worker's memory for a tile and its transpose.
type scratch struct {
	answers, turned [2][maxWords]uint64
	nothing         [maxWords]uint64
}

// run makes a sweep on all cores, and reports whether it changed the plane.
func (g *geometry) run(ctx context.Context, p *plane, s sweep) bool {
	var changed atomic.Bool
	g.eachBlock(ctx, func(d *scratch, block int) {
		p.changed[block] = [classes]bool{}
		for _, t := range p.tiles[g.middles[block].class()] {
			if t.outer > t.inner || !s.due(block, t) {
				continue
			}
			if g.visit(d, p, s, block, t) {
				p.changed[block][t.outer], p.changed[block][t.inner] = true, true
				changed.Store(true)
			}
		}
	})
	return changed.Load()
}

func (g *geometry) eachBlock(ctx context.Context, do func(d *scratch, block int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			d, ok := g.scratches.Get().(*scratch)
			if !ok {
				d = new(scratch)
			}
			defer g.scratches.Put(d)
			for ctx.Err() == nil {
				block := int(next.Add(1)) - 1
				if block >= len(g.middles) {
					return
				}
				do(d, block)
			}
		})
	}
	workers.Wait()
}

func (s sweep) due(block int, t tile) bool {
	// A flight, made in two passes, can lead to any tile.
	if s.since == nil || len(s.passes) > 1 {
		return true
	}
	for _, r := range s.passes[0].step[block] {
		if changed := &s.since.changed[r.block]; changed[t.outer] || changed[t.inner] {
			return true
		}
	}
	return false
}

// visit sweeps a tile together with its transpose.
func (g *geometry) visit(d *scratch, p *plane, s sweep, block int, t tile) (changed bool) {
	pair := []tile{t, g.transposed(t)}
	if t.outer == t.inner {
		pair = pair[:1]
	}
	for i, t := range pair {
		clear(d.answers[i][:t.words()])
		for _, pass := range s.passes {
			g.ask(d.answers[i][:], d.nothing[:], pass, block, t)
		}
		transpose(d.turned[len(pair)-1-i][:], d.answers[i][:], t.rows, len(g.states[t.inner]))
	}
	for i, t := range pair {
		at, n := p.starts[block]+int(p.tileAt[g.middles[block].class()][t.inner]), t.words()
		changed = s.merge(p.bits[at:at+n], d.answers[i][:n], d.turned[i][:n], at) || changed
	}
	return changed
}

func (g *geometry) transposed(t tile) tile {
	return tile{outer: t.inner, inner: t.outer, rows: len(g.states[t.inner]), strips: len(g.strips[t.outer])}
}

// ask adds a pass's answers for the actions that leave the inner ring alone.
func (g *geometry) ask(answers, nothing []uint64, p pass, block int, t tile) {
	for i := range p.step[block] {
		r := &p.step[block][i]
		rows := &r.rows[t.outer]
		if rows.rows == 0 || r.twin && t.outer > t.inner {
			continue
		}
		source := nothing
		if p.to != nil {
			source = p.to.from(r.block, r.middle, t.inner)
		}
		for n := range t.strips {
			dst, src := (*strip)(answers[n*t.rows:]), (*strip)(source[n*rows.rows:])
			for knows, links := range rows.links {
				mask := p.filter.columns(&g.strips[t.inner][n], r, r.mills[knows])
				switch {
				case mask == 0 || len(links) == 0:
				case r.turn == 0 || p.to == nil:
					follow(dst, src, links, mask)
				default:
					followTurned(dst, src, links, mask, &g.shuffles[r.turn])
				}
			}
		}
	}
}

// columns returns those in which the filter lets a route pass.
func (f filter) columns(c *columns, r *route, m millCondition) (mask uint64) {
	var inMill uint64
	switch m {
	case withInner:
		inMill = c.holds[r.piece][r.place]
	case always:
		inMill = c.all
	}
	if f&inMills != 0 {
		mask = inMill
	}
	if f&loose != 0 {
		mask |= c.all &^ inMill
	}
	return mask
}

//go:noinline
func follow(dst, src *strip, links []link, mask uint64) {
	for _, l := range links {
		dst[l.before%maxRows] |= mask &^ src[l.after%maxRows]
	}
}

func followTurned(dst, src *strip, links []link, mask uint64, s *shuffle) {
	k0, k1, k2, k3 := s.keep[0]&mask, s.keep[1]&mask, s.keep[2]&mask, s.keep[3]&mask
	for _, l := range links {
		w := ^src[s.slot(l.after)%maxRows]
		dst[l.before%maxRows] |= bits.RotateLeft64(w, s.by[0])&k0 | bits.RotateLeft64(w, s.by[1])&k1 |
			bits.RotateLeft64(w, s.by[2])&k2 | bits.RotateLeft64(w, s.by[3])&k3
	}
}

// assign makes the plane the answers, together with the bits of base if there is one.
func assign(base *plane) merge {
	return func(words, outer, inner []uint64, at int) bool {
		also := outer
		if base != nil {
			also = base.bits[at:]
		}
		outer, inner, also = outer[:len(words)], inner[:len(words)], also[:len(words)]
		var differ uint64
		for i, old := range words {
			words[i] = outer[i] | inner[i] | also[i]
			differ |= words[i] ^ old
		}
		return differ != 0
	}
}

// clearAnswered clears the bits that are answered.
func clearAnswered(words, outer, inner []uint64, _ int) bool {
	for i := range words {
		words[i] &^= outer[i] | inner[i]
	}
	return true
}

// addAndInvert adds the answers and turns the result to the other side's view.
func addAndInvert(words, outer, inner []uint64, _ int) bool {
	for i := range words {
		words[i] = ^(words[i] | outer[i] | inner[i])
	}
	return true
}

// invertInner keeps only the answers for the inner side, in the other side's view.
func invertInner(words, _, inner []uint64, _ int) bool {
	for i := range words {
		words[i] = ^inner[i]
	}
	return true
}
