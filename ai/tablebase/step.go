package tablebase

import "minemill/morris"

const (
	outerRing  morris.Points = 0x00ff
	middleRing morris.Points = 0xff00
)

// action lifts a piece from the two outer rings, lands one there, or both.
type action struct {
	piece    role
	from, to morris.Points
}

// focus is the point whose mills matter: where the piece lands, or else where it stood.
func (a action) focus() morris.Points {
	if a.to != 0 {
		return a.to
	}
	return a.from
}

// on applies the action's part in the ring at a shift of 0 (outer) or 8
// (middle). It also returns the acting side's points while the focus is held.
func (a action) on(r ring, shift int) (after ring, held morris.Points, ok bool) {
	from, to := uint8(a.from>>shift), uint8(a.to>>shift)
	after = r
	after[a.piece] ^= from | to
	held = morris.Points(r[a.piece])
	if a.to != 0 {
		held = morris.Points(after[a.piece])
	}
	return after, held, r[a.piece]&from == from && (r[attacker]|r[defender])&to == 0
}

// millCondition says when the focus stands in a mill, as far as the two outer rings can tell.
type millCondition uint8

const (
	never     millCondition = iota
	withInner               // when the inner ring completes the link
	always
)

// mills combines what each ring knows. The ring with the focus knows whether it
// is in a mill there; the other, whether it holds the focus's link.
func (a action) mills(outer, middle bool) millCondition {
	own, beside := outer, middle
	if a.focus()&middleRing != 0 {
		own, beside = middle, outer
	}
	switch {
	case own:
		return always
	case beside:
		return withInner
	}
	return never
}

// knows answers, for the ring at shift, the question that mills asks of it.
func (a action) knows(held morris.Points, shift int) bool {
	if own := a.focus() >> shift & outerRing; own != 0 {
		return morris.Standard.InMills(held)&own != 0
	}
	place := a.focus().First() % 8
	return place%2 == 0 && held.Has(place)
}

// link says that the action takes one row to another.
type link struct{ before, after uint16 }

// rowLinks are an action's links from one class of outer rings.
type rowLinks struct {
	rows  int       // in the class that they lead to
	links [2][]link // by what the outer ring knows of mills
}

// route is an action as seen from one block.
type route struct {
	piece  role
	place  morris.Point // the focus, within its ring
	rows   *[classes]rowLinks
	mills  [2]millCondition // for the two lists of links
	block  int
	middle class
	turn   turn
	twin   bool // it stays in the middle ring, and so is its own transpose
}

// step is a kind of action: for each block, all the ways to make one.
type step [][]route

func (g *geometry) newStep(actions []action) step {
	s := make(step, len(g.middles))
	for _, a := range actions {
		rows := g.linkRows(a)
		for block, middle := range g.middles {
			after, held, ok := a.on(middle, 8)
			if !ok {
				continue
			}
			knows := a.knows(held, 8)
			r := route{
				piece: a.piece, place: a.focus().First() % 8, rows: rows, middle: after.class(),
				mills: [2]millCondition{a.mills(false, knows), a.mills(true, knows)},
				twin:  (a.from|a.to)&outerRing == 0,
			}
			r.block, r.turn = g.block(after)
			s[block] = append(s[block], r)
		}
	}
	return s
}

func (g *geometry) linkRows(a action) *[classes]rowLinks {
	rows := new([classes]rowLinks)
	for c, states := range g.states {
		for slot, state := range states {
			after, held, ok := a.on(state, 0)
			if !ok {
				continue
			}
			list := &rows[c].links[0]
			if a.knows(held, 0) {
				list = &rows[c].links[1]
			}
			*list = append(*list, link{uint16(slot), g.slots[after.key()]})
			rows[c].rows = len(g.states[after.class()])
		}
	}
	return rows
}

// steps are the kinds of action with one role's pieces.
type steps struct {
	place, take, slide, hop step
	// A flight between the outer and the inner ring changes both row and column,
	// so it is made in two halves.
	lift, land step
}

func (g *geometry) newSteps(piece role) steps {
	const both = outerRing | middleRing
	var place, take, slide, hop []action
	for p := range both.All() {
		place = append(place, action{piece, 0, p.Set()})
		take = append(take, action{piece, p.Set(), 0})
		for q := range (both &^ p.Set()).All() {
			hop = append(hop, action{piece, p.Set(), q.Set()})
			if morris.Standard.Neighbours(p.Set()).Has(q) {
				slide = append(slide, hop[len(hop)-1])
			}
		}
	}
	return steps{
		place: g.newStep(place), take: g.newStep(take), slide: g.newStep(slide), hop: g.newStep(hop),
		lift: g.newStep(take[:8]), land: g.newStep(place[:8]),
	}
}
