package main

import (
	"fmt"
	"slices"

	"minemill/ai/heuristic"
	"minemill/ai/search"
	"minemill/morris"
)

// value returns the exact value of p for the side to move.
func (l *lab) value(p morris.Position) int {
	value, ok := l.tables().Value(p)
	if !ok {
		check(fmt.Errorf("the tables have no value for %v", p))
	}
	return value
}

// keeping returns the moves that keep the exact value of p.
func (l *lab) keeping(p morris.Position) []morris.Move {
	value := l.value(p)
	return slices.DeleteFunc(p.AppendMoves(nil), func(m morris.Move) bool { return -l.value(p.After(m)) != value })
}

func (l *lab) losingMoves(p morris.Position) (losing tally) {
	for _, m := range p.AppendMoves(nil) {
		losing.add(l.value(p.After(m)) > 0)
	}
	return losing
}

// losingMove returns the index of the last move by which side went from a position
// that was not lost to one that was.
func (l *lab) losingMove(g *morris.Game, side morris.Side) (index int, ok bool) {
	for i := g.Len() - 1; i >= 0; i-- {
		if p := g.PositionAt(i); p.Turn() == side && l.value(p) >= 0 && l.value(g.PositionAt(i+1)) > 0 {
			return i, true
		}
	}
	return 0, false
}

// lookAhead returns the moves of p that come within a margin of the best, four moves
// ahead. It counts eight for a piece, and so much for each slide that is open.
func lookAhead(p morris.Position, perSlide, margin int) []search.Line {
	q := search.NewRequest(p, search.History{}, search.NoLimit())
	q.Depth = 4
	q.Breadth = search.FullWidth
	q.Margin = func(int) int { return margin }
	return search.NewSmall(func(p morris.Position) int {
		us, them := p.Turn(), p.Turn().Other()
		return 8*(p.Count(us)-p.Count(them)) + perSlide*(heuristic.Mobility(p, us)-heuristic.Mobility(p, them))
	}).Search(q).Lines
}

// isHard reports whether p is not lost, at most a third of its moves keep its
// value, and counting pieces four moves ahead does not single those out.
func (l *lab) isHard(p morris.Position) bool {
	keeping := l.keeping(p)
	slips := func(line search.Line) bool { return !slices.Contains(keeping, line.Move) }
	return 3*len(keeping) <= len(p.AppendMoves(nil)) && slices.ContainsFunc(lookAhead(p, 0, 1), slips)
}

// carelessGame returns the unfinished positions of a game between two players
// who look four moves ahead, with noise.
func (l *lab) carelessGame(length int) (positions []morris.Position) {
	for p := morris.Standard.Start(); len(positions) < length && !p.Outcome().Over(); {
		noise := 4
		if len(positions) < 4 {
			noise = 8
		}
		lines := lookAhead(p, 1, noise)
		for i := range lines {
			lines[i].Score += l.rng.IntN(noise)
		}
		positions = append(positions, p)
		p = p.After(slices.MinFunc(lines, search.BestFirst).Move)
	}
	return positions
}

// hardPositions returns one hard position from each of some careless games, placing and moving by turns.
func (l *lab) hardPositions() (hard []morris.Position) {
	const placements = 18
	for len(hard) < l.count {
		game := l.carelessGame(placements)
		if len(hard)%2 == 1 {
			game = l.carelessGame(90)
			game = game[min(placements, len(game)):]
		}
		l.rng.Shuffle(len(game), func(i, j int) { game[i], game[j] = game[j], game[i] })
		if i := slices.IndexFunc(game, l.isHard); i >= 0 {
			hard = append(hard, game[i])
		}
	}
	return hard
}

// wonPosition returns the first won moving-phase position of a careless game, which
// is as a rule the furthest from the win. It plays on until that is a wanted one.
func (l *lab) wonPosition(wanted func(morris.Position) bool) morris.Position {
	for {
		game := l.carelessGame(60)
		i := slices.IndexFunc(game, func(p morris.Position) bool { return p.Phase(p.Turn()) != morris.Placing && l.value(p) > 0 })
		if i >= 0 && wanted(game[i]) {
			return game[i]
		}
	}
}
