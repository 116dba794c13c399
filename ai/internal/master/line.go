package master

import (
	"cmp"
	"slices"

	"minemill/ai/internal/search"
	"minemill/morris"
)

// longestLine is the most moves that a best line shows.
const longestLine = 12

// bestLine returns how the game is expected to go on from the root of the last
// search, which found the given move best. It is cut short when time runs out.
func (e *Engine) bestLine(q search.Request, found morris.Move) (line []morris.Move) {
	p, h, seen := q.Position, q.History, []morris.Position{q.Position}
	for m, ok := found, true; len(line) < longestLine-1; m, ok = e.searcher.Remembered(p) {
		if sound, known := e.soundMove(p, h, m); known {
			m, ok = sound, true
		}
		if !ok {
			break
		}
		line, p, h = append(line, m), p.After(m), h.After(m)
		if p.Outcome().Over() || h.Draws(p) || slices.Contains(seen, p) || q.Timer.Spent() >= 1 {
			break
		}
		seen = append(seen, p)
	}
	return line
}

// soundMove returns a move that is known to keep the value of p, and the length
// of its win: the preferred one if that does, or else the one that looks best.
func (e *Engine) soundMove(p morris.Position, h search.History, preferred morris.Move) (m morris.Move, ok bool) {
	best, ok := e.lookUp(p, h)
	if !ok {
		return m, false
	}
	var lines []search.Line
	for _, m := range p.AppendMoves(nil) {
		score := search.Win
		if after := p.After(m); m != preferred && !after.Outcome().Over() {
			score = -e.Knowledge.Evaluate(after)
		}
		lines = append(lines, search.Line{Move: m, Score: score})
	}
	slices.SortStableFunc(lines, func(a, b search.Line) int { return cmp.Compare(b.Score, a.Score) })
	_, hasLength := best.Moves()
	for _, line := range lines {
		eval, ok := e.lookUpMove(p, line.Move, h)
		if !ok {
			break
		}
		if eval.Value == best.Value && (!hasLength || eval.Score == best.Score) {
			return line.Move, true
		}
	}
	return m, false
}
