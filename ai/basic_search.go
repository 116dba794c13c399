package ai

import (
	"context"
	"slices"

	"minemill/ai/internal/heuristic"
	"minemill/ai/internal/search"
	"minemill/morris"
)

const (
	basicMaxDepth = 6
	basicInfinity = basicWin + 1
	// basicWinning is the least score that is a forced win.
	basicWinning = basicWin - 2*basicMaxDepth
	// basicNodesPerCheck is how often the context is asked: some 50 µs of work.
	basicNodesPerCheck = 512
)

// basicSearch is alpha-beta with iterative deepening, for one move of one game.
type basicSearch struct {
	ctx   context.Context
	root  morris.Position
	depth int
	eval  func(morris.Position) int

	// seen counts the game's positions that could still occur again, and path
	// holds those from the root to the present node.
	seen map[morris.Position]int
	path [basicMaxDepth + 1]morris.Position
	// repetitions counts the draws found so. A score that rests on one holds
	// only for its path, and is kept out of the table.
	repetitions int
	movesLeft   int // before the limit on quiet moves, where there is one

	table   basicTable
	killers [basicMaxDepth]morris.Move
	history [2][morris.NoPoint + 1][morris.NoPoint]int32
	moves   [basicMaxDepth][morris.MaxMoves]morris.Move
	ranks   [basicMaxDepth][]int32

	nodes    int
	mayStop  bool
	hasEnded bool
}

func newBasicSearch(ctx context.Context, g *morris.Game, depth int, eval func(morris.Position) int) *basicSearch {
	s := &basicSearch{ctx: ctx, root: g.Position(), depth: depth, eval: eval, table: newBasicTable(depth), seen: map[morris.Position]int{}}
	s.movesLeft = search.History{Quiet: g.QuietMoves()}.MovesLeft(s.root)
	for n := g.Len() - g.QuietMoves(); n <= g.Len(); n++ {
		s.seen[g.PositionAt(n)]++
	}
	return s
}

// bestMoves returns the best score at the deepest depth that there was time
// for, and every move within margin of it. A forced end has no margin, so that
// the shortest win is taken and the longest loss.
func (s *basicSearch) bestMoves(margin int) (best []morris.Move, score int) {
	type scored struct {
		move  morris.Move
		score int
	}
	var moves []scored
	for _, m := range s.root.AppendMoves(nil) {
		moves = append(moves, scored{move: m})
	}
	for depth := 1; depth <= s.depth && max(score, -score) < basicWinning; depth++ {
		top := -basicInfinity
		for i := range moves {
			// The window lets just the moves within the margin get exact scores.
			moves[i].score = s.scoreMove(moves[i].move, depth, max(top-margin-1, -basicInfinity))
			top = max(top, moves[i].score)
		}
		if s.hasEnded {
			break
		}
		if max(top, -top) >= basicWinning {
			margin = 0
		}
		slices.SortStableFunc(moves, func(a, b scored) int { return b.score - a.score })
		best, score, s.mayStop = best[:0], top, true
		for _, m := range moves {
			if m.score >= top-margin {
				best = append(best, m.move)
			}
		}
	}
	return best, score
}

// scoreMove returns the score of a move from the root, or no more than alpha.
// Going back to an earlier position is halfway to a draw, so it halves the
// score: the side ahead looks for something new, and the side behind repeats.
func (s *basicSearch) scoreMove(m morris.Move, depth, alpha int) int {
	next := s.root.After(m)
	if s.seen[next] == 0 {
		return -s.search(next, depth-1, 1, -basicInfinity, -alpha)
	}
	score := -s.search(next, depth-1, 1, -basicInfinity, basicInfinity)
	if max(score, -score) < basicWinning {
		score /= 2
	}
	return score
}

// search returns the score of p if it lies between alpha and beta, and
// otherwise a bound on the side where it lies.
func (s *basicSearch) search(p morris.Position, depth, ply, alpha, beta int) int {
	switch result := p.Outcome().Result; {
	case s.outOfTime():
		return 0
	case result == morris.Draw:
		return 0
	case result != morris.Unfinished:
		return ply - basicWin
	case s.isThirdOccurrence(p, ply), ply >= s.movesLeft && search.SamePieces(p, s.root):
		s.repetitions++
		return 0
	case depth == 0:
		return s.eval(p)
	}

	entry := s.table.slot(p)
	var tableMove morris.Move
	if entry.key == p.Key() {
		if score, ok := entry.settles(depth, ply, alpha, beta); ok {
			return score
		}
		tableMove = entry.move
	}

	s.path[ply] = p
	repetitions := s.repetitions
	moves := p.AppendMoves(s.moves[ply][:0])
	ranks := s.rank(p, moves, tableMove, ply)
	best, bestMove := -basicInfinity, moves[0]
	for i := range moves {
		m := pickNext(moves[i:], ranks[i:])
		if score := -s.search(p.After(m), depth-1, ply+1, -beta, -max(alpha, best)); score > best {
			best, bestMove = score, m
		}
		if best >= beta {
			s.killers[ply] = m
			s.history[p.Turn()][m.From][m.To] += int32(depth * depth)
			break
		}
	}

	if s.repetitions != repetitions {
		depth = 0 // too shallow to settle anything, but the move is worth keeping
	}
	entry.store(p, bestMove, best, depth, ply, alpha, beta)
	return best
}

// outOfTime reports whether the search has been stopped. The first depth always
// runs to its end, so that there is an answer.
func (s *basicSearch) outOfTime() bool {
	if s.nodes++; s.mayStop && s.nodes%basicNodesPerCheck == 0 && s.ctx.Err() != nil {
		s.hasEnded = true
	}
	return s.hasEnded
}

func (s *basicSearch) isThirdOccurrence(p morris.Position, ply int) bool {
	// Nothing comes back once a piece is placed or taken.
	if len(s.seen) == 1 || !search.SamePieces(p, s.root) {
		return false
	}
	before := s.seen[p]
	for earlier := ply - 4; earlier > 0; earlier -= 2 {
		if s.path[earlier] == p {
			before++
		}
	}
	return before >= 2
}

// rank says how early to try each move: the table's move, takings, the last
// refutation at this ply, blocks, then what has refuted most elsewhere.
func (s *basicSearch) rank(p morris.Position, moves []morris.Move, tableMove morris.Move, ply int) []int32 {
	const table, taking, killer, block = 1 << 30, 1 << 29, 1 << 28, 1 << 27
	threats := heuristic.MillThreats(p, p.Turn().Other())
	ranks := s.ranks[ply][:0]
	for _, m := range moves {
		rank := s.history[p.Turn()][m.From][m.To]
		switch {
		case m == tableMove:
			rank += table
		case m.Take != morris.NoPoint:
			rank += taking
		case m == s.killers[ply]:
			rank += killer
		case threats.Has(m.To):
			rank += block
		}
		ranks = append(ranks, rank)
	}
	s.ranks[ply] = ranks
	return ranks
}

// pickNext brings the highest ranked move to the front and returns it. Most
// nodes are refuted by their first move, so sorting the rest would be wasted.
func pickNext(moves []morris.Move, ranks []int32) morris.Move {
	top := 0
	for i, rank := range ranks {
		if rank > ranks[top] {
			top = i
		}
	}
	moves[0], moves[top] = moves[top], moves[0]
	ranks[0], ranks[top] = ranks[top], ranks[0]
	return moves[0]
}
