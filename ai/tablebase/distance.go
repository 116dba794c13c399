package tablebase

import (
	"context"
	"math/bits"

	"minemill/morris"
)

// Distances calls found with every decided moving-phase position of at most so
// many pieces, and the number of moves, both sides counted, until the game ends
// under best play. The number is odd when the side to move, always White, wins.
// Of positions that are symmetrical it gives at least one.
//
// It sweeps all materials in step, one move further each time, and so keeps them
// all in memory: it is for small endings.
func Distances(ctx context.Context, pieces int, found func(p morris.Position, moves int)) error {
	r := newRules(newGeometry())
	planes := map[space]*plane{}
	var list []space
	for _, sp := range spaces(pieces) {
		if sp.stage != moving {
			break
		}
		list = append(list, sp)
		planes[sp] = r.newPlane(sp.material, nil)
		if sp.mover == defender {
			for i := range planes[sp].bits {
				planes[sp].bits[i] = ^uint64(0)
			}
		}
	}
	for moves, idle := 0, 0; idle < 2; moves++ {
		idle++
		for _, sp := range list {
			if (sp.mover == attacker) != (moves%2 == 1) {
				continue
			}
			before, now := planes[sp], r.oneMoveFurther(ctx, sp, planes)
			if err := ctx.Err(); err != nil {
				return err
			}
			r.eachWord(now, func(w word) {
				for news := (before.bits[w.at] ^ now.bits[w.at]) & w.unique; news != 0; news &= news - 1 {
					found(w.position(bits.TrailingZeros64(news), sp.mover), moves)
					idle = 0
				}
			})
			planes[sp] = now
		}
	}
	return nil
}

func (r *rules) oneMoveFurther(ctx context.Context, sp space, planes map[space]*plane) *plane {
	next := planes[sp.afterTaking()]
	passes := r.moves(ctx, sp, loose, planes[sp.after()], nil)
	passes = append(passes, r.moves(ctx, sp, inMills, r.afterMill(ctx, sp, next, nil), nil)...)
	p := r.newPlane(sp.material, nil)
	r.run(ctx, p, sweep{passes: passes, merge: assign(nil)})
	return p
}

// position returns the moving-phase position of one bit, with White to move.
func (w word) position(bit int, mover role) morris.Position {
	points := func(r role) morris.Points {
		return morris.Points(w.outer[r]) | morris.Points(w.middle[r])<<8 | morris.Points(w.inner[bit][r])<<16
	}
	// Every bit of a plane is a position that can be set up.
	p, _ := morris.Standard.NewPosition(points(mover), points(mover.other()), 0, 0, morris.White)
	return p
}
