package search

import (
	"minemill/morris"
)

// candidate is a move with how good it looks before it is searched.
type candidate struct {
	move     morris.Move
	priority int32
}

// ordering is what a worker has learned of which moves refute others.
type ordering struct {
	killers [maxPly][2]morris.Move
	history [2][32][32]int32 // by side, From and To
}

const (
	// scoreOrderDepth is the least depth at which the evaluator orders the moves.
	scoreOrderDepth = 2

	historyLimit   = 1 << 14
	killerPriority = 2 * historyLimit
	takingPriority = 4 * historyLimit
)

// listMoves returns the moves of p but for skip. Next to the horizon, where a
// move costs no more to try than to judge, their priority comes from killers and
// history. Elsewhere it is the evaluator's score for them.
func (w *worker) listMoves(p morris.Position, skip morris.Move, depth, ply int) []candidate {
	list := w.lists[ply][:0]
	for _, m := range p.AppendMoves(w.moves[:0]) {
		switch {
		case m == skip:
		case depth < scoreOrderDepth:
			list = append(list, candidate{m, w.guess(p, m, ply)})
		default:
			after := p.After(m)
			score, ok := w.exactScore(after, ply+1)
			if !ok {
				score = w.evaluate(after)
			}
			list = append(list, candidate{m, int32(-score)})
		}
	}
	return list
}

func (o *ordering) guess(p morris.Position, m morris.Move, ply int) int32 {
	priority := o.history[p.Turn()%2][m.From%32][m.To%32]
	if m.Take != morris.NoPoint {
		priority += takingPriority
	}
	switch m {
	case o.killers[ply][0]:
		priority += killerPriority + historyLimit
	case o.killers[ply][1]:
		priority += killerPriority
	}
	return priority
}

// reward notes that m was good enough to end a search.
func (o *ordering) reward(p morris.Position, m morris.Move, depth, ply int) {
	if killers := &o.killers[ply]; killers[0] != m {
		killers[0], killers[1] = m, killers[0]
	}
	history := &o.history[p.Turn()%2]
	count := &history[m.From%32][m.To%32]
	*count += int32(depth*depth) + 1
	if *count < historyLimit {
		return
	}
	for from := range history {
		for to := range history[from] {
			history[from][to] /= 2
		}
	}
}

// pickNext brings the most promising move to the front. Most lists are left
// after a move or two, so sorting them would be waste.
func pickNext(list []candidate) candidate {
	best, highest := 0, list[0].priority
	for i, c := range list {
		if c.priority > highest {
			best, highest = i, c.priority
		}
	}
	list[0], list[best] = list[best], list[0]
	return list[0]
}
